//! Reads the command line.

use std::ffi::OsString;

use crate::plain::Detail;
use crate::session::{RUN_OPTIONS, Setup, Start, quoted, words_of};

/// The text of `--help`.
pub const USAGE: &str = "\
Tic-tac-toe on a big terminal board, and four games related to it.

Usage: tictactoe [GAME] [OPTIONS]
       tictactoe resume [N]    continue a saved game of Ultimate

Games:
  board          the big numbered board (the default); a move is 5
  ultimate       nine boards in one; a move is board and square: 5 3
  classic        a board of asterisks; a move is row and column: 2 3
  loshu          the magic-square puzzle; a move is row, column, number: 1 2 9
  fifteen        collect three numbers that add up to 15; a move is 5

Options:
  --vs LEVEL     the computer plays O: 1 to 9, easy, medium, hard or perfect
  --first x|o    who moves first in the first round
  --moves LIST   start after these moves of both sides: 5,1,9 or 55,53
  --clues N      start loshu with N fixed numbers, 0 to 8
  --seed N       make the random choices repeatable
  --plain        play line by line, with no escape codes
  --words        the same with no boards or charts, for a screen reader
  --no-save      do not save games of Ultimate on disk
  -h, --help     print this text
  -V, --version  print the version

In a game, ? shows the rules and commands, and q exits.";

/// What the command line asks for.
pub enum Request {
    Play(Options),
    Help,
    Version,
}

/// What to play, and how.
pub struct Options {
    pub setup: Setup,
    pub start: Start,
    /// Plain mode, if it was asked for.
    pub plain: Option<Detail>,
    pub may_save: bool,
}

/// Reads the arguments after the program's name. An error is one line that names the wrong word.
pub fn read(args: impl IntoIterator<Item = OsString>) -> Result<Request, String> {
    let mut plain = None;
    let mut may_save = true;
    let mut about_the_game = Vec::new();
    for arg in args.into_iter().flat_map(|arg| words_of(&arg.to_string_lossy())) {
        match arg.split('=').next().unwrap_or_default() {
            name if name != arg && RUN_OPTIONS.contains(&name) => {
                return Err(format!("{} takes no value; use {name} alone", quoted(&arg)));
            }
            "--plain" => plain = plain.or(Some(Detail::Drawings)),
            "--words" => plain = Some(Detail::WordsOnly),
            "--no-save" => may_save = false,
            "-h" | "--help" => return Ok(Request::Help),
            "-V" | "--version" => return Ok(Request::Version),
            _ => about_the_game.push(arg),
        }
    }
    let (start, setup) = Start::read(about_the_game)?;
    Ok(Request::Play(Options { setup, start, plain, may_save }))
}
