//! Remembers what the window shows, and repaints only what differs.
//!
//! So a move, an undo, a hint and a new round need no drawing code of their own.

mod digits;
mod draw;
mod frame;
mod theme;

use crossterm::terminal::{Clear, ClearType};

pub use theme::Theme;

use super::scene::{Rect, Scene, Style, Text, TileImage};
use crate::play::Face;
use draw::{draw_board, draw_figure, draw_text, gotoxy, wipe};
use frame::Frame;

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
            Some(old) if (old.window, old.grid) == (scene.window, scene.grid) => {
                for (old, new) in old.tiles.iter().zip(&scene.tiles).filter(|(old, new)| old != new)
                {
                    repaint_tile(&mut frame, old, new);
                }
                repaint_texts(&mut frame, &old.texts, &scene.texts);
            }
            _ => paint_all(&mut frame, &scene),
        }
        gotoxy(&mut frame, scene.cursor.x, scene.cursor.y);
        self.shown = Some(scene);
        frame.finish()
    }
}

fn paint_all(frame: &mut Frame, scene: &Scene) {
    frame.queue(Clear(ClearType::All));
    if let Some(grid) = scene.grid {
        draw_board(frame, grid, &scene.tiles);
    }
    for tile in &scene.tiles {
        if tile.style.reversed && !tile.is_flat() {
            wipe(frame, tile.area, tile.style);
        }
        draw_figure(frame, tile);
    }
    repaint_texts(frame, &[], &scene.texts);
}

fn repaint_tile(frame: &mut Frame, old: &TileImage, new: &TileImage) {
    let figure_differs = !old.same_figure(new);
    // A move on an empty square needs no wiping.
    let clean = old.face == Face::Blank && !old.style.reversed && !new.style.reversed;
    if figure_differs && !clean && !new.is_flat() {
        wipe(frame, new.area, new.style);
    }
    if let Some(label) = &new.label {
        draw_text(frame, label);
    }
    if figure_differs || new.is_flat() {
        draw_figure(frame, new);
    }
}

fn repaint_texts(frame: &mut Frame, old: &[Text], new: &[Text]) {
    for gone in old.iter().filter(|text| !new.contains(text)) {
        // Whatever a new text will cover needs no wiping.
        let heir = new.iter().find(|text| text.start == gone.start);
        let covered = heir.map_or(0, |text| text.row.width());
        if let Some(width @ 1..) = gone.row.width().checked_sub(covered) {
            let area = Rect { x: gone.start.x + covered, y: gone.start.y, width, height: 1 };
            wipe(frame, area, Style::default());
        }
    }
    for fresh in new.iter().filter(|text| !old.contains(text)) {
        draw_text(frame, fresh);
    }
}
