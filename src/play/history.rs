//! Undo and redo, as a list of states.

/// The states of one round, and which of them is current.
#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    states: Vec<T>,
    current: usize,
}

impl<T: Copy> History<T> {
    /// A round that starts in this state. Undo stops here.
    pub fn new(start: T) -> Self {
        Self { states: vec![start], current: 0 }
    }

    /// The state that the round started in.
    pub fn start(&self) -> T {
        self.states[0]
    }

    /// The current state.
    pub fn now(&self) -> T {
        self.states[self.current]
    }

    /// Moves on to a new state, and drops whatever could have been redone.
    pub fn push(&mut self, state: T) {
        self.current += 1;
        self.states.truncate(self.current);
        self.states.push(state);
    }

    /// Steps back, unless this is the start, and returns the state that it left.
    pub fn undo(&mut self) -> Option<T> {
        self.step_to(self.current.checked_sub(1)?)
    }

    /// Steps forward, if anything was undone, and returns the state that it left.
    pub fn redo(&mut self) -> Option<T> {
        self.step_to(self.current + 1)
    }

    fn step_to(&mut self, index: usize) -> Option<T> {
        self.states.get(index)?;
        let left = self.now();
        self.current = index;
        Some(left)
    }
}
