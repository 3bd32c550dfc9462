//! Whole chat messages, pasted at once into a terminal that marks its pastes.

use itertools::Itertools;

use crate::GAME;
use crate::window::{Window, command};

const NEW_MOVE: &str = "X takes board 3, square 7.";
const WAITING: &str = "Waiting for the end of the paste; Esc drops it";

fn game_of_two_moves() -> Window {
    Window::game("ultimate --moves 55,53", (80, 24))
}

/// The text with a command, up to its list of moves, in place of each `R`.
fn message(text: &str) -> String {
    text.replace("R ", "Resume: tictactoe ultimate --moves ")
}

/// Waits until all that was sent has been handled, and the prompt is empty.
fn catch_up(window: &mut Window) {
    window.send("x");
    window.wait_for_prompt("x");
    window.send("\x7f");
    window.wait_for_prompt("");
}

/// Exits with Ctrl-C, and returns the options of the game that was open.
fn game_at_exit(mut window: Window) -> String {
    window.send("\x03");
    assert!(window.finish().success());
    window.screen().contents().trim().rsplit_once("tictactoe ultimate ").unwrap().1.to_owned()
}

/// Checks that these pastes, and then Enter, play the new move and do nothing else.
fn assert_only_the_new_move_is_played(pastes: &[&str]) {
    let mut window = game_of_two_moves();
    pastes.iter().for_each(|text| window.paste(&message(text)));
    window.send("\r");
    catch_up(&mut window);
    assert!(window.screen().contents().contains(NEW_MOVE), "{pastes:?}");
    window.enter("4", "O takes board 7, square 4.");
    assert_eq!(game_at_exit(window), "--moves 55,53,37,74", "{pastes:?}");
}

#[test]
fn whatever_stands_above_or_below_the_newest_line_does_nothing() {
    let too_long = format!("R 55,53 {}", "and so on ".repeat(60));
    for other in [
        "Up for more tictactoe ultimate?",
        "$ tictactoe ultimate",
        "tictactoe",
        "> R 55,53",
        "> R 55,53,37",
        "> Resume: tictactoe\n> ultimate\n> --moves 55,\n> 53",
        "R 55\n10:31\nR 55,53\n10:32",
        "> R 55,...",
        "> R 55,5...",
        "> R 55,53,37\u{2026}",
        "> R 55,53,",
        "> R 55,53 10:32",
        "> R 55, 53 2nd try",
        &too_long,
        "1",
        "10",
        "easy",
        "Sam, 10:32\n\u{1F44D}\n1\nq\nu",
    ] {
        assert_only_the_new_move_is_played(&[&format!("{other}\nR 55,53,37")]);
        assert_only_the_new_move_is_played(&[&format!("R 55,53,37\n{other}")]);
    }
}

#[test]
fn a_command_may_come_in_several_lines_and_in_several_pastes() {
    for pastes in [
        &["1\nResume: tictactoe\nultimate --moves 55,\n53,37\n\n2\n"][..],
        &["R 55,53\n,37"],
        &["> R 55,53\nR 55,\n53,37 \u{1F44D}\n1\n"],
        &["R 55,\n", "53,37 \u{E0} toi\n1\n"],
        &["R 55,53,\n\u{1F44D}\nSam\n37\n1\n"],
        &["> R 55,53,\n10:32 Sam:\tR 55,53,37"],
        &["1\nR 55,\n", "53,37\n1\n"],
        &["1\nR 55,", "53,37\n1\n"],
        &["Resume: tictactoe ultimate", "\n--moves 55,53,37\n1\n"],
        &["tictactoe ultimate --first\n", "\nx\n--moves 55,53,37\n"],
        &["R 55,\n", "show\n7\n"],
    ] {
        assert_only_the_new_move_is_played(pastes);
    }
}

