//! Why a move is good or bad, in words that a player can check on the board.
//!
//! The search chooses the moves. All that is said of them here comes from the rules alone.

use itertools::Itertools;

use super::{destination, numbers};
use crate::games::variant::Variant;
use crate::games::words::listed;
use crate::rules::{Cell, Line, Move, Outcome, Player, Square, Ultimate};
use crate::search::tactics::{threats, win_at};

/// The most moves or boards that a reason names in one list.
const LONGEST_LIST: usize = 3;

/// What a recommended move does in its own board, and what it leaves to the other side.
pub fn for_hint(game: &Ultimate, choice: Move) -> String {
    let next = played(game, choice);
    let them = next.turn();
    match next.outcome() {
        Some(Outcome::Won(_)) => {
            return format!("claims board {} and the game", choice.board.number());
        }
        Some(Outcome::Tie) => return "closes the last board".into(),
        None => {}
    }
    let sequel = if let Some(win) = winning_move(&next) {
        format!("cannot stop {them} from winning with {}", game.typed(win))
    } else if claiming_moves(&next).is_empty() {
        safety(game, &next)
    } else {
        gift(game, &next)
    };
    match effect(game, choice) {
        Some(effect) => format!("{effect}; it {sequel}"),
        None => sequel,
    }
}

/// What a move does wrong that a `better` one does not. `answer` is the other side's best reply.
pub fn for_blame(game: &Ultimate, choice: Move, better: Move, answer: Option<Move>) -> String {
    let next = played(game, choice);
    let instead = played(game, better);
    let them = next.turn();
    let is_claim =
        |choice: Move| win_at(game.board(choice.board), game.turn(), choice.square).is_some();
    let is_block = |choice: Move| win_at(game.board(choice.board), them, choice.square).is_some();
    let lost_anyway = claimable_boards(&instead);
    let mut gifts = claiming_moves(&next);
    gifts.retain(|claim| !lost_anyway.contains(&claim.board));
    let gift = gifts.into_iter().find_or_first(|&claim| Some(claim) == answer);

    if winning_move(game).is_some() {
        "it passes up a win at once".into()
    } else if let Some(win) = winning_move(&next) {
        format!("it lets {them} win with {}", game.typed(win))
    } else if let Some(claim) = gift {
        format!("it lets {them} claim board {} with {}", claim.board.number(), game.typed(claim))
    } else if is_claim(better) && !is_claim(choice) {
        format!("it passes up a claim of board {}", better.board.number())
    } else if is_block(better) && !next.is_closed(better.board) {
        format!("it leaves {them}'s threat at {}", game.typed(better))
    } else if let Some(answer) = answer {
        let deed = effect(&next, answer).unwrap_or_else(|| match played(&next, answer) {
            end if end.outcome().is_some() => "closes the last board".into(),
            later => format!("sends {} to {}", game.turn(), destination(&later)),
        });
        format!("it sends {them} to {}, where {} {deed}", destination(&next), game.typed(answer))
    } else {
        "it closes the last board".into()
    }
}

/// What a move does in its own board, and to a line of boards, if anything.
fn effect(game: &Ultimate, choice: Move) -> Option<String> {
    let next = played(game, choice);
    let me = game.turn();
    let them = next.turn();
    let board = choice.board;
    let number = board.number();
    let line_with = |player, count| open_line(game, player, board, count).map(name);

    if next.holder(board).is_some() {
        let stops = |line| format!(", which stops {them}'s {line}");
        let gain = (line_with(them, 2).map(stops))
            .or(line_with(me, 1).map(|line| format!(", {me}'s second in the line {line}")))
            .or(line_with(them, 1).map(stops));
        return Some(format!("claims board {number}{}", gain.unwrap_or_default()));
    }
    let needed_by = |player| {
        let line = line_with(player, 2).map(|line| format!(", which {player} needs for {line}"));
        line.unwrap_or_default()
    };
    if win_at(game.board(board), them, choice.square).is_some() {
        return Some(format!("blocks {them} in board {number}{}", needed_by(them)));
    }
    let is_new = |square| win_at(game.board(board), me, square).is_none();
    let threatens = threats(next.board(board), me).any(is_new);
    threatens.then(|| format!("threatens to claim board {number}{}", needed_by(me)))
}

