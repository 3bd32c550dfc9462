//! What stands in for `unix.rs` on Windows, which has no signals and no job control.

use std::io;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
pub use crossterm::terminal::size;

use super::{Stop, Wakeup};

/// Turns on mouse reports.
pub const INPUT_ON: EnableMouseCapture = EnableMouseCapture;
/// Turns them off.
pub const INPUT_OFF: DisableMouseCapture = DisableMouseCapture;

/// Windows has no signals, so this type has no values.
pub enum Signal {}

/// The console's events. Closing it ends the process, so there is nothing else to watch.
pub struct Listener;

impl Listener {
    /// There is nothing to catch.
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// There is nothing to hold off.
    pub fn defer_signals(&self, _: bool) {}

    /// Whatever happens next. With no `limit` it sleeps until something does.
    pub fn wait(&mut self, mut limit: Option<Duration>) -> io::Result<Vec<Wakeup>> {
        let mut wakeups = Vec::new();
        while wakeups.len() < 4096 && limit.map_or(Ok(true), event::poll)? {
            wakeups.push(match event::read()? {
                Event::Resize(..) => Wakeup::Resized,
                event => Wakeup::Input(event),
            });
            limit = Some(Duration::ZERO);
        }
        Ok(wakeups)
    }

    /// A process cannot stop itself, so Ctrl-Z only repaints.
    pub fn stop(&self, _: Stop) -> io::Result<()> {
        Ok(())
    }
}

/// Whether the console obeys escape codes. Before Windows 10 it does not.
pub fn is_usable() -> bool {
    crossterm::ansi_support::supports_ansi()
}

/// Cannot be called.
pub fn die_by(signal: Signal) -> io::Result<()> {
    match signal {}
}

/// There is no background to wait in.
pub fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}

/// Always true.
pub fn in_foreground() -> bool {
    true
}

/// Always false.
pub fn was_reset() -> bool {
    false
}
