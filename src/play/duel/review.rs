//! Where a finished game was decided.

use super::notation::Notation;
use crate::rules::Game;
use crate::search::solver::{self, Prospect};

/// Names the last move that changed the result under best play, and the moves that would not have.
pub fn sentence(game: &Game, notation: Notation) -> String {
    let mut after = *game;
    for (index, &square) in game.moves().iter().enumerate().rev() {
        let before = game.rewound_to(index);
        let prospect = solver::prospect(&before);
        if solver::prospect_after(&after) < prospect {
            let sound =
                before.successors().filter(|(_, next)| solver::prospect_after(next) == prospect);
            return format!(
                "Turning point: move {}, {} took {}; {} would have {}.",
                index + 1,
                notation.player(before.turn()),
                notation.square(square),
                notation.any_of(sound.map(|(square, _)| square)),
                if prospect == Prospect::Win { "kept the win" } else { "held the tie" },
            );
        }
        after = before;
    }
    "No mistakes on either side.".into()
}
