//! Where the board, the panel and the messages go in a window of any size.

use super::geometry::{Grid, GridLines, Point, Rect};
use crate::view::{Look, Picture, Size};

const PANEL_WIDTH: usize = 29;
/// The rows that the score and the list of commands need.
const MIN_PANEL_HEIGHT: usize = 16;
/// The most rows that the panel can use, for messages or a review.
const MAX_PANEL_HEIGHT: usize = 22;
const PANEL_GAP: usize = 3;
/// A free column on each side of the board and its panel.
const MARGINS: usize = 2;
/// The narrowest window that has a panel. In a narrower one, the panel would shrink the big board
/// below 40 columns.
const WIDTH_FOR_PANEL: usize = 74;
/// The width of a sum such as `╱ 15 ✓`.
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
    /// The column where the messages and the prompt start. That is the board's left edge, unless
    /// the window is too narrow for it.
    pub indent: usize,
    /// How many rows there are between the board and the prompt.
    pub message_rows: usize,
}

impl Layout {
    /// The layout for a picture, unless the window is too small.
    pub fn new(window: Size, picture: &Picture) -> Option<Self> {
        let look = picture.look;
        if window.width < look.smallest_window.width || window.height < look.smallest_window.height
        {
            return None;
        }

        // The prompt and the messages take the bottom of the window. The area above them is the
        // stage, which holds the board and the panel.
        let rows_above_messages = window.height - 1 - reserved_message_rows(window, look);
        let has_panel = window.width >= WIDTH_FOR_PANEL && rows_above_messages >= MIN_PANEL_HEIGHT;
        // A window without a panel shows the score below the board, if it has a row to spare.
        let has_status_row = !has_panel && window.height >= look.smallest_window.height + 2;
        let border = Border::around(picture, has_status_row);
        // The board always gets three rows of tiles, even if the messages lose space. Small boards
        // also need grid lines between them.
        let grid_lines = if look.holds_boards { 2 } else { 0 };
        let lowest_board = border.height() + 3 * look.smallest_tile.height + grid_lines;
        let height = rows_above_messages.max(lowest_board);
        let stage = Rect { x: 0, y: 0, width: window.width, height };

        // The grid gets the space that is left by the panel and by the text around the board.
        let panel_columns = if has_panel { PANEL_GAP + PANEL_WIDTH } else { 0 };
        let margins = if has_panel { MARGINS } else { 0 };
        let room = Size {
            width: stage.width - margins - panel_columns - border.width(),
            height: stage.height - border.height(),
        };
        let choices = [GridLines::Boxed, GridLines::Inner, GridLines::Bare];
        let grid = choices.into_iter().find_map(|lines| {
            fitting_grid(room, picture.columns(), lines, look.smallest_tile, look.largest_tile)
        })?;

        // The board and the panel stand together in the middle of the stage.
        let board_size = Size {
            width: grid.area().width + border.width(),
            height: grid.area().height + border.height(),
        };
        let panel_rows = if has_panel { stage.height.min(MAX_PANEL_HEIGHT) } else { 0 };
        let content = stage.centred(Size {
            width: board_size.width + panel_columns,
            height: board_size.height.max(panel_rows),
        });
        let board = Rect { width: board_size.width, ..content }.centred(board_size);
        let panel = Rect { x: board.right() + PANEL_GAP, width: PANEL_WIDTH, ..content };
        let origin = Point { x: board.x + border.left, y: board.y + border.top };
        Some(Self {
            grid: Grid { origin, ..grid },
            board,
            panel: has_panel.then_some(panel),
            status_row: has_status_row.then(|| board.bottom() - 1),
            indent: if has_panel { board.x } else { board.x.min(window.width.saturating_sub(80)) },
            message_rows: window.height - 1 - content.bottom(),
        })
    }
}

/// The grid of a small board, in the middle of a tile of at least six columns and three rows.
pub fn small_grid(area: Rect) -> Grid {
    let fitting = |lines, least_width| {
        fitting_grid(area.size(), 3, lines, Size { width: least_width, height: 1 }, area.size())
    };
    let grid = fitting(GridLines::Inner, 3).or(fitting(GridLines::Bare, 2));
    let grid = grid.expect("the tile is large enough");
    let Rect { x, y, .. } = area.centred(grid.area().size());
    Grid { origin: Point { x, y }, ..grid }
}

/// How many rows are reserved for messages. A narrow window gets one more than the game asks for,
/// but messages never take more than a third of the window.
fn reserved_message_rows(window: Size, look: Look) -> usize {
    let wanted = look.message_rows + usize::from(window.width < 80);
    wanted.min(window.height / 3)
}

/// The room that headings, sums and captions take on each side of the grid.
struct Border {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Border {
    fn around(picture: &Picture, has_status_row: bool) -> Self {
        let has_sums = !picture.sums.is_empty();
        let rows_below = [has_sums, picture.caption.is_some(), has_status_row];
        Self {
            left: picture.indent(),
            top: usize::from(!picture.column_headings.is_empty()),
            right: if has_sums { SUM_WIDTH } else { 0 },
            bottom: rows_below.into_iter().filter(|&is_there| is_there).count(),
        }
    }

    fn width(&self) -> usize {
        self.left + self.right
    }

    fn height(&self) -> usize {
        self.top + self.bottom
    }
}

/// The largest grid with these `lines` that fits in `room`. It is placed at the window's top left.
fn fitting_grid(
    room: Size,
    columns: usize,
    lines: GridLines,
    smallest_tile: Size,
    largest_tile: Size,
) -> Option<Grid> {
    let empty = Grid { origin: Point::default(), columns, tile: Size::default(), lines };
    let width = largest_tile.width.min(room.width.saturating_sub(empty.area().width) / columns);
    let height = largest_tile.height.min(room.height.saturating_sub(empty.area().height) / 3);
    let tile = best_tile_within(Size { width, height }, columns);
    let is_large_enough = tile.width >= smallest_tile.width && tile.height >= smallest_tile.height;
    is_large_enough.then_some(Grid { tile, ..empty })
}

/// The largest tile of a good shape within `most`. A cell is about twice as tall as it is wide.
fn best_tile_within(most: Size, columns: usize) -> Size {
    if columns > 3 {
        // A long row of narrow tiles looks best as upright cards.
        return Size { height: most.height.min(most.width).min(most.width / 2 + 3), ..most };
    }
    let width = most.width.min((2 * most.height + 3).max(7));
    // Big figures are an even number of cells wide, and letters an odd number. The tile's width is
    // made to match, so that they can be centred exactly.
    let width = match width {
        8.. => width / 2 * 2,
        3.. => (width - 1) / 2 * 2 + 1,
        _ => width,
    };
    // A tall window gets a board of at least 40 rows, even where that stretches the squares.
    let stretched = if most.height >= 12 && width >= 12 { 12 } else { 0 };
    Size { width, height: most.height.min(width.div_ceil(2).max(stretched)) }
}
