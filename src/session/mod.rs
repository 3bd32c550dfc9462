//! One sitting: the current game, and the commands that are the same in all of them.

mod command;
mod help;
mod line;
mod move_list;
mod settings;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_twin, is_invisible, quoted};
pub use settings::{Choice, GameKind, Settings, WrongValue};

use crate::games::activity::{Action, Activity, Context};
use crate::games::duel::Duel;
use crate::games::lo_shu::Puzzle;
use crate::games::refusal::Refusal;
use crate::games::small::{Notation, Small};
use crate::rules::Ultimate;
use crate::search::Rng;
use crate::view::{Change, Key, Page, Reply, Steps, Tone, View};
use command::Command;
use line::tidy;

/// How many fresh starts in a row undo can take back one by one.
const MOST_SET_ASIDE: usize = 20;

/// Tests try lines on copies of a session.
#[cfg(test)]
impl Clone for Box<dyn Activity> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// Takes lines, and has a view ready after each.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    settings: Settings,
    activity: Box<dyn Activity>,
    /// What the fresh starts since the latest move have replaced.
    set_aside: Vec<(Settings, Box<dyn Activity>)>,
    reply: Reply,
    closed: bool,
}

impl Session {
    /// The start of the first round.
    pub fn new(settings: Settings) -> Self {
        let activity = activity_for(settings);
        Self { settings, reply: activity.opening(), activity, set_aside: Vec::new(), closed: false }
    }

    /// The first round, after a list of moves of both sides. An error says what the list does wrong.
    pub fn after_moves(settings: Settings, list: &str) -> Result<Self, String> {
        let mut session = Self::new(settings);
        move_list::replay(list, &mut session)?;
        Ok(session)
    }

    /// Makes a move for either side before play begins.
    fn replay(&mut self, choice: &str) -> Result<(), Refusal> {
        self.activity.act(Action::Replay(&tidy(choice.as_bytes())?))?;
        self.reply = self.activity.opening();
        Ok(())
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

    /// Takes note of the move that an open review shows, which is the one that `retry` goes back to.
    pub fn show_reviewed_move(&mut self, index: usize) {
        if let Some(Page::Review(review)) = &mut self.reply.page {
            review.opens_at = index;
        }
    }

    /// Whether the reply is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.activity.is_thinking()
    }

    /// While the computer chooses its move: the least time that a screen should let that take.
    pub fn reply_pause(&self) -> Option<Duration> {
        self.activity.reply_pause()
    }

    /// How far the reply has come, if it takes long enough for that to be worth showing.
    pub fn progress(&self) -> Option<Steps> {
        self.activity.progress()
    }

    /// Works on the reply for about 10 ms, if it is not finished.
    pub fn think(&mut self) {
        if let Some(rest) = self.activity.think() {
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
        let mut view = self.activity.view(Context {
            typed: &typed,
            shows_hint: self.reply.is_hint,
            has_earlier_game: self.undo_brings_back(),
        });
        let game = self.settings.game;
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
        let score = self.activity.score();
        score.counts.iter().any(|&(_, count)| count > 0).then(|| score.line())
    }

    /// What to say if the input ends now, in the middle of something that takes several lines.
    pub fn unfinished_input(&self) -> Option<String> {
        self.activity.unfinished_input()
    }

    /// The line that tells how to carry an unfinished game on.
    pub fn resume(&self) -> Option<String> {
        self.activity.resume().map(|command| format!("Resume: {command}"))
    }

    /// `page` is the one that was open when the line was sent.
    fn carry_out(&mut self, line: &str, page: Option<Page>) -> Result<(), Refusal> {
        let over = self.activity.is_over();
        match Command::read(line, self.settings.game)? {
            Command::Nothing => {}
            Command::Help => self.reply.page = Some(Page::Help(help::page(self.settings.game))),
            Command::Show => {
                let mut lines = self.activity.describe();
                lines.push(self.activity.score().line());
                self.reply.page = Some(Page::Summary(lines));
            }
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.act(Action::Begin(None))?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::New => self.start_afresh(None)?,
            Command::Choose(choice) => self.start_afresh(Some(choice))?,
            Command::Retry(number) => self.retry(number, page)?,
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.reply = self.activity.act(action)?;
        if matches!(action, Action::Move(_)) && self.reply.change != Change::Nothing {
            self.set_aside.clear();
        }
        Ok(())
    }

    /// A new round keeps the score. Another game, opponent or number of clues starts a new one.
    fn start_afresh(&mut self, choice: Option<Choice>) -> Result<(), Refusal> {
        self.put_aside(self.settings, self.activity.copy());
        self.settings = choice.map_or(self.settings, |choice| self.settings.with(choice));
        match choice {
            None => self.act(Action::Begin(None))?,
            Some(Choice::First(opener)) => self.act(Action::Begin(Some(opener)))?,
            Some(_) => {
                self.activity = activity_for(self.settings);
                self.reply = self.activity.opening();
            }
        }
        let tip = Tone::Quiet.says("Type u for the earlier game, or ? for help.");
        self.reply.tip = Some(tip.or_briefly("u goes back."));
        Ok(())
    }

    fn retry(&mut self, number: Option<usize>, page: Option<Page>) -> Result<(), Refusal> {
        let shown = match page {
            Some(Page::Review(review)) => Some(review.opens_at + 1),
            _ => None,
        };
        let earlier = self.activity.copy();
        self.act(Action::Retry(number.or(shown)))?;
        self.put_aside(self.settings, earlier);
        Ok(())
    }

    fn put_aside(&mut self, settings: Settings, activity: Box<dyn Activity>) {
        // Only the oldest can hold new play, so that one is always kept.
        if self.set_aside.len() == MOST_SET_ASIDE {
            self.set_aside.remove(1);
        }
        self.set_aside.push((settings, activity));
    }

    fn undo_brings_back(&self) -> bool {
        !self.set_aside.is_empty() && !self.activity.has_half_a_move()
    }

    fn bring_back(&mut self) {
        if let Some(earlier) = self.set_aside.pop() {
            (self.settings, self.activity) = earlier;
            self.reply =
                Reply::saying(Change::Started, "Undone: the earlier game and its score are back.");
        }
    }
}

fn activity_for(settings: Settings) -> Box<dyn Activity> {
    let rng = Rng::new(settings.seed);
    let first = settings.first;
    let level = settings.level();
    let small = |notation, rng| Box::new(Duel::new(Small::new(notation, first), level, rng));
    match settings.game {
        GameKind::Board => small(Notation::Numbered, rng),
        GameKind::Classic => small(Notation::RowColumn, rng),
        GameKind::Fifteen => small(Notation::Fifteen, rng),
        GameKind::Ultimate => Box::new(Duel::new(Ultimate::new(first), level, rng)),
        GameKind::LoShu => Box::new(Puzzle::new(settings.clues, rng)),
    }
}
