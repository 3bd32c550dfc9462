//! The rounds of the Lo Shu puzzle.

mod entry;
mod hint;
mod rows;
mod steps;
#[cfg(test)]
mod tests;
mod view;

use std::mem;

use itertools::Itertools;

use super::activity::{Action, Activity, Context, Source};
use super::refusal::Refusal;
use super::rounds::Rounds;
use super::words::{row_and_column, sentence};
use crate::rules::{LoShuSquare, Square, solutions};
use crate::search::Rng;
use crate::view::{Change, Reply, Score, Tone, View};
use entry::Entry;
use rows::{Fate, Rows, Typed, WholeSquare};
use steps::{Chosen, Step};

/// One puzzle after another, each with the same number of clues. A clue is a number that is given
/// at the start and cannot be changed.
#[derive(Clone)]
pub struct Puzzle {
    clue_count: usize,
    /// A round starts with its clues and nothing else.
    rounds: Rounds<LoShuSquare>,
    /// The latest lines, in case they are the rows of a square.
    rows: Rows,
    chosen: Option<Chosen>,
    /// What the latest hint said to do.
    hint: Option<Entry>,
    rng: Rng,
}

impl Puzzle {
    /// A puzzle at the start of its first round, with up to eight clues.
    pub fn new(clue_count: usize, mut rng: Rng) -> Self {
        let results = vec![Tone::Good.says("solved"), Tone::Neutral.says("missed")];
        let rounds = Rounds::new(deal(clue_count, &mut rng), results, |grid| {
            grid.unused().next().is_none().then(|| usize::from(!grid.is_lo_shu()))
        });
        Self { clue_count, rounds, rows: Rows::default(), chosen: None, hint: None, rng }
    }

