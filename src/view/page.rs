//! A page is shown in place of the game, until the player sends the next line.

use super::key::Key;
use super::picture::Picture;
use super::remark::Remark;

/// The kinds of page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Help(Vec<HelpRow>),
    /// Plain text, with one sentence on each line.
    Summary(Vec<String>),
    Review(Review),
    /// The moves that would follow with best play.
    Why {
        in_one_line: String,
        /// A sentence for each move that has a reason or claims a board. Plain mode prints these,
        /// because it cannot step through the moves.
        reasons: Vec<String>,
        steps: Review,
    },
    /// One line that is meant to be copied whole.
    Command(String),
}

/// One part of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpRow {
    Heading(&'static str),
    Paragraph(&'static str),
    /// A word or a line to type, and what it means.
    Term(&'static str, &'static str),
}

/// A list of moves that the player can step through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub title: &'static str,
    pub moves: Vec<ReviewedMove>,
    /// The index of the move to show, until the player steps to another.
    pub opens_at: usize,
    /// X's chances in percent at the start and after each move, in a game that has a chart.
    pub chances: Vec<u8>,
    pub chart_in_words: Option<Remark>,
    /// A sentence about all the moves together.
    pub conclusion: Option<Remark>,
    /// The commands for the move that is shown. Each also takes another move's number.
    pub keys: Vec<Key>,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The move, its grade and the reason.
    pub remark: Remark,
    /// Its short form, for the list of moves.
    pub row: Remark,
    /// The position after the move, with any better moves highlighted.
    pub picture: Picture,
}
