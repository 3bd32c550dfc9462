//! A duel is any game for two players. This is the turn loop that they all share: moves, undo, who
//! goes first, the computer's replies and the coach.

mod tasks;
mod view;

use std::time::Duration;

use super::activity::{Action, Activity, Context};
use super::game_line::GameLine;
use super::level::Level;
use super::refusal::Refusal;
use super::rounds::{Purpose, Rounds};
use super::variant::{Selection, Variant};
use super::words::listed;
use crate::rules::{Outcome, Player};
use crate::search::Rng;
use crate::view::{Change, Remark, Reply, Score, Tone, View};
use tasks::{JudgedMove, ReviewFor, Task};

/// The side that the computer plays.
const COMPUTER: Player = Player::O;

/// Round after round between two people, or between a person and the computer.
pub struct Duel<V: Variant> {
    opponent: Option<Level>,
    /// The position after each move, including the computer's moves.
    rounds: Rounds<V>,
    /// Half a move: a row or a board that was typed alone, and waits for its column or square.
    half: Option<u8>,
    /// The move of the latest hint.
    hint: Option<V::Move>,
    /// The retried move. It is remembered until the next action, so that `why` can explain it.
    judged: Option<JudgedMove<V::Move>>,
    memory: V::Memory,
    task: Option<Task<V::Move>>,
    rng: Rng,
}

impl<V: Variant> Duel<V> {
    /// A duel at the start of its first round.
    pub fn new(start: V, opponent: Option<Level>, rng: Rng) -> Self {
        let wins = |player: Player| Tone::Player(player).says(player.to_string());
        let results = vec![wins(Player::X), wins(Player::O), Tone::Neutral.says("ties")];
        let rounds = Rounds::new(start, results, |state| {
            state.outcome().map(|outcome| match outcome {
                Outcome::Won(Player::X) => 0,
                Outcome::Won(Player::O) => 1,
                Outcome::Tie => 2,
            })
        });
        let memory = V::Memory::default();
        Self { opponent, rounds, half: None, hint: None, judged: None, memory, task: None, rng }
    }

