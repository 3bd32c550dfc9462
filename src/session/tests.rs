//! Commands and refusals in all five games.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::{GameKind, PastePart, Session, Settings};
use crate::games::activity::Source;
use crate::testing::{
    GAMES, any_line, any_settings, check_reaching, enter_all, has_asked_ultimates_coach,
    is_refusal, played, said, started, started_from,
};
use crate::view::{Change, Page, View};

/// A line that every game refuses. Its only effect is to end the highlight of a hint.
const REFUSED: &str = "vs";

pub const WON_BY_THE_OPENER: &str =
    "75,59,97,78,84,49,93,38,85,57,73,37,74,43,36,62,21,18,86,67,71,13,31,17,76,68,95";

const FRESH_START: &str = "new|restart|first [xo]|easy|computer|vs human|clues 2|board|ultimate";

#[test]
fn each_refusal_names_its_cause() {
    use GameKind::{Board, Classic, Fifteen, LoShu, Ultimate};
    for (game, lines, cause) in [
        (Board, "5;5", "Square 5 is not available."),
        (Board, "a", "\"a\" is not a square."),
        (Board, "0", "Square 0 is out of range."),
        (Board, "11", "Square 11 is out of range."),
        (Board, "-1", "Square -1 is out of range."),
        (Board, "261", "Square 261 is out of range."),
        (Board, "99999999999999999999999", "Square 999999999... is out of range."),
        (Board, "05", "Write 05 as plain 5."),
        (Board, "5.0", "Write 5.0 as plain 5."),
        (Board, "inf", "\"inf\" is not a square."),
        (Board, &"9".repeat(400), "Square 999999999... is out of range."),
        (Fifteen, "1.5", "\"1.5\" is not a whole number."),
        (Fifteen, "-0.5", "\"-0.5\" is not a whole number."),
        (Fifteen, "12.0", "Number 12.0 is out of range."),
        (LoShu, "1 2 1.5", "\"1.5\" is not a whole number."),
        (LoShu, "1 2 9.0", "Write 9.0 as plain 9."),
        (Board, "4 7", "That is more than one square."),
        (Board, "\u{1F600}", "Cannot use the character U+1F600."),
        (Board, "é", "That is not one of a-z or 0-9."),
        (Board, "1 1", "Squares are numbered 1-9 here."),
        (Board, "row 2, column 3", "Squares are numbered 1-9 here."),
        (Board, "square 10", "Square 10 is out of range."),
        (Board, "hello there", "\"hello there\" is not a square."),
        (Board, "b2", "\"b2\" could mean several squares."),
        (Fifteen, "1 1", "That is more than one number."),
        (Classic, "A1", "\"a1\" could mean several squares."),
        (Classic, "1;c3", "\"c3\" could mean several squares."),
        (Classic, "01 02", "Write 01 as plain 1."),
        (Classic, "2. 2", "Write 2 without the dot."),
        (Ultimate, "5. 3", "Write 5 without the dot."),
        (LoShu, "1. 2. 9.", "Write 1 without the dot."),
        (Classic, "column 3", "A move is two numbers."),
        (Classic, "row 1 row 2", "A move is two numbers."),
        (Classic, "2 -3", "Column -3 is out of range."),
        (LoShu, "5 5 5;5 5 5;5 5 5", "5 is already used in row 1, column 1."),
        (LoShu, "8 1 6;3 5 7;4 9 12", "Number 12 is out of range."),
        (LoShu, "8.5 1 6 3 5 7 4 9 2", "\"8.5\" is not a whole number."),
        (Board, "\x1b[2J", "Cannot use the character U+001B."),
        (Board, "y", "The round is not over."),
        (Board, "n", "The round is not over."),
        (Board, "u", "There is nothing to undo."),
        (Board, "5;u;1;r", "There is nothing to redo."),
        (Board, "1;4;2;5;3;6", "The round is over."),
        (Board, "1;4;2;5;3;h", "The round is over."),
        (Board, "vs", "\"vs\" needs a value after it."),
        (Board, "vs harder", "\"vs\" does not take \"harder\"."),
        (Board, "level 10", "\"level\" does not take \"10\"."),
        (Board, "first z", "\"first\" does not take \"z\"."),
        (Board, "review", "There is no move to review yet."),
        (Board, "retry", "There is no move to retry yet."),
        (Board, "resume", "No unfinished game is saved."),
        (Board, "resume 0", "The list of saved games has no such number."),
        (Ultimate, "moves", "There is no list of moves to show."),
        (Board, "easy;first o;retry", "There is no move to retry yet."),
        (Board, "5;retry 2", "This round has no such move."),
        (Board, "5;retry 0", "This round has no such move."),
        (Board, "5;retry x", "\"retry\" does not take \"x\"."),
        (Board, "easy;5;retry 2", "The computer made move 2."),
        (Board, "why 1", "This round has no such move."),
        (Board, "why not", "\"why\" does not take \"not\"."),
        (Board, "1;4;2;5;3;why", "The round is over."),
        (LoShu, "why", "The puzzle has no moves to follow."),
        (LoShu, "retry", "The puzzle has no review."),
        (Ultimate, "53;53", "Play in board 3."),
        (Ultimate, "55;5", "Board 5, square 5 is not available."),
        (Ultimate, "12;21;13;31;11;1", "Board 1 is closed."),
        (Ultimate, "12;21;13;31;11;1 2", "Board 1 is closed."),
        (Ultimate, "12;21;13;31;11;45;1 2", "Play in board 5."),
        (Ultimate, "0", "Board 0 is out of range."),
        (Ultimate, "50", "Square 0 is out of range."),
        (Ultimate, "5;x", "\"x\" is not a square."),
        (Ultimate, "5 3 1", "A move is a board and a square."),
        (Ultimate, "perfect", "No level plays Ultimate perfectly."),
        (LoShu, "first o", "The puzzle has no opponent."),
        (LoShu, "review", "The puzzle has no review."),
        (Board, "clues 9", "\"clues\" does not take \"9\"."),
        (Fifteen, "5;5", "Number 5 is not available."),
        (Fifteen, "12", "Number 12 is out of range."),
        (Classic, "2 3;2,3", "Row 2, column 3 is not available."),
        (Classic, "4 1", "Row 4 is out of range."),
        (Classic, "1 4", "Column 4 is out of range."),
        (Classic, "10", "Column 0 is out of range."),
        (Classic, "1;4", "Column 4 is out of range."),
        (Classic, "0 4", "Row and column are both out of range."),
        (Classic, "1 b", "\"b\" is not a column."),
        (Classic, "1 2 3", "A move is two numbers."),
        (Classic, ",,", "A move is two numbers."),
        (LoShu, "1 1 4;2 3 4", "4 is already used in row 1, column 1."),
        (LoShu, "1 1 1 1 1 1 1 1 1", "1 is already used in row 1, column 1."),
        (LoShu, "555555555", "5 is already used in row 1, column 1."),
        (LoShu, "1 1 10", "Number 10 is out of range."),
        (LoShu, "492357810", "Number 0 is out of range."),
        (LoShu, "4 1 1", "Row 4 is out of range."),
        (LoShu, "1 2", "Row 1, column 2 needs a number."),
        (LoShu, "1 2 3 4", "A move is three numbers, or all nine."),
        (LoShu, "clear", "\"clear\" needs a row and a column."),
        (LoShu, "magic", "\"magic\" is not a move."),
        (LoShu, "human", "The puzzle has no opponent."),
        (LoShu, "vs easy", "The puzzle has no opponent."),
    ] {
        let session = played(game, lines);
        assert!(is_refusal(&session), "{lines}");
        assert_eq!(session.reply().messages[0].text, cause);
    }
}

