//! The rules of tic-tac-toe and of the Lo Shu square. Nothing here reads or prints.
//!
//! ```
//! use tictactoe::rules::{Game, Outcome, Player, Square};
//!
//! let mut game = Game::new(Player::X);
//! for number in [1, 4, 2, 5, 3] {
//!     game.play(Square::numbered(number).unwrap())?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won(Player::X)));
//! # Ok::<(), tictactoe::rules::MoveError>(())
//! ```

mod board;
mod game;
mod history;
mod line;
mod lo_shu;
pub(crate) mod magic;
mod solver;
mod square;
pub(crate) mod tactics;

pub use board::{Board, Cell, Occupied, Player, Win, check_for_win, place_marker};
pub use game::{Game, MoveError, Outcome};
pub use line::Line;
pub use lo_shu::{FillError, LoShuSquare};
pub use square::Square;

pub(crate) use history::History;
pub(crate) use solver::{Prospect, Solver};
