//! Remembers what the window shows, and repaints only what differs.
//!
//! So a move, an undo, a hint and a new round need no drawing code of their own.

use crossterm::terminal::{Clear, ClearType};

use super::draw::{draw_board, draw_figure, draw_text, gotoxy, wipe};
use super::frame::Frame;
use super::geometry::Rect;
use super::scene::{Scene, TileImage};
use super::text::{Style, Text};
use super::theme::Theme;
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
    for TileImage { label, figure } in &scene.tiles {
        if figure.style.reversed && !shares_row(label.as_ref(), figure.area) {
            wipe(frame, figure.area, figure.style);
        }
        draw_figure(frame, figure);
    }
    repaint_texts(frame, &[], &scene.texts);
}

fn repaint_tile(frame: &mut Frame, old: &TileImage, new: &TileImage) {
    let covered = shares_row(new.label.as_ref(), new.figure.area);
    let was_empty = old.figure.face == Face::Blank && !old.figure.style.reversed;
    let figure_differs = old.figure != new.figure;
    if figure_differs && !covered && (!was_empty || new.figure.style.reversed) {
        wipe(frame, new.figure.area, new.figure.style);
    }
    if let Some(label) = &new.label {
        draw_text(frame, label);
    }
    if figure_differs || covered {
        draw_figure(frame, &new.figure);
    }
}

/// In a tile of one row, the label's bar is the figure's background.
fn shares_row(label: Option<&Text>, figure: Rect) -> bool {
    label.is_some_and(|label| label.start.y == figure.y)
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
