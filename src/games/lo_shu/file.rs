//! Reads the lines of a piped file or of a paste, in which a square may come as three rows, or as
//! nine lines of one number.
//!
//! `3 1 7` can be a move or a row, and only the lines around it can tell which. So such a line is
//! played at once and remembered too. Once a square is complete, all its lines are forgotten.
//!
//! A file usually holds squares, so a square with a mistake in it still counts as one, and is
//! refused. Somebody at a terminal usually makes moves, so typed rows have other rules, in `rows`.

use itertools::Itertools;

use super::Puzzle;
use super::entry::{self, Entry, is_number, names_its_square, read_whole, values_in};
use crate::games::activity::{Activity, LineInPaste};
use crate::games::refusal::Refusal;
use crate::rules::{Numbers, solutions};
use crate::view::{Change, Reply, Tone};

impl Puzzle {
    /// Carries out a line of a piped file. The tip says whether earlier rows are waiting for the
    /// rest of their square, or have been dropped.
    pub(super) fn enter_piped(&mut self, line: &str) -> Result<Reply, Refusal> {
        if let Some(held) = self.file_lines.held().filter(|_| line == "clear") {
            self.file_lines = FileLines::default();
            return Ok(Reply::saying(Change::Nothing, format!("Dropped {held} of a square.")));
        }
        let waiting = self.file_lines.unfinished();
        let mut ends_the_square = !self.file_lines.is_continued_by(line);
        let result = match (self.file_lines.add(line), entry::read(line)) {
            (Some(square), _) => self.play_lines(square),
            (None, Ok(whole @ Entry::Whole(_))) => self.play(whole),
            _ if self.is_over() => Err(Refusal::round_is_over()),
            (None, Ok(entry)) => {
                let result = self.play(entry);
                ends_the_square |= self.is_over();
                result
            }
            (None, Err(refusal)) if self.file_lines.held().is_some() => {
                Err(refusal.advise("It may be a part of the square."))
            }
            (None, Err(refusal)) => Err(refusal),
        };
        if !self.takes_a_whole_square() {
            self.file_lines = FileLines::default();
        }

        let dropped = waiting.filter(|_| ends_the_square);
        let holding =
            |held| format!("Holding {held} of a square: go on, or type clear to drop them.");
        let tip = dropped.into_iter().chain(self.file_lines.held().map(holding)).join(" ");
        match result {
            Ok(reply) if tip.is_empty() => Ok(reply),
            Ok(reply) => Ok(Reply { tip: Some(Tone::Neutral.says(tip)), ..reply }),
            Err(refusal) => Err(refusal.with_tip(&tip)),
        }
    }

    /// Plays a square that came in several lines. If any of those lines was played as a move, that
    /// move is undone first, even if the square is then refused.
    fn play_lines(&mut self, square: WholeSquare) -> Result<Reply, Refusal> {
        for _ in 0..square.moves_played {
            self.rounds.undo(|_| true)?;
        }
        match square.numbers.and_then(|numbers| self.play(Entry::Whole(numbers))) {
            Err(refusal) if square.moves_played > 0 => {
                let advice = "The move among those rows is undone; r redoes it.";
                Ok(Reply { change: Change::Moved, ..refusal.advise(advice).into_reply("") })
            }
            result => result,
        }
    }
}

/// A line that may be a part of a square.
#[derive(Clone)]
struct Part {
    values: Vec<String>,
    /// Whether the line makes sense on its own: as a move, a table's header or a square's size.
    stands_alone: bool,
    /// Whether it has changed the grid as a move.
    was_played: bool,
}

/// The lines of a square, read as one.
struct WholeSquare {
    numbers: Result<[u8; 9], Refusal>,
    line_count: usize,
    /// How many of its earlier lines have changed the grid as moves.
    moves_played: usize,
}

/// The latest lines of a file, for as long as they could become a square.
#[derive(Clone, Default)]
pub struct FileLines {
    parts: Vec<Part>,
}

impl FileLines {
    /// Whether a line could be the next part of the same square. Any other line ends that square.
    fn is_continued_by(&self, line: &str) -> bool {
        part_in(line).is_some_and(|part| part.is_one_number() == self.is_by_numbers())
    }

    /// Adds a line, and returns the square that it completes, if any.
    fn add(&mut self, line: &str) -> Option<WholeSquare> {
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

    /// Records that the latest line, if it is still held, has changed the grid as a move.
    pub fn mark_the_latest_as_played(&mut self) {
        if let Some(part) = self.parts.last_mut() {
            part.was_played = true;
        }
    }

    /// How much of a square is waiting for more lines, such as `2 of 3 rows`.
    fn held(&self) -> Option<String> {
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
        let moves_played = self.parts.iter().filter(|part| part.was_played).count();
        let numbers = match self.parts.iter().position(Part::has_wrong_length) {
            Some(index) => {
                Err(Refusal::because(format!("Row {} is not three numbers.", index + 1))
                    .advise("Enter the whole square again."))
            }
            None => read_whole(&self.values()),
        };
        let line_count = self.parts.len();
        self.parts.clear();
        WholeSquare { numbers, line_count, moves_played }
    }

    /// Decides whether three rows, or nine numbers, are a square. They could also be moves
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

    fn may_be_a_mistyped_move(&self) -> bool {
        matches!(&self.values[..], [row, column, _] if is_an_index(row) || is_an_index(column))
    }

    fn has_wrong_length(&self) -> bool {
        !self.is_one_number() && self.values.len() != 3
    }
}

/// Finds the squares in the clean `lines` of a paste, as in a file, and puts each on one line. Then
/// none of their rows can be taken for a move, or join the rows that were typed before. A square
/// that cannot be read keeps its refusal instead.
pub fn with_each_square_on_one_line(lines: &[String]) -> Vec<LineInPaste> {
    let mut result = vec![LineInPaste::Typed; lines.len()];
    let mut file_lines = FileLines::default();
    // The indices of the lines that `file_lines` has been given.
    let mut given = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
        // If a border were typed, its empty answer would replace the refusal of the line above.
        if entry::is_frame(line) {
            result[index] = LineInPaste::LeftOut;
            continue;
        }
        given.push(index);
        if let Some(square) = file_lines.add(line) {
            for &part in given.iter().rev().take(square.line_count) {
                result[part] = LineInPaste::LeftOut;
            }
            result[index] = match square.numbers {
                Ok(numbers) => LineInPaste::WholeSquare(numbers.iter().join(" ")),
                Err(fault) => LineInPaste::FaultySquare(Box::new(fault)),
            };
        }
    }
    result
}

/// Reads a line as a possible part of a square. A row with a mistake in it still counts as a row,
/// so that the rows after it stay in their places.
fn part_in(line: &str) -> Option<Part> {
    let mut values = values_in(line);
    let numbers = entry::count_if_mostly_numbers(&values)?;
    let has_a_word = numbers < values.len();
    let has_a_year = values.iter().any(|value| matches!(value.parse(), Ok(1900..2200)));
    let is_a_title = has_a_year || has_a_word && values.len() == 4;
    let is_a_spelled_move = has_a_word && (entry::read(line).is_ok() || line.contains("clear"));
    if values.len() > 4 || is_a_title || is_a_spelled_move || names_its_square(line) {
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
    Some(Part { values, stands_alone, was_played: false })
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
