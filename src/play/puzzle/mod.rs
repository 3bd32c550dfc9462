//! The rounds of the Lo Shu puzzle.

mod entry;
mod hint;
#[cfg(test)]
mod tests;
mod view;

use itertools::Itertools;

use super::command::Action;
use super::history::History;
use super::position;
use super::reply::{Change, Refusal, Remark, Reply, Tone};
use super::view::Draft;
use super::wording::sentence;
use crate::rules::solutions;
use crate::rules::{FillError, LoShuSquare, Square};
use crate::search::Rng;
use entry::Entry;

/// Puzzle after puzzle, each with the same number of clues.
#[derive(Clone)]
pub struct Puzzle {
    clue_count: usize,
    /// The first state holds the clues and nothing else.
    history: History<LoShuSquare>,
    /// How many of the earlier rounds were solved, and how many missed.
    banked: [u64; 2],
    rng: Rng,
}

impl Puzzle {
    /// The first round, with up to eight clues.
    pub fn new(clue_count: usize, mut rng: Rng) -> Self {
        let history = History::new(deal(clue_count, &mut rng));
        Self { clue_count, history, banked: [0; 2], rng }
    }

    /// The first words of a round.
    pub fn opening() -> Reply {
        let aim =
            ["Place 1-9 so that every line adds up to 15.", "1 2 9 puts a 9 in row 1, column 2."];
        Reply::opening(aim.map(|text| Tone::Neutral.says(text)).into())
    }

    /// Carries out an action, or refuses it and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        match action {
            Action::Move(line) => self.play(entry::read(line)?),
            Action::Undo => {
                let left = self.history.undo().ok_or_else(|| Refusal::nothing_to("undo"))?;
                Ok(self.report_since(&left, "undone: "))
            }
            Action::Redo => {
                let left = self.history.redo().ok_or_else(|| Refusal::nothing_to("redo"))?;
                Ok(self.report_since(&left, "redone: "))
            }
            Action::Hint => Ok(hint::reply(&self.history.now(), &self.history.start())),
            Action::NextRound => {
                self.banked = self.score();
                self.history = History::new(deal(self.clue_count, &mut self.rng));
                Ok(Self::opening())
            }
        }
    }

    /// Whether the square is full.
    pub fn is_over(&self) -> bool {
        self.history.now().unused().next().is_none()
    }

    /// The square that a line is about, as soon as it has a row and a column.
    pub fn square_named(line: &str) -> Option<Square> {
        match entry::read(line) {
            Ok(Entry::Position(square) | Entry::Fill(square, _) | Entry::Clear(square)) => {
                Some(square)
            }
            _ => None,
        }
    }

    /// The start of a line about this square. The number is still to type.
    pub fn draft_for(square: Square) -> Draft {
        Draft { line: position::typed(square) + " ", complete: false }
    }

    fn play(&mut self, entry: Entry) -> Result<Reply, Refusal> {
        let before = self.history.now();
        let mut grid = before;
        match entry {
            Entry::Position(square) => {
                self.spare_clue(square, None)?;
                let cause = format!("{} needs a number", position::name(square));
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
            let news = Tone::Neutral.says("That changes nothing.");
            return Ok(Reply::new(Change::Nothing, vec![news]));
        }
        self.history.push(grid);
        Ok(self.report_since(&before, ""))
    }

    /// Refuses to leave anything but the clue on a square that has one.
    fn spare_clue(&self, square: Square, wanted: Option<u8>) -> Result<(), Refusal> {
        match self.history.start().number_on(square) {
            Some(clue) if Some(clue) != wanted => {
                let cause = format!("The {clue} in {} is a clue.", position::name(square));
                Err(Refusal::because(cause).advise("A clue cannot be changed."))
            }
            _ => Ok(()),
        }
    }

    /// The current round counts as it stands, so undo and redo need not touch the score.
    fn score(&self) -> [u64; 2] {
        let [solved, missed] = self.banked;
        match (self.is_over(), self.history.now().is_lo_shu()) {
            (false, _) => [solved, missed],
            (true, true) => [solved + 1, missed],
            (true, false) => [solved, missed + 1],
        }
    }

    /// Tells what differs from `before`, or gives the verdict on a full square.
    fn report_since(&self, before: &LoShuSquare, prefix: &str) -> Reply {
        let grid = self.history.now();
        if self.is_over() {
            return Reply::new(Change::Ended, vec![verdict(&grid)]);
        }
        let changed = Square::all().filter(|&at| before.number_on(at) != grid.number_on(at));
        let news = match changed.collect_vec().as_slice() {
            &[square] => match grid.number_on(square) {
                Some(number) => format!("{} holds {number}", position::name(square)),
                None => format!("{} is empty", position::name(square)),
            },
            several => format!("{} squares are as they were", several.len()),
        };
        Reply::new(Change::Moved, vec![Tone::Neutral.says(sentence(&format!("{prefix}{news}")))])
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

fn fill(grid: &mut LoShuSquare, square: Square, number: u8) -> Result<(), Refusal> {
    grid.fill(square.row(), square.column(), number).map_err(|error| match error {
        FillError::AlreadyUsed { number, row, col } => {
            let place = position::name(Square::at(row, col).expect("the number is on the grid"));
            Refusal::because(format!("{number} is already used in {place}."))
                .advise("Each number goes in once.")
        }
        other => Refusal::because(sentence(&other.to_string())),
    })
}

fn verdict(grid: &LoShuSquare) -> Remark {
    if grid.is_lo_shu() {
        return Tone::Good.says("This is a Lo Shu square!");
    }
    let misses = view::sums(grid).filter(|sum| sum.right == Some(false));
    let misses = misses.map(|sum| format!("{} makes {}", sum.line, sum.total)).join(", ");
    Tone::Bad.says(format!("Not a Lo Shu square: {misses}."))
}
