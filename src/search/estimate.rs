//! A guess at who stands better in Ultimate.
//!
//! Each side has some chance of claiming each small board. The product of three such chances is its
//! chance of a line, and the side whose eight lines add up to more is ahead. The constants were
//! fitted to the results of games that the search played against itself.

use std::array;

use super::squares::{ALL, ARRANGEMENTS, Squares, completions, contains, has_line, key};

/// How many times likelier than another a square is taken if it would complete a line.
const URGENCY: f32 = 5.0;
/// What it adds to a side's lines to have the move, and to have it in any board.
const TEMPO: f32 = 1.15;
const TEMPO_WITH_FREE_CHOICE: f32 = 1.8;
/// How fast a lead turns into a win.
const STEEPNESS: f32 = 1.4;

const UNKNOWN: f32 = -1.0;

/// For each small board, my chance of claiming it, out of 255.
static CLAIM_CHANCES: [u8; ARRANGEMENTS] = {
    let mut by_coin = [UNKNOWN; ARRANGEMENTS];
    let mut chances = [0; ARRANGEMENTS];
    let mut key = 0;
    claim_chance(0, 0, &mut by_coin);
    while key < ARRANGEMENTS {
        // A real opponent spoils more of the slim chances than a coin does.
        chances[key] = (255.0 * by_coin[key] * (1.0 + by_coin[key]) / 2.0 + 0.5) as u8;
        key += 1;
    }
    chances
};

/// The points, between 0 and 1, that the side to move can expect with these marks on the boards.
pub fn points(mine: &[Squares; 9], theirs: &[Squares; 9], has_free_choice: bool) -> f32 {
    let tempo = if has_free_choice { TEMPO_WITH_FREE_CHOICE } else { TEMPO };
    let lead = STEEPNESS * (tempo * line_chances(mine, theirs) - line_chances(theirs, mine));
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

fn line_chances(mine: &[Squares; 9], theirs: &[Squares; 9]) -> f32 {
    let chance = |board: usize| f32::from(CLAIM_CHANCES[key(mine[board], theirs[board])]);
    let [a, b, c, d, e, f, g, h, i] = array::from_fn(chance);
    let rows = a * b * c + d * e * f + g * h * i;
    let columns = a * d * g + b * e * h + c * f * i;
    (rows + columns + a * e * i + c * e * g) / (255.0 * 255.0 * 255.0)
}

/// My chance of claiming a board if a coin decided who marks it next.
const fn claim_chance(mine: Squares, theirs: Squares, chances: &mut [f32; ARRANGEMENTS]) -> f32 {
    let key = key(mine, theirs);
    let free = ALL ^ (mine | theirs);
    if chances[key] != UNKNOWN {
        return chances[key];
    }
    chances[key] = if has_line(mine) {
        1.0
    } else if has_line(theirs) || free == 0 {
        0.0
    } else {
        let urgent = completions(mine) | completions(theirs);
        let mut sum = 0.0;
        let mut weights = 0.0;
        let mut square = 0;
        while square < 9 {
            if contains(free, square) {
                let weight = if contains(urgent, square) { URGENCY } else { 1.0 };
                sum += weight * claim_chance(mine | 1 << square, theirs, chances);
                sum += weight * claim_chance(mine, theirs | 1 << square, chances);
                weights += 2.0 * weight;
            }
            square += 1;
        }
        sum / weights
    };
    chances[key]
}
