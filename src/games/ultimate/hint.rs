//! Ultimate's hint: the best move found, a reason, and what is known of the result.

use super::reasons;
use crate::games::variant::{Hint, Variant};
use crate::rules::{Move, Ultimate};
use crate::search::Rng;
use crate::search::thought::pause;
use crate::search::ultimate::{Chances, Effort, Finding, Length, analyse};
use crate::view::Tone;

/// At most about half a second.
pub const EFFORT: Effort = Effort { tree: 300_000, prover: 350_000 };

/// The coach has a seed of its own, so a hint is always the same and changes no later move.
pub fn coachs_rng() -> Rng {
    Rng::new(Some(0))
}

/// The hint for a game that is not over.
pub async fn find(game: Ultimate) -> Hint<Move> {
    // The first pause lets the prompt say that a hint is on its way.
    pause().await;
    let finding = analyse(game, EFFORT, coachs_rng()).await;
    let line = game.typed(finding.best);
    let standing = match finding.chances() {
        Chances::Proved(result) => format!("proved {}", result.name()),
        estimate => format!("estimate {}%", estimate.percent()),
    };
    let reason = reasons::for_hint(&game, finding.best);
    let text = format!("Hint: {line} {reason}; {standing} for {}{}.", game.turn(), length(finding));
    let remark = Tone::Neutral.says(text).or_briefly(format!("Hint: {line} ({standing})"));
    Hint { choice: finding.best, news: vec![remark] }
}

/// ` in 2 moves`, counting the winner's, if a win or a loss is proved.
fn length(finding: Finding) -> String {
    let (preposition, plies) = match finding.length {
        None => return String::new(),
        Some(Length::Exactly(plies)) => ("in", plies),
        Some(Length::AtMost(plies)) => ("within", plies),
    };
    let moves = plies.div_ceil(2);
    format!(" {preposition} {moves} {}", if moves == 1 { "move" } else { "moves" })
}
