//! From the verdicts on a round's moves to the page that shows them.

use std::cmp::Reverse;

use itertools::{Itertools, izip};

use super::variant::{Focus, Variant};
use super::verdict::{Grade, Loss, Verdict};
use crate::rules::{Outcome, Player};
use crate::search::Prospect;
use crate::search::ultimate::Chances;
use crate::view::{Key, Remark, Review, ReviewedMove, Tone};

/// The review of the round that went through these positions. `computer` is its side, if any.
pub fn page<V: Variant>(
    positions: &[V],
    verdicts: &[Verdict<V::Move>],
    computer: Option<Player>,
) -> Review {
    let mut moves = Vec::new();
    for (number, verdict, after) in izip!(1.., verdicts, &positions[1..]) {
        let advised = verdict.better.clone();
        let focus = Focus { half: None, named: None, advised, is_hint: false };
        moves.push(ReviewedMove {
            remark: remark(number, verdict),
            row: list_row(number, verdict),
            picture: after.picture(&focus),
        });
    }

    // The lesson is for the person who plays the computer, or else for whoever did not win.
    let winner = match positions[positions.len() - 1].outcome() {
        Some(Outcome::Won(winner)) => Some(winner),
        _ => None,
    };
    let is_learners = |&index: &usize| Some(positions[index].turn()) != computer.or(winner);
    let learners_moves = (0..verdicts.len()).filter(is_learners).collect_vec();
    let blamed =
        learners_moves.iter().copied().filter(|&index| verdicts[index].loss > Loss::Nothing);
    // Of equal moves this takes the last.
    let worst = blamed.max_by_key(|&index| verdicts[index].loss);

    let chances = verdicts.iter().filter_map(|verdict| verdict.chances).collect_vec();
    let lost_by = lost_before_the_proofs(&chances);
    let last_in_doubt = lost_by.and_then(|(first_proved, _)| {
        learners_moves.iter().copied().rfind(|&index| index <= first_proved)
    });

    let mut summary = Vec::from_iter(biggest_swing(&chances));
    if let Some(index) = worst.filter(|_| !chances.is_empty()) {
        let mover = positions[index].turn();
        let title =
            if winner.is_none_or(|winner| winner != mover) { "Decisive" } else { "Your worst" };
        summary.push(format!("{title}: move {}.", index + 1));
    }
    if let Some((index, loser)) = lost_by {
        summary.push(format!("{loser} was lost by move {}, where the proofs begin.", index + 1));
    }
    Review {
        moves,
        opens_at: worst.or(last_in_doubt).or(learners_moves.first().copied()).unwrap_or(0),
        chances: chances.into_iter().map(Chances::percent).collect(),
        retry: (computer.is_none() || !learners_moves.is_empty())
            .then_some(Key::new("retry", "try it again")),
        summary: summary.into_iter().map(|text| Tone::Neutral.says(text)).collect(),
    }
}

/// The verdict on the move with this number, as a sentence.
pub fn remark<M>(number: usize, verdict: &Verdict<M>) -> Remark {
    tone(verdict)
        .says(format!("Move {number}: {}.", verdict.long))
        .or_briefly(format!("Move {number}: {}", verdict.short))
}

/// X's chances have a column of their own, so that they do not read as a degree of the grade.
fn list_row<M>(number: usize, verdict: &Verdict<M>) -> Remark {
    let standing = match verdict.chances {
        None => return tone(verdict).says(format!("Move {number}: {}", verdict.short)),
        Some(Chances::Proved(Prospect::Win)) => "X wins".into(),
        Some(Chances::Proved(Prospect::Tie)) => "tie".into(),
        Some(Chances::Proved(Prospect::Loss)) => "O wins".into(),
        Some(estimate) => format!("X {}%", estimate.percent()),
    };
    tone(verdict).says(format!("{number:2}. {:17}{standing:>8}", verdict.short))
}

fn tone<M>(verdict: &Verdict<M>) -> Tone {
    if verdict.grade == Grade::Good { Tone::Neutral } else { Tone::Bad }
}

/// The index of the first move with a proved result, and the loser, unless that result is a tie.
fn lost_before_the_proofs(chances: &[Chances]) -> Option<(usize, Player)> {
    let (index, first) =
        chances.iter().find_position(|chances| matches!(chances, Chances::Proved(_)))?;
    match first {
        Chances::Proved(Prospect::Win) => Some((index, Player::O)),
        Chances::Proved(Prospect::Loss) => Some((index, Player::X)),
        _ => None,
    }
}

/// Names the first of the moves after which X's chances moved furthest. They start even.
fn biggest_swing(chances: &[Chances]) -> Option<String> {
    let percents = [50].into_iter().chain(chances.iter().map(|chances| chances.percent()));
    let swings = percents.tuple_windows::<(u8, u8)>().zip(1..);
    let ((from, to), number) = swings.min_by_key(|&((from, to), _)| Reverse(from.abs_diff(to)))?;
    Some(format!("Biggest swing: move {number}, from {from}% to {to}% for X."))
}
