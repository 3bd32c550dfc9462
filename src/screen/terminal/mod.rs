//! Takes the terminal, and gives it back on every way out.

mod events;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;

use std::io::{self, Write};
use std::time::Duration;
use std::{panic, process};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{event, execute};

pub use events::{Message, listen};
pub use platform::{Signal, die_by};

use super::scene::Size;
use platform::{MOUSE_OFF, MOUSE_ON, Shield, Signals};

/// The terminal in raw mode, on its alternate screen, with mouse reports. Dropping it restores it.
pub struct Terminal {
    shield: Shield,
}

impl Terminal {
    /// Catches the signals first, so that at no moment can one leave the terminal raw.
    pub fn open() -> io::Result<(Self, Signals)> {
        let (shield, signals) = platform::catch_signals()?;
        restore_on_panic();
        // crossterm starts to watch for resizes at its first poll. One before that would be lost.
        event::poll(Duration::ZERO)?;
        let mut terminal = Self { shield };
        terminal.take()?;
        Ok((terminal, signals))
    }

    /// The size of the window.
    pub fn size(&self) -> io::Result<Size> {
        terminal::size().map(|(columns, rows)| Size::reported(columns, rows))
    }

    /// Sends a whole frame in one write.
    pub fn write(&mut self, frame: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(frame.as_bytes())?;
        out.flush()
    }

    /// Hands the terminal to the shell, and returns when the shell hands it back.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.release();
        platform::stop()?;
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
        self.shield.raise();
        // To enable raw mode does nothing while crossterm believes that it is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, MOUSE_ON)
    }

    fn release(&mut self) {
        restore();
        self.shield.lower();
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
        let reset = SetAttribute(Attribute::Reset);
        let _ = execute!(io::stdout(), reset, MOUSE_OFF, LeaveAlternateScreen);
        // From the background the modes are the shell's, and to set them would stop the process.
        if platform::in_foreground() {
            let _ = terminal::disable_raw_mode();
        }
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
