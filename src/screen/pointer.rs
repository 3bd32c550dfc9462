//! Which square an arrow key or a click names.

use super::scene::{Grid, Point};
use crate::play::Picture;
use crate::rules::Square;

/// An arrow key.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The square under the mouse. The grid's lines belong to none.
pub fn clicked(picture: &Picture, grid: Grid, at: Point) -> Option<Square> {
    let index = (0..picture.tiles.len()).find(|&index| grid.tile_area(index).contains(at))?;
    picture.tiles[index].square
}

/// The nearest square in a direction, or the same one at the edge. A first arrow names the centre.
pub fn moved(picture: &Picture, from: Option<Square>, direction: Direction) -> Square {
    let columns = picture.columns();
    let places = picture.tiles.iter().enumerate().filter_map(|(index, tile)| {
        Some((tile.square?, (index % columns) as isize, (index / columns) as isize))
    });
    let Some((from, from_x, from_y)) = places.clone().find(|&(square, ..)| Some(square) == from)
    else {
        return Square::CENTRE;
    };
    let distances = places.map(|(square, x, y)| match direction {
        Direction::Up => (from_y - y, x.abs_diff(from_x), square),
        Direction::Down => (y - from_y, x.abs_diff(from_x), square),
        Direction::Left => (from_x - x, y.abs_diff(from_y), square),
        Direction::Right => (x - from_x, y.abs_diff(from_y), square),
    });
    distances.filter(|&(ahead, ..)| ahead > 0).min().map_or(from, |(.., square)| square)
}
