//! The puzzle's moves, clues and hints.

use std::mem;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::{deal, fill, hint};
use crate::games::activity::Source;
use crate::games::parse::typed_square;
use crate::games::rounds::MOST_STEPS;
use crate::rules::{LoShuSquare, Square};
use crate::rules::{Numbers, solutions};
use crate::search::Rng;
use crate::session::{GameKind, Session, Settings};
use crate::testing::{check_reaching, enter_all, is_refusal, played, said, seeded, started_from};
use crate::view::{Accent, Face};

fn part_of(numbers: &Numbers, squares: impl IntoIterator<Item = Square>) -> LoShuSquare {
    let mut grid = LoShuSquare::new();
    squares.into_iter().for_each(|square| fill(&mut grid, square, square.of(numbers)).unwrap());
    grid
}

fn completions(grid: &LoShuSquare) -> impl Iterator<Item = Numbers> {
    solutions().filter(|solution| {
        Square::all().all(|at| grid.number_on(at).is_none_or(|number| number == at.of(solution)))
    })
}

/// Does what each hint says until the square is full.
fn follow_hints(mut grid: LoShuSquare, clues: &LoShuSquare) -> LoShuSquare {
    for _ in 0..2 * 9 {
        if grid.unused().next().is_none() {
            break;
        }
        let solvable = completions(&grid).next().is_some();
        let text = hint::find(&grid, clues).messages.remove(0).text;
        let line = text.strip_prefix("Hint: ").unwrap().split(" (").next().unwrap();
        match super::entry::read(line) {
            Ok(super::Entry::Fill(square, number)) if solvable => {
                assert_eq!(grid.number_on(square), None);
                fill(&mut grid, square, number).unwrap();
            }
            Ok(super::Entry::Clear(square)) if !solvable => {
                assert_eq!(clues.number_on(square), None);
                grid.clear(square);
            }
            _ => panic!("{text} on\n{grid}"),
        }
    }
    grid
}

#[test]
fn there_are_eight_different_solutions() {
    assert_eq!(solutions().unique().count(), 8);
    assert!(solutions().all(|solution| part_of(&solution, Square::all()).is_lo_shu()));
}

#[test]
fn hints_complete_every_set_of_clues() {
    for solution in solutions() {
        for clues in Square::all().powerset().map(|squares| part_of(&solution, squares)) {
            assert!(follow_hints(clues, &clues).is_lo_shu(), "{clues}");
        }
    }
}

#[test]
fn hints_lead_out_of_any_mess() {
    let mut rng = Rng::new(Some(1));
    for (clue_count, attempts) in (0..8).cartesian_product(0..300) {
        let clues = deal(clue_count, &mut rng);
        let mut grid = clues;
        let mut unused = clues.unused().collect_vec();
        let mut empty = Square::all().filter(|&at| clues.number_on(at).is_none()).collect_vec();
        for _ in 0..attempts % empty.len() {
            fill(&mut grid, rng.draw(&mut empty), rng.draw(&mut unused)).unwrap();
        }
        assert!(follow_hints(grid, &clues).is_lo_shu(), "{grid}");
    }
}

#[test]
fn hints_give_their_reasons() {
    for (lines, hint) in [
        (
            "h",
            "Hint: 2 2 5 (four lines cross the centre, and only 5 is in four sums of 15; \
             a line makes 15 because 1-9 add up to 45, which three rows share)",
        ),
        (
            "225;h",
            "Hint: 1 1 4 (a corner is on three lines, \
             and an odd number other than 5 is in only two sums of 15)",
        ),
        ("225;114;h", "Hint: 3 3 6 (the falling diagonal has 4 and 5, and 15 - 4 - 5 = 6)"),
        (
            "221;h",
            "Hint: clear 2 2 (four lines cross the centre, and only 5 is in four sums of 15)",
        ),
        ("124;h", "Hint: clear 1 2 (the four corners need the four even numbers)"),
        ("114;332;h", "Hint: clear 3 3 (no solution has 2 there and 4 in row 1, column 1)"),
    ] {
        assert_eq!(said(&played(GameKind::LoShu, lines)), hint);
    }
}

#[test]
fn a_number_to_clear_does_not_look_like_one_to_place() {
    let centre = |lines| played(GameKind::LoShu, lines).view("").picture.tiles.swap_remove(4);
    assert_eq!((centre("h").face, centre("h").accent), (Face::Number(5), Some(Accent::Hint)));
    assert_eq!(
        (centre("221;h").face, centre("221;h").accent),
        (Face::Number(1), Some(Accent::Wrong))
    );
}

#[test]
fn a_long_round_keeps_its_latest_steps_and_its_start() {
    let mut session = played(GameKind::LoShu, &"1 1 4;1 1 2;".repeat(2 * MOST_STEPS));
    enter_all(&mut session, &"u;".repeat(MOST_STEPS - 1));
    assert_eq!(said(&session), "Undone: row 1, column 1 holds 4.");
    enter_all(&mut session, "u");
    assert_eq!(said(&session), "Undone: row 1, column 1 is empty.");
}

#[test]
fn a_deal_has_as_many_clues_as_asked_from_any_of_the_solutions() {
    let mut rng = Rng::new(Some(1));
    for (count, _) in (0..=8).cartesian_product(0..100) {
        let clues = deal(count, &mut rng);
        assert_eq!(clues.unused().count(), 9 - count);
        assert!(completions(&clues).next().is_some());
    }
    let sources = (0..100).map(|_| completions(&deal(8, &mut rng)).collect_vec());
    assert_eq!(sources.unique().count(), 8);
}

#[test]
fn a_clue_cannot_be_changed_in_any_way() {
    let mut session = played(GameKind::LoShu, "clues 1");
    let before = session.view("");
    let mut tiles = Square::all().zip(&before.picture.tiles);
    let (square, clue) = tiles.find(|(_, tile)| tile.accent == Some(Accent::Clue)).unwrap();
    let Face::Number(number) = clue.face else { panic!("{clue:?}") };
    let place = typed_square(square);
    let whole =
        Square::all().map(|at| (at.number() + 9 + number - square.number()) % 9 + 1).join("");
    for line in [format!("{place} {}", number % 9 + 1), format!("clear {place}"), whole] {
        enter_all(&mut session, &line);
        assert!(session.reply().messages[0].text.ends_with(" is a clue."), "{line}");
        assert_eq!(session.view(""), before);
    }
}

