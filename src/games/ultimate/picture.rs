//! How Ultimate looks.

use super::{describe_board, numbers};
use crate::games::variant::{Focus, Variant};
use crate::games::words::{describe_lines, holdings};
use crate::rules::{Cell, Line, Move, Square, Ultimate, check_for_win};
use crate::view::{Accent, Face, Look, Picture, Size, Tile, Tone};

const LOOK: Look = Look {
    smallest_window: Size { width: 24, height: 13 },
    smallest_tile: Size { width: 7, height: 3 },
    holds_boards: true,
    ..Look::BIG
};

/// The position as nine tiles that each hold nine more.
pub fn of(game: &Ultimate, focus: &Focus<Move>) -> Picture {
    let lines = check_for_win(game.claims()).map_or(Vec::new(), |win| win.lines);
    let previewed = focus.named.and_then(|choice| game.after(choice).ok());
    let tiles = Square::all().map(|board| board_tile(game, board, &lines, previewed, focus));

    let mut description = Vec::new();
    if Square::all().any(|board| game.is_closed(board)) {
        description.push(format!("Boards: {}.", holdings_of_boards(game)));
    }
    description.extend(describe_lines(&lines));
    if game.outcome().is_none() {
        description.extend(game.sent_to().map(|board| describe_board(game, board)));
    }
    Picture { description, ..Picture::new(LOOK, tiles.collect()) }
}

/// Says who has which boards. A full board is left out: it is nobody's, and it is not free either.
fn holdings_of_boards(game: &Ultimate) -> String {
    let counts = |&board: &Square| !game.is_full(board);
    holdings(game.claims(), |boards| numbers(boards.into_iter().filter(counts), "and"))
}

/// The tile for one small board: nine squares, or one big mark once it is claimed. `previewed` is
/// the position after the move that is typed at the prompt.
fn board_tile(
    game: &Ultimate,
    board: Square,
    winning: &[Line],
    previewed: Option<Ultimate>,
    focus: &Focus<Move>,
) -> Tile {
    let free =
        game.check_board(board).is_ok() && focus.half.is_none_or(|half| half == board.number());
    let is_target = previewed.is_some_and(|next| next.check_board(board).is_ok());
    let is_winning = winning.iter().any(|line| line.squares().contains(&board));
    let is_latest = game.latest().is_some_and(|latest| latest.board == board);
    let (accent, tone) = match game.holder(board).map(Tone::Player) {
        Some(tone) if is_winning => (Some(Accent::Winning), tone),
        Some(tone) => (is_latest.then_some(Accent::Latest), tone),
        None if game.is_full(board) => (Some(Accent::Full), Tone::Quiet),
        None if is_target => (Some(Accent::Target), Tone::Player(game.turn().opponent())),
        None if free => (None, Tone::Player(game.turn())),
        None => (None, Tone::Quiet),
    };
    let tile = Tile {
        label: Some(board.number()),
        free,
        is_highlighted: free,
        tone,
        accent,
        ..Tile::default()
    };
    let squares =
        Square::all().map(|square| square_tile(game, Move { board, square }, free, focus));
    // In a review, a claimed board still shows its squares if the better move is among them.
    match game.holder(board).filter(|_| focus.advised.iter().all(|choice| choice.board != board)) {
        Some(holder) => {
            // A click on a claimed board sends its number, so that the player is told why it is
            // closed.
            let typed = game.outcome().is_none().then(|| format!("board {}", board.number()));
            Tile { face: Face::Mark(holder), typed, ..tile }
        }
        None => Tile { inner: squares.collect(), ..tile },
    }
}

/// Free squares show their numbers only in a board that is `in_play`.
fn square_tile(game: &Ultimate, choice: Move, in_play: bool, focus: &Focus<Move>) -> Tile {
    let cell = choice.square.of(game.board(choice.board));
    let advised = focus.advised.contains(&choice);
    let latest = game.latest() == Some(choice);
    let (face, tone) = match cell {
        Cell::Taken(player) if game.is_full(choice.board) => (Face::Mark(player), Tone::Quiet),
        Cell::Taken(player) => (Face::Mark(player), Tone::Player(player)),
        Cell::Empty if in_play || advised => {
            (Face::Symbol(char::from(b'0' + choice.square.number())), Tone::Neutral)
        }
        Cell::Empty => (Face::Blank, Tone::Quiet),
    };
    Tile {
        typed: game.outcome().is_none().then(|| game.typed(choice)),
        free: in_play && cell == Cell::Empty,
        is_highlighted: focus.named == Some(choice),
        face,
        tone,
        accent: advised.then_some(Accent::Hint).or(latest.then_some(Accent::Latest)),
        ..Tile::default()
    }
}
