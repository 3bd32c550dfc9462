//! Rows and squares that are typed at a terminal.

use std::mem;

use itertools::{Itertools, iproduct};

use super::tests::{board, tip_of, typed};
use crate::rules::solutions;
use crate::session::Session;
use crate::testing::{enter_all, is_refusal, said};

const EMPTY: &str = ".........";
/// Starts a puzzle whose clues are a 4 in the first square and the 5 in the centre.
const WITH_CLUES: &str = "tictactoe loshu --clues 2 --seed 154";

/// A copy of a session after more lines.
fn after(session: &Session, lines: &str) -> Session {
    let mut session = session.clone();
    enter_all(&mut session, lines);
    session
}

fn tally(session: &Session) -> String {
    session.view("").score.tally()
}

/// The three lines of a square.
fn rows_of(numbers: &[u8]) -> [String; 3] {
    [0, 3, 6].map(|start| numbers[start..start + 3].iter().join(" "))
}

/// Every line of three digits.
fn all_lines() -> impl Iterator<Item = [u8; 3]> {
    iproduct!(0..=9, 0..=9, 0..=9).map(<[u8; 3]>::from)
}

fn is_a_row(numbers: &[u8]) -> bool {
    numbers.iter().sum::<u8>() == 15 && numbers.iter().all_unique() && !numbers.contains(&0)
}

fn is_a_move(numbers: &[u8]) -> bool {
    matches!(numbers, [1..=3, 1..=3, 1..=9])
}

#[test]
fn on_an_empty_board_a_line_is_a_move_or_a_row_or_is_refused_with_its_cause() {
    let start = typed("");
    for numbers in all_lines() {
        let line = numbers.iter().join(" ");
        let session = after(&start, &line);
        let [row, column, number] = numbers;
        if is_a_move(&numbers) {
            assert_eq!(said(&session), format!("Row {row}, column {column} holds {number}."));
        } else if is_a_row(&numbers) {
            assert_eq!(said(&session), format!("Row 1 holds {line}."));
            assert_eq!(board(&session), format!("{row}{column}{number}......"));
            assert!(tip_of(&session).contains("taken for a row. Type u"), "{line}");
        } else {
            assert!(session.reply().messages[0].text.ends_with(" out of range."), "{line}");
            let tip = tip_of(&session);
            assert_eq!(tip.starts_with("As a row, it "), !numbers.contains(&0), "{line}");
            assert_eq!(session.view(""), start.view(""), "{line}");
        }
    }
}

#[test]
fn a_row_may_be_written_in_any_form_but_not_as_a_move_or_with_a_fourth_number() {
    for line in ["816", "[8, 1, 6],", "| 8 | 1 | 6 |", "Row 1: 8 1 6", "8.0 1.0 6.0"] {
        assert_eq!(board(&typed(line)), "816......", "{line}");
    }
    for line in ["r8c1=6", "(8, 1) = 6", "row 8 col 1 number 6", "1 8 1 6", "8 1 6 x"] {
        assert_eq!(board(&typed(line)), EMPTY, "{line}");
    }
}

#[test]
fn a_row_is_a_step_like_any_other() {
    for (lines, answer, numbers) in [
        ("3 1 8", "Row 3, column 1 holds 8.", "4923578.."),
        ("3 1;8", "Row 3, column 1 holds 8.", "4923578.."),
        ("clear 2 2", "Row 2, column 2 is empty.", "4923.7..."),
        ("clear 2 2;3 5 7", "Row 2 holds 3 5 7.", "492357..."),
        ("clear 2 2;3 5 7;u", "Undone: row 2 holds only 3 7.", "4923.7..."),
        ("u", "Undone: row 2 is empty.", "492......"),
        ("u;r", "Redone: row 2 holds 3 5 7.", "492357..."),
        ("h;8 1 6", "This is a Lo Shu square!", "492357816"),
        ("h;8 1 6;u", "Undone: row 3 is empty.", "492357..."),
        ("3 3;8 1 6", "This is a Lo Shu square!", "492357816"),
        ("3 5 7", "Row 2 holds 3 5 7 already.", "492357..."),
    ] {
        let session = typed(&format!("4 9 2;3 5 7;{lines}"));
        assert_eq!((&*said(&session), &*board(&session)), (answer, numbers), "{lines}");
    }
    assert_eq!(tally(&typed("1 1 8;1 2 1;1 3 6;3 5 7;4 9 2")), "solved 1, missed 0");
    assert!(!typed("2 2;4 9 2").has_half_a_move());
}

