//! Decides what keys and clicks do, and when. It never touches the terminal itself.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::input::{Input, Keyboard};
use super::queue::Queue;
use super::scene::{self, Click, Point, Scene, Scroll};
use super::typing::Typing;
use crate::session::{PastePart, Session};
use crate::view::Size;

/// How many keys are handled before the terminal is read again, unless the queue is still full.
const KEYS_PER_TURN: usize = 4_096;
/// The longest time between the presses of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// What the event loop has to do next. Later in this list is more urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NextStep {
    Continue,
    /// Paint everything, and not only what has changed.
    Repaint,
    Suspend,
    Exit,
}

/// A press of the mouse's button.
struct Press {
    at: Point,
    time: Instant,
    click: Option<Click>,
}

/// A session, with the state that only the full screen has, such as the line that is being typed.
pub struct App<'a> {
    session: &'a mut Session,
    window: Size,
    keyboard: Keyboard,
    typing: Typing,
    /// The position that the player has scrolled to on a page.
    scroll: Option<usize>,
    latest_press: Option<Press>,
    /// What the button's release will do, while it is down.
    pending_click: Option<Click>,
    /// When the computer's move may be shown.
    move_due: Option<Instant>,
    queue: Queue,
    /// What Ctrl-L, Ctrl-Z or Ctrl-C has asked for. Those do not wait behind a long job.
    urgent: NextStep,
}

impl<'a> App<'a> {
    /// An app with an empty prompt.
    pub fn new(session: &'a mut Session, window: Size) -> Self {
        Self {
            session,
            window,
            keyboard: Keyboard::default(),
            typing: Typing::default(),
            scroll: None,
            latest_press: None,
            pending_click: None,
            move_due: None,
            queue: Queue::default(),
            urgent: NextStep::Continue,
        }
    }

    /// Puts an event in the queue.
    pub fn receive(&mut self, event: Event) {
        let Some(input) = self.keyboard.read(event) else { return };
        self.urgent = self.urgent.max(match input {
            Input::Control('l') => NextStep::Repaint,
            Input::Control('z') => NextStep::Suspend,
            Input::Control('c') => NextStep::Exit,
            _ => NextStep::Continue,
        });
        // The terminal is still read while the program thinks, to notice a Ctrl-C. So what does
        // not fit has to be dropped.
        if !self.queue.is_full() || !self.session.is_thinking() {
            self.queue.push(input);
        }
    }

