//! Everything that a front end may show.
//!
//! A front end is the part that talks to the player: `screen/` or `plain/`.

mod key;
mod page;
mod picture;
mod remark;
mod reply;

use itertools::Itertools;

pub use key::Key;
pub use page::{HelpRow, Page, Review, ReviewedMove};
pub use picture::{Accent, Face, Look, Picture, Size, Sum, Tile};
pub use remark::{Remark, Tone};
pub use reply::{Change, Reply};

/// The state of a game, with all its texts, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub title: &'static str,
    /// The opponent or the number of clues.
    pub subtitle: Option<String>,
    /// Says that the round is a retry. It is shown with the round for as long as that is true.
    pub retry_label: Option<Remark>,
    pub picture: Picture,
    pub score: Score,
    /// The most useful lines to type now.
    pub keys: Vec<Key>,
    pub prompt: Prompt,
    /// Whether the line that is being typed is a whole move. Only such a line has a preview.
    pub has_a_typed_move: bool,
    /// What the line that is being typed would lead to.
    pub preview: Option<Remark>,
    /// The result of a round that is over. It is shown until the next round starts.
    pub ending: Option<Ending>,
}

/// The results of the rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub heading: &'static str,
    /// Each possible result, with the number of rounds that had it.
    pub counts: Vec<(Remark, u64)>,
}

impl Score {
    /// Whether any round has been counted.
    pub fn has_a_round(&self) -> bool {
        self.counts.iter().any(|(_, count)| *count > 0)
    }

    /// The counts as text: `X 2, O 1, ties 0`.
    pub fn tally(&self) -> String {
        self.counts.iter().map(|(result, count)| format!("{} {count}", result.text)).join(", ")
    }

    /// The counts with their heading: `Score: X 2, O 1, ties 0`.
    pub fn sentence(&self) -> String {
        format!("{}: {}", self.heading, self.tally())
    }
}

/// The question that the next line answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub long: String,
    /// The question for a narrow window.
    pub short: String,
    pub tone: Tone,
    /// A sentence that says what may be typed. It is shown after the cause of a refusal.
    pub accepted: &'static str,
}

impl Prompt {
    /// The text that replaces the question while the program is thinking.
    pub fn busy(status: &str, tone: Tone) -> Self {
        let text = format!("{status}... ");
        Self { long: text.clone(), short: text, tone, accepted: "" }
    }

    /// The text that replaces the question until the end of a paste has come.
    pub fn waiting_for_a_paste() -> Self {
        let long = "Waiting for the end of the paste; Esc drops it... ".into();
        Self { long, short: "Waiting; Esc cancels ".into(), tone: Tone::Neutral, accepted: "" }
    }

    /// The question at the end of every round.
    pub fn play_again() -> Self {
        let text = "Play again? (y/n) ";
        let accepted = "Type y to play again or n to exit.";
        Self { long: text.into(), short: text.into(), tone: Tone::Neutral, accepted }
    }
}

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The result in a word or two.
    pub headline: Remark,
    pub result: Vec<Remark>,
    /// Further comments, such as the turning point.
    pub notes: Vec<Remark>,
}