#[test]
fn a_refused_line_gives_the_moves_cause_and_then_tells_of_the_row() {
    let usual = "Type row, column and number: 1 2 9.";
    let again =
        |fault| format!("As a row, it {fault}. Type it again, or all nine numbers on one line.");
    let another_way = "Type a move, or all nine numbers on one line.";
    for (lines, cause, advice, tip) in [
        ("8 1 5", "Row 8 is out of range.", usual, &*again("adds up to 14, not 15")),
        ("3 6 6", "Column 6 is out of range.", usual, &again("repeats the 6")),
        (
            "2 2;8 1 8",
            "Row 8 is out of range.",
            "A whole move is like 1 2 9.",
            &again("repeats the 8"),
        ),
        (
            "1 1 1;8 3 4",
            "Row 8 is out of range.",
            "8 3 4 does not fit in row 1: the 1 in row 1, column 1 is in the way.",
            another_way,
        ),
        (
            "4 9 2;3 8 4",
            "Column 8 is out of range.",
            "3 8 4 does not fit in row 2: the 4 in row 1, column 1 is in the way.",
            another_way,
        ),
        (
            "4 9 2;3 5 7;3 1 6;6 1 8",
            "Row 6 is out of range.",
            "6 1 8 is not used as row 3: the round would end in a miss.",
            another_way,
        ),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), format!("{cause} {advice}"));
        assert_eq!(tip_of(&session), tip);
        assert_eq!(
            session.view(""),
            typed(lines.rsplit_once(';').unzip().0.unwrap_or("")).view("")
        );
    }
}

#[test]
fn a_refused_move_or_a_number_outside_1_to_9_gets_no_tip_about_rows() {
    for lines in [
        "1 1 1;1 2 1",
        "0 0 4",
        "2 2 0",
        "8 1 10",
        "2 2;8 1 -6",
        "1 2 4.5",
        "1 2 9.0",
        &format!("{WITH_CLUES};2 2 6"),
    ] {
        let session = typed(lines);
        assert!(is_refusal(&session), "{lines}");
        assert_eq!(tip_of(&session), "", "{lines}");
    }
}

#[test]
fn at_play_again_three_numbers_are_refused_like_any_move_and_forgotten() {
    let missed_with_clues = format!("{WITH_CLUES};492357861");
    for (before, advice) in [
        ("492357816", "Type y to play again or n to exit."),
        ("4 9 2;3 5 7;8 6 1", "Type u to undo, y for more, n to exit."),
        (&missed_with_clues, "Type u to undo, y for more, n to exit."),
    ] {
        let start = typed(before);
        let mut session = start.clone();
        for line in ["8 1 6", "4 9 2", "3 5 7", "8 1 6", "1 2 3", "4 5 6", "7 8 9", "0 0 4"] {
            enter_all(&mut session, line);
            assert_eq!(said(&session), format!("The round is over. {advice}"));
            assert_eq!(tip_of(&session), "");
            assert_eq!(session.view(""), start.view(""), "{before};{line}");
        }
    }
    assert_eq!(tally(&typed("123456789;492357816")), "solved 1, missed 1");
}

#[test]
fn during_a_round_nobody_is_told_to_undo_a_refused_line() {
    for before in ["", "2 2 5", "2", "2 2"] {
        let start = typed(before);
        for numbers in all_lines().step_by(7) {
            let session = after(&start, &numbers.iter().join(" "));
            let answer = format!("{} {}", said(&session), tip_of(&session));
            assert!(!is_refusal(&session) || !answer.contains(" u "), "{before}: {answer}");
        }
    }
    assert_eq!(said(&typed("2 2 5;8 1 5;u")), "Undone: row 2, column 2 is empty.");
}

