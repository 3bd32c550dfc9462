//! Threats and forks: what a player sees without searching.

use super::squares::{completions, contains, held_by};
use crate::rules::{Board, Player, Square, Win, check_for_win, place_marker};

/// The win that `player` would have by taking `square`, whoever's turn it is.
pub fn win_at(board: &Board, player: Player, square: Square) -> Option<Win> {
    let mut board = *board;
    place_marker(&mut board, square, player).ok()?;
    check_for_win(&board)
}

/// The squares that would complete a line for `player`.
pub fn threats(board: &Board, player: Player) -> impl Iterator<Item = Square> {
    let gaps = completions(held_by(board, player)) & !held_by(board, player.opponent());
    Square::all().filter(move |square| contains(gaps, square.index()))
}

/// The squares that would give `player` two threats at once.
pub fn forks(board: &Board, player: Player) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&square| {
        let mut board = *board;
        place_marker(&mut board, square, player).is_ok() && threats(&board, player).count() >= 2
    })
}
