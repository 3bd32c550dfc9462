//! Raw bytes to a clean line, and a line to the numbers of a move.

use itertools::Itertools;

use super::reply::{Refusal, excerpt, sentence};
use crate::rules::Square;

/// The most characters that a line may hold.
pub const MAX_LINE: usize = 200;

/// The most bytes that so many characters can take.
pub const MAX_LINE_BYTES: usize = 4 * MAX_LINE;

/// Turns what was typed or piped into lower-case, single-spaced, printable ASCII.
///
/// Every line passes through here, so nothing that is echoed or quoted can control the terminal.
pub fn tidy(raw: &[u8]) -> Result<String, Refusal> {
    let too_long = || Refusal::because(format!("The line is over {MAX_LINE} characters."));
    let misencoded = |cause| Refusal::because(cause).advise("Send the moves as UTF-8 text.");

    if raw.starts_with(b"\xFF\xFE") || raw.starts_with(b"\xFE\xFF") {
        return Err(misencoded("The input is UTF-16."));
    }
    if raw.len() > MAX_LINE_BYTES {
        return Err(too_long());
    }
    if raw.contains(&0) {
        return Err(misencoded("The line has NUL bytes, like UTF-16."));
    }
    let text = str::from_utf8(raw).map_err(|_| misencoded("The line is not valid UTF-8."))?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.chars().count() > MAX_LINE {
        return Err(too_long());
    }
    if let Some(odd) = text.chars().find(|c| !c.is_ascii_graphic() && !c.is_whitespace()) {
        return Err(Refusal::because(format!("Cannot use the character U+{:04X}.", odd as u32)));
    }
    Ok(text.split_whitespace().join(" ").to_ascii_lowercase())
}

/// Splits a line at spaces, commas and slashes.
///
/// Equal runs of digits, such as `23` or `492/357/816`, split into single digits if that gives one
/// of the `expected` counts. Otherwise `10` stays ten, and can be refused as that.
pub fn fields<'a>(line: &'a str, expected: &[usize]) -> Vec<&'a str> {
    let fields = line.split([' ', ',', '/']).filter(|field| !field.is_empty()).collect_vec();
    let digits = line.matches(|c: char| c.is_ascii_digit()).collect_vec();
    let packed = fields.iter().map(|field| field.len()).all_equal()
        && fields.concat().len() == digits.len()
        && expected.contains(&digits.len());
    if packed { digits } else { fields }
}

/// Reads one digit from 1 to `most`. A refusal calls it by `noun`, such as `row`.
pub fn read_digit(noun: &str, field: &str, most: u8) -> Result<u8, Refusal> {
    let shown = excerpt(field);
    match field.parse() {
        Ok(digit) if field.len() == 1 && (1..=most).contains(&digit) => Ok(digit),
        Ok(digit) if (1..=most).contains(&digit) => {
            Err(Refusal::because(format!("Write {shown} as plain {digit}.")))
        }
        _ if is_integer(field) => {
            Err(Refusal::because(sentence(&format!("{noun} {shown} is out of range"))))
        }
        _ => Err(Refusal::because(format!("\"{shown}\" is not a {noun}."))),
    }
}

/// Whether a field is a whole number, however large.
pub fn is_integer(field: &str) -> bool {
    let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a row and a column, counted from 1. A refusal says which of them is wrong.
pub fn read_square(row: &str, column: &str) -> Result<Square, Refusal> {
    match (read_digit("row", row, 3), read_digit("column", column, 3)) {
        (Ok(row), Ok(column)) => {
            Ok(Square::numbered(3 * (row - 1) + column).expect("both are 1-3"))
        }
        (Err(_), Err(_)) if is_integer(row) && is_integer(column) => {
            Err(Refusal::because("Row and column are both out of range."))
        }
        (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
    }
}

/// `2 3`: what [`read_square`] reads as this square.
pub fn typed_square(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
