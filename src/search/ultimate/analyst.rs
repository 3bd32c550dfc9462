//! The coach's search in Ultimate. It keeps a notebook for the whole game, so that a hint, a review
//! and a retry tell one story.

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
/// How many positions the prover may visit to find the fastest win and the longest resistance.
const TO_SHORTEN: usize = 150_000;
/// That budget for each later ply, where most of that work has been done.
const TO_SHORTEN_LATER: usize = 10_000;

/// What was found of a position, and the moves of both sides that follow from it.
#[derive(Clone, Debug)]
pub struct BestPlay {
    pub finding: Finding,
    /// The finding's move comes first. With a proved result the moves run to the end of the game.
    pub moves: Vec<Move>,
    /// How many positions the prover was given to look for the result.
    budget: usize,
}

/// All that the coach has proved and advised in one game. Clones share it.
#[derive(Clone, Default)]
pub struct Notebook {
    proofs: Proofs,
    advice: Rc<RefCell<BTreeMap<PositionKey, BestPlay>>>,
}

/// The search for one task of the coach.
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

    /// What best play is known to give the player to move.
    pub fn bounds(&self, game: &Ultimate) -> Bounds {
        self.notebook.proofs.bounds(&Bitboard::of(game), game.turn())
    }

    /// Whether a player can force a win, unless the task would then pass `limit` positions.
    pub async fn can_win(&mut self, game: &Ultimate, player: Player, limit: usize) -> Option<bool> {
        match self.prover.can_win(Bitboard::of(game), player, ANY_LENGTH, limit).await {
            Answer::Yes(_) => Some(true),
            Answer::No => Some(false),
            Answer::Unknown => None,
        }
    }

    /// What can be found of an unfinished position. A proved win need not be the fastest.
    pub async fn study(&mut self, game: &Ultimate, effort: Effort) -> Finding {
        self.find(game, effort, None).await
    }

    /// Best play from an unfinished position. It stays the same until more is proved against it.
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

    /// `to_shorten` is the prover's budget for the length of a win, if that is wanted.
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

    /// As much of a `wanted` budget as the task has left. A glance is always allowed.
    fn allowed(&self, wanted: usize) -> usize {
        let left = self.budget.saturating_sub(self.prover.positions_seen());
        wanted.min(left.max(LATER_PLIES.prover))
    }

    /// Whether earlier advice agrees with all that is proved by now, and was searched as hard.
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

/// The coach has a seed of its own. So a hint depends only on the position and on what has been
/// proved, and changes none of the computer's later moves.
fn coachs_rng() -> Rng {
    Rng::new(Some(0))
}
