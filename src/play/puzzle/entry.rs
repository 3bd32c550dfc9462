//! Reads a move of the puzzle.

use itertools::Itertools;

use crate::play::parse::{fields, is_integer, read_digit, read_square};
use crate::play::reply::{Refusal, excerpt};
use crate::rules::Square;

/// A move, or the start of one.
pub enum Entry {
    /// A row and a column, with the number still missing.
    Position(Square),
    Fill(Square, u8),
    Clear(Square),
    /// Nine numbers in reading order.
    Whole(Vec<u8>),
}

/// Reads `1 2 9`, `clear 1 2` or nine numbers.
pub fn read(line: &str) -> Result<Entry, Refusal> {
    // The word may also come last, because pointing at a square writes its position first.
    if let Some(place) = line.strip_prefix("clear").or_else(|| line.strip_suffix("clear")) {
        return match fields(place, &[2])[..] {
            [row, column] => read_square(row, column).map(Entry::Clear),
            _ => Err(Refusal::because("\"clear\" needs a row and a column.")
                .advise("For example: clear 1 2.")),
        };
    }
    let number = |field: &str| {
        read_digit("number", field, 9).map_err(|refusal| refusal.advise("The numbers are 1 to 9."))
    };
    let fields = fields(line, &[2, 3, 9]);
    match fields[..] {
        [row, column] => read_square(row, column).map(Entry::Position),
        [row, column, field] => Ok(Entry::Fill(read_square(row, column)?, number(field)?)),
        _ if fields.len() == 9 => fields.into_iter().map(number).try_collect().map(Entry::Whole),
        _ if !fields.is_empty() && fields.iter().all(|field| is_integer(field)) => {
            Err(Refusal::because("A move is three numbers, or all nine."))
        }
        _ => Err(Refusal::because(format!("\"{}\" is not a move.", excerpt(line)))),
    }
}
