//! `board`, `classic` and `fifteen` as duels: one game, which three notations read, name and show.

use std::vec;

use itertools::Itertools;

use super::review::Verdict;
use super::variant::{
    Cover, Entry, Focus, Variant, describe_lines, ending_for, holdings, winning_lines,
};
use super::{coach, hint};
use crate::play::parse::{fields, is_integer, not_a, parts, read_digit, read_square, typed_square};
use crate::play::reply::{Refusal, Reply, Tone, listed, row_and_column};
use crate::play::settings::Level;
use crate::play::view::{Accent, Ending, Face, Key, Look, Picture, Tile};
use crate::rules::{
    Board, Cell, Game, LO_SHU, Line, MAGIC_SUM, Outcome, Player, Square, check_for_win,
};
use crate::search::Rng;
use crate::search::solver::{self, Prospect};

const CLASSIC: Look = Look { largest_tile: (22, 10), message_rows: 3, ruled: false, ..Look::BIG };
const HANDS: Look = Look { largest_tile: (16, 11), ..CLASSIC };
const UNMASKED: Look = Look { message_rows: 3, lasting_labels: true, ..Look::BIG };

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

/// A game of tic-tac-toe under one notation.
#[derive(Clone, Copy)]
pub struct Small {
    pub notation: Notation,
    pub game: Game,
}

impl Small {
    /// An empty board.
    pub fn new(notation: Notation, opener: Player) -> Self {
        Self { notation, game: Game::new(opener) }
    }

    /// The name of the player who has a line, if anyone has.
    fn winner_name(&self) -> Option<String> {
        check_for_win(self.game.board()).map(|win| self.player(win.winner))
    }

    /// `1, 3 or 7`. In `classic` a square is `(1,3)` here, as its full name has a comma of its own.
    pub fn list(&self, squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
        let names = self.in_order(squares).map(|square| match self.notation {
            Notation::RowColumn => format!("({})", typed_square(square).replace(' ', ",")),
            _ => self.typed(square),
        });
        listed(names, conjunction)
    }

    /// Squares in the order of the numbers that they go by.
    pub fn in_order(&self, squares: impl IntoIterator<Item = Square>) -> vec::IntoIter<Square> {
        squares.into_iter().sorted_by_key(|&square| self.number(square))
    }

    /// A line as the player sees it: `3-5-7`, `row 1` or `3 + 4 + 8 = 15`.
    pub fn line(&self, line: Line) -> String {
        let mut numbers = self.in_order(line.squares()).map(|square| self.number(square));
        match self.notation {
            Notation::Numbered => numbers.join("-"),
            Notation::RowColumn => line.to_string(),
            Notation::Fifteen => format!("{} = {MAGIC_SUM}", numbers.join(" + ")),
        }
    }

    /// What a player takes.
    fn noun(&self) -> &'static str {
        if self.notation == Notation::Fifteen { "number" } else { "square" }
    }

    /// The number that a square goes by.
    fn number(&self, square: Square) -> u8 {
        if self.notation == Notation::Fifteen { square.of(&LO_SHU) } else { square.number() }
    }

    /// One square as the big board shows it. After a hint, a free one shows where it leads.
    fn tile(&self, square: Square, winning: &[Line], focus: &Focus<Square>) -> Tile {
        let cell = square.of(self.game.board());
        let next = || self.after(square).ok().map(|next| solver::prospect_after(&next.game));
        let (face, tone) = match (cell, focus.is_hint.then(next).flatten()) {
            (Cell::Taken(player), _) => (Face::Mark(player), Tone::Player(player)),
            (_, None) => (Face::Blank, Tone::Neutral),
            (_, Some(prospect @ Prospect::Win)) => (Face::Word(prospect.name()), Tone::Good),
            (_, Some(prospect @ Prospect::Tie)) => (Face::Word(prospect.name()), Tone::Neutral),
            (_, Some(prospect @ Prospect::Loss)) => (Face::Word(prospect.name()), Tone::Bad),
        };
        let accent = if winning.iter().any(|line| line.squares().contains(&square)) {
            Some(Accent::Winning)
        } else if self.latest() == Some(square) {
            Some(Accent::Latest)
        } else {
            focus.advised.contains(&square).then_some(Accent::Hint)
        };
        let line = self.outcome().is_none().then(|| self.typed(square));
        let (free, lit) = (cell == Cell::Empty, focus.named == Some(square));
        Tile { line, free, lit, face, tone, accent, ..Tile::default() }
    }

    /// Fifteen in play: a column for each number, which moves from the middle row to a hand.
    fn hands(&self, focus: &Focus<Square>) -> Picture {
        let rows = [Cell::Taken(Player::X), Cell::Empty, Cell::Taken(Player::O)];
        let tiles =
            rows.iter().cartesian_product(self.in_order(Square::all())).map(|(&row, square)| {
                let tile = self.tile(square, &[], focus);
                match tile.face {
                    _ if square.of(self.game.board()) == row => {
                        Tile { face: Face::Number(self.number(square)), ..tile }
                    }
                    Face::Word(_) if row == Cell::Taken(self.turn()) => {
                        Tile { face: tile.face, tone: tile.tone, ..Tile::default() }
                    }
                    _ => Tile::default(),
                }
            });
        let headings = rows.map(|row| match row {
            Cell::Taken(player) => Tone::Player(player).says(player.to_string()),
            Cell::Empty => Tone::Neutral.says("free"),
        });
        Picture { row_headings: headings.into(), ..Picture::new(HANDS, tiles.collect()) }
    }
}

