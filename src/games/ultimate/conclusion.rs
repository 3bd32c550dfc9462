//! The one sentence that ends a review of Ultimate.

use super::ply::ReviewedPly;
use crate::games::verdict::Grade;
use crate::rules::Player;
use crate::search::Prospect;
use crate::search::ultimate::Bounds;

const UNKNOWN: &str = "the coach cannot tell which move was to blame";

/// Chooses the key move, which is the one to learn most from. Returns its index and a sentence
/// about it.
///
/// `learners` are the indices of the moves to choose from. `computer` is the side that the computer
/// played, if it played.
pub fn of(plies: &[ReviewedPly], learners: &[usize], computer: Option<Player>) -> (usize, String) {
    let worst = worst_of(plies, learners);

    // The player's last move in a position that is not proved to be lost.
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
        (None, None) => without_a_blamed_move(plies, learners, computer),
    }
}

/// The conclusion if no move is weak or a mistake. A player who came into a lost position did make
/// a mistake, even though the coach has not found it.
fn without_a_blamed_move(
    plies: &[ReviewedPly],
    learners: &[usize],
    computer: Option<Player>,
) -> (usize, String) {
    let first = learners.first().copied().unwrap_or(0);
    for (index, ply) in plies.iter().enumerate() {
        if let Some(loser) = ply.proved_loser().filter(|&loser| Some(loser) != computer) {
            let key_move = learners.iter().copied().rfind(|&it| it <= index).unwrap_or(first);
            let text = format!("{loser} stood to lose after move {}; {UNKNOWN}.", index + 1);
            return (key_move, text);
        }
    }
    let whose = if computer.is_some() { " in your moves" } else { "" };
    (first, format!("No mistake was found{whose}."))
}

/// The index of the worst move. A move that is proved to be bad is worse than any that is only
/// estimated to be. After that the grade decides, and then the change in the chart.
fn worst_of(plies: &[ReviewedPly], learners: &[usize]) -> Option<usize> {
    let is_blamed = |&index: &usize| matches!(plies[index].grade(), Grade::Weak | Grade::Mistake);
    // Of equal moves `max_by_key` takes the last, so this agrees with the biggest swing.
    learners.iter().copied().filter(is_blamed).max_by_key(|&index| {
        let ply = &plies[index];
        let (from, to) = ply.swing();
        (ply.is_proved_worse() || ply.loses(), ply.grade() == Grade::Mistake, from.abs_diff(to))
    })
}

/// The conclusion for a lost game whose losing move is not proved. `in_doubt` is the index of the
/// loser's last move in a position that is not proved to be lost.
fn lost_before_the_proofs(
    plies: &[ReviewedPly],
    in_doubt: usize,
    worst: Option<usize>,
) -> (usize, String) {
    let loser = plies[in_doubt].before.turn();
    // The list first shows the loss in that move's row, or else in the row of the reply.
    let lost_at = if plies[in_doubt].loses() { in_doubt + 1 } else { in_doubt + 2 };
    let rest = match worst {
        Some(index) if index + 1 == lost_at => "that move probably cost most".into(),
        Some(index) if plies[index].is_proved_worse() => format!("move {} cost most", index + 1),
        Some(index) => format!("move {} probably cost most", index + 1),
        None => UNKNOWN.into(),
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
