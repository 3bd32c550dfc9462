//! Fresh starts, and how to undo them.
//!
//! A fresh start is any command that replaces the current game or round, such as `new`, `easy` or
//! `resume`. The replaced game is set aside, and undo brings it back until somebody moves.

use std::mem;

use super::Session;
use super::open_game::{OpenGame, Origin};
use super::settings::Choice;
use crate::games::activity::Action;
use crate::games::refusal::Refusal;
use crate::games::rounds::Purpose;
use crate::view::{Change, Reply, Tone};

/// The most games that are set aside at one time.
const MOST_SET_ASIDE: usize = 20;

impl Session {
    /// Starts a new round, with one setting changed if there is a `choice`. The score stays, unless
    /// that choice is a game, an opponent or a number of clues.
    pub(super) fn start_afresh(&mut self, choice: Option<Choice>) -> Result<(), Refusal> {
        let mut game = self.game.for_another_round();
        game.settings = choice.map_or(game.settings, |choice| game.settings.with(choice));
        match choice {
            None => _ = game.activity.act(Action::Begin(None))?,
            Some(Choice::First(opener)) => _ = game.activity.act(Action::Begin(Some(opener)))?,
            Some(_) => game = OpenGame::new(game.settings),
        }
        self.switch_to(game);
        Ok(())
    }

    /// Starts the next round after one that is over. Nothing is lost, so nothing is set aside.
    pub(super) fn play_again(&mut self) -> Result<(), Refusal> {
        self.game = self.game.for_another_round();
        self.act(Action::Begin(None))?;
        self.reply.tip = self.reply.tip.take().or(Some(self.opening_tip()));
        Ok(())
    }

    /// Opens the saved game with this number. Without one, opens the unfinished game that was open
    /// last.
    pub(super) fn resume(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        let (game, damage) = self.autosave.find(number, &self.game)?;
        // An old line is not the player's game, so it is dropped and not set aside.
        let replaces_an_old_line = self.game.origin == Origin::OldLine;
        if replaces_an_old_line {
            self.put_the_earlier_game_back();
        }
        if game.slot != self.game.slot || game.line() != self.game.line() {
            self.switch_to(game);
        } else if replaces_an_old_line {
            self.greet(None);
        } else {
            self.reply = Reply::saying(Change::Nothing, "That is the game on the board.");
        }
        self.reply.messages.extend(damage.map(|text| Tone::Bad.says(text)));
        Ok(())
    }

    /// Goes back before the move with this number. Without one, it takes the review's key move.
    pub(super) fn retry(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        let mut game = self.game.for_a_retry();
        self.reply = game.activity.act(Action::Retry(number))?;
        let earlier = self.replace_game(game);
        self.put_aside(earlier);
        Ok(())
    }

    /// Makes another game the current one, sets the old one aside, and tells the player how to go
    /// back.
    pub(super) fn switch_to(&mut self, game: OpenGame) {
        let earlier = self.replace_game(game);
        self.greet(Some(earlier.settings.game));
        // After a retry, "your game" would be read as the real game, which may just have opened.
        let was_a_retry = matches!(earlier.activity.purpose(), Purpose::Retry(_));
        if was_a_retry {
            self.reply.messages.insert(0, Tone::Neutral.says("You have left the retry."));
        }
        if earlier.activity.is_in_progress() && !was_a_retry {
            let notice = Tone::Neutral.says("Your game is set aside: type u to go back to it.");
            self.reply.messages.insert(0, notice.or_briefly("u goes back."));
        } else if self.is_worth_going_back_to(&earlier) {
            let tip = Tone::Quiet.says("Type u for the earlier game, or ? for help.");
            self.reply.tip = Some(tip.or_briefly("u goes back."));
        }
        self.put_aside(earlier);
    }

    /// Makes `game` the current game, and returns the old one.
    pub(super) fn replace_game(&mut self, game: OpenGame) -> OpenGame {
        self.autosave.mark_as_last_open(&self.game);
        // The program may be killed without warning, so the new game counts as the last one open
        // from now on.
        self.autosave.mark_as_last_open(&game);
        self.latest_review = None;
        mem::replace(&mut self.game, game)
    }

    fn put_aside(&mut self, game: OpenGame) {
        // When the list is full, the second oldest game is dropped. The oldest is kept because it
        // is the one that somebody last moved in.
        if self.set_aside.len() == MOST_SET_ASIDE {
            self.set_aside.remove(1);
        }
        self.set_aside.push(game);
    }

    /// Whether undo would bring a game back, and not take back a move.
    pub(super) fn undo_brings_back(&self) -> bool {
        !self.set_aside.is_empty() && !self.has_half_a_move()
    }

    /// Whether to tell the player that undo would bring the earlier game back.
    pub(super) fn offers_the_earlier_game(&self) -> bool {
        self.undo_brings_back()
            && self.set_aside.last().is_some_and(|earlier| self.is_worth_going_back_to(earlier))
    }

    /// A board that nobody has played on is not worth an offer, unless its score has been lost.
    fn is_worth_going_back_to(&self, earlier: &OpenGame) -> bool {
        let earlier = &earlier.activity;
        let has_lost_a_score =
            earlier.score().has_a_round() && earlier.score() != self.game.activity.score();
        earlier.is_in_progress() || earlier.is_over() || has_lost_a_score
    }

    /// Undoes the latest fresh start, and says so.
    pub(super) fn bring_back(&mut self) {
        self.put_the_earlier_game_back();
        self.reply =
            Reply::saying(Change::Started, "Undone: the earlier game and its score are back.");
    }

    /// Drops the current game for the one that it replaced. A game from the command line has
    /// replaced none, so an empty board takes its place.
    pub(super) fn put_the_earlier_game_back(&mut self) {
        let earlier = self.set_aside.pop().unwrap_or_else(|| OpenGame::new(self.game.settings));
        self.replace_game(earlier);
    }
}
