//! The real binary on a pty, seen through a terminal emulator.
#![cfg(unix)]

mod games;
mod pastes;
#[path = "../pipe/patience.rs"]
mod patience;
mod saved_games;
mod screenshots;
mod svg;
mod terminals;
mod ultimate;
mod ways_out;
mod window;

const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");
