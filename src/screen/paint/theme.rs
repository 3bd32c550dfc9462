//! Which colours and characters the terminal gets.

use std::env;

use crossterm::style::Color;

use crate::rules::Player;
use crate::view::Tone;

/// The characters that a terminal can show. Each set includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Charset {
    Ascii,
    /// Adds the lines of a grid. The Linux console's usual fonts have these, but no half blocks.
    Lines,
    /// Adds half blocks. Windows' font Consolas has these, but no ticks, small triangles or
    /// diagonals.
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
    /// Chooses the theme from `NO_COLOR`, the locale and `TERM`.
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
            // A locale that names no encoding could be either: en_IN is UTF-8, and en_US is not.
            // Terminals accept UTF-8 anyway, but tmux and GNU screen may do so only if the locale
            // names it.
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

    /// The colour for a tone, if it has one. These are middle shades, which are readable on black
    /// and on white. They avoid the first 16 colours, because terminal themes change those.
    /// Colour-blind players can tell orange from blue.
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

    /// The character itself if the terminal can show it, and otherwise an ASCII replacement.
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
            // Any other character is a letter that the player has typed.
            _ => (Charset::Lines, '_'),
        };
        if self.charset >= needed { wanted } else { ascii }
    }
}
