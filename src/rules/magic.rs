//! What the games need to know about magic squares: the solutions, and sums along lines.

use std::{array, iter};

pub(crate) use super::lo_shu::MAGIC_SUM;
use super::{Line, LoShuSquare, Square};

/// Nine numbers, row by row.
pub type Numbers = [[u8; 3]; 3];

/// The square as it is traditionally drawn. Its eight lines are exactly the eight ways to make 15
/// from three different numbers, which is why Fifteen is tic-tac-toe.
pub const LO_SHU: Numbers = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];

/// All eight solutions: [`LO_SHU`] in its four rotations, and their mirror images.
pub fn solutions() -> impl Iterator<Item = Numbers> {
    let rotate =
        |old: &Numbers| Some(array::from_fn(|row| array::from_fn(|col| old[2 - col][row])));
    iter::successors(Some(LO_SHU), rotate).take(4).flat_map(|[a, b, c]| [[a, b, c], [c, b, a]])
}

/// The number on a square, if it is filled.
pub fn number_on(grid: &LoShuSquare, square: Square) -> Option<u8> {
    Some(square.of(grid.grid())).filter(|&number| number != 0)
}

/// The numbers that stand on a line so far.
pub fn numbers_along(grid: &LoShuSquare, line: Line) -> impl Iterator<Item = u8> {
    line.squares().into_iter().filter_map(|square| number_on(grid, square))
}

/// The numbers that are still to be placed.
pub fn unused(grid: &LoShuSquare) -> impl Iterator<Item = u8> {
    (1..=9).filter(|number| !grid.grid().as_flattened().contains(number))
}
