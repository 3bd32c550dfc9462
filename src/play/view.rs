//! All that a front end may show.

use itertools::Itertools;

use super::reply::{Remark, Tone};
use crate::rules::{Line, Player};

/// The state of a game, worded and ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub title: &'static str,
    /// The opponent or the number of clues.
    pub subtitle: Option<String>,
    pub picture: Picture,
    /// The score, as a count for each result.
    pub tally: Vec<(Remark, u64)>,
    /// The most useful lines to type, each with what it does.
    pub keys: [(&'static str, &'static str); 6],
    pub prompt: Prompt,
    /// The result of a round that is over. It stands until the next, whatever is typed meanwhile.
    pub ending: Option<Ending>,
}

impl View {
    /// The tally on one line: `X 2, O 1, ties 0`.
    pub fn tally_line(&self) -> String {
        self.tally.iter().map(|(result, count)| format!("{} {count}", result.text)).join(", ")
    }
}

/// The question that the next line answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub long: String,
    /// The same for a narrow window.
    pub short: String,
    pub tone: Tone,
    /// What it takes, to follow the cause of a refusal.
    pub accepted: &'static str,
}

impl Prompt {
    /// The question at the end of every round.
    pub(super) fn play_again() -> Self {
        let text = "Play again? (y/n) ";
        let accepted = "Type y to play again or n to exit.";
        Self { long: text.into(), short: text.into(), tone: Tone::Neutral, accepted }
    }
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub result: Vec<Remark>,
    /// Afterthoughts, such as the turning point.
    pub notes: Vec<Remark>,
}

/// The list of keys, between the two that differ from game to game.
pub(super) fn keys(
    first: (&'static str, &'static str),
    exit: &'static str,
) -> [(&'static str, &'static str); 6] {
    [first, ("u", "undo"), ("r", "redo"), ("h", "hint"), ("?", "help, more games"), (exit, "exit")]
}

/// The room and the trimmings that a game wants. A front end needs to know no more about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// In columns and rows.
    pub largest_tile: (usize, usize),
    /// Enough for the game's longest message at 80 columns. It is fixed, so the board never moves.
    pub message_rows: usize,
    pub big_marks: bool,
    /// Whether plain text has lines between the tiles.
    pub ruled: bool,
    /// Whether plain text keeps a tile's label beside its mark.
    pub lasting_labels: bool,
}

impl Look {
    /// The big board's, from which the others differ.
    pub(super) const BIG: Self = Self {
        largest_tile: (60, 30),
        message_rows: 1,
        big_marks: true,
        ruled: true,
        lasting_labels: false,
    };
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// What pointing here writes in the prompt.
    pub line: Option<String>,
    /// Whether the prompt names it.
    pub lit: bool,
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

/// The state of any of the games, as a table of three rows and the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub look: Look,
    /// Three rows of equal length, in reading order.
    pub tiles: Vec<Tile>,
    /// Whether a tile's line is a whole move, or the player has more to type.
    pub click_sends: bool,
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
            click_sends: true,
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
