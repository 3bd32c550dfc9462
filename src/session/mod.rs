//! One sitting: the current game, and the commands that are the same in all of them.

mod autosave;
#[cfg(test)]
mod autosave_tests;
mod command;
mod fresh_start;
mod greeting;
mod help;
mod line;
mod move_list;
mod open_game;
mod paste;
mod saved_games;
mod settings;
mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_equivalent, quoted};
pub use settings::GameKind;
#[cfg(test)]
pub use settings::Settings;
pub use setup::{RUN_OPTIONS, Setup, Start, words_of};

use crate::games::activity::{Action, Context, Source};
use crate::games::level::Level;
use crate::games::refusal::Refusal;
use crate::save_folder::SaveFolder;
use crate::view::{Change, Key, Page, Reply, Review, Steps, View};
use autosave::Autosave;
use command::Command;
use line::tidy;
use open_game::OpenGame;
use paste::Paste;

/// The answer to `--version`.
pub const VERSION: &str = concat!("tictactoe ", env!("CARGO_PKG_VERSION"));

/// Takes lines, and has a view ready after each.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    game: OpenGame,
    /// What the fresh starts since the latest move have replaced.
    set_aside: Vec<OpenGame>,
    source: Source,
    autosave: Autosave,
    paste: Option<Paste>,
    /// The opponent that Ultimate offers to two people.
    level_to_offer: Level,
    reply: Reply,
    /// The review that `retry` and `why` start from, until the game or the coach moves on.
    latest_review: Option<Review>,
    closed: bool,
}

impl Session {
    /// The first round. An error says what is wrong with its list of moves.
    pub fn new(
        setup: &Setup,
        start: Start,
        source: Source,
        folder: SaveFolder,
    ) -> Result<Self, String> {
        let mut game = OpenGame::set_up(setup)?;
        let mut autosave = Autosave::new(folder);
        game.slot = autosave.slot_continued_by(&game, &game);
        autosave.start_saving(&mut game);
        autosave.mark_as_last_open(&game);
        let mut session = Self {
            game,
            set_aside: Vec::new(),
            source,
            autosave,
            paste: None,
            level_to_offer: Level::EASY,
            reply: Reply::default(),
            latest_review: None,
            closed: false,
        };
        session.greet(None);
        let result = match start {
            Start::Play => Ok(()),
            Start::Resume(number) => session.resume(number),
            Start::ListGames => session.list_games(),
        };
        if let Err(refusal) = result {
            session.reply.messages.splice(..0, refusal.into_reply("").messages);
        }
        // The empty game that `resume` has replaced is nothing to go back to.
        session.set_aside.clear();
        session.save();
        Ok(session)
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
        self.save();
        // In the small games this is all the thought that an answer takes.
        self.think();
        line.ok()
    }

    /// Takes note of the move that an open review shows: the one that `retry` and `why` start from.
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
    pub fn move_pause(&self) -> Option<Duration> {
        self.game.activity.move_pause()
    }

    /// How far the reply has come, if it takes long enough for that to be worth showing.
    pub fn progress(&self) -> Option<Steps> {
        self.game.activity.progress()
    }

    /// Works on the reply for about 10 ms, if it is not finished.
    pub fn think(&mut self) {
        if let Some(rest) = self.game.activity.think() {
            self.reply.extend(rest);
            self.save();
        }
    }

    /// Works on the reply until it is finished.
    pub fn finish_thinking(&mut self) {
        while self.is_thinking() {
            self.think();
        }
    }

