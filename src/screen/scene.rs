//! What the window should show, as data that can be compared with what it does show.

use super::geometry::{Point, Rect, Size};
use super::layout::Grid;
use super::text::{Style, Text};
use crate::play::Face;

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

/// What one tile shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileImage {
    /// The bar across its top, with its number.
    pub label: Option<Text>,
    pub figure: Figure,
}

/// The part of a tile below its label, or all of a tile that has no label or only one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub area: Rect,
    pub face: Face,
    pub style: Style,
    /// Whether a mark may be larger than a letter.
    pub big: bool,
    /// Characters to its left and right that tell, without colour, why it stands out.
    pub flanks: Option<[char; 2]>,
}