#[test]
fn a_refusal_never_quotes_a_working_command_that_is_only_a_piece_of_the_line() {
    let commands = ["q", "exit", "undo", "h", "?", "new", "easy", "board"];
    let forms = [":C", "C()", "C.", "\"C\"", "/C", "C it", "C, 0", "C 0 0"];
    for (game, source) in iproduct!(GAMES, [Source::Script, Source::Terminal]) {
        for (before, command, form) in iproduct!(["", "2"], commands, forms) {
            let line = form.replace('C', command);
            let mut session = started_from(source, Settings { game, ..Settings::default() });
            enter_all(&mut session, &format!("{before};{line}"));
            let said = said(&session);
            let quote = said.strip_prefix('"').and_then(|rest| rest.split_once("\" is not"));
            assert!(is_refusal(&session), "{line}: {said}");
            assert!(quote.is_none_or(|(quote, _)| quote == line), "{line}: {said}");
        }
    }
    assert!(said(&played(GameKind::Board, ":q")).starts_with("\":q\" is not a square."));
}

#[test]
fn where_10_does_not_exit_its_refusal_names_q() {
    for (game, source) in
        iproduct!([GameKind::Classic, GameKind::LoShu], [Source::Script, Source::Terminal])
    {
        for (lines, names_q) in [("10", true), ("1;10", true), ("20", false)] {
            let mut session = started_from(source, Settings { game, ..Settings::default() });
            enter_all(&mut session, lines);
            let said = said(&session);
            assert_eq!(said.ends_with(" Type q to exit."), names_q, "{said}");
            assert!(is_refusal(&session) && said.len() <= 80, "{said}");
        }
    }
}

#[test]
fn a_wrong_level_suggests_only_levels_that_the_game_has() {
    for line in ["level 10", "vs"] {
        assert!(said(&played(GameKind::Board, line)).ends_with("hard, perfect or human."));
        assert!(said(&played(GameKind::Ultimate, line)).ends_with("medium, hard or human."));
    }
}

#[test]
fn counting_from_0_is_told_to_count_from_1() {
    for (game, lines, advice) in [
        (GameKind::LoShu, "0 0 4", "Rows and columns count from 1."),
        (GameKind::LoShu, "0 0 4;0 1 9;0 2 2;1 0 3", "Rows and columns count from 1."),
        (GameKind::Classic, "2 0", "Rows and columns count from 1."),
        (GameKind::Ultimate, "0 4", "Boards count from 1."),
        (GameKind::Board, "0", "Squares count from 1."),
    ] {
        assert_eq!(played(game, lines).reply().messages[1].text, advice);
    }
}

#[test]
fn a_move_is_taken_as_people_write_it() {
    for (game, forms, answer) in [
        (GameKind::Board, "５|square 5|Sq 5|square5|(5)|[5]|5.|\"5\"", "X takes 5."),
        (GameKind::Fifteen, "number 7|７", "X takes 7."),
        (
            GameKind::Classic,
            "(2, 3)|[2][3]|2-3|2 - 3|2–3|row 2 col 3|Row 2, column 3.|\
             column 3, row 2|R2C3|row: 2, col: 3|２，３|row 2;col 3|1;row 2;3",
            "Player 1 (X) takes row 2, column 3.",
        ),
        (
            GameKind::Ultimate,
            "(5, 3)|5-3|board 5, square 3|square 3 board 5|b5s3|board 5;square 3|５３",
            "X takes board 5, square 3.",
        ),
        (
            GameKind::LoShu,
            "(1, 2, 9)|1-2-9|(1, 2) = 9|r1c2 9|row 1, column 2: 9|\
             Row 1, column 2 holds 9.|number 9, row 1, col 2",
            "Row 1, column 2 holds 9.",
        ),
        (GameKind::LoShu, "129;clear (1, 2)|129;clear row 1 col 2", "Row 1, column 2 is empty."),
    ] {
        for lines in forms.split('|') {
            assert_eq!(said(&played(game, lines)), answer, "{lines}");
        }
    }
}

#[test]
fn another_layouts_keys_are_blamed_on_the_layout() {
    for (game, key) in GAMES.into_iter().cartesian_product("&é\"'(-è_çнěυ٥".chars()) {
        let said = said(&played(game, &key.to_string()));
        assert!(
            said.ends_with("The keyboard layout may be the cause.") && !said.contains("U+"),
            "{key}: {said}"
        );
    }
}

