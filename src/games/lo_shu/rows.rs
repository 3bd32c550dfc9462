//! Lines of three numbers that are typed at a terminal. Such a line is a move, a row or a slip.
//!
//! Somebody at a terminal mostly makes moves, so a line that can be a move is one. Three different
//! numbers that add up to 15 are never a move, because a move with three different numbers adds up
//! to at most 14, as `2 3 9` does. They are a row, and go on the board.
//!
//! The last three lines are remembered, for two purposes. A line may be one of them typed again, and
//! the three together may be a square. `docs/playing.md` has the rules.

use itertools::{Itertools, chain};

use super::entry::{Entry, is_number, names_its_square, read_number, values_in};
use super::steps::Step;
use super::{Edit, Puzzle, describe_row, fill, is_full};
use crate::games::activity::Activity;
use crate::games::refusal::Refusal;
use crate::games::words::{listed, row_and_column, sentence};
use crate::rules::{Line, LoShuSquare, MAGIC_SUM, Square, solutions};
use crate::view::{Change, Remark, Reply, Tone};

/// The numbers of a line. `None` stands for a number that is not one of 1 to 9.
type ThreeNumbers = [Option<u8>; 3];

/// Three different numbers from 1 to 9 that add up to 15.
type Row = [u8; 3];

/// A line of three numbers, whether it was refused or not.
#[derive(Clone, Copy)]
struct TypedLine {
    numbers: ThreeNumbers,
    /// The grid before this line. If it took an earlier line's place, the grid before that one.
    before: LoShuSquare,
}

/// The last three lines of three numbers, with the oldest first.
#[derive(Clone, Default)]
pub struct TypedLines {
    /// Here a line that was typed again has replaced the earlier line, and all lines after that.
    corrected: Vec<TypedLine>,
    /// Here nothing is replaced. A right square then solves the puzzle even if its middle row
    /// happens to repeat an earlier line. A wrong square is not looked for here, because a line that
    /// has come off the board must not cause a miss.
    as_typed: Vec<TypedLine>,
}

/// What a line of three numbers is, after the lines before it.
enum Interpretation {
    /// It completes a square. `before` is the grid before that square's first line.
    Square { numbers: [u8; 9], before: LoShuSquare },
    /// It is a row, and goes onto the grid `before`. That is an earlier grid if it was typed again.
    Row { row: Row, before: LoShuSquare },
    /// It is a move, or a slip.
    Other,
}

/// The numbers of a line, if it is three numbers and nothing else.
pub fn three_numbers_in(line: &str) -> Option<ThreeNumbers> {
    let values: [String; 3] = values_in(line).try_into().ok()?;
    let are_plain = values.iter().all(|value| is_number(value)) && !names_its_square(line);
    are_plain.then(|| values.map(|value| read_number(&value).ok()))
}

impl Puzzle {
    /// Carries out a typed line of three `numbers`. `step` is that line, read as a move.
    pub(super) fn enter_three_numbers(
        &mut self,
        numbers: ThreeNumbers,
        step: Result<Step, Refusal>,
    ) -> Result<Reply, Refusal> {
        if self.is_over() {
            return Err(Refusal::round_is_over());
        }
        let line = TypedLine { numbers, before: self.grid() };
        let replaced = self.line_replaced_by(numbers);
        let result = match (self.typed_lines.add(line, replaced, &self.clues()), step) {
            (Interpretation::Square { numbers, before }, _) => self.play_square(numbers, before),
            // The line may be a mistyped move, so what is wrong with that move is said first.
            (Interpretation::Row { row, before }, Err(no_move)) => {
                self.play_row(row, before).map_err(|why| no_move.advise(why))
            }
            (_, Err(no_move)) if self.chosen.is_some() => {
                Err(no_move.advise("A whole move is like 1 2 9."))
            }
            (_, step) => self.take_step(step),
        };
        result.map_err(|refusal| refusal.with_tip(&tip_for_a_row(numbers)))
    }

    /// Plays a square that came in three lines. If its first two rows are on the board, the third is
    /// a step like any row. Otherwise the square is one step from the grid `before` those lines, so
    /// that undo leaves no stray move.
    fn play_square(&mut self, numbers: [u8; 9], before: LoShuSquare) -> Result<Reply, Refusal> {
        let mut first_two_rows = Square::all().zip(numbers).take(2 * LoShuSquare::SIZE);
        if first_two_rows.all(|(square, number)| self.grid().number_on(square) == Some(number)) {
            return self.play_as(Entry::Whole(numbers), Edit::Row);
        }
        if self.grid() != before {
            // This fails only if the round is so long that it has forgotten that step. The square
            // is played all the same.
            let _ = self.rounds.undo(|state| state.grid == before);
        }
        self.play(Entry::Whole(numbers))
    }

