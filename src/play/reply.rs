//! The answer to one line.

use crate::rules::{Player, Square};

/// What a piece of text or a tile stands for. A front end may give each its own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Quiet,
    Player(Player),
    Good,
    Bad,
}

impl Tone {
    /// A remark in this tone.
    pub fn says(self, text: impl Into<String>) -> Remark {
        Remark { text: text.into(), tone: self }
    }
}

/// A sentence or a word, in printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

/// What a line did to the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Change {
    #[default]
    Nothing,
    Started,
    Moved,
    Ended,
}

/// All that there is to say about a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// What the line did, or why it was refused.
    pub news: Vec<Remark>,
    /// Afterthoughts on a finished game.
    pub notes: Vec<Remark>,
    /// The square that a hint names.
    pub hint: Option<Square>,
    pub change: Change,
}

impl Reply {
    /// News of a change, or of none.
    pub(super) fn new(change: Change, news: Vec<Remark>) -> Self {
        Self { news, change, ..Self::default() }
    }

    /// The first words of a round, and where to find more.
    pub(super) fn opening(mut news: Vec<Remark>) -> Self {
        news.push(Tone::Quiet.says("Type ? for help."));
        Self::new(Change::Started, news)
    }

    /// A hint about a square.
    pub(super) fn hint(square: Square, advice: &str) -> Self {
        let news = vec![Tone::Good.says(format!("Hint: {advice}"))];
        Self { news, hint: Some(square), ..Self::default() }
    }
}

/// Why a line was refused. Cause and advice stay under 40 characters each, to share one row.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal {
    cause: String,
    advice: Option<String>,
}

impl Refusal {
    /// A refusal that names its cause.
    pub(super) fn because(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), advice: None }
    }

    /// Refuses an undo or a redo with no move to act on.
    pub(super) fn nothing_to(verb: &str) -> Self {
        Self::because(format!("There is nothing to {verb}."))
    }

    /// Adds advice that helps more than the list of what the prompt accepts.
    pub(super) fn advise(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// The cause, then the advice or else what the prompt accepts.
    pub(super) fn into_reply(self, accepted: &str) -> Reply {
        let advice = self.advice.unwrap_or_else(|| accepted.to_owned());
        Reply::new(Change::Nothing, vec![Tone::Bad.says(self.cause), Tone::Neutral.says(advice)])
    }
}
