//! Slow work that is done a slice at a time, so that keys and signals are served in between.
//!
//! An `async fn` can stop in the middle and go on later, which is all that this needs. There is no
//! thread and no runtime: the work calls [`pause`] about every 10 ms, and whoever holds the
//! [`Thought`] calls [`Thought::advance`] when there is nothing more urgent to do.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Work in progress that will give a `T`.
pub struct Thought<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Thought<T> {
    /// None of the work is done yet.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause, or to the end and returns the result.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// Does all the work at once.
    #[cfg(test)]
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}

/// A count of finished steps, which a thought raises and its holder reads. Clones share the count.
#[derive(Clone, Default)]
pub struct Progress(Rc<Cell<usize>>);

impl Progress {
    /// Counts one more step.
    pub fn step(&self) {
        self.0.set(self.0.get() + 1);
    }

    /// The steps so far.
    pub fn steps(&self) -> usize {
        self.0.get()
    }
}

/// Ends the current slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    })
    .await;
}
