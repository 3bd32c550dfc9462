//! Where the board, the panel and the messages go in a window of any size.

use super::geometry::{Grid, Point, Rect, Ruling, Size};
use crate::play::Picture;

const PANEL_WIDTH: usize = 29;
/// The panel needs the first for the score and the keys, and has a use for the second.
const PANEL_HEIGHTS: [usize; 2] = [16, 22];
const PANEL_GAP: usize = 3;
/// A free column on each side of the board and its panel.
const MARGINS: usize = 2;
/// A narrower window would have to shrink the big board below 40 columns.
const WIDTH_FOR_PANEL: usize = 74;
/// `╱ 15 ✓`
const SUM_WIDTH: usize = 6;

/// The place of everything but the prompt, which has the last row.
#[derive(Debug)]
pub struct Layout {
    pub grid: Grid,
    /// The grid with its headings, its sums and the rows of captions below.
    pub board: Rect,
    pub panel: Option<Rect>,
    /// The row for the score, in a window with no panel.
    pub status_row: Option<usize>,
    /// Where the messages and the prompt start: below the board, unless that wastes needed room.
    pub indent: usize,
    /// All the rows below the board and the panel, down to the prompt.
    pub message_rows: usize,
}

impl Layout {
    /// The layout for a picture, unless the window is too small.
    pub fn new(window: Size, picture: &Picture) -> Option<Self> {
        let (look, [least_panel, most_panel]) = (picture.look, PANEL_HEIGHTS);
        if window.width < look.smallest_window.0 || window.height < look.smallest_window.1 {
            return None;
        }
        let message_rows = look.message_rows + usize::from(window.width < 80);
        let rows = window.height - 1 - message_rows.min(window.height / 3);
        let has_panel = window.width >= WIDTH_FOR_PANEL && rows >= least_panel;
        // In a lower window the messages need the row that the score would take.
        let has_status_row = !has_panel && window.height >= look.smallest_window.1 + 2;
        let (inset, trim) = trimmings(picture, has_status_row);
        // The messages give way to three rows of tiles, and small boards need rules between them.
        let rows =
            rows.max(trim.height + 3 * look.smallest_tile.1 + 2 * usize::from(look.holds_boards()));
        let beside = if has_panel { PANEL_GAP + PANEL_WIDTH } else { 0 };
        let columns = window.width - if has_panel { MARGINS } else { 0 };

        let room = Size { width: columns - beside - trim.width, height: rows - trim.height };
        let grid = [Ruling::Boxed, Ruling::Inner, Ruling::Bare].into_iter().find_map(|ruling| {
            fitting_grid(room, picture.columns(), ruling, look.smallest_tile, look.largest_tile)
        })?;
        let size = Size {
            width: grid.area().width + trim.width,
            height: grid.area().height + trim.height,
        };
        let height = if has_panel { size.height.max(rows.min(most_panel)) } else { size.height };
        let content = Size { width: size.width + beside, height };
        let content = Rect { x: 0, y: 0, width: window.width, height: rows }.centred(content);
        let board = Rect { width: size.width, ..content }.centred(size);
        Some(Self {
            grid: Grid { origin: Point { x: board.x + inset.x, y: board.y + inset.y }, ..grid },
            board,
            panel: has_panel.then(|| Rect {
                x: board.right() + PANEL_GAP,
                width: PANEL_WIDTH,
                ..content
            }),
            status_row: has_status_row.then(|| board.bottom() - 1),
            indent: if has_panel { board.x } else { board.x.min(window.width.saturating_sub(80)) },
            message_rows: window.height - 1 - content.bottom(),
        })
    }
}

/// The grid of a small board, in the middle of a tile of at least six columns and three rows.
pub fn small_grid(area: Rect) -> Grid {
    let fitting =
        |ruling, least| fitting_grid(area.size(), 3, ruling, least, (area.width, area.height));
    let grid = fitting(Ruling::Inner, (3, 1))
        .or(fitting(Ruling::Bare, (2, 1)))
        .expect("the tile is large enough");
    let Rect { x, y, .. } = area.centred(grid.area().size());
    Grid { origin: Point { x, y }, ..grid }
}

/// What the headings add to the grid's left and top, and what all the text around it adds in total.
fn trimmings(picture: &Picture, has_status_row: bool) -> (Point, Size) {
    let (has_headings, has_sums) = (!picture.column_headings.is_empty(), !picture.sums.is_empty());
    let inset = Point { x: picture.indent(), y: usize::from(has_headings) };
    let rows = [has_headings, has_sums, picture.caption.is_some(), has_status_row];
    let width = inset.x + if has_sums { SUM_WIDTH } else { 0 };
    (inset, Size { width, height: rows.into_iter().map(usize::from).sum() })
}

/// The largest grid with this ruling that fits the room, at the window's top left.
fn fitting_grid(
    room: Size,
    columns: usize,
    ruling: Ruling,
    least: (usize, usize),
    (widest, tallest): (usize, usize),
) -> Option<Grid> {
    let empty = Grid { origin: Point::default(), columns, tile: Size::default(), ruling };
    let width = widest.min(room.width.saturating_sub(empty.area().width) / columns);
    let height = tallest.min(room.height.saturating_sub(empty.area().height) / 3);
    let tile = shapely(Size { width, height }, columns);
    (tile.width >= least.0 && tile.height >= least.1).then_some(Grid { tile, ..empty })
}

/// The largest tile of a good shape within `most`. A cell is about twice as tall as it is wide.
fn shapely(most: Size, columns: usize) -> Size {
    if columns > 3 {
        // A long row of narrow tiles looks best as upright cards.
        return Size { height: most.height.min(most.width).min(most.width / 2 + 3), ..most };
    }
    let width = most.width.min((2 * most.height + 3).max(7));
    // Big figures are an even number of cells wide and letters an odd one. Each can be centred.
    let width = match width {
        8.. => width / 2 * 2,
        3.. => (width - 1) / 2 * 2 + 1,
        _ => width,
    };
    // A tall window gets a board of at least 40 rows, even where that stretches the squares.
    let stretched = if most.height >= 12 && width >= 12 { 12 } else { 0 };
    Size { width, height: most.height.min(width.div_ceil(2).max(stretched)) }
}