#[test]
fn a_whole_square_is_read_in_every_form() {
    for text in [
        "8 1 6 3 5 7 4 9 2",
        "8,1,6,3,5,7,4,9,2,",
        "816357492",
        "816/357/492",
        "816-357-492",
        "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]",
        "[8 1 6; 3 5 7; 4 9 2]",
        "int m[3][3] = {{8,1,6},{3,5,7},{4,9,2}};",
        "np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])",
        "8 1 6\n3 5 7\n4 9 2",
        "816\n357\n492",
        "3\n8\t1\t6\n\n3\t5\t7\n\n4\t9\t2",
        "3 3\n8;1;6\n3;5;7\n4;9;2",
        "a,b,c\n\"8\",\"1\",\"6\"\n\"3\",\"5\",\"7\"\n\"4\",\"9\",\"2\"",
        "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n+---+---+---+\n| 4 | 9 | 2 |",
        "┌─┬─┬─┐\n│8│1│6│\n├─┼─┼─┤\n│3│5│7│\n├─┼─┼─┤\n│4│9│2│",
        "| 8 | 1 | 6 |\n|:-:|:-:|:-:|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2",
        "array([[8., 1., 6.],\n[3., 5., 7.],\n[4., 9., 2.]])",
        "8.0e+00 1.0e+00 6.0e+00\n3.00 5.00 7.00\n04 09 02",
        "[,1] [,2] [,3]\n[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2",
        "0 1 2\n0 8 1 6\n1 3 5 7\n2 4 9 2",
        "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2",
        "[\n[\n8,\n1,\n6\n],\n[\n3,\n5,\n7\n],\n[\n4,\n9,\n2",
        "4 1 1\n8 1 6\n3 5 7\n4 9 2",
        "9 9 9\nclear\n8 1 6\n3 5 7\n4 9 2",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        "3\n8\n1\n6\n3\n5\n7\n4\n9\n2",
        "8:1:6\n3:5:7\n4:9:2",
        "(8, 1, 6)\n(3, 5, 7)\n(4, 9, 2)",
        "Row 1: 816\nRow 2: 357\nRow 3: 492",
    ] {
        // The second time, it starts the next round.
        let mut session = played(GameKind::LoShu, "1 1 9");
        for solved in 1..=2 {
            text.lines().for_each(|line| _ = session.enter(line.as_bytes()));
            assert_eq!(said(&session), "This is a Lo Shu square!", "{text}");
            assert_eq!(session.score().unwrap(), format!("Puzzles: solved {solved}, missed 0"));
        }
    }
}

#[test]
fn any_arrangement_in_three_rows_is_judged_and_is_one_step_to_undo() {
    let start = played(GameKind::LoShu, "");
    for numbers in (1..=9).permutations(9).step_by(97) {
        let rows = numbers.chunks(3).map(|row| row.iter().join(" ")).join(";");
        let mut session = played(GameKind::LoShu, &rows);
        assert_eq!(
            session.view(""),
            played(GameKind::LoShu, &numbers.iter().join("")).view(""),
            "{rows}"
        );
        enter_all(&mut session, "u");
        assert_eq!(session.view("").picture, start.view("").picture, "{rows}");
    }
}

/// A puzzle at a terminal, after these lines.
fn typed(lines: &str) -> Session {
    let settings = Settings { game: GameKind::LoShu, ..Settings::default() };
    let mut session = started_from(Source::Terminal, settings);
    enter_all(&mut session, lines);
    session
}

#[test]
fn at_a_terminal_a_move_may_come_in_steps() {
    for (label, lines) in [
        ("a square, then its number", "2 2;5"),
        ("a slip before the number", "22;55;5"),
        ("three steps", "2;2;5"),
        ("a slip before each later step", "2;7;2;0;5"),
        ("another square replaces the first", "1 1;2 2;5"),
        ("an undone row, and a word", "1;u;2 2;x;5"),
        ("a number that is used already", "114;2 2;4;5"),
        ("a slip before the move", "7;2 2;5"),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), "Row 2, column 2 holds 5.", "{label}");
        assert_eq!(tip_of(&session), "", "{label}");
    }
    let waiting = typed("2 2").view("");
    assert_eq!(waiting.prompt.long, "A number for row 2, column 2 (1-9): ");
    assert!(waiting.picture.tiles[4].is_highlighted);
    for lines in ["225;2 2;clear", "225;2 2;clear.", "225;2 2;clear,", "225;2 2;(clear)"] {
        assert_eq!(said(&typed(lines)), "Row 2, column 2 is empty.");
    }
    for solution in solutions() {
        let steps =
            |at: Square| format!("{};{};{}", at.row() + 1, at.column() + 1, at.of(&solution));
        assert_eq!(said(&typed(&Square::all().map(steps).join(";"))), "This is a Lo Shu square!");
    }
}

#[test]
fn at_a_terminal_a_line_gets_its_own_answer_and_no_other() {
    let no_row = "Row 5 is out of range. A row is 1-3. A whole move is like 1 2 9.";
    for (label, lines, answer) in [
        ("a row that is too large", "5", no_row),
        ("two slips", "5 2 2;5", no_row),
        ("steps after a slip", "5;1;2;9", "Row 1, column 2 holds 9."),
        ("a move after a slip", "5 2 2;2 2 5", "Row 2, column 2 holds 5."),
        ("a move after two slips", "5 4 2;6 7 1;1 3 8", "Row 1, column 3 holds 8."),
        ("a row, then the rest", "1;2 9", "Row 1, column 2 holds 9."),
        ("slips between the steps", "1;5 5;4 9;29", "Row 1, column 2 holds 9."),
        ("a column that equals the row", "2;2 1", "Row 2, column 2 holds 1."),
        ("steps with their names", "row 1;col 2;number 9", "Row 1, column 2 holds 9."),
        ("a named square after a row", "1;row 2, column 3;7", "Row 2, column 3 holds 7."),
        ("a whole move after a row", "1;2 3 7", "Row 2, column 3 holds 7."),
        ("clear after a slip", "225;2 2;5 2 2;clear", "Row 2, column 2 is empty."),
        (
            "a wrong column after a row",
            "1;4 9",
            "Column 4 is out of range. Type a column: 1, 2 or 3.",
        ),
        (
            "three slips of two numbers",
            "5 5;4 9;1 7",
            "Column 7 is out of range. Type row, column and number: 1 2 9.",
        ),
        (
            "clear with no square",
            "5;clear",
            "\"clear\" needs a row and a column. For example: clear 1 2.",
        ),
        ("undo after a slip", "225;5 2 2;u", "Undone: row 2, column 2 is empty."),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), answer, "{label}");
        assert_eq!((&*tip_of(&session), session.unfinished_input()), ("", None), "{label}");
    }
}

