//! The three results, as one player sees them.

/// The result that a player gets with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Tie,
    Win,
}

impl Prospect {
    /// The other player's prospect.
    pub fn for_other_side(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Tie => Self::Tie,
            Self::Win => Self::Loss,
        }
    }

    /// 1 for a win, a half for a tie and 0 for a loss.
    pub fn points(self) -> f32 {
        match self {
            Self::Loss => 0.0,
            Self::Tie => 0.5,
            Self::Win => 1.0,
        }
    }

    /// `win`, `tie` or `loss`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Tie => "tie",
            Self::Win => "win",
        }
    }
}
