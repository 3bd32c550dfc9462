//! A review's chart as rows of text, for both front ends.

use crate::rules::Player;
use crate::view::{Remark, Tone};

/// The rows on each side of the axis.
const ROWS_PER_SIDE: usize = 3;
/// The room for `X ` or `O ` before the bars.
const LABEL_WIDTH: usize = 2;

/// The characters that the bars are made of.
#[derive(Clone, Copy)]
pub struct Blocks {
    pub full: char,
    pub upper_half: char,
    pub lower_half: char,
}

/// X's chances as bars that rise for X and hang for O, in at most `width` columns. The axis marks
/// the `current` move. With no chances there is no chart.
pub fn draw(chances: &[u8], width: usize, blocks: Blocks, current: Option<usize>) -> Vec<Remark> {
    if chances.is_empty() {
        return Vec::new();
    }
    // In a long game several moves share a column, and the last of them is shown.
    let columns = chances.len().min(width - LABEL_WIDTH);
    let column_of = |index: usize| index * columns / chances.len();
    let mut percents = vec![0; columns];
    for (index, &percent) in chances.iter().enumerate() {
        percents[column_of(index)] = percent;
    }
    let marked = current.map(column_of);
    let axis: String = (0..columns).map(|x| if marked == Some(x) { '|' } else { '-' }).collect();

    let mut rows = vec![Tone::Neutral.says("X's chances, estimated")];
    rows.extend((0..ROWS_PER_SIDE).rev().map(|row| bars(&percents, Player::X, row, blocks)));
    rows.push(Tone::Neutral.says(format!("{:LABEL_WIDTH$}{axis}", "")));
    rows.extend((0..ROWS_PER_SIDE).map(|row| bars(&percents, Player::O, row, blocks)));
    rows
}

/// One row of a player's bars. Rows count from the axis outwards.
fn bars(percents: &[u8], player: Player, row: usize, blocks: Blocks) -> Remark {
    let halves_per_side = 2 * ROWS_PER_SIDE;
    let mut text = format!("{:LABEL_WIDTH$}", "");
    if row + 1 == ROWS_PER_SIDE {
        text = format!("{player:LABEL_WIDTH$}");
    }
    for &percent in percents {
        // In half cells from the bottom of the chart, rounded to the nearest.
        let level = (usize::from(percent) * 2 * halves_per_side + 50) / 100;
        let (length, half_block) = match player {
            Player::X => (level.saturating_sub(halves_per_side), blocks.lower_half),
            Player::O => (halves_per_side.saturating_sub(level), blocks.upper_half),
        };
        text.push(match length.saturating_sub(2 * row) {
            0 => ' ',
            1 => half_block,
            _ => blocks.full,
        });
    }
    Tone::Player(player).says(text.trim_end())
}
