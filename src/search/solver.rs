//! Best play in the small games. The compiler works out every position while it builds the program,
//! so at run time a best move is only looked up.

use std::cmp::Ordering;

use super::Prospect;
use super::squares::{self, ARRANGEMENTS, Squares, key};
use crate::rules::{Game, Square};

/// A position's worth to the player to move: 0 for a tie, above 0 for a win, below 0 for a loss.
/// An earlier end is further from 0, so best play wins quickly and loses slowly.
type Worth = i8;

const UNSOLVED: Worth = Worth::MIN;

/// The worth of every position. The table knows only the player to move and the other player, not X
/// and O, so it works whoever moved first.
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

/// The moves that lead to this result for the player who makes them, however many moves it takes.
pub fn leading_to(prospect: Prospect, game: Game) -> Vec<Square> {
    let moves = game.successors().filter(|(_, next)| prospect_after(next) == prospect);
    moves.map(|(square, _)| square).collect()
}

/// The result with best play, for the player to move.
pub fn prospect(game: &Game) -> Prospect {
    match worth(game).cmp(&0) {
        Ordering::Less => Prospect::Loss,
        Ordering::Equal => Prospect::Tie,
        Ordering::Greater => Prospect::Win,
    }
}

/// The result with best play, for the player who has just moved.
pub fn prospect_after(game: &Game) -> Prospect {
    prospect(game).for_other_side()
}

fn worth(game: &Game) -> Worth {
    let held_by = |player| squares::held_by(game.board(), player);
    WORTHS[key(held_by(game.turn()), held_by(game.turn().opponent()))]
}

/// The minimax rule: after my move, the other side's worth is the opposite of mine. So I try every
/// move, and take the one that is worst for them.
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
