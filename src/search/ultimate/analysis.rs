//! The best move in Ultimate: the tree search ranks the moves, and the prover checks them in turn.

use super::bitboard::Bitboard;
use super::proof::{Bounds, Length, Proof, RootProver};
use super::prover::Prover;
use super::tree::{Rated, rate_moves};
use crate::rules::{Move, Ultimate};
use crate::search::Prospect;
use crate::search::Rng;

/// The prover finishes about one position in two with 40 free squares, and hardly any beyond this.
const MOST_FREE_SQUARES: u8 = 48;

/// How many positions each of the two searches may look at.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub tree: usize,
    pub prover: usize,
}

/// What a player can expect of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chances {
    Proved(Prospect),
    /// Expected points, between 0 and 1.
    Estimated(f32),
}

impl Chances {
    /// The proved result, or else an estimate that contradicts nothing that is proved.
    pub fn within(bounds: Bounds, points: f32) -> Self {
        match bounds.result() {
            Some(result) => Self::Proved(result),
            None => Self::Estimated(points.clamp(bounds.least.points(), bounds.most.points())),
        }
    }

    /// The same out of 100. Only a proof reaches 0 or 100.
    pub fn percent(self) -> u8 {
        match self {
            Self::Proved(prospect) => (100.0 * prospect.points()) as u8,
            Self::Estimated(points) => ((100.0 * points).round() as u8).clamp(1, 99),
        }
    }

    /// The other player's.
    pub fn for_other_side(self) -> Self {
        match self {
            Self::Proved(prospect) => Self::Proved(prospect.for_other_side()),
            Self::Estimated(points) => Self::Estimated(1.0 - points),
        }
    }
}

/// The best move found, and all that is known of the position for the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub best: Move,
    /// What the tree search expects of that move.
    pub points: f32,
    pub bounds: Bounds,
    pub length: Option<Length>,
}

impl Finding {
    /// What the player can expect.
    pub fn chances(&self) -> Chances {
        Chances::within(self.bounds, self.points)
    }

    fn of(Proof { bounds, best, length }: Proof) -> Self {
        Self { best: best.place.to_move(), points: best.points, bounds, length }
    }

    fn unproved(best: Rated) -> Self {
        Self::of(Proof { bounds: Bounds::OPEN, best, length: None })
    }
}

/// The fastest win, the longest resistance, or else the move that looks best and is not refuted.
pub async fn analyse(game: Ultimate, effort: Effort, rng: Rng) -> Finding {
    analyse_with_contempt(game, effort, 0.0, rng).await
}

/// The same for a player who counts a tie as so much less than a half, and so keeps lines open.
/// That leaves the proofs true, but the estimate is no longer a fair one.
pub async fn analyse_with_contempt(
    game: Ultimate,
    effort: Effort,
    contempt: f32,
    rng: Rng,
) -> Finding {
    let position = Bitboard::of(&game);
    let moves = rate_moves(position, effort.tree, contempt, rng).await;
    if effort.prover == 0 || !is_worth_proving(position, &moves) {
        return Finding::unproved(moves[0]);
    }
    let mut prover = Prover::new(effort.prover);
    let mut root = RootProver { position, moves: &moves, prover: &mut prover };
    let proof = root.prove(effort.prover).await;
    let left = effort.prover - root.prover.positions_seen();
    Finding::of(root.shorten(proof, left.max(effort.prover / 8)).await)
}

/// Studies the positions of one game from the last back, so that each proof helps with the next.
pub struct ReviewSearch {
    prover: Prover,
    /// For each position. Its share for the prover shrinks once a proof has failed.
    effort: Effort,
    /// The prover's, for the whole game.
    budget: usize,
}

impl ReviewSearch {
    /// The prover may look at `budget` positions in all.
    pub fn new(effort: Effort, budget: usize) -> Self {
        Self { prover: Prover::new(budget), effort, budget }
    }

    /// What can be found of an unfinished position. A proved win need not be the fastest.
    pub async fn study(&mut self, game: &Ultimate, rng: Rng) -> Finding {
        let position = Bitboard::of(game);
        let moves = rate_moves(position, self.effort.tree, 0.0, rng).await;
        if !is_worth_proving(position, &moves) {
            return Finding::unproved(moves[0]);
        }
        // An earlier position is seldom easier than one that failed, but it may hold a quick win.
        let glance = self.effort.tree / 8;
        let left = self.budget.saturating_sub(self.prover.positions_seen());
        let budget = self.effort.prover.min(left).max(glance);
        let mut root = RootProver { position, moves: &moves, prover: &mut self.prover };
        let proof = root.prove(budget).await;
        if proof.bounds.result().is_none() {
            self.effort.prover /= 4;
        }
        Finding::of(proof)
    }
}

fn is_worth_proving(position: Bitboard, moves: &[Rated]) -> bool {
    moves[0].is_certain || position.free_squares() <= MOST_FREE_SQUARES
}
