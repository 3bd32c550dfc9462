//! Which square an arrow key or a click names.

use super::scene::{Grid, Point};
use crate::play::Picture;

/// An arrow key.
#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// The line of the tile under the mouse. The grid's rules belong to none.
pub fn clicked(picture: &Picture, grid: Grid, at: Point) -> Option<String> {
    let index = (0..picture.tiles.len()).find(|&index| grid.tile_area(index).contains(at))?;
    picture.tiles[index].line.clone()
}

/// The line of the nearest tile in a direction, if there is one. A first arrow names the centre.
pub fn moved(picture: &Picture, direction: Direction) -> Option<String> {
    let columns = picture.columns();
    let place = |index: usize| ((index % columns) as isize, (index / columns) as isize);
    let lit = picture.tiles.iter().position(|tile| tile.lit);
    let (from_x, from_y) = place(lit.unwrap_or(picture.tiles.len() / 2));
    let distances = picture.tiles.iter().enumerate().filter_map(|(index, tile)| {
        let (right, down) = (place(index).0 - from_x, place(index).1 - from_y);
        let (ahead, aside) = match direction {
            Direction::Up => (-down, right),
            Direction::Down => (down, right),
            Direction::Left => (-right, down),
            Direction::Right => (right, down),
        };
        let distance = if lit.is_some() { (ahead, aside.abs()) } else { (right.abs(), down.abs()) };
        Some((distance, tile.line.as_ref()?)).filter(|_| lit.is_none() || ahead > 0)
    });
    distances.min().map(|(_, line)| line.clone())
}
