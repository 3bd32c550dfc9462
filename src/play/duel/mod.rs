//! The turn loop of `board`, `classic` and `fifteen`, which are one game under three notations.

mod coach;
mod notation;
#[cfg(test)]
mod tests;
mod view;

use itertools::Itertools;

pub use notation::Notation;

use super::command::Action;
use super::reply::{Change, Refusal, Remark, Reply, Tone, listed};
use super::rounds::Rounds;
use super::session::Activity;
use super::settings::Level;
use super::view::View;
use crate::rules::{Game, Outcome, Player, Square};
use crate::search::Rng;
use notation::Entry;

/// Game after game between two people, or a person and the computer.
#[derive(Clone)]
pub struct Duel {
    notation: Notation,
    opponent: Option<Level>,
    rounds: Rounds<Game>,
    /// A row that was typed alone and waits for its column.
    pending_row: Option<u8>,
    rng: Rng,
}

impl Duel {
    /// The first round, which X opens.
    pub fn new(notation: Notation, opponent: Option<Level>, rng: Rng) -> Self {
        let wins = |player: Player| Tone::Player(player).says(player.to_string());
        let results = vec![wins(Player::X), wins(Player::O), Tone::Neutral.says("ties")];
        let rounds = Rounds::new(Game::new(Player::X), results, |game| {
            game.outcome().map(|outcome| match outcome {
                Outcome::Won(player) => player as usize,
                Outcome::Tie => 2,
            })
        });
        Self { notation, opponent, rounds, pending_row: None, rng }
    }

    fn play(&mut self, line: &str) -> Result<Reply, Refusal> {
        let square = match self.notation.read(line, self.pending_row)? {
            Entry::Square(square) => square,
            Entry::Row(row) => {
                self.pending_row = Some(row);
                return Ok(Reply::default());
            }
        };
        // Even if the square is taken: the rest of its row may be taken too.
        self.pending_row = None;

        let before = self.rounds.now();
        let mut game = before;
        game.play(square).map_err(|_| self.notation.not_available(square))?;
        self.rounds.push(game);
        self.let_computer_move();
        Ok(Reply::new(Change::Moved, self.announce_since(&before)))
    }

    fn let_computer_move(&mut self) {
        let game = self.rounds.now();
        if let Some(level) = computer_to_move(self.opponent, &game) {
            self.rounds.push(self.rng.draw(&mut coach::replies(level, game)));
        }
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        if let Some(row) = self.pending_row.take() {
            let news = format!("Undone: row {row} is no longer chosen.");
            return Ok(Reply::saying(Change::Nothing, news));
        }
        let before = self.rounds.now();
        self.rounds.undo(|game| computer_to_move(self.opponent, game).is_none())?;
        let freed = &before.moves()[self.rounds.now().moves().len()..];
        let names = freed.iter().map(|&square| self.notation.square(square)).collect_vec();
        let verb = if freed.len() == 1 { "is" } else { "are" };
        let news = format!("Undone: {} {verb} free again.", listed(&names, "and"));
        Ok(Reply::saying(Change::Moved, news))
    }

    fn redo(&mut self) -> Result<Reply, Refusal> {
        let before = self.rounds.now();
        self.rounds.redo(|game| computer_to_move(self.opponent, game).is_none())?;
        self.pending_row = None;
        Ok(Reply::new(Change::Moved, self.announce_since(&before)))
    }

    fn announce_since(&self, before: &Game) -> Vec<Remark> {
        let game = self.rounds.now();
        let announce = |(index, &square)| {
            let mover = game.mover(index);
            let (who, what) = (self.notation.player(mover), self.notation.square(square));
            Tone::Player(mover).says(format!("{who} takes {what}."))
        };
        game.moves().iter().enumerate().skip(before.moves().len()).map(announce).collect()
    }
}

impl Activity for Duel {
    fn opening(&self) -> Reply {
        let start = self.rounds.start();
        let opener = self.notation.player(start.turn());
        let mut news = vec![Tone::Neutral.says(format!("{opener} goes first."))];
        news.extend(self.announce_since(&start));
        news.extend(self.notation.aim());
        Reply::opening(news)
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move(line) => self.play(line),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => Ok(coach::hint(self.rounds.now(), self.notation)),
            Action::NextRound => {
                self.rounds.begin(Game::new(self.rounds.start().turn().opponent()));
                self.let_computer_move();
                Ok(self.opening())
            }
        }
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn view(&self, typed: &str, hint: Option<Square>) -> View {
        view::of(self, typed, hint)
    }

    fn copy(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }
}

/// The computer's level, if the next move is its own.
fn computer_to_move(opponent: Option<Level>, game: &Game) -> Option<Level> {
    opponent.filter(|_| game.turn() == Player::O && game.outcome().is_none())
}
