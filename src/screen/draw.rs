//! Draws the grid, the marks and text into a frame.

use std::iter::{once, repeat_n};

use crossterm::cursor::MoveTo;

use super::frame::Frame;
use super::geometry::{Point, Rect, Size};
use super::grid::{Grid, Ruling};
use super::shapes::{self, Shape};
use super::text::{Style, Text};
use super::tile::{Figure, TileImage};
use crate::play::{Face, Tone};
use crate::rules::Player;

/// Moves the cursor to a column and a row, counted from 0. Nothing else moves it.
pub fn gotoxy(frame: &mut Frame, x: usize, y: usize) {
    // A window's size is reported in 16 bits, so every cell in it fits.
    frame.queue(MoveTo(x as u16, y as u16));
}

/// Draws the grid and the squares' numbers on an empty screen.
pub fn draw_board(frame: &mut Frame, grid: Grid, tiles: &[TileImage]) {
    let area = grid.area();
    let between_rows = [0, grid.columns].map(|index| grid.tile_area(index).bottom());
    for y in (area.y..area.bottom()).filter(|_| grid.ruling != Ruling::Bare) {
        let [left, fill, crossing, right] = match grid.ruling {
            Ruling::Boxed if y == area.y => ['┌', '─', '┬', '┐'],
            Ruling::Boxed if y == area.bottom() - 1 => ['└', '─', '┴', '┘'],
            _ if between_rows.contains(&y) => ['├', '─', '┼', '┤'],
            _ => ['│', ' ', '│', '│'],
        };
        let quiet = Style::of(Tone::Quiet);
        gotoxy(frame, area.x, y);
        frame.print(repeat_n(left, grid.border()), quiet);
        for column in 0..grid.columns {
            frame.print(repeat_n(crossing, if column == 0 { 0 } else { grid.gap().width }), quiet);
            frame.print(repeat_n(fill, grid.tile.width), quiet);
        }
        frame.print(repeat_n(right, grid.border()), quiet);
    }
    for label in tiles.iter().filter_map(|tile| tile.label.as_ref()) {
        draw_text(frame, label);
    }
}

/// Draws one X, as large as its square allows.
pub fn draw_x(frame: &mut Frame, figure: &Figure) {
    draw_shape(frame, figure, &shapes::cross(room_for_mark(figure)));
}

/// Draws one O, as large as its square allows.
pub fn draw_o(frame: &mut Frame, figure: &Figure) {
    draw_shape(frame, figure, &shapes::ring(room_for_mark(figure)));
}

/// Draws whatever fills a tile, on a background that is already right.
pub fn draw_figure(frame: &mut Frame, figure: &Figure) {
    match figure.face {
        Face::Blank => {}
        Face::Mark(Player::X) => draw_x(frame, figure),
        Face::Mark(Player::O) => draw_o(frame, figure),
        Face::Symbol(symbol) => draw_shape(frame, figure, &Shape::letter(symbol)),
        Face::Number(number) => {
            draw_shape(frame, figure, &shapes::digit(number, figure.area.size()))
        }
    }
}

/// Draws a row of text.
pub fn draw_text(frame: &mut Frame, text: &Text) {
    gotoxy(frame, text.start.x, text.start.y);
    for &(character, style) in text.row.cells() {
        frame.print(once(character), style);
    }
}

/// Covers an area with spaces.
pub fn wipe(frame: &mut Frame, area: Rect, style: Style) {
    for y in area.y..area.bottom() {
        gotoxy(frame, area.x, y);
        frame.print(repeat_n(' ', area.width), style);
    }
}

fn room_for_mark(figure: &Figure) -> Size {
    if figure.big { figure.area.size() } else { Size { width: 1, height: 1 } }
}

fn draw_shape(frame: &mut Frame, figure: &Figure, shape: &Shape) {
    let mut place = figure.area.centred(shape.size());
    // The spare column of a tile that is two wide goes to the left flank, and a spare row goes
    // above a big shape, where it keeps a mark off its label.
    place.x = place.x.max(figure.area.x + 1);
    if place.height > 1 {
        place.y += (figure.area.height - place.height) % 2;
    }
    // Bold would change nothing about a block but, on some terminals, its colour.
    let style = Style {
        bold: place.height == 1 && matches!(figure.face, Face::Mark(_) | Face::Number(_)),
        ..figure.style
    };
    for (row, y) in shape.0.iter().zip(place.y..) {
        gotoxy(frame, place.x, y);
        frame.print(row.chars(), style);
    }
    let reach = if place.x >= figure.area.x + 2 && place.height > 1 { 2 } else { 1 };
    let columns = [place.x - reach, place.right() + reach - 1];
    for (flank, x) in figure.flanks.into_iter().flatten().zip(columns) {
        if figure.area.contains(Point { x, y: place.middle() }) {
            gotoxy(frame, x, place.middle());
            frame.print(once(flank), style);
        }
    }
}
