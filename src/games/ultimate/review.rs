//! The search behind a review of Ultimate: proofs where they can be had, and else estimates.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;

use super::ply::{Advice, ReviewedPly};
use super::{conclusion, hint};
use crate::games::review::learners_moves;
use crate::games::verdict::{Grade, Judgement};
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::Prospect;
use crate::search::thought::{Progress, pause};
use crate::search::ultimate::{Analyst, Bounds, Chances, Effort, Finding, Notebook};

/// How many positions the prover may visit in a whole game, and in search of the move that lost it.
const PROVER_BUDGET: usize = 3_800_000;
const FOR_THE_LOSING_MOVE: usize = 3_600_000;
/// The most that the two searches may spend on each position.
const PER_POSITION: Effort = Effort { tree: 20_000, prover: 400_000 };
/// Enough effort for the prover to find a quick win, or again what it has proved before.
const QUICK_PROOF: Effort = Effort { prover: 2_000, ..PER_POSITION };

/// All that the coach remembers of one game. Clones share it.
#[derive(Clone, Default)]
pub struct Memory {
    pub notebook: Notebook,
    /// A second search would know more than the first, and so might grade the same moves otherwise.
    reviews: Rc<RefCell<Vec<Vec<ReviewedPly>>>>,
}

impl Memory {
    /// The moves between these positions, from the first review that went through them all.
    fn recall(&self, positions: &[Ultimate]) -> Option<Vec<ReviewedPly>> {
        let reviews = self.reviews.borrow();
        let mut runs = reviews.iter().flat_map(|plies| plies.windows(positions.len() - 1));
        let found = runs.find(|run| {
            run.iter().map(|ply| (&ply.before, &ply.after)).eq(positions.iter().tuple_windows())
        });
        found.map(Vec::from)
    }
}

/// A verdict on the move between each of these positions and the next.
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
    let (lesson, text) = conclusion::of(&plies, &learners_moves(&positions, computer), computer);
    let verdicts = plies.iter().map(ReviewedPly::verdict).collect();
    Judgement { verdicts, lesson, conclusion: Some(text) }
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
    let estimates = search.estimate_each_move().await;

    // A proof of a move also bounds the position after it, so the last pass goes forwards.
    let mut plies = Vec::new();
    let mut most = Prospect::Win;
    for (pair, estimate) in positions.windows(2).zip(estimates) {
        let ply = search.review(pair[0], pair[1], estimate, most).await;
        most = ply.result.bounds.least.for_other_side();
        plies.push(ply);
    }
    plies
}

/// What the tree search makes of a move, for its player.
#[derive(Clone, Copy)]
struct MoveEstimate {
    points: f32,
    /// How many points in a hundred it lies below the best move.
    fall: u8,
}

/// Studies the positions of one game from the last back, so that each proof helps with the next.
struct ReviewSearch<'a> {
    analyst: Analyst,
    positions: &'a [Ultimate],
    /// The effort for the next position. The prover's share shrinks once a proof has failed.
    effort: Effort,
    progress: Progress,
}

