//! The three small games: `board`, `classic` and `fifteen`. They are all tic-tac-toe, and differ
//! only in how squares are named and shown.

mod hint;
mod opponent;
mod picture;
mod review;
#[cfg(test)]
mod tests;

use std::time::Duration;
use std::vec;

use itertools::Itertools;

use super::level::Level;
use super::parse::{fields, is_integer, not_a, parts, read_digit, read_square, typed_square};
use super::refusal::Refusal;
use super::variant::{Focus, Hint, Profile, Question, Selection, Variant};
use super::verdict::{Judgement, Variation};
use super::words::{ending, holdings, listed, row_and_column};
use crate::rules::{Game, LO_SHU, Line, MAGIC_SUM, Outcome, Player, Square};
use crate::search::Rng;
use crate::search::thought::{Progress, Thought};
use crate::view::{Ending, Key, Picture, Tone};

/// How the squares are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `board`: squares are 1 to 9 in reading order.
    Numbered,
    /// `classic`: squares are a row and a column.
    RowColumn,
    /// `fifteen`: each square is named by the number that the Lo Shu square has there.
    Fifteen,
}

/// A game of tic-tac-toe under one notation.
#[derive(Clone, Copy)]
pub struct Small {
    notation: Notation,
    game: Game,
}

impl Small {
    /// An empty board.
    pub fn new(notation: Notation, opener: Player) -> Self {
        Self { notation, game: Game::new(opener) }
    }

    /// The name of the player who has a line.
    fn winner_name(&self) -> Option<String> {
        match self.game.outcome()? {
            Outcome::Won(winner) => Some(self.player(winner)),
            Outcome::Tie => None,
        }
    }

    /// Lists squares: `1, 3 or 7`. In `classic` that is `row 1, column 1 or 3, or row 3, column 1`.
    fn list(&self, squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
        if self.notation != Notation::RowColumn {
            return listed(self.in_order(squares).map(|square| self.name(square)), conjunction);
        }
        let rows = self.in_order(squares).chunk_by(|square| square.row() + 1);
        let mut names = rows.into_iter().map(|(row, squares)| {
            format!("row {row}, column {}", listed(squares.map(|it| it.column() + 1), conjunction))
        });
        names.join(&format!(", {conjunction} "))
    }

    /// Sorts squares by the numbers that the player sees.
    fn in_order(&self, squares: impl IntoIterator<Item = Square>) -> vec::IntoIter<Square> {
        squares.into_iter().sorted_by_key(|&square| self.number(square))
    }

    /// A line as the player sees it: `3-5-7`, `row 1` or `3 + 4 + 8 = 15`.
    fn line_name(&self, line: Line) -> String {
        let mut numbers = self.in_order(line.squares()).map(|square| self.number(square));
        match self.notation {
            Notation::Numbered => numbers.join("-"),
            Notation::RowColumn => line.to_string(),
            Notation::Fifteen => format!("{} = {MAGIC_SUM}", numbers.join(" + ")),
        }
    }

    /// The word for what a player takes: a square, or in Fifteen a number.
    fn noun(&self) -> &'static str {
        if self.notation == Notation::Fifteen { "number" } else { "square" }
    }

    /// The number that the player sees for a square.
    fn number(&self, square: Square) -> u8 {
        if self.notation == Notation::Fifteen { square.of(&LO_SHU) } else { square.number() }
    }
}

impl Variant for Small {
    type Move = Square;
    /// The game is solved, so there is nothing to remember.
    type Memory = ();

    fn restarted(&self, opener: Player) -> Self {
        Self::new(self.notation, opener)
    }

    fn after(&self, square: Square) -> Result<Self, Refusal> {
        let mut next = *self;
        next.game.play(square).map(|()| next).map_err(|_| {
            let name = match self.notation {
                Notation::RowColumn => row_and_column(square),
                _ => format!("{} {}", self.noun(), self.number(square)),
            };
            Refusal::not_available(&name)
        })
    }

    fn turn(&self) -> Player {
        self.game.turn()
    }

