//! Verdicts on the moves of Ultimate: by proof where there is one, and else by estimate.

use super::hint::{self, coachs_rng};
use super::reasons;
use crate::games::variant::Variant;
use crate::games::verdict::{Grade, Loss, Verdict};
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::Prospect;
use crate::search::thought::{Progress, pause};
use crate::search::ultimate::{Bounds, Chances, Effort, Finding, ReviewSearch, analyse};

/// The most for one position, and the prover's most for a whole game.
const EFFORT: Effort = Effort { tree: 20_000, prover: 1_100_000 };
const PROVER_BUDGET: usize = 1_500_000;

/// How many points in a hundred a move must give away to be called weak, and a mistake.
const WEAK: u8 = 8;
const MISTAKE: u8 = 20;

/// A verdict on the move between each of these positions and the next.
pub async fn judge(positions: Vec<Ultimate>, progress: Progress) -> Vec<Verdict<Move>> {
    let mut search = ReviewSearch::new(EFFORT, PROVER_BUDGET);
    pause().await;
    let last = positions[positions.len() - 1];
    let mut later = match last.outcome() {
        None => Some(search.study(&last, coachs_rng()).await),
        Some(_) => None,
    };
    let mut plies = Vec::new();
    for pair in positions.windows(2).rev() {
        let earlier = search.study(&pair[0], coachs_rng()).await;
        let mut ply = ReviewedPly::new(pair[0], pair[1], earlier, later);
        let loss = ply.blame().await;
        later = Some(ply.finding);
        plies.push((ply, loss));
        progress.step();
        pause().await;
    }

    // The proof of a move also settles the position after it, which may have been too hard before.
    let mut verdicts = Vec::new();
    let mut most = Prospect::Win;
    for (mut ply, loss) in plies.into_iter().rev() {
        ply.finding.bounds.most = ply.finding.bounds.most.min(most);
        ply.share_proofs();
        verdicts.push(ply.verdict(ply.proved_loss().unwrap_or(loss)));
        most = ply.bounds.least.for_other_side();
    }
    verdicts
}

/// One move under review. Everything here is as its player sees it.
struct ReviewedPly {
    before: Ultimate,
    choice: Move,
    /// What was found of the position before it.
    finding: Finding,
    /// What is proved of the position after it, and what the tree search expects there.
    bounds: Bounds,
    points: f32,
    /// The other side's best reply, unless the game is over.
    answer: Option<Move>,
}

impl ReviewedPly {
    /// `later` is what was found of the position after the move, unless the game ended there.
    fn new(before: Ultimate, after: Ultimate, finding: Finding, later: Option<Finding>) -> Self {
        let result =
            if after.outcome() == Some(Outcome::Tie) { Prospect::Tie } else { Prospect::Win };
        let mut ply = Self {
            before,
            choice: after.latest().expect("a move led here"),
            finding,
            bounds: later.map_or(Bounds::exactly(result), |later| later.bounds.for_other_side()),
            points: later.map_or(result.points(), |later| 1.0 - later.points),
            answer: later.map(|later| later.best),
        };
        ply.share_proofs();
        ply
    }

    /// A position is worth at least what one move gives, and no move gives more than it is worth.
    fn share_proofs(&mut self) {
        if self.bounds.least > self.finding.bounds.least {
            self.finding.bounds.least = self.bounds.least;
            self.finding.best = self.choice;
        }
        if self.finding.best == self.choice {
            self.bounds.least = self.finding.bounds.least;
        }
        self.bounds.most = self.bounds.most.min(self.finding.bounds.most);
    }

    /// What the move gave away, if the proofs tell.
    fn proved_loss(&self) -> Option<Loss> {
        if self.bounds.most < self.finding.bounds.least {
            Some(Loss::Result)
        } else {
            (self.bounds.least >= self.finding.bounds.most).then_some(Loss::Nothing)
        }
    }

