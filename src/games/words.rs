//! Pieces of sentences that several games use.

use crate::rules::{Board, Cell, Line, Player, Square};
use crate::view::{Ending, Tone};

/// The start of a line, short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    match text.len() {
        ..=12 => text.to_owned(),
        _ => text.chars().take(9).chain("...".chars()).collect(),
    }
}

/// Joins items into a list: `1`, `1 or 3`, `1, 3 or 7`. `conjunction` is the word before the last.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// A number with its noun: `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Gives a clause a capital letter and a full stop.
pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

/// A square's name in words: `row 2, column 3`.
pub fn row_and_column(square: Square) -> String {
    format!("row {}, column {}", square.row() + 1, square.column() + 1)
}

/// The ending of a round. `winner_name` is `None` for a tie.
pub fn ending(winner_name: Option<String>, last_mover: Player) -> Ending {
    let tone = Tone::Player(last_mover);
    let (headline, result) = match winner_name {
        Some(name) => (tone.says(format!("{last_mover} WINS")), tone.says(format!("{name} wins!"))),
        None => (Tone::Neutral.says("A TIE"), Tone::Neutral.says("It's a tie.")),
    };
    Ending { headline, result: vec![result], notes: Vec::new() }
}

/// Names the winning lines, if there are any: `Three in a line: row 1.`
pub fn describe_lines(lines: &[Line]) -> Option<String> {
    (!lines.is_empty()).then(|| format!("Three in a line: {}.", listed(lines, "and")))
}

/// Says who has which squares: `X has 1 and 5; O has 3; free: 2, 4, 6, 7, 8 and 9`. `list` turns
/// squares into text.
pub fn holdings(board: &Board, list: impl Fn(Vec<Square>) -> String) -> String {
    let squares_with = |cell: Cell| {
        let names = list(Square::all().filter(|square| square.of(board) == cell).collect());
        if names.is_empty() { "none".into() } else { names }
    };
    let x = squares_with(Cell::Taken(Player::X));
    let o = squares_with(Cell::Taken(Player::O));
    format!("X has {x}; O has {o}; free: {}", squares_with(Cell::Empty))
}
