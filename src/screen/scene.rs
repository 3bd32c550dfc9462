//! What the window should show, as data that can be compared with what it does show.

use super::geometry::{Point, Size};
use super::grid::Grid;
use super::text::Text;
use super::tile::TileImage;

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
