//! Ultimate's hint and `why`: best play, a reason, and what is known of the result.

use super::reasons::{self, Sequel, boards_of};
use crate::games::variant::{Hint, Variant};
use crate::games::verdict::Variation;
use crate::games::words::counted;
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::Prospect;
use crate::search::thought::pause;
use crate::search::ultimate::{Analyst, BestPlay, Bounds, Chances, Effort, Length, Notebook};
use crate::view::Tone;

/// How hard a hint searches. This takes at most about half a second.
pub const EFFORT: Effort = Effort { tree: 300_000, prover: 450_000 };

/// The hint for a game that is not over.
pub async fn find(game: Ultimate, notebook: Notebook) -> Hint<Move> {
    let best_play = search(&game, notebook).await;
    let finding = best_play.finding;
    let typed = game.typed(finding.best);
    let reason = reasons::for_hint(&game, &best_play.moves, finding.chances.bounds);
    let standing = standing(finding.chances);
    let length = in_moves(finding.length);
    let text = format!("Hint: {typed} {reason}; {standing} for {}{length}.", game.turn());
    let remark = Tone::Neutral.says(text).or_briefly(format!("Hint: {typed} ({standing})"));
    Hint { choice: finding.best, messages: vec![remark] }
}

/// Best play from this position, starting with the hint's move.
pub async fn why(game: Ultimate, notebook: Notebook) -> Variation<Move> {
    if let Some(outcome) = game.outcome() {
        let conclusion = match outcome {
            Outcome::Won(winner) => format!("That move won the game for {winner}."),
            Outcome::Tie => "That move tied the game.".into(),
        };
        return Variation { moves: Vec::new(), conclusion };
    }
    let best_play = search(&game, notebook).await;
    variation(&game, &best_play, &standing_of_both(best_play.finding.chances, game.turn()))
}

/// The moves of best play from the position `start`, with a sentence on the result. `standing` says
/// who is ahead, such as `proved win for O`.
pub fn variation(start: &Ultimate, best_play: &BestPlay, standing: &str) -> Variation<Move> {
    let sequel = Sequel::of(start, &best_play.moves, best_play.finding.chances.bounds);
    let how = sequel.win().map_or(String::new(), |(_, line)| format!(", with {}", boards_of(line)));
    let caveat = match best_play.finding.length {
        Some(Length::AtMost(_)) => "; a faster win may exist",
        _ => "",
    };
    let conclusion = format!("With best play: {standing}{how}{caveat}.");
    Variation { moves: best_play.moves.clone(), conclusion }
}

/// Who is ahead, in words that suit both players: `proved win for O`, `proved tie` or
/// `estimate 48% for X`. The `chances` are those of `player`.
pub fn standing_of_both(chances: Chances, player: Player) -> String {
    let for_x = chances.for_x(player);
    match (for_x.bounds.least, for_x.bounds.most) {
        (Prospect::Tie, Prospect::Tie) => "proved tie".into(),
        (_, Prospect::Loss) => "proved win for O".into(),
        _ => format!("{} for X", standing(for_x)),
    }
}

/// What is known of one player's result. If only "at least a tie" is proved, it says that, because
/// an estimate near 50% would look like an even game.
fn standing(chances: Chances) -> String {
    let Bounds { least, most } = chances.bounds;
    match (least, most) {
        _ if least == most => format!("proved {}", least.name()),
        (Prospect::Tie, _) => "at least a tie".into(),
        (_, Prospect::Tie) => "at best a tie".into(),
        _ => format!("estimate {}%", chances.percent()),
    }
}

async fn search(game: &Ultimate, notebook: Notebook) -> BestPlay {
    // Pause before any work, so that the prompt can say that an answer is coming.
    pause().await;
    Analyst::new(notebook, game, EFFORT.prover).best_play(game, EFFORT).await
}

/// The length of a win, if it is known: ` in 3 moves` or ` within 3 moves`. Only the winner's moves
/// are counted.
fn in_moves(length: Option<Length>) -> String {
    let moves = |plies: u8| counted(plies.div_ceil(2).into(), "move");
    match length {
        None => String::new(),
        Some(Length::Exactly(plies)) => format!(" in {}", moves(plies)),
        Some(Length::AtMost(plies)) => format!(" within {}", moves(plies)),
    }
}
