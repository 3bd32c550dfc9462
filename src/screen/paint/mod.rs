//! Remembers what the window shows, and repaints only what differs.
//!
//! So a move, an undo, a hint and a new round need no drawing code of their own.

mod digits;
mod draw;
mod frame;
pub mod theme;

use crossterm::terminal::{Clear, ClearType};

pub use theme::Theme;

use super::scene::{BoardImage, Rect, Scene, Style, Text};
use crate::view::Face;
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
        let frame = self.frame_for(&scene);
        self.shown = Some(scene);
        frame
    }

    fn frame_for(&self, scene: &Scene) -> String {
        let mut frame = Frame::new(self.theme);
        let outline = |scene: &Scene| (scene.window, scene.board.as_ref().map(BoardImage::outline));
        match &self.shown {
            Some(old) if old == scene => return String::new(),
            Some(old) if outline(old) == outline(scene) => {
                repaint_board(&mut frame, &old.board, &scene.board);
                repaint_texts(&mut frame, &old.texts, &scene.texts);
            }
            _ => {
                frame.queue(Clear(ClearType::All));
                paint_board(&mut frame, &scene.board);
                repaint_texts(&mut frame, &[], &scene.texts);
            }
        }
        gotoxy(&mut frame, scene.cursor.x, scene.cursor.y);
        frame.finish()
    }
}

/// Paints a board, if there is one, where the screen is blank.
fn paint_board(frame: &mut Frame, board: &Option<BoardImage>) {
    let Some(board) = board else { return };
    draw_board(frame, board);
    for tile in &board.tiles {
        if tile.style.reversed && !tile.is_flat() {
            wipe(frame, tile.area, tile.style);
        }
        draw_figure(frame, tile);
        paint_board(frame, &tile.board);
    }
}

/// Repaints the tiles that differ between two boards with the same outline.
fn repaint_board(frame: &mut Frame, old: &Option<BoardImage>, new: &Option<BoardImage>) {
    let (Some(old), Some(new)) = (old, new) else { return };
    for (old, new) in old.tiles.iter().zip(&new.tiles).filter(|(old, new)| old != new) {
        if old.label != new.label || new.is_flat() {
            new.label.iter().for_each(|text| draw_text(frame, text));
        }
        if old.same_figure(new) && !new.is_flat() {
            repaint_board(frame, &old.board, &new.board);
            continue;
        }
        // A move on an empty square needs no wiping.
        let blank = old.face == Face::Blank && old.board.is_none() && !old.style.reversed;
        if (!blank || new.style.reversed) && !new.is_flat() {
            wipe(frame, new.area, new.style);
        }
        draw_figure(frame, new);
        paint_board(frame, &new.board);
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
