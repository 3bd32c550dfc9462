//! What stands in front of the game until the next line.

use super::key::Key;
use super::picture::Picture;
use super::remark::Remark;

/// One such page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Help(Vec<HelpRow>),
    /// A sentence to a line.
    Summary(Vec<String>),
    Review(Review),
    /// The moves that would follow with best play.
    Why {
        in_one_line: String,
        /// The words of the steps that have a reason or gain something, for a front end that cannot step.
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

/// Moves to step through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub title: &'static str,
    pub moves: Vec<ReviewedMove>,
    /// The index of the move to show, until the player steps to another.
    pub opens_at: usize,
    /// X's chances in percent at the start and after each move, in a game that has a chart.
    pub chances: Vec<u8>,
    pub chart_in_words: Option<Remark>,
    /// What there is to say of the moves as a whole.
    pub conclusion: Option<Remark>,
    /// The commands for the move that is shown. Each also takes another move's number.
    pub keys: Vec<Key>,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The move, the verdict and the reason.
    pub remark: Remark,
    /// What stands for it in a list.
    pub row: Remark,
    /// The position after it, with the better moves picked out.
    pub picture: Picture,
}