#[test]
fn a_mistyped_move_takes_no_move_off_and_scores_no_miss() {
    let wrong_squares = [[4, 9, 2, 3, 5, 7, 6, 1, 8], [8, 3, 4, 6, 7, 2, 1, 5, 9]];
    for (square, count, form) in iproduct!(wrong_squares, 1..9, [" ", ";"]) {
        let moves = (0..count).map(|at| [at / 3 + 1, at % 3 + 1, square[at]]);
        let lines = moves.map(|numbers| numbers.iter().join(form)).join(";");
        // Neither a hint, nor a word, nor a move that was taken back makes the next line safer.
        for between in ["", "h;x", "clear 1 1;u"] {
            let start = typed(&format!("{lines};{between}"));
            for numbers in all_lines().filter(|numbers| !is_a_move(numbers)) {
                let line = numbers.iter().join(" ");
                let session = after(&start, &line);
                if is_refusal(&session) {
                    assert_eq!(session.view(""), start.view(""), "{lines};{line}");
                } else {
                    let mut pairs =
                        board(&start).into_bytes().into_iter().zip(board(&session).into_bytes());
                    assert!(pairs.all(|(old, new)| old == b'.' || old == new), "{lines};{line}");
                    assert!(is_a_row(&numbers), "{lines};{line}");
                    assert!(tally(&session).ends_with("missed 0"), "{lines};{line}");
                }
            }
        }
    }
}

#[test]
fn a_solution_with_any_one_slip_is_solved_when_it_is_typed_again() {
    let start = typed("");
    let mut slip_count = 0;
    for (solution, index, wrong) in iproduct!(solutions().collect_vec(), 0..9, 0..=9) {
        let mut slip = solution.concat();
        if mem::replace(&mut slip[index], wrong) == wrong {
            continue;
        }
        slip_count += 1;
        let (spoilt, meant, row) = (rows_of(&slip), rows_of(&solution.concat()), index / 3);
        let mut ways = vec![[&spoilt[..], &meant].concat()];
        if !is_a_move(&slip[3 * row..][..3]) {
            ways.push([&spoilt[..=row], &meant[row..]].concat());
            ways.push([&spoilt[..=row], &meant].concat());
        }
        for way in ways {
            let session = after(&start, &way.join(";"));
            assert_eq!(said(&session), "This is a Lo Shu square!", "{way:?}");
            assert_eq!(tally(&session), "solved 1, missed 0", "{way:?}");
        }
    }
    assert_eq!(slip_count, 648);
}

#[test]
fn a_row_that_is_typed_again_says_what_came_off_and_one_undo_brings_that_back() {
    for (earlier, row, came_off, numbers) in [
        ("2 7 5;9 5 1;4 3 8", "2 7 6", "9 5 1 in row 1 and the 4 3 8 in row 2", "276......"),
        ("4 9 2;3 7 5", "3 5 7", "3 7 5 in row 2", "492357..."),
        ("4 9 2;8 1 6", "4 9 2", "8 1 6 in row 2", "492......"),
        ("3 1 6;x;3 5 7", "8 1 6", "3 5 7 in row 1 and the 6 in row 3", "816......"),
    ] {
        let before = typed(earlier);
        let session = after(&before, row);
        let sentence = format!(" The {came_off} came off the board.");
        assert!(said(&session).ends_with(&format!("holds {row}.{sentence}")), "{}", said(&session));
        assert_eq!(board(&session), numbers);
        assert_eq!(board(&after(&session, "u")), board(&before));
        assert_eq!(board(&after(&session, "u;r")), numbers);
    }
}

#[test]
fn a_row_replaces_only_one_of_the_last_three_lines_and_only_one_that_is_like_it() {
    for (label, lines, numbers) in [
        ("the fourth line from the end", "2 7 5;9 5 1;7 7 7;8 8 8;2 7 6", "951276..."),
        ("two numbers in other places", "7 2 5;9 5 1;2 7 6", "951276..."),
        ("just after a move", "2 7 5;3 3 8;2 7 6", "276.....8"),
        ("the latest of two", "2 7 5;9 5 1;2 7 4;2 7 6", "951276..."),
        ("a row that completes a solution", "2 7 5;4 3 8;9 5 1;2 7 6", "438951276"),
    ] {
        assert_eq!(board(&typed(lines)), numbers, "{label}");
    }
}

