//! A picture with its place in the window, and where the parts of each tile go.

use super::geometry::{Grid, Rect};
use super::layout::small_grid;
use crate::view::{Face, Picture, Tile};

/// A picture, and the grid that holds its tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedPicture {
    pub picture: Picture,
    pub grid: Grid,
}

impl PlacedPicture {
    /// The area of each tile that can be clicked, with the text that the click types. The grid's
    /// lines belong to no tile.
    pub fn targets(&self) -> Vec<(Rect, String)> {
        let mut targets = Vec::new();
        for (index, tile) in self.picture.tiles.iter().enumerate() {
            let area = self.grid.tile_area(index);
            targets.extend(tile.typed.clone().map(|line| (area, line)));
            if !tile.inner.is_empty() {
                let label = LabelPlace::of(tile, area, self.picture.look.holds_boards);
                let grid = small_grid(label.rest_of(area));
                for (index, square) in tile.inner.iter().enumerate() {
                    targets.extend(square.typed.clone().map(|line| (grid.tile_area(index), line)));
                }
            }
        }
        targets
    }
}

/// Where a tile has its number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LabelPlace {
    Nowhere,
    TopRow,
    /// At the left edge. In a tile of three rows, a small board needs every row.
    LeftEdge,
    /// At the left of the figure. In a tile of one row, the figure needs the middle.
    BeforeFigure,
}

impl LabelPlace {
    /// The place for this tile's number in this area.
    pub fn of(tile: &Tile, area: Rect, holds_boards: bool) -> Self {
        match area.height {
            _ if tile.label.is_none() => Self::Nowhere,
            3 if holds_boards => Self::LeftEdge,
            1 if tile.face != Face::Blank => Self::BeforeFigure,
            _ => Self::TopRow,
        }
    }

    /// The part of a tile that its number does not use.
    pub fn rest_of(self, area: Rect) -> Rect {
        match self {
            Self::Nowhere | Self::BeforeFigure => area,
            Self::TopRow => Rect { y: area.y + 1, height: area.height - 1, ..area },
            Self::LeftEdge => Rect { x: area.x + 1, width: area.width - 1, ..area },
        }
    }
}
