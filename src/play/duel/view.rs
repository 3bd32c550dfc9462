//! How a two-player game looks under each notation.

use itertools::Itertools;

use super::Duel;
use super::notation::{Entry, Notation, winning_lines};
use crate::play::reply::{Tone, listed};
use crate::play::view::{Accent, Face, Look, Picture, Prompt, Tile, View, keys};
use crate::rules::{Board, Cell, Game, Line, Player, Square};

const CLASSIC: Look =
    Look { largest_tile: (7, 3), message_rows: 5, big_marks: false, ruled: false, ..Look::BIG };
const HANDS: Look = Look { largest_tile: (16, 11), message_rows: 2, ruled: false, ..Look::BIG };
const UNMASKED: Look = Look { message_rows: 3, lasting_labels: true, ..Look::BIG };

/// The game as it stands, with the square of a hint and the one that `typed` names picked out.
pub fn of(duel: &Duel, typed: &str, hint: Option<Square>) -> View {
    let (notation, game, over) = (duel.notation, duel.rounds.now(), duel.rounds.is_over());
    let (title, keys) = match notation {
        Notation::Numbered => ("TIC-TAC-TOE", keys(("1-9", "take a square"), "10")),
        Notation::RowColumn => ("CLASSIC", keys(("2 3", "row, column"), "q")),
        Notation::Fifteen => ("FIFTEEN", keys(("1-9", "take a number"), "10")),
    };
    let named = match notation.read(typed, duel.pending_row) {
        Ok(Entry::Square(square)) if !over => Some(square),
        _ => None,
    };
    View {
        title,
        subtitle: duel.opponent.map(|level| format!("computer O: {}", level.name())),
        picture: picture(&game, notation, named, hint),
        tally: duel.rounds.tally(),
        keys,
        prompt: if over { Prompt::play_again() } else { prompt(duel) },
        ending: over.then(|| notation.ending(&game)),
    }
}

fn prompt(duel: &Duel) -> Prompt {
    let (turn, noun) = (duel.rounds.now().turn(), duel.notation.noun());
    let (long, short, accepted) = match (duel.notation, duel.pending_row) {
        (Notation::RowColumn, None) => {
            ("a row and a column".into(), "row column".into(), "Type a row and a column, each 1-3.")
        }
        (_, Some(row)) => (
            format!("a column in row {row}"),
            format!("row {row}, column"),
            "Type a column: 1, 2 or 3.",
        ),
        _ => (format!("a {noun}"), format!("{noun} 1-9"), "Type 1-9, 10 to exit or ? for help."),
    };
    let most = if duel.notation == Notation::RowColumn { 3 } else { 9 };
    Prompt {
        long: format!("{}, choose {long} (1-{most}): ", duel.notation.player(turn)),
        short: format!("{turn}, {short}: "),
        tone: Tone::Player(turn),
        accepted,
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

fn picture(
    game: &Game,
    notation: Notation,
    named: Option<Square>,
    hint: Option<Square>,
) -> Picture {
    let lines = winning_lines(game);
    let plain = |square| Tile {
        line: game.outcome().is_none().then(|| notation.typed(square)),
        lit: named == Some(square),
        ..tile(game, square, &lines, hint)
    };
    let labelled = |square| Tile { label: Some(notation.number(square)), ..plain(square) };
    let starred =
        |square: Square| Tile { face: square.of(&asterisks(game.board())), ..plain(square) };
    let board =
        |look, tile: &dyn Fn(Square) -> Tile| Picture::new(look, Square::all().map(tile).collect());

    let mut picture = match notation {
        Notation::Numbered => board(Look::BIG, &labelled),
        Notation::RowColumn => board(CLASSIC, &starred).with_numbered_edges(),
        Notation::Fifteen if game.outcome().is_none() => hands(game.board(), plain),
        Notation::Fifteen => board(UNMASKED, &labelled),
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
    Tile { face, tone, accent, ..Tile::default() }
}

/// Sorts the board's tiles into a row for each hand and one for the free numbers.
fn hands(board: &Board, tile: impl Fn(Square) -> Tile) -> Picture {
    let rows = [Cell::Taken(Player::X), Cell::Empty, Cell::Taken(Player::O)];
    let tiles = rows.iter().cartesian_product(Notation::Fifteen.squares()).map(|(&row, square)| {
        let face = Face::Number(Notation::Fifteen.number(square));
        if square.of(board) == row { Tile { face, ..tile(square) } } else { Tile::default() }
    });
    let headings = rows.map(|row| match row {
        Cell::Taken(player) => Tone::Player(player).says(player.to_string()),
        Cell::Empty => Tone::Neutral.says("free"),
    });
    Picture { row_headings: headings.into(), ..Picture::new(HANDS, tiles.collect()) }
}
