//! A quick guess at who is ahead in Ultimate.
//!
//! Each side has some chance of claiming each small board. The product of three such chances is its
//! chance of completing that line of boards. The side whose eight lines add up to more is ahead.
//! `docs/performance.md` says how the constants were fitted.

use std::array;

use super::claim_odds::claim_odds;
use crate::search::squares::lines_of;

/// With a free choice of board, the sum of a side's lines is multiplied by this factor, and the
/// bonus is added.
const FREE_CHOICE_FACTOR: f32 = 1.65;
const FREE_CHOICE_BONUS: f32 = 0.08;
/// How strongly a lead raises the expected points. `LATE_STEEPNESS` adds to it as the lines get
/// closer to complete.
const STEEPNESS: f32 = 1.08;
const LATE_STEEPNESS: f32 = 0.76;

/// A guess at a position, for the side to move.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// The expected points, from 0 for a loss to 1 for a win.
    pub points: f32,
    /// How likely a tie is: 0 while many lines are open, and 1 once neither side can complete one.
    pub tie_likelihood: f32,
}

/// The guess for the side to move. `mine` and `theirs` are the boards' arrangements as each side
/// sees them. `sent_to` is the board of the next move, or `None` for a free choice.
pub fn estimate(mine: &[u16; 9], theirs: &[u16; 9], sent_to: Option<usize>) -> Estimate {
    let mut my_chances = array::from_fn(|board| claim_odds(mine[board]).with_no_move);
    let mut their_chances = array::from_fn(|board| claim_odds(theirs[board]).with_no_move);
    if let Some(board) = sent_to {
        my_chances[board] = claim_odds(mine[board]).with_my_move;
        their_chances[board] = claim_odds(theirs[board]).with_their_move;
    }
    let my_lines = line_chances(my_chances);
    let their_lines = line_chances(their_chances);
    let with_the_move = match sent_to {
        Some(_) => my_lines,
        None => FREE_CHOICE_FACTOR * my_lines + FREE_CHOICE_BONUS,
    };
    let steepness = STEEPNESS + LATE_STEEPNESS * (my_lines + their_lines);
    let lead = steepness * (with_the_move - their_lines);
    Estimate {
        points: 0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt(),
        tie_likelihood: (1.0 - my_lines - their_lines).max(0.0),
    }
}

fn line_chances(boards: [u8; 9]) -> f32 {
    let sum: u32 = lines_of(boards.map(u32::from)).iter().map(|[a, b, c]| a * b * c).sum();
    sum as f32 / (255.0 * 255.0 * 255.0)
}
