//! What a coach says of one move.

use std::fmt;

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

/// A move's grade, with all that a review shows of it.
pub struct Verdict<M> {
    pub grade: Grade,
    /// The player, the move, the grade and the reason.
    pub long: String,
    /// The same for a list, with no reason.
    pub short: String,
    pub better: Vec<M>,
    /// How many points in a hundred the move gave away.
    pub cost: u8,
    /// What it did to X's chances, in a game where those are not simply known.
    pub swing: Option<Swing>,
}

/// X's chances in a hundred, before a move and after it.
#[derive(Clone, Copy)]
pub struct Swing {
    pub before: u8,
    pub after: u8,
}
