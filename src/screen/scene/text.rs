//! Styled text, and how it is fitted to a width. Every character used is one cell wide.

use std::mem;

use super::geometry::Point;
use crate::play::Tone;

/// How characters are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub tone: Tone,
    pub bold: bool,
    pub reversed: bool,
}

impl Style {
    /// A tone, and nothing else.
    pub fn of(tone: Tone) -> Self {
        Self { tone, ..Self::default() }
    }

    /// A tone, in bold.
    pub fn bold(tone: Tone) -> Self {
        Self { bold: true, ..Self::of(tone) }
    }
}

/// Characters that stand side by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(Vec<(char, Style)>);

impl Row {
    /// Text in one style.
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// This row with more text at its end.
    pub fn then(mut self, text: &str, style: Style) -> Self {
        self.0.reserve(text.len());
        self.0.extend(text.chars().map(|character| (character, style)));
        self
    }

    /// Each character with its style.
    pub fn cells(&self) -> &[(char, Style)] {
        &self.0
    }

    /// The number of cells that it covers.
    pub fn width(&self) -> usize {
        self.0.len()
    }

    /// Breaks it between words. A word that is longer than `width` is split.
    pub fn wrapped(self, width: usize) -> Vec<Self> {
        if (1..=width).contains(&self.width()) {
            return vec![self];
        }
        let mut rows = Vec::new();
        let mut row = Vec::new();
        let words = self.0.split(|&(character, _)| character == ' ');
        for word in words.flat_map(|word| word.chunks(width.max(1))) {
            match row.last() {
                Some(_) if row.len() + 1 + word.len() > width => {
                    rows.push(Self(mem::take(&mut row)))
                }
                Some(&(_, style)) => row.push((' ', style)),
                None => {}
            }
            row.extend(word);
        }
        rows.extend((!row.is_empty()).then_some(Self(row)));
        rows
    }

    /// Cuts it to `width`, with dots to show that there was more.
    pub fn cut(mut self, width: usize) -> Self {
        if self.width() > width {
            self.0.truncate(width);
            self.0.iter_mut().rev().take(3).for_each(|(character, _)| *character = '.');
        }
        self
    }

    /// Puts it in the window.
    pub fn at(self, x: usize, y: usize) -> Text {
        Text { start: Point { x, y }, row: self }
    }
}

/// A row and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub start: Point,
    pub row: Row,
}

/// Places rows one below the other.
pub fn stacked(rows: Vec<Row>, x: usize, top: usize) -> impl Iterator<Item = Text> {
    rows.into_iter().zip(top..).filter(|(row, _)| row.width() > 0).map(move |(row, y)| row.at(x, y))
}