/// The numbers on the board in reading order, with a dot for an empty square.
fn board(session: &Session) -> String {
    let faces = session.view("").picture.tiles.into_iter().map(|tile| tile.face);
    faces.map(|face| if let Face::Number(it) = face { it.to_string() } else { ".".into() }).join("")
}

#[test]
fn typed_lines_that_would_be_refused_as_a_square_are_no_square_and_take_no_move_back() {
    for (label, lines, cause, numbers) in [
        (
            "two rows after three moves",
            "1 1 4;1 2 9;1 3 2;3 5 7;8 1 6",
            "Row 8 is out of range.",
            "492......",
        ),
        ("three slips", "5 2 2;4 1 1;9 1 2", "Row 9 is out of range.", "........."),
        ("a short row", "4 9 2;3 5;8 1 6", "Row 8 is out of range.", "........."),
        ("a move between two rows", "4 9 2;3 1 7;8 1 6", "Row 8 is out of range.", "......7.."),
        (
            "nine numbers with a repeat",
            "4;4;2;3;5;7;8;1;6",
            "Column 6 is out of range.",
            ".....5...",
        ),
        ("nine fives", "5 5 5;5 5 5;5 5 5", "Row and column are both out of range.", "........."),
    ] {
        let session = typed(lines);
        assert_eq!(
            (&*session.reply().messages[0].text, &*board(&session)),
            (cause, numbers),
            "{label}"
        );
    }
}

#[test]
fn typed_rows_that_would_change_a_clue_are_no_square() {
    let dealt = typed("clues 1");
    let clues = board(&dealt);
    for numbers in solutions().map(|solution| solution.concat()) {
        let mut session = dealt.clone();
        enter_all(&mut session, &numbers.chunks(3).map(|row| row.iter().join(" ")).join(";"));
        let digits = numbers.iter().join("");
        let fits = clues.chars().zip(digits.chars()).all(|(clue, it)| clue == '.' || clue == it);
        assert_eq!(board(&session), if fits { digits } else { clues.clone() });
        assert_eq!(said(&session).contains("out of range"), !fits);
    }
}

/// The held rows and the tip of the latest reply. It is empty if there is neither.
fn tip_of(session: &Session) -> String {
    session.view("").reminder.iter().chain(&session.reply().tip).map(|it| &it.text).join(" ")
}

/// The tip that shows these rows.
fn so_far(rows: &str) -> String {
    format!("Rows so far: {rows}. Type the next, or u to drop them.")
}

const GENERAL_TIP: &str = "For a whole square, type three rows that use 1-9 once.";
const NO_ROW: &str = "A row needs three different numbers (1-9), so the rows so far are dropped.";

#[test]
fn a_refused_line_shows_the_rows_that_are_held() {
    for (label, lines, tip) in [
        ("a first row", "8 1 6", so_far("8 1 6")),
        ("rows in other forms", "816;[3, 5, 7],", so_far("8 1 6 / 3 5 7")),
        ("a row after a move that is a row", "3 1 7;4 9 2", so_far("3 1 7 / 4 9 2")),
        ("a move whose number is used", "1 1 4;1 2 4", String::new()),
        ("a row after such a move", "1 1 4;1 2 4;8 9 6", so_far("1 2 4 / 8 9 6")),
        ("a move after the end", "123456789;1 2 4", String::new()),
        ("a row that repeats a number", "8 1 6;4 9 6", so_far("4 9 6")),
        ("rows in a wrong order", "8 1 6;4 9 2;3 5 7", String::new()),
        ("such rows after a dropped line", "2 2 5;8 1 6;4 9 2;3 5 7", so_far("4 9 2 / 3 5 7")),
        ("and after undo", "8 1 5;8 1 6;u;8 1 6;4 9 2;3 5 7", String::new()),
        ("and twice", "8 1 6;4 9 2;3 5 7;8 1 6;4 9 2;3 5 7", so_far("4 9 2 / 3 5 7")),
        ("and with another last row", "8 1 6;4 9 2;3 5 7;3 5 7;8 1 6;4 9 2", String::new()),
        ("and from no one solution", "8 1 6;4 9 2;3 5 7;6 1 8;4 9 2;3 5 7", String::new()),
        ("a row after the end", "123456789;8 1 6", so_far("8 1 6")),
        ("a row after a chosen square", "2 2;8 1 6", so_far("8 1 6")),
        ("a row, then a table's rule", "8 1 6;+---+---+", so_far("8 1 6")),
        ("a row, then a refused command", "8 1 6;r", so_far("8 1 6")),
        ("a row that fits no square", "8 1 6;5 5 7", NO_ROW.into()),
        ("a row, then a move", "8 1 6;3 2 7", String::new()),
        ("a row, then a word", "8 1 6;x", NO_ROW.into()),
        ("a row, then a hint", "8 1 6;h", "The rows so far are dropped.".into()),
        ("one number", "8", String::new()),
    ] {
        let session = typed(lines);
        assert_eq!(tip_of(&session), tip, "{label}");
        assert_eq!(session.view("").reminder.is_some(), tip.starts_with("Rows"), "{label}");
    }
}

#[test]
fn a_line_that_can_only_be_a_row_gets_the_general_tip_unless_it_is_held() {
    for before in ["", "4 9 2;u", "1 1 4;1 2 4", "2", "2 2"] {
        let start = typed(before);
        let tip_after = |line: &str| {
            let mut session = start.clone();
            enter_all(&mut session, line);
            tip_of(&session)
        };
        for numbers in iproduct!(0..=9, 0..=9, [0, 5, 7]).map(<[u8; 3]>::from) {
            let line = numbers.iter().join(" ");
            let tip = tip_after(&line);
            let is_a_row = !numbers.contains(&0) && (numbers[0] > 3 || numbers[1] > 3);
            if is_a_row && numbers.iter().all_unique() {
                assert!(tip.starts_with("Rows") && tip.contains(&line), "{before};{line}: {tip}");
            } else {
                assert_eq!(tip, if is_a_row { GENERAL_TIP } else { "" }, "{before};{line}");
            }
        }
        let forms = ["816", "[8, 1, 6],", "| 8 | 1 | 6 |"];
        assert_eq!(forms.map(tip_after), ["8 1 6"; 3].map(tip_after), "{before}");
        assert_eq!(["881", "[8, 8, 1],", "| 8 | 8 | 1 |"].map(tip_after), [GENERAL_TIP; 3]);
        assert_eq!(["x", "8", "8 1", "8 1 x", "8 1 16", "8 1 6 3"].map(tip_after), [""; 6]);
    }
}

