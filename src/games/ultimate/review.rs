//! The search for a review of Ultimate. It proves results where it can, and estimates the rest.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use super::ply::ReviewedPly;
use super::{conclusion, hint};
use crate::games::review::learners_moves;
use crate::games::verdict::{Grade, Judgement};
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::Prospect;
use crate::search::thought::{Progress, pause};
use crate::search::ultimate::{Analyst, BestPlay, Bounds, Effort, Finding, Notebook};

/// How many positions the prover may visit in a whole review. `FOR_THE_LOSING_MOVE` is how many of
/// those it may spend on finding the move that lost the game.
const PROVER_BUDGET: usize = 3_800_000;
const FOR_THE_LOSING_MOVE: usize = 3_600_000;
/// The most that the two searches may spend on each position.
const PER_POSITION: Effort = Effort { tree: 20_000, prover: 400_000 };
/// Enough effort for the prover to find a quick win, or to find again what it has proved before.
const QUICK_PROOF: Effort = Effort { prover: 2_000, ..PER_POSITION };
/// A hint's tree search, without its slow prover.
const QUICK_HINT: Effort = Effort { prover: QUICK_PROOF.prover, ..hint::EFFORT };

/// All that the coach remembers of one game. Clones share it.
#[derive(Clone, Default)]
pub struct Memory {
    pub notebook: Notebook,
    /// Earlier reviews. A second search would know more than the first and might give other grades,
    /// so the same moves are never reviewed twice.
    reviews: Rc<RefCell<Vec<Vec<ReviewedPly>>>>,
}

impl Memory {
    /// The reviewed moves between these positions, if an earlier review covered them all.
    fn recall(&self, positions: &[Ultimate]) -> Option<Vec<ReviewedPly>> {
        let reviews = self.reviews.borrow();
        let mut runs = reviews.iter().flat_map(|plies| plies.windows(positions.len() - 1));
        let found = runs.find(|run| {
            run.iter().map(|ply| (&ply.before, &ply.after)).eq(positions.iter().tuple_windows())
        });
        found.map(Vec::from)
    }
}

/// Grades the move between each of these positions and the next.
pub async fn judge(
    positions: Vec<Ultimate>,
    computer: Option<Player>,
    memory: Memory,
    progress: Progress,
) -> Judgement<Move> {
    let plies = match memory.recall(&positions) {
        Some(plies) => plies,
        None => {
            let plies = review_each_move(&positions, memory.notebook, progress).await;
            memory.reviews.borrow_mut().push(plies.clone());
            plies
        }
    };
    let (key_move, text) = conclusion::of(&plies, &learners_moves(&positions, computer), computer);
    let verdicts = plies.iter().map(ReviewedPly::verdict).collect();
    Judgement { verdicts, key_move, conclusion: Some(text) }
}

async fn review_each_move(
    positions: &[Ultimate],
    notebook: Notebook,
    progress: Progress,
) -> Vec<ReviewedPly> {
    pause().await;
    let analyst = Analyst::new(notebook, &positions[0], PROVER_BUDGET);
    let mut search = ReviewSearch { analyst, positions, effort: PER_POSITION, progress };
    search.find_the_losing_move().await;
    let mut plies = search.estimate_each_move().await;

    // What is proved about a move also limits the next player's result, so this last pass goes
    // forwards.
    let mut most = Prospect::Win;
    for ply in &mut plies {
        search.finish_verdict(ply, most).await;
        most = ply.result.bounds.least.for_other_side();
    }
    plies
}

/// Studies the positions of one game, from the last to the first, so that each proof helps with the
/// next.
struct ReviewSearch<'a> {
    analyst: Analyst,
    positions: &'a [Ultimate],
    /// The effort for the next position. The prover's share shrinks once a proof has failed.
    effort: Effort,
    progress: Progress,
}

