//! The answer to one line, and helpers for wording it.

use super::view::Page;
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
        Remark { text: text.into(), tone: self, brief: None }
    }
}

/// A sentence or a word, in printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
    /// The same for a window that is too narrow for it.
    pub brief: Option<String>,
}

impl Remark {
    /// Adds a brief form.
    pub(super) fn or_briefly(self, brief: impl Into<String>) -> Self {
        Self { brief: Some(brief.into()), ..self }
    }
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
    /// What to try next. It can be left out where there is no room.
    pub tip: Option<Remark>,
    /// The line that a hint suggests.
    pub hint: Option<String>,
    /// What stands in front of the game until the next line.
    pub page: Option<Page>,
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
    pub(super) fn opening(news: Vec<Remark>, tip: &str) -> Self {
        let tip = Some(Tone::Quiet.says(tip).or_briefly("? for help."));
        Self { tip, ..Self::new(Change::Started, news) }
    }

    /// A hint to type this line.
    pub(super) fn hint(line: String, news: Vec<Remark>) -> Self {
        Self { hint: Some(line), ..Self::new(Change::Nothing, news) }
    }

    /// Adds what a thought came to.
    pub(super) fn extend(&mut self, later: Self) {
        self.news.extend(later.news);
        self.tip = later.tip.or(self.tip.take());
        (self.hint, self.page) = (later.hint, later.page);
    }
}

/// Why a line was refused. Cause and advice are short enough to share a row of 80 columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    cause: Remark,
    advice: Option<String>,
}

impl Refusal {
    /// A refusal that names its cause.
    pub(super) fn because(cause: impl Into<String>) -> Self {
        Self { cause: Tone::Bad.says(cause), advice: None }
    }

    /// Refuses a move or a hint after the end.
    pub(super) fn round_is_over() -> Self {
        Self::because("The round is over.")
    }

    /// Refuses the taken square or number of this name.
    pub(super) fn not_available(name: &str) -> Self {
        Self::because(sentence(&format!("{name} is not available")))
            .advise("It is taken; choose another.")
    }

    /// The cause alone.
    pub fn cause(&self) -> &str {
        &self.cause.text
    }

    /// Adds a brief form of the cause.
    pub(super) fn or_briefly(self, brief: impl Into<String>) -> Self {
        Self { cause: self.cause.or_briefly(brief), ..self }
    }

    /// Adds advice that helps more than the list of what the prompt accepts.
    pub(super) fn advise(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// The cause, then the advice or else what the prompt accepts.
    pub(super) fn into_reply(self, accepted: &str) -> Reply {
        let advice = self.advice.unwrap_or_else(|| accepted.to_owned());
        Reply::new(Change::Nothing, vec![self.cause, Tone::Neutral.says(advice)])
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
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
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
