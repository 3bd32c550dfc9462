//! Positions and areas in the window, counted in character cells from the top left.

use crate::view::Size;

/// The most columns that are used. An editor's run window may claim thousands, and show only the
/// first few, so a board in the middle of them would never be seen.
const MOST_COLUMNS: usize = 200;

/// One cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

impl Size {
    /// The size to use in a terminal that reports these columns and rows. A terminal that does not
    /// know its size reports 0, which is taken as 80x24.
    pub fn reported(columns: u16, rows: u16) -> Self {
        let or = |reported, usual| if reported == 0 { usual } else { usize::from(reported) };
        Self { width: or(columns, 80).min(MOST_COLUMNS), height: or(rows, 24) }
    }
}

/// A block of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Rect {
    /// Its width and height.
    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// The first column to the right of it.
    pub fn right(self) -> usize {
        self.x + self.width
    }

    /// The first row below it.
    pub fn bottom(self) -> usize {
        self.y + self.height
    }

    /// The row halfway down.
    pub fn middle(self) -> usize {
        self.y + (self.height - 1) / 2
    }

    /// Whether it covers this cell.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// A block in the middle of this one, which must be at least as large.
    pub fn centred(self, Size { width, height }: Size) -> Self {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Self { x, y, width, height }
    }
}

/// Which lines a grid has. A small window loses the box around it first, and then the inner lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridLines {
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
    pub lines: GridLines,
}

impl Grid {
    /// The thickness of the box around the grid: 1 or 0.
    pub fn border(self) -> usize {
        usize::from(self.lines == GridLines::Boxed)
    }

    /// The cells of the tile with this index, in reading order.
    pub fn tile_area(self, index: usize) -> Rect {
        let Size { width, height } = self.tile;
        let line_width = usize::from(self.lines != GridLines::Bare);
        let x = self.origin.x + self.border() + index % self.columns * (width + line_width);
        let y = self.origin.y + self.border() + index / self.columns * (height + line_width);
        Rect { x, y, width, height }
    }

    /// The cells of the whole grid.
    pub fn area(self) -> Rect {
        let Point { x, y } = self.origin;
        let last = self.tile_area(3 * self.columns - 1);
        let right = last.right() + self.border();
        let bottom = last.bottom() + self.border();
        Rect { x, y, width: right - x, height: bottom - y }
    }
}
