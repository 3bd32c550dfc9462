//! Reads a move of the puzzle, and a whole square however a person or a program has written it.

use itertools::Itertools;

use crate::games::parse::{fields, not_a, parts, read_digit, read_square, unpacked};
use crate::games::refusal::Refusal;
use crate::rules::Square;

/// A move, or the start of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A row and a column, with the number still missing.
    Position(Square),
    Fill(Square, u8),
    Clear(Square),
    /// Nine numbers in reading order.
    Whole([u8; 9]),
}

/// Reads `1 2 9`, `clear 1 2` or nine numbers.
pub fn read(line: &str) -> Result<Entry, Refusal> {
    // The word may also come last, because pointing at a square writes its position first.
    if let Some(place) = line.strip_prefix("clear").or_else(|| line.strip_suffix("clear")) {
        return match parts(place, ["row", "column"], 0) {
            Some([Some(row), Some(column)]) => read_square(row, column).map(Entry::Clear),
            _ => Err(Refusal::because("\"clear\" needs a row and a column.")
                .advise("For example: clear 1 2.")),
        };
    }
    let numbers = numbers_in(line).unwrap_or_default();
    if numbers.len() == 9 {
        return read_whole(&numbers);
    }
    match parts(&line.replace(" holds ", " ").replace('=', " "), ["row", "column", "number"], 0) {
        Some([Some(row), Some(column), None]) => read_square(row, column).map(Entry::Position),
        Some([Some(row), Some(column), Some(field)]) => {
            Ok(Entry::Fill(read_square(row, column)?, read_number(field)?))
        }
        _ if numbers.is_empty() => Err(not_a("move", line)),
        _ => Err(Refusal::because("A move is three numbers, or all nine.")),
    }
}

/// Whether a line is only the frame of a table or of a list: `+---+`, `|:-:|`, `],`.
pub fn is_frame(line: &str) -> bool {
    let is_all = |signs: &str| line.chars().all(|c| signs.contains(c));
    is_all("[]{}),;") || line.len() >= 3 && is_all("+-=_|: ")
}

/// The latest lines that may be the rows of a square, or its numbers one to a line.
#[derive(Clone, Default)]
pub struct Rows {
    lines: Vec<HeldLine>,
}

#[derive(Clone)]
struct HeldLine {
    numbers: Vec<String>,
    /// Whether it can only be a row: it is no move, and has not been refused as part of a square.
    is_stray: bool,
    changed_the_grid: bool,
}

impl Rows {
    /// Takes note of a line. If it completes a square, returns that and how many of the earlier
    /// lines have changed the grid as moves.
    pub fn add(&mut self, line: &str) -> Option<(Result<Entry, Refusal>, usize)> {
        let mut numbers = numbers_in(line).unwrap_or_default();
        // Data frames, and our own plain board, put each row's index before it.
        if numbers.len() == 4 && ["0", "1", "2", "3"].contains(&numbers[0].as_str()) {
            numbers.remove(0);
        }
        let width = numbers.len();
        self.lines.retain(|row| row.numbers.len() == width);
        if width != 1 && width != 3 {
            return None;
        }
        let is_stray = width == 3 && !matches!(read(line), Ok(Entry::Fill(..)));
        self.lines.push(HeldLine { numbers, is_stray, changed_the_grid: false });
        self.lines.drain(..self.lines.len().saturating_sub(9 / width));

        let all = self.lines.iter().flat_map(|row| row.numbers.clone()).collect_vec();
        let whole = read_whole(&all);
        if all.len() == 9 && whole.is_ok() && all.iter().all_unique() {
            return Some((whole, self.lines.drain(..).filter(|row| row.changed_the_grid).count()));
        }
        // The lines stay: if the first was a mistyped move, the square's last row is still to come.
        (all.len() == 9 && self.lines.iter().all(|row| row.is_stray)).then(|| {
            self.lines.iter_mut().for_each(|row| row.is_stray = false);
            (whole, 0)
        })
    }

    /// Takes note that the latest line was carried out as a move.
    pub fn mark_as_played(&mut self) {
        self.lines.last_mut().into_iter().for_each(|row| row.changed_the_grid = true);
    }

    /// Whether the latest line could be a row of a square.
    pub fn may_go_on(&self) -> bool {
        self.lines.last().is_some_and(|row| {
            row.is_stray || row.numbers.len() == 3 && row.numbers.iter().all_unique()
        })
    }
}

fn read_number(field: &str) -> Result<u8, Refusal> {
    read_digit("number", field, 9).map_err(|refusal| refusal.advise("The numbers are 1 to 9."))
}

fn read_whole(numbers: &[String]) -> Result<Entry, Refusal> {
    let mut whole = [0; 9];
    for (place, number) in whole.iter_mut().zip(numbers) {
        *place = read_number(number)?;
    }
    Ok(Entry::Whole(whole))
}

/// The numbers of a line that holds nothing else but a label (`m = array(`, `Row 1:`, R's `[1,]`).
fn numbers_in(line: &str) -> Option<Vec<String>> {
    let label_end = line.rfind(['=', ':']).filter(|_| line.contains(char::is_alphabetic));
    let index_end = line.find(",] ").filter(|&end| end <= 3).map(|end| end + 1);
    let rest = &line[label_end.or(index_end).map_or(0, |end| end + 1)..];
    let call = rest
        .split_once(['(', '['])
        .filter(|(name, _)| !name.contains(|c: char| c.is_ascii_digit()));
    let fields = unpacked(fields(call.map_or(rest, |(_, inside)| inside)), &[3, 9]);
    fields.into_iter().map(plain_number).collect()
}

/// `08`, `8.`, `8.0` and `8e+00` all become `8`. Other numbers stay, to be refused as they are.
fn plain_number(field: &str) -> Option<String> {
    let value = field.parse::<f64>().ok().filter(|value| value.is_finite())?;
    let is_small_and_whole = value.fract() == 0.0 && (0.0..100.0).contains(&value);
    Some(if is_small_and_whole { value.to_string() } else { field.to_owned() })
}
