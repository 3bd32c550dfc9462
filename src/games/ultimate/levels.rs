//! The computer's nine levels in Ultimate.
//!
//! The low levels make a beginner's mistakes: they look only at the board that they are in, and not
//! at where their move sends the opponent. The higher a level is, the more positions it searches.

use itertools::Itertools;

use crate::games::level::Level;
use crate::rules::{Move, Ultimate};
use crate::search::Rng;
use crate::search::tactics::win_at;
use crate::search::thought::pause;
use crate::search::ultimate::{Effort, Finding, analyse};

/// How a level plays. The first three fields are chances in percent, for each move.
struct Skill {
    sees_claims: u8,
    sees_blocks: u8,
    /// The chance that it searches. Only a search sees where a move sends the opponent.
    searches: u8,
    effort: Effort,
}

/// `hard` counts a tie as half a point minus this much, so it plays for a win. Game programs call
/// that contempt.
const CONTEMPT: f32 = 0.1;

const SHALLOW_SEARCH: Effort = Effort { tree: 40, prover: 0 };

/// Levels 1 to 8. `make match` measures each against the one below.
const SKILLS: [Skill; 8] = [
    Skill { sees_claims: 40, sees_blocks: 0, searches: 0, effort: SHALLOW_SEARCH },
    Skill { sees_claims: 100, sees_blocks: 80, searches: 0, effort: SHALLOW_SEARCH },
    Skill { sees_claims: 100, sees_blocks: 100, searches: 40, effort: SHALLOW_SEARCH },
    Skill { sees_claims: 100, sees_blocks: 100, searches: 72, effort: SHALLOW_SEARCH },
    always_searching(SHALLOW_SEARCH),
    always_searching(Effort { tree: 200, prover: 0 }),
    always_searching(Effort { tree: 2_000, prover: 0 }),
    always_searching(Effort { tree: 35_000, prover: 0 }),
];

const fn always_searching(effort: Effort) -> Skill {
    Skill { sees_claims: 100, sees_blocks: 100, searches: 100, effort }
}

/// The computer's move in a game that is not over.
pub async fn choose(game: Ultimate, level: Level, mut rng: Rng) -> Move {
    // Pause before any work, so that the player's own mark is painted at once.
    pause().await;
    if level >= Level::HARD {
        return hards_finding(game, rng).await.best;
    }
    let skill = &SKILLS[usize::from(level.number()) - 1];
    // A search would start every game with the same move.
    let varies_the_opening = level <= Level::MEDIUM && game.latest().is_none();
    if !varies_the_opening && rng.chance(skill.searches) {
        analyse(game, skill.effort, 0.0, rng).await.best
    } else {
        learners_move(&game, skill, &mut rng)
    }
}

/// The move of `hard`. Between strong players most games are ties, so this level avoids positions
/// in which nobody can win any more.
pub async fn hards_finding(game: Ultimate, rng: Rng) -> Finding {
    // Most effort goes into the middle of the game, where it is decided. Earlier moves matter less,
    // and later ones are found by the prover.
    let effort = match game.free_squares() {
        68.. => Effort { tree: 400_000, prover: 20_000 },
        46..68 => Effort { tree: 1_200_000, prover: 20_000 },
        38..46 => Effort { tree: 900_000, prover: 150_000 },
        ..38 => Effort { tree: 250_000, prover: 250_000 },
    };
    analyse(game, effort, CONTEMPT, rng).await
}

/// A beginner's move. It wins the game if it can. Otherwise it claims a board or blocks, if it
/// notices the chance. Otherwise it is random.
fn learners_move(game: &Ultimate, skill: &Skill, rng: &mut Rng) -> Move {
    let sees_claims = rng.chance(skill.sees_claims);
    let sees_blocks = rng.chance(skill.sees_blocks);
    let appeal = |(choice, next): &(Move, Ultimate)| {
        let wins = next.winner().is_some();
        let claims = next.holder(choice.board).is_some();
        let blocks = win_at(game.board(choice.board), next.turn(), choice.square).is_some();
        (wins, claims && sees_claims, blocks && sees_blocks)
    };
    rng.draw(&mut game.successors().max_set_by_key(appeal)).0
}
