//! Text with a tone, which decides its colour.

use crate::rules::Player;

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

/// A sentence or a word, in printable ASCII. Only the rows of a chart have other characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
    /// A shorter text, for a window that is too narrow for the full one.
    pub brief: Option<String>,
}

impl Remark {
    /// Adds a brief form.
    pub fn or_briefly(self, brief: impl Into<String>) -> Self {
        Self { brief: Some(brief.into()), ..self }
    }
}
