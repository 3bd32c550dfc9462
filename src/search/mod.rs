//! Finding good moves. Nothing here reads, prints or words a message.

mod rng;
pub mod solver;
mod squares;
pub mod tactics;

pub use rng::Rng;
