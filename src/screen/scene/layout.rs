//! Where the board, the panel and the messages go in a window of any size.

use super::geometry::{Grid, Point, Rect, Ruling, Size};
use crate::play::Picture;

/// The smallest window that holds every game.
pub const SMALLEST: Size = Size { width: 24, height: 8 };

/// The title, the score and the keys.
pub const PANEL: Size = Size { width: 23, height: 13 };
const PANEL_GAP: usize = 3;
/// A free column on each side of the board and its panel.
const MARGINS: usize = 2;
/// A narrower window would have to shrink the big board below 40 columns, or close to it.
const WIDTH_FOR_PANEL: usize = 72;
/// In a lower window the messages need the row that the score would take.
const HEIGHT_FOR_SCORE_ROW: usize = 10;
/// `╱15 ✓`
const SUM_WIDTH: usize = 5;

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
        let message_rows = picture.look.message_rows + usize::from(window.width < 80);
        let rows = window.height - 1 - message_rows.min(window.height / 3);
        let has_panel = window.width >= WIDTH_FOR_PANEL && rows >= PANEL.height;
        let has_score_row = !has_panel && window.height >= HEIGHT_FOR_SCORE_ROW;
        let (inset, trim) = trimmings(picture, has_score_row);
        // The messages give way to three rows of tiles.
        let rows = rows.max(trim.height + 3);
        let (columns, beside) = match has_panel {
            true => (window.width - MARGINS, Size { width: PANEL_GAP + PANEL.width, ..PANEL }),
            false => (window.width, Size { width: 0, height: 0 }),
        };

        let room = Size { width: columns - beside.width - trim.width, height: rows - trim.height };
        let grid = fitting_grid(picture, room)?;
        let (width, height) = (grid.area().width + trim.width, grid.area().height + trim.height);
        let content = Size { width: width + beside.width, height: height.max(beside.height) };
        let content = Rect { x: 0, y: 0, width: window.width, height: rows }.centred(content);

        let board = Rect { width, height, ..content };
        // Beside a tall board, the panel's title stands one row below the top.
        let panel_top = board.y + usize::from(height > PANEL.height);
        Some(Self {
            grid: Grid { origin: Point { x: board.x + inset.x, y: board.y + inset.y }, ..grid },
            board,
            panel: has_panel.then(|| Point { x: board.right() + PANEL_GAP, y: panel_top }),
            score_row: has_score_row.then(|| board.bottom() - 1),
            message_rows: window.height - 1 - content.bottom(),
        })
    }
}

/// What the headings add to the grid's left and top, and what all the text around it adds in total.
fn trimmings(picture: &Picture, has_score_row: bool) -> (Point, Size) {
    let (has_headings, has_sums) = (!picture.column_headings.is_empty(), !picture.sums.is_empty());
    let inset = Point { x: picture.indent(), y: usize::from(has_headings) };
    let rows = [has_headings, has_sums, picture.caption.is_some(), has_score_row];
    let width = inset.x + if has_sums { SUM_WIDTH } else { 0 };
    (inset, Size { width, height: rows.into_iter().map(usize::from).sum() })
}

/// The best grid for a picture in this much room, at the window's top left.
fn fitting_grid(picture: &Picture, room: Size) -> Option<Grid> {
    [Ruling::Boxed, Ruling::Inner, Ruling::Bare].into_iter().find_map(|ruling| {
        let (columns, tile) = (picture.columns(), Size { width: 0, height: 0 });
        let empty = Grid { origin: Point::default(), columns, tile, ruling };
        let width = room.width.saturating_sub(empty.area().width) / columns;
        let height = room.height.saturating_sub(empty.area().height) / 3;
        let tile = shapely_tile(picture, Size { width, height });
        (tile.width >= 2 && tile.height >= 1).then_some(Grid { tile, ..empty })
    })
}

/// The largest tile of a good shape within `most`. A cell is about twice as tall as it is wide.
fn shapely_tile(picture: &Picture, most: Size) -> Size {
    let (widest, tallest) = picture.look.largest_tile;
    if picture.columns() > 3 {
        let width = most.width.min(widest);
        return Size { width, height: most.height.min(width).min(width / 2 + 3) };
    }
    let width = most.width.min(widest).min((2 * most.height + 3).max(7));
    // Big figures are an even number of cells wide and letters an odd one. Each can be centred.
    let width = if width >= 8 { width / 2 * 2 } else { width.saturating_sub(1) / 2 * 2 + 1 };
    // A tall window gets a board of at least 40 rows, even where that stretches the squares.
    let stretched = if most.height >= 12 && width >= 12 { 12 } else { 0 };
    Size { width, height: most.height.min(tallest).min(width.div_ceil(2).max(stretched)) }
}
