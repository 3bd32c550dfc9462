//! How a board and each of its tiles look on the screen.

use super::geometry::{Grid, Rect, Ruling};
use super::layout::small_grid;
use super::text::{Row, Style, Text};
use crate::view::{Accent, Face, Tile, Tone};

/// The width of a tile that holds any word of a face, and a flank on each side.
const WORD_WIDTH: usize = 6;

/// A grid and its tiles: the big board, or a small one inside a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardImage {
    pub grid: Grid,
    /// The tone of the grid's lines.
    pub tone: Tone,
    pub tiles: Vec<TileImage>,
}

impl BoardImage {
    /// These tiles in this grid. Where they need all their rows for boards, the labels go beside.
    pub fn new(tiles: &[Tile], grid: Grid, holds_boards: bool) -> Self {
        let image = |(index, tile)| match grid.tile_area(index) {
            area if holds_boards && area.height == 3 => TileImage::labelled_beside(tile, area),
            area => TileImage::new(tile, area),
        };
        Self { grid, tone: Tone::Quiet, tiles: tiles.iter().enumerate().map(image).collect() }
    }

    /// Its grid, and how its tiles are divided. Two games can share the one and not the other.
    pub fn outline(&self) -> (Grid, Rect, usize) {
        (self.grid, self.tiles[0].area, self.tiles[0].label.len())
    }

    /// The area of each tile that can be pointed at, and its line. The rules belong to none.
    pub fn lines(&self, tiles: &[Tile]) -> Vec<(Rect, String)> {
        let mut lines = Vec::new();
        for (index, (image, tile)) in self.tiles.iter().zip(tiles).enumerate() {
            lines.extend(tile.line.clone().map(|line| (self.grid.tile_area(index), line)));
            lines.extend(image.board.iter().flat_map(|board| board.lines(&tile.inner)));
        }
        lines
    }
}

/// What one tile shows: a label, and a figure or a small board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileImage {
    /// A bar with its number. Highlights go there if they can, as that is cheap to repaint.
    pub label: Vec<Text>,
    /// The part that the label leaves, or all of a tile that has only one row.
    pub area: Rect,
    pub face: Face,
    pub style: Style,
    /// Characters to the figure's left and right that tell, without colour, why it stands out.
    pub flanks: Option<[char; 2]>,
    pub board: Option<BoardImage>,
}

impl TileImage {
    fn new(tile: &Tile, area: Rect) -> Self {
        let (width, highlight) = (area.width, highlight(tile));
        let bar = |text: String, style| vec![Row::new(&text, style).at(area.x, area.y)];
        match tile.label {
            None => Self::highlighted(tile, area, width),
            // The figure needs the middle of the only row, so the number steps aside.
            Some(number) if area.height == 1 && tile.face != Face::Blank => {
                let style = if highlight.reversed { highlight } else { Style::of(Tone::Quiet) };
                Self {
                    label: bar(format!("{number:<width$}"), style),
                    ..Self::highlighted(tile, area, width.saturating_sub(2))
                }
            }
            Some(number) => {
                let text = match tile.accent.map(flanks) {
                    Some([left, right]) if width >= 5 => format!("{left} {number} {right}"),
                    _ => number.to_string(),
                };
                let below = usize::from(area.height > 1);
                let rest = Rect { y: area.y + below, height: area.height - below, ..area };
                Self::labelled(tile, rest, bar(format!("{text:^width$}"), highlight))
            }
        }
    }

    /// The label runs down the left edge.
    fn labelled_beside(tile: &Tile, area: Rect) -> Self {
        let [above, below] = tile.accent.map_or([' '; 2], flanks).map(String::from);
        let signs = [above, tile.label.unwrap_or_default().to_string(), below];
        let label = signs
            .iter()
            .zip(area.y..)
            .map(|(sign, y)| Row::new(sign, highlight(tile)).at(area.x, y));
        Self::labelled(tile, Rect { x: area.x + 1, width: area.width - 1, ..area }, label.collect())
    }

    fn labelled(tile: &Tile, area: Rect, label: Vec<Text>) -> Self {
        let board = (!tile.inner.is_empty()).then(|| {
            let mut board = BoardImage {
                tone: tile.tone,
                ..BoardImage::new(&tile.inner, small_grid(area), false)
            };
            // With no rules around it, an empty square needs a sign of its own.
            let blanks = board.tiles.iter_mut().filter(|square| square.face == Face::Blank);
            blanks
                .filter(|_| board.grid.ruling == Ruling::Bare)
                .for_each(|square| square.face = Face::Symbol('.'));
            board
        });
        let style =
            Style { reversed: tile.accent == Some(Accent::Winning), ..Style::of(tile.tone) };
        Self { label, area, face: face_within(tile.face, area.width), style, flanks: None, board }
    }

    /// With no label to carry it, the highlight is on the figure, which has this much `room`.
    fn highlighted(tile: &Tile, area: Rect, room: usize) -> Self {
        let flanks = tile.accent.filter(|_| area.width >= 3).map(flanks);
        let mut style = highlight(tile);
        if tile.accent.is_some() {
            // A big digit is hard to read in reverse, so its flanks have to do.
            let is_big_digit = matches!(tile.face, Face::Number(_)) && area.height >= 3;
            style.reversed = flanks.is_none() || tile.lit || style.reversed && !is_big_digit;
        }
        Self {
            label: Vec::new(),
            area,
            face: face_within(tile.face, room),
            style,
            flanks,
            board: None,
        }
    }

    /// Whether the two differ in no more than their labels and the tiles of their boards.
    pub fn same_figure(&self, other: &Self) -> bool {
        let figure = |tile: &Self| {
            (tile.face, tile.style, tile.flanks, tile.board.as_ref().map(|board| board.tone))
        };
        figure(self) == figure(other)
    }

    /// Whether the label's bar is the figure's background, as in a tile of one row.
    pub fn is_flat(&self) -> bool {
        self.label.first().is_some_and(|label| self.area.contains(label.start))
    }
}

fn highlight(tile: &Tile) -> Style {
    match tile.accent {
        Some(Accent::Hint) => Style::reversed(Tone::Good),
        Some(Accent::Wrong) => Style::reversed(Tone::Bad),
        Some(Accent::Winning) => Style::reversed(tile.tone),
        accent => {
            Style { reversed: tile.lit, bold: accent == Some(Accent::Target), tone: tile.tone }
        }
    }
}

fn flanks(accent: Accent) -> [char; 2] {
    match accent {
        Accent::Latest => ['▸', '◂'],
        Accent::Hint => ['(', ')'],
        Accent::Wrong => ['!', '!'],
        Accent::Winning => ['=', '='],
        Accent::Clue => ['[', ']'],
        Accent::Target => ['»', '«'],
        Accent::Full => ['-', '-'],
    }
}

fn face_within(face: Face, width: usize) -> Face {
    match face {
        Face::Word(word) if width < WORD_WIDTH => {
            Face::Symbol(char::from(word.as_bytes()[0].to_ascii_uppercase()))
        }
        _ => face,
    }
}
