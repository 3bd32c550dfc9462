//! What a player can choose, in the words that the command line and the prompt share.

/// The four games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Board,
    Classic,
    LoShu,
    Fifteen,
}

impl GameKind {
    /// Every name that [`Self::named`] knows.
    pub const NAMES: &str = "board, classic, loshu or fifteen";

    /// The game with this lower-case name.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "board" => Some(Self::Board),
            "classic" => Some(Self::Classic),
            "loshu" => Some(Self::LoShu),
            "fifteen" => Some(Self::Fifteen),
            _ => None,
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

impl Level {
    /// The word that chooses it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
        }
    }
}

/// Everything that a session starts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub game: GameKind,
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    pub clues: usize,
    /// Makes every random choice repeatable.
    pub seed: Option<u64>,
}

/// One change to the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(GameKind),
    Opponent(Option<Level>),
    Clues(usize),
}

/// A value that a choice does not take.
#[derive(Debug)]
pub struct WrongValue {
    /// The values that it does take.
    pub valid: &'static str,
}

impl Choice {
    /// Reads the word after `vs`.
    pub fn opponent(word: &str) -> Result<Self, WrongValue> {
        let levels = [Level::Easy, Level::Medium, Level::Perfect];
        match levels.into_iter().find(|level| level.name() == word) {
            None if word != "human" => Err(WrongValue { valid: "easy, medium, perfect or human" }),
            level => Ok(Self::Opponent(level)),
        }
    }

    /// Reads the word after `clues`.
    pub fn clues(word: &str) -> Result<Self, WrongValue> {
        match word.parse() {
            Ok(count @ 0..=8) => Ok(Self::Clues(count)),
            _ => Err(WrongValue { valid: "a number from 0 to 8" }),
        }
    }
}

impl Settings {
    /// These settings with one choice changed. Only the puzzle has clues, so they choose it too.
    pub fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Game(game) => Self { game, ..self },
            Choice::Opponent(opponent) => Self { opponent, ..self },
            Choice::Clues(clues) => Self { game: GameKind::LoShu, clues, ..self },
        }
    }
}
