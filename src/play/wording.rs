//! Small helpers for making sentences.

/// Part of a line, cut short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    match text.len() {
        ..=12 => text.to_owned(),
        _ => text.chars().take(9).chain("...".chars()).collect(),
    }
}

/// `1`, `1 or 3`, `1, 3 or 7`, with any word for `or`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// Makes a sentence of a clause.
pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}
