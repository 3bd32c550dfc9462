//! A program in an emulated terminal window. Tests wait for what it shows, never for a fixed time.
//!
//! Every wait goes on reading. On macOS a process cannot exit until its output has been read.

use std::cell::Cell;
use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::process::{Child, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use itertools::Itertools;
use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::tcgetattr;
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::patience::PATIENCE;

/// How long a wait listens for output before it looks at its condition again.
const ONE_LOOK: Duration = Duration::from_millis(1);

/// A program, its terminal and what the terminal shows.
pub struct Window {
    pub pty: Pty,
    process: Child,
    /// How the program ended, once it has.
    status: Option<ExitStatus>,
    /// Every byte that the program has written so far.
    pub output: Vec<u8>,
    emulator: Parser,
    first_modes: String,
}

/// A command that no setting of the person who runs the tests can reach.
///
/// Where `/bin/sh` is bash, it would add to that person's history file, even with no `HOME` set.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    Command::new(program).env_clear().env("TERM", "xterm-256color").env("HISTFILE", "/dev/null")
}

/// Opens a pseudo-terminal, and returns the test's end and the program's end.
///
/// On macOS this fails now and then while another thread opens one, so it is tried again.
pub fn open_pty() -> (Pty, Pts) {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match pty_process::blocking::open() {
            Ok(ends) => return ends,
            Err(error) => assert!(Instant::now() < deadline, "cannot open a pty: {error}"),
        }
        thread::sleep(ONE_LOOK);
    }
}

impl Window {
    /// A game that has drawn its first prompt, and is not saved.
    pub fn game(args: &str, size: (u16, u16)) -> Self {
        let mut window =
            Self::open(command(crate::GAME).arg("--no-save").args(args.split_whitespace()), size);
        window.wait_for_prompt("");
        window
    }

    /// The big board at its first prompt, and the program's end of its terminal.
    pub fn game_with_its_end(size: (u16, u16)) -> (Self, OwnedFd) {
        let mut its_end = None;
        let keep = |pts: BorrowedFd| its_end = pts.try_clone_to_owned().ok();
        let mut window = Self::open_after(keep, command(crate::GAME), size);
        window.wait_for_prompt("");
        (window, its_end.unwrap())
    }

    /// Any command, in a window with this many columns and rows. The emulator takes 0 as 80x24.
    pub fn open(command: Command, size: (u16, u16)) -> Self {
        Self::open_after(|_| {}, command, size)
    }

    /// The same, after doing something to the program's end of the terminal.
    pub fn open_after(
        prepare: impl FnOnce(BorrowedFd),
        command: Command,
        (columns, rows): (u16, u16),
    ) -> Self {
        let (pty, pts) = open_pty();
        prepare(pts.as_fd());
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let or = |length, usual| NonZeroU16::new(length).or(NonZeroU16::new(usual)).unwrap();
        let emulator = Parser::new(or(rows, 24), or(columns, 80), 0);
        let first_modes = modes(&pty);
        let process = command.spawn(pts).unwrap();
        Self { pty, process, status: None, output: Vec::new(), emulator, first_modes }
    }