    /// What the move gave away. A longer search that is made for this may improve the finding.
    async fn blame(&mut self) -> Loss {
        if let Some(loss) = self.proved_loss() {
            return loss;
        }
        let fall = self.estimated_fall().await;
        if fall < WEAK {
            return Loss::Nothing;
        }
        // A hint looks deeper than these estimates, so it has the last word. Its prover is slow,
        // and is called only for the graver charge.
        let prover = if fall >= MISTAKE { hint::EFFORT.prover } else { 0 };
        let deeper = analyse(self.before, Effort { prover, ..hint::EFFORT }, coachs_rng()).await;
        if deeper.bounds.result().is_some() || self.finding.bounds == Bounds::OPEN {
            // The move before this one is judged by these points, at the usual depth.
            self.finding = Finding { points: self.finding.points, ..deeper };
            self.share_proofs();
        }
        match self.proved_loss() {
            Some(loss) => loss,
            None if deeper.best == self.choice || self.finding.best == self.choice => Loss::Nothing,
            None => Loss::Points(fall),
        }
    }

    /// How far the move's estimate is below the best one's, when both are searched equally deep.
    async fn estimated_fall(&self) -> u8 {
        if self.finding.best == self.choice {
            return 0;
        }
        let instead = self.before.after(self.finding.best).expect("the search knows the rules");
        let best = match instead.outcome() {
            Some(Outcome::Won(_)) => 1.0,
            Some(Outcome::Tie) => 0.5,
            None => {
                1.0 - analyse(instead, Effort { prover: 0, ..EFFORT }, coachs_rng()).await.points
            }
        };
        // A proof can only clear a move here: the best one's estimate has no such help.
        let best = f32::min(best, self.finding.bounds.most.points());
        let played = self.points.max(self.bounds.least.points());
        Chances::Estimated(best).percent().saturating_sub(Chances::Estimated(played).percent())
    }

    fn verdict(&self, loss: Loss) -> Verdict<Move> {
        let mover = self.before.turn();
        let grade = match loss {
            Loss::Nothing => Grade::Good,
            Loss::Points(..MISTAKE) => Grade::Weak,
            _ => Grade::Mistake,
        };
        let chances = Chances::within(self.bounds, self.points);
        let for_x = if mover == Player::X { chances } else { chances.for_other_side() };
        let standing = match for_x {
            Chances::Proved(Prospect::Win) => "proved win for X".into(),
            Chances::Proved(Prospect::Tie) => "proved tie".into(),
            Chances::Proved(Prospect::Loss) => "proved win for O".into(),
            Chances::Estimated(_) => format!("estimate {}% for X", for_x.percent()),
        };
        let name = format!("{mover} {}", self.before.typed(self.choice));
        Verdict {
            grade,
            long: format!("{name}, {standing}, {grade}{}", self.explanation(loss)),
            short: format!("{name}, {grade}"),
            better: Vec::from_iter((grade != Grade::Good).then_some(self.finding.best)),
            loss,
            chances: Some(for_x),
        }
    }

    /// What follows the grade.
    fn explanation(&self, loss: Loss) -> String {
        let Finding { best, bounds, .. } = self.finding;
        let merit = match (loss, bounds.result()) {
            (Loss::Nothing, Some(Prospect::Loss)) => return "; the game was already lost".into(),
            (Loss::Nothing, _) => return String::new(),
            (Loss::Result, Some(Prospect::Win)) => "kept the win",
            (Loss::Result, Some(Prospect::Tie)) => "held the tie",
            (Loss::Result, _) => "held at least a tie",
            (_, Some(Prospect::Win)) => "was sure to win",
            (_, Some(Prospect::Tie)) => "was sure to tie",
            _ => "looked better",
        };
        let harm = reasons::for_blame(&self.before, self.choice, best, self.answer);
        format!(": {harm}; {} {merit}", self.before.typed(best))
    }
}
