//! The computer's levels in the small games.

use itertools::Itertools;

use crate::games::level::Level;
use crate::rules::{Game, Square};
use crate::search::solver;
use crate::search::tactics::threats;

/// The squares that the computer may take. They are all equally good for this level, so the caller
/// picks one at random.
///
/// Do not change their order: the same seed would then give a different game.
pub fn choices(level: Level, game: Game) -> Vec<Square> {
    let wins = threats(game.board(), game.turn()).collect_vec();
    let blocks = threats(game.board(), game.turn().opponent()).collect_vec();
    let free = game.successors().map(|(square, _)| square);
    match level {
        Level::PERFECT => solver::best_moves(game).map(|(square, _)| square).collect(),
        _ if !wins.is_empty() => free.filter(|square| wins.contains(square)).collect(),
        Level::MEDIUM if !blocks.is_empty() => {
            free.filter(|square| blocks.contains(square)).collect()
        }
        _ => free.collect(),
    }
}
