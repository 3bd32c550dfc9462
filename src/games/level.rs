//! The computer's levels.

/// How well the computer plays: 1 to 9, or perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(5);
    pub const HARD: Self = Self(9);
    /// The level that never loses. Only the small games have it.
    pub const PERFECT: Self = Self(10);

    /// The level with this name or number.
    pub fn read(word: &str) -> Option<Self> {
        (1..=Self::PERFECT.0).map(Self).find(|level| {
            level.name() == Some(word) || *level != Self::PERFECT && word == level.0.to_string()
        })
    }

    /// The word for `--vs`: its name if it has one, and else its number.
    pub fn word(self) -> String {
        self.name().map_or(self.0.to_string(), str::to_owned)
    }

    /// The command that chooses it, which is also what messages call it: `easy` or `level 3`.
    pub fn command(self) -> String {
        self.name().map_or(format!("level {}", self.0), str::to_owned)
    }

    /// From 1 for the lowest.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The next of the nine, unless this is the highest.
    pub fn above(self) -> Option<Self> {
        (self < Self::HARD).then(|| Self(self.0 + 1))
    }

    /// The one before, unless this is the lowest.
    pub fn below(self) -> Option<Self> {
        (self > Self::EASY).then(|| Self(self.0 - 1))
    }

    /// What stands for it in the small games, which have only three.
    pub fn of_three(self) -> Self {
        match self.0 {
            1..=3 => Self::EASY,
            4..=6 => Self::MEDIUM,
            _ => Self::PERFECT,
        }
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Self::EASY => Some("easy"),
            Self::MEDIUM => Some("medium"),
            Self::HARD => Some("hard"),
            Self::PERFECT => Some("perfect"),
            _ => None,
        }
    }
}
