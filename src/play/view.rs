//! All that a front end may show.

use itertools::Itertools;

use super::duel::Review;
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
    /// The most useful lines to type now.
    pub keys: Vec<Key>,
    pub prompt: Prompt,
    /// What the line that is being typed would lead to.
    pub preview: Option<Remark>,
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
    /// What stands in its place during a thought.
    pub(super) fn busy(status: &str, tone: Tone) -> Self {
        let text = format!("{status}... ");
        Self { long: text.clone(), short: text, tone, accepted: "" }
    }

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
    /// The result in a word or two.
    pub headline: Remark,
    pub result: Vec<Remark>,
    /// Afterthoughts, such as the turning point.
    pub notes: Vec<Remark>,
}

/// A line to type, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub line: &'static str,
    pub does: &'static str,
    /// Whether it would be carried out now.
    pub works: bool,
    /// Whether it only shows what a move looks like, and so is not for clicking.
    pub is_example: bool,
}

impl Key {
    /// A command that works.
    pub(super) const fn new(line: &'static str, does: &'static str) -> Self {
        Self { line, does, works: true, is_example: false }
    }

    /// The form of a move.
    pub(super) const fn example(line: &'static str, does: &'static str) -> Self {
        Self { is_example: true, ..Self::new(line, does) }
    }

    /// The keys of a round: for a move, undo, redo and a hint, or after its end for the next.
    pub(super) fn for_round(
        for_move: Self,
        can_undo: bool,
        can_redo: bool,
        over: bool,
    ) -> Vec<Self> {
        let undo = Self { works: can_undo, ..Self::new("u", "undo") };
        let redo = Self { works: can_redo, ..Self::new("r", "redo") };
        match over {
            true => vec![Self::new("y", "play again"), undo],
            false => vec![for_move, undo, redo, Self::new("h", "hint")],
        }
    }
}

/// The room and the trimmings that a game wants. A front end needs to know no more about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// These three are in columns and rows.
    pub smallest_window: (usize, usize),
    pub smallest_tile: (usize, usize),
    pub largest_tile: (usize, usize),
    /// The rows for messages at 80 columns. It is fixed, so the board never moves.
    pub message_rows: usize,
    /// Whether plain text has lines between the tiles.
    pub ruled: bool,
    /// Whether plain text keeps a tile's label beside its mark.
    pub lasting_labels: bool,
}

impl Look {
    /// The big board's, from which the others differ.
    pub(super) const BIG: Self = Self {
        smallest_window: (24, 8),
        smallest_tile: (2, 1),
        largest_tile: (60, 30),
        message_rows: 1,
        ruled: true,
        lasting_labels: false,
    };

    /// Whether each tile needs the room of a small board.
    pub fn holds_boards(self) -> bool {
        self.smallest_tile.1 >= 3
    }
}

/// What fills a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Blank,
    /// One character that stands for an empty square.
    Symbol(char),
    /// A short word, whose first letter will do in a narrow tile.
    Word(&'static str),
    Mark(Player),
    Number(u8),
}

/// Why a tile stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Latest,
    /// A move that the coach recommends.
    Hint,
    /// A number that has to go.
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
    /// What pointing here writes in the prompt.
    pub line: Option<String>,
    /// Whether it can be played now.
    pub free: bool,
    /// Whether the prompt names it.
    pub lit: bool,
    /// The number at the top of the tile.
    pub label: Option<u8>,
    pub face: Face,
    pub tone: Tone,
    pub accent: Option<Accent>,
    /// The nine tiles of a small board, if it holds one.
    pub inner: Vec<Tile>,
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
    pub caption: Option<Remark>,
    /// In words, whatever a screen shows by highlight or by place.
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

/// What stands in front of the game until the next line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Help(Vec<HelpRow>),
    /// The position, the turn and the score, a sentence to a line.
    Summary(Vec<String>),
    Review(Review),
}

/// A line to type and what it does. The first alone is a heading, and the second a paragraph.
pub type HelpRow = (&'static str, &'static str);
