//! From the verdicts on a round's moves to the page that shows them.

use std::cmp::Reverse;

use itertools::izip;

use super::variant::{Focus, Variant};
use super::verdict::{Grade, Swing, Verdict};
use crate::view::{Remark, Review, ReviewedMove, Tone};

/// The review of the round that went through these positions.
pub fn page<V: Variant>(positions: &[V], verdicts: &[Verdict<V::Move>]) -> Review {
    let mut moves = Vec::new();
    for (number, verdict, after) in izip!(1.., verdicts, &positions[1..]) {
        let advised = verdict.better.clone();
        let focus = Focus { half: None, named: None, advised, is_hint: false };
        moves
            .push(ReviewedMove { remark: remark(number, verdict), picture: after.picture(&focus) });
    }
    let swings: Vec<Swing> = verdicts.iter().filter_map(|verdict| verdict.swing).collect();
    Review {
        moves,
        opens_at: costliest(verdicts),
        chances: swings.iter().map(|swing| swing.after).collect(),
        summary: Vec::from_iter(biggest_swing(&swings)),
    }
}

/// The verdict on the move with this number, as a sentence.
pub fn remark<M>(number: usize, verdict: &Verdict<M>) -> Remark {
    let tone = if verdict.grade == Grade::Good { Tone::Neutral } else { Tone::Bad };
    tone.says(format!("Move {number}: {}.", verdict.long))
        .or_briefly(format!("Move {number}: {}", verdict.short))
}

/// The index of the last of the moves that gave most away, or of the first move if none did.
fn costliest<M>(verdicts: &[Verdict<M>]) -> usize {
    let costly = (0..verdicts.len()).filter(|&index| verdicts[index].cost > 0);
    costly.max_by_key(|&index| verdicts[index].cost).unwrap_or(0)
}

/// Names the first of the moves after which X's chances moved furthest.
fn biggest_swing(swings: &[Swing]) -> Option<Remark> {
    let numbered = swings.iter().zip(1..);
    let (Swing { before, after }, number) =
        numbered.min_by_key(|(swing, _)| Reverse(swing.before.abs_diff(swing.after)))?;
    Some(Tone::Neutral.says(format!(
        "Biggest swing: move {number}, when the estimate for X went from {before}% to {after}%."
    )))
}
