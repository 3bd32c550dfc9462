//! One sitting: the current game, and the commands that are the same in all of them.

use super::command::{Action, Command};
use super::duel::{Duel, Notation, Small};
use super::help;
use super::parse::tidy;
use super::puzzle::Puzzle;
use super::reply::{Change, Refusal, Reply, Tone};
use super::settings::{Choice, GameKind, Settings};
use super::view::{Key, Page, View};
use crate::rules::Ultimate;
use crate::search::Rng;

/// How many fresh starts in a row undo can take back one by one.
const MOST_SET_ASIDE: usize = 20;

/// The rounds of one game: a duel or the puzzle.
pub(super) trait Activity {
    /// The first words of the round.
    fn opening(&self) -> Reply;

    /// Carries out an action, or refuses it and leaves the board and the turn as they were.
    fn act(&mut self, action: Action) -> Result<Reply, Refusal>;

    /// Whether the round has a result.
    fn is_over(&self) -> bool;

    /// The game as it stands, with what the `typed` line and a `hint`'s line name picked out.
    fn view(&self, typed: &str, hint: Option<&str>) -> View;

    /// The position and the turn in words.
    fn describe(&self) -> Vec<String>;

    /// What `Clone` would give, which a trait object cannot have.
    fn copy(&self) -> Box<dyn Activity>;

    /// Whether the answer to the latest action is still being worked out.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Thinks for a slice of time, and returns the rest of that answer once it is there.
    fn think(&mut self) -> Option<Reply> {
        None
    }

    /// The command that would carry this round on, if it is worth keeping.
    fn resume(&self) -> Option<String> {
        None
    }
}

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

    /// Makes a move for either side before play begins.
    pub fn replay(&mut self, choice: &str) -> Result<(), Refusal> {
        self.activity.act(Action::Replay(&tidy(choice.as_bytes())?))?;
        self.reply = self.activity.opening();
        Ok(())
    }

    /// Carries out one line, or refuses it and leaves the game as it was. Any line closes a page.
    ///
    /// Returns the line as it was understood, which is safe to print, unless it was no text.
    pub fn enter(&mut self, raw: &[u8]) -> Option<String> {
        self.finish_thinking();
        self.reply.page = None;
        let line = tidy(raw);
        if let Err(refusal) = line.clone().and_then(|line| self.obey(&line)) {
            self.reply = refusal.into_reply(self.view("").prompt.accepted);
        }
        // In the small games this is all the thought that an answer takes.
        self.think();
        line.ok()
    }

    /// Whether the reply is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.activity.is_thinking()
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
        let mut view = self.activity.view(&typed, self.reply.hint.as_deref());
        if let Some(undo) = view
            .keys
            .iter_mut()
            .find(|key| key.line == "u" && !key.works && !self.set_aside.is_empty())
        {
            *undo = Key::new("u", "the earlier game");
        }
        let Settings { game, opponent, .. } = self.settings;
        let exit = if Command::read("10", game) == Ok(Command::Quit) { "10" } else { "q" };
        let offers = [
            (
                game != GameKind::LoShu && opponent.is_none(),
                Key::new("computer", "play the computer"),
            ),
            (game != GameKind::Ultimate, Key::new("ultimate", "a deeper game")),
            (true, Key::new("?", "help, more games")),
            (true, Key::new(exit, "exit")),
        ];
        view.keys.extend(offers.into_iter().filter_map(|(offered, key)| offered.then_some(key)));
        view
    }

    /// The answer to the latest line. An empty line and the help leave it standing.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The score as a line of text, once a round has been finished.
    pub fn score(&self) -> Option<String> {
        let view = self.view("");
        view.tally.iter().any(|&(_, count)| count > 0).then(|| self.score_line(&view))
    }

    /// The line that tells how to carry an unfinished game on.
    pub fn resume(&self) -> Option<String> {
        self.activity.resume().map(|command| format!("Resume: {command}"))
    }

    fn score_line(&self, view: &View) -> String {
        let heading = if self.settings.game == GameKind::LoShu { "Puzzles" } else { "Score" };
        format!("{heading}: {}", view.tally_line())
    }

    fn obey(&mut self, line: &str) -> Result<(), Refusal> {
        let over = self.activity.is_over();
        match Command::read(line, self.settings.game)? {
            Command::Nothing => {}
            Command::Help => self.reply.page = Some(Page::Help(help::page(self.settings.game))),
            Command::Show => {
                let lines = [self.activity.describe(), vec![self.score_line(&self.view(""))]];
                self.reply.page = Some(Page::Summary(lines.concat()));
            }
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.act(Action::Begin(None))?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::New => self.start_afresh(None)?,
            Command::Choose(choice) => self.start_afresh(Some(choice))?,
            Command::Act(Action::Undo) => {
                self.act(Action::Undo).or_else(|refusal| self.bring_back().ok_or(refusal))?
            }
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
        // Only the oldest can hold any play, so that one is always kept.
        if self.set_aside.len() == MOST_SET_ASIDE {
            self.set_aside.remove(1);
        }
        self.set_aside.push((self.settings, self.activity.copy()));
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

    fn bring_back(&mut self) -> Option<()> {
        (self.settings, self.activity) = self.set_aside.pop()?;
        self.reply =
            Reply::saying(Change::Started, "Undone: the earlier game and its score are back.");
        Some(())
    }
}

fn activity_for(settings: Settings) -> Box<dyn Activity> {
    let rng = Rng::new(settings.seed);
    let (first, level) = (settings.first, settings.level());
    let small = |notation, rng| Box::new(Duel::new(Small::new(notation, first), level, rng));
    match settings.game {
        GameKind::Board => small(Notation::Numbered, rng),
        GameKind::Classic => small(Notation::RowColumn, rng),
        GameKind::Fifteen => small(Notation::Fifteen, rng),
        GameKind::Ultimate => Box::new(Duel::new(Ultimate::new(first), level, rng)),
        GameKind::LoShu => Box::new(Puzzle::new(settings.clues, rng)),
    }
}
