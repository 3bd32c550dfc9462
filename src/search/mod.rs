//! Finding good moves. Nothing here reads, prints or words a message.

mod rng;
mod solver;
pub mod tactics;

pub use rng::Rng;
pub use solver::{Prospect, Solver};
