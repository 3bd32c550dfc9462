//! What stands in for `unix.rs` where there are no signals and no job control.

use std::io;
use std::sync::mpsc::SyncSender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

use super::events::Message;

/// Turns on mouse reports.
pub const MOUSE_ON: EnableMouseCapture = EnableMouseCapture;
/// Turns them off.
pub const MOUSE_OFF: DisableMouseCapture = DisableMouseCapture;

/// There is no such thing here.
pub enum Signal {}

/// A source that never has a signal.
pub struct Signals;

/// Has nothing to hold off.
pub struct Shield;

impl Shield {
    /// Does nothing.
    pub fn raise(&self) {}

    /// Does nothing.
    pub fn lower(&self) {}
}

/// There is nothing to catch.
pub fn catch_signals() -> io::Result<(Shield, Signals)> {
    Ok((Shield, Signals))
}

/// There is nothing to watch: closing the console ends the process.
pub fn watch(_: Signals, _: SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

/// Cannot be called.
pub fn die_by(signal: Signal) -> io::Result<()> {
    match signal {}
}

/// A process cannot stop itself, so Ctrl-Z only repaints.
pub fn stop() -> io::Result<()> {
    Ok(())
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
