//! How the puzzle looks.

use itertools::Itertools;

use super::Puzzle;
use super::entry::Entry;
use super::steps::{self, Chosen, Step};
use crate::games::activity::{Activity, Context, Controls};
use crate::games::parse::typed_square;
use crate::games::words::row_and_column;
use crate::rules::{Line, LoShuSquare, MAGIC_SUM, Square};
use crate::view::{Accent, Ending, Face, Key, Look, Picture, Prompt, Sum, Tile, Tone, View};

/// The puzzle as it is now, ready to show.
pub fn of(puzzle: &Puzzle, context: Context) -> View {
    let rounds = &puzzle.rounds;
    let over = rounds.is_over();
    let step = steps::read(context.typed, puzzle.chosen);
    let has_a_typed_move = matches!(step, Ok(Step::Move(_)));
    let named = match (step, puzzle.chosen) {
        _ if over => None,
        (Ok(Step::Move(Entry::Fill(square, _) | Entry::Clear(square))), _)
        | (Ok(Step::Chosen(Chosen::Square(square))), _)
        | (_, Some(Chosen::Square(square))) => Some(square),
        _ => None,
    };
    let controls = Controls {
        for_move: Key::example("1 2 9", "row, col, number"),
        for_coach: Key::new("h", "hint"),
        can_undo: puzzle.has_half_a_move() || rounds.can_undo(|_| true),
        can_redo: rounds.can_redo(),
        is_over: over,
    };
    let mut keys = controls.keys(context);
    if puzzle.clue_count == 0 {
        keys.push(Key::new("clues 3", "3 numbers given"));
    }
    View {
        title: "LO SHU",
        subtitle: (puzzle.clue_count > 0).then(|| format!("clues: {}, in [ ]", puzzle.clue_count)),
        retry_label: None,
        picture: picture(puzzle, named, puzzle.hint.filter(|_| context.shows_hint)),
        score: puzzle.score(),
        keys,
        prompt: prompt(puzzle),
        has_a_typed_move,
        preview: None,
        ending: over.then(|| ending(&puzzle.grid())),
    }
}

/// The position in words: the rows, the sums, the clues and the unused numbers.
pub fn describe(puzzle: &Puzzle) -> Vec<String> {
    let Picture { description, caption, .. } = picture(puzzle, None, None);
    let rows = format!("The rows, with 0 for an empty square:\n{}", puzzle.grid());
    rows.lines().map_into().chain(description).chain(caption.map(|caption| caption.text)).collect()
}

fn prompt(puzzle: &Puzzle) -> Prompt {
    let (long, short, accepted) = match puzzle.chosen {
        _ if puzzle.grid().is_lo_shu() => return Prompt::play_again(),
        _ if puzzle.rounds.is_over() => {
            let accepted = "Type u to undo, y for more, n to exit.";
            return Prompt { accepted, ..Prompt::play_again() };
        }
        None => (
            "Row, column and number: ".into(),
            "Row col number: ".into(),
            "Type row, column and number: 1 2 9.",
        ),
        Some(Chosen::Row(row)) => (
            format!("A column in row {row} (1-3): "),
            format!("Row {row}, column: "),
            "Type a column: 1, 2 or 3.",
        ),
        Some(Chosen::Square(square)) => (
            format!("A number for {} (1-9): ", row_and_column(square)),
            format!("Number at {}: ", typed_square(square)),
            "Type a number, 1-9, or u to go back.",
        ),
    };
    Prompt { long, short, tone: Tone::Neutral, accepted }
}

fn picture(puzzle: &Puzzle, named: Option<Square>, hint: Option<Entry>) -> Picture {
    let grid = puzzle.grid();
    let clues = puzzle.clues();
    let over = puzzle.rounds.is_over();
    let filled = if grid.is_lo_shu() { Tone::Good } else { Tone::Neutral };
    let tiles = Square::all().map(|square| {
        let (number, accent) = match hint {
            Some(Entry::Fill(at, number)) if at == square => (Some(number), Some(Accent::Hint)),
            Some(Entry::Clear(at)) if at == square => (grid.number_on(square), Some(Accent::Wrong)),
            _ => (grid.number_on(square), clues.number_on(square).map(|_| Accent::Clue)),
        };
        // Once a row is chosen, `2 3` would mean a column and a number. So the words are spelled
        // out.
        let typed = match puzzle.chosen {
            Some(Chosen::Row(_)) => row_and_column(square) + ": ",
            _ => typed_square(square) + " ",
        };
        Tile {
            typed: (!over).then_some(typed),
            free: grid.number_on(square).is_none(),
            is_highlighted: named == Some(square),
            face: number.map_or(Face::Symbol('.'), Face::Number),
            tone: number.map_or(Tone::Quiet, |_| filled),
            accent,
            ..Tile::default()
        }
    });
    let given = Square::all()
        .filter_map(|at| Some(format!("{} in {}", clues.number_on(at)?, row_and_column(at))))
        .join("; ");
    let sums = sums(&grid).collect_vec();
    let mut description = describe_sums(&sums);
    description.extend((!given.is_empty()).then(|| format!("Clues: {given}")));
    let unused = if over { "none".into() } else { grid.unused().join(" ") };
    let caption =
        Tone::Neutral.says(format!("Unused: {unused}")).or_briefly(format!("Left: {unused}"));
    let table = Picture::new(Look { message_rows: 3, ..Look::BIG }, tiles.collect());
    let table = table.with_numbered_edges();
    Picture { click_sends: false, description, sums, caption: Some(caption), ..table }
}

fn ending(grid: &LoShuSquare) -> Ending {
    let misses = sums(grid).filter(|sum| sum.right == Some(false));
    let misses = misses.map(|sum| format!("{} makes {}", sum.line, sum.total)).join(", ");
    let (headline, result) = if grid.is_lo_shu() {
        (Tone::Good.says("SOLVED"), Tone::Good.says("This is a Lo Shu square!"))
    } else {
        (Tone::Bad.says("NOT YET"), Tone::Bad.says(format!("Not a Lo Shu square: {misses}.")))
    };
    Ending { headline, result: vec![result], notes: Vec::new() }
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
