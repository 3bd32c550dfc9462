//! A terminal's events, reduced to what they ask for.

use std::collections::HashSet;
use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::scene::Point;
use crate::session::ascii_equivalent;

/// What an event asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Control(char),
    Alt(KeyCode),
    /// A press may wait behind a thought, so it carries the time that tells a double click.
    Press(Point, Instant),
    Release(Point),
    /// One notch: -1 is up and 1 is down.
    Wheel(isize),
}

/// Turns events into inputs.
#[derive(Default)]
pub struct Keyboard {
    /// The stand-ins for ASCII whose keys are down, in lower case: Shift may go up first.
    pressed: HashSet<char>,
}

impl Keyboard {
    /// What this event asks for, if anything.
    pub fn read(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Key(key) => self.read_key(key),
            Event::Mouse(mouse) => {
                let at = Point { x: mouse.column.into(), y: mouse.row.into() };
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        Some(Input::Press(at, Instant::now()))
                    }
                    MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(at)),
                    MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
                    MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Windows reports the release of a key too, which asks for nothing. But its classic console
    /// pastes a character that the keyboard lacks, such as a long dash, as a release with no press.
    fn read_key(&mut self, key: KeyEvent) -> Option<Input> {
        // No other release may count: if Shift goes up first, a French `2` is released as `é`.
        let character = key.code.as_char().filter(|&character| stands_for_ascii(character));
        if !key.is_release() {
            self.pressed.extend(character.map(lower_case));
            return Some(key_input(key));
        }
        let character = character?;
        let was_pressed = self.pressed.remove(&lower_case(character));
        (!was_pressed).then_some(Input::Key(KeyCode::Char(character)))
    }
}

impl Input {
    /// Whether what it does depends on the game, so that it has to wait for the end of a thought.
    pub fn needs_the_game(self) -> bool {
        use KeyCode::{Down, Enter, Left, PageDown, PageUp, Right, Up};
        match self {
            Self::Key(key) => matches!(key, Enter | Up | Down | Left | Right | PageUp | PageDown),
            Self::Control(_) | Self::Alt(_) => false,
            Self::Press(..) | Self::Release(_) | Self::Wheel(_) => true,
        }
    }
}

/// Whether a character outside ASCII is read as one inside, as a long dash and a hard space are.
fn stands_for_ascii(character: char) -> bool {
    !character.is_ascii() && (ascii_equivalent(character).is_ascii() || character.is_whitespace())
}

fn key_input(key: KeyEvent) -> Input {
    // Windows reports AltGr, which some keyboards need for plain signs, as Control with Alt.
    let modifiers = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match (modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => control_input(letter),
        // Windows' classic console pastes a line feed as Enter with Control.
        (KeyModifiers::CONTROL, KeyCode::Enter) => Input::Key(KeyCode::Enter),
        (KeyModifiers::CONTROL | KeyModifiers::ALT, code) => Input::Alt(code),
        (_, code) => Input::Key(code),
    }
}

/// In raw mode a line feed is Ctrl-J, and a backspace Ctrl-H.
fn control_input(letter: char) -> Input {
    // With Caps Lock on, Windows reports a capital.
    match lower_case(letter) {
        'j' => Input::Key(KeyCode::Enter),
        'h' => Input::Key(KeyCode::Backspace),
        'a' => Input::Key(KeyCode::Home),
        'e' => Input::Key(KeyCode::End),
        // Windows also reports the letter that a Cyrillic or Greek layout has on the C key.
        '\u{441}' | 'ψ' => Input::Control('c'),
        letter => Input::Control(letter),
    }
}

fn lower_case(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}
