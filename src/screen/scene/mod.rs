//! A view and a window size become a scene: what the window should show, as data that can be
//! compared with what it does show.

mod footer;
mod geometry;
mod help;
mod layout;
mod text;
mod tile;

use itertools::chain;

pub use footer::Footer;
pub use geometry::{Grid, Point, Rect, Ruling, Size};
pub use help::HelpPage;
pub use layout::Layout;
pub use text::{Style, Text};
pub use tile::TileImage;

use crate::play::{Picture, Remark, Sum, Tone, View};
use crate::rules::Line;
use layout::SMALLEST;
use text::{Row, stacked};

/// One whole window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub window: Size,
    pub grid: Option<Grid>,
    /// One for each tile of the grid.
    pub tiles: Vec<TileImage>,
    /// All that is outside the grid. No two overlap.
    pub texts: Vec<Text>,
    pub cursor: Point,
}

impl Scene {
    /// A window with no grid in it.
    pub fn of_texts(window: Size, texts: Vec<Text>, cursor: Point) -> Self {
        Self { window, grid: None, tiles: Vec::new(), texts, cursor }
    }
}

/// The board, the text around it and the footer.
pub fn game(view: &View, layout: &Layout, footer: &Footer) -> Scene {
    let (picture, grid) = (&view.picture, layout.grid);
    let tiles = picture.tiles.iter().enumerate();
    let tiles =
        tiles.map(|(index, tile)| TileImage::new(tile, grid.tile_area(index), picture.look));
    let mut texts: Vec<_> = headings(picture, grid).collect();
    texts.extend(picture.sums.iter().map(|sum| sum_text(sum, grid)));
    texts.extend(captions(view, layout, footer.window.width));
    let (footer_texts, cursor, left_over) =
        footer.lay_out(layout.board.x, layout.message_rows, layout.panel.is_some());
    if let Some(Point { x, y }) = layout.panel {
        let mut rows = panel(view);
        rows.push(Row::default());
        rows.extend(left_over.into_iter().flat_map(|row| row.wrapped(layout::PANEL.width)));
        rows.truncate(cursor.y - layout.message_rows - y);
        texts.extend(stacked(rows, x, y));
    }
    texts.extend(footer_texts);
    Scene { window: footer.window, grid: Some(grid), tiles: tiles.collect(), texts, cursor }
}

/// What a window that holds no game shows instead.
pub fn too_small(window: Size) -> Scene {
    let Size { width, height } = SMALLEST;
    let notice = format!("Window too small: it needs {width}x{height}. The game is kept.");
    let mut rows = Row::new(&notice, Style::default()).wrapped(window.width);
    rows.truncate(window.height);
    // Some terminals scroll when their last cell is written.
    if rows.len() == window.height {
        let last = rows.pop().map(|row| row.cut(window.width - 1));
        rows.extend(last);
    }
    Scene::of_texts(window, stacked(rows, 0, 0).collect(), Point { x: 0, y: window.height - 1 })
}

fn headings(picture: &Picture, grid: Grid) -> impl Iterator<Item = Text> {
    let row = |heading: &Remark| Row::new(&heading.text, Style::bold(heading.tone));
    let beside = picture.row_headings.iter().enumerate().map(move |(index, heading)| {
        let y = grid.tile_area(index * grid.columns).middle();
        row(heading).at(grid.origin.x - 1 - heading.text.len(), y)
    });
    let above = picture.column_headings.iter().enumerate().map(move |(index, heading)| {
        centred_on(grid.tile_area(index), row(heading), grid.origin.y - 1)
    });
    beside.chain(above)
}

/// A sum stands where its line leaves the grid.
fn sum_text(sum: &Sum, grid: Grid) -> Text {
    let (verdict, style) = match sum.right {
        None => (' ', Style::default()),
        Some(true) => ('✓', Style::bold(Tone::Good)),
        Some(false) => ('✗', Style::bold(Tone::Bad)),
    };
    let total = format!("{:2} {verdict}", sum.total);
    let after = |lead| Row::new(lead, Style::of(Tone::Quiet)).then(&total, style);
    let area = grid.area();
    let end = grid.tile_area(usize::from(sum.line.squares()[2].number() - 1));
    match sum.line {
        Line::RisingDiagonal => after("╱").at(area.right(), area.y - 1),
        Line::FallingDiagonal => after("╲").at(area.right(), area.bottom()),
        line if Line::ROWS.contains(&line) => after(" ").at(area.right(), end.middle()),
        _ => centred_on(end, after(""), area.bottom()),
    }
}

/// The picture's caption and, with no panel to hold it, the score.
fn captions(view: &View, layout: &Layout, width: usize) -> impl Iterator<Item = Text> {
    let caption_row = layout.score_row.unwrap_or(layout.board.bottom()) - 1;
    let caption =
        view.picture.caption.as_ref().map(|text| (text.clone(), Tone::Neutral, caption_row));
    let score = layout.score_row.map(|y| (view.tally_line(), Tone::Quiet, y));
    chain(caption, score).map(move |(text, tone, y)| {
        let mut text =
            centred_on(layout.grid.area(), Row::new(&text, Style::of(tone)).cut(width), y);
        text.start.x = text.start.x.min(width - text.row.width());
        text
    })
}

fn centred_on(area: Rect, row: Row, y: usize) -> Text {
    let x = (2 * area.x + area.width).saturating_sub(row.width()) / 2;
    row.at(x, y)
}

fn panel(view: &View) -> Vec<Row> {
    let plain = Style::default();
    let entry = |term: &str, tone, text: &str| {
        Row::new(&format!("{term:7}"), Style::bold(tone)).then(text, plain)
    };
    let mut rows = vec![Row::new(view.title, Style::bold(Tone::Neutral))];
    rows.extend(view.subtitle.iter().map(|text| Row::new(text, plain)));
    rows.push(Row::default());
    rows.extend(
        view.tally.iter().map(|(name, count)| entry(&name.text, name.tone, &count.to_string())),
    );
    rows.push(Row::default());
    rows.extend(view.keys.map(|(key, action)| entry(key, Tone::Neutral, action)));
    rows
}