#[test]
fn a_line_holds_500_characters() {
    assert_eq!(said(&played(GameKind::Board, &format!("{:500}", "5"))), "X takes 5.");
    let overlong = played(GameKind::Board, &format!("{:501}", "5"));
    assert!(said(&overlong).starts_with("The line is over 500 characters."));
}

#[test]
fn the_words_for_exit_work_in_any_case() {
    let closes = |mut session: Session, line: &str| {
        session.enter(line.as_bytes());
        session.is_closed()
    };
    for (game, line) in GAMES.into_iter().cartesian_product(["q", " Quit ", "EXIT", "10"]) {
        let exits = line != "10" || !matches!(game, GameKind::Classic | GameKind::LoShu);
        assert_eq!(closes(played(game, ""), line), exits, "{game:?} {line}");
    }
    for line in ["n", "No", "10"] {
        assert!(closes(played(GameKind::Board, "1;4;2;5;3"), line));
    }
}

#[test]
fn a_choice_starts_afresh_and_keeps_the_others() {
    let session = played(GameKind::Board, "1;4;2;5;3;vs medium;loshu;classic");
    assert_eq!(session.view(""), played(GameKind::Classic, "vs medium").view(""));
    assert_eq!(session.score(), None);
    assert_eq!(
        played(GameKind::Board, "clues 2").view(""),
        played(GameKind::LoShu, "clues 2").view("")
    );
}

#[test]
fn a_bare_level_is_vs_and_the_top_level_has_the_name_that_suits_the_game() {
    for (lines, level) in [
        ("easy", "easy"),
        ("computer", "medium"),
        ("hard", "perfect"),
        ("level 3", "easy"),
        ("vs 4", "medium"),
        ("level 7", "perfect"),
        ("level 3;ultimate", "level 3"),
        ("ultimate;vs level 5", "medium"),
        ("perfect;ultimate", "hard"),
        ("ultimate;vs hard;classic", "perfect"),
    ] {
        assert_eq!(
            played(GameKind::Board, lines).view("").subtitle.unwrap(),
            format!("computer O: {level}")
        );
    }
}

#[test]
fn new_and_first_start_a_round_and_keep_the_score() {
    for (label, lines, opener, score) in [
        ("new during a round", "5;new", "X", None),
        ("first during a round", "5;first o", "O", None),
        ("a new opponent after first", "first o;vs human", "O", None),
        ("restart after a win", "1;4;2;5;3;restart", "O", Some("Score: X 1, O 0, ties 0")),
        ("first after a win", "1;4;2;5;3;first x", "X", Some("Score: X 1, O 0, ties 0")),
        ("new in the second round", "1;4;2;5;3;y;5;new", "O", Some("Score: X 1, O 0, ties 0")),
    ] {
        let session = played(GameKind::Board, lines);
        assert!(said(&session).ends_with(&format!("{opener} goes first.")), "{label}");
        assert_eq!(session.score().as_deref(), score, "{label}");
        assert!(session.view("").picture.tiles.iter().all(|tile| tile.free), "{label}");
    }
    let clues = played(GameKind::LoShu, "clues 3").view("").picture;
    assert_eq!(played(GameKind::LoShu, "clues 3;2 2 5;1 2 9;3 3 1;new").view("").picture, clues);
}

#[test]
fn a_game_outlasts_any_number_of_fresh_starts_but_not_a_move() {
    let mut session =
        played(GameKind::Board, &format!("5{}{}", ";new".repeat(100), ";u".repeat(20)));
    enter_all(&mut session, "5");
    assert!(said(&session).starts_with("Square 5 is not available."));
    assert!(said(&played(GameKind::Board, "5;new;1;u;u")).starts_with("There is nothing to undo."));
}

#[test]
fn retry_goes_back_judges_the_next_move_keeps_the_score_and_can_be_undone() {
    for (game, lines, better, verdict) in [
        (GameKind::Board, "1;4;2;5;3", "5", "Move 2: O 5, good."),
        (GameKind::Classic, "11;21;12;22;13", "22", "Move 2: Player 2 (O) row 2, column 2, good."),
        (GameKind::Fifteen, "4;3;9;5;2", "5", "Move 2: O 5, good."),
    ] {
        let finished = played(game, lines);
        for way in ["retry", "review;retry", "retry 2", "retry move 2"] {
            let mut session = played(game, &format!("{lines};{way}"));
            assert_eq!(said(&session), "Back before move 2.");
            assert_eq!(session.score(), finished.score());
            assert_eq!(view_after(&session, "u"), finished.view(""));
            enter_all(&mut session, better);
            assert!(said(&session).ends_with(verdict), "{}", said(&session));
        }
    }
    let ultimate = said(&played(GameKind::Ultimate, "55;53;37;retry 2;51"));
    assert!(ultimate.starts_with("O takes board 5, square 1. Move 2: O 5 1, estimate "));
}

#[test]
fn a_bare_why_explains_what_the_coach_said_last() {
    for (label, lines, start) in [
        ("no review yet", "1;4;2", "O 3"),
        ("an open review", "1;4;2;review", "O 4"),
        ("a review that was closed, and other lines", "1;4;2;review;;;?;;nonsense", "O 4"),
        ("a review after why with a number", "1;4;2;review;why 1;;", "O 4"),
        ("a hint after a review", "1;4;2;review;h", "O 3"),
        ("a move after a review", "1;4;2;review;3", "X 5"),
        ("a new round after a review", "1;4;2;review;new", "X 5"),
        ("a retry with no move yet", "perfect;1;2;4;retry", "X 7"),
        ("a bad retried move", "perfect;1;2;4;retry;9", "X 9, O 7"),
        ("a good retried move, and other lines", "perfect;1;2;4;retry;7;;nonsense;why", "X 7, O 4"),
        ("a hint after a retried move", "perfect;1;2;4;retry;7;h", "X 6"),
        ("a retried move that is undone", "perfect;1;2;4;retry;7;u", "X 7"),
    ] {
        let session = played(GameKind::Board, &format!("{lines};why"));
        let Some(Page::Why { in_one_line, .. }) = &session.reply().page else { panic!("{label}") };
        assert!(in_one_line.starts_with(&format!("Line: {start}")), "{label}: {in_one_line}");
    }
}

