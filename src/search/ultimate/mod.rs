//! Good moves in Ultimate, from a tree search that estimates and a prover that knows.

mod analysis;
mod bitboard;
mod claim_odds;
mod estimate;
mod proof;
mod prover;
#[cfg(test)]
pub mod tests;
mod tree;

pub use analysis::{Chances, Effort, Finding, ReviewSearch, analyse, analyse_with_contempt};
pub use proof::{Bounds, Length};
