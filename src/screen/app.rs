//! What keys, clicks and resizes do. It touches no terminal.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::compose;
use super::editor::Editor;
use super::footer::Footer;
use super::geometry::{Point, Size};
use super::help::HelpPage;
use super::layout::Layout;
use super::pointer::{self, Direction};
use super::scene::Scene;
use crate::play::{Flow, Session};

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
    editor: Editor,
    help_scroll: usize,
}

impl<'a> App<'a> {
    /// An app with an empty prompt.
    pub fn new(session: &'a mut Session, window: Size) -> Self {
        Self { session, window, editor: Editor::default(), help_scroll: 0 }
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
        let view = self.session.view();
        let Some(layout) = Layout::new(self.window, &view.picture) else {
            return compose::too_small(self.window);
        };
        let (window, draft) = (self.window, self.editor.line());
        let footer = Footer { window, reply: self.session.reply(), prompt: &view.prompt, draft };
        match self.help_page() {
            Some(page) => page.scene(self.help_scroll, &footer),
            None => compose::game(&view, &layout, self.session.square_named(draft), &footer),
        }
    }

    fn press(&mut self, key: KeyEvent) -> Step {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        match key.code {
            KeyCode::Char(letter) if control && !alt => return self.press_with_control(letter),
            // Windows reports AltGr, which some keyboards need for plain signs, as both.
            KeyCode::Char(typed) if control == alt => self.editor.push(typed),
            KeyCode::Tab => self.editor.push(' '),
            KeyCode::Enter => return self.send(),
            KeyCode::Backspace => self.editor.delete_character(),
            // Esc never exits: an arrow that arrives in pieces starts with one. The empty line
            // that it sends closes the help.
            KeyCode::Esc => {
                self.editor.take();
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
            'd' if self.editor.line().is_empty() => return Step::Exit,
            'j' => return self.send(),
            'l' => return Step::PaintAll,
            'z' => return Step::Suspend,
            'h' => self.editor.delete_character(),
            'u' => self.editor.replace(String::new()),
            'w' => self.editor.delete_word(),
            _ => {}
        }
        Step::Paint
    }

    fn send(&mut self) -> Step {
        self.help_scroll = 0;
        match self.session.enter(self.editor.take().as_bytes()) {
            Flow::Continue => Step::Paint,
            Flow::Exit => Step::Exit,
        }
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
        let from = self.session.square_named(self.editor.line());
        let square = pointer::moved(&self.session.view().picture, from, direction);
        if let Some(draft) = self.session.draft_for(square) {
            self.editor.replace(draft.line);
        }
    }

    /// Returns `None` for a click that names no square.
    fn click(&mut self, at: Point) -> Option<Step> {
        let picture = self.session.view().picture;
        let layout =
            Layout::new(self.window, &picture).filter(|_| self.session.help().is_none())?;
        let draft = self.session.draft_for(pointer::clicked(&picture, layout.grid, at)?)?;
        self.editor.replace(draft.line);
        Some(if draft.complete { self.send() } else { Step::Paint })
    }

    fn help_page(&self) -> Option<HelpPage> {
        self.session.help().map(|help| HelpPage::new(&help, self.window))
    }
}