#[test]
fn a_retried_round_scores_nothing_and_the_next_round_does() {
    let score =
        |lines: &str| played(GameKind::Board, &format!("1;4;2;5;3;retry 5;3{lines}")).score();
    assert_eq!(score("").unwrap(), "Score: X 1, O 0, ties 0");
    assert_eq!(score(";y;1;4;2;5;3").unwrap(), "Score: X 1, O 1, ties 0");
}

#[test]
fn a_retry_ends_when_undo_goes_back_past_its_start() {
    let after = |lines: &str| played(GameKind::Board, &format!("1;4;2;5;3;retry 3;9;{lines}"));
    assert_eq!(said(&after("u;5")), "X takes 5. Move 3: X 5, good.", "undo to its start");
    assert_eq!(said(&after("u;u;u;5;1;9")), "X takes 9.", "undo past its start");
    let score = |lines| after(lines).score().unwrap();
    assert_eq!(score("u;2;5;3"), "Score: X 1, O 0, ties 0", "a win in the retry");
    assert_eq!(score("u;u;4;2;5;3"), "Score: X 2, O 0, ties 0", "a win after it has ended");
}

#[test]
fn against_the_computer_retry_finds_the_players_own_move_and_the_computer_replies() {
    let mut session = played(GameKind::Board, "perfect;1;2;4;retry");
    assert_eq!(said(&session), "Back before move 5.");
    enter_all(&mut session, "7");
    assert_eq!(said(&session), "X takes 7. Move 5: X 7, good. O takes 4.");
    enter_all(&mut session, "u;9");
    assert!(said(&session).starts_with("X takes 9. Move 5: X 9, mistake: O can now win with 7"));
}

#[test]
fn a_fresh_start_says_so_if_it_replaces_a_game_in_progress() {
    let notice = "Your game is set aside: type u to go back to it.";
    for line in ["new", "first o", "easy", "classic", "tictactoe ultimate --moves 11"] {
        assert!(said(&played(GameKind::Ultimate, &format!("55;{line}"))).starts_with(notice));
        assert!(!said(&played(GameKind::Ultimate, line)).contains(notice));
        assert!(!said(&played(GameKind::Board, &format!("1;4;2;5;3;{line}"))).contains(notice));
    }
    assert!(said(&played(GameKind::LoShu, "225;new")).starts_with(notice));
}

#[test]
fn the_earlier_game_is_offered_only_if_somebody_touched_it() {
    for (label, lines, is_offered) in [
        ("an empty board", "classic", false),
        ("only the computer has moved", "easy;first o;new", false),
        ("an empty round whose score stays", "1;4;2;5;3;y;new", false),
        ("a round with a move", "5;classic", true),
        ("a finished round", "1;4;2;5;3;new", true),
        ("an empty round whose score goes", "1;4;2;5;3;y;classic", true),
        ("and gives way to another score", "1;4;2;5;3;y;--first o --moves 1,4,2,5,3", true),
    ] {
        let mut session = played(GameKind::Board, lines);
        let has_the_key = session.view("").keys.iter().any(|key| key.does == "the earlier game");
        let words = said(&session) + &session.reply().tip.as_ref().unwrap().text;
        assert_eq!(
            [has_the_key, words.to_lowercase().contains("type u")],
            [is_offered; 2],
            "{label}"
        );
        enter_all(&mut session, "u");
        assert!(said(&session).contains("its score are back."), "{label}");
    }
}

#[test]
fn a_pasted_line_opens_its_game_in_every_form_and_undo_goes_back() {
    let line = "Resume: tictactoe ultimate --vs 3 --first o --moves 55,53,37";
    let before = played(GameKind::Board, "5");
    for pasted in [
        line.to_owned(),
        line.replace("Resume: ", ""),
        line.replace("Resume: tictactoe ", ""),
        line.replace("Resume: ", "$ target/release/"),
        format!("`{line}`"),
        format!("Your turn! {line}."),
        format!("{}`.", line.replace(": ", ": `")),
        line.replace("--", "\u{2014}").replace(',', ", "),
        line.replace("Resume: tictactoe", r".\tictactoe.exe"),
        line.replace("Resume: tictactoe", r"& 'C:\My games\tictactoe.exe'"),
        line.replace("--vs", "--plain --no-save --vs") + " --words",
    ] {
        let mut session = before.clone();
        enter_all(&mut session, &format!("{pasted};moves"));
        assert_eq!(session.reply().page, Some(Page::Command(line.into())), "{pasted}");
        assert_eq!(view_after(&session, "u"), before.view(""));
    }
    for (end, cause) in [
        (",7", "may have been cut"),
        ("...", "may have been cut"),
        (",11", "move 4"),
        (",11 --vs 4", "move 4"),
    ] {
        let session = played(GameKind::Board, &format!("5;{line}{end}"));
        assert!(is_refusal(&session) && said(&session).contains(cause), "{end}");
        assert_eq!(session.view(""), before.view(""));
    }
}

