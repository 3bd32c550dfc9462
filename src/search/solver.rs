//! Best play in the small games. The compiler tries every move, so the program only looks it up.

use std::cmp::Ordering;

use super::Prospect;
use super::squares::{self, ARRANGEMENTS, Squares, key};
use crate::rules::{Game, Square};

/// A position's worth to the player to move: 0 for a tie, above 0 for a win, below 0 for a loss.
/// An earlier end is further from 0, so best play wins quickly and loses slowly.
type Worth = i8;

const UNSOLVED: Worth = Worth::MIN;

/// The worth of every position. It knows the mover from the other side, but not X from O, so it
/// serves both openers.
static WORTHS: [Worth; ARRANGEMENTS] = {
    let mut worths = [UNSOLVED; ARRANGEMENTS];
    solve(0, 0, &mut worths);
    worths
};

/// The moves that win soonest, or else tie, or else lose latest. A finished game has no moves.
pub fn best_moves(game: Game) -> impl Iterator<Item = (Square, Game)> {
    let best = worth(&game);
    game.successors().filter(move |(_, next)| -worth(next) == best)
}

/// The moves after which their player can count on this much, however slowly it comes.
pub fn leading_to(prospect: Prospect, game: Game) -> Vec<Square> {
    let moves = game.successors().filter(|(_, next)| prospect_after(next) == prospect);
    moves.map(|(square, _)| square).collect()
}

/// What the player to move can count on.
pub fn prospect(game: &Game) -> Prospect {
    match worth(game).cmp(&0) {
        Ordering::Less => Prospect::Loss,
        Ordering::Equal => Prospect::Tie,
        Ordering::Greater => Prospect::Win,
    }
}

/// What the player who has just moved can count on.
pub fn prospect_after(game: &Game) -> Prospect {
    prospect(game).for_other_side()
}

fn worth(game: &Game) -> Worth {
    let held_by = |player| squares::held_by(game.board(), player);
    WORTHS[key(held_by(game.turn()), held_by(game.turn().opponent()))]
}

/// Minimax: my position is worth the opposite of the worst that I can leave to the other side.
const fn solve(mine: Squares, theirs: Squares, worths: &mut [Worth; ARRANGEMENTS]) -> Worth {
    let key = key(mine, theirs);
    if worths[key] != UNSOLVED {
        return worths[key];
    }
    let mut free = squares::ALL ^ (mine | theirs);
    if squares::has_line(theirs) {
        worths[key] = -1 - free.count_ones() as Worth;
    } else if free == 0 {
        worths[key] = 0;
    } else {
        while free != 0 {
            let square = 1 << free.trailing_zeros();
            free ^= square;
            let worth = -solve(theirs, mine | square, worths);
            if worth > worths[key] {
                worths[key] = worth;
            }
        }
    }
    worths[key]
}
