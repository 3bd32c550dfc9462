//! The grid's tiles: how large they are, and where.

use super::geometry::{Point, Rect, Size};
use crate::play::{Look, Picture};

/// The lines of a grid. A small window loses the box, and then the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Boxed,
    Inner,
    Bare,
}

/// Three rows of equal tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub origin: Point,
    pub columns: usize,
    pub tile: Size,
    pub ruling: Ruling,
}

impl Grid {
    /// The thickness of the box.
    pub fn border(self) -> usize {
        usize::from(self.ruling == Ruling::Boxed)
    }

    /// The space between two tiles. A long row reads better with no lines across it.
    pub fn gap(self) -> Size {
        let line = usize::from(self.ruling != Ruling::Bare);
        Size { width: if self.columns == 3 { line } else { 0 }, height: line }
    }

    /// The cells of the tile with this index, in reading order.
    pub fn tile_area(self, index: usize) -> Rect {
        let (Size { width, height }, gap) = (self.tile, self.gap());
        let x = self.origin.x + self.border() + index % self.columns * (width + gap.width);
        let y = self.origin.y + self.border() + index / self.columns * (height + gap.height);
        Rect { x, y, width, height }
    }

    /// The cells of the whole grid.
    pub fn area(self) -> Rect {
        let (Point { x, y }, last) = (self.origin, self.tile_area(3 * self.columns - 1));
        let (right, bottom) = (last.right() + self.border(), last.bottom() + self.border());
        Rect { x, y, width: right - x, height: bottom - y }
    }

    /// The best grid for a picture in this much room, at the window's top left.
    pub fn fitting(picture: &Picture, room: Size) -> Option<Self> {
        [Ruling::Boxed, Ruling::Inner, Ruling::Bare].into_iter().find_map(|ruling| {
            let (columns, tile) = (picture.columns(), Size { width: 0, height: 0 });
            let empty = Self { origin: Point::default(), columns, tile, ruling };
            let width = room.width.saturating_sub(empty.area().width) / columns;
            let height = room.height.saturating_sub(empty.area().height) / 3;
            let tile = shapely_tile(picture.look, Size { width, height });
            (tile.width >= 2 && tile.height >= 1).then_some(Self { tile, ..empty })
        })
    }
}

/// The largest tile of a good shape within `most`. A cell is about twice as tall as it is wide.
fn shapely_tile(look: Look, most: Size) -> Size {
    let (widest, tallest) = match look {
        Look::Asterisks => (7, 3),
        Look::Hands => {
            let width = most.width.min(16);
            return Size { width, height: most.height.min(width).min(width / 2 + 3) };
        }
        _ => (60, 30),
    };
    let width = most.width.min(widest).min((2 * most.height + 3).max(7));
    // Big figures are an even number of cells wide and letters an odd one. Each can be centred.
    let width = if width >= 8 { width / 2 * 2 } else { width.saturating_sub(1) / 2 * 2 + 1 };
    // A tall window gets a board of at least 40 rows, even where that stretches the squares.
    let stretched = if most.height >= 12 && width >= 12 { 12 } else { 0 };
    Size { width, height: most.height.min(tallest).min(width.div_ceil(2).max(stretched)) }
}