    /// What the window showed when the latest wait ended.
    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// The text of each row.
    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, u16::MAX).collect()
    }

    /// The column and row where this text first starts.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let column_in = |row: &str| row.split_once(text).map(|(before, _)| before.chars().count());
        let place =
            self.rows().iter().zip(0..).find_map(|(row, y)| Some((column_in(row)? as u16, y)));
        place.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.screen().contents()))
    }

    /// Presses keys, and waits until the terminal has taken them all.
    pub fn send(&mut self, keys: &str) {
        let mut keyboard = File::from(self.pty.as_fd().try_clone_to_owned().unwrap());
        let keys = keys.to_owned();
        let typist = thread::spawn(move || keyboard.write_all(keys.as_bytes()).unwrap());
        assert!(self.read_until(|_| typist.is_finished()), "the keys were not taken");
        typist.join().unwrap();
    }

    /// Sends the program a signal.
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    /// The processor time that the program has used for its own code, in hundredths of a second.
    #[cfg(target_os = "linux")]
    pub fn ticks_of_work(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        // `man proc_pid_stat` calls this field `utime`.
        status.split(' ').nth(13).unwrap().parse().unwrap()
    }

    /// Closes the program's terminal, by putting an unused one in its place.
    pub fn hang_up(&mut self) {
        (self.pty, _) = open_pty();
    }

    /// Types lines that are separated by `;`, and waits for the frame that shows this text.
    pub fn enter(&mut self, lines: &str, text: &str) {
        self.send(&format!("{}\r", lines.replace(';', "\r")));
        self.wait_for(text);
        self.wait_for_prompt("");
    }

    /// Pastes text as a terminal does: between two marks, if the program has asked for them.
    pub fn paste(&mut self, text: &str) {
        let text = text.replace('\n', "\r");
        let is_marked = self.screen().bracketed_paste();
        self.send(&if is_marked { format!("\x1b[200~{text}\x1b[201~") } else { text });
    }

    /// Presses and releases the left button on a column and row.
    pub fn click(&mut self, (x, y): (u16, u16)) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    /// Resizes the window, and blanks it so that only a full repaint can fill it.
    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.emulator.process(b"\x1b[2J");
        self.emulator.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
    }

    /// Waits until some row holds this text.
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |window| window.rows().iter().any(|row| row.contains(text)));
    }

    /// Waits until the cursor stands on the last row after a prompt and this much of a line. A
    /// frame puts it there last.
    pub fn wait_for_prompt(&mut self, typed: &str) {
        self.wait_until(&format!("the prompt with {typed:?}"), |window| {
            let ((y, x), rows) = (window.screen().cursor_position(), window.rows());
            let last = format!("{:1$}", rows[rows.len() - 1].trim_end(), usize::from(x));
            usize::from(y) == rows.len() - 1
                && last.chars().count() == usize::from(x)
                && [": ", "(y/n) "].iter().any(|end| last.ends_with(&format!("{end}{typed}")))
        });
    }

    /// Does something, and waits for the end of the full repaint that it brings.
    pub fn repaint_after(&mut self, cause: impl FnOnce(&mut Self)) {
        let written = self.output.len();
        cause(self);
        self.wait_until("a repaint", |window| {
            window.output[written..].windows(4).any(|code| code == b"\x1b[2J")
        });
        self.wait_for_prompt("");
    }

    /// Waits until the window meets a condition. It is enough that it does so for a moment.
    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) {
        let is_met = Cell::new(false);
        self.read_until(|window| {
            is_met.set(condition(window));
            is_met.get() || window.status.is_some()
        });
        assert!(is_met.get(), "never saw {what} in:\n{}", self.screen().contents());
    }

    /// Waits for the program's end.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_until("the program's end", |window| window.status.is_some());
        self.status.unwrap()
    }

    /// The same, and checks that it left the terminal as it found it.
    pub fn finish(&mut self) -> ExitStatus {
        let status = self.wait_for_exit();
        self.assert_given_back();
        status
    }

    /// Checks the screen, the cursor, the mouse, pastes, the style and the terminal's modes.
    pub fn assert_given_back(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(
            screen.attributes_formatted(),
            Parser::default().screen().attributes_formatted()
        );
        self.assert_modes_restored();
    }

    /// Checks the terminal's modes alone.
    pub fn assert_modes_restored(&self) {
        assert_eq!(modes(&self.pty), self.first_modes);
    }

    /// The one way to wait. Returns false if the condition is still not met when patience ends.
    fn read_until(&mut self, condition: impl Fn(&Self) -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        // A condition that has been met is not asked again, because it may hold only for a moment.
        while !condition(self) {
            if Instant::now() >= deadline {
                return false;
            }
            // The end counts only once all that was written before it has been read.
            let status = self.process.try_wait().unwrap();
            if self.read() == 0 {
                self.status = status;
            }
        }
        true
    }

    /// Returns the number of bytes that have come.
    fn read(&mut self) -> usize {
        let mut buffer = [0; 65_536];
        let is_ready = wait_for_event(&self.pty, PollFlags::IN, ONE_LOOK);
        let count = if is_ready { self.pty.read(&mut buffer).unwrap_or(0) } else { 0 };
        self.emulator.process(&buffer[..count]);
        self.output.extend(&buffer[..count]);
        count
    }
}

/// The program does not outlive its test.
impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.process.kill();
        self.read_until(|window| window.status.is_some());
    }
}

/// Whether a terminal has one of these events, or hangs up, within the `limit`.
pub fn wait_for_event(terminal: impl AsFd, events: PollFlags, limit: Duration) -> bool {
    let limit = Timespec::try_from(limit).unwrap();
    retry_on_intr(|| poll(&mut [PollFd::new(&terminal, events)], Some(&limit))).unwrap() > 0
}

fn modes(pty: &Pty) -> String {
    format!("{:?}", tcgetattr(pty).unwrap())
}

/// Each cell's text and, where it can be seen, its style.
pub fn appearance(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let describe = |cell: &vt100::Cell| match cell.contents().trim() {
        "" if !cell.inverse() => String::new(),
        text => format!("{text}{:?}", (cell.fgcolor(), cell.bold(), cell.dim(), cell.inverse())),
    };
    let places = (0..rows.get()).cartesian_product(0..columns.get());
    places.map(|(y, x)| describe(screen.cell(y, x).unwrap())).join("|")
}

#[test]
fn a_wait_ends_on_a_condition_that_is_met_only_once() {
    let looks = Cell::new(0);
    Window::game("", (80, 24))
        .wait_until("the third look", |_| looks.replace(looks.get() + 1) == 2);
    assert_eq!(looks.get(), 3);
}
