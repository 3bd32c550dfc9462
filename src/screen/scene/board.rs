//! A picture in its place, and where the parts of each tile go.

use super::geometry::{Grid, Rect};
use super::layout::small_grid;
use crate::view::{Face, Picture, Tile};

/// A picture, and the grid that its tiles stand in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedPicture {
    pub picture: Picture,
    pub grid: Grid,
}

impl PlacedPicture {
    /// The area of each tile that can be pointed at, and its line. The rules belong to none.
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
    /// A small board needs all three rows of the lowest tile.
    LeftEdge,
    /// The figure needs the middle of the only row, so the number steps aside.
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

    /// What the number leaves of a tile.
    pub fn rest_of(self, area: Rect) -> Rect {
        match self {
            Self::Nowhere | Self::BeforeFigure => area,
            Self::TopRow => Rect { y: area.y + 1, height: area.height - 1, ..area },
            Self::LeftEdge => Rect { x: area.x + 1, width: area.width - 1, ..area },
        }
    }
}
