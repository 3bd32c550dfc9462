//! The Lo Shu magic square.

use std::{array, error::Error, fmt, iter};

use itertools::Itertools;

use super::{Line, Square};

/// What every line of a Lo Shu square adds up to.
pub(crate) const MAGIC_SUM: u8 = 15;

/// Nine numbers, row by row.
pub(crate) type Numbers = [[u8; 3]; 3];

/// The square as it is traditionally drawn. Its eight lines are exactly the eight ways to make 15
/// from three different numbers, which is why Fifteen is tic-tac-toe.
pub(crate) const LO_SHU: Numbers = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];

/// All eight solutions: [`LO_SHU`] in its four rotations, and their mirror images.
pub(crate) fn solutions() -> impl Iterator<Item = Numbers> {
    let rotate =
        |old: &Numbers| Some(array::from_fn(|row| array::from_fn(|col| old[2 - col][row])));
    iter::successors(Some(LO_SHU), rotate).take(4).flat_map(|[a, b, c]| [[a, b, c], [c, b, a]])
}

/// The error of [`LoShuSquare::fill`]. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillError {
    /// The position is not on the grid.
    OffGrid {
        /// The row that was asked for.
        row: usize,
        /// The column that was asked for.
        col: usize,
    },
    /// The number is not between 1 and 9.
    OutOfRange(u8),
    /// The number is already somewhere else on the grid.
    AlreadyUsed {
        /// The number that was asked for.
        number: u8,
        /// The row that already has it.
        row: usize,
        /// The column that already has it.
        col: usize,
    },
}

impl fmt::Display for FillError {
    /// Names the cause.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffGrid { row, col } => write!(f, "({row}, {col}) is off the grid"),
            Self::OutOfRange(number) => write!(f, "{number} is not between 1 and 9"),
            Self::AlreadyUsed { number, row, col } => {
                write!(f, "{number} stands at ({row}, {col})")
            }
        }
    }
}

impl Error for FillError {}

/// A 3x3 grid that holds each of the numbers 1 to 9 at most once, and 0 where it is empty.
///
/// ```
/// use tictactoe::rules::{FillError, LoShuSquare};
///
/// let mut square = LoShuSquare::new();
/// for (index, number) in [4, 9, 2, 3, 5, 7, 8, 1, 6].into_iter().enumerate() {
///     square.fill(index / LoShuSquare::SIZE, index % LoShuSquare::SIZE, number)?;
/// }
/// assert!(square.is_lo_shu());
/// assert_eq!(square.to_string(), "4 9 2\n3 5 7\n8 1 6");
/// assert_eq!(square.fill(0, 0, 5), Err(FillError::AlreadyUsed { number: 5, row: 1, col: 1 }));
/// # Ok::<(), FillError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoShuSquare {
    grid: [[u8; Self::SIZE]; Self::SIZE],
}

impl LoShuSquare {
    /// The number of rows, and of columns.
    pub const SIZE: usize = 3;

    /// A square of zeros.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a number in place of whatever a position held. Rows and columns count from 0.
    ///
    /// # Errors
    ///
    /// Refuses a position off the grid, a number outside 1 to 9 and a number that stands
    /// elsewhere. The square is then unchanged.
    pub fn fill(&mut self, row: usize, col: usize, number: u8) -> Result<(), FillError> {
        if row >= Self::SIZE || col >= Self::SIZE {
            return Err(FillError::OffGrid { row, col });
        }
        if !(1..=Self::SIZE * Self::SIZE).contains(&usize::from(number)) {
            return Err(FillError::OutOfRange(number));
        }
        if let Some((row, col)) = self.position_of(number).filter(|&at| at != (row, col)) {
            return Err(FillError::AlreadyUsed { number, row, col });
        }
        self.grid[row][col] = number;
        Ok(())
    }

    /// Whether every row, column and diagonal adds up to 15.
    ///
    /// Such a square is always full. It must have 5 in the centre, so an empty position would need
    /// a 10 opposite it.
    pub fn is_lo_shu(&self) -> bool {
        self.rows_make_15() && self.columns_make_15() && self.diagonals_make_15()
    }

    /// The number on a square, if it is filled.
    pub(crate) fn number_on(&self, square: Square) -> Option<u8> {
        Some(square.of(&self.grid)).filter(|&number| number != 0)
    }

    /// The numbers that have been placed on a line so far.
    pub(crate) fn numbers_along(&self, line: Line) -> impl Iterator<Item = u8> {
        line.squares().into_iter().filter_map(|square| self.number_on(square))
    }

    /// The numbers that are still to be placed.
    pub(crate) fn unused(&self) -> impl Iterator<Item = u8> {
        (1..=9).filter(|&number| self.position_of(number).is_none())
    }

    /// Empties a square.
    pub(crate) fn clear(&mut self, square: Square) {
        self.grid[square.row()][square.column()] = 0;
    }

    /// The row and column that hold `number`, if it has been placed.
    fn position_of(&self, number: u8) -> Option<(usize, usize)> {
        (0..Self::SIZE)
            .cartesian_product(0..Self::SIZE)
            .find(|&(row, col)| self.grid[row][col] == number)
    }

    /// Whether each row adds up to 15.
    fn rows_make_15(&self) -> bool {
        (0..Self::SIZE).all(|row| Self::makes_15(|col| self.grid[row][col]))
    }

    /// Whether each column adds up to 15.
    fn columns_make_15(&self) -> bool {
        (0..Self::SIZE).all(|col| Self::makes_15(|row| self.grid[row][col]))
    }

    /// Whether both diagonals add up to 15.
    fn diagonals_make_15(&self) -> bool {
        Self::makes_15(|step| self.grid[step][step])
            && Self::makes_15(|step| self.grid[step][Self::SIZE - 1 - step])
    }

    /// Whether a line adds up to 15. `number_at` gives its first, second and third number for 0, 1
    /// and 2.
    fn makes_15(number_at: impl Fn(usize) -> u8) -> bool {
        (0..Self::SIZE).map(number_at).sum::<u8>() == MAGIC_SUM
    }
}

impl fmt::Display for LoShuSquare {
    /// Prints a line for each row, with 0 for an empty position.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.grid.iter().map(|row| row.iter().format(" ")).format("\n"))
    }
}
