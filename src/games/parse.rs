//! Finds the numbers of a move in a clean line.

use itertools::Itertools;

use super::refusal::Refusal;
use super::words::{excerpt, sentence};
use crate::rules::Square;

/// Advice for a player who may have pressed a digit key that their keyboard layout uses for
/// something else.
pub const CHECK_LAYOUT: &str = "The keyboard layout may be the cause.";

/// Splits a line into fields, at every sign that people or programs put between two numbers.
pub fn fields(line: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    for piece in line.split(|c| " ,;:/\\|&()[]{}\"'".contains(c)) {
        // In `2-3` the hyphen separates two numbers. In `-3` and `1e-2` it is a minus sign.
        if piece.starts_with(|c: char| c.is_ascii_digit()) && !piece.contains('e') {
            fields.extend(piece.split('-'));
        } else {
            fields.push(piece);
        }
    }
    fields.retain(|field| !field.is_empty() && *field != "-");
    fields
}

/// Splits fields such as `23` or `492/357/816` into single digits, but only if the number of digits
/// is one of those `expected`. Otherwise the fields are unchanged, so `10` is refused as ten.
pub fn unpacked<'a>(fields: Vec<&'a str>, expected: &[usize]) -> Vec<&'a str> {
    let digits =
        fields.iter().flat_map(|field| field.matches(|c: char| c.is_ascii_digit())).collect_vec();
    let packed = fields.iter().map(|field| field.len()).all_equal()
        && fields.concat().len() == digits.len()
        && expected.contains(&digits.len());
    if packed { digits } else { fields }
}

/// Finds the field for each part of a move. `nouns` names the parts, such as `["row", "column"]`.
/// It returns `None` if the line has too many fields.
///
/// A field may follow its noun, or the first letters of its noun, in any order: `col 3 row 2`,
/// `r2c3`. Fields without a noun fill the remaining parts in order. If the line is only one such
/// field, it fills the part with the index `lone`.
///
/// A line that starts with some other word counts as one field, so that a refusal quotes all of it.
/// A piece of `:q` or `new game` would be a command that works.
pub fn parts<'a, const N: usize>(
    line: &'a str,
    nouns: [&str; N],
    lone: usize,
) -> Option<[Option<&'a str>; N]> {
    let noun_for = |word: &str| nouns.iter().position(|noun| noun.starts_with(word));
    let mut words = Vec::new();
    for field in fields(line.strip_suffix('.').unwrap_or(line)) {
        let pieces = split_at_digits(field);
        let is_named = pieces.iter().step_by(2).all(|word| noun_for(word).is_some());
        // `c3` alone is not split. It could be chess notation, whose rows count upwards.
        if is_named && field.len() > 2 {
            words.extend(pieces);
        } else {
            words.push(field);
        }
    }

    let mut parts = [None; N];
    let mut unnamed = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        let number_follows = words.peek().is_some_and(|next| is_integer(next));
        match noun_for(word).filter(|_| number_follows) {
            Some(index) if parts[index].is_some() => return None,
            Some(index) => parts[index] = words.next(),
            None => unnamed.push(word),
        }
    }

    let mut gaps = (0..N).filter(|&index| parts[index].is_none()).collect_vec();
    let mut unnamed = unpacked(unnamed, &(2..=gaps.len()).collect_vec());
    if unnamed.len() > gaps.len() {
        return None;
    }
    if gaps.len() == N && unnamed.first().is_some_and(|word| !word.contains(char::is_numeric)) {
        unnamed = vec![line];
    }
    if gaps.len() == N && unnamed.len() == 1 {
        gaps = vec![lone];
    }
    for (index, word) in gaps.into_iter().zip(unnamed) {
        parts[index] = Some(word);
    }
    Some(parts)
}

/// Cuts a field wherever digits meet something else: `r2c3` becomes `r`, `2`, `c` and `3`.
fn split_at_digits(field: &str) -> Vec<&str> {
    let pieces = field.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    pieces.flat_map(str::from_utf8).collect()
}

/// Reads one digit from 1 to `most`. A refusal calls the digit by its `noun`, such as `row`.
pub fn read_digit(noun: &str, field: &str, most: u8) -> Result<u8, Refusal> {
    let shown = excerpt(field);
    let out_of_range = || Refusal::because(sentence(&format!("{noun} {shown} is out of range")));
    // A decimal is read too, so that the refusal of `1.5` or `5.0` can say what is wrong with it.
    let value = match field.parse::<f64>() {
        Ok(value) if value.is_finite() || is_integer(field) => value,
        _ => return Err(not_a(noun, field)),
    };
    if value != value.trunc() {
        Err(not_a("whole number", field))
    } else if value == 0.0 {
        Err(out_of_range().advise(sentence(&format!("{noun}s count from 1"))))
    } else if value < 1.0 || value > most.into() {
        Err(out_of_range())
    } else if field.ends_with('.') {
        Err(Refusal::because(format!("Write {value} without the dot.")))
    } else if field.len() > 1 {
        Err(Refusal::because(format!("Write {shown} as plain {value}.")))
    } else {
        Ok(value as u8)
    }
}

/// Refuses text that is not what the prompt asked for.
pub fn not_a(noun: &str, text: &str) -> Refusal {
    let refusal = Refusal::because(format!("\"{}\" is not a {noun}.", excerpt(text)));
    match text.as_bytes() {
        [b'a'..=b'c', b'1'..=b'3'] => {
            Refusal::because(format!("\"{text}\" could mean several squares."))
        }
        // French and Czech keyboards type these signs when a digit key is pressed without Shift.
        [b'&' | b'"' | b'\'' | b'(' | b'-' | b'_' | b'+'] => refusal.advise(CHECK_LAYOUT),
        _ => refusal,
    }
}

/// Whether a field is a whole number, however large.
pub fn is_integer(field: &str) -> bool {
    let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a row and a column, counted from 1. A refusal says which of them is wrong.
pub fn read_square(row: &str, column: &str) -> Result<Square, Refusal> {
    let is_off = |field: &str| is_integer(field) && !matches!(field.parse(), Ok(1..=3));
    let refusal = match (read_digit("row", row, 3), read_digit("column", column, 3)) {
        (Ok(row), Ok(column)) => {
            return Ok(Square::numbered(3 * (row - 1) + column).expect("both are 1-3"));
        }
        _ if is_off(row) && is_off(column) => {
            Refusal::because("Row and column are both out of range.")
                .or_briefly("Row, col out of range.")
        }
        (Err(refusal), _) | (_, Err(refusal)) => refusal,
    };
    let counts_from_0 = row == "0" || column == "0";
    Err(if counts_from_0 { refusal.advise("Rows and columns count from 1.") } else { refusal })
}

/// What to type for this square, such as `2 3`. [`read_square`] reads it back.
pub fn typed_square(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
