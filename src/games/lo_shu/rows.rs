//! Gathers a square that comes as three rows, or as nine lines of one number.
//!
//! `3 1 7` can be a move or a row, and only the lines around it can tell which. So such a line is
//! played at once and remembered too. Once a square is complete, all its lines are forgotten.
//!
//! A piped file usually holds squares, so a square with a mistake in it still counts as one, and is
//! refused. At a terminal most lines are moves, so lines count as a square only if the puzzle would
//! accept that square. Somebody who slips types the square again, and the end of one try and the
//! start of the next can then hold 1 to 9 once. So some wrong squares are not scored. Three rows of
//! solutions in a wrong order are told why they are no solution. Nine numbers are passed over if
//! they are a solution begun in its middle, or if they start with a later step of a move. Any other
//! wrong square is a miss, even if it comes from two tries, as `8 6 1`, `4 9 2`, `3 5 7` may.

use itertools::Itertools;

use super::entry::{Entry, is_number, names_its_square, read, read_number, read_whole, values_in};
use crate::games::refusal::Refusal;
use crate::rules::{LoShuSquare, Numbers, Square, solutions};

/// A line that may be a part of a square.
#[derive(Clone, Default)]
struct Part {
    values: Vec<String>,
    /// Whether the line makes sense on its own: as a move, a table's header or a square's size.
    stands_alone: bool,
    /// Whether it was the second or the third step of a move.
    is_a_later_step: bool,
    fate: Fate,
}

/// What became of a line when it was tried as a move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Fate {
    /// It has not changed the grid.
    #[default]
    NoChange,
    Played,
    /// It was typed at a terminal, and is a move that the grid refused, such as a number's second
    /// use.
    Refused,
    /// It was typed at a terminal, and cannot be read as a move.
    NotAMove,
}

/// The lines of a square, read as one.
pub struct WholeSquare {
    pub entry: Result<Entry, Refusal>,
    /// How many of its earlier lines have changed the grid as moves.
    pub moves_played: usize,
}

/// What a typed line makes of the lines before it.
pub enum Typed {
    /// Nothing that the player has to be told.
    Nothing,
    /// It cannot follow rows that were shown, so those are dropped. The text says why.
    DropsRows(String),
    /// It is the last of three rows of solutions that make no solution together. All three are
    /// dropped, unless the last two may be the start of another try.
    NoSolution { rows: String, entry: Entry },
    /// It completes a square.
    Square(WholeSquare),
}

/// What was typed before the lines that are held.
#[derive(Clone, Default)]
enum Before {
    #[default]
    Nothing,
    /// The lines of a wrong square, which have had their answer and are all gone.
    WrongSquare { last_row: Vec<String> },
    /// A line that was dropped on its own. The player may have slipped and started again, so any
    /// later row can be the first of a try.
    DroppedLine,
}

/// The latest lines, for as long as they could become a square.
#[derive(Clone, Default)]
pub struct Rows {
    parts: Vec<Part>,
    before: Before,
}

impl Rows {
    /// No lines, just after a typed square that was wrong and ended with this `line`.
    pub fn after_a_wrong_square(line: &str) -> Self {
        let last_row = part_in(line).map_or(Vec::new(), |part| part.values);
        Self { parts: Vec::new(), before: Before::WrongSquare { last_row } }
    }

    /// Whether a line could be the next part of the same square. Any other line ends that square.
    pub fn is_continued_by(&self, line: &str) -> bool {
        part_in(line).is_some_and(|part| part.is_one_number() == self.is_by_numbers())
    }

