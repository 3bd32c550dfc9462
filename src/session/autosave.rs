//! Saves the rounds of Ultimate as they are played, by the rules in `docs/saved-games.md`.
//!
//! A game goes through these types on its way to the disk and back:
//!
//! - `Setup` is what somebody asked for, on the command line, at the prompt or in a file. Its moves
//!   are still text, and may be illegal.
//! - `OpenGame` is a game that can be played. `OpenGame::set_up` makes one from a `Setup`.
//! - `GameLine` is a snapshot of an `OpenGame`, so its moves are legal. It prints as the command
//!   that opens the game. A file holds that command, and it reads back as a `Setup`.
//! - `SavedFile` is a file that has been found in the folder but not read: a path and two times.
//! - `SavedGame` is a file that has been read or written: a path and a `GameLine`.
//! - `SaveSlot` links an `OpenGame` to its `SavedGame`, whose path changes with every save.

use std::io;
use std::path::PathBuf;

use super::line::printable;
use super::open_game::{OpenGame, SaveSlot};
use super::saved_games::{SavedGame, SavedGames};
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;
use crate::save_folder::{self, SaveFolder};
use crate::view::{Remark, Tone};

/// Owns the folder, and remembers which file belongs to which round.
#[derive(Clone)]
pub struct Autosave {
    folder: SaveFolder,
    /// For each slot, the game as it is on the disk. It is `None` until the round's first save, and
    /// again once every move that a person made has been undone.
    slots: Vec<Option<SavedGame>>,
    /// Whether the latest save failed. If so, the player has already been told.
    is_failing: bool,
}

impl Autosave {
    /// Saves into this folder.
    pub fn new(folder: SaveFolder) -> Self {
        Self { folder, slots: Vec::new(), is_failing: false }
    }

    /// The saved games as they are now.
    pub fn saved_games(&self) -> Result<SavedGames, Refusal> {
        SavedGames::new(&self.folder)
    }

    /// Opens the saved game with this number. Without a number, opens the unfinished game that was
    /// open last, other than the `current` one.
    ///
    /// The second value is a sentence about a damaged file, if the search had to skip one.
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
            let advice = damage.unwrap_or("Type games for the list.".into());
            return Err(Refusal::because(cause).advise(advice));
        };
        let game = OpenGame::from_line(&saved.line, current.settings.seed);
        Ok((OpenGame { slot: Some(self.slot_of(saved)), ..game }, damage))
    }

    /// The one of these `games` whose file a line goes on in. If it continues several, that is the
    /// `current` game, or else the longest. A run that saves nothing goes on in no file.
    pub fn game_continued_by(
        &self,
        line: &GameLine,
        games: Vec<SavedGame>,
        current: &OpenGame,
    ) -> Option<SavedGame> {
        let current = self.saved_state(current);
        let games =
            games.into_iter().filter(|it| self.folder.is_writing && line.continues(&it.line));
        // Of equal items `max_by_key` takes the last. `rev` makes that the newest game.
        games.rev().max_by_key(|it| (Some(it) == current, it.line.moves.len()))
    }

    /// Gives a round a slot, so that it is saved from now on. Call it once a person has moved in
    /// the round, or has opened it from a list of moves.
    pub fn start_saving(&mut self, game: &mut OpenGame) {
        if game.slot.is_none() && self.line_to_write(game).is_some() {
            game.slot = Some(self.add_slot(None));
        }
    }

    /// Brings a round's file up to date. If that fails, and the save before it did not, returns a
    /// notice for the player.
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

    /// Records that an unfinished game was the last one open, so that `resume` opens it.
    pub fn mark_as_last_open(&self, game: &OpenGame) {
        if let Some(saved) =
            self.saved_state(game).filter(|it| !it.line.is_over() && self.folder.is_writing)
        {
            // An error does little harm: `resume` then opens the game with the most recent move.
            let _ = self.folder.mark_as_last_open(&saved.file);
        }
    }

    /// Whether this round is saved, and is the one that `resume` will open next time.
    pub fn will_resume(&self, game: &OpenGame) -> bool {
        self.line_to_write(game).is_some_and(|line| {
            let last_open = self.saved_games().unwrap_or_default().last_open(None);
            last_open.is_some_and(|saved| saved.line == line)
        })
    }

    /// The line that a round's file holds, if it has a file.
    pub fn line_on_disk(&self, game: &OpenGame) -> Option<GameLine> {
        self.saved_state(game).map(|saved| saved.line.clone())
    }

    /// Makes a round's file hold an `earlier` line again. Without one, it deletes the file.
    pub fn roll_back(&mut self, game: &OpenGame, earlier: Option<GameLine>) {
        let Some(SaveSlot(index)) = game.slot.filter(|_| self.folder.is_writing) else { return };
        let slot = &mut self.slots[index];
        // An error does little harm: the list then shows one game or one move too many.
        match slot.take_if(|_| earlier.is_none()) {
            Some(saved) => _ = save_folder::remove(&saved.file),
            None => _ = update(&self.folder, slot, earlier),
        }
    }

    /// The line to save for a round. It is `None` for every round if this run saves nothing.
    pub fn line_to_write(&self, game: &OpenGame) -> Option<GameLine> {
        game.line_to_save().filter(|_| self.folder.is_writing)
    }

    /// A round as it is on the disk, if it has a file.
    pub fn saved_state(&self, game: &OpenGame) -> Option<&SavedGame> {
        self.slots[game.slot?.0].as_ref()
    }

    /// The slot for a file that has just been read. A game that is open already reuses its slot.
    pub fn slot_of(&mut self, saved: SavedGame) -> SaveSlot {
        let known = self.slots.iter().position(|slot| slot.as_ref() == Some(&saved));
        known.map_or_else(|| self.add_slot(Some(saved)), SaveSlot)
    }

    fn add_slot(&mut self, saved: Option<SavedGame>) -> SaveSlot {
        self.slots.push(saved);
        SaveSlot(self.slots.len() - 1)
    }
}

/// Makes the disk agree with the game that is `shown` on the screen. After an error the slot still
/// says what the disk has, so the next call tries again.
fn update(
    folder: &SaveFolder,
    slot: &mut Option<SavedGame>,
    shown: Option<GameLine>,
) -> io::Result<()> {
    let write = |earlier: Option<&mut PathBuf>, line: GameLine| {
        let file = folder.write(earlier, &line.to_string(), line.retry, line.is_over());
        file.map(|file| Some(SavedGame { file, line }))
    };
    if slot.as_ref().map(|saved| &saved.line) == shown.as_ref() {
        return Ok(());
    }
    match (&mut *slot, shown.filter(|shown| !shown.is_only_the_computers_opening())) {
        (None, None) => {}
        (None, Some(shown)) => *slot = write(None, shown)?,

        // A finished game's file never changes. Undo leaves it alone, and a different move starts a
        // new file.
        (Some(saved), shown) if saved.line.is_over() => {
            if let Some(shown) = shown.filter(|shown| !saved.line.starts_with(shown)) {
                *slot = write(None, shown)?;
            }
        }

        // An unfinished game's file always holds what is on the screen.
        (Some(saved), Some(shown)) => *slot = write(Some(&mut saved.file), shown)?,
        (Some(saved), None) => {
            save_folder::remove(&saved.file)?;
            *slot = None;
        }
    }
    Ok(())
}