#[test]
fn a_row_that_does_not_fit_in_an_earlier_lines_place_goes_on_the_board_as_it_is() {
    let session = typed("tictactoe loshu --clues 3 --seed 1;3 5 7;8 1 6;3 5 7");
    assert_eq!(said(&session), "Row 2 holds 3 5 7.");
    assert_eq!(tally(&after(&session, "4 9 2")), "solved 1, missed 0");
}

#[test]
fn a_row_is_refused_only_for_the_board_that_the_player_sees() {
    let lines = ["4 9 2", "3 5 7", "8 1 6", "6 1 8", "8 1 5", "3 7 5", "3 3 1", "1 1 8", "9 9 9"];
    let rows = lines.into_iter().take(4).collect_vec();
    let mut refusal_count = 0;
    for before in ["", "2 2 5", "4 9 2;3 5 7;h", WITH_CLUES] {
        let start = typed(before);
        for (first, second, third) in iproduct!(lines, lines, lines) {
            let earlier = after(&start, &[first, second, third].join(";"));
            for row in &rows {
                let session = after(&earlier, row);
                if is_refusal(&session) && earlier.score().is_none() {
                    // A hint makes the puzzle forget its lines, and leaves only the board.
                    let label = format!("{before};{first};{second};{third};{row}");
                    assert_eq!(
                        said(&session),
                        said(&after(&earlier, &format!("h;{row}"))),
                        "{label}"
                    );
                    refusal_count += 1;
                }
            }
        }
    }
    assert!(refusal_count > 1_000);
}

#[test]
fn any_line_that_is_no_move_replaces_a_line_since_which_the_board_has_not_changed() {
    for (lines, numbers) in [
        ("1 2 3;4 5 6;7 8 8;7 8 9", "123456789"),
        ("1 2 3;4 5 5;4 5 6;7 8 9", "123456789"),
        // The second `1 2 3` changes nothing, but `7 8 9` must not drop it with the `7 8 8`.
        ("1 2 3;4 5 6;7 8 8;1 2 3;4 5 6;7 8 9", "123456789"),
        ("9 8 7;1 2 3;4 5 5;4 5 6", "987123456"),
        ("9 8 7;5 4 4;5 4 3;6 2 2;6 2 1", "987543621"),
    ] {
        let session = typed(lines);
        assert_eq!((&*board(&session), &*tally(&session)), (numbers, "solved 0, missed 1"));
    }
    // A line that is no row takes nothing off the board, and so replaces no line that put it there.
    assert_eq!(board(&typed("4 9 2;3 5 7;3 5 8")), "492357...");
    assert_eq!(board(&typed("7 8 9;4 5 6;4 5 3;6 1 2")), "456......");
}

#[test]
fn a_line_that_came_off_can_complete_a_solution_but_not_a_miss() {
    for lines in ["3 5 7;4 9 2;3 5 7;8 1 6", "4 9 2;8 1 6;4 9 2;3 5 7;8 1 6"] {
        assert_eq!(tally(&typed(lines)), "solved 1, missed 0", "{lines}");
    }
}

#[test]
fn any_three_rows_with_each_number_are_scored_and_undo_leaves_no_stray_move() {
    // Every 61st square, and each one in which a row adds up to 15 and another is a move.
    let is_mixed = |it: &[u8]| it.chunks(3).any(is_a_row) && it.chunks(3).any(is_a_move);
    let squares = (1..=9).permutations(9).enumerate();
    let squares = squares.filter(|(index, it)| index % 61 == 0 || is_mixed(it));
    let start = typed("");
    for (_, numbers) in squares {
        let mut session = after(&start, &rows_of(&numbers).join(";"));
        assert_eq!(session.view(""), after(&start, &numbers.iter().join("")).view(""));
        enter_all(&mut session, "u");
        let two_rows = format!("{}...", numbers[..6].iter().join(""));
        let left = if numbers.chunks(3).all(is_a_row) { &two_rows } else { EMPTY };
        assert_eq!(board(&session), left, "{numbers:?}");
    }
}

