//! How each of the three games reads and names squares, players and results.

use itertools::Itertools;

use crate::play::field::{fields, is_integer, read_digit};
use crate::play::position::{self, Axis};
use crate::play::reply::{Refusal, Remark, Tone};
use crate::play::wording::{listed, sentence};
use crate::rules::{Board, Game, Line, Outcome, Player, Square, check_for_win};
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
    Row(Axis),
}

impl Notation {
    /// Reads a move. With a row pending, a lone number is its column.
    pub fn read(self, line: &str, pending_row: Option<Axis>) -> Result<Entry, Refusal> {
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
        if self == Self::RowColumn { position::name(square) } else { self.typed(square) }
    }

    /// The line that takes a square.
    pub fn typed(self, square: Square) -> String {
        match self {
            Self::RowColumn => position::typed(square),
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
            Self::RowColumn => position::name(square),
            _ => format!("{} {}", self.noun(), self.number(square)),
        };
        Refusal::because(sentence(&format!("{name} is not available")))
            .advise("It is taken; choose another.")
    }

    /// The point of the game, unless everyone knows it.
    pub fn aim(self) -> Option<Remark> {
        (self == Self::Fifteen).then(|| Tone::Neutral.says("Collect three numbers that make 15."))
    }

    /// The result of a finished game. Fifteen adds the sums that won it.
    pub fn verdict(self, game: &Game) -> Vec<Remark> {
        let (Some(name), Some(Outcome::Won(winner))) =
            (self.winner_name(game.board()), game.outcome())
        else {
            return vec![Tone::Neutral.says("It's a tie.")];
        };
        let mut remarks = vec![Tone::Player(winner).says(format!("{name} wins!"))];
        if self == Self::Fifteen {
            let sums = winning_lines(game).into_iter().map(sum_along).join(" and ");
            remarks.push(Tone::Neutral.says(format!("{sums}.")));
        }
        remarks
    }

    /// What the end of a game reveals.
    pub fn moral(self) -> Option<Remark> {
        let moral = "Here each sum of 15 is a line: it was tic-tac-toe all along.";
        (self == Self::Fifteen).then(|| Tone::Neutral.says(moral))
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

fn read_row_column(line: &str, pending_row: Option<Axis>) -> Result<Entry, Refusal> {
    match (fields(line, &[2]).as_slice(), pending_row) {
        (&[row, column], _) => position::read(row, column).map(Entry::Square),
        (&[row], None) => position::read_axis("row", row).map(Entry::Row),
        (&[column], Some(row)) => {
            Ok(Entry::Square(position::at(row, position::read_axis("column", column)?)))
        }
        _ => Err(Refusal::because("A move is two numbers.")),
    }
}
