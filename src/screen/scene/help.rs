//! The help page, which scrolls in a small window.

use super::Scene;
use super::footer::Footer;
use super::geometry::Size;
use super::text::{Row, Style, stacked};
use crate::play::{HelpRow, Reply, Tone, View};

const PAGE_WIDTH: usize = 78;
const TERM_WIDTH: usize = 15;

const KEYS: [HelpRow; 3] = [
    ("", ""),
    ("arrows, mouse", "name a square in the prompt; a click also sends it"),
    ("Esc, Ctrl-U", "clear the prompt; Ctrl-L repaints and Ctrl-Z suspends"),
];

/// The page, wrapped to the window.
pub struct HelpPage {
    rows: Vec<Row>,
    /// The rows that are in view at once.
    height: usize,
}

impl HelpPage {
    /// The game's help, followed by the keys of this front end.
    pub fn new(help: &[HelpRow], window: Size) -> Self {
        let width = window.width.min(PAGE_WIDTH);
        let rows = help.iter().chain(&KEYS).flat_map(|&row| wrapped(row, width)).collect();
        Self { rows, height: window.height.saturating_sub(2) }
    }

    /// The scroll position that shows the last row.
    pub fn last_scroll(&self) -> usize {
        self.rows.len().saturating_sub(self.height)
    }

    /// The page from row `scroll` on, above the usual prompt.
    pub fn scene(self, scroll: usize, footer: &Footer) -> Scene {
        let way_back = match self.last_scroll() {
            0 => "Enter or Esc returns to the game.",
            _ => "Down: more. Enter: back.",
        };
        let reply = Reply { news: vec![Tone::Good.says(way_back)], ..Reply::default() };
        let x = footer.window.width.saturating_sub(PAGE_WIDTH) / 2;
        let view = &View { ending: None, ..footer.view.clone() };
        let (mut texts, cursor, _) = Footer { reply: &reply, view, ..*footer }.lay_out(x, 1, false);

        let top = self.height.saturating_sub(self.rows.len()) / 2;
        let scroll = scroll.min(self.last_scroll());
        texts.extend(stacked(
            self.rows.into_iter().skip(scroll).take(self.height).collect(),
            x,
            top,
        ));
        Scene::of_texts(footer.window, texts, cursor)
    }
}

fn wrapped((term, meaning): HelpRow, width: usize) -> Vec<Row> {
    let (plain, bold) = (Style::default(), Style::bold(Tone::Neutral));
    match (term, meaning) {
        ("", "") => vec![Row::default()],
        ("", paragraph) => Row::new(paragraph, plain).wrapped(width),
        _ if TERM_WIDTH + meaning.len() <= width => {
            vec![Row::new(&format!("{term:TERM_WIDTH$}"), bold).then(meaning, plain)]
        }
        _ => Row::new(term, bold).then(": ", plain).then(meaning, plain).wrapped(width),
    }
}
