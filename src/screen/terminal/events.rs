//! Everything that can wake the program, gathered on one channel.
//!
//! crossterm's `read` notices neither a signal nor a hang-up, so each of the three has a thread
//! that sleeps until it has something to send.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::platform::{self, Signal, Signals};

/// Bounds the memory that an endless paste can take.
const LARGEST_BATCH: usize = 16_384;

/// A reason to wake up.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Message {
    Input(Vec<Event>),
    /// The terminal is broken or gone.
    Failed(io::Error),
    /// A signal that ends the program.
    Fatal(Signal),
    /// The process runs again after a stop.
    Continued,
}

/// Starts the threads. They are never joined, because a blocked `read` cannot be cancelled.
pub fn listen(signals: Signals) -> io::Result<Receiver<Message>> {
    let (sender, receiver) = mpsc::sync_channel(4);
    let keys = sender.clone();
    thread::Builder::new().spawn(move || forward_input(&keys))?;
    platform::watch(signals, sender)?;
    Ok(receiver)
}

fn forward_input(sender: &SyncSender<Message>) {
    while sender.send(read_batch().map_or_else(Message::Failed, Message::Input)).is_ok() {}
}

/// Waits for one event, and takes those that follow closely with it.
fn read_batch() -> io::Result<Vec<Event>> {
    let mut batch = vec![event::read()?];
    while batch.len() < LARGEST_BATCH && event::poll(patience(batch.len()))? {
        batch.push(event::read()?);
    }
    Ok(batch)
}

/// A single key should not wait, but a long run of them is a paste, which comes with pauses.
fn patience(events_so_far: usize) -> Duration {
    Duration::from_micros(5 * events_so_far.min(2_000) as u64)
}
