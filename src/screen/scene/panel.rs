//! The column beside the board: the score and the keys, or a review's list and chart.

use super::geometry::Rect;
use super::text::{Row, Style, shortened, stacked};
use super::{Click, Scene};
use crate::chart::{self, Blocks};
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
    rows.push(Row::default());
    rows.extend(view.score.counts.iter().map(|(name, count)| {
        entry(&name.text, Style::bold(name.tone), &count.to_string(), Style::default())
    }));
    rows.push(Row::default());
    for key in &view.keys {
        add_key(scene, area, &mut rows, key);
    }
    add_rows(scene, area, rows, left_over);
}

/// The moves around the `current` one, a chart where there is one, and the way out.
pub fn add_for_review(
    scene: &mut Scene,
    area: Rect,
    review: &Review,
    current: usize,
    left_over: Vec<Row>,
) {
    let plain = |remark: &Remark| Row::new(&remark.text, Style::of(remark.tone));
    let mut below = vec![Row::default()];
    below.extend(chart::draw(&review.chances, area.width, BLOCKS, Some(current)).iter().map(plain));
    below.extend(review.summary.iter().flat_map(|remark| plain(remark).wrapped(area.width)));
    let mut rows = vec![
        entry("REVIEW", Style::bold(Tone::Neutral), "arrows; Esc closes", Style::default()),
        Row::default(),
    ];
    if let Some(key) = &review.retry {
        add_key(scene, area, &mut rows, key);
    }
    let room = area.height
        - rows.len()
        - left_over.len().min(area.height / 2)
        - usize::from(!left_over.is_empty());
    if below.len() + SHORTEST_LIST > room {
        below.clear();
    }
    let count = review.moves.len().min(room - below.len());
    let first = current.saturating_sub(count / 2).min(review.moves.len() - count);
    for (index, step) in review.moves.iter().enumerate().skip(first).take(count) {
        scene.buttons.push((row_of(area, rows.len()), Click::ScrollTo(index)));
        let row = plain(&step.row).cut(area.width);
        rows.push(row.restyled(|style| Style { reversed: index == current, ..style }));
    }
    rows.extend(below);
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
        scene.buttons.push((row_of(area, rows.len()), Click::Send(key.line.into())));
    }
    rows.push(match key.works {
        true => entry(key.line, Style::bold(Tone::Neutral), key.does, Style::default()),
        false => entry(key.line, Style::of(Tone::Quiet), key.does, Style::of(Tone::Quiet)),
    });
}

fn entry(term: &str, term_style: Style, text: &str, style: Style) -> Row {
    Row::new(&format!("{term:TERM_WIDTH$}"), term_style).then(text, style)
}

fn row_of(area: Rect, index: usize) -> Rect {
    Rect { y: area.y + index, height: 1, ..area }
}
