//! A game in hand, with the settings that it began with.

use std::path::PathBuf;

use super::line::tidy;
use super::move_list;
use super::settings::{GameKind, Settings};
use super::setup::Setup;
use crate::games::activity::{Action, Activity, Record};
use crate::games::duel::Duel;
use crate::games::lo_shu::Puzzle;
use crate::games::small::{Notation, Small};
use crate::rules::{Player, Ultimate};
use crate::search::Rng;

/// The game that is being played, or one that a fresh start has set aside.
pub struct OpenGame {
    pub settings: Settings,
    pub activity: Box<dyn Activity>,
    pub saved: Saved,
}

/// What the disk has of the current round.
#[derive(Clone, Default)]
pub struct Saved {
    pub file: Option<PathBuf>,
    /// The round as it stood when it last needed no more saving.
    pub command: Option<String>,
}

impl OpenGame {
    /// The start of the first round.
    pub fn new(settings: Settings) -> Self {
        let rng = Rng::new(settings.seed);
        let first = settings.first;
        let level = settings.level();
        let small = |notation, rng| Box::new(Duel::new(Small::new(notation, first), level, rng));
        let activity: Box<dyn Activity> = match settings.game {
            GameKind::Board => small(Notation::Numbered, rng),
            GameKind::Classic => small(Notation::RowColumn, rng),
            GameKind::Fifteen => small(Notation::Fifteen, rng),
            GameKind::Ultimate => Box::new(Duel::new(Ultimate::new(first), level, rng)),
            GameKind::LoShu => Box::new(Puzzle::new(settings.clues, rng)),
        };
        Self { settings, activity, saved: Saved::default() }
    }

    /// The first round after the setup's moves. An error says what is wrong with their list.
    pub fn set_up(setup: &Setup) -> Result<Self, String> {
        let mut game = Self::new(setup.settings);
        let play = |choice: &str| {
            game.activity.act(Action::Replay(&tidy(choice.as_bytes())?))?;
            Ok(())
        };
        move_list::play(&setup.moves, setup.settings.game, play)
            .map_err(|error| format!("--moves {error}"))?;
        Ok(game)
    }

    /// Takes note that another round has begun, which must not take the place of the last on disk.
    pub fn begin_new_entry(&mut self) {
        self.saved = Saved { file: None, command: self.command() };
    }

    /// The game of a whole command. It takes this `seed` unless it has its own.
    pub fn from_command(command: &str, seed: Option<u64>) -> Result<Self, String> {
        let mut setup = Setup::read_command(command)?;
        setup.settings.seed = setup.settings.seed.or(seed);
        Self::set_up(&setup)
    }

    /// The command that opens this round as it stands, once it has a move.
    pub fn command(&self) -> Option<String> {
        let Record { opener, moves, .. } = self.activity.record()?;
        let mut command = format!("tictactoe {}", self.settings.game.name());
        if let Some(level) = self.settings.level() {
            command += &format!(" --vs {}", level.word());
        }
        if opener == Player::O {
            command += " --first o";
        }
        Some(format!("{command} --moves {}", moves.join(",")))
    }

    /// That command with its label: `Resume:`, or `Replay:` once the round is over.
    pub fn labelled_command(&self) -> Option<String> {
        let label = if self.activity.is_over() { "Replay" } else { "Resume" };
        Some(format!("{label}: {}", self.command()?))
    }
}

impl Clone for OpenGame {
    fn clone(&self) -> Self {
        Self { settings: self.settings, activity: self.activity.copy(), saved: self.saved.clone() }
    }
}
