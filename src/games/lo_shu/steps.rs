//! A move that a person gives in steps: a row, a column, and then the number.

use super::entry::{self, Entry, read_number};
use crate::games::parse::{is_integer, read_digit};
use crate::games::refusal::Refusal;
use crate::games::words::row_and_column;
use crate::rules::Square;

/// As much of a move as has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    /// Counted from 1.
    Row(u8),
    Square(Square),
}

/// What one more step comes to.
pub enum Step {
    Chosen(Chosen),
    Move(Entry),
}

impl Chosen {
    /// `row 2` or `row 2, column 3`.
    pub fn name(self) -> String {
        match self {
            Self::Row(row) => format!("row {row}"),
            Self::Square(square) => row_and_column(square),
        }
    }
}

/// Reads a line as the step after what is `chosen`. A line that is no step gives `None`.
pub fn read(line: &str, chosen: Option<Chosen>) -> Option<Result<Step, Refusal>> {
    // Three digits are a whole move, or a row of a square.
    let is_one_number = is_integer(line) && line.len() <= 2;
    let step = match chosen {
        Some(Chosen::Square(square)) if line == "clear" => Ok(Step::Move(Entry::Clear(square))),
        Some(Chosen::Square(square)) if is_one_number => {
            read_number(line).map(|number| Step::Move(Entry::Fill(square, number)))
        }
        Some(Chosen::Row(row)) if is_one_number => read_digit("column", line, 3).map(|column| {
            let square = Square::at((row - 1).into(), (column - 1).into()).expect("both are 1-3");
            Step::Chosen(Chosen::Square(square))
        }),
        _ => match (read_digit("row", line, 3), entry::read(line)) {
            (Ok(row), _) => Ok(Step::Chosen(Chosen::Row(row))),
            (_, Ok(Entry::Position(square))) => Ok(Step::Chosen(Chosen::Square(square))),
            _ => return None,
        },
    };
    Some(step)
}