/// Why it matters that the move to `next` leaves the other side nothing to claim.
fn safety(game: &Ultimate, next: &Ultimate) -> String {
    let them = next.turn();
    let losing = moves_where(game, |after| winning_move(after).is_some());
    let giving = moves_where(game, |after| !claiming_moves(after).is_empty());
    if !losing.is_empty() {
        format!("avoids a trap: {} would let {them} win", some_of(game, &losing))
    } else if !giving.is_empty() {
        format!("avoids a trap: {} would let {them} claim a board", some_of(game, &giving))
    } else {
        format!("sends {them} to {}, where {them} can claim nothing", destination(next))
    }
}

/// Why it can be right that the move to `next` lets the other side claim a board.
fn gift(game: &Ultimate, next: &Ultimate) -> String {
    let me = game.turn();
    let them = next.turn();
    let boards = claimable_boards(next);
    let after_claims =
        claiming_moves(next).into_iter().map(|claim| played(next, claim)).collect_vec();
    let in_return = Square::all()
        .find(|board| after_claims.iter().all(|after| claimable_boards(after).contains(board)));
    let losing = moves_where(game, |after| winning_move(after).is_some());
    let is_useless =
        |&board: &Square| (0..=2).all(|count| open_line(next, them, board, count).is_none());

    let consolation = if let Some(board) = in_return {
        format!("but {me} can then claim board {}", board.number())
    } else if boards.iter().all(is_useless) {
        format!("which makes no line for {them}")
    } else if !losing.is_empty() {
        format!("but {} would let {them} win", some_of(game, &losing))
    } else if moves_where(game, |after| claiming_moves(after).is_empty()).is_empty() {
        "but every move gives up a board".into()
    } else if after_claims.iter().map(destination).all_equal()
        && after_claims[0].outcome().is_none()
    {
        format!("but that sends {me} to {}", destination(&after_claims[0]))
    } else {
        "but not the game".into()
    };
    match boards.len() {
        ..=LONGEST_LIST => {
            format!("lets {them} claim board {}, {consolation}", numbers(boards, "or"))
        }
        _ => format!("lets {them} claim a board, {consolation}"),
    }
}

/// A line through an open board that `player` can still make, and holds `count` boards of.
fn open_line(game: &Ultimate, player: Player, board: Square, count: usize) -> Option<Line> {
    let is_held = |board: &Square| game.holder(*board) == Some(player);
    let is_within_reach = |board: &Square| {
        let is_theirs =
            |square: &Square| square.of(game.board(*board)) == Cell::Taken(player.opponent());
        !game.is_closed(*board) && Line::all().any(|line| !line.squares().iter().any(is_theirs))
    };
    Line::through(board).find(|line| {
        let boards = line.squares();
        boards.iter().filter(|board| is_held(board)).count() == count
            && boards.iter().all(|board| is_held(board) || is_within_reach(board))
    })
}

/// `1-5-9`.
fn name(line: Line) -> String {
    line.squares().map(Square::number).iter().join("-")
}

/// `7 2 or 7 9`, or of many `a move like 7 2`.
fn some_of(game: &Ultimate, moves: &[Move]) -> String {
    match moves.len() {
        ..=LONGEST_LIST => listed(moves.iter().map(|&choice| game.typed(choice)), "or"),
        _ => format!("a move like {}", game.typed(moves[0])),
    }
}

fn played(game: &Ultimate, choice: Move) -> Ultimate {
    game.after(choice).expect("the coach knows the rules")
}

/// The moves that lead to such a position.
fn moves_where(game: &Ultimate, holds: impl Fn(&Ultimate) -> bool) -> Vec<Move> {
    game.successors().filter(|(_, next)| holds(next)).map(|(choice, _)| choice).collect()
}

fn winning_move(game: &Ultimate) -> Option<Move> {
    let wins = |&claim: &Move| matches!(played(game, claim).outcome(), Some(Outcome::Won(_)));
    claiming_moves(game).into_iter().find(wins)
}

/// The moves that would claim a board for the player whose turn it is.
fn claiming_moves(game: &Ultimate) -> Vec<Move> {
    let boards = Square::all().filter(|&board| game.check_board(board).is_ok());
    let claims_in =
        |board| threats(game.board(board), game.turn()).map(move |square| Move { board, square });
    boards.flat_map(claims_in).collect()
}

fn claimable_boards(game: &Ultimate) -> Vec<Square> {
    claiming_moves(game).into_iter().map(|claim| claim.board).dedup().collect()
}