impl ReviewSearch<'_> {
    /// Goes back from the end for as long as the winner can force the win. It does not ask whether
    /// the loser could have won, which saves half the work.
    async fn find_the_losing_move(&mut self) {
        let Some(winner) = self.positions[self.positions.len() - 1].winner() else {
            return;
        };
        for (done, position) in self.positions.iter().rev().enumerate() {
            match self.analyst.can_win(position, winner, FOR_THE_LOSING_MOVE).await {
                Some(true) => self.progress.reach(done),
                Some(false) => return,
                None => {
                    self.effort = QUICK_PROOF;
                    return;
                }
            }
        }
    }

    async fn estimate_each_move(&mut self) -> Vec<ReviewedPly> {
        let mut later = self.study(&self.positions[self.positions.len() - 1]).await;
        let mut plies = Vec::new();
        for (&after, &before) in self.positions.iter().rev().tuple_windows() {
            let earlier = self.study(&before).await.expect("a move was made there");
            let points = points_of_the_move_to(&after, later);
            let mut ply = ReviewedPly::new(before, after, earlier.chances.points, points);
            self.add_proofs(&mut ply, Prospect::Win);
            ply.estimated_cost = self.estimated_cost(&ply, earlier.best).await;
            self.learn_from_advice(&ply).await;
            plies.push(ply);
            later = Some(earlier);
            self.progress.reach(plies.len());
            pause().await;
        }
        plies.reverse();
        plies
    }

    /// Searches one position. It returns `None` if the game ended there.
    async fn study(&mut self, position: &Ultimate) -> Option<Finding> {
        if position.outcome().is_some() {
            return None;
        }
        let finding = self.analyst.study(position, self.effort).await;
        // If this proof failed, the proof of an earlier position will probably fail too.
        if finding.chances.bounds.result().is_none() {
            self.effort.prover = QUICK_PROOF.prover.max(self.effort.prover / 4);
        }
        Some(finding)
    }

    /// How many percentage points worse a move is than the `best` one, when both are searched
    /// equally deeply. It is 0 if the proofs already show whether the move is worse.
    async fn estimated_cost(&mut self, ply: &ReviewedPly, best: Move) -> u8 {
        if !ply.may_be_worse() || ply.is_proved_worse() || ply.choice() == best {
            return 0;
        }
        let instead = ply.before.with(best);
        let finding = match instead.outcome() {
            None => Some(self.analyst.study(&instead, Effort { prover: 0, ..PER_POSITION }).await),
            Some(_) => None,
        };
        // Proofs are used only in the played move's favour, so they can lower its cost and never
        // raise it.
        let best_points =
            points_of_the_move_to(&instead, finding).min(ply.best_result.most.points());
        let points = ply.result.points.max(ply.result.bounds.least.points());
        (100.0 * (best_points - points)).round() as u8
    }

    /// Gives a move its final grade, and finds the better move and the sequel if it needs them.
    /// `most` is the best result that the mover could still reach.
    async fn finish_verdict(&mut self, ply: &mut ReviewedPly, most: Prospect) {
        self.add_proofs(ply, most);
        if ply.needs_a_better_move() {
            let better = self.advice(ply).await;
            // A hint searches deeper than the estimates did. If it would play this move, the move
            // is good.
            if ply.choice() == better.finding.best {
                ply.estimated_cost = 0;
            }
            // The search for a better move may have proved that this one was good after all.
            self.add_proofs(ply, most);
            if ply.needs_a_better_move() {
                self.analyst.stand_by_advice(&ply.before);
                ply.better = Some(better);
            }
        }
        if ply.grade() != Grade::Good {
            ply.sequel = self.sequel(ply).await;
        }
    }

    /// Searches for a better move early, only for the proofs that this adds to the notebook. The
    /// move before this one is graded first, and has to know those proofs.
    async fn learn_from_advice(&mut self, ply: &ReviewedPly) {
        if ply.needs_a_better_move() {
            self.advice(ply).await;
        }
    }

    /// Best play in place of a move that needs a better one.
    async fn advice(&mut self, ply: &ReviewedPly) -> BestPlay {
        // What this proves about the played move helps to choose the better one.
        self.sequel(ply).await;
        // A hint's prover is slow, so it runs only for a mistake.
        let effort = if ply.grade() == Grade::Mistake { hint::EFFORT } else { QUICK_HINT };
        self.analyst.best_play(&ply.before, effort).await
    }

    /// Best play after a move, unless that move ended the game.
    async fn sequel(&mut self, ply: &ReviewedPly) -> Option<BestPlay> {
        match ply.after.outcome() {
            None => Some(self.analyst.best_play(&ply.after, QUICK_HINT).await),
            Some(_) => None,
        }
    }

    /// Copies into a move everything that is proved about it by now. `most` is the best result that
    /// the mover could still reach.
    fn add_proofs(&self, ply: &mut ReviewedPly, most: Prospect) {
        let best = self.analyst.bounds(&ply.before);
        let made = self.analyst.bounds(&ply.after).for_other_side();
        // The best move is at least as good as the played one, and the played one is at most as
        // good as the best.
        ply.best_result = Bounds { least: best.least.max(made.least), most: best.most.min(most) };
        ply.result.bounds = Bounds { most: made.most.min(ply.best_result.most), ..made };
    }
}

/// The expected points of the player who has just moved to this position. `finding` is the search's
/// result there, or `None` if the game is over.
fn points_of_the_move_to(position: &Ultimate, finding: Option<Finding>) -> f32 {
    match (finding, position.outcome()) {
        (Some(finding), _) => 1.0 - finding.chances.points,
        (None, Some(Outcome::Tie)) => Prospect::Tie.points(),
        (None, _) => Prospect::Win.points(),
    }
}
