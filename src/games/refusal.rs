//! Why a line was not carried out.

use super::words::sentence;
use crate::view::{Change, Remark, Reply, Tone};

/// Why a line was refused, and what would work. In a game for two players, the two should fit
/// together in a row of 80 columns. The puzzle has more rows for its messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    cause: Remark,
    advice: Option<String>,
    tip: Option<String>,
    hides_the_result: bool,
}

impl Refusal {
    /// A refusal that names its cause.
    pub fn because(cause: impl Into<String>) -> Self {
        Self { cause: Tone::Bad.says(cause), advice: None, tip: None, hides_the_result: false }
    }

    /// Refuses a move or a hint after the end.
    pub fn round_is_over() -> Self {
        Self::because("The round is over.")
    }

    /// Refuses a square or a number that is taken. `name` is what the message calls it.
    pub fn not_available(name: &str) -> Self {
        Self::because(sentence(&format!("{name} is not available")))
            .advise("It is taken; choose another.")
    }

    /// The cause alone.
    pub fn cause(&self) -> &str {
        &self.cause.text
    }

    /// Adds a brief form of the cause.
    pub fn or_briefly(self, brief: impl Into<String>) -> Self {
        Self { cause: self.cause.or_briefly(brief), ..self }
    }

    /// Adds advice. It replaces the usual sentence about what the prompt accepts.
    pub fn advise(self, advice: impl Into<String>) -> Self {
        Self { advice: Some(advice.into()), ..self }
    }

    /// Adds what to try next, unless the tip is empty.
    pub fn with_tip(self, tip: &str) -> Self {
        Self { tip: (!tip.is_empty()).then(|| tip.into()), ..self }
    }

    /// Asks for the round's result to be left out beside this refusal.
    pub fn without_the_result(self) -> Self {
        Self { hides_the_result: true, ..self }
    }

    /// The reply: the cause, and then the advice. Without advice, it says what is `accepted`.
    pub fn into_reply(self, accepted: &str) -> Reply {
        let advice = self.advice.unwrap_or_else(|| accepted.to_owned());
        let messages = vec![self.cause, Tone::Neutral.says(advice)];
        Reply {
            tip: self.tip.map(|tip| Tone::Neutral.says(tip)),
            hides_the_result: self.hides_the_result,
            ..Reply::new(Change::Nothing, messages)
        }
    }
}
