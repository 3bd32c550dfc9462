//! One sitting: the current game, and the commands that are the same in all of them.

mod command;
mod fresh_start;
mod game_line;
mod help;
mod keeper;
#[cfg(test)]
mod keeper_tests;
mod kept_games;
mod line;
mod move_list;
mod open_game;
mod paste;
mod settings;
mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_twin, quoted};
pub use settings::{GameKind, Settings};
#[cfg(test)]
pub use setup::Setup;
pub use setup::{RUN_OPTIONS, Start, words_of};

use crate::games::activity::{Action, Context, Source};
use crate::games::level::Level;
use crate::games::refusal::Refusal;
use crate::saves::Saves;
use crate::view::{Change, Key, Page, Remark, Reply, Review, Steps, Tone, View};
use command::Command;
use keeper::Keeper;
use line::tidy;
use open_game::OpenGame;
use paste::Paste;

/// Takes lines, and has a view ready after each.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    game: OpenGame,
    /// What the fresh starts since the latest move have replaced.
    set_aside: Vec<OpenGame>,
    source: Source,
    keeper: Keeper,
    paste: Option<Paste>,
    /// The opponent that Ultimate offers to two people.
    level_to_offer: Level,
    reply: Reply,
    /// The review that stays open behind the page of `why`.
    review_behind: Option<Review>,
    closed: bool,
}

impl Session {
    /// The first round. An error says what is wrong with its list of moves.
    pub fn new(start: &Start, source: Source, saves: Saves) -> Result<Self, String> {
        let game = match *start {
            Start::New(ref setup) => OpenGame::set_up(setup)?,
            Start::Resume { seed, .. } | Start::List { seed } => {
                OpenGame::new(Settings { game: GameKind::Ultimate, seed, ..Settings::default() })
            }
        };
        let mut session = Self {
            game,
            set_aside: Vec::new(),
            source,
            keeper: Keeper::new(saves),
            paste: None,
            level_to_offer: Level::EASY,
            reply: Reply::default(),
            review_behind: None,
            closed: false,
        };
        match *start {
            Start::New(_) => session.begin(Vec::new()),
            Start::Resume { number, .. } => match session.resume(number) {
                // There is no earlier game to go back to.
                Ok(()) => {
                    session.set_aside.clear();
                    session.reply.tip = Some(session.opening_tip());
                }
                Err(refusal) => session.begin(refusal.into_reply("").news),
            },
            Start::List { .. } => {
                session.begin(Vec::new());
                session.list_games().unwrap_or_else(|it| session.begin(it.into_reply("").news));
            }
        }
        session.keep();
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
            has_earlier_game: self.offers_the_earlier_game(),
        });
        let game = self.game.settings.game;
        view.keys.extend(self.opponent_to_offer().map(|line| Key::new(&line, "play the computer")));
        if game == GameKind::Board {
            view.keys.push(Key::extra("classic", "rows and columns"));
            view.keys.push(Key::extra("loshu", "the magic square"));
        }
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
        score.has_a_round().then(|| score.sentence())
    }

    /// What to say if the input ends now, in the middle of something that takes several lines.
    pub fn unfinished_input(&self) -> Option<String> {
        self.game.activity.unfinished_input()
    }

    /// Leaves the game in hand. Returns the lines that tell the player how to get a long one back.
    pub fn leave(&mut self) -> Vec<String> {
        let Some(line) = self.game.line().filter(|line| line.game.is_long()) else {
            return Vec::new();
        };
        self.keep();
        self.keeper.mark_as_newest(&self.game.entry);
        let left_last = || self.kept_games().ok()?.left_last(None)?.line();
        let mut lines = Vec::new();
        if self.keeper.saves.is_writing && left_last().as_ref() == Some(&line) {
            lines.push("The game is kept: next time, type resume at the prompt.".into());
        }
        lines.push(line.labelled());
        lines
    }

    /// Begins the sitting with the game in hand, after any `news` of why it is not another.
    fn begin(&mut self, news: Vec<Remark>) {
        self.game.entry = self.entry_for(&self.game);
        self.keeper.mark_as_newest(&self.game.entry);
        self.greet(None);
        self.reply.news.splice(..0, news);
    }

    /// `page` is the one that was open when the line was sent.
    fn carry_out(&mut self, line: &str, page: Option<Page>) -> Result<(), Refusal> {
        let review = match (page, self.review_behind.take()) {
            (Some(Page::Review(review)), _) => Some(review),
            (Some(Page::Why { .. }), behind) if line.is_empty() => {
                self.reply.page = behind.map(Page::Review);
                None
            }
            (Some(Page::Why { .. }), behind) => behind,
            _ => None,
        };
        let shown = review.as_ref().map(|review| review.opens_at + 1);
        if line.is_empty() {
            return Ok(());
        }
        if let Some(command) = self.join_paste(line) {
            return self.open(&command);
        }
        let game = self.game.settings.game;
        let over = self.game.activity.is_over();
        match Command::read(line, game, self.source)? {
            Command::Help => self.reply.page = Some(Page::Help(help::page(game))),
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
            Command::Open(command) => self.open(command)?,
            Command::Games => self.list_games()?,
            Command::Resume(number) => self.resume(number)?,
            Command::Retry(number) => self.retry(number.or(shown))?,
            Command::Why(number) => {
                self.act(Action::Why(number.or(shown)))?;
                self.review_behind = review;
            }
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let before = self.game.activity.record();
        self.reply = self.game.activity.act(action)?;
        if matches!(action, Action::Move(..) | Action::Redo) {
            if self.game.activity.record() != before {
                self.game.entry.start_keeping();
            }
            if self.reply.change != Change::Nothing {
                self.set_aside.clear();
            }
        }
        Ok(())
    }

    fn list_games(&mut self) -> Result<(), Refusal> {
        self.reply.page = Some(Page::Summary(self.kept_games()?.list()));
        Ok(())
    }

    /// The line that would give one person an opponent, in a game that is set up for two.
    fn opponent_to_offer(&self) -> Option<String> {
        match self.game.settings {
            Settings { opponent: Some(_), .. } | Settings { game: GameKind::LoShu, .. } => None,
            Settings { game: GameKind::Ultimate, .. } => Some(self.level_to_offer.command()),
            _ => Some("computer".into()),
        }
    }

    fn opening_tip(&self) -> Remark {
        let tip = match self.opponent_to_offer() {
            Some(line) => format!("Type {line} to play alone, or ? for help and more games."),
            None => "Type ? for help and more games.".into(),
        };
        Tone::Quiet.says(tip).or_briefly("? for help.")
    }

    /// Saves a long game, if it has changed.
    fn keep(&mut self) {
        if self.game.settings.game.is_long() {
            self.reply.news.extend(self.keeper.keep(&self.game.entry, self.game.line()));
        }
    }
}
