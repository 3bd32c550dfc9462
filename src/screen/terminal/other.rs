//! Replaces `unix.rs` on Windows, which has no signals and no job control.

use std::io;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::Print;
pub use crossterm::terminal::size;

use super::{Stop, Wakeup};

/// Nothing: crossterm reads the console's own key events, and those do not mark pastes.
pub const KEYBOARD_ON: Print<&str> = Print("");
/// Nothing, for the same reason.
pub const KEYBOARD_OFF: Print<&str> = Print("");
/// Turns on mouse reports.
pub const MOUSE_ON: EnableMouseCapture = EnableMouseCapture;
/// Turns them off.
pub const MOUSE_OFF: DisableMouseCapture = DisableMouseCapture;

/// Windows has no signals, so this type has no values.
pub enum Signal {}

/// The console's events. Closing it ends the process, so there is nothing else to watch.
pub struct Listener;

impl Listener {
    /// A listener. There are no signals to catch.
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Does nothing, because there are no signals.
    pub fn defer_signals(&self, _: bool) {}

    /// Always false, for the same reason.
    pub fn has_a_signal(&self) -> bool {
        false
    }

    /// Waits for something to happen, for at most `limit`. Without a limit it waits as long as it
    /// takes.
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

/// This can never be called, because a `Signal` has no values.
pub fn die_by(signal: Signal) -> io::Result<()> {
    match signal {}
}

/// Returns at once, because a console program is always in the foreground.
pub fn wait_for_foreground() -> io::Result<()> {
    Ok(())
}

/// Always true, because there is no background.
pub fn in_foreground() -> bool {
    true
}

/// Always false, because no shell takes the console back while the game runs.
pub fn was_reset() -> bool {
    false
}
