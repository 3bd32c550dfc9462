//! How the small games look.

use itertools::Itertools;

use super::{Notation, Small};
use crate::games::variant::{Focus, Variant};
use crate::games::words::describe_lines;
use crate::rules::{Board, Cell, Player, Square};
use crate::search::Prospect;
use crate::search::solver;
use crate::view::{Accent, Face, Look, Picture, Size, Tile, Tone};

const CLASSIC: Look = Look {
    largest_tile: Size { width: 22, height: 10 },
    message_rows: 3,
    has_grid_lines: false,
    ..Look::BIG
};
const FIFTEEN_IN_PLAY: Look = Look { largest_tile: Size { width: 16, height: 11 }, ..CLASSIC };
const FIFTEEN_AT_END: Look = Look { message_rows: 3, labels_beside_marks: true, ..Look::BIG };

/// The position as tiles.
pub fn of(state: &Small, focus: &Focus<Square>) -> Picture {
    let picture = match state.notation {
        Notation::Numbered => numbered(state, Look::BIG, focus),
        Notation::RowColumn => starred(state, focus),
        Notation::Fifteen if state.outcome().is_none() => hands(state, focus),
        Notation::Fifteen => numbered(state, FIFTEEN_AT_END, focus),
    };
    let lines = state.game.winning_lines().collect_vec();
    Picture { description: Vec::from_iter(describe_lines(&lines)), ..picture }
}

/// Nine squares, each with its number at the top.
fn numbered(state: &Small, look: Look, focus: &Focus<Square>) -> Picture {
    let labelled =
        |square| Tile { label: Some(state.number(square)), ..tile(state, square, focus) };
    Picture::new(look, Square::all().map(labelled).collect())
}

/// Nine squares with numbered rows and columns. After a hint, `win`, `tie` or `loss` replaces each
/// asterisk.
fn starred(state: &Small, focus: &Focus<Square>) -> Picture {
    let faces = asterisks(state.game.board());
    let tiles = Square::all().map(|square| match tile(state, square, focus) {
        hinted @ Tile { face: Face::Word(_), .. } => hinted,
        tile => Tile { face: square.of(&faces), ..tile },
    });
    Picture::new(CLASSIC, tiles.collect()).with_numbered_edges()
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

/// Fifteen during play. Each number has a column. It starts in the middle row, and moves to the row
/// of the player who takes it.
fn hands(state: &Small, focus: &Focus<Square>) -> Picture {
    let rows = [Cell::Taken(Player::X), Cell::Empty, Cell::Taken(Player::O)];
    let mut tiles = Vec::new();
    for (row, square) in rows.into_iter().cartesian_product(state.in_order(Square::all())) {
        let tile = tile(state, square, focus);
        // A word such as `win` would look as if a player held it, so a hint shows no words here.
        tiles.push(match square.of(state.game.board()) == row {
            true => Tile { face: Face::Number(state.number(square)), ..tile },
            false => Tile::default(),
        });
    }
    let headings = rows.map(|row| match row {
        Cell::Taken(player) => Tone::Player(player).says(player.to_string()),
        Cell::Empty => Tone::Neutral.says("free"),
    });
    Picture { row_headings: headings.into(), ..Picture::new(FIFTEEN_IN_PLAY, tiles) }
}

/// One square as the big board shows it. After a hint, a free square shows the result that it leads
/// to.
fn tile(state: &Small, square: Square, focus: &Focus<Square>) -> Tile {
    let cell = square.of(state.game.board());
    let (face, tone) = match cell {
        Cell::Taken(player) => (Face::Mark(player), Tone::Player(player)),
        Cell::Empty if focus.is_hint => where_it_leads(state, square),
        Cell::Empty => (Face::Blank, Tone::Neutral),
    };
    let accent = if state.game.winning_lines().any(|line| line.squares().contains(&square)) {
        Some(Accent::Winning)
    } else if state.latest() == Some(square) {
        Some(Accent::Latest)
    } else {
        focus.advised.contains(&square).then_some(Accent::Hint)
    };
    Tile {
        typed: state.outcome().is_none().then(|| state.typed(square)),
        free: cell == Cell::Empty,
        is_highlighted: focus.named == Some(square),
        face,
        tone,
        accent,
        ..Tile::default()
    }
}

/// The word and the tone for the result of taking a free square: win, tie or loss.
fn where_it_leads(state: &Small, square: Square) -> (Face, Tone) {
    let next = state.after(square).expect("a hint is given only in an open game");
    let prospect = solver::prospect_after(&next.game);
    let tone = match prospect {
        Prospect::Win => Tone::Good,
        Prospect::Tie => Tone::Neutral,
        Prospect::Loss => Tone::Bad,
    };
    (Face::Word(prospect.name()), tone)
}
