//! Reads one line of the puzzle: a move, or a whole square in any of the ways that people and
//! programs write one.

use crate::games::parse::{fields, is_integer, not_a, parts, read_digit, read_square, unpacked};
use crate::games::refusal::Refusal;
use crate::rules::Square;

/// A move, or the start of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A row and a column, with the number still missing.
    Position(Square),
    Fill(Square, u8),
    Clear(Square),
    /// Nine numbers in reading order.
    Whole([u8; 9]),
}

/// Reads `1 2 9`, `clear 1 2` or nine numbers.
pub fn read(line: &str) -> Result<Entry, Refusal> {
    // `clear` may also come last, because a click on a square writes its position first.
    if let Some(place) = line.strip_prefix("clear").or_else(|| line.strip_suffix("clear")) {
        return match parts(place, ["row", "column"], 0) {
            Some([Some(row), Some(column)]) => read_square(row, column).map(Entry::Clear),
            _ => Err(Refusal::because("\"clear\" needs a row and a column.")
                .advise("For example: clear 1 2.")),
        };
    }
    let numbers = values_in(line);
    if numbers.len() == 9 && numbers.iter().all(|number| is_number(number)) {
        return read_whole(&numbers).map(Entry::Whole);
    }
    match parts(&line.replace(" holds ", " ").replace('=', " "), ["row", "column", "number"], 0) {
        Some([Some(row), Some(column), None]) => read_square(row, column).map(Entry::Position),
        Some([Some(row), Some(column), Some(field)]) => {
            Ok(Entry::Fill(read_square(row, column)?, read_number(field)?))
        }
        _ if numbers.is_empty() || !numbers.iter().all(|number| is_number(number)) => {
            Err(not_a("move", line))
        }
        _ => Err(Refusal::because("A move is three numbers, or all nine.")),
    }
}

/// Whether a line is only the frame of a table or of a list: `+---+`, `|:-:|`, `],`.
pub fn is_frame(line: &str) -> bool {
    let is_all = |signs: &str| line.chars().all(|c| signs.contains(c));
    is_all("[]{}),;") || line.len() >= 3 && is_all("+-=_|: ")
}

/// Reads a number from 1 to 9.
pub fn read_number(field: &str) -> Result<u8, Refusal> {
    read_digit("number", field, 9).map_err(|refusal| refusal.advise("The numbers are 1 to 9."))
}

/// Reads nine numbers in reading order.
pub fn read_whole(numbers: &[String]) -> Result<[u8; 9], Refusal> {
    let mut whole = [0; 9];
    for (place, number) in whole.iter_mut().zip(numbers) {
        *place = read_number(number)?;
    }
    Ok(whole)
}

/// Whether a line clearly separates a position from its number, as `r2c2=5` and `(1, 2) = 9` do.
/// Such a line is always a move, and never a row of a square.
pub fn names_its_square(line: &str) -> bool {
    let Some((place, value)) = line.trim_end_matches([')', ';']).rsplit_once(['=', ':', ')'])
    else {
        return false;
    };
    let is_a_row_of_colons = place.contains(':') && !place.contains(char::is_alphabetic);
    place.contains(|c: char| c.is_ascii_digit())
        && !is_a_row_of_colons
        && matches!(fields(value)[..], [number] if number.len() < 3)
}

/// The values in a line. A label before them is skipped, such as `m = array(`, `Row 1:` or the
/// `[1,]` that the language R prints. Numbers such as `8.0` become `8`.
pub fn values_in(line: &str) -> Vec<String> {
    let mut rest = line;
    if let Some((_, after_label)) = line.rsplit_once(['=', ':'])
        && line.contains(char::is_alphabetic)
    {
        rest = after_label;
    } else if let Some((index, after_index)) = line.split_once(",] ")
        && index.len() <= 3
    {
        rest = after_index;
    }
    if let Some((function, inside)) = rest.split_once(['(', '['])
        && !function.contains(|c: char| c.is_ascii_digit())
    {
        rest = inside;
    }
    unpacked(fields(rest), &[3, 9]).into_iter().map(plain_number).collect()
}

/// How many of a line's values are numbers, provided that most of them are.
pub fn count_if_mostly_numbers(values: &[String]) -> Option<usize> {
    let count = values.iter().filter(|value| is_number(value)).count();
    (2 * count > values.len()).then_some(count)
}

/// Whether a field is a number of any kind.
pub fn is_number(field: &str) -> bool {
    is_integer(field) || field.parse().is_ok_and(f64::is_finite)
}

/// Turns `08`, `8.`, `8.0` and `8e+00` into `8`. Any other text is unchanged, so that a refusal can
/// quote it.
fn plain_number(field: &str) -> String {
    match field.parse::<f64>() {
        Ok(value) if value.fract() == 0.0 && (0.0..100.0).contains(&value) => value.to_string(),
        _ => field.to_owned(),
    }
}
