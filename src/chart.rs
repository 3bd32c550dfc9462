//! Draws the chart of a review as rows of text. Both front ends use it, and replace its block
//! characters where only ASCII will do.

use crate::rules::Player;
use crate::view::{Remark, Tone};

/// The width of the label, `X ` or `O `, before the bars.
const LABEL_WIDTH: usize = 2;

/// How much space a chart may take.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    /// How many rows of bars there are above the axis. There are as many below it.
    pub rows_per_side: usize,
}

/// Draws X's chances as bars: upwards where X is ahead, and downwards where O is. The axis marks
/// the bar with the index `current`. If `chances` is empty, there is no chart.
pub fn draw(chances: &[u8], shape: Shape, current: Option<usize>) -> Vec<Remark> {
    if chances.is_empty() {
        return Vec::new();
    }
    // In a long game several moves share a column. The column shows the current move if that is
    // among them. Otherwise it shows the biggest change, so that no sudden drop is hidden.
    let columns = chances.len().min(shape.width - LABEL_WIDTH);
    let column_of = |index: usize| index * columns / chances.len();
    let mut percents: Vec<u8> = Vec::new();
    for column in 0..columns {
        let before = percents.last().copied().unwrap_or(chances[0]);
        let moves = (0..chances.len()).filter(|&index| column_of(index) == column);
        let shown =
            moves.max_by_key(|&index| (Some(index) == current, chances[index].abs_diff(before)));
        percents.extend(shown.map(|index| chances[index]));
    }
    let marked = current.map(column_of);
    let axis: String = (0..columns).map(|x| if marked == Some(x) { '|' } else { '-' }).collect();

    let mut rows = vec![Tone::Neutral.says("Who is ahead, move by move")];
    rows.extend((0..shape.rows_per_side).rev().map(|row| bars(&percents, Player::X, row, shape)));
    rows.push(Tone::Neutral.says(format!("{:LABEL_WIDTH$}{axis}", "")));
    rows.extend((0..shape.rows_per_side).map(|row| bars(&percents, Player::O, row, shape)));
    rows
}

/// One row of a player's bars. Row 0 is next to the axis.
fn bars(percents: &[u8], player: Player, row: usize, shape: Shape) -> Remark {
    let halves_per_side = 2 * shape.rows_per_side;
    let mut text = format!("{:LABEL_WIDTH$}", "");
    if row + 1 == shape.rows_per_side {
        text = format!("{player:LABEL_WIDTH$}");
    }
    for &percent in percents {
        // The height is counted in half cells from the bottom of the chart, and rounded.
        let level = (usize::from(percent) * 2 * halves_per_side + 50) / 100;
        let (length, half_block) = match player {
            Player::X => (level.saturating_sub(halves_per_side), '▄'),
            Player::O => (halves_per_side.saturating_sub(level), '▀'),
        };
        text.push(match length.saturating_sub(2 * row) {
            0 => ' ',
            1 => half_block,
            _ => '█',
        });
    }
    Tone::Player(player).says(text.trim_end())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn bars_rise_for_x_and_hang_for_o_and_a_long_game_shares_columns() {
        let rows = |chances: &[u8], width| {
            let rows = draw(chances, Shape { width, rows_per_side: 1 }, Some(1));
            rows[1..].iter().map(|row| &row.text).join("/")
        };
        assert_eq!(rows(&[50, 75, 100, 25, 0], 80), "X  ▄█/  -|---/O    ▀█");
        assert_eq!(rows(&[50, 100, 50, 0], 4), "X █/  |-/O  █");
        assert_eq!(rows(&[100, 100, 0, 100, 100, 100], 5), "X █ █/  |--/O  █");
    }
}
