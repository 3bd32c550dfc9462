//! The five games, with all their messages. Nothing here reads input or prints.
//!
//! `small/` holds the three small games: the big board, `classic` and Fifteen. `ultimate/` and
//! `lo_shu/` hold the other two. Each folder has the game's opponent and its coach inside. The
//! other files are shared between games.

pub mod activity;
pub mod duel;
pub mod game_line;
pub mod level;
pub mod lo_shu;
pub mod parse;
pub mod refusal;
mod review;
pub mod rounds;
pub mod small;
pub mod ultimate;
mod variant;
mod verdict;
pub mod words;
