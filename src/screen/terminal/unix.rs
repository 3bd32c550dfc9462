//! Keys, signals, job control and a closed terminal on Unix. One call of `poll` waits for them all.

use std::ffi::c_int;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use crossterm::style::Print;
use itertools::{Itertools, chain};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process;
use rustix::termios::{self, LocalModes};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::{Signals, backend::SignalDelivery, exfiltrator::SignalOnly};

use super::keys::Decoder;
use super::{Stop, Wakeup};

/// Asks the terminal to send digits from the number pad, and to mark pastes.
pub const KEYBOARD_ON: Print<&str> = Print("\x1b>\x1b[?2004h");
/// Turns the marks off again.
pub const KEYBOARD_OFF: Print<&str> = Print("\x1b[?2004l");
/// Asks the terminal to report clicks. crossterm's own command would also report every movement of
/// the mouse.
pub const MOUSE_ON: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
/// Turns the clicks off again.
pub const MOUSE_OFF: Print<&str> = Print("\x1b[?1006l\x1b[?1000l");

const FATAL: [Signal; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// After a fatal signal, how long the main thread has to restore the terminal and print its last
/// lines.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// After that, how long to wait for a stalled terminal to accept the codes that restore it.
const TIME_TO_RESTORE: Duration = Duration::from_millis(250);

/// A signal's number.
pub type Signal = c_int;

/// Everything that can wake the program.
pub struct Listener {
    decoder: Decoder,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// Whether one of those signals has come since the latest wait began.
    has_a_signal: Arc<AtomicBool>,
    /// While this is true, a fatal signal ends the process at once. That lets `kill %1` end a
    /// suspended game.
    kills_at_once: Arc<AtomicBool>,
    /// The latest fatal signal, or 0 if none has come.
    fatal_signal: Arc<AtomicUsize>,
    may_stop: bool,
}

impl Listener {
    /// Catches the signals, except those that the parent has chosen to ignore.
    pub fn new() -> io::Result<Self> {
        let ignored = ignored_signals().unwrap_or(0);
        let is_not_ignored = |signal: &Signal| ignored >> (signal - 1) & 1 == 0;
        let fatal = FATAL.into_iter().filter(is_not_ignored).collect_vec();
        let kills_at_once = Arc::new(AtomicBool::new(true));
        let fatal_signal = Arc::default();
        for &signal in &fatal {
            signal_hook::flag::register_usize(signal, Arc::clone(&fatal_signal), signal as usize)?;
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&kills_at_once))?;
        }
        let watched = Signals::new(&fatal)?;
        thread::Builder::new().spawn(move || kill_after_grace_period(watched))?;

        let (reader, writer) = UnixStream::pair()?;
        let wanted = chain!(fatal, Some(SIGTSTP).filter(is_not_ignored), [SIGCONT, SIGWINCH]);
        let has_a_signal = Arc::default();
        for signal in wanted.clone() {
            signal_hook::flag::register(signal, Arc::clone(&has_a_signal))?;
        }
        let signals = SignalDelivery::with_pipe(reader, writer, SignalOnly, wanted)?;
        // If this process is in the session leader's group, there is no shell that could continue
        // it after a stop.
        let may_stop = is_not_ignored(&SIGTSTP) && process::getsid(None) != Ok(process::getpgrp());
        Ok(Self {
            decoder: Decoder::default(),
            signals,
            has_a_signal,
            kills_at_once,
            fatal_signal,
            may_stop,
        })
    }

    /// While signals are `deferred`, a fatal one only wakes the program, so that it can restore the
    /// terminal first.
    pub fn defer_signals(&self, deferred: bool) {
        self.kills_at_once.store(!deferred, Ordering::SeqCst);
        // The other thread may have caught a signal a moment ago, and be about to end the process.
        // The terminal must not be taken then, because nobody would restore it.
        let signal = self.fatal_signal.load(Ordering::SeqCst);
        if deferred && signal != 0 {
            let _ = die_by(signal as Signal);
        }
    }

    /// Whether a signal has come since the latest wait began.
    pub fn has_a_signal(&self) -> bool {
        self.has_a_signal.load(Ordering::SeqCst)
    }

    /// Waits for something to happen, for at most `limit`. Without a limit it waits as long as it
    /// takes.
    pub fn wait(&mut self, limit: Option<Duration>) -> io::Result<Vec<Wakeup>> {
        self.has_a_signal.store(false, Ordering::SeqCst);
        let stdin = io::stdin();
        let time_left = self.decoder.time_left(Instant::now());
        let limit = chain(limit, time_left).min().and_then(|limit| Timespec::try_from(limit).ok());
        let mut watched = [
            PollFd::new(self.signals.get_read(), PollFlags::IN),
            PollFd::new(&stdin, PollFlags::IN),
        ];
        retry_on_intr(|| poll(&mut watched, limit.as_ref()))?;

        let events = match watched.map(|source| !source.revents().is_empty()) {
            [true, _] => return Ok(self.signals.pending().map(wakeup_for).collect()),
            [false, true] => {
                let mut buffer = [0; 4096];
                match rustix::io::read(&stdin, &mut buffer) {
                    // A terminal can be closed without a signal being sent.
                    Ok(0) | Err(Errno::IO) => return Err(io::Error::other("the terminal is gone")),
                    Err(Errno::AGAIN | Errno::INTR) => Vec::new(),
                    count => self.decoder.feed(&buffer[..count?], Instant::now()),
                }
            }
            _ if self.decoder.time_left(Instant::now()) == Some(Duration::ZERO) => {
                Vec::from_iter(self.decoder.give_up())
            }
            _ => Vec::new(),
        };
        Ok(events.into_iter().map(Wakeup::Input).collect())
    }

    /// Stops the process, and returns once it is continued. It uses SIGSTOP, because SIGTSTP is
    /// caught.
    pub fn stop(&self, scope: Stop) -> io::Result<()> {
        match scope {
            _ if !self.may_stop => Ok(()),
            Stop::Job => Ok(process::kill_current_process_group(process::Signal::STOP)?),
            Stop::Process => signal_hook::low_level::raise(SIGSTOP),
        }
    }
}

