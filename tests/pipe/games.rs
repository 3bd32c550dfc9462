//! Whole games in plain mode.

use crate::{assert_in_order, transcript};

#[test]
fn a_line_on_the_last_square_is_a_win() {
    let text = transcript("", "1\n2\n3\n4\n5\n7\n8\n6\n9\n");
    assert_in_order(
        &text,
        &["X takes 9.", "X wins!", "Score: X 1, O 0, ties 0", "Play again? (y/n)"],
    );
    assert!(!text.contains("It's a tie."));
}

#[test]
fn a_bad_line_is_refused_once_and_costs_no_turn() {
    let text = transcript("", "a\n5\n5\n1\n");
    assert_eq!(text.matches("is not a square").count(), 1);
    assert_in_order(
        &text,
        &["X takes 5.", "Square 5 is not available.", "O, choose", "O takes 1."],
    );
}

#[test]
fn the_end_of_input_exits_and_so_does_10() {
    assert!(transcript("", "").ends_with("X, choose a square (1-9): \n"));
    assert!(transcript("", "10\n5\n").ends_with("X, choose a square (1-9): 10\n"));
}

#[test]
fn a_tie_is_followed_by_a_rematch_that_o_opens() {
    let text = transcript("", "5\n1\n3\n7\n4\n6\n2\n8\n9\nYES\n1\n4\n2\n5\n3\nno\n5\n");
    let first = ["It's a tie.", "No mistakes on either side.", "Score: X 0, O 0, ties 1"];
    let second = ["O takes 1.", "O wins!", "Three in a line: row 1.", "Score: X 0, O 1, ties 1"];
    assert_in_order(&text, &[&first[..], &second].concat());
    assert!(text.ends_with("Play again? (y/n) no\n"));
}

#[test]
fn classic_shows_its_asterisks_after_each_move() {
    assert_in_order(
        &transcript("classic", "1 1\n2\n4\n1\n1,1\n12\n22\n13\n"),
        &[
            "  1 2 3\n1 * * *\n2 * * *\n3 * * *\n",
            "Player 1 (X) takes row 1, column 1.",
            "Column 4 is out of range.",
            "  1 2 3\n1 X * *\n2 O * *\n3 * * *\n",
            "Row 1, column 1 is not available.",
            "Player 1 (X) wins!",
            "Score: X 1, O 0, ties 0",
        ],
    );
}

#[test]
fn loshu_ends_in_a_failure_or_a_success() {
    assert_in_order(
        &transcript("loshu", "111111111\n123456789\ny\n1 1 4\n492357816\n"),
        &[
            "1 is already used in row 1, column 1.",
            "Not a Lo Shu square: row 1 makes 6, row 3 makes 24, column 1 makes 12, \
             column 3 makes 18.",
            "Row sums: 6 (wrong), 15 (right), 24 (wrong)",
            "Play again? (y/n)",
            "Row sums: 4, 0, 0",
            "Unused: 1 2 3 5 6 7 8 9",
            "This is a Lo Shu square!",
            "Play again? (y/n)",
        ],
    );
}

#[test]
fn a_file_of_several_squares_has_each_one_judged() {
    let file = "3\r\n8,1,6\r\n3,5,7\r\n4,9,2\r\n\r\n1 2 3\r\n4 5 6\r\n7 8 9\r\n\
                [[4, 9, 2], [3, 5, 7], [8, 1, 6]]";
    let verdicts =
        ["This is a Lo Shu square!", "Not a Lo Shu square: ", "Type u", "This is a Lo Shu square!"];
    assert_in_order(
        &transcript("loshu", file),
        &[&verdicts[..], &["Puzzles: solved 2, missed 1"]].concat(),
    );
}

#[test]
fn the_end_offers_a_review_with_a_verdict_on_every_move() {
    assert_in_order(
        &transcript("", "1\n4\n2\n5\n9\n7\n3\nreview\n"),
        &[
            "Type review",
            "\nMove 1: X 1, good.\n",
            "\nMove 6: O 7, mistake: O could have won at once with 6.\n",
            "Move 7: X 3, good.\nType retry 6, or another move's number, to try it again.\n",
            "Play again?",
        ],
    );
}

