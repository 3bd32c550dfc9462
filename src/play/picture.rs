//! The state of any of the games, as a table of three rows that a front end can draw.

use super::reply::{Remark, Tone};
use crate::rules::{Line, Player, Square};

/// What kind of table it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The big board, with a number on each square.
    Numbered,
    /// The small board of asterisks.
    Asterisks,
    /// Fifteen: a column for each number, which moves from the middle row to a player's row.
    Hands,
    /// Fifteen's two hands, laid on the Lo Shu square.
    Unmasked,
    /// The puzzle.
    Magic,
}

/// What fills a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Blank,
    /// One character that stands for an empty square.
    Symbol(char),
    Mark(Player),
    Number(u8),
}

/// Why a tile stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Latest,
    Hint,
    Winning,
    Clue,
}

/// One place in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// The square that pointing here names.
    pub square: Option<Square>,
    /// The number at the top of the tile.
    pub label: Option<u8>,
    pub face: Face,
    pub tone: Tone,
    pub accent: Option<Accent>,
}

/// The running total along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub line: Line,
    pub total: u8,
    /// Whether it makes 15, once the line is full.
    pub right: Option<bool>,
}

/// The table and the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub look: Look,
    /// Three rows of equal length, in reading order.
    pub tiles: Vec<Tile>,
    pub row_headings: Vec<Remark>,
    pub column_headings: Vec<Remark>,
    pub sums: Vec<Sum>,
    pub caption: Option<String>,
    /// The winning lines and the sums in words, for a front end that cannot show them in place.
    pub description: Vec<String>,
}

impl Picture {
    /// A table with no text around it.
    pub(super) fn new(look: Look, tiles: Vec<Tile>) -> Self {
        Self {
            look,
            tiles,
            row_headings: Vec::new(),
            column_headings: Vec::new(),
            sums: Vec::new(),
            caption: None,
            description: Vec::new(),
        }
    }

    /// Adds row and column numbers along the edges.
    pub(super) fn with_numbered_edges(self) -> Self {
        let numbers = || ["1", "2", "3"].map(|number| Tone::Neutral.says(number)).into();
        Self { row_headings: numbers(), column_headings: numbers(), ..self }
    }

    /// The width of the row headings, with a space after them.
    pub fn indent(&self) -> usize {
        self.row_headings.iter().map(|heading| heading.text.len() + 1).max().unwrap_or(0)
    }

    /// The number of tiles in a row.
    pub fn columns(&self) -> usize {
        self.tiles.len() / 3
    }
}
