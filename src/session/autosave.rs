//! Keeps the disk in step with the rounds of a sitting, by the rules in `docs/saved-games.md`.

use std::io;
use std::path::PathBuf;

use super::line::printable;
use super::open_game::{OpenGame, SaveSlot};
use super::saved_games::{SavedGame, SavedGames};
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;
use crate::save_folder::{self, SaveFolder};
use crate::view::{Remark, Tone};

/// The one owner of the slots and of the folder.
#[derive(Clone)]
pub struct Autosave {
    folder: SaveFolder,
    /// What the disk has for each slot. That is nothing until a person has moved in its round, and
    /// again once all those moves are undone.
    slots: Vec<Option<SavedGame>>,
    /// Whether the latest attempt failed, which the player has then been told.
    is_failing: bool,
}

impl Autosave {
    /// A keeper of these saves.
    pub fn new(folder: SaveFolder) -> Self {
        Self { folder, slots: Vec::new(), is_failing: false }
    }

    /// The kept games as they are now.
    pub fn saved_games(&self) -> Result<SavedGames, Refusal> {
        SavedGames::new(&self.folder)
    }

    /// The kept game with this number, or else the unfinished one left last, other than `in_hand`.
    /// With it comes a sentence on any damaged file that was passed over.
    pub fn find(
        &mut self,
        number: Option<usize>,
        current: &OpenGame,
    ) -> Result<(OpenGame, Option<String>), Refusal> {
        let mut games = self.saved_games()?;
        let (found, cause) = match (number, self.saved_state(current)) {
            (Some(number), _) => {
                (games.numbered(number), "The list of saved games has no such number.")
            }
            (None, None) => (games.last_open(None), "No unfinished game is saved."),
            (None, current) => (games.last_open(current), "No other unfinished game is saved."),
        };
        let damage = games.damage.into_iter().next();
        let Some(saved) = found else {
            return Err(
                Refusal::because(cause).advise(damage.unwrap_or("Type games for the list.".into()))
            );
        };
        let game = OpenGame::from_line(&saved.line, current.settings.seed);
        Ok((OpenGame { slot: Some(self.slot_of(saved)), ..game }, damage))
    }

    /// The slot of the kept game that a list of moves carries on, if there is one.
    pub fn slot_continued_by(&mut self, game: &OpenGame, current: &OpenGame) -> Option<SaveSlot> {
        let line = self.line_to_write(game)?;
        let saved = self.saved_games().ok()?.continued_by(&line, self.saved_state(current))?;
        Some(self.slot_of(saved))
    }

    /// Takes note that a person has moved in a round, or has opened it from a list of moves.
    pub fn start_saving(&mut self, game: &mut OpenGame) {
        if game.slot.is_none() && self.line_to_write(game).is_some() {
            game.slot = Some(self.add_slot(None));
        }
    }

    /// Brings a round's file up to date with its moves. Returns a notice if that starts to fail.
    pub fn save(&mut self, game: &OpenGame) -> Option<Remark> {
        let result = match game.slot.filter(|_| self.folder.is_writing) {
            Some(SaveSlot(index)) => update(&self.folder, &mut self.slots[index], game.line()),
            None => Ok(()),
        };
        let was_failing = self.is_failing;
        self.is_failing = result.is_err();
        let error = result.err().filter(|_| !was_failing)?;
        let folder = self.folder.path.as_ref().map(|folder| format!(", in {}", folder.display()));
        let notice = format!("This game cannot be saved: {error}{}.", folder.unwrap_or_default());
        Some(Tone::Bad.says(printable(&notice)))
    }

    /// Notes that an unfinished game was left last, so that `resume` opens it.
    pub fn mark_as_last_open(&self, game: &OpenGame) {
        if let Some(saved) =
            self.saved_state(game).filter(|it| !it.line.is_over() && self.folder.is_writing)
        {
            // At worst, `resume` opens the game that was played last.
            let _ = self.folder.mark_as_last_open(&saved.file);
        }
    }

    /// Whether this run has kept a round so that the next one's `resume` opens it.
    pub fn will_resume(&self, game: &OpenGame) -> bool {
        self.line_to_write(game).is_some_and(|line| {
            let last_open = self.saved_games().unwrap_or_default().last_open(None);
            last_open.is_some_and(|saved| saved.line == line)
        })
    }

    /// Drops a round, and its file with it.
    pub fn forget(&self, game: OpenGame) {
        if let Some(saved) = self.saved_state(&game) {
            // At worst, the list shows a game twice.
            let _ = save_folder::remove(&saved.file);
        }
    }

    fn line_to_write(&self, game: &OpenGame) -> Option<GameLine> {
        game.line_to_save().filter(|_| self.folder.is_writing)
    }

    fn saved_state(&self, game: &OpenGame) -> Option<&SavedGame> {
        self.slots[game.slot?.0].as_ref()
    }

    /// The slot of a file that has just been read. If it is open already, it has one.
    fn slot_of(&mut self, saved: SavedGame) -> SaveSlot {
        let known = self.slots.iter().position(|slot| slot.as_ref() == Some(&saved));
        known.map_or_else(|| self.add_slot(Some(saved)), SaveSlot)
    }

    fn add_slot(&mut self, saved: Option<SavedGame>) -> SaveSlot {
        self.slots.push(saved);
        SaveSlot(self.slots.len() - 1)
    }
}

/// Makes the disk agree with the line that the screen shows. After an error the slot still says
/// what the disk has, so the next call tries again.
fn update(
    folder: &SaveFolder,
    slot: &mut Option<SavedGame>,
    shown: Option<GameLine>,
) -> io::Result<()> {
    let write = |earlier: Option<&mut PathBuf>, line: GameLine| {
        let file = folder.write(earlier, &line.to_string(), line.is_over());
        file.map(|file| Some(SavedGame { file, line }))
    };
    if slot.as_ref().map(|saved| &saved.line) == shown.as_ref() {
        return Ok(());
    }
    match (&mut *slot, shown.filter(|shown| !shown.is_only_the_computers_opening())) {
        (None, None) => {}
        (None, Some(shown)) => *slot = write(None, shown)?,

        // A finished game never changes. Undo only looks back, and another move starts a new file.
        (Some(saved), shown) if saved.line.is_over() => {
            if let Some(shown) = shown.filter(|shown| !saved.line.starts_with(shown)) {
                *slot = write(None, shown)?;
            }
        }

        // An unfinished game's file follows the screen.
        (Some(saved), Some(shown)) => *slot = write(Some(&mut saved.file), shown)?,
        (Some(saved), None) => {
            save_folder::remove(&saved.file)?;
            *slot = None;
        }
    }
    Ok(())
}
