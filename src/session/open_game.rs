//! A game that can be played, with the settings that it began with.

use itertools::Itertools;

use super::line::tidy;
use super::move_list;
use super::settings::{GameKind, Settings};
use super::setup::Setup;
use crate::games::activity::{Action, Activity};
use crate::games::duel::Duel;
use crate::games::game_line::GameLine;
use crate::games::lo_shu::Puzzle;
use crate::games::rounds::Purpose;
use crate::games::small::{Notation, Small};
use crate::rules::Ultimate;
use crate::search::Rng;

/// How many of its latest games a score remembers.
const MOST_REMEMBERED: usize = 20;

/// An index into `Autosave`'s list of saved rounds. Copies of one round have the same slot, so a
/// copy that has been set aside still finds the round's current file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SaveSlot(pub usize);

/// How a round came onto the board. Once somebody moves in it, it is the player's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Player,
    /// A pasted line opened it.
    PastedLine,
    /// A line opened it that one of the player's games had already passed.
    OldLine,
}

/// The game that is being played, or one that a fresh start has set aside.
pub struct OpenGame {
    pub settings: Settings,
    pub activity: Box<dyn Activity>,
    /// Where the current round is saved, once it is.
    pub slot: Option<SaveSlot>,
    pub origin: Origin,
    /// The latest games that were finished before this round, with the oldest first. A count alone
    /// cannot tell whether a pasted result is new.
    pub earlier_games: Vec<GameLine>,
    /// The game that a retry has interrupted. Read it through [`Self::waiting_game`], which knows
    /// for how long it counts.
    pub interrupted_game: Option<GameLine>,
}

impl OpenGame {
    /// A new game, at the start of its first round.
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
        Self {
            settings,
            activity,
            slot: None,
            origin: Origin::Player,
            earlier_games: Vec::new(),
            interrupted_game: None,
        }
    }

    /// A new game after the setup's moves. An error says what is wrong with the list of moves.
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

    /// The game of Ultimate, or the retry, that a saved line describes.
    pub fn from_line(line: &GameLine, seed: Option<u64>) -> Self {
        let GameLine { opponent, opener: first, .. } = *line;
        let settings = Settings { game: GameKind::Ultimate, opponent, first, clues: 0, seed };
        let setup = Setup { settings, moves: line.moves.join(",") };
        let mut game = Self::set_up(&setup).expect("a line holds only legal moves");
        if let Some(retry) = line.retry {
            game.activity.set_purpose(Purpose::Retry(retry));
        }
        game
    }

    /// A copy to begin another round in. That round is the player's own, and is not saved yet.
    pub fn for_another_round(&self) -> Self {
        Self {
            settings: self.settings,
            activity: self.activity.copy(),
            slot: None,
            origin: Origin::Player,
            earlier_games: self.remembered_games(),
            interrupted_game: None,
        }
    }

    /// A copy to begin a retry in. It knows the line of the real game. That is this round, unless
    /// this round is itself outside the score.
    pub fn for_a_retry(&self) -> Self {
        let interrupted_game = match self.activity.purpose() {
            Purpose::ForTheScore => self.line_to_compare(),
            Purpose::Retry(_) | Purpose::LookingBack => self.waiting_game(),
        };
        Self { interrupted_game, ..self.for_another_round() }
    }

    /// The unfinished game that waits for a friend's line behind a retry. It waits behind any stray
    /// lines that follow the retry too, until somebody moves in one of them.
    fn waiting_game(&self) -> Option<GameLine> {
        let is_waiting = self.retries_an_unfinished_game() || self.origin != Origin::Player;
        self.interrupted_game.clone().filter(|_| is_waiting)
    }

    /// Whether it has the same kind of game and the same opponent as the `other`, so that the two
    /// can share a score.
    pub fn has_the_players_of(&self, other: &Self) -> bool {
        self.settings.game == other.settings.game && self.settings.level() == other.settings.level()
    }

    /// Gives this pasted game the score of an `earlier` one. Its own result is added to that,
    /// unless the score remembers its game. A line that continues a waiting game is that game, even
    /// if an earlier one had the same moves.
    pub fn keep_score_of(&mut self, earlier: &Self) {
        self.activity.keep_score_of(earlier.activity.as_ref());
        self.earlier_games = earlier.remembered_games();
        self.interrupted_game = earlier.waiting_game();
        let Some(line) = self.line() else { return };
        if self.interrupted_game.as_ref().is_some_and(|game| line.continues(game)) {
            // Once its result has come the game waits no longer, so that it counts only once.
            if line.is_over() {
                self.interrupted_game = None;
            }
        } else if self.earlier_games.iter().any(|game| game.starts_with(&line)) {
            self.activity.set_purpose(Purpose::LookingBack);
        }
    }

    /// Whether a pasted line of a game that the score remembers has opened this round. Unlike an
    /// old line it is saved, because it may be the start of a rematch.
    pub fn is_a_remembered_line(&self) -> bool {
        self.origin == Origin::PastedLine && self.activity.purpose() == Purpose::LookingBack
    }

    /// Whether this round is a retry of an unfinished game. That game goes on meanwhile, so the
    /// retry is no part of the series: no line is compared with it, and the score forgets it.
    pub fn retries_an_unfinished_game(&self) -> bool {
        matches!(self.activity.purpose(), Purpose::Retry(retry) if !retry.is_of_a_finished_game)
    }

    /// The games that the score remembers, including this round once it is over.
    fn remembered_games(&self) -> Vec<GameLine> {
        let is_left_out = self.is_a_remembered_line() || self.retries_an_unfinished_game();
        let own = self.line().filter(|it| it.is_over() && !is_left_out);
        self.earlier_games.iter().cloned().chain(own).tail(MOST_REMEMBERED).collect()
    }

    /// The current round as one line, if it has at least one move.
    pub fn line(&self) -> Option<GameLine> {
        self.activity.line(self.settings.game.name())
    }

    /// The same, but only for Ultimate. No other game is long enough to be worth saving.
    pub fn line_to_save(&self) -> Option<GameLine> {
        self.line().filter(|_| self.settings.game == GameKind::Ultimate)
    }

    /// The line of a pasted game, if it is to be compared with the player's games. A small game
    /// against the computer is not: it always opens afresh, so that a seed repeats its moves.
    pub fn line_to_compare(&self) -> Option<GameLine> {
        self.line().filter(|it| it.opponent.is_none() || self.settings.game == GameKind::Ultimate)
    }
}

impl Clone for OpenGame {
    fn clone(&self) -> Self {
        Self {
            activity: self.activity.copy(),
            earlier_games: self.earlier_games.clone(),
            interrupted_game: self.interrupted_game.clone(),
            ..*self
        }
    }
}
