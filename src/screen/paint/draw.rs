//! Draws the grid, the marks and text into a frame: the output for one update of the window.
//!
//! A character cell is about twice as tall as it is wide. So big figures are made of the half
//! blocks `▀` and `▄`, which split each cell into two square pixels.

use std::iter::repeat_n;

use crossterm::cursor::MoveTo;

use super::frame::Frame;
use crate::screen::scene::{Grid, GridLines, Rect, Style, Text};
use crate::view::{Size, Tone};

/// How far a stroke of the X reaches on each side of its diagonal, in the units of [`Pixel`].
const X_THICKNESS: f32 = 0.26;
/// The outer side of a stroke is at least this many pixels thick. In a thinner stroke the pixels
/// would touch only at their corners.
const X_LEAST_PIXELS: f32 = 1.05;
/// The radii of the O's inner and outer circle, in the units of [`Pixel`].
const O_INNER_RADIUS: f32 = 0.648;
const O_OUTER_RADIUS: f32 = 1.0;

/// A pixel's place in a mark. Both numbers are 0 at the mark's centre, and -1 or 1 at its edges.
#[derive(Clone, Copy)]
struct Pixel {
    across: f32,
    down: f32,
}

/// Moves the cursor to a column and a row, counted from 0. Nothing else moves it.
pub fn gotoxy(frame: &mut Frame, x: usize, y: usize) {
    // A terminal reports its size as 16-bit numbers, so these casts lose nothing.
    frame.queue(MoveTo(x as u16, y as u16));
}

/// Draws an empty board: the lines of its grid, and then each square's number at the top centre.
///
/// `numbers` are in reading order. They are 1 to 9 on the big board, and some games have none.
pub fn draw_board(frame: &mut Frame, grid: Grid, numbers: &[u8], line_style: Style) {
    let board = grid.area();
    if grid.lines != GridLines::Bare {
        for y in board.y..board.bottom() {
            gotoxy(frame, board.x, y);
            frame.print(grid_lines_in_row(grid, y).chars(), line_style);
        }
    }
    for (index, number) in numbers.iter().enumerate() {
        let square = grid.tile_area(index);
        gotoxy(frame, square.x + (square.width - 1) / 2, square.y);
        frame.print(number.to_string().chars(), Style::default());
    }
}

/// Draws one X, as large as its square allows: the pixels that lie near a diagonal.
pub fn draw_x(frame: &mut Frame, square: Rect, style: Style) {
    let Some(mark) = room_for_mark(square) else {
        return draw_word(frame, square, "X", bold(style));
    };
    // The mark runs from -1 to 1, so it is 2 units wide. A small X gets thicker strokes.
    let pixel_width = 2.0 / mark.width as f32;
    let outer_thickness = X_THICKNESS.max(X_LEAST_PIXELS * pixel_width);
    let is_on_a_stroke = |pixel: Pixel| {
        // On both diagonals a pixel is as far across from the centre as it is down.
        let off_the_diagonal = pixel.across.abs() - pixel.down.abs();
        -X_THICKNESS <= off_the_diagonal && off_the_diagonal < outer_thickness
    };
    for row in 0..mark.height {
        gotoxy(frame, mark.x, mark.y + row);
        for column in 0..mark.width {
            let [upper, lower] = pixels_of_cell(mark, column, row);
            frame.print([half_block([is_on_a_stroke(upper), is_on_a_stroke(lower)])], style);
        }
    }
}

/// Draws one O, as large as its square allows: the pixels that lie between two circles.
pub fn draw_o(frame: &mut Frame, square: Rect, style: Style) {
    let Some(mark) = room_for_mark(square) else {
        return draw_word(frame, square, "O", bold(style));
    };
    let is_on_the_ring = |pixel: Pixel| {
        let from_the_centre = (pixel.across * pixel.across + pixel.down * pixel.down).sqrt();
        (O_INNER_RADIUS..O_OUTER_RADIUS).contains(&from_the_centre)
    };
    for row in 0..mark.height {
        gotoxy(frame, mark.x, mark.y + row);
        for column in 0..mark.width {
            let [upper, lower] = pixels_of_cell(mark, column, row);
            frame.print([half_block([is_on_the_ring(upper), is_on_the_ring(lower)])], style);
        }
    }
}

