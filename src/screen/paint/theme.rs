//! Which colours and characters the terminal gets.

use std::env;

use crossterm::style::Color;

use crate::play::Tone;
use crate::rules::Player;

/// What the user's environment allows.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colour: bool,
    pub unicode: bool,
}

impl Theme {
    /// Obeys `NO_COLOR`, and a locale that is set and is not UTF-8.
    pub fn from_environment() -> Self {
        let read = |name| env::var_os(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(read);
        let unicode = locale.is_none_or(|name| {
            name.to_string_lossy().to_ascii_lowercase().replace('-', "").contains("utf8")
        });
        Self { colour: read("NO_COLOR").is_none(), unicode }
    }

    /// Middle shades, which read on black and on white. Themes redefine the first 16 colours, so
    /// these come from the rest; orange and blue also stay apart for colour-blind players.
    pub fn colour_of(self, tone: Tone) -> Option<Color> {
        let index = match tone {
            Tone::Neutral | Tone::Quiet => return None,
            Tone::Player(Player::X) => 166,
            Tone::Player(Player::O) => 32,
            Tone::Good => 28,
            Tone::Bad => 167,
        };
        self.colour.then_some(Color::AnsiValue(index))
    }

    /// The character itself, or its ASCII twin.
    pub fn glyph(self, wanted: char) -> char {
        match wanted {
            _ if self.unicode || wanted.is_ascii() => wanted,
            '█' => '#',
            '▀' => '"',
            '▄' => '.',
            '─' => '-',
            '│' => '|',
            '╱' => '/',
            '╲' => '\\',
            '▸' => '>',
            '◂' => '<',
            '✓' => '=',
            '✗' => 'x',
            // The grid's corners and crossings.
            _ => '+',
        }
    }
}
