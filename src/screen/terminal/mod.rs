//! Takes the terminal, listens to it, and gives it back on every way out.

#[cfg(unix)]
pub mod keys;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;

use std::io::{self, Write};
use std::time::Duration;
use std::{env, panic, process};

use crossterm::event::Event;
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

pub use platform::{Signal, die_by};

use crate::streams::BlockingStdout;
use crate::view::Size;
use platform::{INPUT_OFF, INPUT_ON, Listener};

/// A reason to wake up.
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
    /// The whole job, as with Ctrl-Z outside raw mode. Else a wrapper such as `make` would wait on.
    Job,
    Process,
}

/// Whether a game can be drawn on the terminal.
pub fn is_possible() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb") && platform::is_usable()
}

/// The terminal in raw mode, on its alternate screen, with mouse reports. Dropping it restores it.
pub struct Terminal {
    listener: Listener,
}

impl Terminal {
    /// Catches the signals first, so that at no moment can one leave the terminal raw.
    pub fn open() -> io::Result<Self> {
        let mut terminal = Self { listener: Listener::new()? };
        restore_on_panic();
        terminal.take()?;
        Ok(terminal)
    }

    /// The size of the window.
    pub fn size(&self) -> io::Result<Size> {
        platform::size().map(|(columns, rows)| Size::reported(columns, rows))
    }

    /// Whatever happens next. With no `limit` it sleeps until something does.
    pub fn wait(&mut self, limit: Option<Duration>) -> io::Result<Vec<Wakeup>> {
        self.listener.wait(limit)
    }

    /// Sends a whole frame in one write.
    pub fn write(&mut self, frame: &str) -> io::Result<()> {
        BlockingStdout.write_all(frame.as_bytes())?;
        BlockingStdout.flush()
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
        // To enable raw mode does nothing while crossterm believes that it is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(BlockingStdout, EnterAlternateScreen, INPUT_ON)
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

/// Each step is tried even if the one before failed: there is nothing better to do with an error.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        // Without an alternate screen the game stays in view, and the shell needs a row below it.
        let reset = SetAttribute(Attribute::Reset);
        let new_row = Print("\r\n");
        let _ = execute!(BlockingStdout, reset, INPUT_OFF, new_row, LeaveAlternateScreen);
        leave_raw_mode();
    }
}

/// From the background the modes are the shell's, and to set them would stop the process.
fn leave_raw_mode() {
    if platform::in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic's message would vanish with the alternate screen, so that has to go first.
fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The lock keeps the main thread from painting over the message of another.
        let _stdout = io::stdout().lock();
        restore();
        report(panic);
        process::exit(101);
    }));
}
