//! The prompt on the last row, and the messages above it.

use super::geometry::{Point, Size};
use super::text::{Row, Style, Text, stacked};
use crate::play::{Change, Prompt, Remark, Reply, Tone};

/// The room that a prompt leaves for typing, if the window has it.
const TYPING_ROOM: usize = 10;

/// What the bottom of the window has to show.
pub struct Footer<'a> {
    pub window: Size,
    pub reply: &'a Reply,
    pub prompt: &'a Prompt,
    /// What has been typed and not yet sent.
    pub draft: &'a str,
}

impl Footer<'_> {
    /// The texts and the cursor. They line up with column `indent` where that cuts nothing off.
    pub fn lay_out(&self, indent: usize, message_rows: usize) -> (Vec<Text>, Point) {
        let prompt_row = self.window.height - 1;
        let (x, (rows, prompt)) = [indent, 0]
            .into_iter()
            .find_map(|x| Some((x, self.in_full(self.window.width - x, message_rows)?)))
            .unwrap_or_else(|| (0, (self.abridged(message_rows), self.prompt(Row::default()))));
        let top = prompt_row - rows.len();
        let mut texts: Vec<_> = stacked(rows, x, top).collect();

        let x = indent.min(self.window.width.saturating_sub(prompt.width() + TYPING_ROOM));
        // The cursor keeps the last column, and a long draft scrolls.
        let room = self.window.width - 1 - x - prompt.width();
        let hidden = self.draft.chars().count().saturating_sub(room);
        let line = prompt.then(
            &self.draft.chars().skip(hidden).map(printable).collect::<String>(),
            Style::default(),
        );
        let cursor = Point { x: x + line.width(), y: prompt_row };
        texts.push(line.at(x, prompt_row));
        (texts, cursor)
    }

    /// The message rows and the prompt, if every word fits.
    fn in_full(&self, width: usize, rows: usize) -> Option<(Vec<Row>, Row)> {
        let news = joined(&self.reply.news);
        let notes = self.notes(width);
        let all = [news.wrapped(width), notes.clone()].concat();
        if all.len() <= rows {
            return Some((all, self.prompt(Row::default())));
        }
        // The big board leaves one row at 80x24. The review takes it, and the result leads the prompt.
        let fits = notes.len() <= rows && news.width() + self.prompt.long.len() + 5 <= width;
        (fits && !notes.is_empty()).then(|| (notes, self.prompt(news.then(" ", Style::default()))))
    }

    /// As much as fits. Of several moves and a result, the latest matter most.
    fn abridged(&self, rows: usize) -> Vec<Row> {
        let width = self.window.width;
        let mut news = &self.reply.news[..];
        let latest_matter = matches!(self.reply.change, Change::Moved | Change::Ended);
        while latest_matter && news.len() > 1 && joined(news).wrapped(width).len() > rows {
            news = &news[1..];
        }
        let mut all = joined(news).wrapped(width);
        if all.len() < rows {
            all.extend(self.notes(width));
        }
        if all.len() > rows {
            all.truncate(rows);
            let last = all.pop().map(|row| row.then("...", Style::default()).cut(width));
            all.extend(last);
        }
        all
    }

    fn notes(&self, width: usize) -> Vec<Row> {
        self.reply.notes.chunks(1).flat_map(|note| joined(note).wrapped(width)).collect()
    }

    fn prompt(&self, lead: Row) -> Row {
        let roomy = self.prompt.long.len() + TYPING_ROOM <= self.window.width;
        let text = if roomy { &self.prompt.long } else { &self.prompt.short };
        lead.then(text, Style::bold(self.prompt.tone))
    }
}

fn joined(remarks: &[Remark]) -> Row {
    remarks.iter().fold(Row::default(), |row, remark| {
        let gap = if row.width() == 0 { "" } else { " " };
        row.then(gap, Style::of(Tone::Neutral)).then(&remark.text, Style::of(remark.tone))
    })
}

/// Other characters may be two cells wide, or none, and would push the cursor out of place.
fn printable(typed: char) -> char {
    if typed.is_ascii() { typed } else { '?' }
}
