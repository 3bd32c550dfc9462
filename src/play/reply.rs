//! The answer to one line, and helpers for wording it.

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
}

/// All that there is to say about a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// What the line did, or why it was refused.
    pub news: Vec<Remark>,
    /// The square that a hint names.
    pub hint: Option<Square>,
    pub change: Change,
}

impl Reply {
    /// News of a change, or of none.
    pub(super) fn new(change: Change, news: Vec<Remark>) -> Self {
        Self { news, change, ..Self::default() }
    }

    /// One plain sentence about a change, or about none.
    pub(super) fn saying(change: Change, text: impl Into<String>) -> Self {
        Self::new(change, vec![Tone::Neutral.says(text)])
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    cause: String,
    advice: Option<String>,
}

impl Refusal {
    /// A refusal that names its cause.
    pub(super) fn because(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), advice: None }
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

/// Part of a line, cut short enough to repeat in a message.
pub fn excerpt(text: &str) -> String {
    match text.len() {
        ..=12 => text.to_owned(),
        _ => text.chars().take(9).chain("...".chars()).collect(),
    }
}

/// `1`, `1 or 3`, `1, 3 or 7`, with any word for `or`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// Makes a sentence of a clause.
pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

/// `row 2, column 3`.
pub fn row_and_column(square: Square) -> String {
    format!("row {}, column {}", square.row() + 1, square.column() + 1)
}
