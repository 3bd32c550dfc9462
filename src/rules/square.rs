//! The nine squares of the grid, and the eight lines of three.

use std::fmt;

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

    /// All nine squares in reading order: left to right, and top to bottom.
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
        self.index() / 3
    }

    /// Its column, counted from 0.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// Its place in reading order, counted from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// What `grid` holds on this square.
    pub(crate) fn of<T: Copy>(self, grid: &[[T; 3]; 3]) -> T {
        grid.as_flattened()[self.index()]
    }

    /// Whether it is one of the four corners.
    pub(crate) fn is_corner(self) -> bool {
        self.row() != 1 && self.column() != 1
    }
}

/// A row, a column or a diagonal.
///
/// ```
/// use tictactoe::rules::{Line, Square};
///
/// assert_eq!(Line::RisingDiagonal.squares().map(Square::number), [3, 5, 7]);
/// assert_eq!(Line::TopRow.to_string(), "row 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Squares 1, 2 and 3.
    TopRow,
    /// Squares 4, 5 and 6.
    MiddleRow,
    /// Squares 7, 8 and 9.
    BottomRow,
    /// Squares 1, 4 and 7.
    LeftColumn,
    /// Squares 2, 5 and 8.
    MiddleColumn,
    /// Squares 3, 6 and 9.
    RightColumn,
    /// Squares 1, 5 and 9.
    FallingDiagonal,
    /// Squares 3, 5 and 7.
    RisingDiagonal,
}

impl Line {
    pub(crate) const ROWS: [Self; 3] = [Self::TopRow, Self::MiddleRow, Self::BottomRow];
    pub(crate) const COLUMNS: [Self; 3] = [Self::LeftColumn, Self::MiddleColumn, Self::RightColumn];
    pub(crate) const DIAGONALS: [Self; 2] = [Self::FallingDiagonal, Self::RisingDiagonal];

    /// The rows, then the columns, then the diagonals.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        itertools::chain!(Self::ROWS, Self::COLUMNS, Self::DIAGONALS)
    }

    /// The two, three or four lines that cross a square.
    pub(crate) fn through(square: Square) -> impl Iterator<Item = Self> {
        Self::all().filter(move |line| line.squares().contains(&square))
    }

    /// Its three squares in reading order.
    pub fn squares(self) -> [Square; 3] {
        match self {
            Self::TopRow => [Square(1), Square(2), Square(3)],
            Self::MiddleRow => [Square(4), Square(5), Square(6)],
            Self::BottomRow => [Square(7), Square(8), Square(9)],
            Self::LeftColumn => [Square(1), Square(4), Square(7)],
            Self::MiddleColumn => [Square(2), Square(5), Square(8)],
            Self::RightColumn => [Square(3), Square(6), Square(9)],
            Self::FallingDiagonal => [Square(1), Square(5), Square(9)],
            Self::RisingDiagonal => [Square(3), Square(5), Square(7)],
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TopRow => "row 1",
            Self::MiddleRow => "row 2",
            Self::BottomRow => "row 3",
            Self::LeftColumn => "column 1",
            Self::MiddleColumn => "column 2",
            Self::RightColumn => "column 3",
            Self::FallingDiagonal => "the falling diagonal",
            Self::RisingDiagonal => "the rising diagonal",
        })
    }
}
