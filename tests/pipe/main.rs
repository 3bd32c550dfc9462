//! The real binary on pipes.

mod command_line;
mod games;
mod input;
mod manual;
mod patience;
mod seeds;
mod ultimate;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

use patience::in_time;

const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");

/// Starts a command with a pipe on each stream, and no way to the user's own saved games.
fn start(command: &mut Command) -> Child {
    command.env_remove("XDG_STATE_HOME").env_remove("HOME").env_remove("LOCALAPPDATA");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Runs a command to its end. It may exit before it has read all the input.
fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = start(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    thread::spawn(move || stdin.write_all(&input));
    in_time(|| child.wait_with_output()).unwrap()
}

/// What a game prints. It must end well, and print nothing but lines of ASCII.
fn transcript(args: &str, input: impl AsRef<[u8]>) -> String {
    let output = feed(Command::new(GAME).args(args.split_whitespace()), input.as_ref());
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
    assert!(output.stdout.iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')));
    String::from_utf8(output.stdout).unwrap()
}

/// Checks that each part comes after the one before it.
#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| match rest.split_once(part) {
        Some((_, after)) => after,
        None => panic!("{part:?} is missing or too early in:\n{text}"),
    });
}
