//! A terminal's events, reduced to what they ask for.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::scene::Point;

/// What an event asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Control(char),
    Alt(KeyCode),
    /// It may wait behind a thought, so it carries the time that tells a double click.
    Press(Point, Instant),
    Release(Point),
    /// One notch: -1 is up and 1 is down.
    Wheel(isize),
}

impl Input {
    /// What this event asks for, if anything.
    pub fn of(event: Event) -> Option<Self> {
        match event {
            // Windows reports the release of a key too.
            Event::Key(key) if !key.is_release() => Some(key_input(key)),
            Event::Mouse(mouse) => {
                let at = Point { x: mouse.column.into(), y: mouse.row.into() };
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        Some(Self::Press(at, Instant::now()))
                    }
                    MouseEventKind::Up(MouseButton::Left) => Some(Self::Release(at)),
                    MouseEventKind::ScrollUp => Some(Self::Wheel(-1)),
                    MouseEventKind::ScrollDown => Some(Self::Wheel(1)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Whether what it does depends on the game, so that it has to wait for the end of a thought.
    pub fn needs_the_game(self) -> bool {
        use KeyCode::{Down, Enter, Left, Right, Up};
        match self {
            Self::Key(key) => matches!(key, Enter | Up | Down | Left | Right),
            Self::Control(_) | Self::Alt(_) => false,
            Self::Press(..) | Self::Release(_) | Self::Wheel(_) => true,
        }
    }
}

fn key_input(key: KeyEvent) -> Input {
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
        // Windows also reports the letter that a Cyrillic or Greek layout has on the C key.
        '\u{441}' | 'ψ' => Input::Control('c'),
        letter => Input::Control(letter),
    }
}
