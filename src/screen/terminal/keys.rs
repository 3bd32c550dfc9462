//! A Unix terminal's bytes to crossterm's events.
//!
//! crossterm's own reader turns a sequence that arrives in two reads into Esc and text, blocks
//! after a sequence that it does not know, and spins after a hang-up. So the bytes are read here.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use itertools::Itertools;

const ESC: u8 = 0x1B;
/// An Esc that nothing follows for this long is the key, and not the start of a sequence.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(200);
const WAIT_WITHIN_SEQUENCE: Duration = Duration::from_secs(1);
const LONGEST_PARAMETERS: usize = 64;

/// The length of the first key or report in some bytes, and its event if it is of any use.
/// It is `None` while the rest is still to come.
type Decoded = Option<(usize, Option<Event>)>;

/// Holds on to an unfinished sequence between two reads.
#[derive(Default)]
pub struct Decoder {
    held: Vec<u8>,
    deadline: Option<Instant>,
}

impl Decoder {
    /// The events that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        let all = [&self.held, bytes].concat();
        let mut rest = &all[..];
        let mut events = Vec::new();
        while let Some((length, event)) = decode(rest) {
            events.extend(event);
            rest = &rest[length..];
        }
        let wait = if rest == [ESC] { WAIT_AFTER_ESC } else { WAIT_WITHIN_SEQUENCE };
        self.deadline = (!rest.is_empty()).then(|| Instant::now() + wait);
        self.held = rest.to_vec();
        events
    }

    /// How much longer the rest of a sequence is worth waiting for, if one has begun.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Stops waiting. A lone Esc was the key, and anything longer is dropped.
    pub fn give_up(&mut self) -> Option<Event> {
        (mem::take(self).held == [ESC]).then(|| key(KeyCode::Esc))
    }
}

fn decode(bytes: &[u8]) -> Decoded {
    let one = |code| Some((1, Some(key(code))));
    match *bytes {
        [] | [ESC] | [ESC, b'O'] => None,
        [ESC, b'[', ..] => control_sequence(&bytes[2..]).map(|(length, event)| (2 + length, event)),
        [ESC, b'O', last @ b'@'..=b'~', ..] => Some((3, lettered_key(last))),
        // Alt with a key looks the same, but no command needs Alt.
        [ESC, ..] => one(KeyCode::Esc),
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

fn character(bytes: &[u8]) -> Decoded {
    let (length, character) = match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => (character.len_utf8(), character),
        None => (str::from_utf8(bytes).err()?.error_len()?, char::REPLACEMENT_CHARACTER),
    };
    Some((length, Some(key(KeyCode::Char(character)))))
}

/// Decodes what follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Decoded {
    let length = bytes
        .iter()
        .take(LONGEST_PARAMETERS)
        .take_while(|byte| (b' '..b'@').contains(byte))
        .count();
    let parameters = String::from_utf8_lossy(&bytes[..length]);
    let event = match (&*parameters, *bytes.get(length)?) {
        // A function key of the Linux console has one more letter.
        ("", b'[') => return bytes.get(1).map(|_| (2, None)),
        // The mouse report of older terminals: a button, a column and a row, each plus 32.
        ("", b'M') => {
            let numbers = bytes.get(1..4)?.iter().map(|byte| byte.saturating_sub(32).into());
            return Some((4, click(numbers)));
        }
        (report, b'M') => click(report.split(['<', ';']).flat_map(str::parse)),
        ("1" | "7", b'~') => Some(key(KeyCode::Home)),
        ("4" | "8", b'~') => Some(key(KeyCode::End)),
        ("3", b'~') => Some(key(KeyCode::Delete)),
        (_, last @ b'A'..=b'H') => lettered_key(last),
        (_, b'@'..=b'~') => None,
        // The sequence was cut short, and this byte, perhaps a Ctrl-C, is no part of it.
        _ => return Some((length, None)),
    };
    Some((length + 1, event))
}

/// The key whose sequence ends in this letter. The last two rows are the number pad's.
fn lettered_key(letter: u8) -> Option<Event> {
    Some(key(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'M' => KeyCode::Enter,
        b'j'..=b'y' => KeyCode::Char(char::from(letter - 0x40)),
        _ => return None,
    }))
}

/// A press of the left button, from a report's button, column and row. Those count from 1.
fn click(numbers: impl Iterator<Item = u16>) -> Option<Event> {
    let (0, x, y) = numbers.collect_tuple()? else { return None };
    let kind = MouseEventKind::Down(MouseButton::Left);
    let modifiers = KeyModifiers::NONE;
    let column = x.checked_sub(1)?;
    let row = y.checked_sub(1)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}
