//! Whole chat messages, pasted at once into a terminal that marks its pastes.

use crate::window::Window;

const NEWS: &str = "X takes board 3, square 7.";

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

#[test]
fn after_a_command_the_rest_of_a_paste_does_nothing_and_the_next_typed_line_counts() {
    for text in [
        "R 55,53,37\nyour turn\n",
        "R 55,53,37\n1\n",
        "R 55,53,37\neasy\n",
        "R 55,53,37\n1",
        "Resume: tictactoe\nultimate --moves 55,\n53,37\n\n2\n",
        "R 55,53\n,37",
        "R 55,53,\n\u{1F44D}\n37\n1\n",
        "Sam, 10:32\nR 55,53,37\n\u{1F44D}\n1\nq\nu\n10\n",
        "more tictactoe today?\nR 55,53,37\n1\n",
        "R 55,53,37\nR 55,53,38\n",
    ] {
        let mut window = game_of_two_moves();
        window.paste(&message(text));
        window.send("\r");
        catch_up(&mut window);
        assert!(window.screen().contents().contains(NEWS), "{text}");
        window.enter("4", "O takes board 7, square 4.");
        assert_eq!(game_at_exit(window), "--moves 55,53,37,74", "{text}");
    }
}

#[test]
fn the_refusal_of_a_pasted_command_stays_in_view() {
    let mut window = game_of_two_moves();
    window.paste(&message("R 55,53,47\n1\n"));
    catch_up(&mut window);
    window.find("Cannot open that");
    assert_eq!(game_at_exit(window), "--moves 55,53");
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
fn in_a_paste_that_never_ends_ctrl_c_exits_and_esc_brings_the_keyboard_back() {
    for (keys, moves) in [("", "--moves 55,53,37"), ("\x1b4\r", "--moves 55,53,37,74")] {
        let mut window = game_of_two_moves();
        window.send(&message("\x1b[200~R 55,53,37\r1\r"));
        window.wait_for(NEWS);
        window.send(keys);
        assert_eq!(game_at_exit(window), moves);
    }
}

#[test]
fn a_paste_right_after_esc_is_still_a_paste() {
    let mut window = game_of_two_moves();
    window.send(&message("\x1b\x1b[200~R 55,53,37\r1\r\x1b[201~"));
    assert_eq!(game_at_exit(window), "--moves 55,53,37");
}
