//! The prompt on the last row, and the messages above it.

use super::geometry::{Point, Size};
use super::text::{Row, Style, Text, stacked};
use crate::play::{Change, Remark, Reply, View};

/// The room that a prompt leaves for typing, if the window has it.
const TYPING_ROOM: usize = 6;

/// What the bottom of the window has to show.
pub struct Footer<'a> {
    pub window: Size,
    pub reply: &'a Reply,
    pub view: &'a View,
    /// What has been typed and not yet sent.
    pub typed: &'a str,
}

/// The messages, fitted to the window.
struct Messages {
    indent: usize,
    rows: Vec<Row>,
    /// What had to go in front of the prompt.
    lead: Row,
}

impl Footer<'_> {
    /// The texts and the cursor. They start in column `indent` if that cuts nothing off.
    /// With a panel, the notes that find no room here are returned for it.
    pub fn lay_out(
        &self,
        indent: usize,
        message_rows: usize,
        has_panel: bool,
    ) -> (Vec<Text>, Point, Vec<Row>) {
        let Size { width, height } = self.window;
        let roomy = self.view.prompt.long.len() + TYPING_ROOM <= width;
        let prompt = if roomy { &self.view.prompt.long } else { &self.view.prompt.short };
        let indent = indent.min(width.saturating_sub(prompt.len() + TYPING_ROOM));

        let in_full = self.in_full(indent, message_rows).or_else(|| self.in_full(0, message_rows));
        let left_over =
            if in_full.is_none() && has_panel { self.notes(usize::MAX) } else { Vec::new() };
        let Messages { indent, rows, lead } =
            in_full.unwrap_or_else(|| self.abridged(message_rows));
        let line = lead.then(prompt, Style::bold(self.view.prompt.tone));
        // The cursor keeps the last column, and a long line scrolls.
        let room = width - 1 - indent - line.width();
        let line = line.then(&self.end_of_typed(room), Style::default());

        let cursor = Point { x: indent + line.width(), y: height - 1 };
        let top = cursor.y - rows.len();
        (stacked([rows, vec![line]].concat(), indent, top).collect(), cursor, left_over)
    }

    fn in_full(&self, indent: usize, most_rows: usize) -> Option<Messages> {
        let width = self.window.width - indent;
        let notes = self.notes(width);
        let rows = [self.by_sentence(width), notes.clone()].concat();
        if rows.len() <= most_rows {
            return Some(Messages { indent, rows, lead: Row::default() });
        }
        // At 80x24 the big board leaves one row. The review takes it, and the result moves down.
        let lead = self.joined(&self.news()).then(" ", Style::default());
        let fits = lead.width() + self.view.prompt.long.len() + "y_".len() <= width;
        let helps = (1..=most_rows).contains(&notes.len());
        (fits && helps).then_some(Messages { indent, rows: notes, lead })
    }

    /// As much as fits. Of several moves and a result, the last matter most.
    fn abridged(&self, most_rows: usize) -> Messages {
        let width = self.window.width;
        let all = self.news();
        let mut news = &all[..];
        let last_matter = self.reply.change == Change::Moved;
        while last_matter && news.len() > 1 && self.joined(news).wrapped(width).len() > most_rows {
            news = &news[1..];
        }
        let mut rows = self.joined(news).wrapped(width);
        if rows.len() < most_rows {
            rows.extend(self.notes(width));
        }
        if rows.len() > most_rows {
            rows.truncate(most_rows);
            let last = rows.pop().map(|row| row.then("...", Style::default()).cut(width));
            rows.extend(last);
        }
        Messages { indent: 0, rows, lead: Row::default() }
    }

    /// The news, broken within a sentence only if that is longer than a row.
    fn by_sentence(&self, width: usize) -> Vec<Row> {
        let all = self.news();
        let (mut rows, mut news) = (Vec::new(), &all[..]);
        while !news.is_empty() {
            let fitting =
                (1..=news.len()).rfind(|&count| self.joined(&news[..count]).width() <= width);
            let (first, rest) = news.split_at(fitting.unwrap_or(1));
            rows.extend(self.joined(first).wrapped(width));
            news = rest;
        }
        rows
    }

    /// A result follows the move that brought it, and goes before whatever is said later.
    fn news(&self) -> Vec<Remark> {
        let result = self.view.ending.as_ref().map_or(&[][..], |ending| &ending.result);
        match self.reply.change {
            Change::Nothing => [result, &self.reply.news].concat(),
            _ => [&self.reply.news, result].concat(),
        }
    }

    fn notes(&self, width: usize) -> Vec<Row> {
        let row = |note: &Remark| Row::new(&note.text, Style::of(note.tone));
        self.view
            .ending
            .iter()
            .flat_map(|ending| &ending.notes)
            .flat_map(|note| row(note).wrapped(width))
            .collect()
    }

    fn joined(&self, news: &[Remark]) -> Row {
        let bold = self.view.ending.is_some() && self.reply.change != Change::Nothing;
        news.iter().fold(Row::default(), |row, remark| {
            let style = Style { bold, ..Style::of(remark.tone) };
            let gap = if row.width() == 0 { "" } else { " " };
            row.then(gap, style).then(&remark.text, style)
        })
    }

    /// Characters outside ASCII may be two cells wide or none, and would misplace the cursor.
    fn end_of_typed(&self, room: usize) -> String {
        let hidden = self.typed.chars().count().saturating_sub(room);
        let shown = |typed: char| if typed.is_ascii() { typed } else { '?' };
        self.typed.chars().skip(hidden).map(shown).collect()
    }
}
