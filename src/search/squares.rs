//! Sets of squares as nine bits, which a search can test and combine in one step.

use std::iter;

use crate::rules::{Board, Cell, Player};

/// A set of squares as bits. Square 1 is the lowest.
pub type Squares = u16;

/// All nine squares.
pub const ALL: Squares = 0o777;

/// How many ways there are to fill a board: each of its nine squares is free, mine or theirs.
pub const ARRANGEMENTS: usize = 3_usize.pow(9);

/// The eight lines as sets. Each octal digit is one row of the board.
const LINES: [Squares; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the squares outside it that would complete a line with two of its squares.
static COMPLETIONS: [Squares; 512] = {
    let mut table = [0; 512];
    let mut step = 0;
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

/// For each set, its bits read as the digits of a number in base 3.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = 3 * table[set / 2] + set as u16 % 2;
        set += 1;
    }
    table
};

/// A board's index in a table of all [`ARRANGEMENTS`].
pub const fn key(mine: Squares, theirs: Squares) -> usize {
    (TERNARY[(mine & ALL) as usize] + 2 * TERNARY[(theirs & ALL) as usize]) as usize
}

/// Groups the values of the nine squares into the eight lines.
pub fn lines_of<T: Copy>([a, b, c, d, e, f, g, h, i]: [T; 9]) -> [[T; 3]; 8] {
    [[a, b, c], [d, e, f], [g, h, i], [a, d, g], [b, e, h], [c, f, i], [a, e, i], [c, e, g]]
}

/// The squares with this player's marker.
pub fn held_by(board: &Board, player: Player) -> Squares {
    let cells = board.as_flattened().iter();
    cells.rfold(0, |set, &cell| set << 1 | Squares::from(cell == Cell::Taken(player)))
}

/// Whether the square with this index, from 0 to 8, is in the set.
pub const fn contains(set: Squares, index: usize) -> bool {
    set >> index & 1 == 1
}

/// The squares outside a set that would complete a line with two of its squares.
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
pub fn members(mut set: Squares) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set ^= 1 << index;
        Some(index)
    })
}
