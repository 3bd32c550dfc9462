//! Turns a terminal's events into the few kinds of input that the app needs.

use std::collections::HashSet;
use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::scene::Point;
use crate::session::{MAX_PASTE_BYTES, PastePart, ascii_equivalent};

/// The mark that a terminal sends before pasted text. It has the form of a function key, with a
/// number that no keyboard has, and comes from the terminal's reader as that key.
pub const PASTE_START: KeyCode = KeyCode::F(200);
/// The mark after pasted text.
pub const PASTE_END: KeyCode = KeyCode::F(201);

/// What an event asks for.
pub enum Input {
    Key(KeyCode),
    Control(char),
    Alt(KeyCode),
    /// A press may have to wait while the program thinks. So it carries its time, which is needed
    /// to recognise a double click.
    Press(Point, Instant),
    Release(Point),
    /// One notch: -1 is up and 1 is down.
    Wheel(isize),
    /// All the text between the two marks. Its lines end in `\n`.
    Paste(String),
    /// A part of a paste that the session has read.
    Part(PastePart),
}

/// Turns events into inputs.
#[derive(Default)]
pub struct Keyboard {
    /// The characters with an ASCII equivalent whose keys are down now. They are in lower case,
    /// because Shift may be released first.
    pressed: HashSet<char>,
    /// The text so far of a paste whose end mark has not come yet.
    paste: Option<String>,
}

impl Keyboard {
    /// What this event asks for, if anything. The keys of a paste are gathered, and are returned as
    /// one input at its end.
    pub fn read(&mut self, event: Event) -> Option<Input> {
        let input = self.read_event(event)?;
        match (input, &mut self.paste) {
            // If an earlier paste never ended, it may not be whole, so it is dropped.
            (Input::Key(PASTE_START), _) => self.paste = Some(String::new()),
            (Input::Key(PASTE_END), _) => return self.paste.take().map(Input::Paste),
            (input, None) | (input @ Input::Control('c' | 'l' | 'z'), _) => return Some(input),
            (Input::Key(KeyCode::Esc), Some(_)) => self.paste = None,
            // A paste may grow to just over the limit, so that it is refused and not used in part.
            (Input::Key(key), Some(paste)) if paste.len() <= MAX_PASTE_BYTES => {
                paste.extend(pasted_character(key));
            }
            (_, Some(_)) => {}
        }
        None
    }

    /// Whether a paste has started and has not ended yet.
    pub fn is_in_a_paste(&self) -> bool {
        self.paste.is_some()
    }

    fn read_event(&mut self, event: Event) -> Option<Input> {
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

    /// Reads a key event. Windows also reports when a key is released, which is normally ignored.
    /// But its classic console pastes a character that the keyboard lacks, such as a long dash, as
    /// a release without a press.
    fn read_key(&mut self, key: KeyEvent) -> Option<Input> {
        // Other releases must be ignored. On a French keyboard, a `2` is released as `é` if Shift
        // is released first.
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
    /// Whether its effect depends on the game. If so, it has to wait until the program has finished
    /// thinking.
    pub fn needs_the_game(&self) -> bool {
        use KeyCode::{Down, Enter, Left, PageDown, PageUp, Right, Up};
        match self {
            Self::Key(key) => matches!(key, Enter | Up | Down | Left | Right | PageUp | PageDown),
            Self::Control(_) | Self::Alt(_) => false,
            Self::Press(..) | Self::Release(_) | Self::Wheel(_) => true,
            Self::Paste(_) | Self::Part(_) => true,
        }
    }
}

/// The character that a key stands for in a paste. Keys such as the arrows stand for none.
fn pasted_character(key: KeyCode) -> Option<char> {
    match key {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some(' '),
        _ => key.as_char().filter(|character| !character.is_control()),
    }
}

/// Whether a character outside ASCII is read as an ASCII one, as a long dash and a no-break space
/// are.
fn stands_for_ascii(character: char) -> bool {
    !character.is_ascii() && (ascii_equivalent(character).is_ascii() || character.is_whitespace())
}

fn key_input(key: KeyEvent) -> Input {
    // Windows reports AltGr, which some keyboards need for plain signs, as Control with Alt.
    let modifiers = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match (modifiers, key.code) {
        // An Esc just before a mark would pass for Alt.
        (_, mark @ (PASTE_START | PASTE_END)) => Input::Key(mark),
        (KeyModifiers::CONTROL, KeyCode::Char(letter)) => control_input(letter),
        // Windows' classic console pastes a line feed as Enter with Control.
        (KeyModifiers::CONTROL, KeyCode::Enter) => Input::Key(KeyCode::Enter),
        (KeyModifiers::CONTROL | KeyModifiers::ALT, code) => Input::Alt(code),
        (_, code) => Input::Key(code),
    }
}

/// Reads a letter that was pressed with Control. In raw mode a line feed arrives as Ctrl-J, and a
/// backspace as Ctrl-H.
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
