//! The `tictactoe` command.

fn main() -> std::process::ExitCode {
    tictactoe::run(std::env::args_os().skip(1))
}
