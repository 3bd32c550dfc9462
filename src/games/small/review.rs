//! Verdicts on the moves of a small game.

use itertools::Itertools;

use super::{Small, hint};
use crate::games::review::learners_moves;
use crate::games::variant::Variant;
use crate::games::verdict::{Grade, Judgement, Verdict};
use crate::rules::{Game, Player, Square};
use crate::search::Prospect;
use crate::search::solver;
use crate::search::tactics::threats;

/// What a move gave away. Later in this list is worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// The game was already lost with best play, but the move let it end sooner.
    Resistance,
    /// The move changed the result under best play.
    Result,
}

/// Grades every move of a round. The key move is the last of the worst mistakes. If there is no
/// mistake, it is the player's first move.
pub fn judge(positions: &[Small], computer: Option<Player>) -> Judgement<Square> {
    let moves = positions.iter().tuple_windows();
    let (verdicts, losses): (Vec<_>, Vec<_>) =
        moves.map(|(before, after)| verdict(before, after)).unzip();
    let learners = learners_moves(positions, computer);
    let mut key_move = learners.first().copied().unwrap_or(0);
    for index in learners {
        if losses[index] > Loss::Nothing && losses[index] >= losses[key_move] {
            key_move = index;
        }
    }
    Judgement { verdicts, key_move, conclusion: None }
}

/// Names the last move that changed the result with best play, and the moves that would have been
/// right.
pub fn turning_point(end: &Small) -> String {
    for (index, &square) in end.game.moves().iter().enumerate().rev() {
        let before = end.game.rewound_to(index);
        let prospect = solver::prospect(&before);
        let sound = sound_moves(before);
        if !sound.contains(&square) {
            let slip = format!("{} took {}", end.player(before.turn()), end.name(square));
            let merit = if prospect == Prospect::Win { "kept the win" } else { "held the tie" };
            let remedy = format!("{} would have {merit}", end.list(sound, "or"));
            return format!("Turning point: move {}, {slip}; {remedy}.", index + 1);
        }
    }
    "No mistakes on either side.".into()
}

/// Grades one move. It is a mistake if it changed the result with best play, or ignored a threat
/// that could be blocked. It is slow if it only delayed a win.
pub fn verdict(before: &Small, after: &Small) -> (Verdict<Square>, Loss) {
    let me = before.turn();
    let square = after.latest().expect("a move led here");
    let sound = sound_moves(before.game);
    let wins = threats(before.game.board(), me).collect_vec();
    let passed_up_a_win = !wins.is_empty() && !wins.contains(&square);

    let lets_them_win = |game: &Game| {
        game.outcome().is_none() && threats(game.board(), me.opponent()).next().is_some()
    };
    let block = before.game.successors().find(|(_, next)| !lets_them_win(next));
    let missed_block = block.filter(|_| lets_them_win(&after.game));

    let prospect = solver::prospect(&before.game);
    let mut loss = if sound.contains(&square) { Loss::Nothing } else { Loss::Result };
    let (better, reason) = if passed_up_a_win {
        (wins.clone(), format!(": {me} could have won at once with {}", after.list(wins, "or")))
    } else if loss == Loss::Result {
        let gain = if prospect == Prospect::Win { "had a forced win" } else { "was safe" };
        (sound.clone(), format!(": {}; {me} {gain} with {}", harm(after), after.list(sound, "or")))
    } else if let Some((block, _)) = missed_block {
        loss = Loss::Resistance;
        (vec![block], format!(": {}; {me} had to block there", harm(after)))
    } else {
        (Vec::new(), String::new())
    };
    let grade = match loss {
        Loss::Nothing if passed_up_a_win => Grade::Slow,
        Loss::Nothing => Grade::Good,
        _ => Grade::Mistake,
    };
    // Praise alone would puzzle a player who lost a move later.
    let (note, short_note) = match (grade, prospect) {
        (Grade::Good, Prospect::Loss) => ("; the game was already lost", "; was lost"),
        _ => ("", ""),
    };
    let verdict = Verdict {
        grade,
        long: format!("{} {}, {grade}{reason}{note}", after.player(me), after.name(square)),
        short: format!("{me} {}, {grade}{short_note}", after.typed(square)),
        better,
        sequel: None,
        standing: None,
    };
    (verdict, loss)
}

/// What a mistake lets the other side do.
fn harm(after: &Small) -> String {
    let them = after.turn();
    match (threats(after.game.board(), them).next(), solver::prospect(&after.game)) {
        // If there are two ways to win, the hint's is named, because `why` shows that one.
        (Some(_), _) => format!("{them} can now win with {}", after.name(hint::find(after).choice)),
        (None, Prospect::Win) => format!("{them} can now force a fork"),
        (None, _) => format!("{them} can now hold a tie"),
    }
}

/// The moves that do not make the result worse, with best play.
fn sound_moves(game: Game) -> Vec<Square> {
    solver::leading_to(solver::prospect(&game), game)
}
