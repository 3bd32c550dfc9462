//! Remembers what the window shows, and repaints only what differs.
//!
//! So a move, an undo, a hint and a new round need no drawing code of their own.

use crossterm::terminal::{Clear, ClearType};

use super::draw::{draw_board, draw_figure, draw_text, gotoxy, wipe};
use super::frame::Frame;
use super::geometry::Rect;
use super::scene::Scene;
use super::text::{Style, Text};
use super::theme::Theme;
use super::tile::TileImage;
use crate::play::Face;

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
    for tile @ TileImage { figure, .. } in &scene.tiles {
        if figure.style.reversed && !tile.is_flat() {
            wipe(frame, figure.area, figure.style);
        }
        draw_figure(frame, figure);
    }
    repaint_texts(frame, &[], &scene.texts);
}

fn repaint_tile(frame: &mut Frame, old: &TileImage, new: &TileImage) {
    let figure_differs = old.figure != new.figure;
    // A move on an empty square needs no wiping.
    let clean =
        old.figure.face == Face::Blank && !old.figure.style.reversed && !new.figure.style.reversed;
    if figure_differs && !clean && !new.is_flat() {
        wipe(frame, new.figure.area, new.figure.style);
    }
    if let Some(label) = &new.label {
        draw_text(frame, label);
    }
    if figure_differs || new.is_flat() {
        draw_figure(frame, &new.figure);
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
