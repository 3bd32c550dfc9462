//! The computer's levels in Ultimate.

use itertools::Itertools;

use crate::games::level::Level;
use crate::rules::{Move, Outcome, Ultimate};
use crate::search::thought::{Thought, pause};
use crate::search::{Effort, Rng, analyse};

/// How many positions a level looks at.
const MEDIUM: Effort = Effort { tree: 64, prover: 0 };
const HARD: Effort = Effort { tree: 800_000, prover: 100_000 };

/// The computer's move.
pub fn reply(game: Ultimate, level: Level, rng: &mut Rng) -> Thought<Move> {
    let effort = match level {
        Level::Easy => {
            let choice = easy_reply(&game, rng);
            return Thought::new(async move { choice });
        }
        Level::Medium => MEDIUM,
        Level::Hard | Level::Perfect => HARD,
    };
    let rng = rng.fork();
    Thought::new(async move {
        // The first pause lets the player's mark be painted without a wait.
        pause().await;
        analyse(game, effort, rng).await.best
    })
}

/// A move that wins the game, or else, half the time, one that claims a board, or else any move.
fn easy_reply(game: &Ultimate, rng: &mut Rng) -> Move {
    let is_alert = rng.noise() < 0.0;
    let gains = |(choice, next): &(Move, Ultimate)| {
        let wins = matches!(next.outcome(), Some(Outcome::Won(_)));
        (wins, is_alert && next.holder(choice.board).is_some())
    };
    rng.draw(&mut game.successors().max_set_by_key(gains)).0
}
