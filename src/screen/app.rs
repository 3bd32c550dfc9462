//! What keys and clicks do, and when. It touches no terminal.

use std::collections::VecDeque;
use std::mem;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::scene::{self, Click, Point, Scene, Scroll};
use super::typing::Typing;
use crate::session::Session;
use crate::view::Size;

/// The most keys that may wait. It bounds the memory that an endless paste can take.
const LONGEST_QUEUE: usize = 130_000;
/// The most keys that are handled between two looks at the terminal: as many as one look can bring.
const KEYS_PER_TURN: usize = 4_096;

/// What the event loop has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Continue,
    /// Paint everything, and not only what has changed.
    Repaint,
    Suspend,
    Exit,
}

/// What an event asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    Key(KeyCode),
    Control(char),
    Alt(KeyCode),
    /// A column and a row.
    Click(u16, u16),
}

/// A session, with the little that only a screen has.
pub struct App<'a> {
    session: &'a mut Session,
    window: Size,
    typing: Typing,
    /// Where the arrows have got to on a page.
    scroll: Option<usize>,
    queue: VecDeque<Input>,
    /// Whether a Ctrl-C has come. It does not wait for its turn behind a long job.
    interrupted: bool,
}

impl<'a> App<'a> {
    /// An app with an empty prompt.
    pub fn new(session: &'a mut Session, window: Size) -> Self {
        Self {
            session,
            window,
            typing: Typing::default(),
            scroll: None,
            queue: VecDeque::new(),
            interrupted: false,
        }
    }

    /// Puts an event in the queue.
    pub fn receive(&mut self, event: Event) {
        let input = match event {
            // Windows reports releases too.
            Event::Key(key) if !key.is_release() => input_for(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Input::Click(mouse.column, mouse.row)
            }
            _ => return,
        };
        self.interrupted |= input == Input::Control('c');
        // The terminal is read on during a thought, for a Ctrl-C, so the surplus has to go.
        if self.queue.len() < LONGEST_QUEUE || !self.session.is_thinking() {
            self.queue.push_back(input);
        }
    }

    /// Takes note of the window's size.
    pub fn resize(&mut self, window: Size) {
        self.window = window;
    }

    /// Does a few milliseconds' work: a slice of thought, and the keys whose turn has come.
    pub fn work(&mut self) -> NextStep {
        self.session.think();
        for _ in 0..KEYS_PER_TURN {
            match self.next_input().map(|input| self.act_on(input)) {
                Some(NextStep::Continue) => {}
                Some(step) => return step,
                None => break,
            }
        }
        if self.interrupted { NextStep::Exit } else { NextStep::Continue }
    }

    /// Whether there is work to do without another event.
    pub fn is_busy(&self) -> bool {
        self.session.is_thinking() || !self.queue.is_empty()
    }

    /// Whether a frame painted now would be out of date at once.
    pub fn is_catching_up(&self) -> bool {
        !self.session.is_thinking() && !self.queue.is_empty()
    }

    /// Whether the rest of a paste had better stay in the terminal for now.
    pub fn should_stop_reading(&self) -> bool {
        self.interrupted || self.is_catching_up() && self.queue.len() >= LONGEST_QUEUE
    }

    /// What the window should show now.
    pub fn scene(&self) -> Scene {
        scene::compose(self.session, self.window, &self.typing, self.scroll)
    }

    /// During a thought one may type on, but whatever needs its outcome has to wait.
    fn next_input(&mut self) -> Option<Input> {
        use KeyCode::{Down, Enter, Left, Right, Up};
        match self.queue.front()? {
            Input::Key(Enter | Up | Down | Left | Right) | Input::Click(..)
                if self.session.is_thinking() =>
            {
                None
            }
            _ => self.queue.pop_front(),
        }
    }

    fn act_on(&mut self, input: Input) -> NextStep {
        match input {
            Input::Control('c') => return NextStep::Exit,
            Input::Control('d') if self.typing.line().is_empty() => return NextStep::Exit,
            Input::Control('l') => return NextStep::Repaint,
            Input::Control('z') => return NextStep::Suspend,
            Input::Control('u') => self.typing = Typing::default(),
            Input::Control('w') => self.typing.edit_word(KeyCode::Backspace),
            Input::Control(_) => {}
            Input::Alt(key) => self.typing.edit_word(key),
            Input::Key(KeyCode::Enter) => self.send(),
            Input::Key(KeyCode::Esc) => {
                self.typing = Typing::default();
                // An empty line closes a page.
                if self.session.reply().page.is_some() {
                    self.send();
                }
            }
            Input::Key(key @ (KeyCode::Up | KeyCode::Left)) => self.arrow(key, -1),
            Input::Key(key @ (KeyCode::Down | KeyCode::Right)) => self.arrow(key, 1),
            Input::Key(key) => self.typing.edit(key),
            Input::Click(x, y) => self.click(Point { x: x.into(), y: y.into() }),
        }
        if self.session.is_closed() { NextStep::Exit } else { NextStep::Continue }
    }

    fn send(&mut self) {
        self.session.enter(mem::take(&mut self.typing).line().as_bytes());
        self.scroll = None;
    }

    fn arrow(&mut self, key: KeyCode, step: isize) {
        let line = self.typing.line();
        if self.session.reply().page.is_none() {
            self.typing.arrow(key, &self.session.view(&line).picture);
        } else if !line.is_empty() {
            self.typing.edit(key);
        } else if let Some(Scroll { position, last }) = self.scene().scroll {
            self.scroll = Some(position.saturating_add_signed(step).min(last));
        }
    }

    fn click(&mut self, at: Point) {
        match self.scene().buttons.into_iter().find(|(area, _)| area.contains(at)) {
            None => {}
            Some((_, Click::ScrollTo(scroll))) => self.scroll = Some(scroll),
            Some((_, Click::Write(line))) => self.typing = Typing::new(line),
            Some((_, Click::Send(line))) => {
                self.typing = Typing::new(line);
                self.send();
            }
        }
    }
}

fn input_for(key: KeyEvent) -> Input {
    // Windows reports AltGr, which some keyboards need for plain signs, as Control with Alt.
    let modifiers = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match (modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => control_input(letter),
        (KeyModifiers::CONTROL | KeyModifiers::ALT, code) => Input::Alt(code),
        (_, code) => Input::Key(code),
    }
}

/// In raw mode a line feed is Ctrl-J, and a backspace Ctrl-H.
fn control_input(letter: char) -> Input {
    // With Caps Lock on, Windows reports a capital.
    match letter.to_lowercase().next().unwrap_or(letter) {
        'j' => Input::Key(KeyCode::Enter),
        'h' => Input::Key(KeyCode::Backspace),
        'a' => Input::Key(KeyCode::Home),
        'e' => Input::Key(KeyCode::End),
        letter => Input::Control(letter),
    }
}
