//! What the computer makes of a small game: its replies, and its verdicts on the moves made.

use itertools::Itertools;

use super::review::Verdict;
use super::small::Small;
use super::variant::Variant;
use crate::play::settings::Level;
use crate::rules::{Game, Square};
use crate::search::solver::{self, Prospect};
use crate::search::tactics::threats;

/// The games that the computer may move to. It likes them all equally, so the caller picks one.
pub fn replies(level: Level, game: Game) -> Vec<Game> {
    let me = game.turn();
    // It looks for its own third in a line first, then for the other side's.
    let watched = match level {
        Level::Easy => vec![me],
        Level::Medium => vec![me, me.opponent()],
        Level::Hard | Level::Perfect => {
            return solver::best_moves(game).map(|(_, next)| next).collect();
        }
    };
    let urgent = watched
        .into_iter()
        .map(|player| threats(game.board(), player).collect_vec())
        .find(|squares| !squares.is_empty());
    game.successors()
        .filter(|(square, _)| urgent.as_ref().is_none_or(|squares| squares.contains(square)))
        .map(|(_, next)| next)
        .collect()
}

/// Names the last move that changed the result under best play, and the moves that would not have.
pub fn turning_point(end: &Small) -> String {
    for (index, &square) in end.game.moves().iter().enumerate().rev() {
        let before = end.game.rewound_to(index);
        let (prospect, sound) = (solver::prospect(&before), sound_moves(before));
        if !sound.contains(&square) {
            return format!(
                "Turning point: move {}, {} took {}; {} would have {}.",
                index + 1,
                end.player(before.turn()),
                end.name(square),
                end.list(sound, "or"),
                if prospect == Prospect::Win { "kept the win" } else { "held the tie" },
            );
        }
    }
    "No mistakes on either side.".into()
}

/// A move is a mistake if it changed the result under best play, and slow if it only put off a win.
pub fn verdict(before: &Small, after: &Small) -> Verdict<Square> {
    let (me, them, square) =
        (before.turn(), after.turn(), after.latest().expect("a move led here"));
    let (sound, wins) = (sound_moves(before.game), threats(before.game.board(), me).collect_vec());
    let grade = match sound.contains(&square) {
        false => "mistake",
        true if wins.is_empty() || wins.contains(&square) => "good",
        true => "slow",
    };
    let (better, words) = if grade == "good" {
        (Vec::new(), grade.into())
    } else if !wins.is_empty() {
        let words =
            format!("{grade}: {me} could have won at once with {}", after.list(wins.clone(), "or"));
        (wins, words)
    } else {
        let harm = match (threats(after.game.board(), them).next(), solver::prospect(&after.game)) {
            (Some(gap), _) => format!("{them} can now win with {}", after.list([gap], "")),
            (None, Prospect::Win) => format!("{them} can now force a fork"),
            (None, _) => format!("{them} can now hold a tie"),
        };
        let gain = if solver::prospect(&before.game) == Prospect::Win {
            "led to a win"
        } else {
            "was safe"
        };
        let words = format!("{grade}: {harm}; {} {gain}", after.list(sound.clone(), "or"));
        (sound, words)
    };
    let name = format!("{} {}", after.player(me), after.name(square));
    let short_name = format!("{me} {}", after.list([square], ""));
    let cost = if grade == "mistake" { 50 } else { 0 };
    Verdict { name: [name, short_name], words: [words, grade.into()], better, cost, chances: None }
}

/// The moves that keep the result under best play.
fn sound_moves(game: Game) -> Vec<Square> {
    solver::leading_to(solver::prospect(&game), game)
}
