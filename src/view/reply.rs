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

/// All that there is to say about a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    /// What the line did, or why it was refused.
    pub messages: Vec<Remark>,
    /// What to try next. It can be left out where there is no room.
    pub tip: Option<Remark>,
    /// Whether it is a hint, whose move the picture then picks out.
    pub is_hint: bool,
    /// What stands in front of the game until the next line.
    pub page: Option<Page>,
    pub change: Change,
}

impl Reply {
    /// News of a change, or of none.
    pub fn new(change: Change, messages: Vec<Remark>) -> Self {
        Self { messages, change, ..Self::default() }
    }

    /// One plain sentence about a change, or about none.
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

    /// Adds what a thought came to.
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