#[test]
fn a_last_line_with_no_line_end_waits_for_enter() {
    let mut window = game_of_two_moves();
    window.paste("1\nultimate --moves 55,53,37");
    window.wait_for_prompt("ultimate --moves 55,53,37");
    assert_eq!(game_at_exit(window), "--moves 55,53");

    let mut window = game_of_two_moves();
    window.paste(&message("R 55,53,37\n> R 55,53,37"));
    window.wait_for(NEW_MOVE);
}

#[test]
fn a_paste_that_cannot_be_used_says_why_and_changes_nothing() {
    let different = "That paste holds different games. Paste only the one line that you want.";
    for (text, answer) in [
        ("R 55,53,38\nsorry, I meant\nR 55,53,37\n", different),
        ("R 55,53,37,74\nR 55,53,38\n", different),
        ("R 55,53 --vs 3\nR 55,53,37\n", different),
        ("R 55,53 --first o\nR 55,53,37\n", different),
        ("R 55,53,38\nR 55,53,37 sorry, 2nd try\n", different),
        ("R 55,53,38\u{2026}\nR 55,53,37\n", different),
        ("R 55,53,47\nR 55,53,37\n", different),
        ("1\nR 55,53,47\n1\n", "Cannot open that: --moves cannot play move 3"),
        ("R 55 53\n37 71\n", "The numbers below that list may be more moves. Paste the list as"),
        ("> R 55,...\nR 55,53,\n", "That line may have been cut."),
        ("1\nR 55,53\u{2026}\n1\n", "Cannot use the character U+2026."),
    ] {
        let mut window = game_of_two_moves();
        window.paste(&message(text));
        catch_up(&mut window);
        window.find(answer);
        assert_eq!(game_at_exit(window), "--moves 55,53", "{text}");
    }
}

#[test]
fn the_newest_line_gets_its_own_refusal_whatever_quote_stands_above_or_below_it() {
    let too_long = format!("{} R 55,53,37", "and so on ".repeat(60));
    let more = "could be more of the command";
    for (newest, answer) in [
        ("R 55,53,37 back at 2", more),
        ("R 55, 53, 37 back at 2", more),
        ("R 55 53 37 back at 2", more),
        ("R \"55,53,37\" back at 2", more),
        ("R 55,53,\n37 back at 2", more),
        ("R 55,53\n,37 back at 2", more),
        ("R 55,5\n3,37 back at 2", more),
        ("R 55,53,47", "cannot play move 3"),
        ("R 55,53,3710:32", "cannot play move 3"),
        ("R 55,53,3", "That line may have been cut."),
        ("R 55,53,37\u{2026}", "Cannot use the character U+2026."),
        ("R 55,53,\n37 \u{1F44D}\u{2026}", "Cannot use the character U+2026."),
        ("Well\u{2026} R 55,53,\n37", "Cannot use the character U+2026."),
        ("R 55,53 R 55,53,37 back at 2", "Cannot open that"),
        (&too_long, "The line is over 500 characters."),
    ] {
        for text in ["NEW\n", "> R 55,53\nNEW\n", "NEW\n> R 55,53\n", "> R 55\nNEW\n> R 55,...\n"] {
            let text = text.replace("NEW", newest);
            let mut window = game_of_two_moves();
            window.paste(&message(&text));
            catch_up(&mut window);
            let shown = window.screen().contents().split_whitespace().join(" ");
            assert!(shown.contains(answer), "{text}: {shown}");
            assert_eq!(game_at_exit(window), "--moves 55,53", "{text}");
        }
    }
}

#[test]
fn a_paste_holds_500_kb_and_a_longer_one_is_refused_whole() {
    let refusal = "That paste is over 500 kB.";
    for (length, answer, moves) in [
        (500_000, NEW_MOVE, "--moves 55,53,37"),
        (500_001, refusal, "--moves 55,53"),
        (600_000, refusal, "--moves 55,53"),
    ] {
        let mut text = message("R 55,53,37\n") + &"your turn\n".repeat(length / 10);
        text.truncate(length);
        let mut window = game_of_two_moves();
        window.paste(&text);
        catch_up(&mut window);
        window.find(answer);
        assert_eq!(game_at_exit(window), moves);
    }
}

