//! Tic-tac-toe on a big terminal board, with Ultimate, the Lo Shu puzzle and Fifteen.
//!
//! [`rules`] holds the rules of the games, with no input or output. [`run`] is the whole program.
//!
//! # One move, from the key to the mark
//!
//! X types `5` and presses Enter. `docs/code.md` lists the files in the order to read them.
//!
//! 1. The event loop in `screen/mod.rs` wakes up with the keys. `App`, in `screen/app.rs`, adds the
//!    `5` to the line at the prompt. On Enter it hands that line to the `Session`, which holds the
//!    current game.
//! 2. `Session::enter`, in `session/mod.rs`, cleans the line. `Command::read` finds that it is not a
//!    command such as `u` or `?`, so the line goes to the game as a move.
//! 3. `Duel::play`, in `games/duel/`, is the turn loop of every two-player game. It asks the game
//!    in `games/small/mod.rs` which square `5` names, and then for the position after that move.
//! 4. [`rules::Game::play`] calls **[`place_marker`](rules::place_marker)**, which puts an X on the
//!    square or refuses it, and then **[`check_for_win`](rules::check_for_win)**.
//! 5. The event loop calls `scene::compose`. That asks the session for a `View`, which is everything
//!    to show, with the board as a `Picture` of nine tiles. It then finds a place for each part in
//!    the window.
//! 6. The painter, in `screen/paint/mod.rs`, compares the tiles with those that it drew last. Tile 5
//!    differs, so it wipes that square, and `screen/paint/tile.rs` calls **`draw_x`**, which moves
//!    the cursor with **`gotoxy`**. An O is drawn by **`draw_o`**, and the empty board was drawn by
//!    **`draw_board`**. All four are in `screen/paint/draw.rs`.
//! 7. The output goes to the terminal in one write, and the loop sleeps until the next key.
//!
//! On a pipe, `plain/` takes the place of `screen/`, and steps 2 to 4 are the same.

mod chart;
mod games;
mod options;
mod plain;
pub mod rules;
mod save_folder;
mod screen;
mod search;
mod session;
mod streams;
#[cfg(test)]
mod testing;
mod view;

use std::ffi::OsString;
use std::io::{self, BufReader, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use games::activity::Source;
use options::{Options, Request};
use plain::Detail;
use save_folder::SaveFolder;
use session::Session;
use streams::{BlockingStdin, BlockingStdout};

/// Runs the program on the standard streams. `args` are the arguments after the program's name.
///
/// The exit status is 0 after an exit command or the end of input, 1 after an I/O failure and 2 for
/// a wrong command line. Games of Ultimate at a terminal are saved on disk. A full-screen game also
/// takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let result = match options::read(args) {
        Err(message) => return fail(&message, 2),
        Ok(Request::Help) => writeln!(BlockingStdout, "{}", options::USAGE),
        Ok(Request::Version) => writeln!(BlockingStdout, "{}", session::VERSION),
        Ok(Request::Play(options)) => match open_session(&options) {
            Err(message) => return fail(&message, 2),
            Ok(mut session) => play(&mut session, options.plain),
        },
    };
    match result {
        // A program such as `head` closes the pipe once it has read enough. That is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&error.to_string(), 1),
        _ => ExitCode::SUCCESS,
    }
}

/// Starts the session. Games are saved only at a terminal, so a script writes no files.
fn open_session(options: &Options) -> Result<Session, String> {
    let folder = SaveFolder::from_environment(options.may_save && is_at_a_terminal());
    let source = if is_at_a_terminal() { Source::Terminal } else { Source::Script };
    Session::new(&options.setup, options.start, source, folder)
}

/// Plays on the full screen, unless plain mode was asked for or the terminal cannot do more.
fn play(session: &mut Session, plain: Option<Detail>) -> io::Result<()> {
    if plain.is_none() && is_at_a_terminal() && screen::is_possible() {
        return screen::play(session);
    }
    let format =
        plain::Format { echo: !is_at_a_terminal(), detail: plain.unwrap_or(Detail::Drawings) };
    plain::play(session, BufReader::new(BlockingStdin), BufWriter::new(BlockingStdout), format)
}

fn is_at_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn fail(message: &str, status: u8) -> ExitCode {
    // `eprintln!` would panic if the terminal is gone. The message goes out in one write, so that a
    // key which the terminal echoes cannot land in the middle of it.
    let _ = io::stderr().write_all(format!("tictactoe: {message}\n").as_bytes());
    ExitCode::from(status)
}
