//! Arguments and exit statuses.

use std::ffi::OsStr;
use std::process::Command;

use crate::{GAME, assert_in_order, feed, transcript};

/// The one printable line that a wrong command line gets.
fn complaint(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let output = feed(Command::new(GAME).args(args), b"");
    assert_eq!((output.status.code(), output.stdout), (Some(2), Vec::new()));
    let line = String::from_utf8(output.stderr).unwrap().strip_suffix('\n').unwrap().to_owned();
    assert!(line.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{line:?}");
    line
}

#[test]
fn help_and_version_are_printed() {
    for flag in ["-h", "--help"] {
        assert_in_order(
            &transcript(flag, ""),
            &["Usage:", "loshu", "--vs", "--clues", "--seed", "--plain"],
        );
    }
    for flag in ["-V", "--version"] {
        assert_eq!(transcript(flag, ""), concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n"));
    }
}

#[test]
fn options_work_in_any_order_and_with_an_equals_sign() {
    let expected = transcript("loshu --clues 3 --seed 5", "");
    for args in
        ["--seed=5 --clues=3 loshu", "--plain --clues 3 --seed 5", "LoShu --clues=3 --seed 5"]
    {
        assert_eq!(transcript(args, ""), expected);
    }
    assert_eq!(transcript("board --vs human", "5\n"), transcript("", "5\n"));
}

#[test]
fn a_wrong_word_is_named_with_the_valid_ones() {
    for (args, wrong, valid) in [
        ("chess", "'chess'", "board, classic, loshu or fifteen"),
        ("board classic", "'classic'", "board, classic, loshu or fifteen"),
        ("--fast", "'--fast'", "--vs, --clues, --seed, --plain"),
        ("--vs harder", "'harder'", "easy, medium, hard, perfect"),
        ("--vs=", "''", "easy, medium, hard, perfect"),
        ("--vs", "--vs needs a value", "easy, medium, hard, perfect"),
        ("loshu --clues 9", "'9'", "0 to 8"),
        ("--seed -1", "'-1'", "0 to 18446744073709551615"),
        ("--plain=yes", "'--plain=yes'", "--plain alone"),
        ("loshu --vs easy", "--vs", "board, classic or fifteen"),
        ("ultimate --vs perfect", "perfect", "hard"),
        ("--vs 10 ultimate", "'10'", "medium, hard or human"),
        ("--first z", "'z'", "x or o"),
        ("loshu --first x", "--first", "board, classic or fifteen"),
        ("loshu --moves 5", "--moves", "board, classic or fifteen"),
        ("--moves", "--moves needs a value", "5,1,9"),
        ("--moves 5,1,5", "move 3, '5'", "Square 5 is not available."),
        ("--moves 5,,1", "move 2, ''", "is not a square."),
        ("--moves 5,u", "move 2, 'u'", "is not a square."),
        ("--moves 5,10", "move 2, '10'", "out of range."),
        ("--moves 1,4,2,5,3,6", "move 6, '6'", "The round is over."),
        ("classic --moves 2,2", "move 1, '2'", "only row 2."),
        ("ultimate --moves 55,33", "move 2, '33'", "Play in board 5."),
        ("ultimate --moves 55,53,3", "a lone '3'", "may have been cut"),
        ("classic --moves 22,11,3", "a lone '3'", "may have been cut"),
        ("ultimate --moves 44,40,04", "move 2, '40'", "Boards and squares count from 1."),
        ("ultimate --moves 44,44,40", "move 2, '44'", "Boards and squares count from 1."),
        ("classic --moves 11,00", "move 2, '00'", "Rows and columns count from 1."),
        ("--moves 4,0", "move 2, '0'", "Squares count from 1."),
        ("resume --vs easy", "a saved game", "resume alone"),
        ("classic --clues 0", "--clues", "loshu"),
    ] {
        assert_in_order(&complaint(args.split(' ')), &["tictactoe: ", wrong, valid]);
    }
}

#[test]
fn no_argument_reaches_the_terminal_as_a_control_sequence() {
    for arg in ["\x1b[2J", "--\u{9B}31m", "--vs=a\nb", &"x".repeat(10_000)] {
        assert!(complaint([arg]).len() < 200);
    }
    #[cfg(unix)]
    assert!(
        complaint([<OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"\xFF\x9B")])
            .contains("unknown game")
    );
}

#[test]
fn a_list_of_moves_is_read_as_people_and_chat_programs_write_it() {
    let expected = transcript("ultimate --moves 55,53,37 --vs human", "");
    for args in [
        "--moves|55,|53,|37",
        "--moves|55|,|53|,37|--plain",
        "--moves|55|53|37",
        "--moves|55 53 37",
        "--moves=55,|53,|37",
        "--moves|5 5, 5 3, 3 7",
        "--moves|55,3,7",
        "--moves|55,53,37,",
        "--moves|55,53,37.",
        "--moves|55,53,37`.",
        "\u{2014}moves|55,53,37",
        "\u{2013}moves|\u{201C}55|53|37\u{201D}",
        "--moves\u{A0}55,\u{A0}53,\u{200B}37",
        "--moves|５５，５３，３７",
    ] {
        let output = feed(Command::new(GAME).arg("ultimate").args(args.split('|')), b"");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected, "{args}");
    }
    assert_eq!(transcript("--moves 5 1", ""), transcript("--moves 5,1", ""));
}