    /// Whether part of a move has been sent, which `u` would take back.
    pub fn has_half_a_move(&self) -> bool {
        self.game.activity.has_half_a_move()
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
            has_earlier_game: self.offers_the_earlier_game(),
        });
        let game = self.game.settings.game;
        view.keys.extend(self.opponent_to_offer().map(|line| Key::new(&line, "play the computer")));
        if game == GameKind::Board {
            view.keys.push(Key::extra("classic", "rows and columns"));
            view.keys.push(Key::extra("loshu", "the magic square"));
        }
        if game != GameKind::Ultimate {
            view.keys.push(Key::extra("ultimate", "a deeper game"));
        }
        view.keys.push(Key::new("?", "help, more games"));
        view.keys.push(Key::new(if game.exits_on_ten() { "10" } else { "q" }, "exit"));
        view
    }

    /// The reply's page, unless a move is being typed: that needs the board.
    pub fn page(&self, typed: &str) -> Option<&Page> {
        let typed = tidy(typed.as_bytes()).unwrap_or_default();
        let command = Command::read(&typed, self.game.settings.game, self.source);
        // The first letters of any command would be read as a move too.
        let is_a_move = matches!(command, Ok(Command::Act(Action::Move(..))))
            && typed.contains(|character: char| character.is_ascii_digit());
        self.reply.page.as_ref().filter(|_| !is_a_move)
    }

    /// The answer to the latest line. An empty line and the help leave it standing.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The score as a line of text, once a round has been finished.
    pub fn score(&self) -> Option<String> {
        let score = self.game.activity.score();
        score.has_a_round().then(|| score.sentence())
    }

    /// What to say if the input ends now, in the middle of something that takes several lines.
    pub fn unfinished_input(&self) -> Option<String> {
        self.game.activity.unfinished_input()
    }

    /// Leaves the current game. Returns the lines that tell the player how to get it back.
    pub fn leave(&mut self) -> Vec<String> {
        self.save();
        self.autosave.mark_as_last_open(&self.game);
        self.farewell()
    }

    /// `page` is the one that was open when the line was sent.
    fn carry_out(&mut self, line: &str, page: Option<Page>) -> Result<(), Refusal> {
        match page {
            Some(Page::Review(review)) => self.latest_review = Some(review),
            // The page of `why` leads back to the review.
            Some(Page::Why { .. }) if line.is_empty() => {
                self.reply.page = self.latest_review.clone().map(Page::Review);
            }
            _ => {}
        }
        if line.is_empty() {
            return Ok(());
        }
        if let Some(paste) = self.paste.take().and_then(|paste| paste.joined_with(line)) {
            return self.open(paste);
        }
        let game = self.game.settings.game;
        let over = self.game.activity.is_over();
        let shown = self.latest_review.as_ref().map(|review| review.opens_at + 1);
        match Command::read(line, game, self.source)? {
            Command::Help => self.reply.page = Some(Page::Help(help::page(game))),
            Command::Version => self.reply = Reply::saying(Change::Nothing, VERSION),
            Command::Show => {
                let mut lines = self.game.activity.describe();
                lines.push(self.game.activity.score().sentence());
                self.reply.page = Some(Page::Summary(lines));
            }
            Command::Moves => {
                let none = || Refusal::because("There is no list of moves to show.");
                let line = self.game.line().ok_or_else(none)?;
                self.reply.page = Some(Page::Command(line.labelled()));
            }
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.play_again()?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::New => self.start_afresh(None)?,
            Command::Choose(choice) => self.start_afresh(Some(choice))?,
            Command::Open(command) => self.open(Paste::new(command))?,
            Command::Games => self.list_games()?,
            Command::Resume(number) => self.resume(number)?,
            Command::Retry(number) => self.retry(number.or(shown))?,
            Command::Why(number) => self.act(Action::Why(number.or(shown)))?,
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let before = self.game.line();
        self.reply = self.game.activity.act(action)?;
        if !matches!(action, Action::Why(_)) {
            self.latest_review = None;
        }
        let has_moved = matches!(action, Action::Move(..)) && self.game.line() != before;
        if has_moved && !self.game.activity.has_one_retried_move() {
            self.autosave.start_saving(&mut self.game);
        }
        if matches!(action, Action::Move(..) | Action::Redo) && self.reply.change != Change::Nothing
        {
            self.set_aside.clear();
        }
        Ok(())
    }

    fn list_games(&mut self) -> Result<(), Refusal> {
        self.reply.page = Some(Page::Summary(self.autosave.saved_games()?.list()));
        Ok(())
    }

    /// Saves the game in hand, if it is kept and has changed.
    fn save(&mut self) {
        self.reply.messages.extend(self.autosave.save(&self.game));
    }
}