#[test]
fn a_right_row_gets_its_cause_and_only_one_instruction() {
    for before in ["", "2", "2 2", "123456789", "492357816"] {
        let session = typed(&format!("{before};8 1 6"));
        assert!(is_refusal(&session), "{before}");
        assert_eq!(session.reply().messages[1].text, "That is no move, but it can be a row.");
        assert_eq!(tip_of(&session), so_far("8 1 6"));
        let refused_command = said(&typed(&format!("{before};8 1 6;r")));
        assert_eq!(refused_command, "There is nothing to redo. The rows are kept.");
    }
}

/// A puzzle at a terminal with a 4 and a 5 as clues, after these lines.
fn typed_with_clues(lines: &str) -> Session {
    let settings =
        Settings { game: GameKind::LoShu, clues: 2, seed: Some(154), ..Settings::default() };
    let mut session = started_from(Source::Terminal, settings);
    assert_eq!(board(&session), "4...5....");
    enter_all(&mut session, lines);
    session
}

#[test]
fn a_row_that_drops_others_says_why() {
    let repeat = |number: u8, row: &str, which: &str| {
        format!("{number} is also in the row {row}, so the rows {which} are dropped.")
    };
    let clue = "The clues do not allow that row next, so the rows so far are dropped.";
    for (session, why, rows) in [
        (typed("4 9 2;3 5 7;8 1 5"), repeat(5, "3 5 7", "up to there"), "8 1 5"),
        (typed("4 9 2;3 5 7;4 1 5"), repeat(5, "3 5 7", "up to there"), "4 1 5"),
        (typed("4 9 2;3 5 7;8 1 9"), repeat(9, "4 9 2", "up to there"), "3 5 7 / 8 1 9"),
        (typed("4 9 2;3 1 7;8 1 6"), repeat(1, "3 1 7", "up to there"), "8 1 6"),
        (typed_with_clues("4 9 2;3 5 7;4 1 6"), repeat(4, "4 9 2", "so far"), "4 1 6"),
    ] {
        assert_eq!(session.reply().messages[1].text, why);
        assert_eq!(tip_of(&session), so_far(rows));
    }
    assert_eq!(tip_of(&typed_with_clues("4 9 2;8 1 6")), clue);
}

#[test]
fn a_refused_line_says_that_it_drops_rows_exactly_if_it_does() {
    let triples = iproduct!(0..=9, 0..=9, 0..=9).map(|(a, b, c)| format!("{a} {b} {c}"));
    let others = ["x", "8", "8 1", "8 1 x", "8 1 16", "8 1 6 3", "clear"].map(String::from);
    let lines = triples.chain(others).collect_vec();
    for (start, rows) in iproduct!([typed, typed_with_clues], ["4 9 2", "4 9 2;3 5 7"]) {
        let start = start(rows);
        assert_eq!(tip_of(&start), so_far(&rows.replace(';', " / ")));
        for line in &lines {
            let mut session = start.clone();
            enter_all(&mut session, line);
            if is_refusal(&session) {
                let says_so = (said(&session) + &tip_of(&session)).contains("dropped");
                let are_kept = tip_of(&session).starts_with("Rows so far: 4 9 2 /");
                assert_ne!(says_so, are_kept, "{rows};{line}");
            }
        }
    }
}

#[test]
fn undo_drops_the_rows_that_are_shown_and_does_nothing_else() {
    for before in ["", "2 2 5", "3 1 7", "2 2", "123456789", "2 2 5;new"] {
        for rows in ["8 4 6", "8 4 6;5 9 1"] {
            let mut session = typed(&format!("{before};{rows}"));
            assert!(session.has_half_a_move());
            enter_all(&mut session, "u");
            assert_eq!(session.reply().messages[0].text, "Undone: the rows so far are dropped.");

            let mut without_rows = typed(before);
            assert_eq!(session.view(""), without_rows.view(""), "{before};{rows}");
            enter_all(&mut session, "u");
            enter_all(&mut without_rows, "u");
            assert_eq!(said(&session), said(&without_rows), "{before};{rows}");
        }
    }
}

#[test]
fn lines_that_undo_has_dropped_are_no_part_of_the_next_square() {
    let mut session = typed("8 1 6;u;4 9 2;3 5 7");
    assert_eq!((tip_of(&session), session.score()), (so_far("4 9 2 / 3 5 7"), None));
    enter_all(&mut session, "8 1 6");
    for session in [session, typed("6;u;4;9;2;3;5;7;8;1;6")] {
        assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 0");
    }
}

#[test]
fn undo_takes_back_a_move_that_is_also_a_row() {
    assert_eq!(said(&typed("8 4 6;3 1 7;u")), "Undone: row 3, column 1 is empty.");
}

#[test]
fn a_refused_move_is_not_called_a_row_and_undo_takes_back_the_move_before_it() {
    let start = typed("1 1 4");
    for (row, column, before) in iproduct!(1..=3, 1..=3, ["", "8 5 6"]).skip(2) {
        let mut session = start.clone();
        enter_all(&mut session, &format!("{before};{row} {column} 4"));
        let refusal = "4 is already used in row 1, column 1. Each number goes in once.";
        let tip = if row == column && !before.is_empty() { NO_ROW } else { "" };
        assert_eq!((&*said(&session), &*tip_of(&session)), (refusal, tip));
        enter_all(&mut session, "u");
        assert_eq!(said(&session), "Undone: row 1, column 1 is empty.");
    }
    assert_eq!(board(&typed("1 1 4;1 2 4;3 5 6;7 8 9")), "124356789");
}

#[test]
fn undo_is_not_offered_for_anything_else_while_rows_are_held() {
    for before in ["2 2", "123456789"] {
        assert!(said(&typed(&format!("{before};x"))).contains(" u to "));
        assert!(!said(&typed(&format!("{before};8 1 6"))).contains(" u to "));
    }
}

