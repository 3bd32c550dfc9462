//! The one turn loop of the two-player games: turns, undo, the opener, the computer and the coach.

mod coach;
mod hint;
mod mind;
mod review;
mod small;
#[cfg(test)]
mod tests;
mod ultimate;
mod variant;

use std::mem;

use itertools::Itertools;

pub use review::Review;
pub use small::{Notation, Small};

use super::command::Action;
use super::reply::{Change, Refusal, Remark, Reply, Tone, listed};
use super::rounds::Rounds;
use super::session::Activity;
use super::settings::Level;
use super::view::{Key, Page, Prompt, View};
use crate::rules::{Outcome, Player};
use crate::search::Rng;
use variant::{Entry, Focus, Variant};

/// What the player has asked of the coach.
#[derive(Clone)]
enum Errand {
    Hint,
    /// It grows by a step for each move that has been judged.
    Review(Review),
}

/// Game after game between two people, or a person and the computer.
pub struct Duel<V: Variant> {
    opponent: Option<Level>,
    /// There is a state for each move, the computer's too.
    rounds: Rounds<V>,
    /// A row or a board that was typed alone, and waits for the rest of its move.
    half: Option<u8>,
    errand: Option<Errand>,
    mind: V::Mind,
    rng: Rng,
}

impl<V: Variant> Duel<V> {
    /// The first round.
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
        Self { opponent, rounds, half: None, errand: None, mind: V::Mind::default(), rng }
    }

    fn play(&mut self, line: &str) -> Result<Reply, Refusal> {
        if self.is_over() {
            return Err(Refusal::round_is_over());
        }
        let (now, played) = (self.rounds.now(), self.played());
        match now.read(line, self.half)? {
            Entry::Half(half) => {
                self.half = Some(half);
                Ok(Reply::default())
            }
            Entry::Whole(choice) => {
                self.half = self.half.filter(|_| now.cover().half_lasts);
                self.rounds.push(now.after(choice)?);
                self.half = None;
                Ok(self.announce_since(played))
            }
        }
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let now = self.rounds.now();
        if let Some(half) = self.half.take() {
            let news = format!("Undone: {} {half} is no longer chosen.", now.cover().half);
            return Ok(Reply::saying(Change::Nothing, news));
        }
        let moves = self.moves();
        self.rounds.undo(self.resting_place())?;
        let freed = &moves[self.played()..];
        let names = listed(freed.iter().map(|&choice| now.name(choice)), "and");
        let verb = if freed.len() == 1 { "is" } else { "are" };
        Ok(Reply::saying(Change::Moved, format!("Undone: {names} {verb} free again.")))
    }

    fn redo(&mut self) -> Result<Reply, Refusal> {
        let played = self.played();
        self.rounds.redo(self.resting_place())?;
        self.half = None;
        Ok(self.announce_since(played))
    }

    fn begin(&mut self, chosen: Option<Player>) -> Reply {
        let start = self.rounds.start();
        let usual = if self.is_over() { start.turn().opponent() } else { start.turn() };
        self.rounds.begin(start.restarted(chosen.unwrap_or(usual)));
        self.half = None;
        self.opening()
    }

    /// Where undo and redo stop: they never leave the computer to move.
    fn resting_place(&self) -> impl Fn(&V) -> bool + use<V> {
        let opponent = self.opponent;
        move |state| computer_to_move(opponent, state).is_none()
    }

    fn played(&self) -> usize {
        self.rounds.so_far().len() - 1
    }

    fn moves(&self) -> Vec<V::Move> {
        self.rounds.so_far().iter().filter_map(V::latest).collect()
    }

    /// Tells of the moves after the first `played`.
    fn announce_since(&self, played: usize) -> Reply {
        let news = self.rounds.so_far()[played + 1..].iter().flat_map(announce).collect();
        let offer = || Tone::Quiet.says("Type review to go through the moves.");
        Reply { tip: self.is_over().then(offer), ..Reply::new(Change::Moved, news) }
    }

    fn prompt(&self) -> Prompt {
        let now = self.rounds.now();
        let (turn, tone) = (now.turn(), Tone::Player(now.turn()));
        match &self.errand {
            Some(Errand::Hint) => Prompt::busy("Finding a hint", Tone::Neutral),
            Some(Errand::Review(review)) => {
                let status = format!("Reviewing {} of {}", review.steps.len() + 1, self.played());
                Prompt::busy(&status, Tone::Neutral)
            }
            None if self.is_over() => Prompt::play_again(),
            None if self.is_thinking() => Prompt::busy("O is thinking", tone),
            None => {
                let (long, short, accepted) = now.question(self.half);
                let long = format!("{}, choose {long}: ", now.player(turn));
                Prompt { long, short: format!("{turn}, {short}: "), tone, accepted }
            }
        }
    }
}

