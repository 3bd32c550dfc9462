//! Sets of squares as nine bits, which a search can test and combine in one step.

use super::Rng;
use crate::rules::{Board, Cell, Player};

/// Square 1 is the lowest bit.
pub type Squares = u16;

/// All nine.
pub const ALL: Squares = 0o777;

/// Each octal digit is one row of the board.
const LINES: [Squares; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the other squares that would complete a line with two of it.
static COMPLETIONS: [Squares; 512] = {
    let (mut table, mut step) = ([0; 512], 0);
    while step < 512 * LINES.len() {
        let set = step / LINES.len();
        let missing = LINES[step % LINES.len()] & !(set as Squares);
        if missing.is_power_of_two() {
            table[set] |= missing;
        }
        step += 1;
    }
    table
};

/// For each set, the indices of its squares, and how many there are.
static MEMBERS: [([u8; 9], u8); 512] = {
    let (mut table, mut step) = ([([0; 9], 0); 512], 0);
    while step < 512 * 9 {
        let (set, index) = (step / 9, step % 9);
        let (members, count) = &mut table[set];
        if set >> index & 1 == 1 {
            members[*count as usize] = index as u8;
            *count += 1;
        }
        step += 1;
    }
    table
};

/// The squares with this player's marker.
pub fn held_by(board: &Board, player: Player) -> Squares {
    let cells = board.as_flattened().iter();
    cells.rfold(0, |set, &cell| set << 1 | Squares::from(cell == Cell::Taken(player)))
}

/// Whether the square with this index, from 0 to 8, is in the set.
pub const fn contains(set: Squares, index: usize) -> bool {
    set >> index & 1 == 1
}

/// The other squares that would complete a line with two of these.
pub const fn completions(set: Squares) -> Squares {
    COMPLETIONS[(set & ALL) as usize]
}

/// Whether three of these squares lie in a line.
pub const fn has_line(set: Squares) -> bool {
    let mut index = 0;
    while index < LINES.len() && set & LINES[index] != LINES[index] {
        index += 1;
    }
    index < LINES.len()
}

/// The indices of the squares.
pub fn members(set: Squares) -> impl Iterator<Item = usize> + Clone {
    let (members, count) = &MEMBERS[usize::from(set & ALL)];
    members[..usize::from(*count)].iter().map(|&index| index.into())
}

/// The index of a random square of a set that is not empty.
pub fn any_of(set: Squares, rng: &mut Rng) -> usize {
    let (members, count) = &MEMBERS[usize::from(set & ALL)];
    members[rng.below(*count)].into()
}

/// The part of a set that is `preferred`, or all of it if none is.
pub fn narrowed(set: Squares, preferred: Squares) -> Squares {
    if set & preferred == 0 { set } else { set & preferred }
}