    /// Carries out a line that was typed at a terminal. It can be a whole move, or one step of a
    /// move, such as its row. It can also be the last line of a square that came in several lines.
    fn enter_typed(&mut self, line: &str) -> Result<Reply, Refusal> {
        if !self.takes_a_whole_square() {
            return Err(Refusal::round_is_over());
        }
        let step = steps::read(line, self.chosen);
        let is_one_value = entry::values_in(line).len() == 1;
        let is_a_later_step = self.chosen.is_some() && step.is_ok() && is_one_value;
        let why_dropped = match self.rows.add_typed(line, is_a_later_step, &self.rounds.start()) {
            Typed::Square(square) => {
                let reply = self.play_rows(square)?;
                if !self.rounds.now().is_lo_shu() {
                    self.rows = Rows::after_a_wrong_square(line);
                }
                return Ok(reply);
            }
            Typed::NoSolution { rows, entry } => {
                return Ok(no_solution(&rows, &self.grid_after(entry)?, &self.rows));
            }
            Typed::DropsRows(why) => Some(why),
            Typed::Nothing => None,
        };

        // A move that works needs no word about rows: they were most likely a slip.
        let fate_if_refused = if step.is_ok() { Fate::Refused } else { Fate::NotAMove };
        self.take_step(step).map_err(|refusal| {
            self.rows.mark_the_latest(fate_if_refused);
            match (self.rows.are_shown(), why_dropped) {
                // The view shows the rows and says what to type, so the advice gives no second
                // instruction.
                (true, Some(why)) => refusal.advise(why),
                (true, None) => refusal.advise("That is no move, but it can be a row."),
                (false, Some(why)) => refusal.with_tip(&why),
                (false, None) if rows::can_only_be_a_row(line) => {
                    refusal.with_tip("For a whole square, type three rows that use 1-9 once.")
                }
                (false, None) => refusal,
            }
        })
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

    /// Carries out a line of a piped file. The tip says whether earlier rows are waiting for the
    /// rest of their square, or have been dropped.
    fn enter_piped(&mut self, line: &str) -> Result<Reply, Refusal> {
        if let Some(held) = self.rows.held().filter(|_| line == "clear") {
            self.rows = Rows::default();
            return Ok(Reply::saying(Change::Nothing, format!("Dropped {held} of a square.")));
        }
        let waiting = self.rows.unfinished();
        let mut ends_the_square = !self.rows.is_continued_by(line);
        let result = match (self.rows.add_piped(line), entry::read(line)) {
            (Some(square), _) => self.play_rows(square),
            (None, Ok(whole @ Entry::Whole(_))) => self.play(whole),
            _ if self.is_over() => Err(Refusal::round_is_over()),
            (None, Ok(entry)) => {
                let result = self.play(entry);
                ends_the_square |= self.is_over();
                result
            }
            (None, Err(refusal)) if self.rows.held().is_some() => {
                Err(refusal.advise("It may be a part of the square."))
            }
            (None, Err(refusal)) => Err(refusal),
        };
        if !self.takes_a_whole_square() {
            self.rows = Rows::default();
        }

        let dropped = waiting.filter(|_| ends_the_square);
        let holding =
            |held| format!("Holding {held} of a square: go on, or type clear to drop them.");
        let tip = dropped.into_iter().chain(self.rows.held().map(holding)).join(" ");
        match result {
            Ok(reply) if tip.is_empty() => Ok(reply),
            Ok(reply) => Ok(Reply { tip: Some(Tone::Neutral.says(tip)), ..reply }),
            Err(refusal) => Err(refusal.with_tip(&tip)),
        }
    }

    /// Plays a square that came in several lines. If any of those lines was played as a move, that
    /// move is undone first, even if the square is then refused.
    fn play_rows(&mut self, square: WholeSquare) -> Result<Reply, Refusal> {
        for _ in 0..square.moves_played {
            self.rounds.undo(|_| true)?;
            self.chosen = None;
        }
        match square.entry.and_then(|entry| self.play(entry)) {
            Err(refusal) if square.moves_played > 0 => {
                let advice = "The move among those rows is undone; r redoes it.";
                Ok(Reply { change: Change::Moved, ..refusal.advise(advice).into_reply("") })
            }
            result => result,
        }
    }

    /// Whether a whole square may be entered now. After the end of a round it starts the next one,
    /// but only in a puzzle without clues.
    fn takes_a_whole_square(&self) -> bool {
        !self.is_over() || self.clue_count == 0
    }

    fn play(&mut self, entry: Entry) -> Result<Reply, Refusal> {
        if !self.takes_a_whole_square() {
            return Err(Refusal::round_is_over());
        }
        let before = self.rounds.now();
        let grid = self.grid_after(entry)?;
        self.chosen = None;
        if self.is_over() {
            self.rounds.begin(LoShuSquare::new());
        } else if grid == self.rounds.now() {
            return Ok(Reply::saying(Change::Nothing, already_done(entry)));
        }
        self.rounds.push(grid);
        self.rows.mark_the_latest(Fate::Played);
        // If this move were held, a later square could take it back, and the result with it.
        if self.is_over() {
            self.rows = Rows::default();
        }

        let mut reply = self.report_since(&before, "");
        if let Entry::Fill(square, _) = entry
            && let Some(old) = before.number_on(square)
        {
            reply.messages.push(Tone::Neutral.says(format!("The {old} was replaced.")));
        }
        Ok(reply)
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

    /// Refuses to change or clear a clue. `wanted` is the number that the square is to hold.
    fn protect_clue(&self, square: Square, wanted: Option<u8>) -> Result<(), Refusal> {
        match self.rounds.start().number_on(square) {
            Some(clue) if Some(clue) != wanted => {
                let cause = format!("The {clue} in {} is a clue.", row_and_column(square));
                Err(Refusal::because(cause).advise("A clue cannot be changed."))
            }
            _ => Ok(()),
        }
    }

    /// Takes back the chosen row or square. If there is none, takes back the latest move.
    fn undo(&mut self) -> Result<Reply, Refusal> {
        if let Some(chosen) = self.chosen {
            let text = format!("Undone: {} is no longer chosen.", chosen.name());
            return Ok(Reply::saying(Change::Nothing, text));
        }
        // The player wants to be rid of refused numbers, even if there is no move to take back.
        if self.rows.holds_a_refused_line() {
            self.rows = Rows::default();
        }
        let before = self.rounds.now();
        self.rounds.undo(|_| true)?;
        Ok(self.report_since(&before, "undone: "))
    }

    /// Says what has changed since the grid was `before`. A full square gets its verdict instead.
    fn report_since(&self, before: &LoShuSquare, prefix: &str) -> Reply {
        let grid = self.rounds.now();
        let changed = Square::all().filter(|&at| before.number_on(at) != grid.number_on(at));
        let change = match changed.collect_vec().as_slice() {
            _ if self.is_over() => {
                let offer = Tone::Neutral.says("Type u to take it back and try again.");
                let tip = (!grid.is_lo_shu()).then(|| offer.or_briefly("u undoes."));
                return Reply { tip, ..Reply::new(Change::Moved, Vec::new()) };
            }
            &[square] => match grid.number_on(square) {
                Some(number) => format!("{} holds {number}", row_and_column(square)),
                None => format!("{} is empty", row_and_column(square)),
            },
            several => format!("{} squares are as they were", several.len()),
        };
        Reply::saying(Change::Moved, sentence(&format!("{prefix}{change}")))
    }
}

impl Activity for Puzzle {
    fn opening(&self) -> Reply {
        let aim =
            ["Place 1-9 so that every line adds up to 15.", "1 2 9 puts a 9 in row 1, column 2."];
        Reply::new(Change::Started, aim.map(|text| Tone::Neutral.says(text)).into())
    }

    fn act(&mut self, action: Action) -> Result<Reply, Refusal> {
        let before = self.rounds.now();
        let reply = match action {
            Action::Move(line, _) if entry::is_frame(line) => return Ok(Reply::default()),
            Action::Move(line, Source::Terminal) => return self.enter_typed(line),
            Action::Move(line, Source::Script) => return self.enter_piped(line),
            Action::Replay(_) => Err(Refusal::because("The puzzle takes no list of moves.")),
            Action::Review | Action::Retry(_) => Err(Refusal::because("The puzzle has no review.")
                .advise("Type h for a hint, or u to go back.")),
            Action::Why(_) => Err(Refusal::because("The puzzle has no moves to follow.")
                .advise("Type h for a hint and its reason.")),
            Action::Undo if self.rows.are_shown() => {
                self.rows = Rows::default();
                return Ok(Reply::saying(Change::Nothing, "Undone: the rows so far are dropped."));
            }
            Action::Undo => self.undo(),
            Action::Redo => {
                self.rounds.redo(|_| true).map(|()| self.report_since(&before, "redone: "))
            }
            Action::Hint => {
                let hint = hint::find(&before, &self.rounds.start());
                self.hint = Some(hint.choice);
                Ok(Reply::hint(hint.messages))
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
        }?;
        // After any command that works, half-finished moves and squares are forgotten.
        self.chosen = None;
        let rows = mem::take(&mut self.rows);
        let dropped = rows.are_shown().then(|| "The rows so far are dropped.".into());
        let tip = dropped.or(rows.unfinished()).map(|text| Tone::Neutral.says(text));
        Ok(Reply { tip: tip.or(reply.tip), ..reply })
    }

    /// A paste with every number is a try of its own, so nothing from before it may join it.
    fn prepare_for_paste(&mut self, lines: &mut dyn Iterator<Item = String>) {
        if rows::hold_every_number(lines) {
            self.rows = Rows::default();
            self.chosen = None;
        }
    }

    fn is_over(&self) -> bool {
        self.rounds.is_over()
    }

    fn is_in_progress(&self) -> bool {
        !self.is_over() && self.rounds.can_undo(|_| true)
    }

    fn has_half_a_move(&self) -> bool {
        self.chosen.is_some() || self.rows.are_shown()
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
        self.rows.unfinished()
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

/// Answers three `rows` of solutions that make this wrong `grid`. They may be meant as a square, or
/// come from two tries, so the answer has to be true in either case. `kept` is what is left of them.
///
/// It is not a [`Refusal`], whose third part is a tip. A window may leave a tip out.
fn no_solution(rows: &str, grid: &LoShuSquare, kept: &Rows) -> Reply {
    let cause = Tone::Bad.says(format!("{rows} is not a Lo Shu square, but nothing is scored."));
    let (cause, fate) = if kept.are_shown() {
        (cause.or_briefly("Not Lo Shu; no score."), format!("Only {} is kept.", kept.so_far()))
    } else {
        (cause.or_briefly("Not Lo Shu; dropped."), "The rows are dropped.".into())
    };
    let misses = Tone::Neutral.says(sentence(&view::missed_lines(grid)));
    let line = rows.replace(' ', "");
    let advice = format!("{fate} One line, {line}, would put all three on the board.");
    let advice = Tone::Neutral.says(advice).or_briefly(format!("To play it: {line}"));
    Reply::new(Change::Nothing, vec![cause, misses, advice])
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
    grid.fill(square.row(), square.column(), number).map_err(|_| {
        let holders = Square::all().filter(|&other| grid.number_on(other) == Some(number));
        let cause =
            format!("{number} is already used in {}.", holders.map(row_and_column).join(""));
        Refusal::because(cause).advise("Each number goes in once.")
    })
}
