//! Where the board, the panel and the messages go in a window of any size.

use super::geometry::{Point, Rect, Size};
use crate::play::{Look, Picture};

/// The smallest window that holds every game.
pub const SMALLEST: Size = Size { width: 24, height: 8 };

/// The title, the score and the keys.
const PANEL: Size = Size { width: 23, height: 13 };
const PANEL_GAP: usize = 3;
/// A narrower window would have to shrink the big board below 40 columns, or close to it.
const WIDTH_FOR_PANEL: usize = 72;
/// In a lower window the messages need the row that the score would take.
const HEIGHT_FOR_SCORE_ROW: usize = 10;
/// `╱15 ✓`
const SUM_WIDTH: usize = 5;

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
    fn fitting(picture: &Picture, room: Size) -> Option<Self> {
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

/// The place of everything but the prompt, which has the last row.
#[derive(Debug)]
pub struct Layout {
    pub grid: Grid,
    /// The grid with its headings, its sums and the rows of captions below.
    pub board: Rect,
    pub panel: Option<Point>,
    /// The row for the score, in a window with no panel.
    pub score_row: Option<usize>,
    /// All the rows between the board and the prompt.
    pub message_rows: usize,
}

impl Layout {
    /// The layout for a picture, unless the window is too small.
    pub fn new(window: Size, picture: &Picture) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        let left = picture.row_headings.iter().map(|heading| heading.text.len() + 1).max();
        let left = left.unwrap_or(0);
        let right = if picture.sums.is_empty() { 0 } else { SUM_WIDTH };
        let above = usize::from(!picture.column_headings.is_empty());
        let below = usize::from(!picture.sums.is_empty()) + usize::from(picture.caption.is_some());

        // The messages give way to three rows of tiles.
        let reserved = reserved_message_rows(picture.look, window);
        let rows = (window.height - 1 - reserved).max(above + 3 + below);
        let has_panel = window.width >= WIDTH_FOR_PANEL && rows >= PANEL.height;
        let (beside, margins) = if has_panel { (PANEL_GAP + PANEL.width, 2) } else { (0, 0) };
        let has_score_row = !has_panel && window.height >= HEIGHT_FOR_SCORE_ROW;
        let rows = rows.max(above + 3 + below + usize::from(has_score_row));
        let around =
            Size { width: left + right, height: above + below + usize::from(has_score_row) };

        let room = Size {
            width: window.width - margins - beside - around.width,
            height: rows - around.height,
        };
        let grid = Grid::fitting(picture, room)?;
        let (width, height) =
            (grid.area().width + around.width, grid.area().height + around.height);
        let content = Rect { x: 0, y: 0, width: window.width, height: rows }.centred(Size {
            width: width + beside,
            height: height.max(if has_panel { PANEL.height } else { 0 }),
        });
        let board = Rect { width, height, ..content };
        let panel_top = content.y + (content.height - PANEL.height.min(content.height)).min(1);
        Some(Self {
            grid: Grid { origin: Point { x: board.x + left, y: board.y + above }, ..grid },
            board,
            panel: has_panel.then(|| Point { x: board.right() + PANEL_GAP, y: panel_top }),
            score_row: has_score_row.then(|| board.bottom() - 1),
            message_rows: window.height - 1 - content.bottom(),
        })
    }
}

/// Enough for the game's longest message at 80 columns. It is fixed, so the board never moves.
fn reserved_message_rows(look: Look, window: Size) -> usize {
    let at_80 = match look {
        Look::Numbered => 1,
        Look::Hands => 2,
        Look::Unmasked | Look::Magic => 3,
        Look::Asterisks => 5,
    };
    (at_80 + usize::from(window.width < 80)).min(window.height / 3)
}
