//! One move of Ultimate in a review: what it cost, its grade, and the verdict in words.
//!
//! Game programs call one move of one side a ply. The plural is plies.

use super::blame::{self, Blame};
use super::hint::{standing_of_both, variation};
use super::reasons::{self, Sequel, boards_of};
use crate::games::variant::Variant;
use crate::games::verdict::{Grade, Standing, Verdict};
use crate::rules::{Move, Player, Ultimate};
use crate::search::Prospect;
use crate::search::ultimate::{BestPlay, Bounds, Chances};

/// A move is weak if it lowers its player's chances by this many percentage points, and a mistake
/// from `MISTAKE` points on.
const WEAK: u8 = 8;
const MISTAKE: u8 = 20;

/// A move and what is known about it. All results are from the side of the player who made it.
#[derive(Clone)]
pub struct ReviewedPly {
    pub before: Ultimate,
    pub after: Ultimate,
    /// What the tree search expected for the mover before the move.
    pub points_before: f32,
    /// What is proved about the result of the best move.
    pub best_result: Bounds,
    /// What is proved and estimated about the result of this move.
    pub result: Chances,
    /// How many percentage points worse than the best move it is, by the tree search's estimate.
    pub estimated_cost: u8,
    /// What a hint would play instead. It is searched for only if the move needs a better one.
    pub better: Option<BestPlay>,
    /// Best play after the move. It is searched for only if the verdict has to give a reason.
    pub sequel: Option<BestPlay>,
}

impl ReviewedPly {
    /// A move about which nothing is proved yet. The two numbers are the mover's estimated points
    /// before and after it.
    pub fn new(before: Ultimate, after: Ultimate, points_before: f32, points: f32) -> Self {
        Self {
            before,
            after,
            points_before,
            best_result: Bounds::OPEN,
            result: Chances { bounds: Bounds::OPEN, points },
            estimated_cost: 0,
            better: None,
            sequel: None,
        }
    }

    /// The move itself.
    pub fn choice(&self) -> Move {
        self.after.latest().expect("a move led here")
    }

    /// The player and the move, such as `X 6 1`.
    pub fn name(&self) -> String {
        format!("{} {}", self.before.turn(), self.before.typed(self.choice()))
    }

    /// How good the move was.
    pub fn grade(&self) -> Grade {
        let looks_worse =
            self.may_be_worse() && (self.estimated_cost >= WEAK || self.passes_up_a_win());
        let is_grave = self.loses() || self.estimated_cost >= MISTAKE;
        if self.is_proved_worse() || looks_worse && is_grave {
            Grade::Mistake
        } else if looks_worse {
            Grade::Weak
        } else if self.passes_up_a_win() {
            Grade::Slow
        } else if self.loses() && !self.was_lost() {
            Grade::Unclear
        } else {
            Grade::Good
        }
    }

    /// X's chances in percent before the move and after it, as the chart shows them.
    pub fn swing(&self) -> (u8, u8) {
        let mover = self.before.turn();
        let before = Chances { bounds: self.best_result, points: self.points_before };
        (before.for_x(mover).percent(), self.result.for_x(mover).percent())
    }

    /// Whether a better move is still possible, given all that is proved.
    pub fn may_be_worse(&self) -> bool {
        self.result.bounds.least < self.best_result.most
    }

    /// Whether the move is proved to give a worse result than another move.
    pub fn is_proved_worse(&self) -> bool {
        self.result.bounds.most < self.best_result.least
    }

    /// Whether the move is proved to lose.
    pub fn loses(&self) -> bool {
        self.result.bounds.most == Prospect::Loss
    }

    /// The player who is proved to lose after this move, if either is.
    pub fn proved_loser(&self) -> Option<Player> {
        self.result.bounds.winner(self.before.turn()).map(Player::opponent)
    }

    /// Whether the game was already proved to be lost before this move.
    pub fn was_lost(&self) -> bool {
        self.best_result.most == Prospect::Loss
    }

    /// Whether the move is graded slow, weak or a mistake. Its verdict then names a better move.
    pub fn needs_a_better_move(&self) -> bool {
        !matches!(self.grade(), Grade::Good | Grade::Unclear)
    }

    /// The better move in words, such as `6 9 would have held the tie`, if there is one.
    pub fn better_move(&self) -> Option<String> {
        let better = self.better.as_ref()?.finding;
        let Bounds { least, most } = better.chances.bounds;
        let merit = match (least, most) {
            _ if self.passes_up_a_win() => "would have won",
            (Prospect::Win, _) if self.is_proved_worse() => "would have kept the win",
            (Prospect::Win, _) => "was sure to win",
            (Prospect::Tie, Prospect::Tie) => "would have held the tie",
            (Prospect::Tie, _) => "would have held at least a tie",
            (Prospect::Loss, _) => "looked better",
        };
        Some(format!("{} {merit}", self.before.typed(better.best)))
    }

    /// All that a review shows of the move.
    pub fn verdict(&self) -> Verdict<Move> {
        let mover = self.before.turn();
        let name = self.name();
        let grade = self.grade();
        let for_x = self.result.for_x(mover);
        let (percent_before, percent) = self.swing();
        let words = match (for_x.bounds.least, for_x.bounds.most) {
            (Prospect::Win, _) => "X wins".into(),
            (_, Prospect::Loss) => "O wins".into(),
            (Prospect::Tie, Prospect::Tie) => "tie".into(),
            (Prospect::Tie, _) => "X or tie".into(),
            (_, Prospect::Tie) => "O or tie".into(),
            _ => format!("X {percent}%"),
        };
        let standing = standing_of_both(self.result, mover);
        Verdict {
            grade,
            long: format!("{name}, {standing}, {grade}{}", self.reason()),
            short: format!("{name}, {grade}"),
            better: self.better.iter().map(|better| better.finding.best).collect(),
            sequel: self.sequel.as_ref().map(|sequel| variation(&self.after, sequel, &standing)),
            standing: Some(Standing { percent_before, percent, words }),
        }
    }

    /// The text that follows the grade. It is empty for most good moves.
    fn reason(&self) -> String {
        let mut moves = vec![self.choice()];
        moves.extend(self.sequel.iter().flat_map(|sequel| &sequel.moves));
        let played = Sequel::of(&self.before, &moves, self.result.bounds);
        if let Some((better, better_move)) = self.better.as_ref().zip(self.better_move()) {
            let better = Sequel::of(&self.before, &better.moves, better.finding.chances.bounds);
            let Blame { reason, cost_of_better } = blame::of(&self.before, &played, &better);
            return match cost_of_better {
                None => format!(": {reason}; {better_move}"),
                Some(cost) => format!(": {reason}; {better_move}, though it gives up {cost}"),
            };
        }
        let them = self.after.turn();
        match played.winning_line_of(them).map(boards_of) {
            _ if self.was_lost() => "; the game was already lost".into(),
            Some(boards) => format!(
                "; {them} can go on to win with {boards}, but the game may have been lost before"
            ),
            None if self.loses() => "; the game may have been lost before".into(),
            None => String::new(),
        }
    }

    fn passes_up_a_win(&self) -> bool {
        self.after.winner().is_none() && reasons::winning_move(&self.before).is_some()
    }
}
