//! The one sentence that ends a review of Ultimate.

use super::ply::{Fall, ReviewedPly};
use crate::rules::Player;
use crate::search::Prospect;
use crate::search::ultimate::Bounds;

/// The index of the move that there is most to learn from, and the sentence on it.
///
/// `learners` are the indices of the moves to choose from, and `computer` is its side, if any.
pub fn of(plies: &[ReviewedPly], learners: &[usize], computer: Option<Player>) -> (usize, String) {
    let blamed = learners.iter().filter_map(|&index| Some((plies[index].fall()?, index)));
    // Of equal falls this takes the last.
    let worst = blamed.max();

    // The learner's last move that was made before the game is proved to have been lost.
    let has_lost = plies.last().and_then(|ply| ply.after.winner()).is_some_and(|winner| {
        learners.first().is_some_and(|&index| plies[index].before.turn() != winner)
    });
    let last_chance = learners.iter().copied().rfind(|&index| !plies[index].was_lost());
    match (last_chance.filter(|_| has_lost), worst) {
        (Some(index), _) if matches!(plies[index].fall(), Some(Fall::Proved(_))) => {
            let name = plies[index].name();
            let better = plies[index].better_move().expect("a fall gets advice");
            (index, format!("Decisive: move {}, {name} lost the game; {better}.", index + 1))
        }
        (Some(index), _) => lost_before_the_proofs(plies, index, worst),
        (None, Some((fall, index))) => {
            let title = if computer.is_some() { "Your worst" } else { "Worst" };
            (index, format!("{title}: move {}, which {}.", index + 1, harm(fall, &plies[index])))
        }
        (None, None) => (learners.first().copied().unwrap_or(0), "No mistake was found.".into()),
    }
}

/// The move with the index `in_doubt` is the loser's last that may have had a better one.
fn lost_before_the_proofs(
    plies: &[ReviewedPly],
    in_doubt: usize,
    worst: Option<(Fall, usize)>,
) -> (usize, String) {
    let loser = plies[in_doubt].before.turn();
    // That is the loser's next move, or else the one that won.
    let lost_at = plies.len().min(in_doubt + 3);
    let (index, rest) = match worst {
        Some((Fall::Proved(_), index)) => (index, format!("move {} cost most", index + 1)),
        Some((_, index)) => (index, format!("by estimate, move {} cost most", index + 1)),
        None => (in_doubt, format!("no mistake was found, and move {} is unclear", in_doubt + 1)),
    };
    (index, format!("{loser} was already losing at move {lost_at}; {rest}."))
}

fn harm(fall: Fall, ply: &ReviewedPly) -> String {
    let result = |Bounds { least, most }| match (least, most) {
        _ if least == most => format!("a {}", Prospect::name(least)),
        (Prospect::Tie, _) => "at least a tie".into(),
        _ => "a tie at best".into(),
    };
    match fall {
        Fall::Proved(_) => format!("turned {} into {}", result(ply.was), result(ply.is.bounds)),
        Fall::Estimated(points) => format!("cost {points} points in 100, by estimate"),
    }
}
