//! One side's odds of claiming a small board. The compiler works them out for every board.
//!
//! `docs/performance.md` says how the constants were fitted.

use crate::search::squares::{ALL, ARRANGEMENTS, Squares, completions, contains, has_line, key};

/// How many times likelier than another a square is taken if it would complete a line.
const URGENCY: f32 = 2.25;
/// The share of a slim chance that a real opponent spoils, and a coin would not.
const SPOILED: f32 = 0.42;
/// How much of the best attack and of the best block the next move in a board brings.
const ATTACK: f32 = 0.23;
const BLOCK: f32 = 0.46;

/// Stands for a board that cannot be claimed: it is more marks than any game has.
const TOO_MANY: u8 = 100;

/// My odds in one board. The first three are my chance of claiming it, out of 255.
#[derive(Clone, Copy)]
pub struct ClaimOdds {
    /// The odds while the next move is in another board.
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

/// Fills in the odds of a board and of all that can follow it. Returns my chance of claiming it
/// if a coin decided who marks it next.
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

/// A chance out of 255 against a real opponent, from the one by coin.
const fn against_a_player(chance: f32) -> u8 {
    (255.0 * chance * (1.0 - SPOILED * (1.0 - chance)) + 0.5) as u8
}
