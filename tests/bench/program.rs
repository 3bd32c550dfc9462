//! A build of the program that plays Ultimate through plain mode on pipes, as a script would.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use ai_ultimate_tictactoe::{Move, Position};
use itertools::Itertools;

/// The build under test.
pub const OURS: &str = env!("CARGO_BIN_EXE_tictactoe");

/// One game of the computer's, which is always its O.
pub struct Program {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Program {
    /// Starts a game after these moves. `opens` tells whether the first of them was the program's.
    pub fn start(path: &str, level: &str, seed: u64, moves: &[Move], opens: bool) -> Self {
        let mut child = Command::new(path)
            .args(["ultimate", "--vs", level, "--seed", &seed.to_string()])
            .args(["--first", if opens { "o" } else { "x" }, "--moves", &list(moves)])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Types the other side's move.
    pub fn tell(&mut self, choice: Move) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", list(&[choice])).unwrap();
    }

    /// Waits for its move.
    pub fn next_move(&mut self) -> Move {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        first_move_in(&lines.find(|line| line.starts_with("O takes ")).unwrap())
    }

    /// Its peak memory so far. Only Linux tells.
    pub fn peak_kilobytes(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? * 1024 / 1000)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Moves as `--moves` takes them.
pub fn list(moves: &[Move]) -> String {
    moves.iter().map(|choice| format!("{}{}", choice.board() + 1, choice.cell() + 1)).join(",")
}

/// The move that the first two digits of a text name.
pub fn first_move_in(text: &str) -> Move {
    let (board, square) = text.bytes().filter(u8::is_ascii_digit).next_tuple().unwrap();
    Move::new(board - b'1', square - b'1')
}

/// A legal move, chosen by Knuth's 64-bit linear congruential generator.
pub fn any_move(position: Position, state: &mut u64) -> Move {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    let moves = position.legal_moves().iter().collect_vec();
    moves[(*state >> 33) as usize % moves.len()]
}
