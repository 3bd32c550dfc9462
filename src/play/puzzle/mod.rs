//! The rounds of the Lo Shu puzzle.

mod entry;
mod hint;
#[cfg(test)]
mod tests;
mod view;

use itertools::Itertools;

use super::command::Action;
use super::reply::{Change, Refusal, Reply, Tone, row_and_column, sentence};
use super::rounds::Rounds;
use super::session::Activity;
use super::view::View;
use crate::rules::{LoShuSquare, Square, solutions};
use crate::search::Rng;
use entry::Entry;

/// Puzzle after puzzle, each with the same number of clues.
#[derive(Clone)]
pub struct Puzzle {
    clue_count: usize,
    /// A round starts with its clues and nothing else.
    rounds: Rounds<LoShuSquare>,
    rng: Rng,
}

impl Puzzle {
    /// The first round, with up to eight clues.
    pub fn new(clue_count: usize, mut rng: Rng) -> Self {
        let results = vec![Tone::Good.says("solved"), Tone::Neutral.says("missed")];
        let rounds = Rounds::new(deal(clue_count, &mut rng), results, |grid| {
            grid.unused().next().is_none().then(|| usize::from(!grid.is_lo_shu()))
        });
        Self { clue_count, rounds, rng }
    }

    fn play(&mut self, entry: Entry) -> Result<Reply, Refusal> {
        let before = self.rounds.now();
        let mut grid = before;
        match entry {
            Entry::Position(square) => {
                self.spare_clue(square, None)?;
                let cause = format!("{} needs a number", row_and_column(square));
                return Err(Refusal::because(sentence(&cause)));
            }
            Entry::Fill(square, number) => {
                self.spare_clue(square, Some(number))?;
                fill(&mut grid, square, number)?;
            }
            Entry::Clear(square) => {
                self.spare_clue(square, None)?;
                grid.clear(square);
            }
            Entry::Whole(numbers) => {
                grid = LoShuSquare::new();
                for (square, number) in Square::all().zip(numbers) {
                    self.spare_clue(square, Some(number))?;
                    fill(&mut grid, square, number)?;
                }
            }
        }
        if grid == before {
            return Ok(Reply::saying(Change::Nothing, "That changes nothing."));
        }
        self.rounds.push(grid);
        Ok(self.report_since(&before, ""))
    }

    /// Refuses to leave anything but the clue on a square that has one.
    fn spare_clue(&self, square: Square, wanted: Option<u8>) -> Result<(), Refusal> {
        match self.rounds.start().number_on(square) {
            Some(clue) if Some(clue) != wanted => {
                let cause = format!("The {clue} in {} is a clue.", row_and_column(square));
                Err(Refusal::because(cause).advise("A clue cannot be changed."))
            }
            _ => Ok(()),
        }
    }

    /// Tells what differs from `before`. The verdict on a full square says enough.
    fn report_since(&self, before: &LoShuSquare, prefix: &str) -> Reply {
        let grid = self.rounds.now();
        let changed = Square::all().filter(|&at| before.number_on(at) != grid.number_on(at));
        let news = match changed.collect_vec().as_slice() {
            _ if self.is_over() => return Reply::new(Change::Moved, Vec::new()),
            &[square] => match grid.number_on(square) {
                Some(number) => format!("{} holds {number}", row_and_column(square)),
                None => format!("{} is empty", row_and_column(square)),
            },
            several => format!("{} squares are as they were", several.len()),
        };
        Reply::saying(Change::Moved, sentence(&format!("{prefix}{news}")))
    }
}

impl Activity for Puzzle {
    fn opening(&self) -> Reply {
        let aim =
            ["Place 1-9 so that every line adds up to 15.", "1 2 9 puts a 9 in row 1, column 2."];
        Reply::opening(aim.map(|text| Tone::Neutral.says(text)).into())
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let before = self.rounds.now();
        match action {
            Action::Move(line) => self.play(entry::read(line)?),
            Action::Undo => {
                self.rounds.undo(|_| true).map(|()| self.report_since(&before, "undone: "))
            }
            Action::Redo => {
                self.rounds.redo(|_| true).map(|()| self.report_since(&before, "redone: "))
            }
            Action::Hint => Ok(hint::reply(&before, &self.rounds.start())),
            Action::NextRound => {
                self.rounds.begin(deal(self.clue_count, &mut self.rng));
                Ok(self.opening())
            }
        }
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn view(&self, typed: &str, hint: Option<Square>) -> View {
        view::of(self, typed, hint)
    }

    fn copy(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }
}

/// A square that holds `count` numbers of one solution.
fn deal(count: usize, rng: &mut Rng) -> LoShuSquare {
    let solution = rng.draw(&mut solutions().collect());
    let mut squares = Square::all().collect();
    let mut clues = LoShuSquare::new();
    for _ in 0..count {
        let square: Square = rng.draw(&mut squares);
        fill(&mut clues, square, square.of(&solution)).expect("a solution has no repeats");
    }
    clues
}

/// A square is on the grid and a number was read as 1 to 9, so only a repeat can be refused.
fn fill(grid: &mut LoShuSquare, square: Square, number: u8) -> Result<(), Refusal> {
    grid.fill(square.row(), square.column(), number).map_err(|_| {
        let holders = Square::all().filter(|&other| grid.number_on(other) == Some(number));
        let cause =
            format!("{number} is already used in {}.", holders.map(row_and_column).join(""));
        Refusal::because(cause).advise("Each number goes in once.")
    })
}
