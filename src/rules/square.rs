//! A place on the 3x3 grid.

/// One of the nine squares. There is no way to make one that is off the board.
///
/// ```
/// use tictactoe::rules::Square;
///
/// let square = Square::numbered(6).unwrap();
/// assert_eq!((square.row(), square.column()), (1, 2));
/// assert_eq!(Square::at(1, 2), Some(square));
/// assert_eq!(Square::numbered(10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    pub(crate) const CENTRE: Self = Self(5);

    /// All nine squares in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// The square with this number, counted from 1 to 9 in reading order.
    pub const fn numbered(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number)),
            _ => None,
        }
    }

    /// The square in this row and column, each counted from 0.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        match (row, column) {
            (0..3, 0..3) => Some(Self((3 * row + column + 1) as u8)),
            _ => None,
        }
    }

    /// Its number, from 1 to 9.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its row, counted from 0.
    pub const fn row(self) -> usize {
        (self.0 as usize - 1) / 3
    }

    /// Its column, counted from 0.
    pub const fn column(self) -> usize {
        (self.0 as usize - 1) % 3
    }

    /// What `grid` holds on this square.
    pub(crate) fn of<T: Copy>(self, grid: &[[T; 3]; 3]) -> T {
        grid.as_flattened()[usize::from(self.0 - 1)]
    }

    /// Whether it is one of the four corners.
    pub(crate) fn is_corner(self) -> bool {
        self.row() != 1 && self.column() != 1
    }
}
