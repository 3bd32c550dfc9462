//! Tic-tac-toe on a big terminal board, with Ultimate, the Lo Shu puzzle and Fifteen.
//!
//! [`rules`] holds the games' rules, free of any I/O, and [`run`] is the whole program.

mod chart;
mod games;
mod options;
mod plain;
pub mod rules;
mod screen;
mod search;
mod session;
mod streams;
mod view;

use std::ffi::OsString;
use std::io::{self, BufReader, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use options::Request;
use streams::{BlockingStdin, BlockingStdout};

/// Runs the program on the standard streams, given the arguments after its name.
///
/// The status is 0 after an exit or the end of input, 1 after an I/O failure and 2 for a wrong
/// command line. A full-screen game also takes over the process's signals and panic hook.
pub fn run(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let request = match options::read(args) {
        Ok(request) => request,
        Err(message) => return fail(&message, 2),
    };
    match serve(request) {
        // A reader that has seen enough, such as `head`, is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => fail(&error.to_string(), 1),
        _ => ExitCode::SUCCESS,
    }
}

fn serve(request: Request) -> io::Result<()> {
    match request {
        Request::Help => writeln!(BlockingStdout, "{}", options::USAGE),
        Request::Version => writeln!(BlockingStdout, "tictactoe {}", env!("CARGO_PKG_VERSION")),
        Request::Play { mut session, plain } => {
            let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
            if plain || !interactive || !screen::is_possible() {
                plain::play(
                    &mut session,
                    BufReader::new(BlockingStdin),
                    BufWriter::new(BlockingStdout),
                    !interactive,
                )
            } else {
                screen::play(&mut session)
            }
        }
    }
}

fn fail(message: &str, status: u8) -> ExitCode {
    // `eprintln!` would panic if the terminal is gone.
    let _ = writeln!(io::stderr(), "tictactoe: {message}");
    ExitCode::from(status)
}
