//! Draws the tiles of a picture: each tile's number, its mark or small board, and its highlight.

use super::digits::{Font, draw_digit};
use super::draw::{
    bold, draw_board, draw_o, draw_word, draw_x, gotoxy, placed, room_for_mark, wipe,
};
use super::frame::Frame;
use crate::rules::Player;
use crate::screen::scene::{GridLines, LabelPlace, PlacedPicture, Rect, Style, small_grid};
use crate::view::{Accent, Face, Size, Tile, Tone};

/// The narrowest tile that holds any word, such as `loss`, with a bracket on each side.
const WORD_WIDTH: usize = 6;

/// Draws the empty board on a blank screen, and then each tile that holds more than its number.
pub fn draw_picture(frame: &mut Frame, PlacedPicture { picture, grid }: &PlacedPicture) {
    let numbers: Vec<u8> = picture.tiles.iter().filter_map(|tile| tile.label).collect();
    draw_board(frame, *grid, &numbers, Style::of(Tone::Quiet));
    for (index, tile) in picture.tiles.iter().enumerate() {
        if !tile.looks_like(&Tile { label: tile.label, ..Tile::default() }) {
            let area = grid.tile_area(index);
            wipe(frame, area, Style::default());
            draw_tile(frame, tile, area, picture.look.holds_boards);
        }
    }
}

/// Draws one tile in an area that is blank. The highlight goes on the tile's number, if that has a
/// row of its own.
pub fn draw_tile(frame: &mut Frame, tile: &Tile, area: Rect, holds_boards: bool) {
    let label = LabelPlace::of(tile, area, holds_boards);
    draw_label(frame, tile, area, label);
    let rest = label.rest_of(area);
    match label {
        _ if !tile.inner.is_empty() => draw_small_board(frame, tile, rest),
        LabelPlace::TopRow | LabelPlace::LeftEdge => {
            let style =
                Style { reversed: tile.accent == Some(Accent::Winning), ..Style::of(tile.tone) };
            fill(frame, rest, style);
            draw_face(frame, face_within(tile.face, rest.width), rest, style);
        }
        LabelPlace::BeforeFigure => {
            draw_highlighted(frame, tile, face_within(tile.face, rest.width - 2), rest);
        }
        LabelPlace::Nowhere => draw_unlabelled(frame, tile, tile.face, rest),
    }
}

fn draw_label(frame: &mut Frame, tile: &Tile, area: Rect, place: LabelPlace) {
    let Some(number) = tile.label else { return };
    let width = area.width;
    let mut style = highlight(tile);
    let rows = match (place, tile.accent.map(brackets)) {
        (LabelPlace::LeftEdge, signs) => {
            let [above, below] = signs.unwrap_or([' '; 2]);
            vec![above.to_string(), number.to_string(), below.to_string()]
        }
        (LabelPlace::BeforeFigure, _) => {
            if !style.reversed {
                style = Style::of(Tone::Quiet);
            }
            vec![format!("{number:<width$}")]
        }
        (_, Some([left, right])) if width >= 5 => {
            vec![format!("{:^width$}", format!("{left} {number} {right}"))]
        }
        _ => vec![format!("{number:^width$}")],
    };
    for (text, y) in rows.iter().zip(area.y..) {
        gotoxy(frame, area.x, y);
        frame.print(text.chars(), style);
    }
}

fn draw_small_board(frame: &mut Frame, board: &Tile, area: Rect) {
    let grid = small_grid(area);
    draw_board(frame, grid, &[], Style::of(board.tone));
    for (index, square) in board.inner.iter().enumerate() {
        // With no lines around it, an empty square needs a sign of its own.
        let needs_a_dot = square.face == Face::Blank && grid.lines == GridLines::Bare;
        let face = if needs_a_dot { Face::Symbol('.') } else { square.face };
        draw_unlabelled(frame, square, face, grid.tile_area(index));
    }
}

fn draw_unlabelled(frame: &mut Frame, tile: &Tile, face: Face, area: Rect) {
    fill(frame, area, figure_style(tile, area));
    draw_highlighted(frame, tile, face_within(face, area.width), area);
}

/// Draws a figure with its own highlight. This is for a tile whose number cannot carry the
/// highlight.
fn draw_highlighted(frame: &mut Frame, tile: &Tile, face: Face, area: Rect) {
    let style = figure_style(tile, area);
    draw_face(frame, face, area, style);
    if let Some(accent) = tile.accent.filter(|_| has_room_for_brackets(area)) {
        let figure = extent(face, area);
        let gap = usize::from(figure.height > 1 && figure.x >= area.x + 2);
        let columns = [figure.x - 1 - gap, figure.right() + gap];
        for (bracket, x) in brackets(accent).into_iter().zip(columns) {
            gotoxy(frame, x, figure.middle());
            frame.print([bracket], bold(style));
        }
    }
}

fn draw_face(frame: &mut Frame, face: Face, area: Rect, style: Style) {
    match face {
        Face::Blank => {}
        Face::Mark(Player::X) => draw_x(frame, area, style),
        Face::Mark(Player::O) => draw_o(frame, area, style),
        Face::Number(number) => draw_digit(frame, area, number, style),
        Face::Symbol(symbol) => draw_word(frame, area, &symbol.to_string(), style),
        Face::Word(word) => draw_word(frame, area, word, bold(style)),
    }
}

/// Fills an area with colour, if the style is reversed.
fn fill(frame: &mut Frame, area: Rect, style: Style) {
    if style.reversed {
        wipe(frame, area, style);
    }
}

/// The cells that [`draw_face`] covers.
fn extent(face: Face, area: Rect) -> Rect {
    let letters = |width| placed(area, Size { width, height: 1 });
    let big = match face {
        Face::Mark(_) => room_for_mark(area),
        Face::Number(_) => Font::fitting(area.size()).map(|font| placed(area, font.size())),
        Face::Word(word) => Some(letters(word.len())),
        Face::Blank | Face::Symbol(_) => None,
    };
    big.unwrap_or(letters(1))
}

fn figure_style(tile: &Tile, area: Rect) -> Style {
    let mut style = highlight(tile);
    if tile.accent.is_some() {
        // A big digit is hard to read in reverse video, so it gets only brackets.
        if matches!(tile.face, Face::Number(_)) && area.height >= 3 {
            style.reversed = false;
        }
        style.reversed |= tile.is_highlighted || !has_room_for_brackets(area);
    }
    style
}

fn has_room_for_brackets(area: Rect) -> bool {
    area.width >= 3
}

fn highlight(tile: &Tile) -> Style {
    match tile.accent {
        Some(Accent::Hint) => Style::reversed(Tone::Good),
        Some(Accent::Wrong) => Style::reversed(Tone::Bad),
        Some(Accent::Winning) => Style::reversed(tile.tone),
        accent => Style {
            reversed: tile.is_highlighted,
            bold: accent == Some(Accent::Target),
            tone: tile.tone,
        },
    }
}

/// The two signs around a highlighted number or figure. They tell the accents apart without colour.
fn brackets(accent: Accent) -> [char; 2] {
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

/// A narrow tile shows only a word's first letter.
fn face_within(face: Face, width: usize) -> Face {
    match face {
        Face::Word(word) if width < WORD_WIDTH => {
            Face::Symbol(char::from(word.as_bytes()[0].to_ascii_uppercase()))
        }
        _ => face,
    }
}
