//! Ultimate's hints and verdicts.

use itertools::Itertools;

use super::destination;
use crate::games::variant::{Hint, Variant};
use crate::games::verdict::{Grade, Swing, Verdict};
use crate::games::words::listed;
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::solver::Prospect;
use crate::search::tactics::{threats, win_at};
use crate::search::thought::Progress;
use crate::search::{Chances, Finding, Rng, Search};
use crate::view::Tone;

/// How many positions each kind of thought looks at.
const HINT: usize = 200_000;
const REVIEW: usize = 50_000;

/// How many points in a hundred a move must give away to be called weak, and a mistake.
const WEAK: u8 = 8;
const MISTAKE: u8 = 20;

/// The best move found, and what it does.
pub async fn hint(game: Ultimate) -> Hint<Move> {
    let Finding { best, chances } = study(&game, HINT).await;
    let next = game.after(best).expect("the search knows the rules");
    let sending = next
        .outcome()
        .is_none()
        .then(|| format!("sends {} to {}", next.turn(), destination(&next)));
    let effects = listed(effect(&game, best, &next).into_iter().chain(sending), "and");
    let (basis, outlook) = match chances {
        Chances::Proved(prospect) => ("proved", prospect.name().into()),
        Chances::Estimated(_) => ("estimate", format!("{}%", percent(chances))),
    };
    let line = game.typed(best);
    let words = format!("Hint: {line} {effects}; {basis} {outlook} for {}.", game.turn());
    let hint = Tone::Neutral.says(words).or_briefly(format!("Hint: {line} ({basis})"));
    Hint { choice: best, news: vec![hint] }
}

/// Judges each move by what it did to the estimate.
pub async fn judge(positions: Vec<Ultimate>, progress: Progress) -> Vec<Verdict<Move>> {
    let mut verdicts = Vec::new();
    let mut finding = study(&positions[0], REVIEW).await;
    for after in &positions[1..] {
        let before = finding;
        let left = match after.outcome() {
            Some(Outcome::Won(_)) => Chances::Proved(Prospect::Win),
            Some(Outcome::Tie) => Chances::Proved(Prospect::Tie),
            None => {
                finding = study(after, REVIEW).await;
                finding.chances.for_other_side()
            }
        };
        verdicts.push(verdict(before, after, left));
        progress.step();
    }
    verdicts
}

/// The verdict on the move that led to `game`, and `left` its player these chances.
fn verdict(before: Finding, game: &Ultimate, left: Chances) -> Verdict<Move> {
    let mover = game.turn().opponent();
    let choice = game.latest().expect("a move led here");
    // Two searches differ by chance, which is no fault of the move that the first one chose.
    let fall = percent(before.chances).saturating_sub(percent(left));
    let cost = if before.best == choice { 0 } else { fall };
    let grade = match cost {
        ..WEAK => Grade::Good,
        WEAK..MISTAKE => Grade::Weak,
        _ => Grade::Mistake,
    };
    let for_x = |chances: Chances| {
        percent(if mover == Player::X { chances } else { chances.for_other_side() })
    };
    let swing = Swing { before: for_x(before.chances), after: for_x(left) };
    let (standing, figure) = match (left, swing.after) {
        (Chances::Estimated(_), x) => (format!("estimate {x}% for X"), format!("~{x}%")),
        (_, 0) => ("proved win for O".into(), "0%".into()),
        (_, 100) => ("proved win for X".into(), "100%".into()),
        _ => ("proved tie".into(), "tie".into()),
    };
    let better = Vec::from_iter((cost >= WEAK).then_some(before.best));
    let advice =
        better.iter().map(|&best| format!("; {} looked better", game.typed(best))).join("");
    let name = format!("{mover} {}", game.typed(choice));
    let long = format!("{name}, {standing}, {grade}{advice}");
    let short = format!("{name}, {figure:>4} {grade}");
    Verdict { grade, long, short, better, cost, swing: Some(swing) }
}

/// The coach has a seed of its own, so a hint is always the same and changes no later move.
async fn study(game: &Ultimate, budget: usize) -> Finding {
    Search::new(game, budget, Rng::new(Some(0))).run().await
}

/// What a move can be seen to do in its own board.
fn effect(game: &Ultimate, choice: Move, next: &Ultimate) -> Option<String> {
    let me = game.turn();
    let them = next.turn();
    let board = choice.board;
    let new_threat =
        threats(next.board(board), me).find(|&at| win_at(game.board(board), me, at).is_none());
    match next.outcome() {
        Some(Outcome::Won(_)) => Some(format!("claims board {} and the game", board.number())),
        Some(Outcome::Tie) => Some("closes the last board".into()),
        None if next.holder(board).is_some() => Some(format!("claims board {}", board.number())),
        None if win_at(game.board(board), them, choice.square).is_some() => {
            Some(format!("blocks {them} in board {}", board.number()))
        }
        None => new_threat.map(|square| format!("threatens square {}", square.number())),
    }
}

/// Only a proof reaches 0 or 100.
fn percent(chances: Chances) -> u8 {
    let percent = (100.0 * chances.points()).round() as u8;
    if matches!(chances, Chances::Proved(_)) { percent } else { percent.clamp(1, 99) }
}
