//! Tic-tac-toe for the terminal.

pub mod rules;
