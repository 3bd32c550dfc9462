//! Good moves in Ultimate, from a tree search that estimates and a prover that knows.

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
