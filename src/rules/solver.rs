//! Best play, found by trying the moves. It serves the opponent, the hints and the review.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Cell, Game, Outcome, Square};

/// What best play on both sides gives a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Tie,
    Win,
}

/// A position's worth to the player to move: 0 for a tie, above 0 for a win, below 0 for a loss.
/// An earlier end is further from 0, so best play wins quickly and loses slowly.
type Worth = i8;

/// Remembers each position that it has searched, so that none is searched twice.
#[derive(Clone)]
pub struct Solver {
    known: Vec<Option<Worth>>,
}

impl Solver {
    /// A solver that has searched nothing yet.
    pub fn new() -> Self {
        Self { known: vec![None; 3_usize.pow(9)] }
    }

    /// The moves that win soonest, or else tie, or else lose latest. None if the game is over.
    pub fn best_moves(&mut self, game: Game) -> Vec<(Square, Game)> {
        game.successors().min_set_by_key(|&(_, next)| self.worth(next))
    }

    /// What the player to move can count on.
    pub fn prospect(&mut self, game: Game) -> Prospect {
        prospect_of(self.worth(game))
    }

    /// What the player who has just moved can count on.
    pub fn prospect_after(&mut self, game: Game) -> Prospect {
        prospect_of(-self.worth(game))
    }

    fn worth(&mut self, game: Game) -> Worth {
        match game.outcome() {
            Some(Outcome::Tie) => 0,
            // Only the previous move can have won.
            Some(Outcome::Won(_)) => game.moves().len() as Worth - 10,
            None => {
                let key = key(&game);
                if self.known[key].is_none() {
                    self.known[key] = game.successors().map(|(_, next)| -self.worth(next)).max();
                }
                self.known[key].expect("an open game has a move")
            }
        }
    }
}

fn prospect_of(worth: Worth) -> Prospect {
    match worth.cmp(&0) {
        Ordering::Less => Prospect::Loss,
        Ordering::Equal => Prospect::Tie,
        Ordering::Greater => Prospect::Win,
    }
}

/// The board as a number in base 3. It tells "mine" from "theirs" rather than X from O, so one
/// table serves both openers.
fn key(game: &Game) -> usize {
    let digit = |cell: &Cell| match *cell {
        Cell::Empty => 0,
        Cell::Taken(player) if player == game.turn() => 1,
        Cell::Taken(_) => 2,
    };
    game.board().as_flattened().iter().fold(0, |key, cell| 3 * key + digit(cell))
}
