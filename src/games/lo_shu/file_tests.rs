//! What the puzzle makes of the lines of a file.

use itertools::Itertools;
use proptest::prelude::*;

use super::tests::tip_of;
use crate::rules::solutions;
use crate::session::GameKind;
use crate::testing::{check_reaching, enter_all, played, said};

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

#[test]
fn undo_leaves_the_rows_of_a_pipe_alone() {
    let mut session = played(GameKind::LoShu, "8 1 6;u");
    assert!(said(&session).starts_with("There is nothing to undo."));
    enter_all(&mut session, "3 5 7;4 9 2");
    assert_eq!(said(&session), "This is a Lo Shu square!");
}

#[test]
fn a_pipe_is_told_that_the_end_of_a_round_drops_its_rows() {
    let session = played(GameKind::LoShu, "114;129;132;225;237;318;321;336;x;4 5 6;2 1 3");
    assert_eq!(tip_of(&session), "The square is incomplete: it ended after 1 of 3 rows.");
    assert_eq!((&*said(&session), session.unfinished_input()), ("This is a Lo Shu square!", None));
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
