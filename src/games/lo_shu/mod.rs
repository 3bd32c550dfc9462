//! The rounds of the Lo Shu puzzle.

mod entry;
mod file;
#[cfg(test)]
mod file_tests;
mod hint;
mod rows;
#[cfg(test)]
mod rows_tests;
mod steps;
#[cfg(test)]
mod tests;
mod view;

use std::mem;

use itertools::Itertools;

use super::activity::{Action, Activity, Context, LineInPaste, Source};
use super::refusal::Refusal;
use super::rounds::Rounds;
use super::words::{listed, row_and_column, sentence};
use crate::rules::{FillError, Line, LoShuSquare, Square, solutions};
use crate::search::Rng;
use crate::view::{Change, Reply, Score, Tone, View};
use entry::Entry;
use file::FileLines;
use rows::TypedLines;
use steps::{Chosen, Step};

/// One puzzle after another, each with the same number of clues. A clue is a number that is given
/// at the start and cannot be changed.
#[derive(Clone)]
pub struct Puzzle {
    clue_count: usize,
    /// A round starts with its clues and nothing else.
    rounds: Rounds<State>,
    /// The latest lines from a pipe, in case they are the parts of a square.
    file_lines: FileLines,
    /// The latest lines of three numbers from a terminal.
    typed_lines: TypedLines,
    chosen: Option<Chosen>,
    /// What the latest hint said to do.
    hint: Option<Entry>,
    rng: Rng,
}

/// The grid at one point of a round, and the step that led to it.
#[derive(Clone, Copy)]
struct State {
    grid: LoShuSquare,
    /// It is `None` at the start of a round.
    edit: Option<Edit>,
}

/// How much of the grid one step has filled or cleared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edit {
    SingleMove,
    Row,
    WholeSquare,
}

impl State {
    fn start(clues: LoShuSquare) -> Self {
        Self { grid: clues, edit: None }
    }
}

impl Puzzle {
    /// A puzzle at the start of its first round, with up to eight clues.
    pub fn new(clue_count: usize, mut rng: Rng) -> Self {
        let results = vec![Tone::Good.says("solved"), Tone::Neutral.says("missed")];
        let rounds = Rounds::new(State::start(deal(clue_count, &mut rng)), results, |state| {
            is_full(&state.grid).then(|| usize::from(!state.grid.is_lo_shu()))
        });
        Self {
            clue_count,
            rounds,
            file_lines: FileLines::default(),
            typed_lines: TypedLines::default(),
            chosen: None,
            hint: None,
            rng,
        }
    }

    fn grid(&self) -> LoShuSquare {
        self.rounds.now().grid
    }

    fn clues(&self) -> LoShuSquare {
        self.rounds.start().grid
    }

    /// Carries out a line that was typed at a terminal. It can be a whole move, one step of a move,
    /// a row or a whole square.
    fn enter_typed(&mut self, line: &str) -> Result<Reply, Refusal> {
        let step = steps::read(line, self.chosen);
        let number_count = entry::count_if_mostly_numbers(&entry::values_in(line));
        let result = match (rows::three_numbers_in(line), step) {
            (Some(numbers), step) => self.enter_three_numbers(numbers, step),
            _ if !self.takes_a_whole_square() => Err(Refusal::round_is_over()),
            // A square may start the next round, so its own fault matters more than the end of
            // this one.
            (None, Err(refusal)) if number_count.is_some_and(|count| count > 3) => Err(refusal),
            (None, step) => {
                self.take_step(step).inspect(|_| self.typed_lines = TypedLines::default())
            }
        };
        // Numbers may be a new square, which must not seem to get the last square's verdict.
        if number_count.is_some() { result.map_err(Refusal::without_the_result) } else { result }
    }

