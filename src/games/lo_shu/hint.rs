//! The puzzle's hint: one step towards the nearest solution, with the reason for it.

use itertools::Itertools;

use super::entry::Entry;
use crate::games::parse::typed_square;
use crate::games::variant::Hint;
use crate::games::words::row_and_column;
use crate::rules::{Line, LoShuSquare, MAGIC_SUM, Numbers, Square, solutions};
use crate::view::Tone;

const CENTRE: &str = "four lines cross the centre, and only 5 is in four sums of 15";
const TOTAL: &str = "a line makes 15 because 1-9 add up to 45, which three rows share";
const CORNERS: &str =
    "a corner is on three lines, and an odd number other than 5 is in only two sums of 15";
const EDGES: &str = "the four corners need the four even numbers";

/// The hint for a square that is not full. If a number is in the way, the hint is to clear it.
/// Otherwise it is a number to add.
///
/// Each hint is one step closer to the nearest solution, so following the hints always solves the
/// puzzle.
pub fn find(grid: &LoShuSquare, clues: &LoShuSquare) -> Hint<Entry> {
    let solution = solutions()
        .filter(|solution| misplaced(clues, solution).next().is_none())
        .min_by_key(|solution| misplaced(grid, solution).count())
        .expect("the clues come from a solution");

    let plainest = misplaced(grid, &solution)
        .find_or_first(|&(square, number)| broken_rule(square, number).is_some());
    let hint = |choice: Entry, line: String, reason: String| Hint {
        choice,
        messages: vec![Tone::Neutral.says(format!("Hint: {line} ({reason})"))],
    };
    match plainest {
        Some((square, number)) => {
            let reason =
                broken_rule(square, number).map_or_else(|| clash(grid, square, number), Into::into);
            hint(Entry::Clear(square), format!("clear {}", typed_square(square)), reason)
        }
        None => {
            let (square, reason) = next_square(grid);
            let number = square.of(&solution);
            hint(Entry::Fill(square, number), format!("{} {number}", typed_square(square)), reason)
        }
    }
}

fn placed(grid: &LoShuSquare) -> impl Iterator<Item = (Square, u8)> {
    Square::all().filter_map(|square| Some((square, grid.number_on(square)?)))
}

/// The placed numbers that differ from this solution, with their squares.
fn misplaced(grid: &LoShuSquare, solution: &Numbers) -> impl Iterator<Item = (Square, u8)> {
    placed(grid).filter(|&(square, number)| number != square.of(solution))
}

/// The reason why no solution has this number on this square, if none has.
fn broken_rule(square: Square, number: u8) -> Option<&'static str> {
    match (square == Square::CENTRE, number == 5) {
        (true, true) => None,
        (true, false) | (false, true) => Some(CENTRE),
        _ if square.is_corner() => (number % 2 == 1).then_some(CORNERS),
        _ => number.is_multiple_of(2).then_some(EDGES),
    }
}

/// The reason why a number does not fit the other placed numbers, although some solution has it on
/// this square.
fn clash(grid: &LoShuSquare, square: Square, number: u8) -> String {
    let agree = |other: Square, its: u8| {
        solutions().any(|solution| square.of(&solution) == number && other.of(&solution) == its)
    };
    match placed(grid).find(|&(other, its)| !agree(other, its)) {
        Some((other, its)) => {
            format!("no solution has {number} there and {its} in {}", row_and_column(other))
        }
        None => format!("no solution has {number} there and keeps more of the other numbers"),
    }
}

/// The empty square that is easiest to explain, and the reason. Every placed number must be right.
fn next_square(grid: &LoShuSquare) -> (Square, String) {
    let empty = Square::all().filter(|&square| grid.number_on(square).is_none()).collect_vec();
    if empty.contains(&Square::CENTRE) {
        return (Square::CENTRE, format!("{CENTRE}; {TOTAL}"));
    }
    let forced = empty.iter().find_map(|&square| {
        let (line, (a, b)) = Line::through(square)
            .find_map(|line| Some((line, grid.numbers_along(line).collect_tuple()?)))?;
        let rest = MAGIC_SUM - a - b;
        Some((square, format!("{line} has {a} and {b}, and {MAGIC_SUM} - {a} - {b} = {rest}")))
    });
    forced.unwrap_or_else(|| {
        let corner = empty.into_iter().find(|square| square.is_corner());
        (corner.expect("two corners force an edge"), CORNERS.into())
    })
}
