//! The rounds of the Lo Shu puzzle.

mod entry;
mod hint;
#[cfg(test)]
mod tests;
mod view;

use itertools::Itertools;

use super::activity::{Action, Activity, Context};
use super::refusal::Refusal;
use super::rounds::Rounds;
use super::words::{row_and_column, sentence};
use crate::rules::{LoShuSquare, Square, solutions};
use crate::search::Rng;
use crate::view::{Change, Reply, Score, Tone, View};
use entry::{Entry, Rows};

/// Puzzle after puzzle, each with the same number of clues.
#[derive(Clone)]
pub struct Puzzle {
    clue_count: usize,
    /// A round starts with its clues and nothing else.
    rounds: Rounds<LoShuSquare>,
    rows: Rows,
    /// The step of the latest hint.
    hint: Option<Entry>,
    rng: Rng,
}

impl Puzzle {
    /// The first round, with up to eight clues.
    pub fn new(clue_count: usize, mut rng: Rng) -> Self {
        let results = vec![Tone::Good.says("solved"), Tone::Neutral.says("missed")];
        let rounds = Rounds::new(deal(clue_count, &mut rng), results, |grid| {
            grid.unused().next().is_none().then(|| usize::from(!grid.is_lo_shu()))
        });
        Self { clue_count, rounds, rows: Rows::default(), hint: None, rng }
    }

    /// Tries a line as the last row of a square, and else as a move.
    fn enter(&mut self, line: &str) -> Result<Reply, Refusal> {
        if let Some((whole, rows_played)) = self.rows.add(line) {
            return self.play(whole?, rows_played);
        }
        let result = match entry::read(line) {
            Ok(whole @ Entry::Whole(_)) => self.play(whole, 0),
            _ if self.is_over() => Err(Refusal::round_is_over()),
            entry => entry.and_then(|entry| self.play(entry, 0)),
        };
        match result {
            Ok(reply) if reply.change == Change::Moved => {
                self.rows.mark_as_played();
                Ok(reply)
            }
            Err(refusal) if self.rows.may_go_on() && self.takes_a_whole_square() => {
                Err(refusal.advise("It may be a row of the square: go on."))
            }
            other => other,
        }
    }

    /// After the end, a whole square starts the next round, unless that would have clues.
    fn takes_a_whole_square(&self) -> bool {
        !self.is_over() || self.clue_count == 0
    }

    /// A whole square takes the place of the moves that `rows_played` of its rows have made.
    fn play(&mut self, entry: Entry, rows_played: usize) -> Result<Reply, Refusal> {
        if !self.takes_a_whole_square() {
            return Err(Refusal::round_is_over());
        }
        let before = self.rounds.now();
        let grid = self.grid_after(entry)?;
        for _ in 0..rows_played {
            self.rounds.undo(|_| true)?;
        }
        if self.is_over() {
            self.rounds.begin(LoShuSquare::new());
        } else if grid == self.rounds.now() {
            return Ok(Reply::saying(Change::Nothing, "That changes nothing."));
        }
        self.rounds.push(grid);
        Ok(self.report_since(&before, ""))
    }

    fn grid_after(&self, entry: Entry) -> Result<LoShuSquare, Refusal> {
        let mut grid = self.rounds.now();
        match entry {
            Entry::Position(square) => {
                self.protect_clue(square, None)?;
                let cause = format!("{} needs a number", row_and_column(square));
                return Err(Refusal::because(sentence(&cause)));
            }
            Entry::Fill(square, number) => {
                self.protect_clue(square, Some(number))?;
                fill(&mut grid, square, number)?;
            }
            Entry::Clear(square) => {
                self.protect_clue(square, None)?;
                grid.clear(square);
            }
            Entry::Whole(numbers) => {
                grid = LoShuSquare::new();
                for (square, number) in Square::all().zip(numbers) {
                    self.protect_clue(square, Some(number))?;
                    fill(&mut grid, square, number)?;
                }
            }
        }
        Ok(grid)
    }

    /// Refuses to leave anything but the clue on a square that has one.
    fn protect_clue(&self, square: Square, wanted: Option<u8>) -> Result<(), Refusal> {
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
            _ if self.is_over() => {
                let tip = (!grid.is_lo_shu()).then(|| {
                    Tone::Neutral
                        .says("Type u to take it back and try again.")
                        .or_briefly("u undoes.")
                });
                return Reply { tip, ..Reply::new(Change::Moved, Vec::new()) };
            }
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
        Reply::opening(
            aim.map(|text| Tone::Neutral.says(text)).into(),
            "Type ? for help and more games.",
        )
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let before = self.rounds.now();
        if !matches!(action, Action::Move(_)) {
            self.rows = Rows::default();
        }
        match action {
            Action::Move(line) if entry::is_frame(line) => Ok(Reply::default()),
            Action::Move(line) => self.enter(line),
            Action::Replay(_) => Err(Refusal::because("The puzzle takes no list of moves.")),
            Action::Review => Err(Refusal::because("The puzzle has no review.")
                .advise("Type h for a hint, or u to go back.")),
            Action::Undo => {
                self.rounds.undo(|_| true).map(|()| self.report_since(&before, "undone: "))
            }
            Action::Redo => {
                self.rounds.redo(|_| true).map(|()| self.report_since(&before, "redone: "))
            }
            Action::Hint => {
                let hint = hint::find(&before, &self.rounds.start());
                self.hint = Some(hint.choice);
                Ok(Reply::hint(hint.news))
            }
            Action::Begin(_) => {
                let clues = if self.is_over() {
                    deal(self.clue_count, &mut self.rng)
                } else {
                    self.rounds.start()
                };
                self.rounds.begin(clues);
                Ok(self.opening())
            }
        }
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn score(&self) -> Score {
        Score { heading: "Puzzles", counts: self.rounds.tally() }
    }

    fn view(&self, context: Context) -> View {
        view::of(self, context)
    }

    fn describe(&self) -> Vec<String> {
        view::describe(self)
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
