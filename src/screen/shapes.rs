//! Big marks and digits in half blocks, which give each cell two square pixels.

use super::geometry::Size;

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

/// Rows of equal length.
pub struct Shape(pub Vec<String>);

impl Shape {
    /// One ordinary character.
    pub fn letter(letter: char) -> Self {
        Self(vec![letter.into()])
    }

    /// The cells that it covers.
    pub fn size(&self) -> Size {
        Size { width: self.0[0].chars().count(), height: self.0.len() }
    }

    /// Asks `inked` about each pixel, by its column and row.
    fn from_pixels(size: Size, inked: impl Fn(usize, usize) -> bool) -> Self {
        let cell = |x, y| match (inked(x, 2 * y), inked(x, 2 * y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        Self((0..size.height).map(|y| (0..size.width).map(|x| cell(x, y)).collect()).collect())
    }

    /// Asks `inked` about each pixel's centre, from -1 to 1 across and down.
    fn from_curve(size: Size, inked: fn(f32, f32) -> bool) -> Self {
        // Subtracting before dividing keeps the halves exact mirror images.
        let scaled =
            |pixel: usize, count: usize| ((2 * pixel + 1) as f32 - count as f32) / count as f32;
        Self::from_pixels(size, |x, y| inked(scaled(x, size.width), scaled(y, 2 * size.height)))
    }
}

/// An X for this much room.
pub fn cross(room: Size) -> Shape {
    let near_a_diagonal = |x: f32, y: f32| (x.abs() - y.abs()).abs() < 0.26;
    mark_size(room).map_or(Shape::letter('X'), |size| Shape::from_curve(size, near_a_diagonal))
}

/// An O for this much room.
pub fn ring(room: Size) -> Shape {
    let near_the_rim = |x: f32, y: f32| (0.42..1.0).contains(&(x * x + y * y));
    mark_size(room).map_or(Shape::letter('O'), |size| Shape::from_curve(size, near_the_rim))
}

/// As wide as it is tall and inside a margin, unless a stretched square would then look empty.
fn mark_size(room: Size) -> Option<Size> {
    let widest = room.width.saturating_sub(2 * (room.width / 8).max(1));
    let height = (room.height - room.height / 8).min(widest / 2);
    // Three fifths of the square, which has one more row for its number.
    let lowest = (3 * (room.height + 1)).div_ceil(5);
    (height >= 2).then(|| Size { width: 2 * height, height: height.max(lowest) })
}

/// A digit from 1 to 9, as large as this much room allows, with a free column on each side.
pub fn digit(number: u8, room: Size) -> Shape {
    let largest = (room.width.saturating_sub(2) / 6).min(room.height / 4);
    let (font, scale) = match largest {
        0 if room.width >= 5 && room.height >= 3 => (SMALL_DIGITS, 1),
        0 => return Shape::letter(char::from(b'0' + number)),
        _ => (LARGE_DIGITS, largest - largest / 3),
    };
    let pitch = font[0].len() / 9;
    let size = Size { width: (pitch - 1) * scale, height: (font.len() * scale).div_ceil(2) };
    let start = pitch * usize::from(number - 1);
    Shape::from_pixels(size, |x, y| {
        font.get(y / scale).is_some_and(|row| row.as_bytes()[start + x / scale] == b'#')
    })
}
