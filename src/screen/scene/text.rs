//! Styled text, and how it is fitted to a width. Every character used is one cell wide.

use super::geometry::Point;
use crate::view::{Remark, Tone};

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

    /// A tone as the background.
    pub fn reversed(tone: Tone) -> Self {
        Self { reversed: true, ..Self::of(tone) }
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

    /// A remark in its tone. If it is longer than `room` and has a brief form, that is used.
    pub fn fitting(remark: &Remark, room: usize) -> Self {
        let brief = remark.brief.as_ref().filter(|_| remark.text.chars().count() > room);
        Self::new(brief.unwrap_or(&remark.text), Style::of(remark.tone))
    }

    /// This row, a space and another.
    pub fn beside(self, other: Self) -> Self {
        Self([self.then(" ", Style::default()).0, other.0].concat())
    }

    /// This row with the same change to every character's style.
    pub fn restyled(self, change: impl Fn(Style) -> Style) -> Self {
        Self(self.0.into_iter().map(|(character, style)| (character, change(style))).collect())
    }

    /// This row with more text at its end.
    pub fn then(mut self, text: &str, style: Style) -> Self {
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

    /// Wraps the row to `width`. It breaks after a semicolon if that needs no extra row, and
    /// otherwise between words.
    pub fn wrapped(self, width: usize) -> Vec<Self> {
        if (1..=width).contains(&self.width()) {
            return vec![self];
        }
        let words = self.words().into_iter();
        let by_word = Self::filled(words.flat_map(|word| word.chunks(width.max(1))), width);
        let clauses = self.0.split_inclusive(|&(character, _)| character == ';');
        let trimmed = clauses.map(|clause| if clause[0].0 == ' ' { &clause[1..] } else { clause });
        let by_clause = Self::filled(trimmed, width);
        let clauses_fit =
            by_clause.len() <= by_word.len() && by_clause.iter().all(|row| row.width() <= width);
        if clauses_fit { by_clause } else { by_word }
    }

    /// Splits the row into words. The two numbers of a move, as in `5 3`, count as one word.
    fn words(&self) -> Vec<&[(char, Style)]> {
        let is_digit =
            |index| self.0.get(index).is_some_and(|cell: &(char, _)| cell.0.is_ascii_digit());
        let mut words = Vec::new();
        let mut start = 0;
        for (index, (character, _)) in self.0.iter().enumerate() {
            let is_inside_a_move = index > 0 && is_digit(index - 1) && is_digit(index + 1);
            if *character == ' ' && !is_inside_a_move {
                words.push(&self.0[start..index]);
                start = index + 1;
            }
        }
        words.push(&self.0[start..]);
        words
    }

    /// Puts as many pieces in each row as fit, with a space between them.
    fn filled<'a>(pieces: impl Iterator<Item = &'a [(char, Style)]>, width: usize) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for piece in pieces.map(|piece| Self(piece.into())) {
            let row = rows.pop_if(|last| last.width() + 1 + piece.width() <= width);
            rows.push(match row {
                Some(row) => row.beside(piece),
                None => piece,
            });
        }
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

/// The first `most` rows, with dots to show if there were more.
pub fn shortened(mut rows: Vec<Row>, most: usize, width: usize) -> Vec<Row> {
    if rows.len() > most {
        rows.truncate(most);
        let last = rows.pop().map(|row| row.then(" ...", Style::default()).cut(width));
        rows.extend(last);
    }
    rows
}

/// Places rows one below the other.
pub fn stacked(rows: Vec<Row>, x: usize, top: usize) -> impl Iterator<Item = Text> {
    rows.into_iter().zip(top..).filter(|(row, _)| row.width() > 0).map(move |(row, y)| row.at(x, y))
}
