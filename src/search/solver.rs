//! Best play, found by trying the moves. It serves the opponent, the hints and the review.

use std::cmp::Ordering;

use crate::rules::{Cell, Game, Outcome, Square};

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

/// Further from 0 than any worth.
const LIMIT: Worth = 10;

/// The least and the most that a position can be worth.
#[derive(Clone, Copy)]
struct Bounds {
    low: Worth,
    high: Worth,
}

const UNKNOWN: Bounds = Bounds { low: -LIMIT, high: LIMIT };

/// An alpha-beta search that remembers what it has learnt of each position.
#[derive(Clone)]
pub struct Solver {
    known: Vec<Bounds>,
}

impl Solver {
    /// A solver that has searched nothing yet.
    pub fn new() -> Self {
        Self { known: vec![UNKNOWN; 3_usize.pow(9)] }
    }

    /// The moves that win soonest, or else tie, or else lose latest. A finished game has no moves.
    pub fn best_moves(&mut self, game: Game) -> Vec<(Square, Game)> {
        // No move leaves the other side less than this, so the question is only which leave more.
        let least = -self.search(&game, -LIMIT, LIMIT);
        game.successors().filter(|(_, next)| self.search(next, least, least + 1) <= least).collect()
    }

    /// What the player to move can count on.
    pub fn prospect(&mut self, game: Game) -> Prospect {
        prospect_of(self.search(&game, -1, 1))
    }

    /// What the player who has just moved can count on.
    pub fn prospect_after(&mut self, game: Game) -> Prospect {
        prospect_of(-self.search(&game, -1, 1))
    }

    /// The position's worth, if that lies between `floor` and `ceiling`. Otherwise the search stops
    /// as soon as it knows on which side the worth lies, and returns a figure on that side.
    fn search(&mut self, game: &Game, floor: Worth, ceiling: Worth) -> Worth {
        match game.outcome() {
            Some(Outcome::Tie) => return 0,
            // Only the previous move can have won.
            Some(Outcome::Won(_)) => return game.moves().len() as Worth - LIMIT,
            None => {}
        }
        let key = key(game);
        match self.known[key] {
            Bounds { low, high } if low >= ceiling || low == high => return low,
            Bounds { high, .. } if high <= floor => return high,
            _ => {}
        }

        let mut best = -LIMIT;
        for (_, next) in game.successors() {
            best = best.max(-self.search(&next, -ceiling, -floor.max(best)));
            if best >= ceiling {
                break;
            }
        }
        if best > floor {
            self.known[key].low = best;
        }
        if best < ceiling {
            self.known[key].high = best;
        }
        best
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
    let me = game.turn();
    let digit = |cell: &Cell| match *cell {
        Cell::Empty => 0,
        Cell::Taken(player) if player == me => 1,
        Cell::Taken(_) => 2,
    };
    game.board().as_flattened().iter().fold(0, |key, cell| 3 * key + digit(cell))
}
