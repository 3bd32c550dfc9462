//! Raw bytes to a clean line, and a line to the numbers of a move.

use itertools::Itertools;

use super::reply::{Refusal, excerpt, sentence};
use crate::rules::Square;

/// The most characters that a line may hold.
pub const MAX_LINE: usize = 200;

/// The most bytes that so many characters can take.
pub const MAX_LINE_BYTES: usize = 4 * MAX_LINE;

const CHECK_LAYOUT: &str = "The keyboard layout may be the cause.";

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
    let text: String = text.chars().map(ascii_twin).collect();
    match text.chars().find(|c| !c.is_ascii_graphic() && !c.is_whitespace()) {
        Some(odd) if odd.is_alphanumeric() || "§°¨´".contains(odd) => {
            Err(Refusal::because("That is not one of a-z or 0-9.").advise(CHECK_LAYOUT))
        }
        Some(odd) => {
            Err(Refusal::because(format!("Cannot use the character U+{:04X}.", odd as u32)))
        }
        None => Ok(text.split_whitespace().join(" ").to_ascii_lowercase()),
    }
}

/// The ASCII character that another stands for, or else that character itself.
pub fn ascii_twin(character: char) -> char {
    match character {
        // The full-width forms, which input methods for Chinese and Japanese type.
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        // What word processors put in place of hyphens and quotes, and what tables are drawn with.
        '‐'..='―' | '−' => '-',
        '‘'..='”' => '"',
        '─'..='╿' => '|',
        _ => character,
    }
}

/// Splits a line wherever people or programs put something between two numbers.
pub fn fields(line: &str) -> Vec<&str> {
    let pieces = line.split(|c| " ,;:/\\|&()[]{}\"'".contains(c));
    // A hyphen joins two numbers, but before just one it is a minus.
    let joins =
        |piece: &str| piece.starts_with(|c: char| c.is_ascii_digit()) && !piece.contains('e');
    let fields =
        pieces.flat_map(|piece| piece.splitn(if joins(piece) { MAX_LINE } else { 1 }, '-'));
    fields.filter(|field| !field.is_empty() && *field != "-").collect()
}

/// Splits equal runs of digits, such as `23` or `492/357/816`, into single digits if that gives one
/// of the `expected` counts. Otherwise `10` stays ten, and can be refused as that.
pub fn unpacked<'a>(fields: Vec<&'a str>, expected: &[usize]) -> Vec<&'a str> {
    let digits =
        fields.iter().flat_map(|field| field.matches(|c: char| c.is_ascii_digit())).collect_vec();
    let packed = fields.iter().map(|field| field.len()).all_equal()
        && fields.concat().len() == digits.len()
        && expected.contains(&digits.len());
    if packed { digits } else { fields }
}

/// Gives each of a move's `nouns` its field, or returns `None` if the line has too many.
///
/// A field may follow its noun, or the start of it, in any order: `col 3 row 2`, `r2c3`. The others
/// go in the order of the nouns, except that a field on its own goes to the one at index `lone`.
pub fn parts<'a, const N: usize>(
    line: &'a str,
    nouns: [&str; N],
    lone: usize,
) -> Option<[Option<&'a str>; N]> {
    let noun_for = |word: &str| nouns.iter().position(|noun| noun.starts_with(word));
    // `c3` alone stays whole: it could be chess's notation, whose rows count upwards.
    let unglued = |field: &'a str| {
        let runs = runs(field);
        let is_named = runs.iter().step_by(2).all(|word| noun_for(word).is_some());
        if is_named && field.len() > 2 { runs } else { vec![field] }
    };
    let line = line.strip_suffix('.').unwrap_or(line);
    let mut fields = fields(line).into_iter().flat_map(unglued).peekable();
    let (mut parts, mut unnamed) = ([None; N], Vec::new());
    while let Some(field) = fields.next() {
        match noun_for(field).filter(|_| fields.peek().is_some_and(|next| is_integer(next))) {
            Some(index) if parts[index].is_some() => return None,
            Some(index) => parts[index] = fields.next(),
            None => unnamed.push(field),
        }
    }
    let gaps = (0..N).filter(|&index| parts[index].is_none()).collect_vec();
    let unnamed = unpacked(unnamed, &(2..=gaps.len()).collect_vec());
    let gaps = if gaps.len() == N && unnamed.len() == 1 { vec![lone] } else { gaps };
    (unnamed.len() <= gaps.len()).then(|| {
        gaps.into_iter().zip(unnamed).for_each(|(index, field)| parts[index] = Some(field));
        parts
    })
}

/// Cuts a field wherever digits meet something else.
fn runs(field: &str) -> Vec<&str> {
    let runs = field.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(str::from_utf8).collect()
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
        _ => Err(not_a(noun, field)),
    }
}

/// Refuses text that is not what the prompt asked for.
pub fn not_a(noun: &str, text: &str) -> Refusal {
    let refusal = Refusal::because(format!("\"{}\" is not a {noun}.", excerpt(text)));
    match text.as_bytes() {
        [b'a'..=b'c', b'1'..=b'3'] => {
            Refusal::because(format!("\"{text}\" could mean several squares."))
        }
        // French and Czech keyboards have these where the digits are.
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
    match (read_digit("row", row, 3), read_digit("column", column, 3)) {
        (Ok(row), Ok(column)) => {
            Ok(Square::numbered(3 * (row - 1) + column).expect("both are 1-3"))
        }
        _ if is_off(row) && is_off(column) => {
            Err(Refusal::because("Row and column are both out of range."))
        }
        (Err(refusal), _) | (_, Err(refusal)) => Err(refusal),
    }
}

/// `2 3`: what [`read_square`] reads as this square.
pub fn typed_square(square: Square) -> String {
    format!("{} {}", square.row() + 1, square.column() + 1)
}
