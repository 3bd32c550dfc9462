//! Keeps the game in hand after each change, and finds the games that were kept before.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::line::{quoted, tidy};
use super::open_game::{OpenGame, Saved};
use crate::games::activity::Record;
use crate::games::refusal::Refusal;
use crate::rules::Outcome;
use crate::saves::{self, Saves};
use crate::view::{Remark, Tone};

/// How many games a list shows.
const LISTED: usize = 9;
/// How many damaged files are named at once.
const MOST_NAMED: usize = 3;
/// How many of the newest games a pasted line may carry on. To read them takes no time.
const MOST_COMPARED: usize = 500;

/// The kept games, as a session sees them.
#[derive(Clone)]
pub struct Keeper {
    saves: Saves,
    /// Whether the latest attempt failed, which the player has then been told.
    is_failing: bool,
}

/// The newest games, and a word on the files that were passed over on the way.
pub struct Found {
    pub games: Vec<OpenGame>,
    pub damage: Vec<String>,
}

impl Keeper {
    /// A keeper of these saves.
    pub fn new(saves: Saves) -> Self {
        Self { saves, is_failing: false }
    }

    /// Writes a game if it has changed. Returns a notice when that starts to fail.
    pub fn keep(&mut self, game: &mut OpenGame) -> Option<Remark> {
        if !self.saves.is_writing || !game.settings.game.is_long() {
            return None;
        }
        let command = game.command();
        if command == game.saved.command {
            return None;
        }
        game.saved.command = command;
        let Some(line) = &game.saved.command else {
            // Every move has been undone.
            saves::remove(&game.saved.file.take()?);
            return None;
        };
        let written = self.saves.write(game.saved.file.as_deref(), line, game.activity.is_over());
        let was_failing = self.is_failing;
        self.is_failing = written.is_err();
        match written {
            Ok(file) => {
                game.saved.file = Some(file);
                None
            }
            Err(_) if was_failing => None,
            Err(error) => Some(Tone::Bad.says(format!("This game cannot be saved: {error}."))),
        }
    }

    /// Whether `resume` would find this game as it stands.
    pub fn holds(&self, game: &OpenGame) -> bool {
        self.saves.is_writing && !self.is_failing && game.saved.file.is_some()
    }

    /// Ties a game that came as a list of moves to the kept one that it carries on, if any.
    pub fn recognise(&self, game: &mut OpenGame) {
        let is_kept = self.saves.is_writing && game.settings.game.is_long();
        let Some(command) = game.command().filter(|_| is_kept) else { return };
        let files = self.saves.newest_first(true).unwrap_or_default();
        let mut longest = 0;
        for file in files.into_iter().take(MOST_COMPARED) {
            let text = saves::read(&file).unwrap_or_default();
            let kept = text.trim();
            if command.starts_with(kept) && kept.len() > longest && load(&file, None).is_ok() {
                longest = kept.len();
                game.saved = Saved { file: Some(file), command: Some(kept.to_owned()) };
            } else if kept.starts_with(&command) && longest == 0 {
                // An old line of a game that has gone further needs no entry until it changes.
                game.saved.command = Some(command.clone());
            }
        }
    }

    /// The games that `games` lists.
    pub fn newest(&self, seed: Option<u64>) -> Result<Found, Refusal> {
        self.find(LISTED, true, seed, |_| true)
    }

    /// The newest unfinished game, other than the one in hand.
    pub fn unfinished(&self, in_hand: &OpenGame) -> Result<Found, Refusal> {
        let is_wanted =
            |game: &OpenGame| !game.activity.is_over() && game.saved.file != in_hand.saved.file;
        self.find(1, false, in_hand.settings.seed, is_wanted)
    }

    fn find(
        &self,
        count: usize,
        with_finished: bool,
        seed: Option<u64>,
        is_wanted: impl Fn(&OpenGame) -> bool,
    ) -> Result<Found, Refusal> {
        let files = self.saves.newest_first(with_finished).map_err(|error| {
            Refusal::because(format!("The kept games cannot be read: {error}.")).advise("Play on.")
        })?;
        let mut games = Vec::new();
        let mut damage = Vec::new();
        for file in files {
            match load(&file, seed) {
                Ok(game) if is_wanted(&game) => games.push(game),
                Ok(_) => {}
                // Another program has just moved in that game.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => {
                    let name = quoted(&file.file_name().unwrap_or_default().to_string_lossy());
                    damage.push(format!("Passed over the file {name}: {error}."));
                }
            }
            if games.len() == count {
                break;
            }
        }
        if damage.len() > MOST_NAMED {
            let more = format!("Other damaged files: {}.", damage.len() - MOST_NAMED);
            damage.splice(MOST_NAMED.., [more]);
        }
        Ok(Found { games, damage })
    }
}

/// The row of `games` for a game with this number.
pub fn list_row(number: usize, game: &OpenGame) -> String {
    let Record { moves, turn, outcome, .. } =
        game.activity.record().expect("a kept game has moves");
    let opponent = match game.settings.level() {
        Some(level) => format!("against {}", level.line()),
        None => "two players".into(),
    };
    let state = match outcome {
        None => format!("{turn} to move"),
        Some(Outcome::Won(winner)) => format!("{winner} won"),
        Some(Outcome::Tie) => "a tie".into(),
    };
    let noun = if moves.len() == 1 { "move" } else { "moves" };
    format!("Game {number}: {opponent}, {} {noun}, {state}.", moves.len())
}

/// The game in a file. Its line goes through the same reader as a pasted one, and never to a shell.
fn load(file: &Path, seed: Option<u64>) -> io::Result<OpenGame> {
    let line = tidy(saves::read(file)?.as_bytes()).unwrap_or_default();
    let game = OpenGame::from_command(&line, seed).ok().filter(|game| game.settings.game.is_long());
    let mut game = game
        .filter(|game| game.command().is_some())
        .ok_or_else(|| io::Error::other("it is damaged"))?;
    game.saved = Saved { file: Some(file.into()), command: game.command() };
    Ok(game)
}