    /// Records the window's new size.
    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.move_due = None;
    }

    /// Works for a few milliseconds: one slice of thinking, and then the keys that can be handled
    /// now. It goes on while the queue is full, so that the next read cannot make it grow.
    ///
    /// A flood of lines can make that take seconds, so it stops as soon as it `is_interrupted`.
    pub fn work(&mut self, is_interrupted: impl Fn() -> bool) -> NextStep {
        self.session.think();
        let mut handled = 0;
        while handled < KEYS_PER_TURN || self.queue.is_full() {
            if is_interrupted() {
                return NextStep::Continue;
            }
            match self.next_input().map(|input| self.act_on(input)) {
                Some(NextStep::Continue) => handled += 1,
                Some(step) => return step,
                None => break,
            }
        }
        mem::replace(&mut self.urgent, NextStep::Continue)
    }

    /// Whether there is work to do without another event.
    pub fn is_busy(&self) -> bool {
        self.session.is_thinking() || !self.queue.is_empty()
    }

    /// How much longer to wait before the computer's move is shown, so that the player can follow
    /// it. The wait starts at the first call while the computer is thinking, and any key ends it.
    pub fn pause_left(&mut self, now: Instant) -> Option<Duration> {
        if let Some(pause) = self.session.move_pause() {
            self.move_due.get_or_insert(now + pause);
            return None;
        }
        self.move_due.take_if(|due| *due <= now || !self.typing.line().is_empty());
        self.move_due.map(|due| due - now)
    }

    /// Whether keys are waiting that would make a frame out of date as soon as it is painted.
    pub fn is_catching_up(&self) -> bool {
        !self.session.is_thinking() && !self.queue.is_empty()
    }

    /// Whether to leave the rest of a burst of keys unread for now.
    pub fn should_stop_reading(&self) -> bool {
        self.urgent == NextStep::Exit || self.is_catching_up() && self.queue.is_full()
    }

    /// What the window should show now.
    pub fn scene(&self) -> Scene {
        let is_in_a_paste = self.keyboard.is_in_a_paste();
        scene::compose(self.session, self.window, &self.typing, self.scroll, is_in_a_paste)
    }

    /// The next input, if it can be handled now. While the program thinks the player can still
    /// type, but Enter, arrows, clicks and pastes have to wait.
    fn next_input(&mut self) -> Option<Input> {
        let needs_the_game = |input: &Input| match input {
            Input::Key(KeyCode::Esc | KeyCode::Home | KeyCode::End) => {
                self.typing.line().is_empty()
            }
            input => input.needs_the_game(),
        };
        self.queue.pop_if(|input| !(needs_the_game(input) && self.session.is_thinking()))
    }

    fn act_on(&mut self, input: Input) -> NextStep {
        self.move_due = None;
        match input {
            Input::Control('c') => return NextStep::Exit,
            Input::Control('d') if self.typing.line().is_empty() => return NextStep::Exit,
            Input::Control(letter) => self.typing.edit_with_control(letter),
            Input::Alt(key) => self.typing.edit_word(key),
            Input::Key(KeyCode::Enter) => self.send(),
            Input::Key(KeyCode::Esc) => self.escape(),
            Input::Key(key @ (KeyCode::Up | KeyCode::Left)) => self.arrow(key, -1),
            Input::Key(key @ (KeyCode::Down | KeyCode::Right)) => self.arrow(key, 1),
            Input::Key(KeyCode::Home) if self.typing.line().is_empty() => {
                self.scroll_by(isize::MIN)
            }
            Input::Key(KeyCode::End) if self.typing.line().is_empty() => self.scroll_by(isize::MAX),
            Input::Key(KeyCode::PageUp) => self.scroll_by_a_page(-1),
            Input::Key(KeyCode::PageDown) => self.scroll_by_a_page(1),
            Input::Key(key) => self.typing.edit(key),
            Input::Press(at, time) => self.press(at, time),
            Input::Release(at) => self.release(at),
            Input::Wheel(step) => self.scroll_by(step),
            Input::Paste(paste) => self.type_paste(&paste),
            Input::Part(PastePart::Text(text)) => self.queue.type_first(&text),
            Input::Part(PastePart::FaultySquare(fault)) => {
                self.leave_the_page();
                self.session.refuse_square(*fault);
            }
        }
        if self.session.is_closed() { NextStep::Exit } else { NextStep::Continue }
    }

    /// Handles Esc: it clears the line and closes a page. If there is neither, it takes back half a
    /// move.
    fn escape(&mut self) {
        let line = mem::take(&mut self.typing).line();
        if self.session.reply().page.is_some() {
            // An empty line closes a page.
            self.send();
        } else if line.is_empty() && self.session.has_half_a_move() {
            self.session.enter(b"u");
        }
    }

    /// Puts the parts of a paste that count at the front of the queue.
    fn type_paste(&mut self, paste: &str) {
        let view = self.session.view(&self.typing.line());
        let replaces_the_line = self.typing.is_a_squares_name(&view.picture)
            && self.session.paste_replaces_a_name(paste);
        // Any text that stays at the prompt starts the paste's first line, and is judged with it.
        let start = if replaces_the_line { "" } else { self.typing.before_cursor() };
        let text = format!("{start}{paste}");
        let parts = match self.session.read_paste(&text) {
            Ok(parts) => parts,
            Err(refusal) => {
                // A move at the prompt would hide the refusal behind its preview, and the Enter
                // that people press after a paste would play it.
                if view.has_a_typed_move {
                    self.typing = Typing::default();
                }
                self.leave_the_page();
                return self.session.refuse_paste(refusal);
            }
        };
        self.typing.clear_before_cursor();
        for part in parts.into_iter().rev() {
            self.queue.push_first(Input::Part(part));
        }
    }

    fn send(&mut self) {
        let line = mem::take(&mut self.typing).line();
        self.leave_the_page();
        self.session.enter(line.as_bytes());
    }

    /// Tells the session how far the player had scrolled, because the page is about to close.
    fn leave_the_page(&mut self) {
        if let Some(index) = self.scroll.take() {
            self.session.show_reviewed_move(index);
        }
    }

    fn arrow(&mut self, key: KeyCode, step: isize) {
        let line = self.typing.line();
        if self.session.page(&line).is_none() {
            self.typing.arrow(key, &self.session.view(&line).picture);
        } else if !line.is_empty() {
            self.typing.edit(key);
        } else {
            self.scroll_by(step);
        }
    }

    fn scroll_by(&mut self, step: isize) {
        if let Some(Scroll { position, last, .. }) = self.scene().scroll {
            self.scroll = Some(position.saturating_add_signed(step).min(last));
        }
    }

    fn scroll_by_a_page(&mut self, direction: isize) {
        if let Some(scroll) = self.scene().scroll {
            self.scroll_by(direction * scroll.page_length as isize);
        }
    }

    /// Handles a press of the mouse button. It only writes the square's name in the prompt, so the
    /// player sees what the release will do.
    fn press(&mut self, at: Point, time: Instant) {
        let mut click = self.scene().click_at(at);
        // The first click of a double click may have put something else under the pointer. The
        // second click must not hit that.
        if let Some(last) = &self.latest_press
            && last.at == at
            && time - last.time < DOUBLE_CLICK
            && last.click != click
        {
            click = None;
        }
        if let Some(Click::Play(line) | Click::Write(line)) = &click {
            self.typing = Typing::new(line.clone());
        }
        self.pending_click = click.clone();
        self.latest_press = Some(Press { at, time, click });
    }

    /// Handles a release of the mouse button, which carries the click out. If the press did that,
    /// then after a click on "exit" the release would reach the shell as strange text.
    fn release(&mut self, at: Point) {
        let Some(click) = self.pending_click.take() else { return };
        let is_on_target = self.scene().click_at(at).as_ref() == Some(&click);
        match click {
            Click::Play(line) | Click::Send(line) if is_on_target => {
                self.typing = Typing::new(line);
                self.send();
            }
            Click::ScrollTo(scroll) if is_on_target => self.scroll = Some(scroll),
            Click::Play(_) => self.typing = Typing::default(),
            _ => {}
        }
    }
}
