//! What a blamed move does that the better one does not.
//!
//! A player sets the two side by side, so each reason here is true of the one and false of the
//! other. The gravest difference is tried first.

use super::reasons::{claiming_moves, winning_move};
use crate::games::variant::Variant;
use crate::rules::{Move, Player, Square, Ultimate};
use crate::search::tactics::threats;

/// How far the two lines are followed: three moves of each side.
const PLIES_COMPARED: usize = 6;

/// Something that a player may have in one small board.
type Asset = fn(&Ultimate, Player, Square) -> bool;

/// The difference that shows on the board, if there is one. The `played` line and the `better` one
/// each start with their move, and go on with best play.
pub fn difference(before: &Ultimate, played: &[Move], better: &[Move]) -> Option<String> {
    let after = before.with(played[0]);
    let instead = before.with(better[0]);
    if instead.winner().is_some() {
        return Some("it passes up a win at once".into());
    }
    let Some(&reply) = played.get(1) else {
        return instead.outcome().is_none().then(|| "it ends the game in a tie".into());
    };
    at_once(&after, &instead, reply).or_else(|| three_moves_later(before, played, better))
}

/// Compares the position `after` the blamed move, where `reply` is best, with the one `instead`.
fn at_once(after: &Ultimate, instead: &Ultimate, reply: Move) -> Option<String> {
    let them = after.turn();
    let me = them.opponent();
    let answered = after.with(reply);
    let board = reply.board.number();
    let typed = after.typed(reply);
    let can_claim_instead = !claiming_moves(instead).is_empty();
    let can_threaten_instead = instead.successors().any(|(it, _)| makes_a_threat(instead, it));

    let reason = if answered.winner().is_some() && winning_move(instead).is_none() {
        format!("it lets {them} win with {typed}")
    } else if holds(&answered, them, reply.board) && !can_claim_instead {
        format!("it lets {them} claim board {board} with {typed}")
    } else if let Some(board) = extra_board(instead, after, me, holds) {
        format!("it passes up a claim of board {}", board.number())
    } else if has_a_free_choice(after) && !has_a_free_choice(instead) {
        format!("it lets {them} play in any board")
    } else if makes_a_threat(after, reply) && !can_threaten_instead && !can_claim_instead {
        format!("it lets {them} threaten to claim board {board} with {typed}")
    } else if let Some(board) = extra_board(after, instead, them, holds_or_threatens) {
        format!("it does not block {them}'s threat in board {}", board.number())
    } else {
        let board = extra_board(instead, after, me, holds_or_threatens)?;
        format!("it passes up a threat to claim board {}", board.number())
    };
    Some(reason)
}

/// Compares where the two lines have got to: by their boards, and then by their threats too.
fn three_moves_later(before: &Ultimate, played: &[Move], better: &[Move]) -> Option<String> {
    let me = before.turn();
    let them = me.opponent();
    // Once the game is over, its result is what counts.
    let end_of = |line: &[Move]| {
        let end = line.iter().take(PLIES_COMPARED).fold(*before, |game, &it| game.with(it));
        end.outcome().is_none().then_some(end)
    };
    let (after, instead) = (end_of(played)?, end_of(better)?);
    let lead = |game, asset| count(game, me, asset) - count(game, them, asset);
    let assets: [Asset; 2] = [holds, holds_or_threatens];
    let asset = assets.into_iter().find(|&asset| lead(&after, asset) < lead(&instead, asset))?;

    if let Some(board) = extra_board(&after, &instead, them, asset) {
        let has = if holds(&after, them, board) { "holds" } else { "threatens to claim" };
        return Some(format!("three moves later, {them} {has} board {}", board.number()));
    }
    let board = extra_board(&instead, &after, me, asset)?;
    let had = if holds(&instead, me, board) { "held" } else { "had a threat in" };
    Some(format!("three moves later, {me} could have {had} board {}", board.number()))
}

/// A board in which a player has an asset in `one` game and not in the `other`. There is none if
/// other boards make up for it.
fn extra_board(one: &Ultimate, other: &Ultimate, player: Player, asset: Asset) -> Option<Square> {
    if count(one, player, asset) <= count(other, player, asset) {
        return None;
    }
    Square::all().find(|&board| asset(one, player, board) && !asset(other, player, board))
}

fn count(game: &Ultimate, player: Player, asset: Asset) -> i32 {
    Square::all().map(|board| i32::from(asset(game, player, board))).sum()
}

fn holds(game: &Ultimate, player: Player, board: Square) -> bool {
    game.holder(board) == Some(player)
}

fn holds_or_threatens(game: &Ultimate, player: Player, board: Square) -> bool {
    holds(game, player, board)
        || !game.is_closed(board) && threats(game.board(board), player).next().is_some()
}

/// Whether a move gives its player a threat in a board where there was none.
fn makes_a_threat(game: &Ultimate, choice: Move) -> bool {
    let has_one = |position| holds_or_threatens(position, game.turn(), choice.board);
    !has_one(game) && has_one(&game.with(choice))
}

fn has_a_free_choice(game: &Ultimate) -> bool {
    Square::all().filter(|&board| game.check_board(board).is_ok()).count() > 1
}
