//! The full-screen front end. No other part of the program uses crossterm.
//!
//! The [`terminal`] delivers events, and the [`App`] acts on them. [`scene`] decides where
//! everything goes in the window, and [`paint`] writes whatever has changed. The output for one
//! update of the window is called a frame.

mod app;
#[cfg(test)]
mod chat_tests;
mod input;
mod paint;
mod queue;
mod scene;
#[cfg(test)]
mod snapshot_tests;
mod terminal;
#[cfg(test)]
mod tests;
mod typing;

use std::io::{self, Write};
use std::time::{Duration, Instant};

pub use terminal::is_possible;

use crate::session::Session;
use crate::streams::BlockingStdout;
use app::{App, NextStep};
use paint::{Painter, Theme};
use terminal::{Signal, Stop, Terminal, Wakeup};

/// This many keys at once are a burst, such as pasted text. Nobody types so fast, and no single key
/// sends that many.
const BURST: usize = 32;
/// A long burst takes several reads. Waiting this long for the next one avoids painting a frame
/// after each.
const PAUSE_IN_BURST: Duration = Duration::from_millis(5);

/// Plays until the player exits. Then it restores the terminal, and prints the score and how to
/// resume.
pub fn play(session: &mut Session) -> io::Result<()> {
    // `event_loop` drops the terminal when it returns, and that restores it before anything else
    // happens.
    let ending = event_loop(session);
    // This runs after an error too, such as a closed window, so that `resume` opens this game.
    let parting_words = session.leave();
    let signal = ending?;
    let mut parting = session.score().into_iter().chain(parting_words);
    let printed = parting.try_for_each(|line| writeln!(BlockingStdout, "{line}"));
    signal.map_or(printed, terminal::die_by)
}

/// Works, paints and waits, until the player exits. Returns the signal that ended it, if one did.
fn event_loop(session: &mut Session) -> io::Result<Option<Signal>> {
    let mut terminal = Terminal::open()?;
    let mut app = App::new(session, terminal.size()?);
    let mut painter = Painter::new(Theme::from_environment());
    loop {
        match app.work(|| terminal.has_a_signal()) {
            NextStep::Continue => {}
            NextStep::Repaint => painter.forget(),
            NextStep::Suspend => {
                terminal.suspend(Stop::Job)?;
                app.resize(terminal.size()?);
                painter.forget();
            }
            NextStep::Exit => return Ok(None),
        }
        let pause = app.pause_left(Instant::now());
        if pause.is_none() && !app.is_catching_up() {
            let scene = app.scene();
            terminal.capture_mouse(!scene.is_for_copying)?;
            terminal.write(&painter.paint(scene))?;
        }
        if let Some(signal) = listen(&mut terminal, &mut app, &mut painter, pause)? {
            return Ok(Some(signal));
        }
    }
}

/// Sleeps until something happens or the `pause` ends. It does not sleep if the app has work to do.
/// A burst of keys is read to its end, so that a Ctrl-C after it is noticed.
fn listen(
    terminal: &mut Terminal,
    app: &mut App,
    painter: &mut Painter,
    pause: Option<Duration>,
) -> io::Result<Option<Signal>> {
    let mut limit = if app.is_busy() { Some(Duration::ZERO) } else { pause };
    loop {
        let wakeups = terminal.wait(limit)?;
        let is_a_burst = wakeups.len() >= BURST;
        for wakeup in wakeups {
            match wakeup {
                Wakeup::Input(event) => {
                    app.receive(event);
                    continue;
                }
                Wakeup::Fatal(signal) => return Ok(Some(signal)),
                Wakeup::Stop => terminal.suspend(Stop::Process)?,
                Wakeup::Continued => terminal.reclaim()?,
                Wakeup::Resized => {}
            }
            app.resize(terminal.size()?);
            painter.forget();
        }
        if !is_a_burst || app.should_stop_reading() {
            return Ok(None);
        }
        limit = Some(PAUSE_IN_BURST);
    }
}
