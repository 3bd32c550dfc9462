//! Which colours and characters the terminal gets.

use std::env;

use crossterm::style::Color;

use crate::rules::Player;
use crate::view::Tone;

/// The characters that a terminal can show. Each set includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Charset {
    Ascii,
    /// The Linux console's usual fonts have no half blocks.
    Lines,
    /// Windows' Consolas has no ticks, small triangles or diagonals.
    Blocks,
    Unicode,
}

/// What the user's environment allows.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colour: bool,
    pub charset: Charset,
}

impl Theme {
    /// Obeys `NO_COLOR`, the locale and `TERM`.
    pub fn from_environment() -> Self {
        let read = |name| {
            Some(env::var_os(name)?.to_string_lossy().to_ascii_lowercase())
                .filter(|value| !value.is_empty())
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(read).unwrap_or_default();
        let term = read("TERM").unwrap_or_default();
        let utf8 = if locale.replace('-', "").contains("utf8") {
            true
        } else if locale.contains('.') || ["c", "posix"].contains(&locale.as_str()) {
            false
        } else {
            // With no codeset the locale does not tell: en_IN is UTF-8, and en_US is not. Terminals
            // take UTF-8 all the same, but tmux and GNU screen may do so only if it is named.
            !term.starts_with("screen") && !term.starts_with("tmux")
        };
        let is_vt = matches!(term.as_bytes(), [b'v', b't', b'0'..=b'9', ..]);
        let charset = if is_vt || !utf8 {
            Charset::Ascii
        } else if term.split(['.', '-']).any(|part| part == "linux") {
            Charset::Lines
        } else if cfg!(windows) {
            Charset::Blocks
        } else {
            Charset::Unicode
        };
        Self { colour: !is_vt && read("NO_COLOR").is_none(), charset }
    }

    /// Middle shades, which read on black and on white. Themes redefine the first 16 colours, so
    /// these come from the rest; orange and blue also stay apart for colour-blind players.
    pub fn colour_of(self, tone: Tone) -> Option<Color> {
        let index = match tone {
            Tone::Neutral | Tone::Quiet => return None,
            Tone::Player(Player::X) => 166,
            Tone::Player(Player::O) => 32,
            Tone::Good => 34,
            Tone::Bad => 167,
        };
        self.colour.then_some(Color::AnsiValue(index))
    }

    /// The character itself, or its ASCII twin.
    pub fn glyph(self, wanted: char) -> char {
        let (needed, ascii) = match wanted {
            ' '..='~' => return wanted,
            '─' => (Charset::Lines, '-'),
            '│' => (Charset::Lines, '|'),
            '┌'..='┼' => (Charset::Lines, '+'),
            '»' => (Charset::Lines, '>'),
            '«' => (Charset::Lines, '<'),
            '█' => (Charset::Blocks, '#'),
            '▀' => (Charset::Blocks, '"'),
            '▄' => (Charset::Blocks, '.'),
            '╱' => (Charset::Unicode, '/'),
            '╲' => (Charset::Unicode, '\\'),
            '▸' => (Charset::Unicode, '>'),
            '◂' => (Charset::Unicode, '<'),
            '✓' => (Charset::Unicode, '='),
            '✗' => (Charset::Unicode, 'x'),
            // A letter that was typed.
            _ => (Charset::Lines, '_'),
        };
        if self.charset >= needed { wanted } else { ascii }
    }
}
