//! What Ultimate's levels and its coach make of a search.

use itertools::Itertools;

use super::review::Verdict;
use super::ultimate::destination;
use super::variant::Variant;
use crate::play::reply::{Reply, Tone, listed};
use crate::play::settings::Level;
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::solver::Prospect;
use crate::search::tactics::{threats, win_at};
use crate::search::{Chances, Finding, Rng, Search};

/// How many positions each kind of thought looks at. Each takes 16 bytes until the thought ends.
const MEDIUM: usize = 64;
const HARD: usize = 600_000;
const HINT: usize = 200_000;
const REVIEW: usize = 50_000;

/// How many points in a hundred a move must give away to be called weak, and a mistake.
const WEAK: u8 = 8;
const MISTAKE: u8 = 20;

/// What the computer keeps between slices of thought.
#[derive(Default)]
pub struct Mind {
    running: Option<Search>,
    /// The position that a review looked at last: its next move starts there.
    studied: Option<(Ultimate, Finding)>,
}

impl Mind {
    /// A slice of thought on the computer's move.
    pub fn reply(&mut self, game: &Ultimate, level: Level, rng: &mut Rng) -> Option<Ultimate> {
        let budget = match level {
            Level::Easy => return Some(easy_reply(game, rng)),
            Level::Medium => MEDIUM,
            Level::Hard | Level::Perfect => HARD,
        };
        let finding = self.advance(|| Search::new(game, budget, rng.fork()))?;
        Some(game.after(finding.best).expect("the search knows the rules"))
    }

    /// A slice of thought on a hint.
    pub fn hint(&mut self, game: &Ultimate) -> Option<Reply> {
        let Finding { best, chances } = self.advance(|| coaching_search(game, HINT))?;
        let (next, me) = (game.after(best).expect("the search knows the rules"), game.turn());
        let sending = next
            .outcome()
            .is_none()
            .then(|| format!("sends {} to {}", next.turn(), destination(&next)));
        let effects = listed(effect(game, best, &next).into_iter().chain(sending), "and");
        let (basis, outlook) = match chances {
            Chances::Proved(prospect) => ("proved", prospect.name().into()),
            Chances::Estimated(_) => ("estimate", format!("{}%", percent(chances))),
        };
        let line = game.typed(best);
        let words = format!("Hint: {line} {effects}; {basis} {outlook} for {me}.");
        let hint = Tone::Neutral.says(words).or_briefly(format!("Hint: {line} ({basis})"));
        Some(Reply::hint(line, vec![hint]))
    }

    /// Judges the move from `before` to `game` by what it did to the estimate.
    pub fn judge(&mut self, before: &Ultimate, game: &Ultimate) -> Verdict<Move> {
        let (mover, choice) = (before.turn(), game.latest().expect("a move led here"));
        let hope = self.study(before);
        let left = match game.outcome() {
            Some(Outcome::Won(_)) => Chances::Proved(Prospect::Win),
            Some(Outcome::Tie) => Chances::Proved(Prospect::Tie),
            None => self.study(game).chances.for_other_side(),
        };
        // Two searches differ by chance, which is no fault of the move that the first one chose.
        let fall = percent(hope.chances).saturating_sub(percent(left));
        let cost = if hope.best == choice { 0 } else { fall };
        let grade = match cost {
            ..WEAK => "good",
            WEAK..MISTAKE => "weak",
            _ => "mistake",
        };
        let [was, for_x] = [hope.chances, left]
            .map(|it| percent(if mover == Player::X { it } else { it.for_other_side() }));
        let (standing, short) = match (left, for_x) {
            (Chances::Estimated(_), _) => {
                (format!("estimate {for_x}% for X"), format!("~{for_x}%"))
            }
            (_, 0) => ("proved win for O".into(), "0%".into()),
            (_, 100) => ("proved win for X".into(), "100%".into()),
            _ => ("proved tie".into(), "tie".into()),
        };
        let better = Vec::from_iter((cost >= WEAK).then_some(hope.best));
        let advice =
            better.iter().map(|&best| format!("; {} looked better", game.typed(best))).join("");
        let name = format!("{mover} {}", game.typed(choice));
        let words = [format!("{standing}, {grade}{advice}"), format!("{short:>4} {grade}")];
        Verdict { name: [name.clone(), name], words, better, cost, chances: Some([was, for_x]) }
    }

    /// The first call only sets the search up, so that the player's mark is painted without a wait.
    fn advance(&mut self, begin: impl FnOnce() -> Search) -> Option<Finding> {
        let Some(search) = &mut self.running else {
            self.running = Some(begin());
            return None;
        };
        search.advance().inspect(|_| self.running = None)
    }

    fn study(&mut self, game: &Ultimate) -> Finding {
        let known = self.studied.filter(|(studied, _)| studied == game).map(|(_, finding)| finding);
        let finding = known.unwrap_or_else(|| coaching_search(game, REVIEW).finish());
        self.studied = Some((*game, finding));
        finding
    }
}

/// A move that wins the game, or else, half the time, one that claims a board, or else any move.
fn easy_reply(game: &Ultimate, rng: &mut Rng) -> Ultimate {
    let is_alert = rng.swing() < 0.0;
    let gains = |(choice, next): &(Move, Ultimate)| {
        let wins = matches!(next.outcome(), Some(Outcome::Won(_)));
        (wins, is_alert && next.holder(choice.board).is_some())
    };
    rng.draw(&mut game.successors().max_set_by_key(gains)).1
}

/// The coach has a seed of its own, so a hint is always the same and changes no later move.
fn coaching_search(game: &Ultimate, budget: usize) -> Search {
    Search::new(game, budget, Rng::new(Some(0)))
}

/// What a move can be seen to do in its own board.
fn effect(game: &Ultimate, choice: Move, next: &Ultimate) -> Option<String> {
    let (me, them, board) = (game.turn(), next.turn(), choice.board);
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
