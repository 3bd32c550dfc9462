//! How a two-player game looks under each notation.

use itertools::Itertools;

use super::notation::{Notation, winning_lines};
use super::{Duel, OUTCOMES};
use crate::play::picture::{Accent, Face, Look, Picture, Tile};
use crate::play::reply::Tone;
use crate::play::view::{Prompt, View, keys};
use crate::play::wording::listed;
use crate::rules::{Cell, Game, Line, Outcome, Player, Square};

impl Duel {
    /// The game as it stands, with the square of a hint picked out.
    pub fn view(&self, hint: Option<Square>) -> View {
        let (title, keys) = match self.notation {
            Notation::Numbered => ("TIC-TAC-TOE", keys(("1-9", "take a square"), "10")),
            Notation::RowColumn => ("CLASSIC", keys(("2 3", "row, column"), "q")),
            Notation::Fifteen => ("FIFTEEN", keys(("1-9", "take a number"), "10")),
        };
        let results = OUTCOMES.map(|outcome| match outcome {
            Outcome::Won(player) => Tone::Player(player).says(player.to_string()),
            Outcome::Tie => Tone::Neutral.says("ties"),
        });
        View {
            title,
            subtitle: self.opponent.map(|level| format!("computer O: {}", level.name())),
            picture: picture(&self.history.now(), self.notation, hint),
            tally: results.into_iter().zip(self.score()).collect(),
            keys,
            prompt: self.prompt(),
        }
    }

    /// What the prompt takes now, to follow the cause of a refusal.
    pub fn accepted(&self) -> &'static str {
        match (self.notation, self.pending_row) {
            (Notation::RowColumn, None) => "Type a row and a column, each 1-3.",
            (Notation::RowColumn, Some(_)) => "Type a column: 1, 2 or 3.",
            _ => "Type 1-9, 10 to exit or ? for help.",
        }
    }

    fn prompt(&self) -> Prompt {
        if self.is_over() {
            return Prompt::play_again();
        }
        let turn = self.history.now().turn();
        let (long, short) = match (self.notation, self.pending_row.map(|row| row.number())) {
            (Notation::RowColumn, None) => ("a row and a column (1-3)".into(), "row column".into()),
            (_, Some(row)) => {
                (format!("a column in row {row} (1-3)"), format!("row {row}, column"))
            }
            _ => (
                format!("a {} (1-9)", self.notation.noun()),
                format!("{} 1-9", self.notation.noun()),
            ),
        };
        Prompt {
            long: format!("{}, choose {long}: ", self.notation.player(turn)),
            short: format!("{turn}, {short}: "),
            tone: Tone::Player(turn),
        }
    }
}

fn picture(game: &Game, notation: Notation, hint: Option<Square>) -> Picture {
    let lines = winning_lines(game);
    let plain = |square| tile(game, square, &lines, hint);
    let labelled = |square| Tile { label: Some(notation.number(square)), ..plain(square) };
    let starred = |square| match plain(square) {
        free @ Tile { face: Face::Blank, .. } => Tile { face: Face::Symbol('*'), ..free },
        taken => taken,
    };
    let board =
        |look, tile: &dyn Fn(Square) -> Tile| Picture::new(look, Square::all().map(tile).collect());

    let mut picture = match notation {
        Notation::Numbered => board(Look::Numbered, &labelled),
        Notation::RowColumn => board(Look::Asterisks, &starred).with_numbered_edges(),
        Notation::Fifteen if game.outcome().is_none() => {
            hands(notation.squares().map(labelled).collect())
        }
        Notation::Fifteen => board(Look::Unmasked, &labelled),
    };
    if !lines.is_empty() {
        let names = lines.iter().map(Line::to_string).collect_vec();
        picture.description.push(format!("Three in a line: {}.", listed(&names, "and")));
    }
    picture
}

fn tile(game: &Game, square: Square, winning: &[Line], hint: Option<Square>) -> Tile {
    let (face, tone) = match square.of(game.board()) {
        Cell::Empty => (Face::Blank, Tone::Neutral),
        Cell::Taken(player) => (Face::Mark(player), Tone::Player(player)),
    };
    let accent = if winning.iter().any(|line| line.squares().contains(&square)) {
        Some(Accent::Winning)
    } else if game.moves().last() == Some(&square) {
        Some(Accent::Latest)
    } else {
        (hint == Some(square)).then_some(Accent::Hint)
    };
    Tile { square: Some(square), label: None, face, tone, accent }
}

/// Sorts the board's tiles into a row for each hand and one for the free numbers.
fn hands(by_number: Vec<Tile>) -> Picture {
    let rows = [
        Tone::Player(Player::X).says("X"),
        Tone::Neutral.says("free"),
        Tone::Player(Player::O).says("O"),
    ];
    let tiles = rows.iter().cartesian_product(by_number).map(|(row, tile)| match tile.label {
        Some(number) if tile.tone == row.tone => {
            Tile { label: None, face: Face::Number(number), ..tile }
        }
        _ => Tile::default(),
    });
    let picture = Picture::new(Look::Hands, tiles.collect());
    Picture { row_headings: rows.into(), ..picture }
}
