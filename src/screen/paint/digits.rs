//! Big digits, made of square pixels. A character cell holds two pixels, one above the other.

use super::draw::{bold, draw_word, gotoxy, half_block, placed};
use super::frame::Frame;
use crate::screen::scene::{Rect, Style};
use crate::view::Size;

/// The digits 1 to 9, each followed by a space.
const LARGE_DIGITS: &[&str] = &[
    "..##.. .####. .####. ...##. ###### .####. ###### .####. .####. ",
    ".###.. ##..## ##..## ..###. ##.... ##.... ....## ##..## ##..## ",
    "..##.. ....## ....## .####. #####. ##.... ...##. ##..## ##..## ",
    "..##.. ...##. ..###. ##.##. ....## #####. ..##.. .####. .##### ",
    "..##.. ..##.. ....## ###### ....## ##..## ..##.. ##..## ....## ",
    "..##.. .##... ##..## ...##. ##..## ##..## ..##.. ##..## ....## ",
    ".####. ###### .####. ...##. .####. .####. ..##.. .####. .####. ",
];

const SMALL_DIGITS: &[&str] = &[
    ".#. ### ### #.# ### ### ### ### ### ",
    "##. ..# ..# #.# #.. #.. ..# #.# #.# ",
    ".#. ### .## ### ### ### ..# ### ### ",
    ".#. #.. ..# ..# ..# #.# ..# #.# ..# ",
    "### ### ### ..# ### ### ..# ### ### ",
];

/// Draws a digit from 1 to 9, as large as the area allows.
pub fn draw_digit(frame: &mut Frame, area: Rect, digit: u8, style: Style) {
    let Some(font) = Font::fitting(area.size()) else {
        return draw_word(frame, area, &digit.to_string(), bold(style));
    };
    let place = placed(area, font.size());
    for row in 0..place.height {
        let cell = |x| half_block([2 * row, 2 * row + 1].map(|y| font.covers(digit, x, y)));
        gotoxy(frame, place.x, place.y + row);
        frame.print((0..place.width).map(cell), style);
    }
}

/// One typeface at one magnification.
#[derive(Clone, Copy)]
pub struct Font {
    rows: &'static [&'static str],
    scale: usize,
}

impl Font {
    /// The largest font that fits in `room` with a free column on each side, if any fits.
    pub fn fitting(room: Size) -> Option<Self> {
        match (room.width.saturating_sub(2) / 6).min(room.height / 4) {
            0 if room.width >= 5 && room.height >= 3 => Some(Self { rows: SMALL_DIGITS, scale: 1 }),
            0 => None,
            largest => Some(Self { rows: LARGE_DIGITS, scale: largest - largest / 3 }),
        }
    }

    /// How many cells a digit covers.
    pub fn size(self) -> Size {
        let height = (self.rows.len() * self.scale).div_ceil(2);
        Size { width: (self.columns_per_digit() - 1) * self.scale, height }
    }

    /// Whether a digit from 1 to 9 covers the pixel in this column and row.
    fn covers(self, digit: u8, x: usize, y: usize) -> bool {
        let column = self.columns_per_digit() * usize::from(digit - 1) + x / self.scale;
        self.rows.get(y / self.scale).is_some_and(|row| row.as_bytes()[column] == b'#')
    }

    fn columns_per_digit(self) -> usize {
        self.rows[0].len() / 9
    }
}