#[test]
fn undo_leaves_the_rows_of_a_pipe_alone() {
    let mut session = played(GameKind::LoShu, "8 1 6;u");
    assert!(said(&session).starts_with("There is nothing to undo."));
    enter_all(&mut session, "3 5 7;4 9 2");
    assert_eq!(said(&session), "This is a Lo Shu square!");
}

/// The lines of a square, in each form that the manual allows on several lines.
fn forms_of(numbers: &[u8]) -> Vec<String> {
    let rows = |pattern: &str| {
        let fill = |(index, row): (usize, &[u8])| {
            let line = pattern.replace('I', &index.to_string());
            row.iter().fold(line, |line, number| line.replacen('N', &number.to_string(), 1))
        };
        numbers.chunks(3).enumerate().map(fill).join(";")
    };
    let patterns = ["N N N", "NNN", "[N, N, N],", "+---+---+---+;| N | N | N |", "I N N N"];
    patterns.map(rows).into_iter().chain([numbers.iter().join(";")]).collect()
}

#[test]
fn a_solution_with_any_one_slip_is_solved_when_it_is_typed_again_from_the_top() {
    let start = typed("");
    let mut slip_count = 0;
    for (solution, index, wrong) in iproduct!(solutions().collect_vec(), 0..9, 0..=9) {
        let mut slip = solution.concat();
        if mem::replace(&mut slip[index], wrong) == wrong {
            continue;
        }
        slip_count += 1;
        for (spoilt, meant) in forms_of(&slip).into_iter().zip(forms_of(&solution.concat())) {
            let mut session = start.clone();
            let lines = format!("{spoilt};{meant}");
            enter_all(&mut session, &lines);
            assert_eq!(said(&session), "This is a Lo Shu square!", "{lines}");
            assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 0", "{lines}");
        }
    }
    assert_eq!(slip_count, 648);
}

/// The three lines of a square.
fn rows_of(numbers: &[u8]) -> [String; 3] {
    [0, 3, 6].map(|start| numbers[start..start + 3].iter().join(" "))
}

#[test]
fn after_any_false_start_a_right_square_that_is_typed_at_most_twice_solves_with_no_miss() {
    // These are the rows of three solutions. Two of them share their sets of numbers.
    let rows = ["4 9 2", "3 5 7", "8 1 6", "2 9 4", "7 5 3", "6 1 8", "2 7 6", "9 5 1", "4 3 8"];
    let lines = [&rows[..], &["3 5 8", "u", ""]].concat();
    let squares = solutions().map(|rows| rows_of(&rows.concat()).join(";")).collect_vec();
    let fresh = typed("");
    let mut needed_twice = 0;
    for start in iproduct!(&lines, &lines, &lines).map(|(a, b, c)| format!("{a};{b};{c}")) {
        let mut after_start = fresh.clone();
        enter_all(&mut after_start, &start);
        for square in &squares {
            let mut session = after_start.clone();
            let mut has_dropped_all_rows = false;
            for row in square.split(';') {
                enter_all(&mut session, row);
                has_dropped_all_rows |= said(&session).contains("The rows are dropped.");
            }
            if session.score().is_none() {
                assert!(has_dropped_all_rows, "{start};{square}");
                enter_all(&mut session, square);
                needed_twice += 1;
            }
            assert!(session.score().is_some_and(|it| it.ends_with("missed 0")), "{start};{square}");
        }
    }
    // A second try is needed if the rows that the false start has left, and the top of the square,
    // are rows of solutions in a wrong order. With no sign of two tries all three are dropped, as
    // after `8 1 6` and then `4 9 2`, `3 5 7`. No formula gives 340: it is how many cases are like
    // that, and it is checked so that a change to the rules cannot make them more common unnoticed.
    assert_eq!((needed_twice, lines.len().pow(3) * squares.len()), (340, 13_824));
}

/// Such a row can make a wrong square with two rows of the right one, and that is a miss.
#[test]
fn after_any_one_stray_row_a_right_square_that_is_typed_at_most_twice_is_solved() {
    let fresh = typed("");
    for (row, solution) in iproduct!((1..=9).permutations(3), solutions().collect_vec()) {
        let square = rows_of(&solution.concat()).join(";");
        let lines = format!("{};{square};{square}", row.iter().join(" "));
        let mut session = fresh.clone();
        enter_all(&mut session, &lines);
        assert_ne!(session.view("").score.counts[0].1, 0, "{lines}");
    }
}

/// Every square whose rows are rows of solutions, although it is no solution.
fn squares_in_a_wrong_order() -> Vec<Vec<u8>> {
    let rows = solutions().flatten().unique().collect_vec();
    let squares = rows.into_iter().permutations(3).map(|rows| rows.concat());
    let squares = squares.filter(|it| it.iter().all_unique() && !is_magic(it)).collect_vec();
    assert_eq!(squares.len(), 88);
    squares
}

#[test]
fn solutions_rows_that_make_no_solution_are_answered_and_not_scored() {
    for numbers in squares_in_a_wrong_order() {
        let rows = rows_of(&numbers);
        let line = rows.join("/").replace(' ', "");
        // The lines that miss 15 are those that the same square gets on one line.
        let misses = said(&typed(&line)).replace("Not a Lo Shu square: ", "");
        let cause = format!("{} is not a Lo Shu square, but nothing is scored.", rows.join(" / "));
        let advice = format!("One line, {line}, would put all three on the board.");
        let last_two = rows[1..].join(" / ");
        let kept = format!("Only {last_two} is kept.");
        for (before, fate, tip) in
            [("", "The rows are dropped.", ""), ("5 5 5", &kept, &so_far(&last_two))]
        {
            let session = typed(&format!("{before};{}", rows.join(";")));
            let answer = format!("{cause} {misses} {fate} {advice}");
            assert_eq!(said(&session).to_lowercase(), answer.to_lowercase());
            assert_eq!(tip_of(&session), tip);
            assert_eq!((&*board(&session), session.score()), (".........", None));
        }

        for session in [typed(&line), played(GameKind::LoShu, &rows.join(";"))] {
            assert_eq!(session.score().unwrap(), "Puzzles: solved 0, missed 1");
        }
    }
}

