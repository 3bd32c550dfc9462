//! The coach's search in Ultimate. It writes what it finds into a notebook that lasts for the whole
//! game, so that hints, reviews and retries never contradict each other.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::analysis::{Effort, is_worth_proving, prover_for};
use super::bitboard::{Bitboard, PositionKey};
use super::chances::Bounds;
use super::known::{ANY_LENGTH, Answer, Proofs};
use super::prover::Prover;
use super::root_prover::{Finding, RootProver};
use super::tree::rate_moves;
use crate::rules::{Move, Player, Ultimate};
use crate::search::thought::pause;
use crate::search::{Prospect, Rng};

/// How many plies of best play are shown where the result is not proved.
const UNPROVED_PLIES: usize = 6;
/// The effort for each ply of best play after the first.
const LATER_PLIES: Effort = Effort { tree: 12_000, prover: 1_000 };
/// How many positions the prover may visit to find the fastest win, or the slowest loss.
const TO_SHORTEN: usize = 150_000;
/// The same for each later ply of best play, where most of that work has been done already.
const TO_SHORTEN_LATER: usize = 10_000;

/// What the search found in a position, and the moves of both sides that follow.
#[derive(Clone, Debug)]
pub struct BestPlay {
    pub finding: Finding,
    /// The finding's best move comes first. If the result is proved, the moves run to the end of
    /// the game.
    pub moves: Vec<Move>,
    /// How many positions the prover was allowed. A request that allows more searches again.
    budget: usize,
}

/// All that the coach has proved and advised in one game. Clones share it.
#[derive(Clone, Default)]
pub struct Notebook {
    proofs: Proofs,
    advice: Rc<RefCell<BTreeMap<PositionKey, BestPlay>>>,
}

/// The search for one task of the coach, such as one hint or one review.
pub struct Analyst {
    notebook: Notebook,
    prover: Prover,
    /// How many positions the prover may visit in this task.
    budget: usize,
}

impl Analyst {
    /// An analyst for a game from this position on, whose prover may look at `budget` positions.
    pub fn new(notebook: Notebook, earliest: &Ultimate, budget: usize) -> Self {
        let prover = prover_for(Bitboard::of(earliest), notebook.proofs.clone(), budget);
        Self { notebook, prover, budget }
    }

    /// What is proved about the result for the player to move.
    pub fn bounds(&self, game: &Ultimate) -> Bounds {
        self.notebook.proofs.bounds(&Bitboard::of(game), game.turn())
    }

    /// Whether a player can force a win. It gives up, and returns `None`, once this task has
    /// visited `limit` positions in all.
    pub async fn can_win(&mut self, game: &Ultimate, player: Player, limit: usize) -> Option<bool> {
        match self.prover.can_win(Bitboard::of(game), player, ANY_LENGTH, limit).await {
            Answer::Yes(_) => Some(true),
            Answer::No => Some(false),
            Answer::Unknown => None,
        }
    }

    /// Searches an unfinished position. If it proves a win, that need not be the fastest win.
    pub async fn study(&mut self, game: &Ultimate, effort: Effort) -> Finding {
        self.find(game, effort, None).await
    }

    /// Best play from an unfinished position. Asking again gives the same answer, unless more has
    /// been proved or more `effort` is allowed.
    pub async fn best_play(&mut self, game: &Ultimate, effort: Effort) -> BestPlay {
        let key = Bitboard::of(game).key(game.turn());
        let earlier = self.notebook.advice.borrow().get(&key).cloned();
        if let Some(earlier) = earlier.filter(|earlier| self.still_holds(earlier, game, effort)) {
            return earlier;
        }

        let finding = self.find(game, effort, Some(TO_SHORTEN)).await;
        let is_proved = finding.chances.bounds.result().is_some();
        let mut moves = vec![finding.best];
        let mut later = game.with(finding.best);
        while later.outcome().is_none() && (is_proved || moves.len() < UNPROVED_PLIES) {
            pause().await;
            let choice = self.find(&later, LATER_PLIES, Some(TO_SHORTEN_LATER)).await.best;
            moves.push(choice);
            later = later.with(choice);
        }
        let best_play = BestPlay { finding, moves, budget: effort.prover };
        self.notebook.advice.borrow_mut().insert(key, best_play.clone());
        best_play
    }

    /// Records that the player has been shown the advice for this position. A hint or `why` then
    /// gives the same move, and searches again only if more is proved.
    pub fn stand_by_advice(&self, game: &Ultimate) {
        let key = Bitboard::of(game).key(game.turn());
        if let Some(advice) = self.notebook.advice.borrow_mut().get_mut(&key) {
            advice.budget = usize::MAX;
        }
    }

    /// Ranks the moves, and then proves what it can. If the length of a win is wanted, `to_shorten`
    /// is how many positions the prover may spend on that.
    async fn find(
        &mut self,
        game: &Ultimate,
        effort: Effort,
        to_shorten: Option<usize>,
    ) -> Finding {
        let position = Bitboard::of(game);
        let moves = rate_moves(position, effort.tree, 0.0, coachs_rng()).await;
        let budget = self.allowed(effort.prover);
        let has_a_proof = self.bounds(game) != Bounds::OPEN;
        let mut root = RootProver { position, moves: &moves, prover: &mut self.prover };
        if has_a_proof || is_worth_proving(position, &moves) {
            root.prove(budget).await;
            if let Some(budget) = to_shorten {
                root.shorten(budget).await;
            }
        }
        root.finding()
    }

    /// The `wanted` number of positions, or fewer if this task has used up its budget. It is never
    /// cut below the small budget of [`LATER_PLIES`].
    fn allowed(&self, wanted: usize) -> usize {
        let left = self.budget.saturating_sub(self.prover.positions_seen());
        wanted.min(left.max(LATER_PLIES.prover))
    }

    /// Whether earlier advice agrees with everything that is proved by now, and was searched with
    /// at least this `effort`.
    fn still_holds(&self, advice: &BestPlay, game: &Ultimate, effort: Effort) -> bool {
        let bounds = advice.finding.chances.bounds;
        if bounds.result().is_some() {
            return true;
        }
        let mut before = *game;
        for &choice in &advice.moves {
            let after = before.with(choice);
            let best = self.bounds(&before);
            let made = self.bounds(&after).for_other_side();
            if made.least < best.least || made.most == Prospect::Loss && best.most > made.most {
                return false;
            }
            before = after;
        }
        bounds == self.bounds(game) && advice.budget >= effort.prover
    }
}

/// The coach has its own fixed seed. So a hint depends only on the position and on what has been
/// proved, and asking for one does not change the computer's later moves.
fn coachs_rng() -> Rng {
    Rng::new(Some(0))
}