impl Variant for Small {
    type Move = Square;
    type Mind = ();

    const VERDICTS_PER_SLICE: usize = 9;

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

    fn cover(&self) -> Cover {
        let (title, for_move, aim) = match self.notation {
            Notation::Numbered => ("TIC-TAC-TOE", Key::example("1-9", "take a square"), None),
            Notation::RowColumn => ("CLASSIC", Key::example("2 3", "row, column"), None),
            Notation::Fifteen => (
                "FIFTEEN",
                Key::example("1-9", "take a number"),
                Some("Collect three numbers that make 15."),
            ),
        };
        let aim = aim.map(|aim| Tone::Neutral.says(aim));
        // A row does not last, because all the rest of it may be taken too.
        Cover { title, for_move, aim, half: "row", half_lasts: false, resumed_as: None }
    }

    fn question(&self, row: Option<u8>) -> (String, String, &'static str) {
        match (self.notation, row) {
            (Notation::RowColumn, None) => (
                "a row and a column (1-3)".into(),
                "row column".into(),
                "Type a row and a column, each 1-3.",
            ),
            (_, Some(row)) => (
                format!("a column in row {row} (1-3)"),
                format!("row {row}, column"),
                "Type a column: 1, 2 or 3.",
            ),
            _ => (
                format!("a {} (1-9)", self.noun()),
                format!("{} 1-9", self.noun()),
                "Type 1-9, 10 to exit or ? for help.",
            ),
        }
    }

    fn read(&self, line: &str, row: Option<u8>) -> Result<Entry<Square>, Refusal> {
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
        Ok(Entry::Whole(
            self.in_order(Square::all())
                .nth(usize::from(number) - 1)
                .expect("1 to 9 each name one"),
        ))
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

    /// Fifteen adds the sums that won it, and what they reveal.
    fn ending(&self) -> Ending {
        let mut ending = ending_for(self.winner_name(), self.turn().opponent());
        if self.notation == Notation::Fifteen {
            let sums = winning_lines(self.game.board())
                .into_iter()
                .map(|line| self.line(line))
                .join(" and ");
            ending
                .result
                .extend((!sums.is_empty()).then(|| Tone::Neutral.says(format!("{sums}."))));
            let moral = "Here each sum of 15 is a line: it was tic-tac-toe all along.";
            ending.notes.push(Tone::Neutral.says(moral));
        }
        ending.notes.push(Tone::Neutral.says(coach::turning_point(self)));
        ending
    }

    fn describe(&self) -> Vec<String> {
        vec![holdings(self.game.board(), |squares| self.list(squares, "and")) + "."]
    }

    fn picture(&self, focus: &Focus<Square>) -> Picture {
        let lines = winning_lines(self.game.board());
        let labelled =
            |square| Tile { label: Some(self.number(square)), ..self.tile(square, &lines, focus) };
        let starred = |square: Square| match self.tile(square, &lines, focus) {
            outlook @ Tile { face: Face::Word(_), .. } => outlook,
            tile => Tile { face: square.of(&asterisks(self.game.board())), ..tile },
        };
        let picture = match self.notation {
            Notation::Numbered => Picture::new(Look::BIG, Square::all().map(labelled).collect()),
            Notation::RowColumn => {
                Picture::new(CLASSIC, Square::all().map(starred).collect()).with_numbered_edges()
            }
            Notation::Fifteen if self.outcome().is_none() => self.hands(focus),
            Notation::Fifteen => Picture::new(UNMASKED, Square::all().map(labelled).collect()),
        };
        Picture { description: Vec::from_iter(describe_lines(&lines)), ..picture }
    }

    fn reply(&self, level: Level, (): &mut (), rng: &mut Rng) -> Option<Self> {
        Some(Self { game: rng.draw(&mut coach::replies(level, self.game)), ..*self })
    }

    fn hint(&self, (): &mut ()) -> Option<Reply> {
        Some(hint::reply(self))
    }

    fn judge(&self, before: &Self, (): &mut ()) -> Verdict<Square> {
        coach::verdict(before, self)
    }
}

/// The display of `classic`: each player's letter, and an asterisk on every free square.
fn asterisks(board: &Board) -> [[Face; 3]; 3] {
    board.map(|row| {
        row.map(|cell| match cell {
            Cell::Empty => Face::Symbol('*'),
            Cell::Taken(player) => Face::Mark(player),
        })
    })
}

fn read_row_column(line: &str, chosen_row: Option<u8>) -> Result<Entry<Square>, Refusal> {
    match (parts(line, ["row", "column"], chosen_row.is_some().into()), chosen_row) {
        (Some([Some(row), Some(column)]), _) => read_square(row, column).map(Entry::Whole),
        (Some([Some(row), None]), _) => read_digit("row", row, 3).map(Entry::Half),
        (Some([None, Some(column)]), Some(row)) => {
            read_square(&row.to_string(), column).map(Entry::Whole)
        }
        (Some([None, None]), _) if line.len() == 1 => Err(not_a("move", line)),
        _ => Err(Refusal::because("A move is two numbers.")),
    }
}
