//! The turn loop of `board`, `classic` and `fifteen`, which are one game under three notations.

mod hint;
mod notation;
mod opponent;
mod review;
#[cfg(test)]
mod tests;
mod view;

use itertools::Itertools;

pub use notation::Notation;

use super::command::Action;
use super::history::History;
use super::position::Axis;
use super::reply::{Change, Refusal, Remark, Reply, Tone};
use super::settings::Level;
use super::view::Draft;
use super::wording::listed;
use crate::rules::{Game, Outcome, Player, Square};
use crate::search::Rng;

use notation::Entry;

/// The results that the score counts.
const OUTCOMES: [Outcome; 3] = [Outcome::Won(Player::X), Outcome::Won(Player::O), Outcome::Tie];

/// Game after game between two people, or a person and the computer.
#[derive(Clone)]
pub struct Duel {
    notation: Notation,
    opponent: Option<Level>,
    /// One step is a person's move together with the computer's reply.
    history: History<Game>,
    /// A row that was typed alone and waits for its column.
    pending_row: Option<Axis>,
    /// The score of the earlier rounds, in the order of [`OUTCOMES`].
    banked: [u64; 3],
    rng: Rng,
}

impl Duel {
    /// The first round, which X opens.
    pub fn new(notation: Notation, opponent: Option<Level>, rng: Rng) -> Self {
        Self {
            notation,
            opponent,
            history: History::new(Game::new(Player::X)),
            pending_row: None,
            banked: [0; 3],

            rng,
        }
    }

    /// The first words of the round.
    pub fn opening(&self) -> Reply {
        let game = self.history.start();
        let opener = self.notation.player(game.mover(0));
        let mut news = vec![Tone::Neutral.says(format!("{opener} goes first."))];
        news.extend(self.announce_moves(&game, 0));
        news.extend(self.notation.aim());
        Reply::opening(news)
    }

    /// Carries out an action, or refuses it and leaves the board and the turn as they were.
    pub fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move(line) => self.play(line),
            Action::Undo => self.undo(),
            Action::Redo => {
                let before = self.history.redo().ok_or_else(|| Refusal::nothing_to("redo"))?;
                self.pending_row = None;
                Ok(self.report_since(&before))
            }
            Action::Hint => Ok(hint::reply(self.history.now(), self.notation)),
            Action::NextRound => Ok(self.next_round()),
        }
    }

    /// Whether the round has a result.
    pub fn is_over(&self) -> bool {
        self.history.now().outcome().is_some()
    }

    /// The square that this line would take.
    pub fn square_named(&self, line: &str) -> Option<Square> {
        match self.notation.read(line, self.pending_row) {
            Ok(Entry::Square(square)) => Some(square),
            _ => None,
        }
    }

    /// The line that takes this square.
    pub fn draft_for(&self, square: Square) -> Draft {
        Draft { line: self.notation.typed(square), complete: true }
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

        let before = self.history.now();
        let mut game = before;
        game.play(square).map_err(|_| self.notation.not_available(square))?;
        let game = self.after_computer(game);
        self.history.push(game);
        Ok(self.report_since(&before))
    }

    /// The game after the computer's move, if it has one to make.
    fn after_computer(&mut self, game: Game) -> Game {
        match self.opponent {
            Some(level) if game.turn() == Player::O && game.outcome().is_none() => {
                self.rng.draw(&mut opponent::replies(level, game))
            }
            _ => game,
        }
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        if let Some(row) = self.pending_row.take() {
            let news = format!("Undone: row {} is no longer chosen.", row.number());
            return Ok(Reply::new(Change::Nothing, vec![Tone::Neutral.says(news)]));
        }
        let left = self.history.undo().ok_or_else(|| Refusal::nothing_to("undo"))?;
        let freed = &left.moves()[self.history.now().moves().len()..];
        let names = freed.iter().map(|&square| self.notation.square(square)).collect_vec();
        let verb = if freed.len() == 1 { "is" } else { "are" };
        let news = format!("Undone: {} {verb} free again.", listed(&names, "and"));
        Ok(Reply::new(Change::Moved, vec![Tone::Neutral.says(news)]))
    }

    fn next_round(&mut self) -> Reply {
        self.banked = self.score();
        let opener = self.history.start().mover(0).opponent();
        self.history = History::new(self.after_computer(Game::new(opener)));
        self.opening()
    }

    /// The current round counts as it stands, so undo and redo need not touch the score.
    fn score(&self) -> [u64; 3] {
        let outcome = self.history.now().outcome();
        std::array::from_fn(|index| {
            self.banked[index] + u64::from(outcome == Some(OUTCOMES[index]))
        })
    }

    /// Tells of the moves made since `before`, and of the end if they brought it.
    fn report_since(&mut self, before: &Game) -> Reply {
        let game = self.history.now();
        let mut news = self.announce_moves(&game, before.moves().len());
        if game.outcome().is_none() {
            return Reply::new(Change::Moved, news);
        }
        news.extend(self.notation.verdict(&game));
        let review = review::sentence(&game, self.notation);
        let mut notes = Vec::from_iter(self.notation.moral());
        notes.push(Tone::Neutral.says(review));
        Reply { notes, ..Reply::new(Change::Ended, news) }
    }

    fn announce_moves(&self, game: &Game, first: usize) -> Vec<Remark> {
        let announce = |(index, &square)| {
            let mover = game.mover(index);
            let (who, what) = (self.notation.player(mover), self.notation.square(square));
            Tone::Player(mover).says(format!("{who} takes {what}."))
        };
        game.moves().iter().enumerate().skip(first).map(announce).collect()
    }
}
