//! Sets of squares as nine bits, which a search can test and combine in one step.

use crate::rules::{Board, Cell, Player};

/// Square 1 is the lowest bit.
pub type Squares = u16;

/// All nine.
pub const ALL: Squares = 0o777;

/// Each octal digit is one row of the board.
const LINES: [Squares; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The squares with this player's marker.
pub fn held_by(board: &Board, player: Player) -> Squares {
    let cells = board.as_flattened().iter();
    cells.rfold(0, |set, &cell| set << 1 | Squares::from(cell == Cell::Taken(player)))
}

/// Whether three of these squares lie in a line.
pub const fn has_line(set: Squares) -> bool {
    let mut index = 0;
    while index < LINES.len() && set & LINES[index] != LINES[index] {
        index += 1;
    }
    index < LINES.len()
}
