//! A round as one line of text: what a kept file holds, and what travels between two desks.

use std::fmt;

use super::settings::GameKind;
use crate::games::activity::Record;
use crate::games::level::Level;
use crate::rules::Player;

/// Many games start alike, but hardly any two share this many moves.
const ENOUGH_TO_TELL: usize = 10;

/// A round with at least one move. It prints as the command that opens it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    pub game: GameKind,
    pub opponent: Option<Level>,
    pub record: Record,
}

impl GameLine {
    /// Whether the round has a result.
    pub fn is_over(&self) -> bool {
        self.record.outcome.is_some()
    }

    /// Whether it holds nothing but the computer's first move.
    pub fn is_only_the_computers_opening(&self) -> bool {
        self.opponent.is_some() && self.record.opener == Player::O && self.record.moves.len() == 1
    }

    /// Whether it has the same game, opponent and opener as an `other` line.
    pub fn has_players_of(&self, other: &Self) -> bool {
        self.game == other.game
            && self.opponent == other.opponent
            && self.record.opener == other.record.opener
    }

    /// Whether it has the same players as an `earlier` line, and starts with all of its moves.
    pub fn starts_with(&self, earlier: &Self) -> bool {
        self.has_players_of(earlier) && self.record.moves.starts_with(&earlier.record.moves)
    }

    /// Whether it is a later state of the `earlier` game, and not another game that began alike.
    pub fn carries_on(&self, earlier: &Self) -> bool {
        let shared = earlier.record.moves.len();
        self.starts_with(earlier)
            && (self.record.moves.len() <= shared + 1 || shared >= ENOUGH_TO_TELL)
    }

    /// The line with its label: `Resume:`, or `Replay:` once the round is over.
    pub fn labelled(&self) -> String {
        let label = if self.is_over() { "Replay" } else { "Resume" };
        format!("{label}: {self}")
    }
}

impl fmt::Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tictactoe {}", self.game.name())?;
        if let Some(level) = self.opponent {
            write!(f, " --vs {}", level.word())?;
        }
        if self.record.opener == Player::O {
            write!(f, " --first o")?;
        }
        write!(f, " --moves {}", self.record.moves.join(","))
    }
}
