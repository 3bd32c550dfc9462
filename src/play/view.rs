//! All that a front end may show.

use itertools::Itertools;

use super::picture::Picture;
use super::reply::{Remark, Tone};

/// The state of a game, worded and ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub title: &'static str,
    /// The opponent or the number of clues.
    pub subtitle: Option<String>,
    pub picture: Picture,
    /// The score, as a count for each result.
    pub tally: Vec<(Remark, u64)>,
    /// The most useful lines to type, each with what it does.
    pub keys: [(&'static str, &'static str); 6],
    pub prompt: Prompt,
}

impl View {
    /// The tally on one line: `X 2, O 1, ties 0`.
    pub fn tally_line(&self) -> String {
        self.tally.iter().map(|(result, count)| format!("{} {count}", result.text)).join(", ")
    }
}

/// The question that the next line answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub long: String,
    /// The same for a narrow window.
    pub short: String,
    pub tone: Tone,
}

impl Prompt {
    /// The question at the end of every round.
    pub(super) fn play_again() -> Self {
        let text = "Play again? (y/n) ";
        Self { long: text.into(), short: text.into(), tone: Tone::Neutral }
    }
}

/// The line that pointing at a square writes for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub line: String,
    /// Whether it is a whole move, or the player has more to type.
    pub complete: bool,
}

/// The list of keys, between the two that differ from game to game.
pub(super) fn keys(
    first: (&'static str, &'static str),
    exit: &'static str,
) -> [(&'static str, &'static str); 6] {
    [first, ("u", "undo"), ("r", "redo"), ("h", "hint"), ("?", "help, more games"), (exit, "exit")]
}