#[test]
fn a_line_that_is_broken_at_any_space_or_in_its_list_opens_the_whole_game() {
    let line = "Resume: tictactoe ultimate --vs 3 --first o --moves 55,53,37,75,51";
    let before = played(GameKind::Board, "5");
    let whole = played(GameKind::Board, line).game.line();
    let assert_opens = |lines: &str| {
        let mut session = before.clone();
        enter_all(&mut session, lines);
        assert_eq!(session.game.line(), whole, "{lines}");
        assert_eq!(view_after(&session, "u"), before.view(""), "{lines}");
    };
    // Mail wraps a line at a space, and a terminal anywhere in its list.
    let list = line.find("55").unwrap();
    let breaks = (1..line.len()).filter(|&at| at >= list || line[at..].starts_with(' '));
    for [first, second] in breaks.array_combinations() {
        let pieces = [&line[..first], &line[first..second], &line[second..]];
        assert_opens(&pieces.join(";"));
        assert_opens(&pieces.join(";;"));
    }
    assert_opens(&line.replace(",75", ",;> 75").replace("vs 3", "vs;> 3"));
    assert_opens(&line.replace(' ', ";"));
    for program in ["./tictactoe", "/opt/my-games/tictactoe", r".\tictactoe.exe", "`tictactoe"] {
        assert_opens(&line.replace("Resume: tictactoe ", &format!("{program};")));
    }
}

#[test]
fn a_paste_is_refused_wherever_it_breaks_a_list_with_spaces() {
    let session = played(GameKind::Ultimate, "");
    let forms = ["--moves L", "--moves=L", "--moves \"L\"", "--moves L.", "--moves L your turn"];
    let breaks = ["\n", " \n", "\n\n", "\n> ", "\nSam\n"];
    for (form, list, gap) in iproduct!(forms, ["55 53 37", "55 53 37 71 12", "55 53 37,71"], breaks)
    {
        for (at, _) in list.match_indices(' ') {
            let broken = format!("{}{gap}{}", &list[..at], &list[at + 1..]);
            let paste = format!("tictactoe ultimate {}\n", form.replace('L', &broken));
            let refusal = session.read_paste(&paste).expect_err(&paste);
            assert_eq!(refusal.cause(), "The numbers below that list may be more moves.");
        }
    }
}

#[test]
fn numbers_below_a_list_are_ignored_where_they_cannot_be_more_of_it() {
    let session = played(GameKind::Ultimate, "");
    for (list, below) in [
        ("55,53", "37"),
        ("55, 53", "37"),
        ("5 5,5 3", "1"),
        ("55,53", "10:32"),
        ("55 53", "10:32"),
        ("55 53", "2nd try"),
        ("55", "1"),
        ("\"55 53\"", "1"),
        ("55 53 your turn", "1"),
        ("55 53 --first o", "1"),
    ] {
        let line = format!("tictactoe ultimate --moves {list}\n");
        assert_eq!(
            session.read_paste(&format!("{line}{below}\n")),
            Ok(vec![PastePart::Text(line)])
        );
    }
}

#[test]
fn a_later_piece_that_cannot_be_opened_changes_nothing() {
    let pasted = played(GameKind::Ultimate, "55;Resume: tictactoe ultimate --moves 55,53");
    for piece in [",", ",99", "--vs", "--vs nobody", ",37,;99"] {
        let mut session = pasted.clone();
        enter_all(&mut session, piece);
        assert!(is_refusal(&session) && session.game.line() == pasted.game.line(), "{piece}");
        assert!(!said(&session).contains("Nothing has changed"), "{piece}");
    }
}

#[test]
fn a_joined_line_holds_500_characters_and_no_more_of_it_is_played() {
    let mut session = played(GameKind::Ultimate, "tictactoe ultimate --moves 55,");
    enter_all(&mut session, &"53,;".repeat(156));
    assert!(said(&session).starts_with("That line may have been cut."));
    for piece in ["53,", "53,", "53"] {
        enter_all(&mut session, piece);
        assert!(said(&session).starts_with("The line is over 500 characters."));
    }
    enter_all(&mut session, "53");
    assert_eq!(said(&session), "X takes board 5, square 3.");
}

#[test]
fn lines_after_a_whole_command_are_moves_and_rows_as_ever() {
    let moves = played(GameKind::Board, "tictactoe ultimate --moves 55,53;37;75;1");
    assert_eq!(said(&moves), "X takes board 5, square 1.");
    let signed = played(GameKind::Board, "tictactoe ultimate --moves 55,53;--me;37");
    assert_eq!(said(&signed), "X takes board 3, square 7.");
    let rows = played(GameKind::Board, "tictactoe loshu;,0,1,2;-----;4,9,2;3,5,7;8,1,6");
    assert_eq!(said(&rows), "This is a Lo Shu square!");
    for cut in ["tictactoe ultimate --moves 55,;show", "tictactoe ultimate --first", "tictactoe"] {
        assert_eq!(said(&played(GameKind::Board, &format!("{cut};5"))), "X takes 5.");
    }
}

#[test]
fn a_line_that_continues_the_current_game_plays_its_new_move() {
    let paste = |moves| format!("55;53;Resume: tictactoe ultimate --moves {moves}");
    for (label, lines, answer) in [
        ("one new move", paste("55,53,37"), "X takes board 3, square 7."),
        ("one new move, undone", paste("55,53,37;u"), "Undone: board 3, square 7 is free again."),
        (
            "one new move, in pieces",
            paste("55,53,37").replace(" --", ";--"),
            "X takes board 3, square 7.",
        ),
        ("no new move", paste("55,53"), "That line is your current game, with no new move."),
        ("two new moves are another game", paste("55,53,37,75"), "Your game is set aside"),
    ] {
        assert!(said(&played(GameKind::Ultimate, &lines)).starts_with(answer), "{label}");
    }
}

#[test]
fn after_another_games_line_in_pieces_one_undo_brings_back_the_game_and_its_score() {
    let before = played(GameKind::Board, &format!("ultimate --moves {WON_BY_THE_OPENER};y;55"));
    for (label, pieces) in [
        ("one piece", "55,53,37,75"),
        ("the first piece is the current game", "55;,53,37,75"),
        ("the first piece adds a move", "55,53;,37,75"),
        ("three pieces", "55,53;,37;,75"),
        ("the first piece is another game", "55,53,37;,75"),
        ("the last piece adds an opponent", "55,53;,37,75 --vs 3"),
    ] {
        let mut session = before.clone();
        enter_all(&mut session, &format!("tictactoe ultimate --first o --moves {pieces}"));
        assert!(session.game.line().unwrap().to_string().contains("55,53,37,75"), "{label}");
        assert_eq!(view_after(&session, "u"), before.view(""), "{label}");
    }
}

