//! How each of the three games reads and names squares, players and results.

use itertools::Itertools;

use crate::play::parse::{fields, is_integer, read_digit, read_square, typed_square};
use crate::play::reply::{Refusal, Remark, Tone, listed, row_and_column, sentence};
use crate::play::view::Ending;
use crate::rules::{Board, Game, Line, Player, Square, check_for_win};
use crate::rules::{LO_SHU, MAGIC_SUM};

/// A way to talk about the one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `board`: squares are 1 to 9 in reading order.
    Numbered,
    /// `classic`: squares are a row and a column.
    RowColumn,
    /// `fifteen`: each square goes by the number that the Lo Shu square has there.
    Fifteen,
}

/// A move, or the first half of one.
pub enum Entry {
    Square(Square),
    Row(u8),
}

impl Notation {
    /// Reads a move. With a row pending, a lone number is its column.
    pub fn read(self, line: &str, pending_row: Option<u8>) -> Result<Entry, Refusal> {
        if self == Self::RowColumn {
            return read_row_column(line, pending_row);
        }
        let noun = self.noun();
        if line.contains(' ') && line.split(' ').all(is_integer) {
            return Err(Refusal::because(format!("That is more than one {noun}.")));
        }
        read_digit(noun, line, 9).map(|number| Entry::Square(self.square_numbered(number)))
    }

    /// All nine squares, in the order of the numbers that they go by.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=9).map(move |number| self.square_numbered(number))
    }

    /// What a player takes.
    pub fn noun(self) -> &'static str {
        if self == Self::Fifteen { "number" } else { "square" }
    }

    /// The number that a square goes by.
    pub fn number(self, square: Square) -> u8 {
        if self == Self::Fifteen { square.of(&LO_SHU) } else { square.number() }
    }

    /// A square's name in a message.
    pub fn square(self, square: Square) -> String {
        if self == Self::RowColumn { row_and_column(square) } else { self.typed(square) }
    }

    /// The line that takes a square.
    pub fn typed(self, square: Square) -> String {
        match self {
            Self::RowColumn => typed_square(square),
            _ => self.number(square).to_string(),
        }
    }

    /// A choice of squares, in the order that the player sees them: `1, 3 or 7`.
    pub fn any_of(self, squares: impl Iterator<Item = Square>) -> String {
        let chosen = squares.collect_vec();
        let ordered = self.squares().filter(|square| chosen.contains(square));
        let names = ordered.map(|square| self.square(square)).collect_vec();
        // Those names have commas of their own.
        if self == Self::RowColumn { names.join(" or ") } else { listed(&names, "or") }
    }

    /// A player's name in a message.
    pub fn player(self, player: Player) -> String {
        match (self, player) {
            (Self::RowColumn, Player::X) => "Player 1 (X)".into(),
            (Self::RowColumn, Player::O) => "Player 2 (O)".into(),
            _ => player.to_string(),
        }
    }

    /// The name of the player who has a line on this board, if anyone has.
    pub fn winner_name(self, board: &Board) -> Option<String> {
        check_for_win(board).map(|win| self.player(win.winner))
    }

    /// Refuses a square that is taken.
    pub fn not_available(self, square: Square) -> Refusal {
        let name = match self {
            Self::RowColumn => row_and_column(square),
            _ => format!("{} {}", self.noun(), self.number(square)),
        };
        Refusal::because(sentence(&format!("{name} is not available")))
            .advise("It is taken; choose another.")
    }

    /// The point of the game, unless everyone knows it.
    pub fn aim(self) -> Option<Remark> {
        (self == Self::Fifteen).then(|| Tone::Neutral.says("Collect three numbers that make 15."))
    }

    /// The result of a finished game. Fifteen adds the sums that won it, and what they reveal.
    pub fn ending(self, game: &Game) -> Ending {
        let mut result = vec![match self.winner_name(game.board()) {
            Some(name) => Tone::Player(game.turn().opponent()).says(format!("{name} wins!")),
            None => Tone::Neutral.says("It's a tie."),
        }];
        let mut notes = vec![Tone::Neutral.says(super::coach::turning_point(game, self))];
        if self == Self::Fifteen {
            let sums = winning_lines(game).into_iter().map(sum_along).join(" and ");
            result.extend((!sums.is_empty()).then(|| Tone::Neutral.says(format!("{sums}."))));
            let moral = "Here each sum of 15 is a line: it was tic-tac-toe all along.";
            notes.insert(0, Tone::Neutral.says(moral));
        }
        Ending { result, notes }
    }

    fn square_numbered(self, number: u8) -> Square {
        Square::all().find(|&square| self.number(square) == number).expect("1 to 9 each name one")
    }
}

/// The lines that won a game, if it is won.
pub fn winning_lines(game: &Game) -> Vec<Line> {
    game.outcome().and_then(|_| check_for_win(game.board())).map_or(Vec::new(), |win| win.lines)
}

/// A line as a player of Fifteen sees it: `3 + 4 + 8 = 15`.
pub fn sum_along(line: Line) -> String {
    let on_line = Notation::Fifteen.squares().filter(|square| line.squares().contains(square));
    format!("{} = {MAGIC_SUM}", on_line.map(|square| square.of(&LO_SHU)).join(" + "))
}

fn read_row_column(line: &str, pending_row: Option<u8>) -> Result<Entry, Refusal> {
    match (fields(line, &[2]).as_slice(), pending_row) {
        (&[row, column], _) => read_square(row, column).map(Entry::Square),
        (&[row], None) => read_digit("row", row, 3).map(Entry::Row),
        (&[column], Some(row)) => read_square(&row.to_string(), column).map(Entry::Square),
        _ => Err(Refusal::because("A move is two numbers.")),
    }
}