    fn carry_out(&mut self, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move(line, _) => return self.play(line),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Begin(opener) => return Ok(self.begin(opener)),
            Action::Replay(line) => return self.replay(line),
            Action::Hint => {
                self.task = Some(Task::Hint(self.rounds.now().hint(self.memory.clone())));
            }
            Action::Why(number) => self.start_why(number)?,
            Action::Review if self.played() == 0 => {
                return Err(Refusal::because("There is no move to review yet."));
            }
            Action::Review => self.start_review(ReviewFor::Showing),
            Action::Retry(_) if !self.rounds.can_undo(self.is_players_turn()) => {
                return Err(Refusal::because("There is no move to retry yet."));
            }
            Action::Retry(None) => self.start_review(ReviewFor::Retry),
            Action::Retry(Some(number)) => {
                self.check_retry(number)?;
                return Ok(self.retry(number));
            }
        }
        Ok(Reply::default())
    }

    fn play(&mut self, line: &str) -> Result<Reply, Refusal> {
        if self.is_over() {
            return Err(Refusal::round_is_over());
        }
        let now = self.rounds.now();
        let choice = match now.read(line, self.half)? {
            Selection::Whole(choice) => choice,
            Selection::Half(half) => {
                // If the rules have already chosen the board, the player has chosen nothing that
                // undo could take back.
                self.half = Some(half).filter(|_| !now.is_half_given());
                return Ok(Reply::default());
            }
        };
        match now.after(choice) {
            Ok(next) => {
                if self.rounds.steps_in_retry() == Some(0) {
                    self.start_verdict(next);
                }
                self.rounds.stop_looking_back();
                Ok(self.move_on_to(next))
            }
            Err(refusal) => {
                if !now.profile().half_survives_a_refusal {
                    self.half = None;
                }
                Err(refusal)
            }
        }
    }

    fn replay(&mut self, line: &str) -> Result<Reply, Refusal> {
        let now = self.rounds.now();
        let noun = now.profile().half_noun;
        match now.read(line, None)? {
            _ if self.is_over() => Err(Refusal::round_is_over()),
            Selection::Whole(choice) => Ok(self.move_on_to(now.after(choice)?)),
            Selection::Half(half) => {
                Err(Refusal::because(format!("That names only {noun} {half}.")))
            }
        }
    }

    /// Records a move of either side, and returns the messages about it.
    fn move_on_to(&mut self, next: V) -> Reply {
        let played = self.played();
        self.rounds.push(next);
        self.half = None;
        self.announce_since(played)
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let now = self.rounds.now();
        if let Some(half) = self.half.take() {
            let text = format!("Undone: {} {half} is no longer chosen.", now.profile().half_noun);
            return Ok(Reply::saying(Change::Nothing, text));
        }
        let moves = self.moves();
        self.rounds.undo(self.is_players_turn())?;
        let freed = &moves[self.played()..];
        let names = listed(freed.iter().map(|&choice| now.name(choice)), "and");
        let verb = if freed.len() == 1 { "is" } else { "are" };
        Ok(Reply::saying(Change::Moved, format!("Undone: {names} {verb} free again.")))
    }

    fn redo(&mut self) -> Result<Reply, Refusal> {
        let played = self.played();
        self.rounds.redo(self.is_players_turn())?;
        self.half = None;
        Ok(self.announce_since(played))
    }

    fn begin(&mut self, chosen: Option<Player>) -> Reply {
        let start = self.rounds.start();
        let usual = if self.is_over() { start.turn().opponent() } else { start.turn() };
        self.rounds.begin(start.restarted(chosen.unwrap_or(usual)));
        self.half = None;
        self.memory = V::Memory::default();
        self.opening()
    }

    /// Returns a function that says whether the computer has no move to make in a position. Undo
    /// and redo stop only at such positions, so they pass over the computer's replies.
    ///
    /// `use<V>` tells the compiler that the returned function does not borrow `self`. Without it,
    /// that function could not be passed to a method that changes `self.rounds`.
    fn is_players_turn(&self) -> impl Fn(&V) -> bool + use<V> {
        let opponent = self.opponent;
        move |state| computer_to_move(opponent, state).is_none()
    }

    fn played(&self) -> usize {
        self.rounds.so_far().len() - 1
    }

    fn moves(&self) -> Vec<V::Move> {
        self.rounds.so_far().iter().filter_map(V::latest).collect()
    }

    /// The messages about every move after the first `played` moves.
    fn announce_since(&self, played: usize) -> Reply {
        let messages = self.rounds.so_far()[played + 1..].iter().flat_map(announce).collect();
        let offer = || Tone::Quiet.says("Type review to go through the moves.");
        Reply { tip: self.is_over().then(offer), ..Reply::new(Change::Moved, messages) }
    }
}

