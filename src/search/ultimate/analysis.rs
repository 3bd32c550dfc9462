//! The best move in Ultimate: the tree search ranks the moves, and the prover checks them.

use super::bitboard::Bitboard;
use super::known::Proofs;
use super::prover::Prover;
use super::root_prover::{Finding, RootProver};
use super::tree::{Rated, rate_moves};
use crate::rules::Ultimate;
use crate::search::Rng;

/// The prover is tried only with at most this many free squares. It finishes most positions that
/// have 40, and hardly any that have more than 50.
const MOST_FREE_SQUARES: u8 = 50;

/// How many positions each of the two searches may look at.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub tree: usize,
    pub prover: usize,
}

/// Finds the computer's move, and what it expects from it. Nothing is remembered for the next move.
///
/// The search counts a tie as half a point minus `contempt`, so that it plays for a win. The proofs
/// are still true then, but the estimate is too low.
pub async fn analyse(game: Ultimate, effort: Effort, contempt: f32, rng: Rng) -> Finding {
    let position = Bitboard::of(&game);
    let moves = rate_moves(position, effort.tree, contempt, rng).await;
    if effort.prover == 0 || !is_worth_proving(position, &moves) {
        return Finding::unproved(moves[0]);
    }
    let mut prover = prover_for(position, Proofs::default(), effort.prover);
    let mut root = RootProver { position, moves: &moves, prover: &mut prover };
    root.prove(effort.prover).await;
    let left = effort.prover.saturating_sub(root.prover.positions_seen());
    root.shorten(left).await;
    root.finding()
}

/// Whether the prover is likely to finish with this position. `moves` are the tree search's
/// results.
pub fn is_worth_proving(position: Bitboard, moves: &[Rated]) -> bool {
    moves[0].is_certain || position.free_squares() <= MOST_FREE_SQUARES
}

/// A prover for a position and those that follow it. Its table is no larger than they are likely to
/// need.
pub fn prover_for(position: Bitboard, proofs: Proofs, budget: usize) -> Prover {
    // The work grows about fourfold with every three free squares.
    let likely = 1 << (2 * position.free_squares() / 3).clamp(10, 24);
    Prover::new(proofs, budget.min(likely))
}