/// Draws a row of text.
pub fn draw_text(frame: &mut Frame, text: &Text) {
    gotoxy(frame, text.start.x, text.start.y);
    for &(character, style) in text.row.cells() {
        frame.print([character], style);
    }
}

/// Covers an area with spaces.
pub fn wipe(frame: &mut Frame, area: Rect, style: Style) {
    for y in area.y..area.bottom() {
        gotoxy(frame, area.x, y);
        frame.print(repeat_n(' ', area.width), style);
    }
}

/// The characters of the grid in row `y` of the window, with spaces inside the squares.
fn grid_lines_in_row(grid: Grid, y: usize) -> String {
    let between_rows = [0, grid.columns].map(|index| grid.tile_area(index).bottom());
    let [left, fill, crossing, right] = match grid.lines {
        GridLines::Boxed if y == grid.area().y => ["┌", "─", "┬", "┐"],
        GridLines::Boxed if y == grid.area().bottom() - 1 => ["└", "─", "┴", "┘"],
        _ if between_rows.contains(&y) => ["├", "─", "┼", "┤"],
        _ => ["│", " ", "│", "│"],
    };
    let tiles = vec![fill.repeat(grid.tile.width); grid.columns];
    let inside = tiles.join(crossing);
    if grid.lines == GridLines::Boxed { [left, &inside, right].concat() } else { inside }
}

/// The area for a big mark inside a square. It is `None` if the square is so small that it shows a
/// letter instead.
///
/// The mark has a margin, and looks as wide as it is tall. In a very tall square it is stretched,
/// so that the square does not look empty.
pub fn room_for_mark(square: Rect) -> Option<Rect> {
    let widest = square.width.saturating_sub(2 * (square.width / 8).max(1));
    let height = (square.height - square.height / 8).min(widest / 2);
    // The mark is at least three fifths as tall as the square, counting the row of its number.
    let lowest = (3 * (square.height + 1)).div_ceil(5);
    // In fewer than three rows there is no room for two solid strokes.
    (height >= 3).then(|| placed(square, Size { width: 2 * height, height: height.max(lowest) }))
}

/// The upper and the lower pixel of one cell of a mark.
fn pixels_of_cell(mark: Rect, column: usize, row: usize) -> [Pixel; 2] {
    // Subtracting before dividing makes the left and right halves exact mirror images.
    let scaled =
        |pixel: usize, count: usize| ((2 * pixel + 1) as f32 - count as f32) / count as f32;
    let across = scaled(column, mark.width);
    [2 * row, 2 * row + 1].map(|y| Pixel { across, down: scaled(y, 2 * mark.height) })
}

/// The character that fills a cell's upper pixel, its lower pixel, both or neither.
pub fn half_block(upper_and_lower: [bool; 2]) -> char {
    match upper_and_lower {
        [true, true] => '█',
        [true, false] => '▀',
        [false, true] => '▄',
        [false, false] => ' ',
    }
}

/// Draws a word in the middle of an area.
pub fn draw_word(frame: &mut Frame, area: Rect, word: &str, style: Style) {
    let place = placed(area, Size { width: word.len(), height: 1 });
    gotoxy(frame, place.x, place.y);
    frame.print(word.chars(), style);
}

/// A style in bold. Use it only for letters: a bold block looks no thicker, and some terminals
/// change its colour.
pub fn bold(style: Style) -> Style {
    Style { bold: style.tone != Tone::Quiet, ..style }
}

/// Centres a figure in an area. If it cannot be centred exactly, a spare row goes above a big
/// figure, between the mark and its number. In a tile that is two cells wide, the spare column goes
/// on the left.
pub fn placed(area: Rect, size: Size) -> Rect {
    let centred = area.centred(size);
    let spare_row = if size.height > 1 { (area.height - size.height) % 2 } else { 0 };
    Rect { x: centred.x.max(area.x + 1), y: centred.y + spare_row, ..centred }
}
