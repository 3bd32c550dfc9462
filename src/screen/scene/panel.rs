//! The column beside the board: the score and the keys, or a review's list and chart.

use super::geometry::Rect;
use super::text::{Row, Style, shortened, stacked};
use super::{Click, Scene};
use crate::chart::{self, Blocks, Shape};
use crate::view::{Key, Remark, Review, Tone, View};

const BLOCKS: Blocks = Blocks { full: '█', upper_half: '▀', lower_half: '▄' };
const TERM_WIDTH: usize = 10;
/// The fewest moves that a review lists before it finds room for its chart.
const SHORTEST_LIST: usize = 5;

/// The title or the result, the score, the keys, and the messages that were `left_over`.
pub fn add_for_game(scene: &mut Scene, area: Rect, view: &View, left_over: Vec<Row>) {
    let mut rows = match &view.ending {
        Some(ending) => banner(&ending.headline, area.width),
        None => {
            let subtitle = Row::new(view.subtitle.as_deref().unwrap_or_default(), Style::default());
            vec![Row::default(), Row::new(view.title, Style::bold(Tone::Neutral)), subtitle]
        }
    };
    // The blank rows give way to long messages, and then the extra keys.
    let needed = rows.len() + view.score.counts.len() + view.keys.len() + left_over.len();
    let gap = vec![Row::default(); usize::from(needed + 2 <= area.height)];
    rows.extend(gap.clone());
    rows.extend(view.score.counts.iter().map(|(name, count)| {
        entry(&name.text, Style::bold(name.tone), &count.to_string(), Style::default())
    }));
    rows.extend(gap);
    for key in view.keys.iter().filter(|key| !key.is_extra || needed <= area.height) {
        add_key(scene, area, &mut rows, key);
    }
    add_rows(scene, area, rows, left_over);
}

/// The way out, the moves around the `current` one, a chart where there is one, and the messages
/// that were `left_over`. Those have `message_rows` set aside, so the rest stays put at every move.
pub fn add_for_review(
    scene: &mut Scene,
    area: Rect,
    review: &Review,
    current: usize,
    left_over: Vec<Row>,
    message_rows: usize,
) {
    let plain = |remark: &Remark| Row::new(&remark.text, Style::of(remark.tone));
    let mut rows = vec![entry(
        review.title,
        Style::bold(Tone::Neutral),
        "arrows; Esc closes",
        Style::default(),
    )];
    for key in &review.keys {
        add_key(scene, area, &mut rows, key);
    }
    let room = area.height - rows.len() - message_rows.min(area.height / 2);

    // The chart grows with the window, and shrinks to leave room for the shortest list.
    let chart_of = |rows_per_side| {
        let shape = Shape { width: area.width, rows_per_side, blocks: BLOCKS };
        chart::draw(&review.chances, shape, Some(current + 1))
    };
    let tallest = (room / 8).clamp(2, 5);
    let mut charts = (1..=tallest).rev().map(chart_of);
    let chart = charts.find(|chart| chart.len() + SHORTEST_LIST <= room).unwrap_or_default();

    // Rows that the list does not need part the three.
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

/// Three filled rows, with the letters spaced out.
fn banner(headline: &Remark, width: usize) -> Vec<Row> {
    let spaced: String = headline.text.chars().flat_map(|letter| [' ', letter]).skip(1).collect();
    let style = Style { bold: true, ..Style::reversed(headline.tone) };
    ["", &spaced, ""].map(|text| Row::new(&format!("{text:^width$}"), style)).into()
}

/// Adds a key's row, and makes it a button if it works.
fn add_key(scene: &mut Scene, area: Rect, rows: &mut Vec<Row>, key: &Key) {
    if key.works && !key.is_example {
        scene.buttons.push((row_of(area, rows.len()), Click::Send(key.typed.clone())));
    }
    rows.push(match key.works {
        true => entry(&key.typed, Style::bold(Tone::Neutral), key.does, Style::default()),
        false => entry(&key.typed, Style::of(Tone::Quiet), key.does, Style::of(Tone::Quiet)),
    });
}

fn entry(term: &str, term_style: Style, text: &str, style: Style) -> Row {
    Row::new(&format!("{term:TERM_WIDTH$}"), term_style).then(text, style)
}

fn row_of(area: Rect, index: usize) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }
}
