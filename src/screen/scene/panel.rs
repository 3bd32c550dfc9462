//! The panel: the column beside the board. It has the score and the list of commands, or a review's
//! moves and chart.

use itertools::chain;

use super::geometry::Rect;
use super::text::{Row, Style, shortened, stacked};
use super::{Click, Scene};
use crate::chart::{self, Shape};
use crate::view::{Key, Remark, Review, Tone, View};

const TERM_WIDTH: usize = 10;
/// A review shows its chart only if this many moves still fit in its list.
const SHORTEST_LIST: usize = 5;

/// Adds the panel for a game: the title or the result, a retry's label, the score, the commands,
/// and the messages that were `left_over`.
pub fn add_for_game(scene: &mut Scene, area: Rect, view: &View, left_over: Vec<Row>) {
    let label = view.retry_label.as_ref().map(|label| label_row(label, area));
    let mut rows = match &view.ending {
        Some(ending) => chain(banner(&ending.headline, area.width), label).collect(),
        None => {
            let subtitle = Row::new(view.subtitle.as_deref().unwrap_or_default(), Style::default());
            // The label takes the blank row, because the longest messages need all the others.
            vec![
                label.unwrap_or_default(),
                Row::new(view.title, Style::bold(Tone::Neutral)),
                subtitle,
            ]
        }
    };
    // If long messages need the space, the blank rows are dropped first, and then the extra
    // commands.
    let needed = rows.len() + view.score.counts.len() + view.keys.len() + left_over.len();
    let gap = vec![Row::default(); usize::from(needed + 2 <= area.height)];
    rows.extend(gap.clone());
    for (result, count) in &view.score.counts {
        rows.push(entry(&result.text, result.tone, &count.to_string()));
    }
    rows.extend(gap);
    for key in view.keys.iter().filter(|key| !key.is_extra || needed <= area.height) {
        add_key(scene, area, &mut rows, key);
    }
    add_rows(scene, area, rows, left_over);
}

/// Adds the panel for a review: a retry's label, the commands, the moves around the `current` one,
/// the chart if there is one, and the messages that were `left_over`.
///
/// `message_rows` rows are reserved for those messages, so the list and the chart do not move from
/// one step to the next.
pub fn add_for_review(
    scene: &mut Scene,
    area: Rect,
    review: &Review,
    retry_label: Option<&Remark>,
    current: usize,
    left_over: Vec<Row>,
    message_rows: usize,
) {
    let plain = |remark: &Remark| Row::new(&remark.text, Style::of(remark.tone));
    let mut rows = Vec::from_iter(retry_label.map(|label| label_row(label, area)));
    rows.push(entry(review.title, Tone::Neutral, "arrows; Esc closes"));
    for key in &review.keys {
        add_key(scene, area, &mut rows, key);
    }
    let room = area.height - rows.len() - message_rows.min(area.height / 2);

    // The chart grows with the window, and shrinks to leave room for the shortest list.
    let chart_of = |rows_per_side| {
        let shape = Shape { width: area.width, rows_per_side };
        chart::draw(&review.chances, shape, Some(current + 1))
    };
    let tallest = (room / 8).clamp(2, 5);
    let mut charts = (1..=tallest).rev().map(chart_of);
    let chart = charts.find(|chart| chart.len() + SHORTEST_LIST <= room).unwrap_or_default();

    // If there are rows to spare, blank rows separate the commands, the list and the chart.
    let spare = (room - chart.len()).saturating_sub(review.moves.len().min(2 * SHORTEST_LIST));
    let gap = vec![Row::default(); usize::from(spare >= 3)];
    let count = review.moves.len().min(room - chart.len() - 3 * gap.len());
    let first = current.saturating_sub(count / 2).min(review.moves.len() - count);
    rows.extend(gap.clone());
    for (index, reviewed) in review.moves.iter().enumerate().skip(first).take(count) {
        scene.buttons.push((row_of(area, rows.len()), Click::ScrollTo(index)));
        let row = plain(&reviewed.row).cut(area.width);
        rows.push(row.restyled(|style| Style { reversed: index == current, ..style }));
    }
    if !chart.is_empty() {
        rows.extend(gap);
        rows.extend(chart.iter().map(plain));
    }
    add_rows(scene, area, rows, left_over);
}

fn add_rows(scene: &mut Scene, area: Rect, mut rows: Vec<Row>, left_over: Vec<Row>) {
    if !left_over.is_empty() && rows.len() + left_over.len() < area.height {
        rows.push(Row::default());
    }
    rows.extend(left_over);
    scene.texts.extend(stacked(shortened(rows, area.height, area.width), area.x, area.y));
}

/// The result as a banner: three filled rows, with spaces between the letters.
fn banner(headline: &Remark, width: usize) -> Vec<Row> {
    let spaced: String = headline.text.chars().flat_map(|letter| [' ', letter]).skip(1).collect();
    let style = Style { bold: true, ..Style::reversed(headline.tone) };
    ["", &spaced, ""].map(|text| Row::new(&format!("{text:^width$}"), style)).into()
}

fn label_row(label: &Remark, area: Rect) -> Row {
    Row::fitting(label, area.width).restyled(|style| Style { bold: true, ..style })
}

/// Adds the row for one command. If the command works now, the row can be clicked.
fn add_key(scene: &mut Scene, area: Rect, rows: &mut Vec<Row>, key: &Key) {
    if key.works && !key.is_example {
        scene.buttons.push((row_of(area, rows.len()), Click::Send(key.typed.clone())));
    }
    let row = entry(&key.typed, Tone::Neutral, key.does);
    rows.push(if key.works { row } else { row.restyled(|_| Style::of(Tone::Quiet)) });
}

fn entry(term: &str, tone: Tone, text: &str) -> Row {
    Row::new(&format!("{term:TERM_WIDTH$}"), Style::bold(tone)).then(text, Style::default())
}

fn row_of(area: Rect, index: usize) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }
}