    fn latest(&self) -> Option<Square> {
        self.game.moves().last().copied()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn profile(&self) -> Profile {
        let profile = Profile {
            title: "TIC-TAC-TOE",
            for_move: Key::example("1-9", "take a square"),
            aim: None,
            has_nine_levels: false,
            move_pause: Duration::ZERO,
            half_noun: "row",
            // After a taken square the row is asked for again, because the whole row may be taken.
            half_survives_a_refusal: false,
        };
        match self.notation {
            Notation::Numbered => profile,
            Notation::RowColumn => Profile {
                title: "CLASSIC",
                for_move: Key::example("2 3", "row, column"),
                ..profile
            },
            Notation::Fifteen => Profile {
                title: "FIFTEEN",
                for_move: Key::example("1-9", "take a number"),
                aim: Some(Tone::Neutral.says("Collect three numbers that make 15.")),
                ..profile
            },
        }
    }

    fn question(&self, row: Option<u8>) -> Question {
        match (self.notation, row) {
            (Notation::RowColumn, None) => Question {
                long: "a row and a column (1-3)".into(),
                short: "row column".into(),
                accepted: "Type a row and a column, each 1-3.",
            },
            (_, Some(row)) => Question {
                long: format!("a column in row {row} (1-3)"),
                short: format!("row {row}, column"),
                accepted: "Type a column: 1, 2 or 3.",
            },
            _ => Question {
                long: format!("a {} (1-9)", self.noun()),
                short: format!("{} 1-9", self.noun()),
                accepted: "Type 1-9, 10 to exit or ? for help.",
            },
        }
    }

    fn read(&self, line: &str, row: Option<u8>) -> Result<Selection<Square>, Refusal> {
        if self.notation == Notation::RowColumn {
            return read_row_column(line, row);
        }
        let noun = self.noun();
        let Some([Some(field)]) = parts(line, [noun], 0) else {
            return Err(match read_row_column(line, None) {
                Ok(_) if self.notation == Notation::Numbered => {
                    Refusal::because("Squares are numbered 1-9 here.")
                        .advise("For rows and columns, type classic.")
                }
                _ if fields(line).into_iter().filter(|field| is_integer(field)).count() > 1 => {
                    Refusal::because(format!("That is more than one {noun}."))
                }
                _ => not_a(noun, line),
            });
        };
        let number = read_digit(noun, field, 9)?;
        let square = Square::all().find(|&square| self.number(square) == number);
        Ok(Selection::Whole(square.expect("1 to 9 each name a square")))
    }

    fn typed(&self, square: Square) -> String {
        match self.notation {
            Notation::RowColumn => typed_square(square),
            _ => self.number(square).to_string(),
        }
    }

    fn name(&self, square: Square) -> String {
        match self.notation {
            Notation::RowColumn => row_and_column(square),
            _ => self.typed(square),
        }
    }

    fn player(&self, player: Player) -> String {
        match (self.notation, player) {
            (Notation::RowColumn, Player::X) => "Player 1 (X)".into(),
            (Notation::RowColumn, Player::O) => "Player 2 (O)".into(),
            _ => player.to_string(),
        }
    }

    fn explain(&self, square: Square) -> Option<String> {
        let mover = self.player(self.turn());
        Some(match hint::reason_for(self, square) {
            Some(reason) => format!("{mover} at {}, which {reason}", self.name(square)),
            None => review::verdict(self, &self.after(square).ok()?).0.long,
        })
    }

    /// The result. Fifteen also shows the winning sums, and says that it was tic-tac-toe.
    fn ending(&self) -> Ending {
        let mut ending = ending(self.winner_name(), self.turn().opponent());
        if self.notation == Notation::Fifteen {
            let sums = self.game.winning_lines().map(|line| self.line_name(line)).join(" and ");
            if !sums.is_empty() {
                ending.result.push(Tone::Neutral.says(format!("{sums}.")));
            }
            let moral = "Here each sum of 15 is a line: it was tic-tac-toe all along.";
            ending.notes.push(Tone::Neutral.says(moral));
        }
        ending.notes.push(Tone::Neutral.says(review::turning_point(self)));
        ending
    }

    fn describe(&self) -> Vec<String> {
        vec![holdings(self.game.board(), |squares| self.list(squares, "and")) + "."]
    }

    fn picture(&self, focus: &Focus<Square>) -> Picture {
        picture::of(self, focus)
    }

    fn computers_move(self, level: Level, rng: &mut Rng) -> Thought<Square> {
        let square = rng.draw(&mut opponent::choices(level, self.game));
        Thought::new(async move { square })
    }

    fn hint(self, _: ()) -> Thought<Hint<Square>> {
        Thought::new(async move { hint::find(&self) })
    }

    fn best_play(self, _: ()) -> Thought<Variation<Square>> {
        Thought::new(async move { hint::best_play(self) })
    }

    fn judge(
        positions: Vec<Self>,
        computer: Option<Player>,
        _: (),
        _: Progress,
    ) -> Thought<Judgement<Square>> {
        Thought::new(async move { review::judge(&positions, computer) })
    }
}

fn read_row_column(line: &str, chosen_row: Option<u8>) -> Result<Selection<Square>, Refusal> {
    match (parts(line, ["row", "column"], chosen_row.is_some().into()), chosen_row) {
        (Some([Some(row), Some(column)]), _) => read_square(row, column).map(Selection::Whole),
        (Some([Some(row), None]), _) => read_digit("row", row, 3).map(Selection::Half),
        (Some([None, Some(column)]), Some(row)) => {
            read_square(&row.to_string(), column).map(Selection::Whole)
        }
        (Some([None, None]), _) if line.len() == 1 => Err(not_a("move", line)),
        _ => Err(Refusal::because("A move is two numbers.")),
    }
}
