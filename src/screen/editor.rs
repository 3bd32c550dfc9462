//! The line that is being typed.

use std::mem;

use crate::play::MAX_LINE;

/// A line that is edited at its end.
#[derive(Default)]
pub struct Editor {
    line: String,
}

impl Editor {
    /// What has been typed.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// Adds a character. It keeps one more than a line may hold, so that the line is refused as
    /// too long instead of being played cut short.
    pub fn push(&mut self, typed: char) {
        if !typed.is_control() && self.line.chars().count() <= MAX_LINE {
            self.line.push(typed);
        }
    }

    /// Deletes the last character.
    pub fn delete_character(&mut self) {
        self.line.pop();
    }

    /// Deletes the last word and the spaces after it.
    pub fn delete_word(&mut self) {
        let kept = self.line.trim_end().trim_end_matches(|character| character != ' ').len();
        self.line.truncate(kept);
    }

    /// Puts another line in its place.
    pub fn replace(&mut self, line: String) {
        self.line = line;
    }

    /// Empties the line, and returns it.
    pub fn take(&mut self) -> String {
        mem::take(&mut self.line)
    }
}
