//! Finding good moves. Nothing here reads or prints.

mod prospect;
mod rng;
pub mod solver;
mod squares;
pub mod tactics;
pub mod thought;
pub mod ultimate;

pub use prospect::Prospect;
pub use rng::Rng;
