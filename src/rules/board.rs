//! The board, and the two functions that every game of tic-tac-toe uses: `place_marker` and
//! `check_for_win`.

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
/// In a real game only one player can have a line. If both do, the first line that is found decides
/// the winner.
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
    let mut complete_lines = Vec::new();
    for (row, line) in Line::ROWS.into_iter().enumerate() {
        if let Some(player) = holder([board[row][0], board[row][1], board[row][2]]) {
            complete_lines.push((player, line));
        }
    }
    for (column, line) in Line::COLUMNS.into_iter().enumerate() {
        if let Some(player) = holder([board[0][column], board[1][column], board[2][column]]) {
            complete_lines.push((player, line));
        }
    }
    // `top` is the diagonal's column in the top row, and `bottom` its column in the bottom row.
    for (diagonal, top, bottom) in [(Line::FallingDiagonal, 0, 2), (Line::RisingDiagonal, 2, 0)] {
        if let Some(player) = holder([board[0][top], board[1][1], board[2][bottom]]) {
            complete_lines.push((player, diagonal));
        }
    }

    if complete_lines.is_empty() {
        return None;
    }
    let (winner, _) = complete_lines[0];
    let mut lines = Vec::new();
    for (player, line) in complete_lines {
        if player == winner {
            lines.push(line);
        }
    }
    Some(Win { winner, lines })
}

/// The player whose marker is in all three of these cells, if there is such a player.
fn holder([first, second, third]: [Cell; 3]) -> Option<Player> {
    match first {
        Cell::Taken(player) if second == first && third == first => Some(player),
        _ => None,
    }
}
