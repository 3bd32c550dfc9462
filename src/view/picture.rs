//! The board of any game, as a table of tiles. A tile is one square, or in Ultimate one small
//! board.

use super::remark::{Remark, Tone};
use crate::rules::{Line, Player};

/// A width and a height, in columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// The sizes and the style that a game wants. This is all that a front end knows about which game
/// it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub smallest_window: Size,
    pub smallest_tile: Size,
    pub largest_tile: Size,
    /// Whether each tile holds a small board.
    pub holds_boards: bool,
    /// How many rows are reserved for messages in a window of 80 columns. The number is fixed, so
    /// the board never moves.
    pub message_rows: usize,
    /// Whether plain text has lines between the tiles.
    pub has_grid_lines: bool,
    /// Whether plain text still shows a tile's number once the tile has a mark.
    pub labels_beside_marks: bool,
}

impl Look {
    /// The look of the big board. The other games change parts of it.
    pub const BIG: Self = Self {
        smallest_window: Size { width: 24, height: 8 },
        smallest_tile: Size { width: 2, height: 1 },
        largest_tile: Size { width: 60, height: 30 },
        holds_boards: false,
        message_rows: 1,
        has_grid_lines: true,
        labels_beside_marks: false,
    };
}

/// What fills a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Blank,
    /// One character that stands for an empty square.
    Symbol(char),
    /// A short word. A narrow tile shows only its first letter.
    Word(&'static str),
    Mark(Player),
    Number(u8),
}

/// Why a tile is highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Latest,
    /// A move that the coach recommends.
    Hint,
    /// A number that the puzzle's hint says to clear.
    Wrong,
    Winning,
    Clue,
    /// A small board that the move in the prompt would send the other side to.
    Target,
    /// A small board that has filled up.
    Full,
}

/// One place in the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// The text that goes into the prompt when the player points at this tile.
    pub typed: Option<String>,
    /// Whether it can be played now.
    pub free: bool,
    /// A square is highlighted while the line at the prompt names it. One of Ultimate's small
    /// boards is highlighted while the next move may be made in it.
    pub is_highlighted: bool,
    /// The number at the top of the tile.
    pub label: Option<u8>,
    pub face: Face,
    pub tone: Tone,
    pub accent: Option<Accent>,
    /// The nine tiles of a small board, if it holds one.
    pub inner: Vec<Tile>,
}

impl Tile {
    /// Whether two tiles are drawn in the same way. What a click on them does may still differ.
    pub fn looks_like(&self, other: &Self) -> bool {
        let appearance =
            |tile: &Self| (tile.is_highlighted, tile.label, tile.face, tile.tone, tile.accent);
        appearance(self) == appearance(other)
            && self.inner.len() == other.inner.len()
            && self.inner.iter().zip(&other.inner).all(|(mine, theirs)| mine.looks_like(theirs))
    }
}

/// The running total along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub line: Line,
    pub total: u8,
    /// Whether the total is 15. It is `None` until the line is full.
    pub right: Option<bool>,
}

/// The board of any game: a table with three rows of tiles, and the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub look: Look,
    /// Three rows of equal length, in reading order.
    pub tiles: Vec<Tile>,
    /// Whether a click on a tile is a whole move. In the puzzle it is not: the number is still to
    /// type.
    pub click_sends: bool,
    pub row_headings: Vec<Remark>,
    pub column_headings: Vec<Remark>,
    pub sums: Vec<Sum>,
    pub caption: Option<Remark>,
    /// Sentences that say what the full screen shows by highlights, for plain mode.
    pub description: Vec<String>,
}

impl Picture {
    /// A table with no text around it.
    pub fn new(look: Look, tiles: Vec<Tile>) -> Self {
        Self {
            look,
            tiles,
            click_sends: true,
            row_headings: Vec::new(),
            column_headings: Vec::new(),
            sums: Vec::new(),
            caption: None,
            description: Vec::new(),
        }
    }

    /// Adds row and column numbers along the edges.
    pub fn with_numbered_edges(self) -> Self {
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