#[test]
fn the_answer_names_only_the_rows_that_the_clues_let_it_keep() {
    let dealt = (0..).map(|seed| {
        let settings =
            Settings { game: GameKind::LoShu, clues: 1, seed: Some(seed), ..Settings::default() };
        started_from(Source::Terminal, settings)
    });
    let mut session = dealt.take(100).find(|it| board(it) == "....5....").unwrap();
    enter_all(&mut session, "x;4 9 2;3 5 7;6 1 8");
    assert!(said(&session).contains(" Only 6 1 8 is kept. "), "{}", said(&session));
    assert_eq!(tip_of(&session), so_far("6 1 8"));
}

#[test]
fn of_two_squares_that_are_typed_one_after_the_other_each_gets_its_own_verdict() {
    let mut squares = squares_in_a_wrong_order();
    // Each solution, and the three wrong squares that differ from it by a swap inside one row.
    for solution in solutions().map(|rows| rows.concat()) {
        for start in [0, 3, 6] {
            let mut swapped = solution.clone();
            swapped.swap(start + 1, start + 2);
            squares.push(swapped);
        }
        squares.push(solution);
    }
    // The first message, which names the typed rows, or else the square that has ended the round.
    let verdict = |session: &Session| match session.reply().messages.first() {
        Some(message) => message.text.clone(),
        None => board(session),
    };
    let alone = squares.iter().map(|it| rows_of(it).join(";")).map(|lines| (typed(&lines), lines));
    let alone = alone.collect_vec();
    let counts = |session: &Session| session.view("").score.counts.into_iter().map(|it| it.1);
    for (after_first, first) in &alone {
        for (second_alone, second) in &alone {
            let mut session = after_first.clone();
            enter_all(&mut session, second);
            assert_eq!(verdict(&session), verdict(second_alone), "{first};{second}");
            let both = counts(after_first).zip(counts(second_alone)).map(|(one, two)| one + two);
            assert!(counts(&session).eq(both), "{first};{second}");
        }
    }
}

#[test]
fn nine_numbers_that_are_a_solution_begun_in_its_middle_are_passed_over() {
    for (solution, start) in iproduct!(solutions().collect_vec(), 1..9) {
        let numbers = solution.concat();
        let lines = numbers[start..].iter().chain(&numbers).join(";");
        assert_eq!(typed(&lines).score().unwrap(), "Puzzles: solved 1, missed 0", "{lines}");
    }
}

#[test]
fn any_other_wrong_square_gets_its_verdict() {
    for (label, before, square) in [
        ("a first try", "", "1 2 3;4 5 6;7 8 9"),
        ("a first try by numbers", "", "9;4;2;3;5;7;8;1;6"),
        ("rows that are a solution begun inside a row", "5 5 5", "9 2 3;5 7 8;1 6 4"),
        ("by numbers, after a stray word", "hello", "9;4;2;3;5;7;8;1;6"),
        ("after a move", "2 2 5", "1 2 3;4 5 6;7 8 9"),
        ("after a slip", "6 9 2;3 5 7;8 1 7", "9 4 2;3 5 7;8 1 6"),
    ] {
        let session = typed(&format!("{before};{square}"));
        assert!(said(&session).starts_with("Not a Lo Shu square"), "{label}");
        assert_eq!(board(&session), square.replace([' ', ';'], ""), "{label}");
    }
}

#[test]
fn a_later_square_never_takes_back_the_result_of_a_move() {
    let wrong_square = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    for (numbers, last) in iproduct!(solutions().chain([wrong_square]).collect_vec(), 0..9) {
        let move_at = |at: Square| [at.row() as u8 + 1, at.column() as u8 + 1, at.of(&numbers)];
        let mut moves = Square::all().map(move_at).collect_vec();
        moves.swap(last, 8);
        // The numbers that would make a square with the last move, if that has no repeat.
        let rest = (1..=9).filter(|number| !moves[8].contains(number)).take(6).collect_vec();
        let lines = moves.iter().map(|it| it.iter().join(" ")).join(";");
        let rows = rest.chunks(3).map(|row| row.iter().join(" ")).join(";");
        for (mut session, more) in [
            (typed(&lines), &rows),
            (played(GameKind::LoShu, &lines), &rows),
            (typed(&lines.replace(' ', ";")), &rest.iter().join(";")),
        ] {
            let before = (board(&session), session.score().unwrap());
            enter_all(&mut session, more);
            assert_eq!((board(&session), session.score().unwrap()), before, "{lines};{more}");
        }
    }
}

#[test]
fn a_pipe_is_told_that_the_end_of_a_round_drops_its_rows() {
    let session = played(GameKind::LoShu, "114;129;132;225;237;318;321;336;x;4 5 6;2 1 3");
    assert_eq!(tip_of(&session), "The square is incomplete: it ended after 1 of 3 rows.");
    assert_eq!((&*said(&session), session.unfinished_input()), ("This is a Lo Shu square!", None));
}

#[test]
fn a_repeat_in_a_typed_square_is_not_said_to_be_on_the_board() {
    let cause = "3 is already used in row 1, column 2 of the square that you typed.";
    assert_eq!(typed("1 2 9;1 3 2 3 5 7 8 4 6").reply().messages[0].text, cause);
}

#[test]
fn after_a_row_the_square_that_is_lit_is_the_one_that_the_line_would_fill() {
    let session = typed("2");
    let highlighted =
        |line: &str| session.view(line).picture.tiles.iter().position(|tile| tile.is_highlighted);
    assert_eq!(
        [highlighted("3"), highlighted("3 1"), highlighted("3 1 7")],
        [Some(5), Some(5), Some(6)]
    );
    for (index, tile) in session.view("").picture.tiles.into_iter().enumerate() {
        let pointed = tile.typed.unwrap();
        assert_eq!([highlighted(&pointed), highlighted(&format!("{pointed}7"))], [Some(index); 2]);
    }
}

#[test]
fn no_step_chooses_a_clue() {
    let dealt = typed("clues 8");
    for (square, tile) in Square::all().zip(dealt.view("").picture.tiles) {
        for between in [" ", ";"] {
            let mut session = dealt.clone();
            enter_all(&mut session, &typed_square(square).replace(' ', between));
            assert_eq!(said(&session).contains(" is a clue."), !tile.free);
            assert_eq!(session.view("").prompt.long.starts_with("A number for"), tile.free);
        }
    }
}

