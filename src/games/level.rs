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

    /// The word for `--vs`: the level's name, or its number if it has no name.
    pub fn word(self) -> String {
        self.name().map_or(self.0.to_string(), str::to_owned)
    }

    /// The command that chooses it, which is also what messages call it: `easy` or `level 3`.
    pub fn command(self) -> String {
        self.name().map_or(format!("level {}", self.0), str::to_owned)
    }

    /// Its number, from 1 for the lowest level.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The next level up, unless this is the highest of the nine.
    pub fn above(self) -> Option<Self> {
        (self < Self::HARD).then(|| Self(self.0 + 1))
    }

    /// The next level down, unless this is the lowest.
    pub fn below(self) -> Option<Self> {
        (self > Self::EASY).then(|| Self(self.0 - 1))
    }

    /// The matching level in the small games, which have only three levels.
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
