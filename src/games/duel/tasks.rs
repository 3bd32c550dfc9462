//! A duel's slow work, and what comes of it: the computer's move, a hint, a review and a retry.

use super::{COMPUTER, Duel, computer_to_move};
use crate::games::refusal::Refusal;
use crate::games::review;
use crate::games::variant::{Hint, Variant};
use crate::games::verdict::Verdict;
use crate::search::thought::{Progress, Thought};
use crate::view::{Change, Page, Reply, Tone};

/// What the coach or the computer is working on.
pub enum Task<M> {
    ComputersMove(Thought<M>),
    Hint(Thought<Hint<M>>),
    Review(Thought<Vec<Verdict<M>>>, Progress, ReviewFor),
    /// On the first move after a retry.
    Verdict(Thought<Vec<Verdict<M>>>),
}

/// What a review is made for.
#[derive(Clone, Copy)]
pub enum ReviewFor {
    Showing,
    /// Only the move that it would open on is wanted.
    Retry,
}

impl<V: Variant> Duel<V> {
    /// Works for one slice, and returns the answer once it is there.
    pub(super) fn advance_task(&mut self) -> Option<Reply> {
        let now = self.rounds.now();
        if self.task.is_none() {
            let level = computer_to_move(self.opponent, &now)?;
            self.task = Some(Task::ComputersMove(now.computers_move(level, &mut self.rng)));
        }
        let answer = match self.task.as_mut()? {
            Task::ComputersMove(thought) => {
                let choice = thought.advance()?;
                self.move_on_to(now.after(choice).expect("the computer knows the rules"))
            }
            Task::Hint(thought) => {
                let Hint { choice, news } = thought.advance()?;
                self.hint = Some(choice);
                Reply::hint(news)
            }
            Task::Review(thought, _, purpose) => {
                let computer = self.opponent.map(|_| COMPUTER);
                let review = review::page(self.rounds.so_far(), &thought.advance()?, computer);
                match purpose {
                    ReviewFor::Showing => Reply::page(Page::Review(review)),
                    ReviewFor::Retry => self.retry(review.opens_at + 1),
                }
            }
            Task::Verdict(thought) => {
                let verdict = thought.advance()?.remove(0);
                Reply::new(Change::Nothing, vec![review::remark(self.played(), &verdict)])
            }
        };
        self.task = None;
        Some(answer)
    }

    /// Starts to judge every move so far.
    pub(super) fn start_review(&mut self, purpose: ReviewFor) {
        let progress = Progress::default();
        let verdicts = V::judge(self.rounds.so_far().to_vec(), progress.clone());
        self.task = Some(Task::Review(verdicts, progress, purpose));
    }

    /// Refuses to go back before a move that was never made, or that the computer made.
    pub(super) fn check_retry(&self, number: usize) -> Result<(), Refusal> {
        if !(1..=self.played()).contains(&number) {
            let advice = format!("The latest was move {}.", self.played());
            return Err(Refusal::because("This round has no such move.").advise(advice));
        }
        match computer_to_move(self.opponent, &self.rounds.so_far()[number - 1]) {
            Some(_) => Err(Refusal::because(format!("The computer made move {number}."))
                .advise("Retry one of X's.")),
            None => Ok(()),
        }
    }

    /// Begins a round from just before the move with this number.
    pub(super) fn retry(&mut self, number: usize) -> Reply {
        self.rounds.begin_after(number - 1);
        self.half = None;
        self.retried_after = Some(number - 1);
        let tip = Tone::Quiet.says("Find a better one, or type u for the earlier game.");
        let tip = Some(tip.or_briefly("u goes back."));
        Reply { tip, ..Reply::saying(Change::Started, format!("Back before move {number}.")) }
    }
}
