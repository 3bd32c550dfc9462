//! Playing on the full screen.

use crate::GAME;
use crate::window::{Window, appearance, command};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

fn reversed_cells(window: &Window) -> Vec<(u16, u16)> {
    let (rows, columns) = window.screen().size();
    let places = itertools::iproduct!(0..columns.get(), 0..rows.get());
    places.filter(|&(x, y)| window.screen().cell(y, x).unwrap().inverse()).collect()
}

#[test]
fn the_board_grows_with_the_window() {
    for (window_size, board_size) in [
        ((80, 24), (46, 22)),
        ((0, 0), (46, 22)),
        ((40, 44), (40, 40)),
        ((120, 50), (82, 43)),
        ((50, 16), (25, 10)),
    ] {
        let window = Window::game("", window_size);
        let ((left, top), (right, bottom)) = (window.find("┌"), window.find("┘"));
        assert_eq!((right - left + 1, bottom - top + 1), board_size);

        let (width, height) = ((right - left) / 3, (bottom - top) / 3);
        for (square, (row, column)) in (1..).zip(itertools::iproduct!(0..3, 0..3)) {
            let label =
                window.screen().cell(top + 1 + row * height, left + column * width + width / 2);
            assert_eq!(label.unwrap().contents(), square.to_string());
        }
    }
}

#[test]
fn a_win_a_rematch_and_a_tie_at_any_size() {
    for size in [(80, 24), (120, 50), (30, 10), (24, 8)] {
        let mut window = Window::game("", size);
        window.enter("1;4;2;5;3", "X wins!");
        window.find("Play again? (y/n)");
        assert!(!reversed_cells(&window).is_empty(), "the line stands out");
        window.enter("y", "O goes first.");
        assert!(reversed_cells(&window).is_empty());
        window.enter("5;1;3;7;4;6;2;8;9", "It's a tie.");
        window.send("n\r");
        assert!(window.finish().success());
        assert_eq!(window.screen().contents().trim(), "Score: X 1, O 0, ties 1");
    }
}

#[test]
fn a_win_has_a_banner_and_outlasts_a_refused_line_with_its_turning_point() {
    let mut window = Window::game("--vs perfect", (80, 24));
    for (lines, message) in
        [("1;2;4", "X takes 4. O takes 7. O wins!"), ("6", "O wins! The round is over.")]
    {
        window.enter(lines, message);
        assert!(reversed_cells(&window).contains(&window.find("O   W I N S")));
        window.find("Turning point: move 5,");
        assert_eq!((window.find(message).1, window.rows()[23].trim()), (22, "Play again? (y/n)"));
    }
}

#[test]
fn a_refusal_keeps_the_board_and_the_turn() {
    let mut window = Window::game("", (80, 24));
    window.enter("5", "X takes 5.");
    let board = window.rows()[..22].to_vec();
    for (line, cause) in
        [("5", "Square 5 is not available."), ("a", "is not a square"), ("11", "out of range")]
    {
        window.enter(line, cause);
        assert_eq!(window.rows()[..22], board);
        assert_eq!(window.find("O, choose").1, 23);
    }
}

#[test]
fn repainting_the_changes_gives_the_screen_of_a_full_repaint() {
    let mut window = Window::game("", (80, 24));
    let steps = [
        ("1", "X takes 1"),
        ("4", "O takes 4"),
        ("h", "Hint"),
        ("2;5;3", "X wins!"),
        ("u", "Undone"),
    ];
    for (lines, text) in steps {
        window.enter(lines, text);
        let changed = appearance(window.screen());
        window.repaint_after(|window| window.send("\x0c"));
        assert_eq!(appearance(window.screen()), changed);
    }
}

#[test]
fn a_move_writes_at_most_1400_bytes() {
    let mut window = Window::game("", (80, 24));
    for square in ["5", "1", "3", "7", "4", "6", "2", "8"] {
        window.send(square);
        window.wait_for_prompt(square);
        let written = window.output.len();
        window.enter("", &format!("takes {square}."));
        assert!(window.output.len() - written <= 1_400);
    }
}

#[test]
fn resizing_keeps_the_game_and_the_typed_line() {
    let mut window = Window::game("", (80, 24));
    window.send("5\r1");
    window.wait_for_prompt("1");
    let before = appearance(window.screen());
    window.resize((120, 50));
    window.wait_for_prompt("1");
    window.resize((23, 8));
    window.wait_for("too small");
    window.resize((80, 24));
    window.wait_for_prompt("1");
    assert_eq!(appearance(window.screen()), before);
}

#[test]
fn a_window_of_one_cell_does_not_crash() {
    let mut window = Window::open(command(GAME), (1, 1));
    window.wait_until("a frame", |window| window.output.ends_with(b"\x1b[1;1H"));
    assert!(window.screen().alternate_screen());
    window.send("5\r");
    window.resize((80, 24));
    window.wait_for("X takes 5.");
}