#[test]
fn undo_takes_back_only_a_last_row_if_the_first_two_were_on_the_board() {
    for (lines, answer, numbers) in [
        ("4 9 2;3 5 7;8 6 1", "Undone: row 3 is empty.", "492357..."),
        ("4 9 2;3 5 7;8 6 6;8 6 1", "Undone: row 3 is empty.", "492357..."),
        ("4 9 2;3 5 7;8 1 6", "Undone: row 3 is empty.", "492357..."),
        ("r3c1=8;4 9 2;3 5 7;6 1 8", "Undone: row 3 holds only 8.", "4923578.."),
        (&format!("{WITH_CLUES};4 9 2;3 5 7;8 6 1"), "Undone: row 3 is empty.", "492357..."),
    ] {
        let session = typed(&format!("{lines};u"));
        assert_eq!((&*said(&session), &*board(&session)), (answer, numbers), "{lines}");
        assert_eq!(after(&session, "r").view(""), typed(lines).view(""), "{lines}");
        assert_eq!(tally(&after(&session, "8 1 6")), "solved 1, missed 0", "{lines}");
    }
    assert_eq!(tally(&typed("4 9 2;3 7 5;8 1 6;u;u;3 5 7;8 1 6")), "solved 1, missed 0");
}

#[test]
fn a_square_is_scored_whatever_is_on_the_board_and_undo_goes_back_to_that() {
    let squares =
        ["4 9 2;3 5 7;8 1 6", "3 5 7;4 9 2;8 1 6", "1 5 9;8 3 4;6 7 2", "1 2 3;4 5 6;7 8 9"];
    for (before, square) in iproduct!(["2 2 5", "1 1 1;1 1 1;1 1 1", "2 9 4;h;x", "2 2"], squares) {
        let start = typed(before);
        let session = after(&start, square);
        let numbers = square.replace([' ', ';'], "");
        assert_eq!(board(&session), numbers, "{before};{square}");

        let two_lines = board(&after(&start, square.rsplit_once(';').unwrap().0));
        let left = if two_lines[..6] == numbers[..6] { two_lines } else { board(&start) };
        assert_eq!(board(&after(&session, "u")), left, "{before};{square}");
    }
}

#[test]
fn of_two_squares_that_are_typed_one_after_the_other_each_gets_its_own_verdict() {
    let rows = solutions().flatten().unique().collect_vec();
    let squares = rows.into_iter().permutations(3).map(|rows| rows.concat());
    let squares = squares.filter(|it| it.iter().all_unique()).collect_vec();
    assert_eq!(squares.len(), 96);
    let start = typed("");
    for first in &squares {
        let by_rows = after(&start, &format!("{};y", rows_of(first).join(";")));
        let by_line = after(&start, &first.iter().join(""));
        for second in &squares {
            assert_eq!(
                after(&by_rows, &rows_of(second).join(";")).view(""),
                after(&by_line, &second.iter().join("")).view(""),
                "{first:?} {second:?}"
            );
        }
    }
}

#[test]
fn rows_keep_the_clues_and_start_no_round_after_one_with_clues() {
    let dealt = typed(WITH_CLUES);
    assert_eq!(board(&dealt), "4...5....");
    for numbers in solutions().map(|solution| solution.concat()) {
        let session = after(&dealt, &rows_of(&numbers).join(";"));
        assert_eq!(board(&session) == numbers.iter().join(""), numbers[0] == 4, "{numbers:?}");
        assert!(board(&session).starts_with('4'), "{numbers:?}");
    }

    let over = after(&dealt, "492357816;4 3 8;9 5 1;2 7 6");
    assert_eq!((&*board(&over), &*tip_of(&over)), ("492357816", ""));
}

#[test]
fn a_command_or_another_form_of_move_makes_the_puzzle_forget_the_lines() {
    for (between, is_scored) in [
        ("x", true),
        ("r", true),
        ("8 1", true),
        ("+---+", true),
        ("h", false),
        ("u", false),
        ("new", false),
        ("r2c2=5", false),
        ("2 2", false),
    ] {
        let session = typed(&format!("1 2 3;4 5 6;{between};7 8 9"));
        assert_eq!(session.score().is_some(), is_scored, "{between}");
    }
}

#[test]
fn nine_lines_of_one_number_are_only_steps_of_moves() {
    assert_eq!(board(&typed("4;9;2;3;5;7;8;1;6")), ".....5...");
}
