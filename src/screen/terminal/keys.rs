//! Turns the bytes from a Unix terminal into crossterm's events.
//!
//! Most special keys arrive as a sequence of several bytes that starts with Esc. crossterm has a
//! reader for them, but it has three faults: it turns a sequence that arrives in two reads into Esc
//! and text, it blocks after a sequence that it does not know, and it loops for ever once the
//! terminal is closed. So the bytes are read here.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use itertools::Itertools;

use crate::screen::input::{PASTE_END, PASTE_START};

const ESC: u8 = 0x1B;
/// The byte that ends a control string, as `ESC \` does.
const BEL: u8 = 0x07;
/// The one byte that stands for `ESC \` on a terminal that sends 8-bit controls.
const STRING_TERMINATOR: u8 = 0x9C;
/// If nothing follows an Esc for this long, it was the Esc key and not the start of a sequence.
///
/// The same wait is used after Esc and one more byte. Alt-Shift-X, for example, sends the same two
/// bytes as the start of a control string, but a terminal sends the rest of a string at once.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(200);
/// How long the rest of a longer sequence may take to arrive.
const WAIT_WITHIN_SEQUENCE: Duration = Duration::from_secs(1);
const LONGEST_PARAMETERS: usize = 64;
/// The most bytes of an unfinished sequence that are held. Only a control string can be longer, and
/// its middle is not needed.
const MOST_HELD: usize = 2 * LONGEST_PARAMETERS;

/// The first key or report in some bytes: how many bytes it takes, and its event if the program
/// uses it. It is `None` if the sequence is not complete yet.
type Decoded = Option<(usize, Option<Event>)>;

/// Holds an unfinished sequence from one read to the next.
#[derive(Default)]
pub struct Decoder {
    held: Vec<u8>,
    deadline: Option<Instant>,
}

impl Decoder {
    /// The events that these bytes complete. They have arrived at the time `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let all = [&self.held, bytes].concat();
        let mut rest = &all[..];
        let mut events = Vec::new();
        while let Some((length, event)) = decode(rest) {
            events.extend(event);
            rest = &rest[length..];
        }
        self.deadline = match rest {
            [] => None,
            [ESC] | [ESC, _] => Some(now + WAIT_AFTER_ESC),
            // One more byte may be a typed key. If it made the wait longer, a word could vanish.
            [_, _, _, _, ..] if bytes.len() == 1 => self.deadline,
            _ => Some(now + WAIT_WITHIN_SEQUENCE),
        };
        self.held = rest.to_vec();
        if rest.len() > MOST_HELD {
            self.held.drain(MOST_HELD - 1..rest.len() - 1);
        }
        events
    }

    /// How much longer to wait for the rest of a sequence, if one has begun.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(now))
    }

    /// Stops waiting. If only Esc has arrived, that was the Esc key. Any other unfinished sequence
    /// is dropped.
    pub fn give_up(&mut self) -> Option<Event> {
        matches!(mem::take(self).held[..], [ESC] | [ESC, ESC]).then(|| key(KeyCode::Esc))
    }
}

fn decode(bytes: &[u8]) -> Decoded {
    let one = |code| Some((1, Some(key(code))));
    match *bytes {
        [] | [ESC] => None,
        [ESC, b'[', ..] => after(2, control_sequence(&bytes[2..])),
        [ESC, b'O', ..] => after(2, single_shift(&bytes[2..])),
        // There are five kinds of control string. Each can start with Esc, with a UTF-8 character
        // or with one 8-bit byte.
        [ESC, b'P' | b'X' | b']' | b'^' | b'_', ..] => after(2, control_string(&bytes[2..], BEL)),
        [0xC2, 0x90 | 0x98 | 0x9D..=0x9F, ..] | [0x90 | 0x98 | 0x9D..=0x9F, ..] => {
            control_string(bytes, STRING_TERMINATOR)
        }
        // This is Esc and then a digit, typed quickly. No command uses Alt with a digit.
        [ESC, b'0'..=b'9', ..] => one(KeyCode::Esc),
        [ESC, ESC, next, ..] if next != b'[' && next != b'O' => one(KeyCode::Esc),
        [ESC, ..] => after(1, decode(&bytes[1..]).map(|(length, key)| (length, key.map(with_alt)))),
        [b'\r', ..] => one(KeyCode::Enter),
        [b'\t', ..] => one(KeyCode::Tab),
        [0x7F, ..] => one(KeyCode::Backspace),
        [byte @ ..b' ', ..] => {
            let letter = KeyCode::Char(char::from(byte + 0x60));
            Some((1, Some(Event::Key(KeyEvent::new(letter, KeyModifiers::CONTROL)))))
        }
        _ => character(&bytes[..bytes.len().min(4)]),
    }
}

/// Adds the length of a `prefix` to the length of what was decoded after it.
fn after(prefix: usize, decoded: Decoded) -> Decoded {
    decoded.map(|(length, event)| (prefix + length, event))
}

