//! Slow work that is done in short slices, so that keys and signals are handled in between.
//!
//! An `async fn` can stop in the middle and continue later, which is all that this needs. There is
//! no thread and no async runtime. The work calls [`pause`] about every 10 ms, and the owner of the
//! [`Thought`] calls [`Thought::advance`] whenever it has nothing more urgent to do.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Work in progress that will give a `T`.
pub struct Thought<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Thought<T> {
    /// Wraps the work. None of it is done until [`Self::advance`] is called.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works until the next pause. If the work ends first, it returns the result.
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

/// A count of finished steps. The work raises it, and the screen reads it. Clones share the count.
#[derive(Clone, Default)]
pub struct Progress(Rc<Cell<usize>>);

impl Progress {
    /// Records that at least this many `steps` are finished.
    pub fn reach(&self, steps: usize) {
        self.0.set(self.0.get().max(steps));
    }

    /// The steps so far.
    pub fn steps(&self) -> usize {
        self.0.get()
    }
}

/// Ends the current slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|context| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        // A future that returns `Pending` must arrange to be woken. This one can continue at once.
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::sync::{Arc, mpsc};
    use std::task::Wake;

    use super::*;

    struct Bell(mpsc::Sender<()>);

    impl Wake for Bell {
        fn wake(self: Arc<Self>) {
            self.0.send(()).unwrap();
        }
    }

    #[test]
    fn a_pause_wakes_its_waker() {
        let (bell, rings) = mpsc::channel();
        let waker = Waker::from(Arc::new(Bell(bell)));
        assert!(pin!(pause()).poll(&mut Context::from_waker(&waker)).is_pending());
        assert_eq!(rings.try_recv(), Ok(()));
    }
}
