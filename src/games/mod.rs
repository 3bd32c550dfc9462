//! The five games, and every word about them. Nothing here reads or prints.
//!
//! Each game has a folder, with its opponent and its coach inside. The files beside the folders are
//! what they share.

pub mod activity;
pub mod duel;
pub mod game_line;
pub mod level;
pub mod lo_shu;
pub mod parse;
pub mod refusal;
mod review;
mod rounds;
pub mod small;
pub mod ultimate;
mod variant;
mod verdict;
pub mod words;
