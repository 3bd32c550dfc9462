//! Pieces of sentences that several games use.

use crate::rules::{Board, Cell, Line, Player, Square};
use crate::view::{Ending, Tone};

/// Part of a line, cut short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    match text.len() {
        ..=12 => text.to_owned(),
        _ => text.chars().take(9).chain("...".chars()).collect(),
    }
}

/// `1`, `1 or 3`, `1, 3 or 7`, with any word for `or`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Makes a sentence of a clause.
pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

/// `row 2, column 3`.
pub fn row_and_column(square: Square) -> String {
    format!("row {}, column {}", square.row() + 1, square.column() + 1)
}

/// The ending of a game that the player of this name has just won, or else of a tie.
pub fn ending(winner_name: Option<String>, last_mover: Player) -> Ending {
    let tone = Tone::Player(last_mover);
    let (headline, result) = match winner_name {
        Some(name) => (tone.says(format!("{last_mover} WINS")), tone.says(format!("{name} wins!"))),
        None => (Tone::Neutral.says("A TIE"), Tone::Neutral.says("It's a tie.")),
    };
    Ending { headline, result: vec![result], notes: Vec::new() }
}

/// `Three in a line: row 1.`, if there are any such lines.
pub fn describe_lines(lines: &[Line]) -> Option<String> {
    (!lines.is_empty()).then(|| format!("Three in a line: {}.", listed(lines, "and")))
}

/// `X has 1 and 5; O has 3; free: 2, 4, 6, 7, 8 and 9`, given a way to list squares.
pub fn holdings(board: &Board, list: impl Fn(Vec<Square>) -> String) -> String {
    let squares_with = |cell: Cell| {
        let names = list(Square::all().filter(|square| square.of(board) == cell).collect());
        if names.is_empty() { "none".into() } else { names }
    };
    let x = squares_with(Cell::Taken(Player::X));
    let o = squares_with(Cell::Taken(Player::O));
    format!("X has {x}; O has {o}; free: {}", squares_with(Cell::Empty))
}
