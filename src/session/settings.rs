//! What a player can choose. The command line and the prompt use the same words for it.

use crate::games::level::Level;
use crate::rules::Player;

/// The five games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Board,
    Ultimate,
    Classic,
    LoShu,
    Fifteen,
}

impl GameKind {
    /// Every name that [`Self::named`] knows.
    pub const NAMES: &str = "ultimate, board, classic, loshu or fifteen";

    /// The game with this lower-case name.
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Board, Self::Ultimate, Self::Classic, Self::LoShu, Self::Fifteen];
        all.into_iter().find(|game| game.name() == name)
    }

    /// The word that chooses it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Ultimate => "ultimate",
            Self::Classic => "classic",
            Self::LoShu => "loshu",
            Self::Fifteen => "fifteen",
        }
    }

    /// Whether two sides play it.
    pub fn has_opponent(self) -> bool {
        self != Self::LoShu
    }

    /// Whether a move is a row and a column, or a board and a square.
    pub(super) fn has_two_number_moves(self) -> bool {
        matches!(self, Self::Classic | Self::Ultimate)
    }

    /// What the numbers in a move stand for, as the first words of a sentence.
    pub(super) fn counted_things(self) -> &'static str {
        match self {
            Self::Board => "Squares",
            Self::Ultimate => "Boards and squares",
            Self::Classic | Self::LoShu => "Rows and columns",
            Self::Fifteen => "Numbers",
        }
    }

    /// In classic and the puzzle, 10 is more likely a mistyped row and column than an exit.
    pub fn exits_on_ten(self) -> bool {
        !matches!(self, Self::Classic | Self::LoShu)
    }
}

/// Everything that a game starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub game: GameKind,
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    /// Who moves first in the first round.
    pub first: Player,
    pub clues: usize,
    /// Makes every random choice repeatable.
    pub seed: Option<u64>,
}

impl Default for Settings {
    /// Two people at the big board.
    fn default() -> Self {
        Self { game: GameKind::Board, opponent: None, first: Player::X, clues: 0, seed: None }
    }
}

impl Settings {
    /// These settings with one choice changed. Only the puzzle has clues, so choosing clues also
    /// chooses the puzzle.
    pub fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Game(game) => Self { game, ..self },
            Choice::Opponent(opponent) => Self { opponent, ..self },
            Choice::First(first) => Self { first, ..self },
            Choice::Clues(clues) => Self { game: GameKind::LoShu, clues, ..self },
        }
    }

    /// The computer's level as this game has it. The small games have three levels, and Ultimate
    /// has no `perfect`.
    pub(super) fn level(self) -> Option<Level> {
        self.opponent.map(|level| match self.game {
            GameKind::Ultimate => level.min(Level::HARD),
            _ => level.of_three(),
        })
    }
}

/// One change to the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(GameKind),
    Opponent(Option<Level>),
    First(Player),
    Clues(usize),
}

/// The error for a value that a setting does not accept.
#[derive(Debug)]
pub struct WrongValue {
    /// The values that it accepts, as text for a message.
    pub valid: &'static str,
}

impl Choice {
    /// Reads the word after `vs` or `level`. An error lists only the levels that this `game` has.
    pub fn opponent(word: &str, game: GameKind) -> Result<Self, WrongValue> {
        match (word, Level::read(word)) {
            ("human", _) => Ok(Self::Opponent(None)),
            ("computer", _) => Ok(Self::Opponent(Some(Level::MEDIUM))),
            (_, Some(level)) => Ok(Self::Opponent(Some(level))),
            _ if game == GameKind::Ultimate => {
                Err(WrongValue { valid: "1-9, easy, medium, hard or human" })
            }
            (_, None) => Err(WrongValue { valid: "1-9, easy, medium, hard, perfect or human" }),
        }
    }

    /// Reads the word after `first`.
    pub fn first(word: &str) -> Result<Self, WrongValue> {
        match word {
            "x" => Ok(Self::First(Player::X)),
            "o" => Ok(Self::First(Player::O)),
            _ => Err(WrongValue { valid: "x or o" }),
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
