//! The search behind a review of Ultimate: proofs where they can be had, and else estimates.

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

/// How many positions the prover may visit in a whole game, and in search of the move that lost it.
const PROVER_BUDGET: usize = 3_800_000;
const FOR_THE_LOSING_MOVE: usize = 3_600_000;
/// The most that the two searches may spend on each position.
const PER_POSITION: Effort = Effort { tree: 20_000, prover: 400_000 };
/// Enough effort for the prover to find a quick win, or again what it has proved before.
const QUICK_PROOF: Effort = Effort { prover: 2_000, ..PER_POSITION };
/// A hint's tree search, without its slow prover.
const QUICK_HINT: Effort = Effort { prover: QUICK_PROOF.prover, ..hint::EFFORT };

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

    // A proof of a move also bounds the position after it, so the last pass goes forwards.
    let mut most = Prospect::Win;
    for ply in &mut plies {
        search.finish_verdict(ply, most).await;
        most = ply.result.bounds.least.for_other_side();
    }
    plies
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

    /// How far a move's points lie below those of the `best` one, when both are searched equally
    /// deep. It is 0 where the proofs decide.
    async fn estimated_cost(&mut self, ply: &ReviewedPly, best: Move) -> u8 {
        if !ply.may_be_worse() || ply.is_proved_worse() || ply.choice() == best {
            return 0;
        }
        let instead = ply.before.with(best);
        let finding = match instead.outcome() {
            None => Some(self.analyst.study(&instead, Effort { prover: 0, ..PER_POSITION }).await),
            Some(_) => None,
        };
        // A proof can only clear a move here: the best one's estimate has no such help.
        let best_points =
            points_of_the_move_to(&instead, finding).min(ply.best_result.most.points());
        let points = ply.result.points.max(ply.result.bounds.least.points());
        (100.0 * (best_points - points)).round() as u8
    }

    /// Gives a move its last grade, and advice if it falls short. Its player had at `most` so much.
    async fn finish_verdict(&mut self, ply: &mut ReviewedPly, most: Prospect) {
        self.add_proofs(ply, most);
        if ply.needs_a_better_move() {
            let better = self.advice(ply).await;
            // A hint looks deeper than the estimates, so it has the last word.
            if ply.choice() == better.finding.best {
                ply.estimated_cost = 0;
            }
            // The search for advice may have proved more, and cleared the move.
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

    /// Seeks a move's advice early, for the proofs that this leaves in the notebook. The move
    /// before it is judged first, and has to know them.
    async fn learn_from_advice(&mut self, ply: &ReviewedPly) {
        if ply.needs_a_better_move() {
            self.advice(ply).await;
        }
    }

    /// Best play in place of a move that falls short.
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

    /// Gives a move all that is proved of it by now. Its player had at `most` so much.
    fn add_proofs(&self, ply: &mut ReviewedPly, most: Prospect) {
        let best = self.analyst.bounds(&ply.before);
        let made = self.analyst.bounds(&ply.after).for_other_side();
        // A position is worth at least what one move gives, and no move gives more than that.
        ply.best_result = Bounds { least: best.least.max(made.least), most: best.most.min(most) };
        ply.result.bounds = Bounds { most: made.most.min(ply.best_result.most), ..made };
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
