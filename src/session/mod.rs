//! One sitting: the current game, and the commands that are the same in all of them.

mod command;
mod help;
mod line;
mod move_list;
mod open_game;
mod settings;
mod setup;
#[cfg(test)]
pub mod tests;

use std::mem;
use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_twin, quoted};
pub use settings::GameKind;
#[cfg(test)]
pub use settings::Settings;
pub use setup::{Setup, words_of};

use crate::games::activity::{Action, Context};
use crate::games::refusal::Refusal;
use crate::view::{Change, Key, Page, Reply, Steps, Tone, View};
use command::Command;
use line::tidy;
use open_game::OpenGame;
use settings::Choice;

/// How many fresh starts in a row undo can take back one by one.
const MOST_SET_ASIDE: usize = 20;

/// Takes lines, and has a view ready after each.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    game: OpenGame,
    /// What the fresh starts since the latest move have replaced.
    set_aside: Vec<OpenGame>,
    reply: Reply,
    closed: bool,
}

impl Session {
    /// The first round, after the setup's moves. An error says what is wrong with those.
    pub fn new(setup: &Setup) -> Result<Self, String> {
        let game = OpenGame::set_up(setup)?;
        Ok(Self { reply: game.activity.opening(), game, set_aside: Vec::new(), closed: false })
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
            self.reply.extend(rest);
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
        Vec::from_iter(self.game.labelled_command().filter(|_| self.game.settings.game.is_long()))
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
            Command::Retry(number) => self.retry(number, page)?,
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.reply = self.game.activity.act(action)?;
        if matches!(action, Action::Move(_)) && self.reply.change != Change::Nothing {
            self.set_aside.clear();
        }
        Ok(())
    }

    /// A new round keeps the score. Another game, opponent or number of clues starts a new one.
    fn start_afresh(&mut self, choice: Option<Choice>) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        game.settings = choice.map_or(game.settings, |choice| game.settings.with(choice));
        match choice {
            None => _ = game.activity.act(Action::Begin(None))?,
            Some(Choice::First(opener)) => _ = game.activity.act(Action::Begin(Some(opener)))?,
            Some(_) => game = OpenGame::new(game.settings),
        }
        self.switch_to(game);
        Ok(())
    }

    /// Opens the game of a command that was pasted.
    fn open(&mut self, command: &str) -> Result<(), Refusal> {
        let game = OpenGame::from_command(command, self.game.settings.seed).map_err(|error| {
            Refusal::because(format!("Cannot open that: {}.", error.trim_end_matches('.')))
                .advise("Nothing has changed.")
        })?;
        self.switch_to(game);
        Ok(())
    }

    fn retry(&mut self, number: Option<usize>, page: Option<Page>) -> Result<(), Refusal> {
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

    fn undo_brings_back(&self) -> bool {
        !self.set_aside.is_empty() && !self.game.activity.has_half_a_move()
    }

    fn bring_back(&mut self) {
        if let Some(earlier) = self.set_aside.pop() {
            self.game = earlier;
            self.reply =
                Reply::saying(Change::Started, "Undone: the earlier game and its score are back.");
        }
    }
}
