//! Searches the saved games: to list them, to resume one, or to find those that a line belongs to.

use std::cmp::Reverse;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::line::{quoted, tidy};
use super::open_game::OpenGame;
use super::setup::Setup;
use crate::games::game_line::GameLine;
use crate::games::level::Level;
use crate::games::refusal::Refusal;
use crate::games::words::counted;
use crate::rules::{Outcome, Player};
use crate::save_folder::{self, SaveFolder, SavedFile};

/// How many games `games` lists.
const LISTED: usize = 9;
/// How many of a game's latest moves its row shows. They tell similar games apart.
const MOVES_IN_A_ROW: usize = 3;
/// How many of the newest games are searched for the level that the player has reached. Reading
/// this many takes about 10 ms.
const MOST_READ_FOR_A_LEVEL: usize = 1_000;
/// The most damaged files that `games` names.
const MOST_NAMED: usize = 3;

/// A file, and the line that it holds.
#[derive(Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub file: PathBuf,
    pub line: GameLine,
}

/// The saved games at one moment, with the newest first. A file is read only when a search reaches
/// it.
#[derive(Default)]
pub struct SavedGames {
    files: Vec<SavedFile>,
    /// One sentence for each damaged file that a search has skipped.
    pub damage: Vec<String>,
}

impl SavedGames {
    /// Lists the files in the folder.
    pub fn new(folder: &SaveFolder) -> Result<Self, Refusal> {
        let files = folder.newest_first().map_err(|error| {
            Refusal::because(format!("The saved games cannot be read: {error}."))
                .advise("You can still play.")
        })?;
        Ok(Self { files, damage: Vec::new() })
    }

    /// The text that the command `games` shows.
    pub fn list(mut self) -> Vec<String> {
        let mut rows = Vec::new();
        let mut files = self.files.iter();
        while rows.len() < LISTED
            && let Some(file) = files.next()
        {
            if let Some(saved) = load_or_report(file, &mut self.damage) {
                rows.push(list_row(rows.len() + 1, &saved.line, file.age()));
            }
        }
        rows.push(match (rows.len(), files.len()) {
            (0, _) => {
                "No game is saved. Ultimate is saved at a terminal, except with --no-save.".into()
            }
            (_, 0) => "Type resume and a game's number to open it.".into(),
            (_, older) => format!(
                "And {}. Type resume and a number up to {} to open any.",
                counted(older, "older game"),
                LISTED + older
            ),
        });
        if self.damage.len() > MOST_NAMED {
            let more = format!("Other damaged files: {}.", self.damage.len() - MOST_NAMED);
            self.damage.splice(MOST_NAMED.., [more]);
        }
        [rows, self.damage].concat()
    }

    /// The game with this number, counted from 1 for the newest. It need not be among those listed.
    pub fn numbered(&mut self, number: usize) -> Option<SavedGame> {
        let load = |file| load_or_report(file, &mut self.damage);
        self.files.iter().filter_map(load).nth(number.checked_sub(1)?)
    }

    /// The unfinished game that was open last, other than the `current` one.
    pub fn last_open(&mut self, current: Option<&SavedGame>) -> Option<SavedGame> {
        self.files
            .iter()
            .filter(|file| !file.is_named_as_finished())
            .sorted_by_key(|file| Reverse(file.last_open))
            .filter_map(|file| load_or_report(file, &mut self.damage))
            .find(|saved| !saved.line.is_over() && Some(saved) != current)
    }

    /// The games that a line belongs to, with the most recently played first. A retry of an
    /// unfinished game is never among them, even if it has the line's moves.
    pub fn games_of(&self, line: &GameLine) -> Vec<SavedGame> {
        let moves = line.moves.join(",");
        let is_alike = |it: &Setup| moves.starts_with(&it.moves) || it.moves.starts_with(&moves);
        games_where(&self.files, is_alike)
            .filter(|saved| line.belongs_to(&saved.line))
            .filter(|saved| saved.line.retry.is_none_or(|retry| retry.is_of_a_finished_game))
            .collect()
    }

