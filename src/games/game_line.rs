//! A round as one line of text. A saved game's file holds this line, and players send it by chat.

use std::fmt;

use super::level::Level;
use super::rounds::Retry;
use crate::rules::{Outcome, Player};

/// Many games start with the same moves, but two different games hardly ever share this many.
const ENOUGH_TO_TELL: usize = 10;

/// A round with at least one move. It prints as the command that opens it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// The word that chooses the game, such as `ultimate`.
    pub game_name: &'static str,
    pub opponent: Option<Level>,
    pub opener: Player,
    /// Each move as `--moves` takes it: `5` or `53`.
    pub moves: Vec<String>,
    pub turn: Player,
    pub outcome: Option<Outcome>,
    /// The printed command does not say that a round is a retry. The name of a saved file does.
    pub retry: Option<Retry>,
}

impl GameLine {
    /// Whether the round has a result.
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether it holds nothing but the computer's first move.
    pub fn is_only_the_computers_opening(&self) -> bool {
        self.opponent.is_some() && self.opener == Player::O && self.moves.len() == 1
    }

    /// Whether it has the game and the players of an `earlier` line, and starts with all its moves.
    pub fn starts_with(&self, earlier: &Self) -> bool {
        let setting = |line: &Self| (line.game_name, line.opponent, line.opener);
        setting(self) == setting(earlier) && self.moves.starts_with(&earlier.moves)
    }

    /// Whether this is the `earlier` game at a later point, and not another game that started in
    /// the same way. It is if it adds at most one move, or if the two share many moves.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.starts_with(earlier)
            && (self.moves.len() <= earlier.moves.len() + 1 || earlier.is_long_enough_to_tell())
    }

    /// Whether it has so many moves that a game which starts with them is surely the same game.
    pub fn is_long_enough_to_tell(&self) -> bool {
        self.moves.len() >= ENOUGH_TO_TELL
    }

    /// Whether this is that `game` at any point: earlier, the same or later.
    pub fn belongs_to(&self, game: &Self) -> bool {
        game.starts_with(self) || self.continues(game)
    }

    /// How many moves this line is behind, if that `game` has already passed it.
    pub fn moves_behind(&self, game: &Self) -> Option<usize> {
        let is_passed = game.starts_with(self) && game.moves != self.moves;
        is_passed.then(|| game.moves.len() - self.moves.len())
    }

    /// The line with its label: `Resume:`, or `Replay:` once the round is over.
    pub fn labelled(&self) -> String {
        let label = if self.is_over() { "Replay" } else { "Resume" };
        format!("{label}: {self}")
    }
}

impl fmt::Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tictactoe {}", self.game_name)?;
        if let Some(level) = self.opponent {
            write!(f, " --vs {}", level.word())?;
        }
        if self.opener == Player::O {
            write!(f, " --first o")?;
        }
        write!(f, " --moves {}", self.moves.join(","))
    }
}
