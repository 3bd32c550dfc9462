//! The help and the summary: pages of text, which scroll in a small window.

use itertools::{Itertools, chain};

use super::text::{Row, Style, stacked};
use super::{Scene, Scroll};
use crate::view::{HelpRow, Remark, Tone};

const PAGE_WIDTH: usize = 78;
const TERM_WIDTH: usize = 15;
/// On a page that is narrower than this, each meaning goes below its term and not beside it.
const WIDTH_FOR_COLUMNS: usize = 40;

const KEYS: [HelpRow; 3] = [
    HelpRow::Heading("Keys"),
    HelpRow::Term("arrows, mouse", "name a square in the prompt; a click also sends it"),
    HelpRow::Term("Esc", "drop the line or half a move; Ctrl-L repaints, Ctrl-Z suspends"),
];

/// The game's help, followed by the keys of this front end. Returns the page's left column.
pub fn add_help(scene: &mut Scene, help: &[HelpRow], scroll: Option<usize>) -> usize {
    let width = scene.window.width.min(PAGE_WIDTH);
    add_page(scene, help.iter().chain(&KEYS).flat_map(|&row| wrapped(row, width)).collect(), scroll)
}

/// A page of sentences. Returns its left column.
pub fn add_summary(scene: &mut Scene, lines: &[String], scroll: Option<usize>) -> usize {
    let width = scene.window.width.min(PAGE_WIDTH);
    let rows = lines.iter().flat_map(|line| Row::new(line, Style::default()).wrapped(width));
    add_page(scene, rows.collect(), scroll)
}

/// Adds a page with one line to copy, and returns the page's left column.
///
/// The line is written as one text, even if it is wider than the window. The terminal then wraps
/// it, and joins the rows again when they are copied.
pub fn add_command(
    scene: &mut Scene,
    line: &str,
    retry_label: Option<&Remark>,
    scroll: Option<usize>,
) -> usize {
    scene.is_for_copying = true;
    let width = scene.window.width;
    let advice = "Select it, copy it, and paste it into any game. Enter returns to play.";
    let advice = Tone::Quiet.says(advice).or_briefly("Enter returns to play.");
    let below = chain(retry_label, [&advice]).map(|it| Row::fitting(it, width)).collect_vec();
    let top = line.len().div_ceil(width) + 1;
    if top + below.len() >= scene.window.height {
        let label = retry_label.map(|label| label.text.clone());
        return add_summary(scene, &chain(label, [line.into()]).collect_vec(), scroll);
    }
    scene.texts.push(Row::new(line, Style::default()).at(0, 0));
    scene.texts.extend(stacked(below, 0, top));
    0
}

fn add_page(scene: &mut Scene, rows: Vec<Row>, scroll: Option<usize>) -> usize {
    let x = scene.window.width.saturating_sub(PAGE_WIDTH) / 2;
    let height = scene.window.height - 2;
    let top = height.saturating_sub(rows.len()) / 2;
    let last = rows.len().saturating_sub(height);
    let scroll = scroll.unwrap_or(0).min(last);
    let advice = match last {
        0 => "Enter returns to play.",
        _ if scroll == last => "Up: more. Enter: back.",
        _ => "Down: more. Enter: back.",
    };
    scene.texts.extend(stacked(rows.into_iter().skip(scroll).take(height).collect(), x, top));
    scene.texts.push(Row::new(advice, Style::of(Tone::Quiet)).at(x, height));
    scene.scroll = Some(Scroll { position: scroll, last, page_length: height });
    x
}

fn wrapped(row: HelpRow, width: usize) -> Vec<Row> {
    let plain = Style::default();
    let bold = Style::bold(Tone::Neutral);
    match row {
        HelpRow::Heading(heading) => {
            let rule = Row::new(&"─".repeat(width - heading.len() - 1), Style::of(Tone::Quiet));
            vec![Row::new(&heading.to_uppercase(), bold).beside(rule)]
        }
        HelpRow::Paragraph(paragraph) => Row::new(paragraph, plain).wrapped(width),
        HelpRow::Term(term, meaning) if width >= WIDTH_FOR_COLUMNS => {
            let mut rows = Vec::new();
            for text in Row::new(meaning, plain).wrapped(width - TERM_WIDTH) {
                let term = if rows.is_empty() { term } else { "" };
                rows.push(Row::new(&format!("{term:0$}", TERM_WIDTH - 1), bold).beside(text));
            }
            rows
        }
        HelpRow::Term(term, meaning) => {
            let mut rows = vec![Row::new(term, bold)];
            for text in Row::new(meaning, plain).wrapped(width - 2) {
                rows.push(Row::new(" ", bold).beside(text));
            }
            rows
        }
    }
}