#[test]
fn a_review_does_not_outlast_a_line_in_pieces() {
    for first_piece in ["55,53", "55,53,37"] {
        let rest = &"55,53,37,71,15,52"[first_piece.len()..];
        let lines = format!("55;53;review;tictactoe ultimate --moves {first_piece};{rest};why;");
        assert_eq!(played(GameKind::Ultimate, &lines).reply().page, None, "{first_piece}");
    }
}

#[test]
fn a_line_that_the_game_has_passed_opens_and_says_how_much_longer_that_game_is() {
    let before = played(GameKind::Ultimate, "55;3;7;1;2");
    let mut session = before.clone();
    for (moves, more) in [("55,53,37", 2), ("55,53,37,71", 1)] {
        let line = format!("tictactoe ultimate --moves {moves}");
        enter_all(&mut session, &line);
        let notice = format!("Your earlier game starts with the same moves and has {more} more.");
        assert_eq!(said(&session), format!("{notice} Type u for it."));
        assert_eq!(session.game.line().unwrap().to_string(), line);
    }
    assert_eq!(view_after(&session, "u"), before.view(""));

    // Plain mode prints the board only after a change.
    enter_all(&mut session, "tictactoe ultimate --moves 55,53,37,71,12");
    assert_eq!((session.reply().change, session.view("")), (Change::Started, before.view("")));
    enter_all(&mut session, "tictactoe ultimate --moves 55,53,37,71,12");
    assert_eq!(session.reply().change, Change::Nothing);
}

#[test]
fn the_right_line_after_a_wrong_one_is_played_in_the_players_game() {
    for (label, slip) in [
        ("an old line", "tictactoe ultimate --moves 55"),
        ("an old line, set aside and brought back", "tictactoe ultimate --moves 55;new;u"),
        ("a first piece", "Resume: tictactoe ultimate"),
        ("another game's line", "tictactoe ultimate --moves 11,12"),
        ("and an old line of that", "tictactoe ultimate --moves 11,12;ultimate --moves 11"),
        ("a line of a small game", "tictactoe --moves 5"),
    ] {
        let lines = format!("55;53;{slip};tictactoe ultimate --moves 55,53,37");
        let session = played(GameKind::Ultimate, &lines);
        assert_eq!(said(&session), "X takes board 3, square 7.", "{label}");
    }
}

#[test]
fn a_pasted_game_that_somebody_has_played_in_is_set_aside_like_any_other() {
    for lines in ["ultimate --moves 11;2", "tictactoe loshu;2 2 5", "tictactoe --moves 1,4,2,5,3;y"]
    {
        let before = played(GameKind::Board, &format!("5;{lines}"));
        let mut session = before.clone();
        enter_all(&mut session, "tictactoe ultimate --moves 55");
        assert_eq!(view_after(&session, "u"), before.view(""), "{lines}");
    }
}

#[test]
fn talk_after_a_command_does_no_harm_and_the_next_line_is_a_move() {
    for command in ["tictactoe ultimate --moves 55,53,37", "`ultimate --moves 55, 53, 37 --first x"]
    {
        for talk in [
            " your turn",
            "!",
            " :)",
            "`!",
            ". Your turn!",
            ", your turn",
            " - you're up, -- ",
            " well,",
            " nice moves",
            " board seven is yours",
            " I love tictactoe",
            " à toi \u{1F600}",
            "\u{1F600}",
        ] {
            // A comma cannot follow an option's value.
            if command.ends_with('x') && talk.starts_with(',') {
                continue;
            }
            let session = played(GameKind::Board, &format!("{command}{talk};5"));
            assert_eq!(said(&session), "O takes board 7, square 5.", "{command}{talk}");
        }
    }
}

#[test]
fn talk_after_the_last_piece_is_treated_like_talk_after_a_whole_line() {
    let talks = [" your turn", "!", "`.", " \u{1F44D}", "\u{1F44D}", " \u{E0} toi", ", voil\u{E0}"];
    let refused = [" \u{1F44D} at 5", " \u{E0} toi\u{2026}", " \u{665}"];
    let before = played(GameKind::Board, "5");
    for line in [
        "tictactoe ultimate --moves 55,53,37,75",
        "TICTACTOE ULTIMATE --MOVES 55,53,37,75",
        "tictactoe ultimate --moves 55,53,37,75 --first o",
    ] {
        let list = line.find("55").unwrap()..line.find("75").unwrap() + 2;
        let breaks = (1..line.len()).filter(|at| list.contains(at) || line[*at..].starts_with(' '));
        for (at, talk) in breaks.cartesian_product([&talks[..], &refused].concat()) {
            let [whole, broken] = ["", ";"].map(|gap| {
                let mut session = before.clone();
                enter_all(&mut session, &format!("{}{gap}{}{talk}", &line[..at], &line[at..]));
                session
            });
            let label = format!("{};{}{talk}", &line[..at], &line[at..]);
            assert_eq!(broken.reply().messages[0], whole.reply().messages[0], "{label}");
            // A comma cannot follow an option's value.
            let is_refused =
                refused.contains(&talk) || line.ends_with('o') && talk.starts_with(',');
            if !is_refused {
                assert_eq!(broken.game.line().unwrap().moves.len(), 4, "{label}");
                assert_eq!(broken.view(""), whole.view(""), "{label}");
            }
        }
    }
}

#[test]
fn a_move_with_an_emoji_is_refused_after_a_command_too() {
    for before in ["55;53", "tictactoe ultimate --moves 55,53", "tictactoe ultimate --moves 55,;53"]
    {
        let session = played(GameKind::Ultimate, &format!("{before};37 \u{1F44D}"));
        assert!(said(&session).starts_with("Cannot use the character U+1F44D."), "{before}");
    }
}

