//! Keeps the disk in step with the rounds of a sitting, by the rules in `docs/kept-games.md`.

use std::io;
use std::path::PathBuf;

use super::kept_games::{KeptGames, Stored};
use super::line::printable;
use super::open_game::{OpenGame, SaveSlot};
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;
use crate::saves::{self, Saves};
use crate::view::{Remark, Tone};

/// The one owner of the slots and of the folder.
#[derive(Clone)]
pub struct Keeper {
    saves: Saves,
    /// What the disk has for each slot. That is nothing until a person has moved in its round, and
    /// again once all those moves are undone.
    slots: Vec<Option<Stored>>,
    /// Whether the latest attempt failed, which the player has then been told.
    is_failing: bool,
}

impl Keeper {
    /// A keeper of these saves.
    pub fn new(saves: Saves) -> Self {
        Self { saves, slots: Vec::new(), is_failing: false }
    }

    /// The kept games as they are now.
    pub fn kept_games(&self) -> Result<KeptGames, Refusal> {
        KeptGames::new(&self.saves)
    }

    /// The kept game with this number, or else the unfinished one left last, other than `in_hand`.
    /// With it comes a sentence on any damaged file that was passed over.
    pub fn find(
        &mut self,
        number: Option<usize>,
        in_hand: &OpenGame,
    ) -> Result<(OpenGame, Option<String>), Refusal> {
        let mut kept = self.kept_games()?;
        let (found, cause) = match (number, self.stored(in_hand)) {
            (Some(number), _) => {
                (kept.numbered(number), "The list of kept games has no such number.")
            }
            (None, None) => (kept.left_last(None), "No unfinished game is kept."),
            (None, in_hand) => (kept.left_last(in_hand), "No other unfinished game is kept."),
        };
        let damage = kept.damage.into_iter().next();
        let Some(stored) = found else {
            return Err(
                Refusal::because(cause).advise(damage.unwrap_or("Type games for the list.".into()))
            );
        };
        let game = OpenGame::from_line(&stored.line, in_hand.settings.seed);
        Ok((OpenGame { slot: Some(self.slot_of(stored)), ..game }, damage))
    }

    /// The slot of the kept game that a list of moves carries on, if there is one.
    pub fn slot_carried_on_by(&mut self, game: &OpenGame, in_hand: &OpenGame) -> Option<SaveSlot> {
        let line = self.line_to_keep(game)?;
        let stored = self.kept_games().ok()?.carried_on_by(&line, self.stored(in_hand))?;
        Some(self.slot_of(stored))
    }

    /// Takes note that a person has moved in a round, or has opened it from a list of moves.
    pub fn start_keeping(&mut self, game: &mut OpenGame) {
        if game.slot.is_none() && self.line_to_keep(game).is_some() {
            game.slot = Some(self.add_slot(None));
        }
    }

    /// Brings a round's file up to date with its moves. Returns a notice if that starts to fail.
    pub fn keep(&mut self, game: &OpenGame) -> Option<Remark> {
        let result = match game.slot.filter(|_| self.saves.is_writing) {
            Some(SaveSlot(index)) => update(&self.saves, &mut self.slots[index], game.line()),
            None => Ok(()),
        };
        let was_failing = self.is_failing;
        self.is_failing = result.is_err();
        let error = result.err().filter(|_| !was_failing)?;
        let folder = self.saves.folder.as_ref().map(|folder| format!(", in {}", folder.display()));
        let notice = format!("This game cannot be saved: {error}{}.", folder.unwrap_or_default());
        Some(Tone::Bad.says(printable(&notice)))
    }

    /// Notes that an unfinished game was left last, so that `resume` opens it.
    pub fn mark_as_left(&self, game: &OpenGame) {
        if let Some(stored) =
            self.stored(game).filter(|it| !it.line.is_over() && self.saves.is_writing)
        {
            // At worst, `resume` opens the game that was played last.
            let _ = self.saves.mark_as_left(&stored.file);
        }
    }

    /// Whether this run has kept a round so that the next one's `resume` opens it.
    pub fn will_resume(&self, game: &OpenGame) -> bool {
        self.line_to_keep(game).is_some_and(|line| {
            let left_last = self.kept_games().unwrap_or_default().left_last(None);
            left_last.is_some_and(|stored| stored.line == line)
        })
    }

    /// Drops a round, and its file with it.
    pub fn forget(&self, game: OpenGame) {
        if let Some(stored) = self.stored(&game) {
            // At worst, the list shows a game twice.
            let _ = saves::remove(&stored.file);
        }
    }

    fn line_to_keep(&self, game: &OpenGame) -> Option<GameLine> {
        game.line_to_save().filter(|_| self.saves.is_writing)
    }

    fn stored(&self, game: &OpenGame) -> Option<&Stored> {
        self.slots[game.slot?.0].as_ref()
    }

    /// The slot of a file that has just been read. If it is open already, it has one.
    fn slot_of(&mut self, stored: Stored) -> SaveSlot {
        let known = self.slots.iter().position(|slot| slot.as_ref() == Some(&stored));
        known.map_or_else(|| self.add_slot(Some(stored)), SaveSlot)
    }

    fn add_slot(&mut self, stored: Option<Stored>) -> SaveSlot {
        self.slots.push(stored);
        SaveSlot(self.slots.len() - 1)
    }
}

/// Makes the disk agree with the line that the screen shows. After an error the slot still says
/// what the disk has, so the next call tries again.
fn update(saves: &Saves, slot: &mut Option<Stored>, shown: Option<GameLine>) -> io::Result<()> {
    let write = |earlier: Option<&mut PathBuf>, line: GameLine| {
        let file = saves.write(earlier, &line.to_string(), line.is_over());
        file.map(|file| Some(Stored { file, line }))
    };
    if slot.as_ref().map(|stored| &stored.line) == shown.as_ref() {
        return Ok(());
    }
    match (&mut *slot, shown.filter(|shown| !shown.is_only_the_computers_opening())) {
        (None, None) => {}
        (None, Some(shown)) => *slot = write(None, shown)?,

        // A finished game never changes. Undo only looks back, and another move starts a new file.
        (Some(stored), shown) if stored.line.is_over() => {
            if let Some(shown) = shown.filter(|shown| !stored.line.starts_with(shown)) {
                *slot = write(None, shown)?;
            }
        }

        // An unfinished game's file follows the screen.
        (Some(stored), Some(shown)) => *slot = write(Some(&mut stored.file), shown)?,
        (Some(stored), None) => {
            saves::remove(&stored.file)?;
            *slot = None;
        }
    }
    Ok(())
}
