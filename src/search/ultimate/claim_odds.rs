//! One side's chance of claiming a small board. The compiler works it out for every possible board.
//!
//! The starting point is random play, in which a coin decides who marks the board next.
//! `docs/performance.md` says how the constants were fitted.

use crate::search::squares::{ALL, ARRANGEMENTS, Squares, completions, contains, has_line, key};

/// In random play, a square that would complete a line is this many times likelier to be taken than
/// another.
const URGENCY: f32 = 2.25;
/// A real opponent blocks more than a random one. This is the share of a small chance that is lost
/// for that reason.
const SPOILED: f32 = 0.42;
/// Having the next move in a board moves the chance this part of the way towards the best attack.
/// `BLOCK` is the same for the other side's best block.
const ATTACK: f32 = 0.23;
const BLOCK: f32 = 0.46;

/// The marks needed for a board that cannot be claimed. It is more than any game has.
const TOO_MANY: u8 = 100;

/// My chances in one board. The first three fields are my chance of claiming it, from 0 to 255.
#[derive(Clone, Copy)]
pub struct ClaimOdds {
    /// My chance if the next move is in another board.
    pub with_no_move: u8,
    pub with_my_move: u8,
    pub with_their_move: u8,
    /// The fewest marks that would claim it.
    pub marks_needed: u8,
}

static ODDS: [ClaimOdds; ARRANGEMENTS] = {
    let mut odds = [certain(0.0, TOO_MANY); ARRANGEMENTS];
    explore(0, 0, &mut [None; ARRANGEMENTS], &mut odds);
    odds
};

/// My odds in the board whose arrangement has this [`key`].
pub fn claim_odds(arrangement: u16) -> ClaimOdds {
    ODDS[usize::from(arrangement)]
}

/// Fills in the odds of a board and of every board that can follow from it. Returns my chance of
/// claiming it in random play.
const fn explore(
    mine: Squares,
    theirs: Squares,
    in_random_play: &mut [Option<f32>; ARRANGEMENTS],
    odds: &mut [ClaimOdds; ARRANGEMENTS],
) -> f32 {
    let here = key(mine, theirs);
    if let Some(chance) = in_random_play[here] {
        return chance;
    }
    let free = ALL ^ (mine | theirs);
    let is_claimed = has_line(mine);
    if is_claimed || has_line(theirs) || free == 0 {
        let (chance, marks_needed) = if is_claimed { (1.0, 0) } else { (0.0, TOO_MANY) };
        in_random_play[here] = Some(chance);
        odds[here] = certain(chance, marks_needed);
        return chance;
    }

    let urgent = completions(mine) | completions(theirs);
    let mut sum = 0.0;
    let mut weights = 0.0;
    let mut best_attack: f32 = 0.0;
    let mut best_block: f32 = 1.0;
    let mut marks_needed = TOO_MANY;
    let mut square = 0;
    while square < 9 {
        if contains(free, square) {
            let after_mine = explore(mine | 1 << square, theirs, in_random_play, odds);
            let after_theirs = explore(mine, theirs | 1 << square, in_random_play, odds);
            let weight = if contains(urgent, square) { URGENCY } else { 1.0 };
            sum += weight * (after_mine + after_theirs);
            weights += 2.0 * weight;
            best_attack = best_attack.max(after_mine);
            best_block = best_block.min(after_theirs);
            let needed = 1 + odds[key(mine | 1 << square, theirs)].marks_needed;
            if needed < marks_needed {
                marks_needed = needed;
            }
        }
        square += 1;
    }

    let chance = sum / weights;
    in_random_play[here] = Some(chance);
    odds[here] = ClaimOdds {
        with_no_move: against_a_player(chance),
        with_my_move: against_a_player(chance + ATTACK * (best_attack - chance)),
        with_their_move: against_a_player(chance + BLOCK * (best_block - chance)),
        marks_needed,
    };
    chance
}

/// The odds in a closed board.
const fn certain(chance: f32, marks_needed: u8) -> ClaimOdds {
    let chance = against_a_player(chance);
    ClaimOdds { with_no_move: chance, with_my_move: chance, with_their_move: chance, marks_needed }
}

/// Turns a chance in random play into a chance against a real opponent, from 0 to 255.
const fn against_a_player(chance: f32) -> u8 {
    (255.0 * chance * (1.0 - SPOILED * (1.0 - chance)) + 0.5) as u8
}