#[test]
fn talk_that_could_be_more_of_the_command_is_refused_by_name() {
    let before = played(GameKind::Board, "5");
    for talk in
        ["see you at 5", "71 is my plan", "then 71", "or try --vs easy", "... more", "1 tictactoe"]
    {
        let session =
            played(GameKind::Board, &format!("5;tictactoe ultimate --moves 55,53 {talk}"));
        let cause = format!("Cannot open that: '{talk}' could be more of the command");
        assert!(said(&session).starts_with(&cause), "{}", said(&session));
        assert_eq!(session.view(""), before.view(""));
    }
    for line in
        ["ultimate --moves 55,53\u{2026}", "ultimate --moves 55,\u{665}\u{663}", "ultimate hard"]
    {
        assert!(is_refusal(&played(GameKind::Board, &format!("tictactoe {line}"))), "{line}");
    }
    for rest in ["22 11 classic", "(2 2),(1 1) classic", "22,11 classic"] {
        let session = played(GameKind::Board, &format!("tictactoe --moves {rest}"));
        assert_eq!(session.game.line().unwrap().to_string(), "tictactoe classic --moves 22,11");
    }
}

#[test]
fn a_command_that_asks_for_help_or_the_version_gets_that_and_starts_no_game() {
    let before = played(GameKind::Board, "5");
    for line in ["tictactoe --help", "tictactoe -h", "./tictactoe ultimate \u{2014}help"] {
        let session = played(GameKind::Board, &format!("5;{line}"));
        assert!(matches!(session.reply().page, Some(Page::Help(_))), "{line}");
        assert_eq!(session.view(""), before.view(""));
    }
    for line in ["tictactoe --version", "tictactoe -V"] {
        let session = played(GameKind::Board, &format!("5;{line}"));
        assert_eq!((said(&session), session.view("")), (super::VERSION.into(), before.view("")));
    }
}

#[test]
fn the_longest_command_fits_a_line() {
    let all_81_squares = "27,73,34,43,31,17,74,44,45,58,88,82,21,18,83,36,62,28,87,72,22,29,95,\
        55,52,25,59,92,26,63,39,99,98,81,12,24,49,96,61,13,32,23,38,86,69,97,71,14,46,68,84,42,\
        15,51,19,91,16,65,53,37,78,85,57,75,54,47,76,64,48,89,94,41,11,33,35,56,66,67,79,93,77";
    let lines = format!("ultimate --vs medium --first o --moves {all_81_squares};moves");
    let Some(Page::Command(printed)) = played(GameKind::Board, &lines).reply().page.clone() else {
        panic!("the game did not open");
    };
    // A chat program may add quotes, and a space after each comma.
    let pasted = format!("`{}`.", printed.replace(',', ", "));
    assert!(pasted.len() <= super::MAX_LINE);
    assert!(said(&played(GameKind::Board, &pasted)).starts_with("This game ended with move 81"));
}

#[test]
fn show_says_the_position_the_turn_and_the_score() {
    let summary = |game, lines| match played(game, lines).reply().page.clone() {
        Some(Page::Summary(lines)) => lines.join("|"),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        summary(GameKind::Board, "5;1;9;show"),
        "X has 5 and 9; O has 1; free: 2, 3, 4, 6, 7 and 8.|O is to choose a square (1-9).|\
         Score: X 0, O 0, ties 0"
    );
    assert_eq!(
        summary(GameKind::Fifteen, "5;1;2;3;8;score"),
        "X has 2, 5 and 8; O has 1 and 3; free: 4, 6, 7 and 9.|X has won this round.|\
         Score: X 1, O 0, ties 0"
    );
    assert_eq!(
        summary(GameKind::Classic, "23;1;show"),
        "X has row 2, column 3; O has none; free: row 1, column 1, 2 and 3, and row 2, column 1 \
         and 2, and row 3, column 1, 2 and 3.|Player 2 (O) is to choose a column in row 1 (1-3).|\
         Score: X 0, O 0, ties 0"
    );
    assert_eq!(
        summary(GameKind::LoShu, "1 2 9;show"),
        "The rows, with 0 for an empty square:|0 9 0|0 0 0|0 0 0|Row sums: 9, 0, 0|\
         Column sums: 0, 9, 0|Diagonal sums, falling and rising: 0, 0|Unused: 1 2 3 4 5 6 7 8|\
         Puzzles: solved 0, missed 0"
    );
    assert!(
        summary(GameKind::LoShu, "clues 2;show")
            .contains("|Clues: 4 in row 3, column 1; 9 in row 3, column 2|Unused: 1 2 3 5 6 7 8|")
    );
    assert_eq!(
        summary(GameKind::Ultimate, "12;21;13;31;11;show"),
        "Board 1: held by X.|Board 2: X has none; O has 1; free: 2, 3, 4, 5, 6, 7, 8 and 9.|\
         Board 3: X has none; O has 1; free: 2, 3, 4, 5, 6, 7, 8 and 9.|Board 4: empty.|\
         Board 5: empty.|Board 6: empty.|Board 7: empty.|Board 8: empty.|Board 9: empty.|\
         O is to choose a board (1-9).|Score: X 0, O 0, ties 0"
    );
}

#[test]
fn every_key_that_the_view_offers_works_or_says_that_it_does_not() {
    // Each game refuses the moves that are written for another, and plays its own.
    let rounds = [
        ("the start", ""),
        ("a move", "5;11;1 1 4"),
        ("an undone move", "5;11;1 1 4;u"),
        ("the computer's first move", "easy;first o"),
        ("a finished round", "1;4;2;5;3;123456789"),
        ("a fresh start", "5;1 1 4;11;new"),
    ];
    for (game, (label, lines)) in GAMES.into_iter().cartesian_product(rounds) {
        let session = played(game, lines);
        for key in session.view("").keys.into_iter().filter(|key| !key.is_example) {
            let mut session = session.clone();
            // The latest reply may be a refusal. These two lines replace it and keep the game.
            enter_all(&mut session, "new;u");
            session.enter(key.typed.as_bytes());
            // After a fresh start on an empty board, `u` brings that board back. The panel shows
            // `u` as not working then, because nobody would want that board.
            let is_unoffered = !key.works && said(&session).contains("its score are back.");
            let works = !is_refusal(&session) && !is_unoffered;
            assert_eq!(works, key.works, "{key:?} after {label} in {game:?}");
        }
    }
}