impl<V: Variant> Activity for Duel<V> {
    fn opening(&self) -> Reply {
        let now = self.rounds.now();
        let messages = match now.latest() {
            None => {
                let first = Tone::Neutral.says(format!("{} goes first.", now.player(now.turn())));
                [first].into_iter().chain(now.profile().aim).collect()
            }
            Some(choice) => {
                let who = now.player(now.turn().opponent());
                let what = now.name(choice);
                let (state, brief) = match (self.purpose(), self.is_over()) {
                    (Purpose::Retry(_), true) => ("This retry ended with", "A retry, after"),
                    (Purpose::Retry(_), false) => ("Continuing a retry after", "A retry, after"),
                    (_, true) => ("This game ended with", "After"),
                    (_, false) => ("Continuing after", "After"),
                };
                let number = self.played();
                let text = format!("{state} move {number}: {who} took {what}.");
                vec![Tone::Neutral.says(text).or_briefly(format!("{brief} move {number}."))]
            }
        };
        Reply::new(Change::Started, messages)
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let reply = self.carry_out(action)?;
        if !matches!(action, Action::Why(_)) {
            self.judged = None;
        }
        Ok(reply)
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn is_in_progress(&self) -> bool {
        // A round with only the computer's first move does not count.
        !self.is_over() && self.rounds.can_undo(self.is_players_turn())
    }

    fn has_half_a_move(&self) -> bool {
        self.half.is_some()
    }

    fn purpose(&self) -> Purpose {
        self.rounds.purpose()
    }

    fn set_purpose(&mut self, purpose: Purpose) {
        self.rounds.set_purpose(purpose);
    }

    fn has_one_retried_move(&self) -> bool {
        self.rounds.steps_in_retry() == Some(1) && !self.is_over()
    }

    fn score(&self) -> Score {
        Score { heading: "Score", counts: self.rounds.tally() }
    }

    fn keep_score_of(&mut self, earlier: &dyn Activity) {
        self.rounds.take_over(earlier.score().counts);
    }

    fn view(&self, context: Context) -> View {
        self.view_of_round(context)
    }

    fn describe(&self) -> Vec<String> {
        let now = self.rounds.now();
        let turn = match now.outcome() {
            None => {
                format!("{} is to choose {}.", now.player(now.turn()), now.question(self.half).long)
            }
            Some(Outcome::Won(winner)) => format!("{} has won this round.", now.player(winner)),
            Some(Outcome::Tie) => "This round ended in a tie.".into(),
        };
        [now.describe(), vec![turn]].concat()
    }

    /// Work in progress cannot be copied. There is none here, because the session finishes it
    /// before it carries out the next line.
    fn copy(&self) -> Box<dyn Activity> {
        Box::new(Self {
            rounds: self.rounds.clone(),
            judged: self.judged.clone(),
            memory: self.memory.clone(),
            rng: self.rng.clone(),
            task: None,
            ..*self
        })
    }

    fn is_thinking(&self) -> bool {
        self.task.is_some() || computer_to_move(self.opponent, &self.rounds.now()).is_some()
    }

    fn think(&mut self) -> Option<Reply> {
        self.advance_task()
    }

    fn move_pause(&self) -> Option<Duration> {
        let is_choosing =
            self.is_thinking() && matches!(self.task, None | Some(Task::ComputersMove(_)));
        is_choosing.then(|| self.rounds.now().profile().move_pause)
    }

    fn moves_reviewed(&self) -> Option<usize> {
        let Some(Task::Review(_, progress, _)) = &self.task else { return None };
        Some(progress.steps())
    }

    fn line(&self, game_name: &'static str) -> Option<GameLine> {
        let now = self.rounds.now();
        let typed = |choice| now.typed(choice).replace(' ', "");
        let retry = match self.purpose() {
            Purpose::Retry(retry) => Some(retry),
            Purpose::ForTheScore | Purpose::LookingBack => None,
        };
        (self.played() > 0).then(|| GameLine {
            game_name,
            opponent: self.opponent,
            opener: self.rounds.start().turn(),
            moves: self.moves().into_iter().map(typed).collect(),
            turn: now.turn(),
            outcome: now.outcome(),
            retry,
        })
    }
}

/// The computer's level, if the next move is its own.
fn computer_to_move(opponent: Option<Level>, state: &impl Variant) -> Option<Level> {
    opponent.filter(|_| state.turn() == COMPUTER && state.outcome().is_none())
}

/// The messages about the move that led to this position.
fn announce(state: &impl Variant) -> impl Iterator<Item = Remark> {
    let mover = state.turn().opponent();
    let taking = state.latest().map(|choice| {
        let who = state.player(mover);
        let what = state.name(choice);
        Tone::Player(mover)
            .says(format!("{who} takes {what}."))
            .or_briefly(format!("{mover}: {what}."))
    });
    taking.into_iter().chain(state.consequence())
}
