//! Input as it really comes, and output that goes nowhere.

use std::io::Write;
use std::process::Command;

use crate::patience::in_time;
use crate::{GAME, assert_in_order, start, transcript};

#[test]
fn line_ends_marks_and_blanks_make_no_difference() {
    let expected = transcript("", "1\n4\n2\n5\n3\n");
    for input in [
        "1\r\n4\r\n2\r\n5\r\n3\r\n",
        "1\r4\r2\r5\r3\r",
        "1\n4\n2\n5\n3",
        "\u{FEFF}1\n4\n2\n5\n3\n",
        "\n1\n\n\r\n4\n \n2\n5\n3\n\n",
        " 1\n4 \n\t2\t\n\u{A0}5\n3\n",
    ] {
        assert_eq!(transcript("", input), expected, "{input:?}");
    }
}

#[test]
fn invisible_marks_are_ignored_in_a_move_in_a_pasted_command_and_on_the_command_line() {
    let directions = "\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\u{202D}\u{202E}\
                      \u{2066}\u{2067}\u{2068}\u{2069}";
    let marked_with = |mark: &str| {
        let input = "*7*\n*tictactoe ultimate --moves *55,53,37,74**\n".replace('*', mark);
        transcript(&"ultimate --moves *55,*53*".replace('*', mark), input)
    };
    let expected = marked_with("");
    assert!(expected.contains("O takes board 7, square 4."));
    for mark in directions.chars().chain("\u{AD}\u{200B}\u{2060}\u{FEFF}".chars()) {
        assert_eq!(marked_with(&mark.to_string()), expected, "{mark:?}");
    }
}

#[test]
fn utf16_is_named_and_plays_no_move() {
    for text in ["\u{FEFF}1\r\n4\r\n", "1\n4\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let output = transcript("", text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
            assert!(output.contains("UTF-16") && !output.contains("takes"), "{output}");
        }
    }
}

#[test]
fn play_goes_on_after_each_unreadable_line() {
    let input = [&b"\xC3\x28\n1\n"[..], &[b'7'; 50_000], b"\n2\n\x1b[31m\x07\n3\n"].concat();
    let causes = [
        "not valid UTF-8",
        "X takes 1.",
        "over 500 characters",
        "O takes 2.",
        "U+001B",
        "X takes 3.",
    ];
    let text = transcript("", input);
    assert_in_order(&text, &causes);
    assert_eq!(text.matches("over 500").count(), 1);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&mut Command::new(GAME));
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    in_time(move || while stdin.write_all(b"?\n").is_ok() {});
    let output = in_time(|| child.wait_with_output()).unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{self, Read};

    use super::*;

    #[test]
    fn a_full_disk_is_an_io_failure() {
        let output =
            crate::feed(Command::new("sh").args(["-c", "exec \"$0\" >/dev/full", GAME]), b"");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).starts_with("tictactoe: No space left"));
    }

    #[test]
    fn a_200_mb_line_passes_under_a_64_mb_cap() {
        let mut child =
            start(Command::new("sh").args(["-c", "ulimit -v 64000 && exec \"$0\"", GAME]));
        let mut input = io::repeat(b'1').take(200_000_000).chain(&b"\n5\n"[..]);
        let output = in_time(move || {
            io::copy(&mut input, child.stdin.as_mut().unwrap())?;
            child.wait_with_output()
        });
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        assert_in_order(&text, &["over 500 characters", "X takes 5."]);
    }
}
