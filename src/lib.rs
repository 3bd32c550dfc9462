//! Tic-tac-toe on a big terminal board, with Ultimate, the Lo Shu puzzle and Fifteen.
//!
//! [`rules`] holds the games' rules, free of any I/O, and [`run`] is the whole program.
//!
//! # One move, from the key to the mark
//!
//! X types `5` and presses Enter.
//!
//! 1. The event loop in `screen/mod.rs` wakes up with the keys. `App`, in `screen/app.rs`, adds the
//!    `5` to the line at the prompt, and on Enter hands that line to the session.
//! 2. `Session::enter`, in `session/mod.rs`, cleans the line. It is no command, such as `u` or `?`,
//!    so it goes to the game as a move.
//! 3. `Duel::play`, in `games/duel/`, is the turn loop of every two-player game. It asks the game
//!    in `games/small/mod.rs` which square `5` names, and then for the position after that move.
//! 4. [`rules::Game::play`] calls **[`place_marker`](rules::place_marker)**, which puts an X on the
//!    square or refuses it, and then **[`check_for_win`](rules::check_for_win)**.
//! 5. The event loop asks the session for a `View`: all that may be shown, with the board as a
//!    `Picture` of nine tiles. `screen/scene/` finds a place for each part in the window.
//! 6. The painter, in `screen/paint/mod.rs`, compares the tiles with those that it drew last. Tile 5
//!    differs, so it wipes that square, and `screen/paint/tile.rs` calls **`draw_x`**, which moves
//!    the cursor with **`gotoxy`**. An O would take **`draw_o`**, and the first frame took
//!    **`draw_board`**. All four are in `screen/paint/draw.rs`.
//! 7. The frame goes to the terminal in one write, and the loop sleeps until the next key.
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

/// Runs the program on the standard streams, given the arguments after its name.
///
/// The status is 0 after an exit or the end of input, 1 after an I/O failure and 2 for a wrong
/// command line. Games of Ultimate at a terminal are kept on disk. A full-screen game also takes
/// over the process's signals and panic hook.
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
        // A reader that has seen enough, such as `head`, is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&error.to_string(), 1),
        _ => ExitCode::SUCCESS,
    }
}

/// A script's games are not kept, so only a run at a terminal writes any.
fn open_session(options: &Options) -> Result<Session, String> {
    let folder = SaveFolder::from_environment(options.may_save && is_at_a_terminal());
    let source = if is_at_a_terminal() { Source::Terminal } else { Source::Script };
    Session::new(&options.setup, options.start, source, folder)
}

/// Plays on the full screen, unless plain mode was asked for or is all that is possible.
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
    // `eprintln!` would panic if the terminal is gone. In one write, no echoed key can split it.
    let _ = io::stderr().write_all(format!("tictactoe: {message}\n").as_bytes());
    ExitCode::from(status)
}
