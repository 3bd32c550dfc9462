//! The computer's three levels.

use itertools::Itertools;

use crate::play::settings::Level;
use crate::rules::Game;
use crate::search::solver;
use crate::search::tactics::threats;

/// The games that the computer may move to. It likes them all equally, so the caller picks one.
pub fn replies(level: Level, game: Game) -> Vec<Game> {
    let me = game.turn();
    // It looks for its own third in a line first, then for the other side's.
    let watched = match level {
        Level::Easy => vec![me],
        Level::Medium => vec![me, me.opponent()],
        Level::Perfect => {
            return solver::best_moves(game).map(|(_, next)| next).collect();
        }
    };
    let urgent = watched
        .into_iter()
        .map(|player| threats(game.board(), player).collect_vec())
        .find(|squares| !squares.is_empty());
    game.successors()
        .filter(|(square, _)| urgent.as_ref().is_none_or(|squares| squares.contains(square)))
        .map(|(_, next)| next)
        .collect()
}