#[test]
fn pastes_that_follow_each_other_fit_in_25_mb() {
    let script = "ulimit -d 25000; exec \"$0\" ultimate --moves 55,53";
    let mut window = Window::open(command("/bin/sh").args(["-c", script, GAME]), (80, 24));
    window.wait_for_prompt("");
    let marked = |text: String| format!("\x1b[200~{}\x1b[201~", message(&text));
    let long = marked(format!("R 55,53\r{}", "x".repeat(400_000)));
    window.send(&(long.repeat(75) + &marked("R 55,53,37\r".into())));
    window.wait_for(NEW_MOVE);
}

#[test]
fn a_paste_with_no_command_works_as_typed_lines_do() {
    let mut window = game_of_two_moves();
    window.paste(&message("R 55,53,37\n"));
    window.paste("\n4\n1\n2");
    window.wait_for_prompt("2");
    window.enter("", "O takes board 1, square 2.");

    for (game, text, result) in
        [("", "1\n4\n2\n5\n3\n", "X wins"), ("loshu", "4 9 2\n3 5 7\n8 1 6\n", "This is a Lo Shu")]
    {
        let mut window = Window::game(game, (80, 24));
        window.paste(text);
        window.wait_for(result);
    }
}

#[test]
fn after_a_click_a_pasted_square_stands_alone_and_one_number_completes_the_move() {
    for (row_first, name) in [("", "1 1 "), ("2\r", "row 1, column 1: ")] {
        for (text, answer) in [
            ("4 9 2\n3 5 7\n8 1 6\n", "This is a Lo Shu square!"),
            ("4\n9\n2\n3\n5\n7\n8\n1\n6\n", "This is a Lo Shu square!"),
            ("  0 1 2\n0 8 1 6\n1 4 9 2\n2 3 5 7\n", "Not a Lo Shu square"),
            ("4\n2 2 5\n", "Unused: 1 2 3 6 7 8 9"),
        ] {
            let mut window = Window::game("loshu", (80, 24));
            let first_square = window.find(".");
            window.send(row_first);
            window.click(first_square);
            window.wait_until(name, |window| window.rows()[23].contains(name.trim_end()));
            window.paste(text);
            window.wait_for(answer);
        }
    }
}

#[test]
fn a_pasted_wrong_square_is_not_praised_for_the_rows_of_an_earlier_paste() {
    let mut window = Window::game("loshu", (80, 24));
    window.paste("4 9 2\n3 5 7\n");
    window.wait_for("Row 2 holds 3 5 7.");
    window.paste("8 1 6\n3 7 5\n4 9 2\n");
    window.wait_for("missed    1");
    window.find("solved    0");
}

#[test]
fn a_paste_that_never_ends_names_esc_and_is_dropped() {
    for (label, keys, moves) in [
        ("Ctrl-C alone", "", "--moves 55,53"),
        ("Esc, and then a move", "\x1b4\r", "--moves 55,53,34"),
        ("another paste", "\x1b[200~5\r\x1b[201~", "--moves 55,53,35"),
    ] {
        let mut window = game_of_two_moves();
        window.send(&message("\x1b[200~R 55,53,37\r1\r"));
        window.wait_for(WAITING);
        window.send(keys);
        assert_eq!(game_at_exit(window), moves, "{label}");
    }
}

#[test]
fn the_smallest_window_names_esc_too_and_esc_keeps_the_typed_line() {
    let mut window = Window::game("", (24, 8));
    window.send("5\x1b[200~1");
    window.wait_for("Waiting; Esc cancels");
    window.send("\x1b");
    window.wait_for_prompt("5");
}

#[test]
fn a_paste_right_after_esc_is_still_a_paste() {
    let mut window = game_of_two_moves();
    window.send(&message("\x1b\x1b[200~R 55,53,37\r1\r\x1b[201~"));
    assert_eq!(game_at_exit(window), "--moves 55,53,37");
}
