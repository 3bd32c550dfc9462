//! Finds good moves in Ultimate, with two searches.
//!
//! The tree search, in `tree.rs`, estimates how good each move is. It works in any position. The
//! prover, in `prover.rs`, finds the exact result, but only once the game is near enough to its
//! end.
//!
//! Lengths are counted in plies. A ply is one move of one side.

mod analysis;
mod analyst;
mod bitboard;
mod chances;
mod claim_odds;
mod estimate;
mod known;
mod prover;
mod root_prover;
mod table;
#[cfg(test)]
pub mod tests;
mod tree;

pub use analysis::{Effort, analyse};
pub use analyst::{Analyst, BestPlay, Notebook};
pub use chances::{Bounds, Chances};
pub use root_prover::{Finding, Length};
