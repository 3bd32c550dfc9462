//! One sitting: the current game, and the commands that are the same in all four.

use super::command::{Action, Command};
use super::duel::{Duel, Notation};
use super::help::{self, HelpRow};
use super::input::tidy;
use super::puzzle::Puzzle;
use super::reply::{Refusal, Reply};
use super::settings::{GameKind, Settings};
use super::view::{Draft, View};
use crate::rules::Square;
use crate::search::Rng;

/// Whether the program goes on after a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    Continue,
    Exit,
}

#[derive(Clone)]
enum Activity {
    Duel(Duel),
    Puzzle(Puzzle),
}

/// Takes lines, and has a view ready after each.
#[derive(Clone)]
pub struct Session {
    settings: Settings,
    activity: Activity,
    reply: Reply,
    help_open: bool,
}

impl Session {
    /// The start of the first round.
    pub fn new(settings: Settings) -> Self {
        let rng = Rng::new(settings.seed);
        let duel = |notation, rng| Activity::Duel(Duel::new(notation, settings.opponent, rng));
        let activity = match settings.game {
            GameKind::Board => duel(Notation::Numbered, rng),
            GameKind::Classic => duel(Notation::RowColumn, rng),
            GameKind::Fifteen => duel(Notation::Fifteen, rng),
            GameKind::LoShu => Activity::Puzzle(Puzzle::new(settings.clues, rng)),
        };
        let reply = match &activity {
            Activity::Duel(duel) => duel.opening(),
            Activity::Puzzle(_) => Puzzle::opening(),
        };
        Self { settings, activity, reply, help_open: false }
    }

    /// Carries out one line, or refuses it and leaves the game as it was. Any line closes the help.
    pub fn enter(&mut self, raw: &[u8]) -> Flow {
        self.help_open = false;
        tidy(raw).and_then(|line| self.obey(&line)).unwrap_or_else(|refusal| {
            self.reply = refusal.into_reply(self.accepted());
            Flow::Continue
        })
    }

    /// The state of the game.
    pub fn view(&self) -> View {
        match &self.activity {
            Activity::Duel(duel) => duel.view(self.reply.hint),
            Activity::Puzzle(puzzle) => puzzle.view(self.reply.hint),
        }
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
        let heading = match self.activity {
            Activity::Duel(_) => "Score",
            Activity::Puzzle(_) => "Puzzles",
        };
        let view = self.view();
        let any_finished = view.tally.iter().any(|&(_, count)| count > 0);
        any_finished.then(|| format!("{heading}: {}", view.tally_line()))
    }

    /// The square that a line would name, although it has not been sent.
    pub fn square_named(&self, draft: &str) -> Option<Square> {
        let line = tidy(draft.as_bytes()).ok().filter(|_| !self.is_over())?;
        match &self.activity {
            Activity::Duel(duel) => duel.square_named(&line),
            Activity::Puzzle(_) => Puzzle::square_named(&line),
        }
    }

    /// The line that names a square. After the round there is none, so a stray click is harmless.
    pub fn draft_for(&self, square: Square) -> Option<Draft> {
        (!self.is_over()).then(|| match &self.activity {
            Activity::Duel(duel) => duel.draft_for(square),
            Activity::Puzzle(_) => Puzzle::draft_for(square),
        })
    }

    fn obey(&mut self, line: &str) -> Result<Flow, Refusal> {
        let over = self.is_over();
        match Command::read(line, self.settings.game)? {
            Command::Nothing => {}
            Command::Help => self.help_open = true,
            Command::Quit => return Ok(Flow::Exit),
            Command::No if over => return Ok(Flow::Exit),
            Command::Yes if over => self.act(Action::NextRound)?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::Choose(choice) => *self = Self::new(self.settings.with(choice)),
            Command::Act(Action::Move(_) | Action::Hint) if over => {
                return Err(Refusal::because("The round is over."));
            }
            Command::Act(action) => self.act(action)?,
        }
        Ok(Flow::Continue)
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.reply = match &mut self.activity {
            Activity::Duel(duel) => duel.act(action),
            Activity::Puzzle(puzzle) => puzzle.act(action),
        }?;
        Ok(())
    }

    fn is_over(&self) -> bool {
        match &self.activity {
            Activity::Duel(duel) => duel.is_over(),
            Activity::Puzzle(puzzle) => puzzle.is_over(),
        }
    }

    fn accepted(&self) -> &'static str {
        match &self.activity {
            _ if self.is_over() => "Type y to play again or n to exit.",
            Activity::Duel(duel) => duel.accepted(),
            Activity::Puzzle(_) => "Type row, column and number: 1 2 9.",
        }
    }
}