    /// Plays a typed move, or remembers the row or the square that starts one.
    fn take_step(&mut self, step: Result<Step, Refusal>) -> Result<Reply, Refusal> {
        match step {
            Ok(Step::Move(Entry::Whole(numbers))) => {
                refuse_a_repeat(numbers)?;
                self.play(Entry::Whole(numbers))
            }
            _ if self.is_over() => Err(Refusal::round_is_over()),
            Ok(Step::Move(entry)) => self.play(entry),
            Ok(Step::Chosen(chosen)) => {
                if let Chosen::Square(square) = chosen {
                    self.protect_clue(square, None)?;
                }
                self.chosen = Some(chosen);
                Ok(Reply::default())
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// Whether a whole square may be entered now. After the end of a round it starts the next one,
    /// but only in a puzzle without clues.
    fn takes_a_whole_square(&self) -> bool {
        !self.is_over() || self.clue_count == 0
    }

    fn play(&mut self, entry: Entry) -> Result<Reply, Refusal> {
        match entry {
            Entry::Whole(_) => self.play_as(entry, Edit::WholeSquare),
            _ => self.play_as(entry, Edit::SingleMove),
        }
    }

    /// Plays an entry, and records it as this kind of `edit`.
    fn play_as(&mut self, entry: Entry, edit: Edit) -> Result<Reply, Refusal> {
        if !self.takes_a_whole_square() {
            return Err(Refusal::round_is_over());
        }
        let before = self.grid();
        let grid = self.grid_after(entry)?;
        self.chosen = None;
        if self.is_over() {
            self.rounds.begin(State::start(LoShuSquare::new()));
        } else if grid == before {
            return Ok(Reply::saying(Change::Nothing, already_done(entry)));
        }
        self.file_lines.mark_the_latest_as_played();
        self.move_on_to(grid, edit);

        let mut reply = self.report(&describe_change(&before, &grid, Some(edit)));
        if let Entry::Fill(square, _) = entry
            && let Some(old) = before.number_on(square)
        {
            reply.messages.push(Tone::Neutral.says(format!("The {old} was replaced.")));
        }
        Ok(reply)
    }

    /// Records one step of the round.
    fn move_on_to(&mut self, grid: LoShuSquare, edit: Edit) {
        self.rounds.push(State { grid, edit: Some(edit) });
        // If the last line were remembered, a later square could take it back, and the result with
        // it.
        if self.is_over() {
            self.file_lines = FileLines::default();
            self.typed_lines = TypedLines::default();
        }
    }

    fn grid_after(&self, entry: Entry) -> Result<LoShuSquare, Refusal> {
        let mut grid = self.grid();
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

    /// Refuses to change or clear a clue. `wanted` is the number that the square is to hold.
    fn protect_clue(&self, square: Square, wanted: Option<u8>) -> Result<(), Refusal> {
        match self.clues().number_on(square) {
            Some(clue) if Some(clue) != wanted => {
                let cause = format!("The {clue} in {} is a clue.", row_and_column(square));
                let refusal = Refusal::because(cause).or_briefly(format!("That {clue} is a clue."));
                Err(refusal.advise("A clue cannot be changed."))
            }
            _ => Ok(()),
        }
    }

    /// Takes back the chosen row or square. If there is none, takes back the latest step.
    fn undo(&mut self) -> Result<Reply, Refusal> {
        if let Some(chosen) = self.chosen {
            let text = format!("Undone: {} is no longer chosen.", chosen.name());
            return Ok(Reply::saying(Change::Nothing, text));
        }
        let undone = self.rounds.now();
        self.rounds.undo(|_| true)?;
        let change = describe_change(&undone.grid, &self.grid(), undone.edit);
        Ok(self.report(&format!("undone: {change}")))
    }

    fn redo(&mut self) -> Result<Reply, Refusal> {
        let before = self.grid();
        self.rounds.redo(|_| true)?;
        let change = describe_change(&before, &self.grid(), self.rounds.now().edit);
        Ok(self.report(&format!("redone: {change}")))
    }

    /// The reply that tells of a `change` to the grid. A full square gets its verdict instead.
    fn report(&self, change: &str) -> Reply {
        if !self.is_over() {
            return Reply::saying(Change::Moved, sentence(change));
        }
        let offer = Tone::Neutral.says("Type u to take it back and try again.");
        let tip = (!self.grid().is_lo_shu()).then(|| offer.or_briefly("u undoes."));
        Reply { tip, ..Reply::new(Change::Moved, Vec::new()) }
    }
}

impl Activity for Puzzle {
    fn opening(&self) -> Reply {
        let aim =
            ["Place 1-9 so that every line adds up to 15.", "1 2 9 puts a 9 in row 1, column 2."];
        Reply::new(Change::Started, aim.map(|text| Tone::Neutral.says(text)).into())
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let reply = match action {
            Action::Move(line, _) if entry::is_frame(line) => return Ok(Reply::default()),
            Action::Move(line, Source::Terminal) => return self.enter_typed(line),
            Action::Move(line, Source::Script) => return self.enter_piped(line),
            Action::Replay(_) => Err(Refusal::because("The puzzle takes no list of moves.")),
            Action::Review | Action::Retry(_) => Err(Refusal::because("The puzzle has no review.")
                .advise("Type h for a hint, or u to go back.")),
            Action::Why(_) => Err(Refusal::because("The puzzle has no moves to follow.")
                .advise("Type h for a hint and its reason.")),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => {
                let hint = hint::find(&self.grid(), &self.clues());
                self.hint = Some(hint.choice);
                Ok(Reply::hint(hint.messages))
            }
            Action::Begin(_) => {
                let clues = if self.is_over() {
                    deal(self.clue_count, &mut self.rng)
                } else {
                    self.clues()
                };
                self.rounds.begin(State::start(clues));
                Ok(self.opening())
            }
        }?;
        // After any command that works, half-finished moves and squares are forgotten.
        self.chosen = None;
        self.typed_lines = TypedLines::default();
        let tip = mem::take(&mut self.file_lines).unfinished().map(|it| Tone::Neutral.says(it));
        Ok(Reply { tip: tip.or(reply.tip), ..reply })
    }

    fn read_paste(&self, lines: &mut dyn Iterator<Item = String>) -> Vec<LineInPaste> {
        file::with_each_square_on_one_line(&lines.collect_vec())
    }

    fn refuse_square(&self, fault: Refusal) -> Refusal {
        let refusal = if self.takes_a_whole_square() { fault } else { Refusal::round_is_over() };
        refusal.without_the_result()
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn is_in_progress(&self) -> bool {
        !self.is_over() && self.rounds.can_undo(|_| true)
    }

    fn has_half_a_move(&self) -> bool {
        self.chosen.is_some()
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

    fn unfinished_input(&self) -> Option<String> {
        self.file_lines.unfinished()
    }
}

/// Chooses the clues: `count` random numbers of one random solution.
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

/// What to say about a move that would leave the grid as it is.
fn already_done(entry: Entry) -> String {
    match entry {
        Entry::Fill(_, number) => {
            format!("The {number} is there already. Each number goes in once.")
        }
        _ => "That square is empty already.".into(),
    }
}

fn is_full(grid: &LoShuSquare) -> bool {
    grid.unused().next().is_none()
}

/// Says how the grid is `now`, in the places where it differs from `before`. `edit` is the step
/// between the two.
fn describe_change(before: &LoShuSquare, now: &LoShuSquare, edit: Option<Edit>) -> String {
    let has_changed = |square: &Square| before.number_on(*square) != now.number_on(*square);
    if edit == Some(Edit::Row) {
        let rows = Line::ROWS.into_iter().filter(|row| row.squares().iter().any(has_changed));
        return listed(rows.map(|row| describe_row(now, row)), "and");
    }
    match Square::all().filter(has_changed).collect_vec().as_slice() {
        &[square] => match now.number_on(square) {
            Some(number) => format!("{} holds {number}", row_and_column(square)),
            None => format!("{} is empty", row_and_column(square)),
        },
        several => format!("{} squares are as they were", several.len()),
    }
}

/// What one row holds, such as `row 1 holds 4 9 2`.
fn describe_row(grid: &LoShuSquare, row: Line) -> String {
    let numbers = grid.numbers_along(row).join(" ");
    match grid.numbers_along(row).count() {
        0 => format!("{row} is empty"),
        LoShuSquare::SIZE => format!("{row} holds {numbers}"),
        _ => format!("{row} holds only {numbers}"),
    }
}

/// Refuses nine typed numbers that hold one number twice. The board may show other numbers, so the
/// message says that it means the typed square.
fn refuse_a_repeat(numbers: [u8; 9]) -> Result<(), Refusal> {
    for (square, number) in Square::all().zip(numbers) {
        if numbers[square.index() + 1..].contains(&number) {
            let place = row_and_column(square);
            let cause =
                format!("{number} is already used in {place} of the square that you typed.");
            let refusal = Refusal::because(cause).or_briefly(format!("You typed {number} twice."));
            return Err(refusal.advise("Each number goes in once."));
        }
    }
    Ok(())
}

/// Fills one square. The square and the number are known to be in range, so the only possible error
/// is a number that is already used.
fn fill(grid: &mut LoShuSquare, square: Square, number: u8) -> Result<(), Refusal> {
    grid.fill(square.row(), square.column(), number).map_err(|error| {
        let FillError::AlreadyUsed { row, col, .. } = error else { unreachable!("{error}") };
        let holder = Square::at(row, col).expect("the number is on the grid");
        Refusal::because(format!("{number} is already used in {}.", row_and_column(holder)))
            .advise("Each number goes in once.")
    })
}
