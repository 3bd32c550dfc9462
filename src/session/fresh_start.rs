//! The commands that put another game or round in place of the current one, and the way back.

use std::mem;

use super::Session;
use super::keeper::{self, Found};
use super::open_game::OpenGame;
use super::settings::Choice;
use crate::games::activity::Action;
use crate::games::refusal::Refusal;
use crate::view::{Change, Page, Reply, Tone};

/// How many fresh starts in a row undo can take back one by one.
const MOST_SET_ASIDE: usize = 20;

impl Session {
    /// A new round keeps the score. Another game, opponent or number of clues starts a new one.
    pub(super) fn start_afresh(&mut self, choice: Option<Choice>) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        game.settings = choice.map_or(game.settings, |choice| game.settings.with(choice));
        match choice {
            None => _ = game.activity.act(Action::Begin(None))?,
            Some(Choice::First(opener)) => _ = game.activity.act(Action::Begin(Some(opener)))?,
            Some(_) => game = OpenGame::new(game.settings),
        }
        game.begin_new_entry();
        let is_another_game = game.settings.game != self.game.settings.game;
        self.switch_to(game);
        if is_another_game {
            self.mention_resume();
        }
        Ok(())
    }

    /// Opens the game of a command that was pasted.
    pub(super) fn open(&mut self, command: &str) -> Result<(), Refusal> {
        let mut game =
            OpenGame::from_command(command, self.game.settings.seed).map_err(|error| {
                Refusal::because(format!("Cannot open that: {}.", error.trim_end_matches('.')))
                    .advise("Nothing has changed.")
            })?;
        self.keeper.recognise(&mut game);
        self.switch_to(game);
        Ok(())
    }

    /// Shows the newest kept games.
    pub(super) fn list_games(&mut self) -> Result<(), Refusal> {
        let Found { games, damage } = self.keeper.newest(None)?;
        let mut lines: Vec<_> =
            (1..).zip(&games).map(|(n, game)| keeper::list_row(n, game)).collect();
        lines.push(match games.len() {
            0 => "No game is kept yet. Each game of Ultimate at a terminal will be.".into(),
            _ => "Type resume and a game's number to open it.".into(),
        });
        lines.extend(damage);
        self.reply.page = Some(Page::Summary(lines));
        Ok(())
    }

    /// Opens the kept game with this number in that list, or else the newest unfinished one.
    pub(super) fn resume(&mut self, number: Option<usize>) -> Result<(), Refusal> {
        let Found { games, damage } = match number {
            Some(_) => self.keeper.newest(self.game.settings.seed)?,
            None => self.keeper.unfinished(&self.game)?,
        };
        let index = number.unwrap_or(1).checked_sub(1);
        let Some(game) = index.and_then(|index| games.into_iter().nth(index)) else {
            let cause = match number {
                Some(_) => "The list of kept games has no such number.",
                None if self.game.saved.file.is_some() => "No other unfinished game is kept.",
                None => "No unfinished game is kept.",
            };
            let advice = damage.into_iter().next().unwrap_or("Type games for the list.".into());
            return Err(Refusal::because(cause).advise(advice));
        };
        self.switch_to(game);
        self.reply.news.extend(damage.into_iter().take(1).map(|text| Tone::Bad.says(text)));
        Ok(())
    }

    /// At the opening of a long game, tells of one that was left unfinished.
    pub(super) fn mention_resume(&mut self) {
        let is_opening = self.game.settings.game.is_long() && self.game.command().is_none();
        if is_opening
            && self.keeper.unfinished(&self.game).is_ok_and(|found| !found.games.is_empty())
        {
            let offer = Tone::Good.says("Type resume to carry on your unfinished game.");
            self.reply.news.push(offer.or_briefly("Or type resume."));
        }
    }

    /// Goes back before the move with this number, or else the one that the open `page` shows.
    pub(super) fn retry(
        &mut self,
        number: Option<usize>,
        page: Option<Page>,
    ) -> Result<(), Refusal> {
        let shown = match page {
            Some(Page::Review(review)) => Some(review.opens_at + 1),
            _ => None,
        };
        let earlier = self.game.clone();
        self.act(Action::Retry(number.or(shown)))?;
        self.put_aside(earlier);
        Ok(())
    }

    /// Makes another game the current one, and says how to go back.
    fn switch_to(&mut self, game: OpenGame) {
        let earlier = mem::replace(&mut self.game, game);
        self.reply = self.game.activity.opening();
        if earlier.activity.is_in_progress() {
            let notice = Tone::Neutral.says("Your game is set aside: type u to go back to it.");
            self.reply.news.insert(0, notice.or_briefly("u goes back."));
        } else {
            let tip = Tone::Quiet.says("Type u for the earlier game, or ? for help.");
            self.reply.tip = Some(tip.or_briefly("u goes back."));
        }
        self.put_aside(earlier);
    }

    fn put_aside(&mut self, game: OpenGame) {
        // Only the oldest can hold new play, so that one is always kept.
        if self.set_aside.len() == MOST_SET_ASIDE {
            self.set_aside.remove(1);
        }
        self.set_aside.push(game);
    }

    /// Whether undo would bring a game back, and not take back a move.
    pub(super) fn undo_brings_back(&self) -> bool {
        !self.set_aside.is_empty() && !self.game.activity.has_half_a_move()
    }

    /// Returns to the game that the latest fresh start replaced.
    pub(super) fn bring_back(&mut self) {
        if let Some(earlier) = self.set_aside.pop() {
            self.game = earlier;
            self.reply =
                Reply::saying(Change::Started, "Undone: the earlier game and its score are back.");
        }
    }
}
