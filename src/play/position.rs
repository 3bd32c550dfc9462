//! Squares by row and column, counted from 1, as `classic` and `loshu` name them.

use super::field::{is_integer, read_digit};
use super::reply::Refusal;
use crate::rules::Square;

/// `row 2, column 3`, for messages.
pub fn name(square: Square) -> String {
    format!("row {}, column {}", square.row() + 1, square.column() + 1)
}

/// `2 3`, as a player types it.
pub fn typed(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}

/// Reads a row and a column. A refusal says which of them is wrong.
pub fn read(row: &str, column: &str) -> Result<Square, Refusal> {
    match (read_axis("row", row), read_axis("column", column)) {
        (Ok(row), Ok(column)) => Ok(at(row, column)),
        (Err(_), Err(_)) if is_integer(row) && is_integer(column) => {
            Err(Refusal::because("Row and column are both out of range."))
        }
        (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
    }
}

/// A row or a column that is on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis(u8);

impl Axis {
    /// 1, 2 or 3.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// Reads one of the two. `noun` is `row` or `column`.
pub fn read_axis(noun: &str, field: &str) -> Result<Axis, Refusal> {
    read_digit(noun, field, 3).map(Axis)
}

/// The square where a row and a column cross.
pub fn at(row: Axis, column: Axis) -> Square {
    Square::numbered(3 * (row.0 - 1) + column.0).expect("both are on the grid")
}