    /// Adds a line that was typed at a terminal, and says what it makes of the lines before it.
    pub fn add_typed(&mut self, line: &str, is_a_later_step: bool, clues: &LoShuSquare) -> Typed {
        // A move hides the rows. Somebody who goes on with a row still expects them to be there.
        let has_shown_a_row = self.parts.iter().any(Part::is_only_a_row);
        let expects_the_rows = self.are_shown() || has_shown_a_row && can_only_be_a_row(line);

        // Every typed line gets its own answer, so none of them is waiting for more lines.
        let values = part_in(line).map_or(Vec::new(), |part| part.values);
        let latest = Part { values, stands_alone: true, is_a_later_step, ..Part::default() };
        let earlier = self.parts.clone();
        self.parts.push(latest.clone());
        self.drop_lines_that_start_no_square(clues);

        if self.are_solutions_rows_but_no_solution() {
            let rows = self.so_far();
            let entry = read_whole(&self.values()).expect("a solution's rows hold only 1 to 9");
            if self.has_a_sign_of_two_tries() {
                self.mark_the_latest(Fate::NotAMove);
                self.drop_the_oldest_line();
                self.drop_lines_that_start_no_square(clues);
            } else {
                *self = Self::after_a_wrong_square(line);
            }
            return Typed::NoSolution { rows, entry };
        }
        if self.values().len() == 9 {
            return Typed::Square(self.take_square());
        }
        let kept = self.parts.len().saturating_sub(1);
        let dropped = &earlier[..earlier.len() - kept];
        if expects_the_rows && !dropped.is_empty() {
            return Typed::DropsRows(why_dropped(dropped, &latest));
        }
        Typed::Nothing
    }

    /// Adds a line of a piped file, and returns the square that it completes, if any.
    pub fn add_piped(&mut self, line: &str) -> Option<WholeSquare> {
        if !self.is_continued_by(line) {
            self.parts.clear();
        }
        self.parts.push(part_in(line)?);
        if self.parts.len() < self.lines_per_square() {
            return None;
        }
        if !self.is_a_square() {
            self.parts.remove(0);
            return None;
        }
        Some(self.take_square())
    }

    /// Records what became of the latest line, if it is still held.
    pub fn mark_the_latest(&mut self, fate: Fate) {
        if let Some(part) = self.parts.last_mut() {
            part.fate = fate;
        }
    }

    /// Whether the latest line is held, although it was refused as a move.
    pub fn holds_a_refused_line(&self) -> bool {
        self.parts.last().is_some_and(|part| matches!(part.fate, Fate::Refused | Fate::NotAMove))
    }

    /// Whether the player is shown the typed rows, because the latest cannot be a move. Single
    /// numbers are not shown, because a refused one is nearly always a slip in a move.
    pub fn are_shown(&self) -> bool {
        self.parts.last().is_some_and(Part::is_only_a_row)
    }

    /// The rows as text, such as `8 1 6 / 3 5 7`.
    pub fn so_far(&self) -> String {
        self.parts.iter().map(|part| part.values.join(" ")).join(" / ")
    }

    /// How much of a square is waiting for more lines, such as `2 of 3 rows`.
    pub fn held(&self) -> Option<String> {
        let count = self.parts.iter().skip_while(|part| part.stands_alone).count();
        let noun = if self.is_by_numbers() { "numbers" } else { "rows" };
        (count > 0).then(|| format!("{count} of {} {noun}", self.lines_per_square()))
    }

    /// What to say if the square ends here.
    pub fn unfinished(&self) -> Option<String> {
        let held = self.held()?;
        Some(format!("The square is incomplete: it ended after {held}."))
    }

    /// Reads the lines as one square, and forgets them.
    fn take_square(&mut self) -> WholeSquare {
        let moves_played = self.parts.iter().filter(|part| part.fate == Fate::Played).count();
        let entry = match self.parts.iter().position(Part::has_wrong_length) {
            Some(index) => {
                Err(Refusal::because(format!("Row {} is not three numbers.", index + 1))
                    .advise("Enter the whole square again."))
            }
            None => read_whole(&self.values()),
        };
        self.parts.clear();
        WholeSquare { entry, moves_played }
    }

    /// Drops the oldest typed lines, until the rest could become a square.
    fn drop_lines_that_start_no_square(&mut self, clues: &LoShuSquare) {
        while !self.parts.is_empty() && (!self.could_be_accepted(clues) || self.spans_two_tries()) {
            self.drop_the_oldest_line();
        }
    }

