//! Remembers what the window shows, and repaints only what differs.
//!
//! So a move, an undo, a hint and a new round need no drawing code of their own.

mod digits;
pub mod draw;
pub mod frame;
pub mod theme;
mod tile;

use crossterm::terminal::{Clear, ClearType};

pub use theme::Theme;

use super::scene::{PlacedPicture, Rect, Scene, Style, Text};
use draw::{draw_text, gotoxy, wipe};
use frame::Frame;
use tile::{draw_picture, draw_tile};

/// Turns scenes into frames.
pub struct Painter {
    theme: Theme,
    shown: Option<Scene>,
}

impl Painter {
    /// A painter that knows nothing of the window yet.
    pub fn new(theme: Theme) -> Self {
        Self { theme, shown: None }
    }

    /// Makes the next frame repaint everything.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The frame that makes the window show this scene. It is empty if the window already does.
    pub fn paint(&mut self, scene: Scene) -> String {
        let mut frame = Frame::new(self.theme);
        match &self.shown {
            Some(old) if *old == scene => return String::new(),
            Some(old) if has_same_grid(old, &scene) => {
                if let (Some(old), Some(new)) = (&old.board, &scene.board) {
                    repaint_tiles(&mut frame, old, new);
                }
                repaint_texts(&mut frame, &old.texts, &scene.texts);
            }
            _ => {
                frame.queue(Clear(ClearType::All));
                if let Some(board) = &scene.board {
                    draw_picture(&mut frame, board);
                }
                repaint_texts(&mut frame, &[], &scene.texts);
            }
        }
        gotoxy(&mut frame, scene.cursor.x, scene.cursor.y);
        self.shown = Some(scene);
        frame.finish()
    }
}

fn has_same_grid(old: &Scene, new: &Scene) -> bool {
    let grid = |scene: &Scene| scene.board.as_ref().map(|board| (board.grid, board.picture.look));
    old.window == new.window && grid(old) == grid(new)
}

/// Wipes each square that has changed, and draws it again.
fn repaint_tiles(frame: &mut Frame, old: &PlacedPicture, new: &PlacedPicture) {
    for (index, tile) in new.picture.tiles.iter().enumerate() {
        if !tile.looks_like(&old.picture.tiles[index]) {
            let area = new.grid.tile_area(index);
            wipe(frame, area, Style::default());
            draw_tile(frame, tile, area, new.picture.look.holds_boards);
        }
    }
}

fn repaint_texts(frame: &mut Frame, old: &[Text], new: &[Text]) {
    for gone in old.iter().filter(|text| !new.contains(text)) {
        // Only the part that no new text will cover has to be wiped.
        let replacement = new.iter().find(|text| text.start == gone.start);
        let covered = replacement.map_or(0, |text| text.row.width());
        if let Some(width @ 1..) = gone.row.width().checked_sub(covered) {
            let area = Rect { x: gone.start.x + covered, y: gone.start.y, width, height: 1 };
            wipe(frame, area, Style::default());
        }
    }
    for fresh in new.iter().filter(|text| !old.contains(text)) {
        draw_text(frame, fresh);
    }
}
