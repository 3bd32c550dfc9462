//! The one sentence that ends a review of Ultimate.

use super::ply::ReviewedPly;
use crate::games::verdict::Grade;
use crate::rules::Player;
use crate::search::Prospect;
use crate::search::ultimate::Bounds;

/// The index of the move that there is most to learn from, and the sentence on it.
///
/// `learners` are the indices of the moves to choose from, and `computer` is its side, if any.
pub fn of(plies: &[ReviewedPly], learners: &[usize], computer: Option<Player>) -> (usize, String) {
    let worst = worst_of(plies, learners);

    // The learner's last move that was made before the game is proved to have been lost.
    let has_lost = plies.last().and_then(|ply| ply.after.winner()).is_some_and(|winner| {
        learners.first().is_some_and(|&index| plies[index].before.turn() != winner)
    });
    let last_chance = learners.iter().copied().rfind(|&index| !plies[index].was_lost());
    match (last_chance.filter(|_| has_lost), worst) {
        (Some(index), _) if plies[index].is_proved_worse() => {
            let name = plies[index].name();
            let better = plies[index].better_move().expect("a mistake gets advice");
            (index, format!("Decisive: move {}, {name} lost the game; {better}.", index + 1))
        }
        (Some(index), _) => lost_before_the_proofs(plies, index, worst),
        (None, Some(index)) => {
            let title = if computer.is_some() { "Your worst" } else { "Worst" };
            (index, format!("{title}: move {}, which {}.", index + 1, harm(&plies[index])))
        }
        (None, None) => {
            let whose = if computer.is_some() { " in your moves" } else { "" };
            (learners.first().copied().unwrap_or(0), format!("No mistake was found{whose}."))
        }
    }
}

/// A blame that rests on a proof is graver than any other. Then the grade counts, and the chart.
fn worst_of(plies: &[ReviewedPly], learners: &[usize]) -> Option<usize> {
    let is_blamed = |&index: &usize| matches!(plies[index].grade(), Grade::Weak | Grade::Mistake);
    // Of equal moves this takes the last, as the biggest swing does.
    learners.iter().copied().filter(is_blamed).max_by_key(|&index| {
        let ply = &plies[index];
        let (from, to) = ply.swing();
        (ply.is_proved_worse() || ply.loses(), ply.grade() == Grade::Mistake, from.abs_diff(to))
    })
}

/// The move with the index `in_doubt` is the loser's last that may have had a better one.
fn lost_before_the_proofs(
    plies: &[ReviewedPly],
    in_doubt: usize,
    worst: Option<usize>,
) -> (usize, String) {
    let loser = plies[in_doubt].before.turn();
    // The first row that shows the loss is that move's own, or else the reply's.
    let lost_at = if plies[in_doubt].loses() { in_doubt + 1 } else { in_doubt + 2 };
    let rest = match worst {
        Some(index) if index + 1 == lost_at => "that move seems to have cost most".into(),
        Some(index) if plies[index].is_proved_worse() => format!("move {} cost most", index + 1),
        Some(index) => format!("move {} seems to have cost most", index + 1),
        None => format!("no mistake of {loser}'s was found"),
    };
    let known = format!("{loser}'s loss is proved after move {lost_at}, not before");
    (worst.unwrap_or(in_doubt), format!("{known}; {rest}."))
}

fn harm(ply: &ReviewedPly) -> String {
    let name = |Bounds { least, most }| match (least, most) {
        _ if least == most => format!("a {}", Prospect::name(least)),
        (Prospect::Tie, _) => "at least a tie".into(),
        (_, Prospect::Tie) => "a tie at best".into(),
        _ => "an undecided game".into(),
    };
    if ply.is_proved_worse() || ply.loses() {
        return format!("turned {} into {}", name(ply.best_result), name(ply.result.bounds));
    }
    let (from, to) = ply.swing();
    format!("took X's chances from {from}% to {to}%, by estimate")
}
