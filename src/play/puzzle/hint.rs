//! A step towards the nearest solution.

use itertools::Itertools;

use crate::play::parse::typed_square;
use crate::play::reply::Reply;
use crate::rules::{Line, LoShuSquare, Square};
use crate::rules::{Numbers, solutions};

/// The hint for a square that is not full: a number to clear if one is in the way, else one to add.
///
/// Each hint brings the nearest solution one step nearer, so following them always ends in one.
pub fn reply(grid: &LoShuSquare, clues: &LoShuSquare) -> Reply {
    let solution = solutions()
        .filter(|solution| misplaced(clues, solution).next().is_none())
        .min_by_key(|solution| misplaced(grid, solution).count())
        .expect("the clues come from a solution");

    let plainest = misplaced(grid, &solution)
        .map(|(square, number)| (square, number, broken_rule(square, number)))
        .find_or_first(|(_, _, rule)| rule.is_some());
    if let Some((square, number, rule)) = plainest {
        let reason =
            rule.map_or(format!("{number} does not fit with the other numbers"), Into::into);
        return Reply::hint(square, &format!("clear {} ({reason})", typed_square(square)));
    }
    let (square, reason) = next_square(grid);
    Reply::hint(square, &format!("{} {} ({reason})", typed_square(square), square.of(&solution)))
}

/// The numbers that stand where this solution has another.
fn misplaced(grid: &LoShuSquare, solution: &Numbers) -> impl Iterator<Item = (Square, u8)> {
    Square::all()
        .filter_map(|square| Some((square, grid.number_on(square)?)))
        .filter(|&(square, number)| number != square.of(solution))
}

/// Why no solution at all has this number here.
fn broken_rule(square: Square, number: u8) -> Option<&'static str> {
    match (square == Square::CENTRE, number == 5) {
        (true, true) => None,
        (true, false) => Some("only 5 can be on four lines that make 15"),
        (false, true) => Some("5 belongs in the centre"),
        _ if square.is_corner() && number % 2 == 1 => Some("the corners take the even numbers"),
        _ if !square.is_corner() && number.is_multiple_of(2) => {
            Some("even numbers go in the corners")
        }
        _ => None,
    }
}

/// The empty square that is easiest to explain, when all that stands is right.
fn next_square(grid: &LoShuSquare) -> (Square, String) {
    let empty = Square::all().filter(|&square| grid.number_on(square).is_none()).collect_vec();
    if empty.contains(&Square::CENTRE) {
        return (Square::CENTRE, "four lines cross the centre".into());
    }
    let forced = empty.iter().find_map(|&square| {
        let line = Line::through(square).find(|&line| grid.numbers_along(line).count() == 2)?;
        Some((square, format!("{line} then makes 15")))
    });
    forced.unwrap_or_else(|| {
        let corner = empty.into_iter().find(|square| square.is_corner());
        (corner.expect("two corners force an edge"), "the corners take the even numbers".into())
    })
}
