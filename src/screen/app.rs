//! What keys, clicks and resizes do. It touches no terminal.

use std::mem;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::pointer::{self, Direction};
use super::scene::{self, Footer, HelpPage, Layout, Point, Scene, Size};
use crate::play::{MAX_LINE, Session};

/// What the event loop has to do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Paint,
    PaintAll,
    Suspend,
    Exit,
}

/// A session, with the little that only a screen has.
pub struct App<'a> {
    session: &'a mut Session,
    window: Size,
    /// What has been typed and not yet sent.
    typed: String,
    help_scroll: usize,
}

impl<'a> App<'a> {
    /// An app with an empty prompt.
    pub fn new(session: &'a mut Session, window: Size) -> Self {
        Self { session, window, typed: String::new(), help_scroll: 0 }
    }

    /// Acts on one event.
    pub fn handle(&mut self, event: Event) -> Step {
        match event {
            // Windows reports releases too.
            Event::Key(key) if !key.is_release() => self.press(key),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => self
                .click(Point { x: mouse.column.into(), y: mouse.row.into() })
                .unwrap_or(Step::Paint),
            Event::Resize(columns, rows) => {
                self.resize(Size::reported(columns, rows));
                Step::PaintAll
            }
            _ => Step::Paint,
        }
    }

    /// Takes note of the window's size.
    pub fn resize(&mut self, window: Size) {
        self.window = window;
    }

    /// What the window should show now.
    pub fn scene(&self) -> Scene {
        let view = self.session.view(&self.typed);
        let Some(layout) = Layout::new(self.window, &view.picture) else {
            return scene::too_small(self.window);
        };
        let (window, typed) = (self.window, self.typed.as_str());
        let footer = Footer { window, reply: self.session.reply(), view: &view, typed };
        match self.help_page() {
            Some(page) => page.scene(self.help_scroll, &footer),
            None => scene::game(&view, &layout, &footer),
        }
    }

    fn press(&mut self, key: KeyEvent) -> Step {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        match key.code {
            KeyCode::Char(letter) if control && !alt => return self.press_with_control(letter),
            // Windows reports AltGr, which some keyboards need for plain signs, as both.
            KeyCode::Char(typed) if control == alt => self.insert(typed),
            KeyCode::Tab => self.insert(' '),
            KeyCode::Enter => return self.send(),
            KeyCode::Backspace => _ = self.typed.pop(),
            // Esc never exits: an arrow that arrives in pieces starts with one. The empty line
            // that it sends closes the help.
            KeyCode::Esc => {
                self.typed.clear();
                return self.send();
            }
            KeyCode::Up => self.arrow(Direction::Up),
            KeyCode::Down => self.arrow(Direction::Down),
            KeyCode::Left => self.arrow(Direction::Left),
            KeyCode::Right => self.arrow(Direction::Right),
            _ => {}
        }
        Step::Paint
    }

    /// In raw mode these are keys like any other. A line feed is Ctrl-J, and a backspace Ctrl-H.
    fn press_with_control(&mut self, letter: char) -> Step {
        match letter {
            'c' => return Step::Exit,
            'd' if self.typed.is_empty() => return Step::Exit,
            'j' => return self.send(),
            'l' => return Step::PaintAll,
            'z' => return Step::Suspend,
            'h' => _ = self.typed.pop(),
            'u' => self.typed.clear(),
            'w' => self.delete_word(),
            _ => {}
        }
        Step::Paint
    }

    /// Keeps one more character than a line may hold, so that the line is refused as too long
    /// instead of being played cut short.
    fn insert(&mut self, character: char) {
        if !character.is_control() && self.typed.chars().count() <= MAX_LINE {
            self.typed.push(character);
        }
    }

    fn delete_word(&mut self) {
        let kept = self.typed.trim_end().trim_end_matches(|character| character != ' ').len();
        self.typed.truncate(kept);
    }

    fn send(&mut self) -> Step {
        self.help_scroll = 0;
        self.session.enter(mem::take(&mut self.typed).as_bytes());
        if self.session.is_closed() { Step::Exit } else { Step::Paint }
    }

    fn arrow(&mut self, direction: Direction) {
        if let Some(page) = self.help_page() {
            self.help_scroll = match direction {
                Direction::Up | Direction::Left => {
                    self.help_scroll.min(page.last_scroll()).saturating_sub(1)
                }
                Direction::Down | Direction::Right => page.last_scroll().min(self.help_scroll + 1),
            };
            return;
        }
        if let Some(line) = pointer::moved(&self.session.view(&self.typed).picture, direction) {
            self.typed = line;
        }
    }

    /// Returns `None` for a click that names no square.
    fn click(&mut self, at: Point) -> Option<Step> {
        let picture = self.session.view("").picture;
        let layout =
            Layout::new(self.window, &picture).filter(|_| self.session.help().is_none())?;
        self.typed = pointer::clicked(&picture, layout.grid, at)?;
        Some(if picture.click_sends { self.send() } else { Step::Paint })
    }

    fn help_page(&self) -> Option<HelpPage> {
        self.session.help().map(|help| HelpPage::new(&help, self.window))
    }
}
