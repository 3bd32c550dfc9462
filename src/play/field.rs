//! The numbers in a move.

use itertools::Itertools;

use super::reply::Refusal;
use super::wording::{excerpt, sentence};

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