#[test]
fn the_help_uses_no_fixed_words_and_leaves_the_reply_standing() {
    let fixed = "takes |is not available|wins!|It's a tie|Play again|Score:|Hint:|Turning point|\
                 No mistakes|is already used|a Lo Shu square|claims board|is full.|\
                 Play in board|is closed.|Resume:|Outlook:|Move |Biggest swing|\
                 Replay:|Back before|proved |Game 1|Decisive|Line:";
    for game in GAMES {
        let mut session = played(game, "h;?");
        let help = format!("{:?}{}", session.reply().page.as_ref().unwrap(), crate::options::USAGE);
        assert_eq!(fixed.split('|').find(|words| help.contains(words)), None);
        enter_all(&mut session, "");
        assert_eq!(session.reply().page, None);
        assert!(said(&session).starts_with("Hint: "));
    }
}

#[test]
fn no_line_panics_and_a_refused_one_changes_nothing() {
    let line = prop_oneof![9 => any_line().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()];
    let inputs = (any_settings(), prop::collection::vec(line, 0..60));
    let wanted = ["a refusal", "a refusal in half a move", "a refusal after the end", "the coach"];
    check_reaching(&wanted, 60, inputs, |(settings, lines)| {
        let mut session = started(settings);
        let mut reached = Vec::new();
        for line in lines {
            let mut before = session.clone();
            session.enter(&line);
            session.finish_thinking();
            assert!(said(&session).bytes().all(|byte| (b' '..=b'~').contains(&byte)));
            reached.extend(has_asked_ultimates_coach(&line, &session).then_some("the coach"));
            if !is_refusal(&session) {
                continue;
            }
            reached.push(match before.view("").ending {
                Some(_) => "a refusal after the end",
                None if before.has_half_a_move() => "a refusal in half a move",
                None => "a refusal",
            });
            assert!(said(&session).len() <= 80);
            // After a taken square, `classic` asks for the row again on purpose: the whole row may
            // be taken.
            let has_a_row = before.view("").prompt.long.contains(" in row ");
            if has_a_row && said(&session).contains("is not available") {
                before.enter(b"u");
            }
            for next in [REFUSED, "u", "r"] {
                assert_eq!(view_after(&session, next), view_after(&before, next));
            }
        }
        reached
    });
}

#[test]
fn undo_takes_back_every_move_and_redo_makes_it_again() {
    let inputs = (any_settings(), prop::collection::vec(any_line(), 0..40));
    let wanted = [titles(), vec!["a last move", "the coach"]].concat();
    check_reaching(&wanted, 100, inputs, |(settings, lines)| {
        let mut session = started(settings);
        let mut reached = Vec::new();
        for line in lines {
            let mut before = session.clone();
            session.enter(line.as_bytes());
            session.finish_thinking();
            if has_asked_ultimates_coach(line.as_bytes(), &session) {
                reached.push("the coach");
            }
            let was = view_after(&before, REFUSED);
            let is = view_after(&session, REFUSED);
            // After the end, a whole square starts another round as well.
            let starts = session.reply().change == Change::Started || was.ending.is_some();
            let is_move = !starts && !["u", "r"].contains(&line.to_lowercase().trim());
            if is_move && !has_half_a_move(&session) && is.picture != was.picture {
                reached.push(if is.ending.is_some() { "a last move" } else { is.title });
                if has_half_a_move(&before) {
                    before.enter(b"u");
                }
                let mut copy = session.clone();
                let was = view_after(&before, REFUSED);
                let undone = view_after(&copy, "u");
                assert_eq!(View { keys: was.keys.clone(), ..undone }, was);
                copy.enter(b"u");
                assert_eq!(view_after(&copy, "r"), is);
            }
        }
        reached
    });
}

#[test]
fn undo_brings_back_whatever_a_fresh_start_replaced() {
    let lines = prop::collection::vec(any_line(), 0..30);
    let inputs = (any_settings(), lines, prop::collection::vec(FRESH_START, 1..4));
    let wanted = [titles(), vec!["a finished round"]].concat();
    check_reaching(&wanted, 60, inputs, |(settings, lines, fresh_starts)| {
        let mut session = started(settings);
        for line in lines {
            session.enter(line.as_bytes());
        }
        let mut earlier = Vec::new();
        for line in fresh_starts {
            session.finish_thinking();
            let before = view_after(&session, REFUSED);
            enter_all(&mut session, &format!("{line};?;{REFUSED}"));
            earlier.extend(accepts(&before, &line).then_some(before));
        }
        let mut reached = Vec::new();
        for before in earlier.into_iter().rev() {
            enter_all(&mut session, "u");
            assert_eq!(session.view(""), before);
            reached.push(if before.ending.is_some() { "a finished round" } else { before.title });
        }
        reached
    });
}

/// The title of each game.
fn titles() -> Vec<&'static str> {
    GAMES.map(|game| played(game, "").view("").title).into()
}

/// Whether the game in this view starts afresh on this line. The puzzle has no opponent or opener.
fn accepts(view: &View, line: &str) -> bool {
    view.title != "LO SHU"
        || !["first x", "first o", "easy", "computer", "vs human"].contains(&line)
}

fn has_half_a_move(session: &Session) -> bool {
    let mut session = session.clone();
    session.enter(b"u");
    said(&session).contains("no longer chosen")
}

/// All that a copy of the session shows after one more line.
fn view_after(session: &Session, line: &str) -> View {
    let mut session = session.clone();
    session.enter(line.as_bytes());
    session.view("")
}
