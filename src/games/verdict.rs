//! What a coach says of one move.

use std::fmt;

use crate::search::ultimate::Chances;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Good,
    /// It still wins, but passed up a win at once.
    Slow,
    Weak,
    Mistake,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Good => "good",
            Self::Slow => "slow",
            Self::Weak => "weak",
            Self::Mistake => "mistake",
        })
    }
}

/// What a move gave away. The later in this list, the graver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// The game was lost under best play, but did not have to end at once.
    Resistance,
    /// So many in a hundred, by estimate.
    Points(u8),
    /// It is proved to have changed the result under best play.
    Result,
}

/// A move's grade, with all that a review shows of it.
pub struct Verdict<M> {
    pub grade: Grade,
    pub loss: Loss,
    /// The player, the move, the grade and the reason.
    pub long: String,
    /// The same with no reason.
    pub short: String,
    pub better: Vec<M>,
    /// X's chances after it, in a game where those are not simply known.
    pub chances: Option<Chances>,
}
