//! One sitting: the current game, and the commands that are the same in all of them.

use super::command::{Action, Command};
use super::duel::{Duel, Notation};
use super::help::{self, HelpRow};
use super::parse::tidy;
use super::puzzle::Puzzle;
use super::reply::{Refusal, Reply};
use super::settings::{GameKind, Settings};
use super::view::View;
use crate::rules::Square;
use crate::search::Rng;

/// The rounds of one game: a duel or the puzzle.
pub(super) trait Activity {
    /// The first words of the round.
    fn opening(&self) -> Reply;

    /// Carries out an action, or refuses it and leaves the board and the turn as they were.
    fn act(&mut self, action: Action) -> Result<Reply, Refusal>;

    /// Whether the round has a result.
    fn is_over(&self) -> bool;

    /// The game as it stands, with the square of a hint and the one that `typed` names picked out.
    fn view(&self, typed: &str, hint: Option<Square>) -> View;

    /// What `Clone` would give, which a trait object cannot have.
    fn copy(&self) -> Box<dyn Activity>;
}

impl Clone for Box<dyn Activity> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// Takes lines, and has a view ready after each.
#[derive(Clone)]
pub struct Session {
    settings: Settings,
    activity: Box<dyn Activity>,
    reply: Reply,
    help_open: bool,
    closed: bool,
}

impl Session {
    /// The start of the first round.
    pub fn new(settings: Settings) -> Self {
        let rng = Rng::new(settings.seed);
        let duel = |notation, rng| Box::new(Duel::new(notation, settings.opponent, rng));
        let activity: Box<dyn Activity> = match settings.game {
            GameKind::Board => duel(Notation::Numbered, rng),
            GameKind::Classic => duel(Notation::RowColumn, rng),
            GameKind::Fifteen => duel(Notation::Fifteen, rng),
            GameKind::LoShu => Box::new(Puzzle::new(settings.clues, rng)),
        };
        Self { settings, reply: activity.opening(), activity, help_open: false, closed: false }
    }

    /// Carries out one line, or refuses it and leaves the game as it was. Any line closes the help.
    ///
    /// Returns the line as it was understood, which is safe to print, unless it was no text.
    pub fn enter(&mut self, raw: &[u8]) -> Option<String> {
        self.help_open = false;
        let line = tidy(raw);
        if let Err(refusal) = line.clone().and_then(|line| self.obey(&line)) {
            self.reply = refusal.into_reply(self.view("").prompt.accepted);
        }
        line.ok()
    }

    /// Whether the player has left.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The state of the game while this much of the next line has been typed.
    pub fn view(&self, typed: &str) -> View {
        self.activity.view(&tidy(typed.as_bytes()).unwrap_or_default(), self.reply.hint)
    }

    /// The answer to the latest line. An empty line and the help leave it standing.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The help page, if the latest line asked for it.
    pub fn help(&self) -> Option<Vec<HelpRow>> {
        self.help_open.then(|| help::page(self.settings.game))
    }

    /// The score as a line of text, once a round has been finished.
    pub fn score(&self) -> Option<String> {
        let heading = if self.settings.game == GameKind::LoShu { "Puzzles" } else { "Score" };
        let view = self.view("");
        let any_finished = view.tally.iter().any(|&(_, count)| count > 0);
        any_finished.then(|| format!("{heading}: {}", view.tally_line()))
    }

    fn obey(&mut self, line: &str) -> Result<(), Refusal> {
        let over = self.activity.is_over();
        match Command::read(line, self.settings.game)? {
            Command::Nothing => {}
            Command::Help => self.help_open = true,
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.reply = self.activity.act(Action::NextRound)?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::Choose(choice) => *self = Self::new(self.settings.with(choice)),
            Command::Act(Action::Move(_) | Action::Hint) if over => {
                return Err(Refusal::because("The round is over."));
            }
            Command::Act(action) => self.reply = self.activity.act(action)?,
        }
        Ok(())
    }
}