    fn drop_the_oldest_line(&mut self) {
        self.parts.remove(0);
        self.before = Before::DroppedLine;
    }

    /// Whether typed lines are the start of a square that the puzzle would accept.
    fn could_be_accepted(&self, clues: &LoShuSquare) -> bool {
        let values_per_line = self.parts.iter().map(|part| part.values.len()).all_equal_value();
        let fits = |(square, value): (Square, String)| {
            read_number(&value)
                .is_ok_and(|it| clues.number_on(square).is_none_or(|clue| clue == it))
        };
        matches!(values_per_line, Ok(1 | 3))
            && self.values().iter().all_unique()
            && Square::all().zip(self.values()).all(fits)
    }

    /// Whether nine lines of one number could be the end of one try and the start of the next. They
    /// are then a solution, begun in its middle. A move's last steps can run into a square too.
    fn spans_two_tries(&self) -> bool {
        self.parts.len() == 9
            && most_in_place(&self.values()) < 9
            && (self.parts[0].is_a_later_step || self.is_a_solution_begun_in_its_middle())
    }

    /// Whether there is a reason to think that three rows come from two tries.
    fn has_a_sign_of_two_tries(&self) -> bool {
        match &self.before {
            Before::Nothing => false,
            // Somebody who began with a stray row is out of step. Each time that they type a right
            // square, a wrong one would end at the same row of it.
            Before::WrongSquare { last_row } => {
                *last_row == self.parts[2].values && self.is_a_solution_begun_in_its_middle()
            }
            Before::DroppedLine => true,
        }
    }

    /// Whether the nine values are the end of a solution, and then its start.
    fn is_a_solution_begun_in_its_middle(&self) -> bool {
        let values = self.values();
        (1..9).any(|start| most_in_place(&[&values[start..], &values[..start]].concat()) == 9)
    }

    /// Whether three rows could come from two tries, perhaps at two different solutions.
    fn are_solutions_rows_but_no_solution(&self) -> bool {
        self.parts.len() == 3
            && self.parts.iter().all(Part::is_a_solutions_row)
            && most_in_place(&self.values()) < 9
    }

    /// Decides whether three piped rows, or nine numbers, are a square. They could also be moves
    /// with a mistake among them. People's files rely on these rules, so they must not change.
    ///
    /// - Lines that hold each of 1 to 9 once are always a square.
    /// - If the first line could be a move, at least seven numbers must match a solution.
    /// - If one later line could be a move, the square must hold seven different numbers. If two
    ///   could, it must hold eight.
    fn is_a_square(&self) -> bool {
        let values = self.values();
        let different = values.iter().filter(|value| is_number(value)).unique().count();
        let alone = self.parts.iter().filter(|part| part.stands_alone).count();
        if (1..=9).all(|number| values.contains(&number.to_string())) {
            true
        } else if self.parts[0].stands_alone {
            // The first line may be a move that came before a square, so this needs strong
            // evidence.
            most_in_place(&values) >= 7
        } else if self.parts[0].may_be_a_mistyped_move() && most_in_place(&values[3..]) == 6 {
            // The next two rows are the top of a solution, so the square starts after this line.
            false
        } else {
            // Rows and columns are 1 to 3, so three moves hold at most six different numbers.
            alone == 0 || different >= 6 + alone
        }
    }

    fn values(&self) -> Vec<String> {
        self.parts.iter().flat_map(|part| part.values.clone()).collect()
    }

    fn is_by_numbers(&self) -> bool {
        self.parts.first().is_some_and(Part::is_one_number)
    }

    fn lines_per_square(&self) -> usize {
        if self.is_by_numbers() { 9 } else { 3 }
    }
}

impl Part {
    fn is_one_number(&self) -> bool {
        self.values.len() == 1
    }