#[test]
fn arrows_write_the_prompt_and_highlight_its_square() {
    for (game, line, rest, answer) in [
        ("board", "1", "", "X takes 1."),
        ("classic", "1 1", "", "takes row 1, column 1."),
        ("fifteen", "4", "", "X takes 4."),
        ("loshu", "1 1 ", "8", "Row 1, column 1 holds 8."),
    ] {
        let mut window = Window::game(game, (80, 24));
        window.send(UP);
        window.wait_until("a highlight", |window| !reversed_cells(window).is_empty());
        let centre = reversed_cells(&window)[0];
        window.send(&[UP, LEFT].concat());
        window.wait_for_prompt(line);
        assert!(reversed_cells(&window)[0] < centre);
        window.enter(rest, answer);
    }
}

#[test]
fn a_click_takes_a_square_and_one_off_the_board_does_nothing() {
    for size in [(80, 24), (120, 50), (24, 8)] {
        let mut window = Window::game("", size);
        let (crossing, square) = (window.find("┼"), window.find(" 6 "));
        for place in [crossing, (0, size.1 - 1), (500, 500)] {
            window.click(place);
        }
        // No terminal should report a coordinate of 0, but one may.
        window.send("\x1b[<0;0;0M\x1b[0;0R");
        window.click(square);
        window.wait_for("X takes 6.");
    }
}

#[test]
fn clicks_work_in_the_other_games() {
    let mut classic = Window::game("classic", (80, 24));
    classic.click(classic.find("*"));
    classic.wait_for("Player 1 (X) takes row 1, column 1.");

    let mut fifteen = Window::game("fifteen", (30, 10));
    fifteen.click(fifteen.find("7"));
    fifteen.wait_for("X takes 7.");

    let mut loshu = Window::game("loshu", (80, 24));
    loshu.click(loshu.find("."));
    loshu.wait_for_prompt("1 1 ");
    loshu.enter("4", "Unused: 1 2 3 5 6 7 8 9");
}

#[test]
fn the_puzzle_waits_for_the_number_after_a_row_and_a_column() {
    let mut window = Window::game("loshu", (80, 24));
    window.enter("2 2", "A number for row 2, column 2");
    window.enter("5", "Row 2, column 2 holds 5.");
    assert!(!window.screen().contents().contains("Holding"));
}

#[test]
fn the_puzzle_puts_typed_rows_on_the_board_and_a_slip_costs_no_round() {
    let mut window = Window::game("loshu", (80, 24));
    window.enter("2 7 5", "As a row, it adds up to 14, not 15.");
    window.enter("9 5 1;4 3 8", "Unused: 2 6 7");
    window.enter("2 7 6", "The 9 5 1 in row 1 and the 4 3 8 in row 2 came off the board.");
    window.enter("u", "Undone: row 1 holds 9 5 1 and row 2 holds 4 3 8.");
    window.enter("r;9 5 1;4 3 8", "This is a Lo Shu square!");
    window.wait_for("missed    0");
}

#[test]
fn a_wrong_square_is_scored_each_time_that_it_is_typed() {
    let mut window = Window::game("loshu", (80, 24));
    window.enter("2 2 5;3 5 7;4 9 2;8 1 6", "missed    1");
    window.enter("3 5 7", "The round is over.");
    assert!(!window.screen().contents().contains("Not a Lo Shu square"));
    window.enter("y;3 5 7;4 9 2;8 1 6", "missed    2");
    window.find("solved    0");
}

#[test]
fn plain_mode_on_a_terminal_puts_typed_rows_on_the_board_too() {
    let mut window = Window::open(command(GAME).args(["loshu", "--plain"]), (80, 100));
    window.wait_for("Row, column and number:");
    window.send("4 9 2\r3 5 7\r8 1 5\r8 1 6\r");
    window.wait_for("Puzzles: solved 1, missed 0");
    window.find("Row 2 holds 3 5 7.");
    window.find("As a row, it adds up to 14, not 15.");
}

#[test]
fn the_help_opens_closes_and_leads_to_another_game() {
    let mut window = Window::game("", (80, 24));
    window.enter("5;?", "the magic-square puzzle");
    window.enter("", "X takes 5.");
    window.enter("?;loshu", "LO SHU");
}

#[test]
fn plain_mode_on_a_terminal_sends_no_escape_codes_and_no_second_echo() {
    for command in [command(GAME).arg("--plain"), command(GAME).env("TERM", "dumb")] {
        let mut window = Window::open(command, (80, 50));
        window.wait_for("X, choose");
        window.send("5\r");
        window.wait_for("O, choose");
        window.send("\x04");
        assert!(window.finish().success());
        assert!(window.screen().contents().contains("(1-9): 5\nX takes 5."));
        assert!(!window.output.contains(&0x1b));
    }
}

#[test]
fn a_100_kb_paste_is_read_to_its_last_key() {
    for (unit, last_line, outcome) in
        [("abcdefghij", "", "over 500 characters"), ("1\r4\r2\r5\r3\ry\r", "7", "takes 7.")]
    {
        let mut window = Window::game("", (80, 24));
        let paste = format!("{}{last_line}\r", unit.repeat(100_000 / unit.len()));
        window.send(&paste);
        window.wait_for(outcome);
        assert!(window.output.len() < 50_000, "{} bytes", window.output.len());
    }
}
