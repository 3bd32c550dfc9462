//! Takes over the terminal, listens to it, and restores it however the program ends.

#[cfg(unix)]
pub mod keys;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, mem, panic, process};

use crossterm::event::Event;
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

pub use platform::{Signal, die_by};

use crate::streams::BlockingStdout;
use crate::view::Size;
use platform::{KEYBOARD_OFF, KEYBOARD_ON, Listener, MOUSE_OFF, MOUSE_ON};

/// Why the program has woken up.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Wakeup {
    Input(Event),
    Resized,
    /// Another process asks this one to stop.
    Stop,
    /// The process runs again after a stop.
    Continued,
    /// A signal that ends the program.
    Fatal(Signal),
}

/// What is to be stopped.
#[derive(Clone, Copy)]
pub enum Stop {
    /// The whole job, as Ctrl-Z does in a shell. If only this process stopped, a parent such as
    /// `make` would go on waiting, and the shell would not return.
    Job,
    Process,
}

/// Whether a game can be drawn on the terminal.
pub fn is_possible() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb") && platform::is_usable()
}

/// The terminal while the game uses it. Dropping this value restores the terminal.
///
/// The terminal is in raw mode, where each key arrives at once and is not echoed. It shows its
/// alternate screen, so the shell's text comes back afterwards, and it reports mouse clicks. On
/// Unix it also marks where a paste starts and ends.
pub struct Terminal {
    listener: Listener,
    has_the_mouse: bool,
}

impl Terminal {
    /// Takes over the terminal. Signals are caught first, so that none can end the program while
    /// the terminal is in raw mode.
    pub fn open() -> io::Result<Self> {
        let mut terminal = Self { listener: Listener::new()?, has_the_mouse: false };
        restore_on_panic();
        terminal.take()?;
        Ok(terminal)
    }

    /// The size of the window, as far as the game uses it.
    pub fn size(&self) -> io::Result<Size> {
        platform::size().map(|(columns, rows)| Size::reported(columns, rows))
    }

    /// Waits for something to happen, for at most `limit`. Without a limit it waits as long as it
    /// takes.
    pub fn wait(&mut self, limit: Option<Duration>) -> io::Result<Vec<Wakeup>> {
        self.listener.wait(limit)
    }

    /// Whether a signal has come since the latest wait began. It is quick enough to ask after every
    /// key.
    pub fn has_a_signal(&self) -> bool {
        self.listener.has_a_signal()
    }

    /// Sends a whole frame in one write.
    pub fn write(&mut self, frame: &str) -> io::Result<()> {
        BlockingStdout.write_all(frame.as_bytes())?;
        BlockingStdout.flush()
    }

    /// Captures the mouse, or leaves it to the terminal so that the player can select text.
    pub fn capture_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (mem::replace(&mut self.has_the_mouse, is_wanted), is_wanted) {
            (false, true) => execute!(BlockingStdout, MOUSE_ON),
            (true, false) => execute!(BlockingStdout, MOUSE_OFF),
            _ => Ok(()),
        }
    }

    /// Hands the terminal to the shell, and returns when the shell hands it back.
    pub fn suspend(&mut self, scope: Stop) -> io::Result<()> {
        self.release();
        self.listener.stop(scope)?;
        self.take()
    }

    /// Takes the terminal again if a shell reset it while someone else had stopped the process.
    pub fn reclaim(&mut self) -> io::Result<()> {
        if platform::in_foreground() && !platform::was_reset() {
            return Ok(());
        }
        self.release();
        self.take()
    }

    fn take(&mut self) -> io::Result<()> {
        platform::wait_for_foreground()?;
        self.listener.defer_signals(true);
        // Enabling raw mode does nothing while crossterm believes that it is still on, so disable
        // it first.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.has_the_mouse = true;
        execute!(BlockingStdout, EnterAlternateScreen, KEYBOARD_ON, MOUSE_ON)
    }

    fn release(&mut self) {
        restore();
        self.listener.defer_signals(false);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.release();
    }
}

/// Restores the terminal. Errors are ignored, so that each step is tried even if the one before
/// failed.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // On a terminal with no alternate screen the game stays in view, so the shell needs a new
        // row below it.
        let reset = SetAttribute(Attribute::Reset);
        let new_row = Print("\r\n");
        let _ =
            execute!(BlockingStdout, reset, MOUSE_OFF, KEYBOARD_OFF, new_row, LeaveAlternateScreen);
        leave_raw_mode();
    }
}

/// Leaves raw mode, but only in the foreground. In the background the shell owns the terminal, and
/// changing its mode would stop this process.
fn leave_raw_mode() {
    if platform::in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

/// Makes a panic restore the terminal before it prints. Otherwise its message would vanish with the
/// alternate screen.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // If another thread panics, the lock stops the main thread from painting over its message.
        let _stdout = io::stdout().lock();
        restore();
        report(panic);
        process::exit(101);
    }));
}
