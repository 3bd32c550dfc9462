//! How one tile looks on the screen.

use super::geometry::Rect;
use super::text::{Row, Style, Text};
use crate::play::{Accent, Face, Look, Tile, Tone};

/// What one tile shows: a label, and a figure below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileImage {
    /// The bar across its top, with its number.
    pub label: Option<Text>,
    /// The part below the label, or all of a tile that has no label or only one row.
    pub area: Rect,
    pub face: Face,
    pub style: Style,
    /// Whether a mark may be larger than a letter.
    pub big: bool,
    /// Characters to the figure's left and right that tell, without colour, why it stands out.
    pub flanks: Option<[char; 2]>,
}

impl TileImage {
    /// A tile in this area. Highlights go on the label if there is one, which is cheap to repaint.
    pub fn new(tile: &Tile, area: Rect, look: Look) -> Self {
        let flanks = tile.accent.map(flanks);
        let tone = if tile.accent == Some(Accent::Hint) { Tone::Good } else { tile.tone };
        let reversed = tile.lit || matches!(tile.accent, Some(Accent::Hint | Accent::Winning));
        let style = Style { reversed, ..Style::of(tone) };
        let big = look.big_marks;
        let unlabelled = Self { label: None, area, face: tile.face, style, big, flanks };
        let Some(number) = tile.label else {
            return unlabelled;
        };

        let width = area.width;
        let bar = |text: String, style| Some(Row::new(&text, style).at(area.x, area.y));
        if area.height == 1 && tile.face != Face::Blank {
            // The mark needs the middle of the only row, so the number steps aside.
            let style = if reversed { style } else { Style::of(Tone::Quiet) };
            return Self { label: bar(format!("{number:<width$}"), style), ..unlabelled };
        }
        let text = match flanks {
            Some([left, right]) => format!("{left} {number} {right}"),
            None => number.to_string(),
        };
        let below = usize::from(area.height > 1);
        Self {
            label: bar(format!("{text:^width$}"), style),
            area: Rect { y: area.y + below, height: area.height - below, ..area },
            style: Style { reversed: tile.accent == Some(Accent::Winning), ..Style::of(tile.tone) },
            flanks: None,
            ..unlabelled
        }
    }

    /// Whether the two differ in no more than their labels.
    pub fn same_figure(&self, other: &Self) -> bool {
        (self.face, self.style, self.flanks) == (other.face, other.style, other.flanks)
    }

    /// Whether the label's bar is the figure's background, as in a tile of one row.
    pub fn is_flat(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.start.y == self.area.y)
    }
}

fn flanks(accent: Accent) -> [char; 2] {
    match accent {
        Accent::Latest => ['▸', '◂'],
        Accent::Hint => ['?', '?'],
        Accent::Winning => ['=', '='],
        Accent::Clue => ['[', ']'],
    }
}
