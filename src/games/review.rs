//! Builds the pages that step through moves: the review of a round, and the page of `why`.

use itertools::{Itertools, izip};

use super::variant::{Focus, Variant};
use super::verdict::{Grade, Judgement, Variation, Verdict};
use crate::rules::{Outcome, Player};
use crate::view::{Key, Page, Picture, Remark, Review, ReviewedMove, Tone};

/// The review of the round that went through these positions. `computer` is the side that the
/// computer played, if it played.
pub fn page<V: Variant>(
    positions: &[V],
    Judgement { verdicts, key_move, conclusion }: Judgement<V::Move>,
    computer: Option<Player>,
) -> Review {
    let mut moves = Vec::new();
    for (number, verdict, after) in izip!(1.., &verdicts, &positions[1..]) {
        moves.push(ReviewedMove {
            remark: remark(number, verdict),
            row: list_row(number, verdict),
            picture: picture(after, verdict.better.clone()),
        });
    }
    let standings = verdicts.iter().flat_map(|verdict| &verdict.standing).collect_vec();
    let mut chances = Vec::from_iter(standings.first().map(|first| first.percent_before));
    chances.extend(standings.iter().map(|standing| standing.percent));
    let can_retry = computer.is_none() || !learners_moves(positions, computer).is_empty();
    let retry = can_retry.then(|| Key::new("retry", "try it again"));
    Review {
        title: "REVIEW",
        moves,
        opens_at: key_move,
        chart_in_words: biggest_swing(&chances).map(|text| Tone::Neutral.says(text)),
        chances,
        conclusion: conclusion.map(|text| Tone::Neutral.says(text)),
        keys: retry.into_iter().chain([Key::new("why", "see what follows")]).collect(),
    }
}

/// The page of `why`. The variation begins in the position `start`, after `played` moves of the
/// round.
pub fn why_page<V: Variant>(start: V, played: usize, variation: Variation<V::Move>) -> Page {
    let mut position = start;
    let mut names = Vec::new();
    let mut reasons = Vec::new();
    let mut moves = Vec::new();
    for (number, choice) in (played + 1..).zip(variation.moves) {
        let mover = position.turn();
        let name = format!("{mover} {}", position.typed(choice));
        let reason = position.explain(choice).map(|reason| format!("{number}. {reason}."));
        reasons.extend(reason.clone());
        let mut text = reason.unwrap_or_else(|| {
            format!("{number}. {} at {}.", position.player(mover), position.name(choice))
        });
        position = position.after(choice).expect("the coach knows the rules");
        if let Some(consequence) = position.consequence() {
            text = format!("{text} {}", consequence.text);
        }
        let mut row = format!("{number:2}. {name}");
        if let Some(gain) = position.gain() {
            reasons.push(format!("{number}. {name} {}.", gain.text));
            row = format!("{row} {}", gain.brief.unwrap_or(gain.text));
        }
        let row = Tone::Player(mover).says(row);
        let remark = Tone::Player(mover).says(text).or_briefly(format!("{number}. {name}"));
        moves.push(ReviewedMove { remark, row, picture: picture(&position, Vec::new()) });
        names.push(name);
    }
    let steps = Review {
        title: "WHY",
        moves,
        opens_at: 0,
        chances: Vec::new(),
        chart_in_words: None,
        conclusion: Some(Tone::Neutral.says(variation.conclusion)),
        keys: Vec::new(),
    };
    Page::Why { in_one_line: format!("Line: {}.", names.join(", ")), reasons, steps }
}

/// The indices of the moves that the player should learn from. Against the computer those are the
/// person's moves. Between two people they are the loser's, or all moves if nobody has won.
pub fn learners_moves(positions: &[impl Variant], computer: Option<Player>) -> Vec<usize> {
    let (last, earlier) = positions.split_last().expect("a round has a start");
    let winner = match last.outcome() {
        Some(Outcome::Won(winner)) => Some(winner),
        _ => None,
    };
    earlier.iter().positions(|before| Some(before.turn()) != computer.or(winner)).collect()
}

/// The verdict on the move with this number, as a sentence.
pub fn remark<M>(number: usize, verdict: &Verdict<M>) -> Remark {
    tone(verdict)
        .says(format!("Move {number}: {}.", verdict.long))
        .or_briefly(format!("Move {number}: {}", verdict.short))
}

fn picture<V: Variant>(position: &V, advised: Vec<V::Move>) -> Picture {
    position.picture(&Focus { half: None, named: None, advised, is_hint: false })
}

/// A move's row in the list. Who is ahead gets a column of its own, so that nobody reads it as a
/// part of the grade.
fn list_row<M>(number: usize, verdict: &Verdict<M>) -> Remark {
    tone(verdict).says(match &verdict.standing {
        None => format!("Move {number}: {}", verdict.short),
        Some(standing) => format!("{number:2}. {:17}{:>8}", verdict.short, standing.words),
    })
}

fn tone<M>(verdict: &Verdict<M>) -> Tone {
    match verdict.grade {
        Grade::Good | Grade::Unclear => Tone::Neutral,
        Grade::Slow | Grade::Weak | Grade::Mistake => Tone::Bad,
    }
}

/// Names the move that changed X's chances most. Of equal changes it takes the last.
fn biggest_swing(chances: &[u8]) -> Option<String> {
    let steps: Vec<(u8, u8)> = chances.iter().copied().tuple_windows().collect();
    let index = steps.iter().position_max_by_key(|(from, to)| from.abs_diff(*to))?;
    let (from, to) = steps[index];
    Some(format!("Biggest swing: move {}, from {from}% to {to}% for X.", index + 1))
}
