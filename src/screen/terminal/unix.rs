//! Signals, job control and hang-ups: all the code that only Unix needs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::{io, thread};

use crossterm::style::Print;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::termios::{self, LocalModes};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
pub use signal_hook::iterator::Signals;

use super::events::Message;

/// Turns on reports of clicks. crossterm's own command would also report every movement.
pub const MOUSE_ON: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
/// Turns them off.
pub const MOUSE_OFF: Print<&str> = Print("\x1b[?1006l\x1b[?1000l");

const FATAL: [Signal; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// A signal's number.
pub type Signal = std::ffi::c_int;

/// While it is raised, a fatal signal becomes a message, so that the terminal can be restored.
/// While it is lowered the signal kills at once, which lets `kill %1` end a suspended game.
pub struct Shield {
    lowered: Arc<AtomicBool>,
}

impl Shield {
    /// Call this before taking the terminal.
    pub fn raise(&self) {
        self.lowered.store(false, Ordering::SeqCst);
    }

    /// Call this after giving it back.
    pub fn lower(&self) {
        self.lowered.store(true, Ordering::SeqCst);
    }
}

/// Starts to collect signals, with the shield lowered.
pub fn catch_signals() -> io::Result<(Shield, Signals)> {
    let lowered = Arc::new(AtomicBool::new(true));
    for signal in FATAL {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&lowered))?;
    }
    Ok((Shield { lowered }, Signals::new(FATAL.iter().chain(&[SIGCONT]))?))
}

/// Starts the threads that report signals and a hang-up.
pub fn watch(mut signals: Signals, sender: SyncSender<Message>) -> io::Result<()> {
    let hang_ups = sender.clone();
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| match signal {
            SIGCONT => sender.send(Message::Continued),
            _ => sender.send(Message::Fatal(signal)),
        })
    })?;
    thread::Builder::new().spawn(move || {
        if wait_for_hang_up() {
            let _ = hang_ups.send(Message::Failed(io::Error::other("the terminal is gone")));
        }
    })?;
    Ok(())
}

/// A hang-up need not bring a signal, and after one crossterm's `read` spins for ever.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    // With no flags only trouble ends the wait. macOS cannot poll a terminal, and says so at once.
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Ends the process as the signal would have, so that the parent learns the cause.
pub fn die_by(signal: Signal) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

/// Stops the whole job, as Ctrl-Z does outside raw mode. To stop only this process would leave a
/// wrapper such as `make` waiting, and the shell with it.
pub fn stop() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
}

/// Returns once this job owns the terminal. In the background, `tcdrain` stops the process.
pub fn wait_for_foreground() -> io::Result<()> {
    Ok(retry_on_intr(|| termios::tcdrain(io::stdin()))?)
}

/// Whether no other job owns the terminal.
pub fn in_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|owner| owner == rustix::process::getpgrp())
}

/// Whether the terminal has left raw mode.
pub fn was_reset() -> bool {
    termios::tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ISIG))
}