impl ReviewSearch<'_> {
    /// Walks back from the end for as long as the winner can force the win. The other side's
    /// chances do not matter for that, which saves half the questions.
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

    async fn estimate_each_move(&mut self) -> Vec<MoveEstimate> {
        let mut later = self.study(&self.positions[self.positions.len() - 1]).await;
        let mut estimates = Vec::new();
        for (after, before) in self.positions.iter().rev().tuple_windows() {
            let earlier = self.study(before).await;
            let points = points_of_the_move_to(after, later);
            let best = earlier.expect("a move was made there").best;
            let fall = self.estimated_fall(before, after, points, best).await;
            let estimate = MoveEstimate { points, fall };
            self.learn_from_advice(&self.ply(*before, *after, estimate, Prospect::Win)).await;
            estimates.push(estimate);
            later = earlier;
            self.progress.reach(estimates.len());
            pause().await;
        }
        estimates.reverse();
        estimates
    }

    /// What can be found of a position, unless the game ended there.
    async fn study(&mut self, position: &Ultimate) -> Option<Finding> {
        if position.outcome().is_some() {
            return None;
        }
        let finding = self.analyst.study(position, self.effort).await;
        // An earlier position is seldom easier than one that failed.
        if finding.chances.bounds.result().is_none() {
            self.effort.prover = QUICK_PROOF.prover.max(self.effort.prover / 4);
        }
        Some(finding)
    }

    /// How far a move's `points` lie below those of the `best` one, when both are searched equally
    /// deep. It is 0 where the proofs decide.
    async fn estimated_fall(
        &mut self,
        before: &Ultimate,
        after: &Ultimate,
        points: f32,
        best: Move,
    ) -> u8 {
        let best_result = self.analyst.bounds(before);
        let result = self.analyst.bounds(after).for_other_side();
        if result.least >= best_result.most
            || result.most < best_result.least
            || after.latest() == Some(best)
        {
            return 0;
        }
        let instead = before.with(best);
        let finding = match instead.outcome() {
            None => Some(self.analyst.study(&instead, Effort { prover: 0, ..PER_POSITION }).await),
            Some(_) => None,
        };
        // A proof can only clear a move here: the best one's estimate has no such help.
        let best_points = points_of_the_move_to(&instead, finding).min(best_result.most.points());
        (100.0 * (best_points - points.max(result.least.points()))).round() as u8
    }

    /// A move, with advice if it falls short. Its player is known to have at `most` so much.
    async fn review(
        &mut self,
        before: Ultimate,
        after: Ultimate,
        mut estimate: MoveEstimate,
        most: Prospect,
    ) -> ReviewedPly {
        let ply = self.ply(before, after, estimate, most);
        if !ply.falls_short() {
            return ply;
        }
        let advice = self.advice(&ply).await;
        // A hint looks deeper than the estimates, so it has the last word.
        if after.latest() == Some(advice.better.finding.best) {
            estimate.fall = 0;
        }
        // The search for advice may have proved more, and cleared the move.
        let ply = self.ply(before, after, estimate, most);
        ReviewedPly { advice: ply.falls_short().then_some(advice), ..ply }
    }

    /// Seeks a move's advice early, for the proofs that this leaves in the notebook. The move
    /// before it is judged first, and has to know them.
    async fn learn_from_advice(&mut self, ply: &ReviewedPly) {
        if ply.falls_short() {
            self.advice(ply).await;
        }
    }

    async fn advice(&mut self, ply: &ReviewedPly) -> Advice {
        let effort = Effort { prover: QUICK_PROOF.prover, ..hint::EFFORT };
        let sequel = match ply.after.outcome() {
            None => Some(self.analyst.best_play(&ply.after, effort).await),
            Some(_) => None,
        };
        // A hint's prover is slow, and is called only for the graver charge.
        let effort = if ply.grade() == Grade::Mistake { hint::EFFORT } else { effort };
        Advice { better: self.analyst.best_play(&ply.before, effort).await, sequel }
    }

    /// A move, with all that is proved of it by now.
    fn ply(
        &self,
        before: Ultimate,
        after: Ultimate,
        estimate: MoveEstimate,
        most: Prospect,
    ) -> ReviewedPly {
        let mut best_result = self.analyst.bounds(&before);
        let mut result = self.analyst.bounds(&after).for_other_side();
        // A position is worth at least what one move gives, and no move gives more than that.
        best_result =
            Bounds { least: best_result.least.max(result.least), most: best_result.most.min(most) };
        result.most = result.most.min(best_result.most);
        let result = Chances { bounds: result, points: estimate.points };
        ReviewedPly {
            before,
            after,
            best_result,
            result,
            estimated_fall: estimate.fall,
            advice: None,
        }
    }
}

/// What the player who has just moved can expect, given what was found of an unfinished position.
fn points_of_the_move_to(position: &Ultimate, finding: Option<Finding>) -> f32 {
    match (finding, position.outcome()) {
        (Some(finding), _) => 1.0 - finding.chances.points,
        (None, Some(Outcome::Tie)) => Prospect::Tie.points(),
        (None, _) => Prospect::Win.points(),
    }
}