    /// What to type to open this game: `resume`, or `resume` and its number.
    pub fn command_for(&mut self, game: &SavedGame) -> String {
        if self.last_open(None).as_ref() == Some(game) {
            return "resume".into();
        }
        let games = games_where(&self.files, |_| true);
        format!("resume {}", 1 + games.take_while(|other| other != game).count())
    }

    /// The level of the newest game against the computer, or the next one up if the player won it.
    pub fn level_reached(&self) -> Option<Level> {
        let newest = &self.files[..self.files.len().min(MOST_READ_FOR_A_LEVEL)];
        let line = games_where(newest, |setup| setup.settings.opponent.is_some()).next()?.line;
        let level = line.opponent?;
        match line.outcome {
            Some(Outcome::Won(Player::X)) => level.above().or(Some(level)),
            _ => Some(level),
        }
    }
}

/// The games whose setup `is_wanted`. Playing a game's moves takes much longer than reading its
/// setup, so only the wanted ones are played.
fn games_where(
    files: &[SavedFile],
    is_wanted: impl Fn(&Setup) -> bool,
) -> impl Iterator<Item = SavedGame> {
    files.iter().filter_map(move |file| {
        let setup = read_setup(file).ok().filter(&is_wanted)?;
        play(file, &setup).ok()
    })
}

/// Reads the game in a file. If the file is damaged, it adds a sentence to `damage` instead.
fn load_or_report(file: &SavedFile, damage: &mut Vec<String>) -> Option<SavedGame> {
    match read_setup(file).and_then(|setup| play(file, &setup)) {
        Ok(game) => return Some(game),
        // The file was renamed just now, because another program made a move in that game.
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => {
            let name = quoted(&save_folder::name_of(&file.path));
            damage.push(format!("Skipped the file {name}: {error}."));
        }
    }
    None
}

/// Reads a file's command with the same code as a pasted one. It is never given to a shell.
fn read_setup(file: &SavedFile) -> io::Result<Setup> {
    let line = tidy(save_folder::read(&file.path)?.as_bytes()).map_err(|_| damaged())?;
    Setup::read_command(&line).map_err(|_| damaged())
}

fn play(file: &SavedFile, setup: &Setup) -> io::Result<SavedGame> {
    let game = OpenGame::set_up(setup).map_err(|_| damaged())?;
    let mut line = game.line_to_save().ok_or_else(damaged)?;
    // A name can have been changed by hand, and a retry can only begin within its game.
    line.retry = file.retry().filter(|retry| retry.start <= line.moves.len());
    Ok(SavedGame { file: file.path.clone(), line })
}

fn damaged() -> io::Error {
    io::Error::other("it is damaged")
}

fn list_row(number: usize, line: &GameLine, age: Duration) -> String {
    let players = match line.opponent {
        Some(level) => format!("against {}", level.command()),
        None => "two players".into(),
    };
    let state = match line.outcome {
        None => format!("{} to move", line.turn),
        Some(Outcome::Won(winner)) => format!("{winner} won"),
        Some(Outcome::Tie) => "a tie".into(),
    };
    let moves = &line.moves;
    let length = counted(moves.len(), "move");
    let latest = moves[moves.len().saturating_sub(MOVES_IN_A_ROW)..].join(",");
    let retry = if line.retry.is_some() { "a retry, " } else { "" };
    format!("Game {number}: {retry}{players}, {length}, {state}; {}, after {latest}.", ago(age))
}

/// An age such as `2 days ago`, in whole days, hours or minutes.
fn ago(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as usize;
    let units = [("day", 24 * 60), ("hour", 60), ("minute", 1)];
    match units.into_iter().find(|&(_, length)| minutes >= length) {
        Some((unit, length)) => format!("{} ago", counted(minutes / length, unit)),
        None => "just now".into(),
    }
}
