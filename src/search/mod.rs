//! Finds good moves. Nothing here reads input or prints.
//!
//! "Best play" means that both sides always make their best move.

mod prospect;
mod rng;
pub mod solver;
mod squares;
pub mod tactics;
pub mod thought;
pub mod ultimate;

pub use prospect::Prospect;
pub use rng::Rng;
