//! The board, and the two rules that every game of tic-tac-toe runs on.

use std::{error::Error, fmt};

use super::{Line, Square};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// The other side.
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// What a square holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing yet.
    #[default]
    Empty,
    /// This player's marker.
    Taken(Player),
}

/// Three rows of three cells. `Board::default()` is empty.
pub type Board = [[Cell; 3]; 3];

/// The error of [`place_marker`]: this square already holds a marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupied(pub Square);

impl fmt::Display for Occupied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "square {} is occupied", self.0.number())
    }
}

impl Error for Occupied {}

/// Puts a player's marker on a square, or refuses an occupied square and changes nothing.
///
/// ```
/// use tictactoe::rules::{Board, Cell, Occupied, Player, Square, place_marker};
///
/// let mut board = Board::default();
/// let centre = Square::numbered(5).unwrap();
/// assert_eq!(place_marker(&mut board, centre, Player::X), Ok(()));
/// assert_eq!(place_marker(&mut board, centre, Player::O), Err(Occupied(centre)));
/// assert_eq!(board[1][1], Cell::Taken(Player::X));
/// ```
pub fn place_marker(
    board: &mut [[Cell; 3]; 3],
    square: Square,
    player: Player,
) -> Result<(), Occupied> {
    let cell = &mut board[square.row()][square.column()];
    match (*cell, player) {
        (Cell::Empty, Player::X) => *cell = Cell::Taken(Player::X),
        (Cell::Empty, Player::O) => *cell = Cell::Taken(Player::O),
        (Cell::Taken(_), _) => return Err(Occupied(square)),
    }
    Ok(())
}

/// Who has three in a line, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The player who holds the lines.
    pub winner: Player,
    /// Every line that the winner holds. One move can complete two.
    pub lines: Vec<Line>,
}

/// Looks along the rows, columns and diagonals for three markers of one player.
///
/// No game leaves a line to both players. On such a board, the first line found decides.
///
/// ```
/// use tictactoe::rules::{Board, Cell, Line, Player, check_for_win};
///
/// let mut board = Board::default();
/// assert_eq!(check_for_win(&board), None);
///
/// board[2] = [Cell::Taken(Player::O); 3];
/// let win = check_for_win(&board).unwrap();
/// assert_eq!((win.winner, win.lines), (Player::O, vec![Line::BottomRow]));
/// ```
pub fn check_for_win(board: &[[Cell; 3]; 3]) -> Option<Win> {
    let mut held = Vec::new();
    for row in Line::ROWS {
        held.extend(three_alike(board, row));
    }
    for column in Line::COLUMNS {
        held.extend(three_alike(board, column));
    }
    for diagonal in Line::DIAGONALS {
        held.extend(three_alike(board, diagonal));
    }
    let &(winner, _) = held.first()?;
    let lines = held.iter().filter(|&&(holder, _)| holder == winner).map(|&(_, line)| line);
    Some(Win { winner, lines: lines.collect() })
}

/// The line and its holder, if one player has all three of its squares.
fn three_alike(board: &Board, line: Line) -> Option<(Player, Line)> {
    match line.squares().map(|square| square.of(board)) {
        [first @ Cell::Taken(holder), second, third] if first == second && first == third => {
            Some((holder, line))
        }
        _ => None,
    }
}
