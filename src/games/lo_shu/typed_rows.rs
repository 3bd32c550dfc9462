//! Notices a square that somebody types at a terminal as three rows, or as nine lines of one number.
//!
//! At a terminal most lines are moves, and some are slips. So each line first gets its own answer,
//! and lines count as a square only if the puzzle would accept that square. Nothing is guessed.

use itertools::Itertools;

use super::entry::{Entry, read_number};
use super::rows::{WholeSquare, values_of_a_part};
use crate::rules::{LoShuSquare, Square};

/// One of the latest lines.
#[derive(Clone)]
struct TypedLine {
    /// Empty, unless the line holds only numbers from 1 to 9.
    numbers: Vec<u8>,
    /// Whether it was the second or the third step of a move. A square never starts with one.
    is_a_later_step: bool,
    was_played: bool,
}

/// As many of the latest lines as could be the start of a square.
#[derive(Clone, Default)]
pub struct TypedRows {
    lines: Vec<TypedLine>,
}

impl TypedRows {
    /// Adds a line, and returns the square that it completes, if any. The line `continues`
    /// a move if it is the second or the third step of one.
    pub fn add(&mut self, line: &str, continues: bool, clues: LoShuSquare) -> Option<WholeSquare> {
        let numbers = values_of_a_part(line).iter().map(|value| read_number(value)).try_collect();
        let numbers = numbers.unwrap_or_default();
        self.lines.push(TypedLine { numbers, is_a_later_step: continues, was_played: false });
        while !self.lines.is_empty() && !self.could_start_a_square(&clues) {
            self.lines.remove(0);
        }
        let entry = Ok(Entry::Whole(self.numbers().collect_array()?));
        let moves_played = self.lines.drain(..).filter(|line| line.was_played).count();
        Some(WholeSquare { entry, moves_played })
    }

    /// Records that the latest line changed the grid as a move.
    pub fn mark_as_played(&mut self) {
        if let Some(line) = self.lines.last_mut() {
            line.was_played = true;
        }
    }

    /// How many of the lines are rows of three numbers.
    pub fn row_count(&self) -> usize {
        self.lines.iter().filter(|line| line.numbers.len() == 3).count()
    }

    fn could_start_a_square(&self, clues: &LoShuSquare) -> bool {
        let numbers_per_line = self.lines.iter().map(|line| line.numbers.len()).all_equal_value();
        let fits_the_clue =
            |(square, number)| clues.number_on(square).is_none_or(|clue| clue == number);
        matches!(numbers_per_line, Ok(1 | 3))
            && !self.lines[0].is_a_later_step
            && self.numbers().all_unique()
            && Square::all().zip(self.numbers()).all(fits_the_clue)
    }

    fn numbers(&self) -> impl Iterator<Item = u8> {
        self.lines.iter().flat_map(|line| line.numbers.iter().copied())
    }
}
