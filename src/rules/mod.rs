//! The rules of tic-tac-toe, of Ultimate and of the Lo Shu square. Nothing here reads or prints.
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
mod lo_shu;
mod square;
mod ultimate;

pub use board::{Board, Cell, Occupied, Player, Win, check_for_win, place_marker};
pub use game::{Game, MoveError, Outcome};
pub use lo_shu::{FillError, LoShuSquare};
pub use square::{Line, Square};

pub(crate) use lo_shu::{LO_SHU, MAGIC_SUM, Numbers, solutions};
pub(crate) use ultimate::{Illegal, Move, Ultimate};
