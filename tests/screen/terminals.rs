//! Terminals as they really are: slow, limited, or left in a strange state by another program.

use std::num::NonZeroU16;

use rustix::io::ioctl_fionbio;
use vt100::{Color, Parser};

use crate::GAME;
use crate::window::{Window, command};

const SIZE: (u16, u16) = (80, 24);

#[test]
fn a_sequence_in_two_reads_is_no_text_and_esc_keeps_the_next_key() {
    let mut window = Window::game("", SIZE);
    window.send("7\x1b[<0;");
    window.wait_for_prompt("7");
    window.send("70;1M");
    window.enter("", "X takes 7.");
    window.enter("abc\x1b5", "O takes 5.");
    window.send("abc");
    window.wait_for_prompt("abc");
    window.send("\x1b");
    window.wait_for_prompt("");
}

#[test]
fn a_window_that_claims_thousands_of_columns_gets_only_the_first_200() {
    let mut window = Window::game("", (2500, 25));
    for (lines, text) in [
        ("5", "X takes 5."),
        ("?", "Enter"),
        ("review", "REVIEW"),
        ("show", "X has 5"),
        ("loshu", "LO SHU"),
        ("ultimate", "ULTIMATE"),
    ] {
        window.enter(lines, text);
        let widest = window.rows().iter().map(|row| row.trim_end().chars().count()).max().unwrap();
        assert!(widest <= 200, "{lines}: {widest}");
    }
}

#[test]
fn a_late_answer_to_another_programs_question_is_not_typed() {
    for answer in [
        "\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\",
        "\x1b]10;red\x07",
        "\x1bP>|tmux 3.4\x1b\\",
        "\x1b[?2026;2$y",
    ] {
        let mut window = Window::game("", SIZE);
        window.send(answer);
        window.enter("5", "X takes 5.");
    }
    Window::game("", SIZE).enter("\x1b]an answer with no end;5", "X takes 5.");
}

#[test]
fn alt_with_a_key_edits_the_line_and_never_wipes_it() {
    let mut window = Window::game("", SIZE);
    window.enter("easy\x1bb\x1bx\x1bO2Pvs \x1b\x1b[C", "computer O: easy");
}

#[test]
fn the_number_pad_is_asked_for_digits_and_works_either_way() {
    let mut window =
        Window::open(command("/bin/sh").args(["-c", "printf '\\033='; exec \"$0\"", GAME]), SIZE);
    window.wait_for_prompt("");
    assert!(window.output.starts_with(b"\x1b=") && !window.screen().application_keypad());
    window.send("\x1bOu\x1bOM");
    window.wait_for("X takes 5.");
}

#[test]
fn a_resize_is_painted_after_an_unknown_key() {
    let mut window = Window::game("", SIZE);
    window.send("5\x1b[E");
    window.wait_for_prompt("5");
    window.resize((100, 40));
    window.wait_for_prompt("5");
}

/// On macOS no process can exit while its output is stopped.
#[cfg(target_os = "linux")]
#[test]
fn one_signal_ends_the_process_while_its_output_is_stalled() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;
    use rustix::termios::{Action, tcflow};

    let (mut window, its_end) = Window::game_with_its_end(SIZE);
    tcflow(&its_end, Action::OOff).unwrap();
    window.send("5\r");
    window.signal(Signal::TERM);
    assert_eq!(window.wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    window.assert_modes_restored();
}

#[test]
fn a_terminal_that_does_not_block_is_waited_for() {
    for (args, size) in [(&["--plain"][..], (80, 200)), (&[], (240, 70))] {
        let unblock = |pts: std::os::fd::BorrowedFd| ioctl_fionbio(pts, true).unwrap();
        let mut window = Window::open_after(unblock, command(GAME).args(args), size);
        window.wait_for("X, choose");
        window.send(&format!("{}5\r", "?\r".repeat(100)));
        window.wait_for("X takes 5.");
        window.send("q\r");
        assert!(window.finish().success());
    }
}

#[test]
fn colours_and_characters_suit_the_locale_and_the_terminal() {
    for (name, value, has_colour, signs) in [
        ("LANG", "en_GB.utf8", true, "│▀✓"),
        ("LANG", "en_IN", true, "│▀✓"),
        ("LC_ALL", "C.UTF-8", true, "│▀✓"),
        ("LANG", "sr_RS.UTF-8@latin", true, "│▀✓"),
        ("NO_COLOR", "", true, "│▀✓"),
        ("NO_COLOR", "1", false, "│▀✓"),
        ("LC_ALL", "C", true, ""),
        ("LC_CTYPE", "POSIX", true, ""),
        ("LANG", "de_DE.ISO-8859-1", true, ""),
        ("TERM", "vt100", false, ""),
        ("TERM", "vte-256color", true, "│▀✓"),
        ("TERM", "linux", true, "│"),
    ] {
        let mut window = Window::open(command(GAME).arg("loshu").env(name, value), SIZE);
        window.wait_for_prompt("");
        window.enter("492357816", "This is a Lo Shu square!");
        let (x, y) = window.find("S O L V E D");
        let banner = window.screen().cell(y, x).unwrap();
        assert!(banner.inverse());
        assert_eq!(banner.fgcolor() != Color::Default, has_colour, "{name}={value}");
        let shown = String::from_iter(
            "│▀✓".chars().filter(|&sign| window.screen().contents().contains(sign)),
        );
        assert_eq!(
            (shown.as_str(), window.output.is_ascii()),
            (signs, signs.is_empty()),
            "{name}={value}"
        );
    }
}

#[test]
fn tmux_and_screen_get_ascii_unless_the_locale_names_utf_8() {
    for term in ["tmux-256color", "screen", "screen.xterm-256color"] {
        for (locale, is_ascii) in
            [("", true), ("en_US", true), ("C.UTF-8", false), ("UTF-8", false)]
        {
            let mut window =
                Window::open(command(GAME).env("TERM", term).env("LANG", locale), SIZE);
            window.wait_for_prompt("");
            assert_eq!(window.output.is_ascii(), is_ascii, "{term} {locale}");
        }
    }
}

#[test]
fn with_no_alternate_screen_the_score_gets_a_row_of_its_own() {
    let mut window = Window::game("", SIZE);
    window.enter("1;4;2;5;3", "X wins!");
    window.send("n\r");
    assert!(window.finish().success());
    let [rows, columns] = [24, 80].map(|length| NonZeroU16::new(length).unwrap());
    let mut console = Parser::new(rows, columns, 0);
    console.process(
        String::from_utf8_lossy(&window.output).replace("\x1b[?1049", "\x1b[?0").as_bytes(),
    );
    let rows: Vec<_> = console.screen().rows(0, 80).collect();
    assert_eq!(rows[22..], ["Score: X 1, O 0, ties 0", ""]);
}
