//! Finding good moves: exactly in the small games, and by tree search in Ultimate. Nothing here
//! reads or prints.

mod bitboard;
mod estimate;
mod rng;
pub mod solver;
mod squares;
pub mod tactics;
#[cfg(test)]
pub mod tests;
pub mod thought;
mod tree;

pub use rng::Rng;
pub use tree::{Chances, Finding, Search};