/// Adds Alt to a key. A terminal sends Alt as an Esc before the key. Ctrl-C is left unchanged, so
/// that it always exits.
fn with_alt(event: Event) -> Event {
    match event {
        Event::Key(key) if key.modifiers != KeyModifiers::CONTROL => {
            Event::Key(KeyEvent::new(key.code, KeyModifiers::ALT))
        }
        other => other,
    }
}

fn character(bytes: &[u8]) -> Decoded {
    let (length, character) = match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => (character.len_utf8(), character),
        None => (str::from_utf8(bytes).err()?.error_len()?, char::REPLACEMENT_CHARACTER),
    };
    Some((length, Some(key(KeyCode::Char(character)))))
}

/// Decodes what follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Decoded {
    // The terminal rxvt ends some keys with `$` after one number. In any other sequence, `$` is not
    // the end.
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0 && bytes.get(digits) == Some(&b'$') {
        return Some((digits + 1, None));
    }
    let parameters = parameters_of(bytes);
    let length = parameters.len();
    let event = match (parameters, *bytes.get(length)?) {
        // A function key of the Linux console has one more letter.
        ("", b'[') => return bytes.get(1).map(|_| (2, None)),
        // The mouse report of older terminals: a button, a column and a row, each plus 32.
        ("", b'M') => {
            let numbers = bytes.get(1..4)?.iter().map(|byte| byte.saturating_sub(32).into());
            return Some((4, mouse_event(numbers, false)));
        }
        (report, last @ (b'M' | b'm')) if report.starts_with('<') => {
            mouse_event(report.split(['<', ';']).flat_map(str::parse), last == b'm')
        }
        ("1" | "7", b'~') => Some(key(KeyCode::Home)),
        ("4" | "8", b'~') => Some(key(KeyCode::End)),
        ("5", b'~') => Some(key(KeyCode::PageUp)),
        ("6", b'~') => Some(key(KeyCode::PageDown)),
        // The text between these is decoded as keys, so Ctrl-C works even if the end never comes.
        ("200", b'~') => Some(key(PASTE_START)),
        ("201", b'~') => Some(key(PASTE_END)),
        // The terminal `st` sends the second of these for Delete.
        ("3", b'~') | ("", b'P') => Some(key(KeyCode::Delete)),
        (_, last @ b'A'..=b'H') => lettered_key(parameters, last),
        (_, b'@'..=b'~') => None,
        // The sequence was cut short. This byte, perhaps a Ctrl-C, is not part of it and is read
        // next.
        _ => return Some((length, None)),
    };
    Some((length + 1, event))
}

/// Skips a control string. A terminal sends one as its answer to a question, and it may arrive
/// after the program that asked has ended.
///
/// Enter, Ctrl-C or a pause also ends it, so a string with no end cannot lock the keyboard.
fn control_string(bytes: &[u8], terminator: u8) -> Decoded {
    let length = bytes.iter().position(|&byte| byte.is_ascii_control() || byte == terminator)?;
    match bytes[length..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some((length + 2, None)),
        [BEL | STRING_TERMINATOR, ..] => Some((length + 1, None)),
        _ => Some((length, None)),
    }
}

/// Decodes what follows `ESC O`. Konsole puts a key's modifiers before its letter.
fn single_shift(bytes: &[u8]) -> Decoded {
    let parameters = parameters_of(bytes);
    match *bytes.get(parameters.len())? {
        last @ b'@'..=b'~' => Some((parameters.len() + 1, lettered_key(parameters, last))),
        _ => Some((parameters.len(), None)),
    }
}

/// The digits and signs that come before a sequence's last byte.
fn parameters_of(bytes: &[u8]) -> &str {
    let is_parameter = |byte: &&u8| (b' '..b'@').contains(byte);
    let length = bytes.iter().take(LONGEST_PARAMETERS).take_while(is_parameter).count();
    str::from_utf8(&bytes[..length]).expect("they are ASCII")
}

/// The key whose sequence ends in this letter. `M` and `j` to `y` are keys of the number pad.
fn lettered_key(parameters: &str, letter: u8) -> Option<Event> {
    let code = match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'M' => KeyCode::Enter,
        b'j'..=b'y' => KeyCode::Char(char::from(letter - 0x40)),
        _ => return None,
    };
    // The last parameter is 2 for Shift, and higher for Alt or Ctrl. Both of those count as Alt, so
    // an arrow with either moves by a word.
    let modifiers = parameters.rsplit(';').next().and_then(|last| last.parse::<u8>().ok());
    Some(if matches!(modifiers, Some(3..=16)) { with_alt(key(code)) } else { key(code) })
}

/// The event for the left button or the wheel. `numbers` are the report's button, column and row.
/// Columns and rows count from 1 there.
fn mouse_event(numbers: impl Iterator<Item = u16>, is_release: bool) -> Option<Event> {
    let (button, x, y) = numbers.collect_tuple()?;
    let kind = match (button, is_release) {
        (0, false) => MouseEventKind::Down(MouseButton::Left),
        // Older terminals report every release as button 3.
        (0, true) | (3, false) => MouseEventKind::Up(MouseButton::Left),
        (64, false) => MouseEventKind::ScrollUp,
        (65, false) => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let column = x.checked_sub(1)?;
    let row = y.checked_sub(1)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}
