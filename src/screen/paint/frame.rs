//! The bytes of one frame, collected so that they can go out in one write.

use crossterm::Command;
use crossterm::style::{Attribute, SetAttribute, SetForegroundColor};

use super::theme::Theme;
use crate::screen::scene::Style;
use crate::view::Tone;

/// Text and escape codes. It starts and ends in the default style.
pub struct Frame {
    output: String,
    style: Style,
    theme: Theme,
}

impl Frame {
    /// An empty frame.
    pub fn new(theme: Theme) -> Self {
        Self { output: String::new(), style: Style::default(), theme }
    }

    /// Adds a crossterm command, such as a move of the cursor.
    pub fn queue(&mut self, command: impl Command) {
        command.write_ansi(&mut self.output).expect("a string takes any text");
    }

    /// Adds characters at the cursor.
    pub fn print(&mut self, characters: impl IntoIterator<Item = char>, style: Style) {
        for character in characters {
            self.set_style(style);
            self.output.push(self.theme.glyph(character));
        }
    }

    /// The finished frame.
    pub fn finish(mut self) -> String {
        self.set_style(Style::default());
        self.output
    }

    fn set_style(&mut self, style: Style) {
        if style == self.style {
            return;
        }
        if self.style != Style::default() {
            self.queue(SetAttribute(Attribute::Reset));
        }
        if style.bold {
            self.queue(SetAttribute(Attribute::Bold));
        }
        if style.tone == Tone::Quiet {
            self.queue(SetAttribute(Attribute::Dim));
        }
        if style.reversed {
            self.queue(SetAttribute(Attribute::Reverse));
        }
        // Under NO_COLOR crossterm would turn this command into a reset, so it is not sent at all.
        if let Some(colour) = self.theme.colour_of(style.tone) {
            self.queue(SetForegroundColor(colour));
        }
        self.style = style;
    }
}