impl<V: Variant> Activity for Duel<V> {
    fn opening(&self) -> Reply {
        let now = self.rounds.now();
        let news = match now.latest() {
            None => {
                let first = Tone::Neutral.says(format!("{} goes first.", now.player(now.turn())));
                [first].into_iter().chain(now.cover().aim).collect()
            }
            Some(choice) => {
                let (who, what) = (now.player(now.turn().opponent()), now.name(choice));
                let news = format!("Carrying on after move {}: {who} took {what}.", self.played());
                vec![Tone::Neutral.says(news).or_briefly(format!("After move {}.", self.played()))]
            }
        };
        match self.opponent {
            None => {
                Reply::opening(news, "Type computer to play alone, or ? for help and more games.")
            }
            Some(_) => Reply::opening(news, "Type ? for help and more games."),
        }
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move(line) => return self.play(line),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Begin(opener) => return Ok(self.begin(opener)),
            Action::Replay(line) => {
                self.play(line)?;
                if let Some(half) = self.half {
                    let noun = self.rounds.now().cover().half;
                    return Err(Refusal::because(format!("That names only {noun} {half}.")));
                }
            }
            Action::Hint => self.errand = Some(Errand::Hint),
            Action::Review if self.played() == 0 => {
                return Err(Refusal::because("There is no move to review yet."));
            }
            Action::Review => self.errand = Some(Errand::Review(Review::default())),
        }
        Ok(Reply::default())
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn view(&self, typed: &str, hint: Option<&str>) -> View {
        let (now, over) = (self.rounds.now(), self.is_over());
        let listens = |line: &&str| !line.is_empty() && !over && !self.is_thinking();
        let read = |line| now.read(Some(line).filter(listens)?, self.half).ok();
        let (half, named) = match read(typed) {
            Some(Entry::Half(half)) => (Some(half), None),
            Some(Entry::Whole(choice)) => (self.half, Some(choice)),
            None => (self.half, None),
        };
        let advised = match hint.and_then(read) {
            Some(Entry::Whole(choice)) => vec![choice],
            _ => Vec::new(),
        };
        let focus = Focus { half, named, advised, is_hint: hint.is_some() };

        let can_undo = self.half.is_some() || self.rounds.can_undo(self.resting_place());
        let mut keys = Key::for_round(now.cover().for_move, can_undo, self.rounds.can_redo(), over);
        keys.extend(over.then_some(Key::new("review", "step through it")));
        View {
            title: now.cover().title,
            subtitle: self.opponent.map(|level| format!("computer O: {}", level.name())),
            picture: now.picture(&focus),
            tally: self.rounds.tally(),
            keys,
            prompt: self.prompt(),
            preview: focus.named.and_then(|choice| now.preview(choice)),
            ending: over.then(|| now.ending()),
        }
    }

    fn describe(&self) -> Vec<String> {
        let now = self.rounds.now();
        let turn = match now.outcome() {
            None => {
                format!("{} is to choose {}.", now.player(now.turn()), now.question(self.half).0)
            }
            Some(Outcome::Won(winner)) => format!("{} has won this round.", now.player(winner)),
            Some(Outcome::Tie) => "This round ended in a tie.".into(),
        };
        [now.describe(), vec![turn]].concat()
    }

    /// A thought in progress may take megabytes, so the copy starts it again.
    fn copy(&self) -> Box<dyn Activity> {
        let (rounds, errand, rng) = (self.rounds.clone(), self.errand.clone(), self.rng.clone());
        Box::new(Self { rounds, errand, rng, mind: V::Mind::default(), ..*self })
    }

    fn is_thinking(&self) -> bool {
        self.errand.is_some() || computer_to_move(self.opponent, &self.rounds.now()).is_some()
    }

    fn think(&mut self) -> Option<Reply> {
        let (now, played) = (self.rounds.now(), self.played());
        let answer = match &mut self.errand {
            None => {
                let level = computer_to_move(self.opponent, &now)?;
                self.rounds.push(now.reply(level, &mut self.mind, &mut self.rng)?);
                self.announce_since(played)
            }
            Some(Errand::Hint) => now.hint(&mut self.mind)?,
            Some(Errand::Review(review)) => {
                review.go_on(self.rounds.so_far(), &mut self.mind);
                let review = (review.steps.len() == played).then(|| mem::take(review))?;
                Reply { page: Some(Page::Review(review)), ..Reply::default() }
            }
        };
        self.errand = None;
        Some(answer)
    }

    fn resume(&self) -> Option<String> {
        let start = self.rounds.start();
        let game = start.cover().resumed_as.filter(|_| self.played() > 0 && !self.is_over())?;
        let level =
            self.opponent.map(|level| format!(" --vs {}", level.name())).unwrap_or_default();
        let first = if start.turn() == Player::O { " --first o" } else { "" };
        let moves = self.moves().into_iter().map(|it| start.typed(it).replace(' ', "")).join(",");
        Some(format!("tictactoe {game}{level}{first} --moves {moves}"))
    }
}

/// The computer's level, if the next move is its own.
fn computer_to_move(opponent: Option<Level>, state: &impl Variant) -> Option<Level> {
    opponent.filter(|_| state.turn() == Player::O && state.outcome().is_none())
}

/// Tells of the move that led to this state.
fn announce(state: &impl Variant) -> impl Iterator<Item = Remark> {
    let mover = state.turn().opponent();
    let taking = state.latest().map(|choice| {
        let (who, what) = (state.player(mover), state.name(choice));
        Tone::Player(mover)
            .says(format!("{who} takes {what}."))
            .or_briefly(format!("{mover}: {what}."))
    });
    taking.into_iter().chain(state.consequence())
}
