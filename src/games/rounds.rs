//! The history of one game: undo and redo within a round, and the score across rounds.
//!
//! A round is one play of the game, from the empty board to a result.

use super::refusal::Refusal;
use crate::view::Remark;

/// The most steps that can be undone one by one. Only a round of the puzzle can be this long.
pub const MOST_STEPS: usize = 1_000;

/// Why the current round is being played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    ForTheScore,
    /// It shows a game that the score has counted already, or the start of one. That lasts until a
    /// person moves in it.
    LookingBack,
    Retry(Retry),
}

/// A second try at a game. It scores nothing, and it ends when undo goes back past its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    /// The index of the state where it began, which is the number of moves before it.
    pub start: usize,
    /// If the game was not finished, it may go on by chat while the player tries other moves.
    pub is_of_a_finished_game: bool,
}

/// The states of the current round, and the results of the earlier ones.
#[derive(Clone)]
pub struct Rounds<T> {
    states: Vec<T>,
    current: usize,
    purpose: Purpose,
    /// The score before this round: each possible result, with the number of rounds that had it.
    earlier: Vec<(Remark, u64)>,
    /// Gives the index in `earlier` of a state's result, or `None` if the round is not over.
    result_of: fn(&T) -> Option<usize>,
}

impl<T: Copy> Rounds<T> {
    /// The first round. Each of these `results` starts with a count of 0.
    pub fn new(start: T, results: Vec<Remark>, result_of: fn(&T) -> Option<usize>) -> Self {
        let earlier = results.into_iter().map(|result| (result, 0)).collect();
        Self { states: vec![start], current: 0, purpose: Purpose::ForTheScore, earlier, result_of }
    }

    /// Adds this round's result to the score, if it has one, and starts another round.
    pub fn begin(&mut self, start: T) {
        *self = Self {
            states: vec![start],
            current: 0,
            purpose: Purpose::ForTheScore,
            earlier: self.tally(),
            ..*self
        };
    }

    /// Adds this round's result to the score, and starts a retry from the state after its first
    /// `steps`. A retry of a retry is another try at the same game.
    pub fn retry_after(&mut self, steps: usize) {
        let is_of_a_finished_game = match self.purpose {
            Purpose::Retry(retry) => retry.is_of_a_finished_game,
            Purpose::ForTheScore | Purpose::LookingBack => self.is_over(),
        };
        self.earlier = self.tally();
        self.states.truncate(steps + 1);
        self.current = steps;
        self.purpose = Purpose::Retry(Retry { start: steps, is_of_a_finished_game });
    }

    /// Takes over the `tally` of another run of rounds, as the score before this round.
    pub fn take_over(&mut self, tally: Vec<(Remark, u64)>) {
        self.earlier = tally;
    }

    /// Why the current round is being played.
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Says why a round that a list of moves has set up is being played.
    pub fn set_purpose(&mut self, purpose: Purpose) {
        self.purpose = purpose;
    }

    /// Ends [`Purpose::LookingBack`]. A game in which a person moves is a new one, even if it repeats
    /// another.
    pub fn stop_looking_back(&mut self) {
        if self.purpose == Purpose::LookingBack {
            self.purpose = Purpose::ForTheScore;
        }
    }

    /// How many steps have been made in a retry, if this round is one.
    pub fn steps_in_retry(&self) -> Option<usize> {
        match self.purpose {
            Purpose::Retry(retry) => Some(self.current - retry.start),
            Purpose::ForTheScore | Purpose::LookingBack => None,
        }
    }

    /// The state that the round started in.
    pub fn start(&self) -> T {
        self.states[0]
    }

    /// The current state.
    pub fn now(&self) -> T {
        self.states[self.current]
    }

    /// The states from the start to the current one.
    pub fn so_far(&self) -> &[T] {
        &self.states[..=self.current]
    }

    /// Whether [`Self::undo`] would succeed with this `stop`.
    pub fn can_undo(&self, stop: impl Fn(&T) -> bool) -> bool {
        self.states[..self.current].iter().any(stop)
    }

    /// Whether anything has been undone.
    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.states.len()
    }

    /// Whether the round has a result.
    pub fn is_over(&self) -> bool {
        (self.result_of)(&self.now()).is_some()
    }

    /// The score, including the current round if it is over. It is worked out each time, so undo
    /// and redo never have to correct it.
    pub fn tally(&self) -> Vec<(Remark, u64)> {
        let mut tally = self.earlier.clone();
        if let Some(result) = (self.result_of)(&self.now())
            && self.purpose == Purpose::ForTheScore
        {
            tally[result].1 += 1;
        }
        tally
    }

    /// Moves on to a new state, and drops whatever could have been redone.
    pub fn push(&mut self, state: T) {
        self.states.truncate(self.current + 1);
        self.states.push(state);
        if self.states.len() > 1 + MOST_STEPS {
            self.states.remove(1);
        }
        self.current = self.states.len() - 1;
    }

    /// Goes back to the nearest earlier state for which `stop` is true.
    pub fn undo(&mut self, stop: impl Fn(&T) -> bool) -> Result<(), Refusal> {
        let found = (0..self.current).rfind(|&index| stop(&self.states[index]));
        self.current = found.ok_or_else(|| Refusal::because("There is nothing to undo."))?;
        if matches!(self.purpose, Purpose::Retry(retry) if self.current < retry.start) {
            self.purpose = Purpose::ForTheScore;
        }
        Ok(())
    }

    /// Goes forward to the nearest later state for which `stop` is true.
    pub fn redo(&mut self, stop: impl Fn(&T) -> bool) -> Result<(), Refusal> {
        let later = (self.current + 1..self.states.len()).find(|&index| stop(&self.states[index]));
        self.current = later.ok_or_else(|| Refusal::because("There is nothing to redo."))?;
        Ok(())
    }
}
