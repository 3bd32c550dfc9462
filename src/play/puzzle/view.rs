//! How the puzzle looks.

use itertools::Itertools;

use super::Puzzle;
use super::entry::{self, Entry};
use crate::play::parse::typed_square;
use crate::play::reply::{Remark, Tone};
use crate::play::view::{Accent, Ending, Face, Look, Picture, Prompt, Sum, Tile, View, keys};
use crate::rules::{Line, LoShuSquare, MAGIC_SUM, Square};

/// The puzzle as it stands, with the square of a hint and the one that `typed` names picked out.
pub fn of(puzzle: &Puzzle, typed: &str, hint: Option<Square>) -> View {
    let over = puzzle.rounds.is_over();
    let named = match entry::read(typed) {
        Ok(Entry::Position(square) | Entry::Fill(square, _) | Entry::Clear(square)) => Some(square),
        _ => None,
    };
    let prompt = Prompt {
        long: "Row, column and number: ".into(),
        short: "Row col number: ".into(),
        tone: Tone::Neutral,
        accepted: "Type row, column and number: 1 2 9.",
    };
    View {
        title: "LO SHU",
        subtitle: (puzzle.clue_count > 0).then(|| format!("clues: {}, in [ ]", puzzle.clue_count)),
        picture: picture(puzzle, named.filter(|_| !over), hint),
        tally: puzzle.rounds.tally(),
        keys: keys(("1 2 9", "row, col, number"), "q"),
        prompt: if over { Prompt::play_again() } else { prompt },
        ending: over
            .then(|| Ending { result: vec![verdict(&puzzle.rounds.now())], notes: Vec::new() }),
    }
}

fn picture(puzzle: &Puzzle, named: Option<Square>, hint: Option<Square>) -> Picture {
    let (grid, clues, over) = (puzzle.rounds.now(), puzzle.rounds.start(), puzzle.rounds.is_over());
    let filled = if grid.is_lo_shu() { Tone::Good } else { Tone::Neutral };
    let tiles = Square::all().map(|square| Tile {
        line: (!over).then(|| typed_square(square) + " "),
        lit: named == Some(square),
        label: None,
        face: grid.number_on(square).map_or(Face::Symbol('.'), Face::Number),
        tone: grid.number_on(square).map_or(Tone::Quiet, |_| filled),
        accent: match clues.number_on(square) {
            Some(_) => Some(Accent::Clue),
            None => (hint == Some(square)).then_some(Accent::Hint),
        },
    });
    let unused = if over { "none".into() } else { grid.unused().join(" ") };
    let sums = sums(&grid).collect_vec();
    Picture {
        click_sends: false,
        description: describe_sums(&sums),
        sums,
        caption: Some(format!("Unused: {unused}")),
        ..Picture::new(Look { message_rows: 3, ..Look::BIG }, tiles.collect()).with_numbered_edges()
    }
}

fn verdict(grid: &LoShuSquare) -> Remark {
    if grid.is_lo_shu() {
        return Tone::Good.says("This is a Lo Shu square!");
    }
    let misses = sums(grid).filter(|sum| sum.right == Some(false));
    let misses = misses.map(|sum| format!("{} makes {}", sum.line, sum.total)).join(", ");
    Tone::Bad.says(format!("Not a Lo Shu square: {misses}."))
}

/// The running totals of the rows, then the columns, then the diagonals.
fn sums(grid: &LoShuSquare) -> impl Iterator<Item = Sum> {
    Line::all().map(|line| {
        let total = grid.numbers_along(line).sum();
        let full = grid.numbers_along(line).count() == LoShuSquare::SIZE;
        Sum { line, total, right: full.then_some(total == MAGIC_SUM) }
    })
}

fn describe_sums(sums: &[Sum]) -> Vec<String> {
    let describe = |sum: &Sum| match sum.right {
        None => sum.total.to_string(),
        Some(true) => format!("{} (right)", sum.total),
        Some(false) => format!("{} (wrong)", sum.total),
    };
    let totals = sums.iter().map(describe).collect_vec();
    let headings = ["Row sums", "Column sums", "Diagonal sums, falling and rising"];
    let groups = headings.iter().zip(totals.chunks(LoShuSquare::SIZE));
    groups.map(|(heading, totals)| format!("{heading}: {}", totals.join(", "))).collect()
}
