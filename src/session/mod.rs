//! One sitting: the current game, and the commands that are the same in all of them.

mod command;
mod fresh_start;
mod help;
mod keeper;
mod line;
mod move_list;
mod open_game;
mod settings;
mod setup;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_twin, quoted};
pub use settings::GameKind;
#[cfg(test)]
pub use settings::Settings;
pub use setup::{Setup, words_of};

use crate::games::activity::{Action, Context};
use crate::games::refusal::Refusal;
use crate::saves::Saves;
use crate::view::{Change, Key, Page, Reply, Steps, View};
use command::Command;
use keeper::Keeper;
use line::tidy;
use open_game::OpenGame;

/// Takes lines, and has a view ready after each.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    game: OpenGame,
    /// What the fresh starts since the latest move have replaced.
    set_aside: Vec<OpenGame>,
    keeper: Keeper,
    reply: Reply,
    closed: bool,
}

impl Session {
    /// The first round, after the setup's moves. An error says what is wrong with those.
    pub fn new(setup: &Setup, saves: Saves) -> Result<Self, String> {
        let mut game = OpenGame::set_up(setup)?;
        let keeper = Keeper::new(saves);
        keeper.recognise(&mut game);
        let reply = game.activity.opening();
        let mut session = Self { game, set_aside: Vec::new(), keeper, reply, closed: false };
        session.keep();
        session.mention_resume();
        Ok(session)
    }

    /// Carries out a line before play begins. There is no earlier game to go back to from there.
    pub fn start_with(&mut self, line: &str) {
        let tip = self.reply.tip.clone();
        if let Err(refusal) = self.carry_out(line, None) {
            self.reply.news.splice(..0, refusal.into_reply("").news);
        } else if self.set_aside.pop().is_some() {
            self.reply.tip = tip;
        }
    }

    /// Carries out one line, or refuses it and leaves the game as it was. Any line closes a page.
    ///
    /// Returns the line as it was understood, which is safe to print, unless it was no text.
    pub fn enter(&mut self, raw: &[u8]) -> Option<String> {
        self.finish_thinking();
        let page = self.reply.page.take();
        let line = tidy(raw);
        if let Err(refusal) = line.clone().and_then(|line| self.carry_out(&line, page)) {
            self.reply = refusal.into_reply(self.view("").prompt.accepted);
        }
        self.keep();
        // In the small games this is all the thought that an answer takes.
        self.think();
        line.ok()
    }

    /// Takes note of the move that an open review shows: the one that `retry` goes back to.
    pub fn show_reviewed_move(&mut self, index: usize) {
        if let Some(Page::Review(review)) = &mut self.reply.page {
            review.opens_at = index;
        }
    }

    /// Whether the reply is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.game.activity.is_thinking()
    }

    /// While the computer chooses its move: the least time that a screen should let that take.
    pub fn reply_pause(&self) -> Option<Duration> {
        self.game.activity.reply_pause()
    }

    /// How far the reply has come, if it takes long enough for that to be worth showing.
    pub fn progress(&self) -> Option<Steps> {
        self.game.activity.progress()
    }

    /// Works on the reply for about 10 ms, if it is not finished.
    pub fn think(&mut self) {
        if let Some(rest) = self.game.activity.think() {
            if rest.change == Change::Started {
                self.game.begin_new_entry();
            }
            self.reply.extend(rest);
            self.keep();
        }
    }

    /// Works on the reply until it is finished.
    pub fn finish_thinking(&mut self) {
        while self.is_thinking() {
            self.think();
        }
    }

    /// Whether the player has left.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The state of the game while this much of the next line has been typed.
    pub fn view(&self, typed: &str) -> View {
        let typed = tidy(typed.as_bytes()).unwrap_or_default();
        let mut view = self.game.activity.view(Context {
            typed: &typed,
            shows_hint: self.reply.is_hint,
            has_earlier_game: self.undo_brings_back(),
        });
        let game = self.game.settings.game;
        if game != GameKind::Ultimate {
            view.keys.push(Key::new("ultimate", "a deeper game"));
        }
        view.keys.push(Key::new("?", "help, more games"));
        view.keys.push(Key::new(if game.exits_on_ten() { "10" } else { "q" }, "exit"));
        view
    }

    /// The answer to the latest line. An empty line and the help leave it standing.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The score as a line of text, once a round has been finished.
    pub fn score(&self) -> Option<String> {
        let score = self.game.activity.score();
        score.counts.iter().any(|&(_, count)| count > 0).then(|| score.line())
    }

    /// What to say if the input ends now, in the middle of something that takes several lines.
    pub fn unfinished_input(&self) -> Option<String> {
        self.game.activity.unfinished_input()
    }

    /// The lines that tell a player who leaves how to get a long game back.
    pub fn parting_words(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.game.activity.is_in_progress() && self.keeper.holds(&self.game) {
            lines.push("The game is kept: next time, type resume at the prompt.".into());
        }
        if self.game.settings.game.is_long() {
            lines.extend(self.game.labelled_command());
        }
        lines
    }

    /// `page` is the one that was open when the line was sent.
    fn carry_out(&mut self, line: &str, page: Option<Page>) -> Result<(), Refusal> {
        let game = self.game.settings.game;
        let over = self.game.activity.is_over();
        match Command::read(line, game)? {
            Command::Nothing => {}
            Command::Help => self.reply.page = Some(Page::Help(help::page(game))),
            Command::Show => {
                let mut lines = self.game.activity.describe();
                lines.push(self.game.activity.score().line());
                self.reply.page = Some(Page::Summary(lines));
            }
            Command::Moves => {
                let none = || Refusal::because("There is no list of moves to show.");
                self.reply.page =
                    Some(Page::Command(self.game.labelled_command().ok_or_else(none)?));
            }
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.act(Action::Begin(None))?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::New => self.start_afresh(None)?,
            Command::Choose(choice) => self.start_afresh(Some(choice))?,
            Command::Open(command) => self.open(command)?,
            Command::Games => self.list_games()?,
            Command::Resume(number) => self.resume(number)?,
            Command::Retry(number) => self.retry(number, page)?,
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.reply = self.game.activity.act(action)?;
        if self.reply.change == Change::Started {
            self.game.begin_new_entry();
        }
        if matches!(action, Action::Move(_)) && self.reply.change != Change::Nothing {
            self.set_aside.clear();
        }
        Ok(())
    }

    /// Saves the game in hand, if it has changed.
    fn keep(&mut self) {
        self.reply.news.extend(self.keeper.keep(&mut self.game));
    }
}
