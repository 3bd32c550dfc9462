//! What the coach says about each move, and about a whole round.

use std::fmt;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Good,
    /// The move still wins, but passed up a win at once.
    Slow,
    /// The move loses, but it is not known whether any other move would have saved the game.
    Unclear,
    Weak,
    Mistake,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Slow => "slow",
            Self::Unclear => "unclear",
            Self::Weak => "weak",
            Self::Mistake => "mistake",
        })
    }
}

/// A move's grade, with all that a review shows of it.
pub struct Verdict<M> {
    pub grade: Grade,
    /// The player, the move, the grade and the reason.
    pub long: String,
    /// The player, the move and the grade.
    pub short: String,
    pub better: Vec<M>,
    /// Best play after the move, if the reason was taken from it.
    pub sequel: Option<Variation<M>>,
    /// Who is ahead after it, in a game that has a chart.
    pub standing: Option<Standing>,
}

/// A sequence of moves that could follow, for both sides. Chess players call that a variation.
#[derive(Clone)]
pub struct Variation<M> {
    pub moves: Vec<M>,
    /// A sentence on where they lead.
    pub conclusion: String,
}

/// Who is ahead.
pub struct Standing {
    /// X's chances in percent, before the move and after it.
    pub percent_before: u8,
    pub percent: u8,
    /// The same in words: `X 48%` or `O wins`.
    pub words: String,
}

/// The verdicts on a round's moves.
pub struct Judgement<M> {
    pub verdicts: Vec<Verdict<M>>,
    /// The index of the move to learn most from. A review opens on it.
    pub key_move: usize,
    /// A sentence on that move.
    pub conclusion: Option<String>,
}
