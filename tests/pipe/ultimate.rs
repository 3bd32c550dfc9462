//! Ultimate in plain mode, and games that are continued from a list of moves.

use itertools::Itertools;

use crate::{assert_in_order, transcript};

/// Every square of every board, so often that some line is always legal until the game ends.
fn every_move() -> String {
    (1..=9)
        .cartesian_product(1..=9)
        .map(|(board, square)| format!("{board}{square}\n"))
        .join("")
        .repeat(81)
}

fn lines_with<'a>(start: &str, text: &'a str) -> Vec<&'a str> {
    text.lines().filter(|line| line.starts_with(start)).collect()
}

/// The last board that was printed, the words below it and the question.
fn last_position(text: &str) -> String {
    let from_board = text.rsplit("\n\n").take(2).flat_map(str::lines);
    from_board.filter(|line| line.contains('|') || line.starts_with("Board")).join("\n")
        + text.rsplit_once(", choose").unwrap().1.split(':').next().unwrap()
}

#[test]
fn a_game_is_told_in_the_fixed_words() {
    assert_in_order(
        &transcript("ultimate", "1\n2\n33\n1\n3\n1\n11\n12\n2\n1\nh\n10\n"),
        &[
            "sends your opponent to the board of that number.",
            "X, choose a board (1-9): 1\nX, choose a square in board 1 (1-9): 2\n",
            "X takes board 1, square 2.\n",
            "\nPlay in board 2.\n",
            "\nO takes board 2, square 1.\n",
            "\nBoard 1: X has 2; O has none; free: 1, 3, 4, 5, 6, 7, 8 and 9.\n",
            "\nX takes board 1, square 1.\nX claims board 1.\n",
            "-- 1 --+== 2 ==+== 3 ==\n X X X | O 2 3 | O 2 3\n",
            "\nBoards: X has 1; O has none; free: 2, 3, 4, 5, 6, 7, 8 and 9.\n",
            "\nBoard 1 is closed.\n",
            "\nBoard 2, square 1 is not available.\n",
            "\nHint: ",
            "; estimate ",
            "\nResume: tictactoe ultimate --moves 12,21,13,31,11\n",
        ],
    );
}

#[test]
fn whole_games_end_are_scored_and_leave_a_line_that_replays_them() {
    for seed in 0..8 {
        let text = &transcript(&format!("ultimate --vs easy --seed {seed}"), every_move());
        assert_in_order(text, &[" claims board ", "\nScore: X ", "\nPlay again? (y/n) "]);
        assert_eq!(text.matches(" wins!\n").count() + text.matches("\nIt's a tie.\n").count(), 1);
        assert!(!text.contains("Resume:"));

        let replay = text.lines().last().unwrap();
        assert!(replay.starts_with("Replay: tictactoe ultimate --vs easy --moves "));
        let pasted = transcript("", format!("{replay}\nmoves\n"));
        assert_eq!(lines_with("Score: ", &pasted), lines_with("Score: ", text));
        assert_eq!(lines_with("Replay: ", &pasted), [replay; 2]);
    }
}

#[test]
fn a_seed_repeats_a_game_whatever_the_coach_is_asked() {
    let sweep = &every_move()[..3 * 81];
    for (level, before, after) in
        [("easy", sweep, sweep), ("medium", sweep, sweep), ("hard", "55\n", "u\n11\n")]
    {
        let play = |seed, between: &str| {
            let text = transcript(
                &format!("ultimate --vs {level} --seed {seed}"),
                [before, between, after].concat(),
            );
            lines_with("O takes", &text).join(" ")
        };
        let game = play(1, "");
        assert_eq!(play(1, "h\nreview\n"), game);
        assert!((2..9).any(|seed| play(seed, "") != game), "{level} ignores the seed");
    }
}

#[test]
fn the_resume_line_gives_the_same_position_turn_and_opponent_whoever_opened() {
    let second_round = every_move() + "y\n" + &every_move()[..3 * 20];
    for (args, input, options) in [
        ("ultimate", "53\n7\n1\nu\n", "--moves 53,37"),
        ("ultimate --first o", "53\nq\n", "--first o --moves 53"),
        ("--vs perfect", "ultimate\n53\n", "--vs hard --moves 53,3"),
        ("ultimate --vs easy --seed 1", &second_round, "--vs easy --first o --moves "),
    ] {
        let left = transcript(args, input);
        let command = left.lines().last().unwrap().strip_prefix("Resume: tictactoe ").unwrap();
        assert!(command.starts_with(&format!("ultimate {options}")), "{command}");
        let resumed = transcript(command, "");
        assert_eq!(last_position(&resumed), last_position(&left));
        assert_eq!(lines_with("Resume: ", &resumed), lines_with("Resume: ", &left));
    }
}

#[test]
fn listed_moves_are_played_for_both_sides_and_can_be_undone() {
    for (args, input, parts) in [
        (
            "--moves 5,1,9",
            "u\nu\nu\nu\n",
            &["after move 3", "Undone: 9 ", "Undone: 1 ", "Undone: 5 ", "nothing to undo"][..],
        ),
        (
            "--first o --moves 1,4,2,5,3",
            "y\n",
            &["O wins!", "Score: X 0, O 1, ties 0", "X goes first."],
        ),
        ("classic --moves 22,11", "u\n", &["1 O * *\n2 * X *\n", "Undone: row 1, column 1 is"]),
        ("fifteen --moves=5,1,2 --vs perfect", "u\n", &["O takes 8.", "Undone: 2 and 8 are"]),
        (
            "ultimate --moves 55,53 --vs easy",
            "u\n",
            &["square in board 3", "Undone: board 5, square 5 and"],
        ),
        (
            "ultimate --first O --vs easy",
            "",
            &["O goes first.", "\nO takes board ", "X, choose a square"],
        ),
    ] {
        assert_in_order(&transcript(args, input), parts);
    }
}

#[test]
fn a_review_lists_every_move_then_the_chart_and_the_swing() {
    let text = transcript("ultimate --moves 12,21,13,31,11", "review\n");
    let parts = [
        "\nReviewing.....",
        "\nMove 1: X 1 2, estimate ",
        "\nMove 5: X 1 1, ",
        "\n  ------\n",
        "\nBiggest swing: move ",
    ];
    assert_in_order(&text, &parts);
}
