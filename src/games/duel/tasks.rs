//! A duel's slow work: choosing the computer's move, and finding the coach's answers.

use super::{COMPUTER, Duel, computer_to_move};
use crate::games::refusal::Refusal;
use crate::games::review;
use crate::games::variant::{Hint, Variant};
use crate::games::verdict::{Judgement, Variation};
use crate::rules::Player;
use crate::search::thought::{Progress, Thought};
use crate::view::{Change, Page, Remark, Reply, Tone};

/// What the coach or the computer is working on.
pub enum Task<M> {
    ComputersMove(Thought<M>),
    Hint(Thought<Hint<M>>),
    /// Best play after the move with this number. Without a number, it starts with the hint's move.
    Why(Thought<Variation<M>>, Option<usize>),
    Review(Thought<Judgement<M>>, Progress, ReviewFor),
    /// The verdict on the first move after a retry.
    Verdict(Thought<Judgement<M>>),
}

/// Why a review is being made.
#[derive(Clone, Copy)]
pub enum ReviewFor {
    Showing,
    /// To find the key move, for a `retry` that has no number.
    Retry,
    /// To find best play after the move with this number, for `why`.
    Why(usize),
}

/// A move that the coach has graded.
#[derive(Clone)]
pub struct JudgedMove<M> {
    number: usize,
    /// Best play after the move, if the verdict needed it for its reason.
    sequel: Option<Variation<M>>,
}

impl<V: Variant> Duel<V> {
    /// Works on the task for about 10 ms. Once the task is finished, it returns the answer.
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
                let Hint { choice, messages } = thought.advance()?;
                self.hint = Some(choice);
                Reply { tip: Some(offer_of_why()), ..Reply::hint(messages) }
            }
            Task::Why(thought, number) => {
                let mut variation = thought.advance()?;
                let mut played = self.rounds.so_far().len() - 1;
                if let Some(number) = *number {
                    played = number - 1;
                    variation.moves.splice(..0, self.rounds.so_far()[number].latest());
                }
                Reply::page(review::why_page(self.rounds.so_far()[played], played, variation))
            }
            Task::Review(thought, _, ReviewFor::Showing) => {
                let judgement = thought.advance()?;
                let review = review::page(self.rounds.so_far(), judgement, self.computer());
                Reply::page(Page::Review(review))
            }
            Task::Review(thought, _, ReviewFor::Retry) => {
                let key_move = thought.advance()?.key_move;
                self.retry(key_move + 1)
            }
            &mut Task::Review(ref mut thought, _, ReviewFor::Why(number)) => {
                let verdict = thought.advance()?.verdicts.remove(number - 1);
                self.start_sequel(JudgedMove { number, sequel: verdict.sequel });
                return self.advance_task();
            }
            Task::Verdict(thought) => {
                let verdict = thought.advance()?.verdicts.remove(0);
                let remark = review::remark(self.played(), &verdict);
                self.judged = Some(JudgedMove { number: self.played(), sequel: verdict.sequel });
                let tip = (!self.rounds.is_over()).then(offer_of_why);
                Reply { tip, ..Reply::new(Change::Nothing, vec![remark]) }
            }
        };
        self.task = None;
        Some(answer)
    }

    /// Starts to judge every move so far.
    pub(super) fn start_review(&mut self, purpose: ReviewFor) {
        let progress = Progress::default();
        let positions = self.rounds.so_far().to_vec();
        let judgement = V::judge(positions, self.computer(), self.memory.clone(), progress.clone());
        self.task = Some(Task::Review(judgement, progress, purpose));
    }

    /// Starts to grade the move from the current position to the `next` one.
    pub(super) fn start_verdict(&mut self, next: V) {
        let positions = vec![self.rounds.now(), next];
        let verdict =
            V::judge(positions, self.computer(), self.memory.clone(), Progress::default());
        self.task = Some(Task::Verdict(verdict));
    }

    /// Starts to find best play after the move with this number. Without a number it takes the move
    /// that has just been graded, or else the current position.
    pub(super) fn start_why(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        match (number, self.judged.clone()) {
            (Some(number), _) => {
                self.check_number(number)?;
                self.start_review(ReviewFor::Why(number));
            }
            (None, Some(judged)) => self.start_sequel(judged),
            (None, None) if self.rounds.is_over() => {
                return Err(Refusal::round_is_over().advise("Type why and a move's number."));
            }
            (None, None) => {
                self.task = Some(Task::Why(self.rounds.now().best_play(self.memory.clone()), None));
            }
        }
        Ok(())
    }

    /// Starts to find best play after a move. If the verdict has that already, it is used again.
    fn start_sequel(&mut self, JudgedMove { number, sequel }: JudgedMove<V::Move>) {
        let thought = match sequel {
            Some(sequel) => Thought::new(async { sequel }),
            None => self.rounds.so_far()[number].best_play(self.memory.clone()),
        };
        self.task = Some(Task::Why(thought, Some(number)));
    }

    /// Refuses to go back before a move that was never made, or that the computer made.
    pub(super) fn check_retry(&self, number: usize) -> Result<(), Refusal> {
        self.check_number(number)?;
        match computer_to_move(self.opponent, &self.rounds.so_far()[number - 1]) {
            Some(_) => Err(Refusal::because(format!("The computer made move {number}."))
                .advise("Retry one of X's.")),
            None => Ok(()),
        }
    }

    /// Begins a round from just before the move with this number.
    pub(super) fn retry(&mut self, number: usize) -> Reply {
        self.rounds.retry_after(number - 1);
        self.half = None;
        let tip = Tone::Quiet.says("Find a better move, or type u for the earlier game.");
        let tip = Some(tip.or_briefly("u goes back."));
        Reply { tip, ..Reply::saying(Change::Started, format!("Back before move {number}.")) }
    }

    /// Refuses the number of a move that has not been made.
    fn check_number(&self, number: usize) -> Result<(), Refusal> {
        let refusal = Refusal::because("This round has no such move.");
        match self.played() {
            played if (1..=played).contains(&number) => Ok(()),
            0 => Err(refusal),
            played => Err(refusal.advise(format!("The latest was move {played}."))),
        }
    }

    fn computer(&self) -> Option<Player> {
        self.opponent.map(|_| COMPUTER)
    }
}

fn offer_of_why() -> Remark {
    Tone::Quiet.says("Type why to see the moves that follow.")
}
