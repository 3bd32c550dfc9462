//! A move that a person gives in steps: a row, a column, and then the number.

use super::entry::{self, Entry, read_number};
use crate::games::parse::{fields, is_integer, parts, read_digit};
use crate::games::refusal::Refusal;
use crate::games::words::row_and_column;
use crate::rules::Square;

/// The part of a move that has been given so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chosen {
    /// The row, counted from 1.
    Row(u8),
    Square(Square),
}

/// The result of one step: more of the move is chosen, or the move is complete.
pub enum Step {
    Chosen(Chosen),
    Move(Entry),
}

impl Chosen {
    /// Its name in a message: `row 2` or `row 2, column 3`.
    pub fn name(self) -> String {
        match self {
            Self::Row(row) => format!("row {row}"),
            Self::Square(square) => row_and_column(square),
        }
    }
}

/// Reads a line as the next step after what is `chosen`. If it cannot be that, it reads the line as
/// the start of a new move.
pub fn read(line: &str, chosen: Option<Chosen>) -> Result<Step, Refusal> {
    if let Some(Chosen::Square(square)) = chosen
        && let Some([Some(field)]) = parts(line, ["number"], 0)
    {
        if fields(line.trim_end_matches('.')) == ["clear"] {
            return Ok(Step::Move(Entry::Clear(square)));
        } else if is_one_number(field) {
            return Ok(Step::Move(Entry::Fill(square, read_number(field)?)));
        }
    }
    if let Some(Chosen::Row(row)) = chosen
        && let Some([Some(column), number]) = parts(line, ["column", "number"], 0)
        && is_one_number(column)
    {
        let column = read_digit("column", column, 3)?;
        let square = Square::at((row - 1).into(), (column - 1).into()).expect("both are 1-3");
        return Ok(match number {
            Some(number) => Step::Move(Entry::Fill(square, read_number(number)?)),
            None => Step::Chosen(Chosen::Square(square)),
        });
    }
    if let Some([Some(row), None]) = parts(line, ["row", "column"], 0)
        && is_one_number(row)
    {
        let advice = "A row is 1-3. A whole move is like 1 2 9.";
        let row = read_digit("row", row, 3).map_err(|refusal| refusal.advise(advice))?;
        return Ok(Step::Chosen(Chosen::Row(row)));
    }
    Ok(match entry::read(line)? {
        Entry::Position(square) => Step::Chosen(Chosen::Square(square)),
        entry => Step::Move(entry),
    })
}

/// Whether a field is a single number. Three digits are not: they are a whole move, or a row of a
/// square.
fn is_one_number(field: &str) -> bool {
    is_integer(field) && field.len() <= 2
}