    /// If these `numbers` are a line that is typed again: the index of the latest line that they
    /// are like, and whose place they can take.
    fn line_replaced_by(&self, numbers: ThreeNumbers) -> Option<usize> {
        let lines = &self.typed_lines.corrected;
        // Just after a move it is more likely a mistyped move, which must not take other moves off.
        if is_a_move(numbers) || is_a_move(lines.last()?.numbers) {
            return None;
        }
        let fits = |grid| as_a_row(numbers).is_some_and(|row| self.try_row(row, grid).is_ok());
        // A move counts as a change even if it changed nothing, because it may have begun a square.
        let is_unchanged_since = |index: usize| {
            lines[index].before == self.grid()
                && !lines[index + 1..].iter().any(|later| is_a_move(later.numbers))
        };
        (0..lines.len()).rfind(|&index| {
            lines[index].is_like(numbers)
                && (is_unchanged_since(index) || fits(lines[index].before))
        })
    }

    /// The first row that is not full on the grid `before`, and that grid with this `row` there. An
    /// error says why the row cannot go there.
    fn try_row(&self, row: Row, before: LoShuSquare) -> Result<(Line, LoShuSquare), String> {
        let has_room = |place: &Line| before.numbers_along(*place).count() < LoShuSquare::SIZE;
        let place = Line::ROWS.into_iter().find(has_room).expect("the round is not over");
        let grid = with_row(before, place, row)?;
        let follows_a_move = self.rounds.now().edit == Some(Edit::SingleMove);
        if follows_a_move && is_full(&grid) && !grid.is_lo_shu() {
            let numbers = row.iter().join(" ");
            return Err(format!(
                "{numbers} is not used as {place}: the round would end in a miss."
            ));
        }
        Ok((place, grid))
    }

    /// Puts a row on the grid `before`, as one step from the current grid.
    fn play_row(&mut self, row: Row, before: LoShuSquare) -> Result<Reply, String> {
        let (place, grid) = self.try_row(row, before)?;
        self.chosen = None;
        let change = describe_row(&grid, place);
        if grid == self.grid() {
            return Ok(Reply::saying(Change::Nothing, sentence(&format!("{change} already"))));
        }
        let came_off = what_came_off(&self.grid(), &before, &grid);
        self.move_on_to(grid, Edit::Row);

        let why = match came_off {
            Some(_) => "That row was like an earlier line, and has taken its place.",
            None => "Those numbers add up to 15, so they were taken for a row.",
        };
        let mut reply = self.report(&change);
        reply.messages.extend(came_off);
        if !self.is_over() {
            let tip = Tone::Quiet.says(format!("{why} Type u to undo."));
            reply.tip = Some(tip.or_briefly("u undoes."));
        }
        Ok(reply)
    }
}

impl TypedLine {
    /// Whether it has the same `numbers` in any order, or differs from them in one place.
    fn is_like(self, numbers: ThreeNumbers) -> bool {
        let differences = self.numbers.iter().zip(numbers).filter(|&(old, new)| *old != new);
        differences.count() == 1 || self.numbers.iter().sorted().eq(numbers.iter().sorted())
    }
}

impl TypedLines {
    /// Remembers a line, and says what it is. Unless it completes a solution, it takes the place of
    /// the line with the index `replaced`.
    fn add(
        &mut self,
        mut line: TypedLine,
        replaced: Option<usize>,
        clues: &LoShuSquare,
    ) -> Interpretation {
        let solution = [&self.corrected, &self.as_typed]
            .into_iter()
            .filter_map(|earlier| square_of(earlier, line, clues))
            .find(|(numbers, _)| solutions().any(|solution| solution.as_flattened() == numbers));
        if solution.is_none()
            && let Some(index) = replaced
        {
            line.before = self.corrected[index].before;
            self.corrected.truncate(index);
        }
        let square = solution.or(square_of(&self.corrected, line, clues));

        for lines in [&mut self.corrected, &mut self.as_typed] {
            *lines = lines.iter().copied().chain([line]).tail(3).collect();
        }
        match (square, as_a_row(line.numbers)) {
            (Some((numbers, before)), _) => Interpretation::Square { numbers, before },
            (None, Some(row)) => Interpretation::Row { row, before: line.before },
            (None, None) => Interpretation::Other,
        }
    }
}