#[test]
fn at_a_terminal_a_square_is_found_after_a_slip_or_a_move_in_steps() {
    for (label, lines) in [
        ("nine numbers after a slip", "5;4;9;2;3;5;7;8;1;6"),
        ("rows after a slip", "5 5;4 9 2;3 5 7;8 1 6"),
        ("rows after a step and a slip", "1;5 5 5;4 9 2;3 5 7;8 1 6"),
        ("nine numbers after a move in three steps", "3;3;6;4;9;2;3;5;7;8;1;6"),
        ("nine numbers after a move in two steps", "3 3;6;4;9;2;3;5;7;8;1;6"),
        ("steps that hold the square's last two numbers", "1;2;9;8;1;6;3;5;7;4;9;2"),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), "This is a Lo Shu square!", "{label}");
        assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 0", "{label}");
    }
}

#[test]
fn a_square_that_is_pasted_at_a_terminal_is_not_taken_for_steps() {
    let arrangements =
        (1..=9).permutations(9).step_by(499).chain(solutions().map(|it| it.concat()));
    for numbers in arrangements {
        let expected = played(GameKind::LoShu, &numbers.iter().join("")).view("");
        let rows = numbers.chunks(3).map(|row| row.iter().join(" ")).join(";");
        for lines in [format!("3;{rows}"), format!("3 3;{rows}"), rows, numbers.iter().join(";")] {
            let mut session = typed(&lines);
            assert_eq!(session.view(""), expected, "{lines}");
            enter_all(&mut session, "u");
            assert_eq!(board(&session), ".........", "{lines}");
        }
    }
}

#[test]
fn rows_need_no_mode() {
    for (label, lines, answer) in [
        ("a first row", "8 1 6", "Row 8 is out of range. It may be a part of the square."),
        (
            "a second row",
            "8 1 6;3 5 7",
            "Column 5 is out of range. It may be a part of the square.",
        ),
        ("a move after a slip", "4 1 1;1 1 4", "Row 1, column 1 holds 4."),
        ("a move after two slips", "4 1 1;5 1 1;1 1 4", "Row 1, column 1 holds 4."),
        (
            "a repeat among moves",
            "1 1 4;2 2 4;3 3 4;2 2 4",
            "4 is already used in row 1, column 1. Each number goes in once.",
        ),
        (
            "a hint ends the rows",
            "8 1 6;3 5 7;h;4 9 2",
            "Row and column are both out of range. It may be a part of the square.",
        ),
        (
            "a row after a refused square",
            "5 5 5;5 5 5;5 5 5;8 1 6",
            "Row 8 is out of range. It may be a part of the square.",
        ),
        (
            "a move after the end",
            "816357492;1 1 8",
            "The round is over. Type y to play again or n to exit.",
        ),
    ] {
        assert_eq!(said(&played(GameKind::LoShu, lines)), answer, "{label}");
    }
    let mut with_clues = played(GameKind::LoShu, "clues 8");
    let last = with_clues
        .view("")
        .picture
        .tiles
        .into_iter()
        .find(|tile| tile.free)
        .unwrap()
        .typed
        .unwrap();
    (1..=9).for_each(|number| _ = with_clues.enter(format!("{last}{number}").as_bytes()));
    enter_all(&mut with_clues, "816357492");
    assert!(said(&with_clues).starts_with("The round is over."));
}

#[test]
fn squares_are_filled_replaced_cleared_and_restored() {
    let mut session = played(GameKind::LoShu, "");
    for (line, answer) in [
        ("1 2 9", "Row 1, column 2 holds 9."),
        ("1,2,7", "Row 1, column 2 holds 7. The 9 was replaced."),
        ("127", "The 7 is there already. Each number goes in once."),
        ("clear 3 3", "That square is empty already."),
        ("u", "Undone: row 1, column 2 holds 9."),
        ("1 2 clear", "Row 1, column 2 is empty."),
        (
            "357492816",
            "Not a Lo Shu square: the falling diagonal makes 18, the rising diagonal makes 24.",
        ),
        ("u", "Undone: 9 squares are as they were."),
    ] {
        enter_all(&mut session, line);
        assert_eq!(said(&session), answer);
    }
    assert_eq!(session.score(), None);
    enter_all(&mut session, "r;y;492357816");
    assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 1");
}

#[test]
fn a_line_that_names_its_square_is_a_move_and_nothing_else() {
    let moves = ["225", "114", "336", "129", "132", "213", "237", "318", "321"];
    for form in ["rAcB=N", "row A, column B: N", "(A, B) = N", "A,B: N", "(A,B) N"] {
        let lines = moves.map(|digits| {
            form.replace('A', &digits[..1]).replace('B', &digits[1..2]).replace('N', &digits[2..])
        });
        let session = played(GameKind::LoShu, &lines.join(";"));
        assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 0", "{form}");
    }
    assert_eq!(said(&played(GameKind::LoShu, "4 9 2;(3, 1) = 7;8 6 5")).get(..3), Some("Row"));
    let assignments = (1..=9).map(|number| format!("m[0][0] = {number}")).join(";");
    assert_eq!(played(GameKind::LoShu, &assignments).score(), None);
}

/// What was said of each square in these lines: `solved`, `missed` or `refused`.
fn verdicts(lines: &[String]) -> Vec<&'static str> {
    let mut session = played(GameKind::LoShu, "");
    let mut verdicts = Vec::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let was_holding = session.unfinished_input().is_some();
        session.enter(line.as_bytes());
        match said(&session) {
            said if said.starts_with("This is a Lo Shu") => verdicts.push("solved"),
            said if said.starts_with("Not a Lo Shu") => verdicts.push("missed"),
            _ if was_holding && session.unfinished_input().is_none() => verdicts.push("refused"),
            _ => {}
        }
    }
    verdicts
}

