//! Finding good moves: exactly in the small games, and in Ultimate by a tree search that estimates
//! and a prover that knows. Nothing here reads or prints.

mod analysis;
mod bitboard;
mod estimate;
mod outlook;
mod proof;
mod prover;
mod rng;
pub mod solver;
mod squares;
pub mod tactics;
#[cfg(test)]
pub mod tests;
pub mod thought;
mod tree;

pub use analysis::{Chances, Effort, Finding, Retrospect, analyse, analyse_with_ambition};
pub use proof::{Bounds, Length};
pub use rng::Rng;