/// The square that the last two `earlier` lines make with this `line`, and the grid before the first
/// of them. It has to hold each of 1 to 9 once, and to agree with the clues.
fn square_of(
    earlier: &[TypedLine],
    line: TypedLine,
    clues: &LoShuSquare,
) -> Option<([u8; 9], LoShuSquare)> {
    let &[.., top, middle] = earlier else { return None };
    let numbers = chain!(top.numbers, middle.numbers, line.numbers);
    let numbers: [u8; 9] = numbers.flatten().unique().collect_array()?;
    let agrees = |(square, number)| clues.number_on(square).is_none_or(|clue| clue == number);
    Square::all().zip(numbers).all(agrees).then_some((numbers, top.before))
}

/// Whether the numbers are a row, a column and a number. The board may still refuse that move.
fn is_a_move(numbers: ThreeNumbers) -> bool {
    matches!(numbers, [Some(1..=3), Some(1..=3), Some(_)])
}

/// The tip for a refused line with these `numbers`. It is empty unless the line may have been meant
/// as a row, because talk of rows would confuse somebody who is making moves.
fn tip_for_a_row(numbers: ThreeNumbers) -> String {
    let [Some(left), Some(middle), Some(right)] = numbers else { return String::new() };
    if is_a_move(numbers) {
        return String::new();
    }
    match fault_as_a_row([left, middle, right]) {
        Some(fault) => {
            format!("As a row, it {fault}. Type it again, or all nine numbers on one line.")
        }
        // The refusal has said why this row cannot go on the board.
        None => "Type a move, or all nine numbers on one line.".into(),
    }
}

/// The numbers as a row, if they are one.
fn as_a_row(numbers: ThreeNumbers) -> Option<Row> {
    let row = [numbers[0]?, numbers[1]?, numbers[2]?];
    fault_as_a_row(row).is_none().then_some(row)
}

/// Why three numbers from 1 to 9 are not a row, such as `repeats the 5`. It is `None` for a row.
fn fault_as_a_row(numbers: [u8; 3]) -> Option<String> {
    if let Some(number) = numbers.iter().duplicates().next() {
        return Some(format!("repeats the {number}"));
    }
    let sum: u8 = numbers.iter().sum();
    (sum != MAGIC_SUM).then(|| format!("adds up to {sum}, not {MAGIC_SUM}"))
}

/// The grid with a row in this `place`. A row replaces no number and moves none, so an error names
/// a number that is in the way.
fn with_row(mut grid: LoShuSquare, place: Line, row: Row) -> Result<LoShuSquare, String> {
    let wanted = place.squares().into_iter().zip(row).collect_vec();
    for square in Square::all() {
        if let Some(number) = grid.number_on(square)
            && (place.squares().contains(&square) || row.contains(&number))
            && !wanted.contains(&(square, number))
        {
            let obstacle = format!("the {number} in {}", row_and_column(square));
            let numbers = row.iter().join(" ");
            return Err(format!("{numbers} does not fit in {place}: {obstacle} is in the way."));
        }
    }
    for (square, number) in wanted {
        fill(&mut grid, square, number).expect("nothing is in the way");
    }
    Ok(grid)
}

/// Says what a row that was typed again takes off the `old` grid, if anything. `kept` is the grid
/// before the line that it replaces, and `new` is that grid with the row.
fn what_came_off(old: &LoShuSquare, kept: &LoShuSquare, new: &LoShuSquare) -> Option<Remark> {
    let mut losses = Vec::new();
    for row in Line::ROWS {
        let missing_from = |grid: &LoShuSquare| {
            let squares = row.squares().into_iter();
            let changed = squares.filter(|&at| old.number_on(at) != grid.number_on(at));
            changed.filter_map(|at| old.number_on(at)).join(" ")
        };
        // A row is named with all that was entered in it, even if one number is in its place again.
        if !missing_from(new).is_empty() {
            losses.push((row, missing_from(kept)));
        }
    }
    if losses.is_empty() {
        return None;
    }
    let lost = listed(losses.iter().map(|(row, numbers)| format!("the {numbers} in {row}")), "and");
    let brief = format!("{} came off.", losses.iter().map(|(_, numbers)| numbers).join(", "));
    Some(Tone::Neutral.says(sentence(&format!("{lost} came off the board"))).or_briefly(brief))
}