#[test]
fn no_line_serves_in_two_squares() {
    for (label, lines, expected) in [
        ("a repeat in the first row", "4 4 2;3 5 7;8 1 6;4 9 2;3 5 7;8 1 6", ["refused", "solved"]),
        (
            "a wrong row before a solution",
            "9 9 9;4 9 2;3 5 7;8 1 6;9 9 9;9 9 9",
            ["refused", "refused"],
        ),
        (
            "a row that could be a move",
            "4 9 2;3 1 7;8 1 6;4 9 2;3 5 7;8 1 6",
            ["refused", "solved"],
        ),
        (
            "a first row that could be a move",
            "2 1 6;9 5 1;4 3 8;2 7 6;9 5 1;4 3 8",
            ["refused", "solved"],
        ),
        ("a short row", "4 9 2;3 5;8 1 6;4 9 2;3 5 7;8 1 6", ["refused", "solved"]),
        ("a letter in a row", "4 9 2;3 s 7;8 1 6;4 9 2;3 5 7;8 1 6", ["refused", "solved"]),
        ("a missing value", "NaN,9,2;3,5,7;8,1,6;4,9,2;3,5,7;8,1,6", ["refused", "solved"]),
        (
            "titles between squares",
            "2026-12-25;1 2 3;4 5 6;7 8 9;Square 2 of 2;4 9 2;3 5 7;8 1 6",
            ["missed", "solved"],
        ),
        (
            "nine numbers with a repeat",
            "4;4;2;3;5;7;8;1;6;4;9;2;3;5;7;8;1;6",
            ["refused", "solved"],
        ),
    ] {
        assert_eq!(verdicts(&lines.split(';').map_into().collect_vec()), expected, "{label}");
    }
    let session = played(GameKind::LoShu, "4 9 2;3 1 7;8 1 6");
    assert!(said(&session).starts_with("1 is already used in row 2, column 2."));
    assert!(session.view("").picture.tiles.iter().all(|tile| tile.free));
}

#[test]
fn rows_that_are_held_or_dropped_are_told_of() {
    let tip = |lines: &str| played(GameKind::LoShu, lines).reply().tip.clone().map(|tip| tip.text);
    let holding = "Holding 2 of 3 rows of a square: go on, or type clear to drop them.";
    let dropped = "The square is incomplete: it ended after 1 of 3 rows.";
    assert_eq!(tip("4 9 2;3 5 7").unwrap(), holding);
    assert_eq!(tip("4 9 2;3 1 7").unwrap(), holding);
    assert_eq!(tip("4 9 2;square 2").unwrap(), dropped);
    assert_eq!(tip("4 9 2;h").unwrap(), dropped);
    assert_eq!(tip("1 1 4;2 2 5"), None);
    for no_row in ["clear 1 1", "1 1 clear", "test 1 2 3"] {
        assert_eq!(tip(&format!("1 1 4;{no_row}")), None, "{no_row}");
        assert_eq!(tip(&format!("4 9 2;3 5 7;{no_row}")).unwrap(), dropped.replace('1', "2"));
    }
    assert_eq!(said(&played(GameKind::LoShu, "4 9 2;clear")), "Dropped 1 of 3 rows of a square.");
}

/// A solution or any other arrangement, perhaps with one number mistyped.
fn any_square() -> impl Strategy<Value = Vec<u8>> {
    let solutions = solutions().map(|rows| rows.concat()).collect_vec();
    let numbers =
        prop_oneof![prop::sample::select(solutions), Just((1..=9).collect_vec()).prop_shuffle()];
    let typo = prop::option::of((0..9_usize, 0..=12_u8));
    (numbers, typo).prop_filter_map("it reads as a move and two rows", |(mut numbers, typo)| {
        let was_magic = is_magic(&numbers);
        if let Some((index, number)) = typo {
            numbers[index] = number;
        }
        let starts_like_a_move = numbers[0] <= 3 && numbers[1] <= 3;
        (was_magic || typo.is_none() || !starts_like_a_move).then_some(numbers)
    })
}

fn is_magic(numbers: &[u8]) -> bool {
    solutions().any(|solution| solution.as_flattened() == numbers)
}

/// Up to three lines that are wrong at every prompt. The exception is a single 4 to 9, which is
/// right when a square's number is asked for.
fn any_slips() -> impl Strategy<Value = Vec<String>> {
    let slip = "[04-9]|[04-9]|x|40|[4-9] [1-9]|[4-9] [1-9] [1-9]|[1-3] [4-9] [1-9]|1 2 3 4";
    prop::collection::vec(prop::string::string_regex(slip).unwrap(), 0..4)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn moves_in_steps_with_slips_between_them_fill_the_square_that_the_moves_alone_would(
        squares in Just(Square::all().collect_vec()).prop_shuffle(),
        ways in prop::collection::vec("R;C;N|R;C;N|R;C N|R C;N|R C N", 9),
        mut slips in prop::collection::vec(any_slips(), 27),
    ) {
        let mut session = typed("");
        let mut without_slips = typed("");
        for (number, square, way) in itertools::izip!(1.., squares, ways) {
            let steps = way
                .replace('R', &(square.row() + 1).to_string())
                .replace('C', &(square.column() + 1).to_string())
                .replace('N', &number.to_string());
            for step in steps.split(';') {
                let before = session.view("");
                let wants_a_number = before.prompt.long.starts_with("A number");
                for slip in slips.pop().unwrap() {
                    if !(wants_a_number && matches!(slip.parse(), Ok(4..=9))) {
                        enter_all(&mut session, &slip);
                        // A slip may be shown as a row. Once that is dropped, nothing has changed.
                        let mut after = session.clone();
                        if after.view("").reminder.is_some() {
                            enter_all(&mut after, "u");
                        }
                        prop_assert_eq!(&after.view(""), &before, "{}", slip);
                    }
                }
                enter_all(&mut session, step);
                enter_all(&mut without_slips, step);
                prop_assert_eq!(session.reply(), without_slips.reply());
            }
            let tile = session.view("").picture.tiles.swap_remove(square.index());
            prop_assert_eq!(tile.face, Face::Number(number));
        }
    }
}

#[test]
fn each_square_of_a_file_gets_its_own_verdict() {
    let squares = prop::collection::vec(("|Square [1-4]|0 1 2|r2c2=5|2 2 2", any_square()), 4);
    let inputs = (squares, "[ ,\t]", any::<bool>());
    let wanted = ["solved", "missed", "refused"];
    check_reaching(&wanted, 250, inputs, |(squares, separator, has_blank_lines)| {
        let mut lines = Vec::new();
        let mut expected = Vec::new();
        for (line_before, numbers) in squares {
            lines.push(line_before);
            for row in numbers.chunks(3) {
                lines.push(row.iter().join(&separator));
                lines.extend(has_blank_lines.then(String::new));
            }
            expected.push(match numbers.iter().copied().sorted().eq(1..=9) {
                true if is_magic(&numbers) => "solved",
                true => "missed",
                false => "refused",
            });
        }
        assert_eq!(verdicts(&lines), expected, "{lines:?}");
        expected
    });
}
