//! Keeps the disk in step with the round in hand, by the rules in `docs/kept-games.md`.

use std::cell::RefCell;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use super::game_line::GameLine;
use super::line::printable;
use crate::saves::{self, Saves};
use crate::view::{Remark, Tone};

/// A round's place among the kept games, and so its identity.
///
/// Each new round gets its own. A clone is the same entry, so a copy of the round that has been set
/// aside always knows what the disk has.
#[derive(Clone, Default)]
pub struct Entry(Rc<RefCell<State>>);

#[derive(Default)]
enum State {
    /// Nobody has moved in the round, so there is nothing to keep.
    #[default]
    Untouched,
    /// It is to be kept, and has no file yet.
    Unwritten,
    /// The file follows the screen.
    Unfinished(Stored),
    /// The file never changes again.
    Finished(Stored),
}

/// A file, and the line that it holds.
#[derive(Clone)]
pub struct Stored {
    pub file: PathBuf,
    pub line: GameLine,
}

impl State {
    fn of(stored: Stored) -> Self {
        if stored.line.is_over() { Self::Finished(stored) } else { Self::Unfinished(stored) }
    }
}

impl Entry {
    /// The entry of a game that has been read from its file.
    pub fn of(stored: Stored) -> Self {
        Self(Rc::new(RefCell::new(State::of(stored))))
    }

    /// Takes note that a person has moved in the round, or has opened it from a list of moves.
    pub fn start_keeping(&self) {
        let mut state = self.0.borrow_mut();
        if matches!(*state, State::Untouched) {
            *state = State::Unwritten;
        }
    }

    /// What the disk has of the round.
    pub fn stored(&self) -> Option<Stored> {
        match &*self.0.borrow() {
            State::Untouched | State::Unwritten => None,
            State::Unfinished(stored) | State::Finished(stored) => Some(stored.clone()),
        }
    }

    /// The round's file, if it has one.
    pub fn file(&self) -> Option<PathBuf> {
        self.stored().map(|stored| stored.file)
    }
}

/// Writes the kept games.
#[derive(Clone)]
pub struct Keeper {
    pub saves: Saves,
    /// Whether the latest attempt failed, which the player has then been told.
    is_failing: bool,
}

impl Keeper {
    /// A keeper of these saves.
    pub fn new(saves: Saves) -> Self {
        Self { saves, is_failing: false }
    }

    /// Brings an entry up to date with the `shown` moves. Returns a notice if that starts to fail.
    pub fn keep(&mut self, entry: &Entry, shown: Option<GameLine>) -> Option<Remark> {
        if !self.saves.is_writing {
            return None;
        }
        let result = self.update(&mut entry.0.borrow_mut(), shown);
        let was_failing = self.is_failing;
        self.is_failing = result.is_err();
        let error = result.err().filter(|_| !was_failing)?;
        let folder = self.saves.folder.as_ref().map(|folder| format!(", in {}", folder.display()));
        let notice = format!("This game cannot be saved: {error}{}.", folder.unwrap_or_default());
        Some(Tone::Bad.says(printable(&notice)))
    }

    /// Notes that an unfinished game was left last, so that `resume` opens it.
    pub fn mark_as_left(&self, entry: &Entry) {
        if let State::Unfinished(stored) = &*entry.0.borrow()
            && self.saves.is_writing
        {
            // At worst, `resume` opens the game that was played last.
            let _ = self.saves.mark_as_left(&stored.file);
        }
    }

    /// Removes the file of a round that is being dropped.
    pub fn forget(&self, entry: &Entry) {
        if let Some(file) = entry.file() {
            // At worst, the list shows a game twice.
            let _ = saves::remove(&file);
        }
    }

    /// After an error the state still tells what the disk has, so the next call tries again.
    fn update(&self, state: &mut State, shown: Option<GameLine>) -> io::Result<()> {
        match (&mut *state, shown) {
            (State::Untouched, _) | (State::Unwritten | State::Finished(_), None) => {}
            (State::Unwritten, Some(shown)) => *state = self.write(None, shown)?,

            (State::Unfinished(stored), Some(shown)) if stored.line == shown => {}
            (State::Unfinished(stored), Some(shown)) if !shown.is_only_the_computers_opening() => {
                *state = self.write(Some(&mut stored.file), shown)?;
            }
            // Every move that a person made has been undone.
            (State::Unfinished(stored), _) => {
                saves::remove(&stored.file)?;
                *state = State::Untouched;
            }

            // Undo only looks back, and a different move starts another entry.
            (State::Finished(stored), Some(shown)) if stored.line.starts_with(&shown) => {}
            (State::Finished(_), Some(shown)) => *state = self.write(None, shown)?,
        }
        Ok(())
    }

    fn write(&self, earlier: Option<&mut PathBuf>, line: GameLine) -> io::Result<State> {
        let file = self.saves.write(earlier, &line.to_string(), line.is_over())?;
        Ok(State::of(Stored { file, line }))
    }
}