    fn is_only_a_row(&self) -> bool {
        self.fate == Fate::NotAMove && !self.is_one_number()
    }

    fn is_a_solutions_row(&self) -> bool {
        solutions().flatten().any(|row| self.values == row.map(|number| number.to_string()))
    }

    fn may_be_a_mistyped_move(&self) -> bool {
        matches!(&self.values[..], [row, column, _] if is_an_index(row) || is_an_index(column))
    }

    fn has_wrong_length(&self) -> bool {
        !self.is_one_number() && self.values.len() != 3
    }
}

/// Whether a line could be a row of a square, and cannot be a move: `4 9 2`, but not `3 1 7`.
pub fn can_only_be_a_row(line: &str) -> bool {
    let numbers: Result<Vec<u8>, _> = values_in(line).iter().map(|it| read_number(it)).collect();
    matches!(numbers.as_deref(), Ok(&[row, column, _]) if row > 3 || column > 3)
}

/// Whether each of 1 to 9 is in one of those `lines` that could be parts of a square.
pub fn hold_every_number(lines: impl Iterator<Item = String>) -> bool {
    let values = lines.filter_map(|line| part_in(&line)).flat_map(|part| part.values);
    values.filter_map(|value| read_number(&value).ok()).unique().count() == 9
}

/// Says why the `latest` typed line cannot follow the rows that were `dropped` for it.
fn why_dropped(dropped: &[Part], latest: &Part) -> String {
    let values = &latest.values;
    let are_numbers = values.iter().all(|value| read_number(value).is_ok());
    if values.len() != 3 || !are_numbers || !values.iter().all_unique() {
        return "A row needs three different numbers (1-9), so the rows so far are dropped.".into();
    }
    for (index, part) in dropped.iter().enumerate().rev() {
        if let Some(number) = values.iter().find(|value| part.values.contains(value)) {
            let row = part.values.join(" ");
            // The row after it has gone too, if the clues do not allow that one at the top.
            let which = if index + 1 < dropped.len() { "so far" } else { "up to there" };
            return format!("{number} is also in the row {row}, so the rows {which} are dropped.");
        }
    }
    "The clues do not allow that row next, so the rows so far are dropped.".into()
}

/// Reads a line as a possible part of a square. A row with a mistake in it still counts as a row,
/// so that the rows after it stay in their places.
fn part_in(line: &str) -> Option<Part> {
    let mut values = values_in(line);
    let numbers = values.iter().filter(|value| is_number(value)).count();
    let is_mostly_numbers = values.len() <= 4 && 2 * numbers > values.len();
    let has_a_word = numbers < values.len();
    let has_a_year = values.iter().any(|value| matches!(value.parse(), Ok(1900..2200)));
    let is_a_title = has_a_year || has_a_word && values.len() == 4;
    let is_a_spelled_move = has_a_word && (read(line).is_ok() || line.contains("clear"));
    if !is_mostly_numbers || is_a_title || is_a_spelled_move || names_its_square(line) {
        return None;
    }

    let stands_alone = match &values[..] {
        [size] => size == "3",
        [row, column] | [row, column, _] => is_an_index(row) && is_an_index(column),
        _ => false,
    };
    // Tables from data tools such as pandas, and our own plain board, start each row with its
    // index.
    if values.len() == 4 && is_an_index(&values[0]) {
        values.remove(0);
    }
    Some(Part { values, stands_alone, ..Part::default() })
}

/// Whether a value could number a row or a column. Programs count from 0, and people from 1.
fn is_an_index(value: &str) -> bool {
    ["0", "1", "2", "3"].contains(&value)
}

/// How many of these values match the solution that is most like them, counted from the top left.
fn most_in_place(values: &[String]) -> usize {
    let in_place = |solution: Numbers| {
        let pairs = solution.as_flattened().iter().zip(values);
        pairs.filter(|&(number, value)| number.to_string() == *value).count()
    };
    solutions().map(in_place).max().unwrap_or(0)
}