fn wakeup_for(signal: Signal) -> Wakeup {
    match signal {
        SIGWINCH => Wakeup::Resized,
        SIGTSTP => Wakeup::Stop,
        SIGCONT => Wakeup::Continued,
        _ => Wakeup::Fatal(signal),
    }
}

/// Makes sure that a fatal signal ends the process, even if the main thread is stuck in one slow
/// step, such as a huge paste or a write that never returns.
fn kill_after_grace_period(mut fatal: Signals) {
    if let Some(signal) = fatal.forever().next() {
        thread::sleep(GRACE_PERIOD);
        // Restoring writes to the terminal, which may have stalled. So it gets a thread of its own.
        let _ = thread::Builder::new().spawn(move || {
            // The lock stops the main thread from painting on the shell's screen.
            let _stdout = io::stdout().lock();
            super::restore();
            die_by(signal)
        });
        thread::sleep(TIME_TO_RESTORE);
        super::leave_raw_mode();
        let _ = die_by(signal);
    }
}

/// The signals that are ignored, with one bit for each. Only Linux tells this without `unsafe`
/// code.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// The window's columns and rows. crossterm's `size` is not used, because it may run `tput` to
/// guess them.
pub fn size() -> io::Result<(u16, u16)> {
    crossterm::terminal::window_size().map(|size| (size.columns, size.rows))
}

/// Whether `poll` works on the terminal. On macOS it does not if the terminal was opened as
/// `/dev/tty`.
pub fn is_usable() -> bool {
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::IN)];
    let _ = poll(&mut watched, Some(&Timespec::default()));
    !watched[0].revents().contains(PollFlags::NVAL)
}

/// Ends the process as the signal would have, so that the parent learns the cause.
pub fn die_by(signal: Signal) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

/// Returns once this job is in the foreground. In the background, `tcdrain` stops the process until
/// then.
pub fn wait_for_foreground() -> io::Result<()> {
    Ok(retry_on_intr(|| termios::tcdrain(io::stdin()))?)
}

/// Whether no other job owns the terminal.
pub fn in_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|owner| owner == process::getpgrp())
}

/// Whether the terminal has left raw mode.
pub fn was_reset() -> bool {
    termios::tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ISIG))
}
