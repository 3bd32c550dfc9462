//! Ultimate on the full screen, and a screen that stays alive while the computer thinks.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::window::Window;

/// A game of 44 moves.
pub const WHOLE_GAME: &str = "ultimate --moves \
    55,59,99,95,58,84,48,86,63,37,72,22,23,38,85,52,29,98,88,82,26,66,\
    61,11,13,39,96,64,45,56,65,53,71,17,77,74,44,46,67,76,73,14,49,92";

/// X holds board 1, and O is sent to board 5.
pub const OPENING: &str = "ultimate --moves 59,91,17,71,15,51,13,37,73,32,25";

#[test]
fn digits_arrows_and_the_mouse_play_at_any_size() {
    for size in [(24, 13), (80, 24), (120, 50)] {
        let mut window = Window::game(OPENING, size);
        window.send("3");
        window.wait_for("X to board 3.");
        window.find("»");
        window.enter("", "board 5, square 3.");
        window.send("\x1b[A\x1b[D");
        window.wait_for_prompt("3 4");
        window.enter("", "board 3, square 4.");

        // Only the board in play numbers its squares, and it lies above board 7.
        window.click(window.find("7"));
        window.wait_for("board 4, square 7.");
    }
}

#[test]
fn the_players_mark_comes_first_and_lines_typed_ahead_wait_their_turn() {
    let mut window = Window::game("ultimate --vs hard", (80, 24));
    window.enter("53;u;17", "X takes board 1, square 7. O takes board 7,");
    let output = String::from_utf8_lossy(&window.output);
    let (before, _) = output.split_once("O is thinking").unwrap();
    assert!(before.contains("X takes board 5, square 3.") && !before.contains("O takes"));
}

#[test]
fn a_resize_ctrl_c_and_a_signal_are_served_with_hours_of_hints_waiting() {
    for by_signal in [false, true] {
        let mut window = Window::game(OPENING, (80, 24));
        window.send(&"h\r".repeat(400_000));
        window.wait_for("Finding a hint");
        window.resize((100, 30));
        window.wait_for("ULTIMATE");
        match by_signal {
            true => window.signal(Signal::TERM),
            false => window.send("\x03"),
        }
        assert_eq!(window.finish().signal(), by_signal.then_some(Signal::TERM.as_raw()));
        window.find(&format!("Resume: tictactoe {OPENING}"));
    }
}

#[test]
fn a_review_shows_its_progress_and_then_its_chart() {
    let mut window = Window::game(OPENING, (80, 24));
    window.enter("review", "Who is ahead");
    assert!(String::from_utf8_lossy(&window.output).contains("Reviewing 11 of 11"));
    window.send("\x1b");
    window.wait_for("ULTIMATE");
}

#[test]
fn a_long_line_is_shown_so_that_it_copies_in_one_piece_and_another_program_opens_it() {
    let mut window = Window::game(WHOLE_GAME, (80, 24));
    window.enter("moves", "Enter returns");
    let line = window.screen().contents().lines().next().unwrap().to_owned();
    assert_eq!(line, format!("Replay: tictactoe {WHOLE_GAME}"));
    Window::game("", (80, 24)).enter(&line, "This game ended with move 44");
}

#[test]
fn the_mouse_is_left_to_the_terminal_while_the_line_to_copy_is_shown() {
    for (size, way_back) in [((80, 24), "\r"), ((80, 24), "\x1b"), ((24, 13), "3")] {
        let mut window = Window::game(OPENING, size);
        window.enter("moves", "Enter returns");
        // Ctrl-Z gives the terminal back and takes it again.
        window.repaint_after(|window| window.send("\x1a"));
        assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::None);
        assert!(window.screen().bracketed_paste());

        window.send(way_back);
        window.wait_until("the board", |window| !window.screen().contents().contains("Resume"));
        assert_eq!(window.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    }
}

#[test]
fn a_fresh_start_says_how_to_go_back_at_80x24() {
    let mut window = Window::game(OPENING, (80, 24));
    window.enter("easy", "Your game is set aside: type u to go back to it.");
    window.enter("u", "the earlier game and its score are back");
}
