//! The answer to one line.

use super::page::Page;
use super::remark::{Remark, Tone};

/// What a line did to the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Change {
    #[default]
    Nothing,
    Started,
    Moved,
}

/// Everything that the program says in answer to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// What the line did, or why it was refused.
    pub messages: Vec<Remark>,
    /// What to try next. It is left out if there is not enough space.
    pub tip: Option<Remark>,
    /// Whether this is a hint. The picture then highlights the hint's move.
    pub is_hint: bool,
    /// Whether the sentence on the round's result is left out, because it would seem to be the
    /// answer to this line.
    pub hides_the_result: bool,
    /// A page to show in place of the game, until the next line.
    pub page: Option<Page>,
    pub change: Change,
}

impl Reply {
    /// A reply with these messages. `change` says what the line did to the round.
    pub fn new(change: Change, messages: Vec<Remark>) -> Self {
        Self { messages, change, ..Self::default() }
    }

    /// A reply of one plain sentence.
    pub fn saying(change: Change, text: impl Into<String>) -> Self {
        Self::new(change, vec![Tone::Neutral.says(text)])
    }

    /// A hint.
    pub fn hint(messages: Vec<Remark>) -> Self {
        Self { is_hint: true, ..Self::new(Change::Nothing, messages) }
    }

    /// A page, and nothing else.
    pub fn page(page: Page) -> Self {
        Self { page: Some(page), ..Self::default() }
    }

    /// Adds the `later` part of a reply, which the program had to think about.
    pub fn extend(&mut self, later: Self) {
        self.messages.extend(later.messages);
        self.tip = later.tip.or(self.tip.take());
        if self.change == Change::Nothing {
            self.change = later.change;
        }
        self.is_hint = later.is_hint;
        self.page = later.page;
    }
}