#[test]
fn why_prints_its_line_in_each_games_notation_and_changes_nothing() {
    for (args, input, line) in [
        ("--moves 1,4,2,5", "why\n", "\nLine: X 3.\nWith best play X wins.\n"),
        ("--moves 1,4,2,5,3", "review\nwhy\n", "\nLine: O 4, X "),
        ("classic --moves 11,21,12,22", "why 4\n", "\nLine: O 2 2, X 1 3.\n"),
        ("fifteen --moves 5,1,2,3", "h\nwhy?\n", "\nLine: X 8.\n"),
        ("ultimate --moves 55,53", "why 1\n", "\nLine: X 5 5, O 5 "),
    ] {
        let text = transcript(args, format!("{input}show\n"));
        let shown = transcript(args, "show\n");
        assert_in_order(&text, &[line, shown.split_once("show\n").unwrap().1]);
    }
}

#[test]
fn fifteen_shows_the_hands_and_only_at_the_end_the_square() {
    let text = transcript("fifteen", "5\n1\n2\n3\nh\n8\n");
    let (during, end) = text.split_once("X wins!").unwrap();
    assert_in_order(
        during,
        &["X      2     5\nfree       4   6 7 8 9\nO    1   3\n", "Hint: 8 wins with"],
    );
    assert!(!during.contains('|'));
    assert_in_order(
        end,
        &["2 + 5 + 8 = 15", "  4  |  9  | 2 X", " 3 O | 5 X |  7", " 8 X | 1 O |  6"],
    );
}

#[test]
fn a_seed_repeats_a_game_and_a_deal() {
    for args in ["--vs easy", "fifteen --vs=medium", "loshu --clues 4"] {
        let play =
            |seed| transcript(&format!("{args} --seed {seed}"), "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
        assert_eq!(play(7), play(7));
        assert_ne!(play(7), play(8));
    }
}

#[test]
fn the_help_leads_to_the_other_games() {
    let text = transcript("", "?\nclassic\nloshu\nfifteen\n");
    assert_in_order(
        &text,
        &["\nclassic  ", "\nloshu  ", "\nfifteen  ", "CLASSIC", "LO SHU", "FIFTEEN"],
    );
}

#[test]
fn input_that_ends_inside_a_square_says_so() {
    let text = transcript("loshu", "4 9 2\n3 5 7\n");
    assert!(text.ends_with("\nThe square is incomplete: it ended after 2 of 3 rows.\n"));
    assert!(!transcript("loshu", "1 1 4\n2 2 5\n").contains("incomplete"));
}

#[test]
fn words_mode_says_all_that_plain_mode_does_and_draws_nothing() {
    for (game, input) in [
        ("board", "1\n4\n2\n5\n3\nreview\n"),
        ("ultimate", "55\n3\nreview\n"),
        ("classic", "22\n"),
        ("loshu", "225\n"),
        ("fifteen", "5\n"),
    ] {
        let plain = transcript(game, input);
        let is_sentence = |line: &&str| {
            line.contains(|c: char| c.is_ascii_lowercase())
                && !line.starts_with("free ")
                && !line.starts_with("Who is ahead")
        };
        let words = transcript(&format!("{game} --words"), input);
        let sentences = plain.lines().filter(is_sentence);
        // A review says once that it is working, and prints no dot for each move.
        let sentences =
            sentences.map(|it| if it.starts_with("Reviewing.") { "Reviewing." } else { it });
        itertools::assert_equal(words.lines().skip(1), sentences);
    }
}

#[test]
fn a_retry_is_called_one_below_each_board_and_in_show_and_moves() {
    let label = "\nThis is a retry: it is only practice, and does not score.\n";
    let text = transcript("--moves 1,4,2,5", "retry 4\n6\nshow\nmoves\n3\ny\n5\nshow\nmoves\n");
    let score = "Score: X 0, O 0, ties 0\n";
    let line = "Resume: tictactoe board --moves 1,4,2,6\n";
    let (shown, copied) = (format!("{label}{score}"), format!("{label}{line}"));
    assert_in_order(
        &text,
        &["\nBack before move 4.", label, "O takes 6.", label, &shown, &copied, "X wins!", &shown],
    );
    assert_eq!(text.matches(label).count(), 5);

    let text = transcript("ultimate --moves 55,53", "retry 2\n51\n");
    assert!(text.ends_with(&format!("{label}Resume: tictactoe ultimate --moves 55,51\n")));
}
