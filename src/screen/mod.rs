//! The full-screen front end, and the only user of crossterm.
//!
//! The [`terminal`] brings events, the [`App`] acts on them, [`scene`] lays the result out, and
//! [`paint`] writes whatever differs from the scene before.

mod app;
mod paint;
mod pointer;
mod scene;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::iter;

use crate::play::Session;
use app::{App, Step};
use paint::{Painter, Theme};
use terminal::{Message, Signal, Terminal};

/// Plays until the player exits, gives the terminal back, and prints the score if there is one.
pub fn play(session: &mut Session) -> io::Result<()> {
    // The terminal is dropped, and so restored, before anything else happens.
    if let Some(signal) = event_loop(session)? {
        terminal::die_by(signal)?;
    }
    session.score().map_or(Ok(()), |score| writeln!(io::stdout(), "{score}"))
}

/// Returns the signal that ended the game, if one did.
fn event_loop(session: &mut Session) -> io::Result<Option<Signal>> {
    let (mut terminal, signals) = Terminal::open()?;
    let mut app = App::new(session, terminal.size()?);
    let mut painter = Painter::new(Theme::from_environment());
    terminal.write(&painter.paint(app.scene()))?;

    let messages = terminal::listen(signals)?;
    while let Ok(first) = messages.recv() {
        // Whatever is waiting is handled before the next paint, so a paste costs few frames.
        for message in iter::once(first).chain(messages.try_iter()) {
            let events = match message {
                Message::Input(events) => events,
                Message::Failed(error) => return Err(error),
                Message::Fatal(signal) => return Ok(Some(signal)),
                Message::Continued => {
                    terminal.reclaim()?;
                    app.resize(terminal.size()?);
                    painter.forget();
                    continue;
                }
            };
            for event in events {
                match app.handle(event) {
                    Step::Paint => {}
                    Step::PaintAll => painter.forget(),
                    Step::Suspend => {
                        terminal.suspend()?;
                        painter.forget();
                    }
                    Step::Exit => return Ok(None),
                }
            }
        }
        terminal.write(&painter.paint(app.scene()))?;
    }
    Ok(None)
}
