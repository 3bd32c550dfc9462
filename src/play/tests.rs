//! Commands and refusals in all four games, and helpers for the other tests of `play`.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::settings::Level;
use super::{Change, GameKind, Session, Settings, Tone, View};

pub const GAMES: [GameKind; 4] =
    [GameKind::Board, GameKind::Classic, GameKind::LoShu, GameKind::Fifteen];

/// A line that every game refuses. It does no more than end the highlight of a hint.
const REFUSED: &str = "vs";

/// A seeded session of this game after these lines, which are separated by `;`.
pub fn played(game: GameKind, lines: &str) -> Session {
    let mut session = Session::new(Settings { game, seed: Some(1), ..Settings::default() });
    enter_all(&mut session, lines);
    session
}

/// Enters lines that are separated by `;`. None may exit.
pub fn enter_all(session: &mut Session, lines: &str) {
    for line in lines.split(';') {
        session.enter(line.as_bytes());
        assert!(!session.is_closed(), "{line}");
    }
}

/// The whole of the latest reply, with the ending if that line brought one.
pub fn said(session: &Session) -> String {
    let ending = session.view("").ending.filter(|_| session.reply().change != Change::Nothing);
    let ending = ending.map_or(Vec::new(), |ending| [ending.result, ending.notes].concat());
    session.reply().news.iter().chain(&ending).map(|remark| &remark.text).join(" ")
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any game, opponent, number of clues and seed.
pub fn any_settings() -> impl Strategy<Value = Settings> {
    let levels = prop::sample::select(&[Level::Easy, Level::Medium, Level::Perfect]);
    (prop::sample::select(&GAMES), prop::option::of(levels), 0..=8_usize, any::<u64>()).prop_map(
        |(game, opponent, clues, seed)| Settings { game, opponent, clues, seed: Some(seed) },
    )
}

/// Mostly lines that mean something in some game, so that rounds get finished.
pub fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => "[1-9]|[1-3] [1-3]|[1-3] [1-3] [1-9]",
        3 => "u|r|h|y|\\?||clear [1-3] [1-3]|492357816|123456789",
        1 => "vs (easy|perfect|human|x)|clues [0-9]|board|classic|loshu|fifteen",
        2 => "[-+0-9 ,/]{0,20}|\\PC{0,30}",
    ]
}

fn is_refusal(session: &Session) -> bool {
    session.reply().change == Change::Nothing
        && session.reply().news.first().is_some_and(|remark| remark.tone == Tone::Bad)
}

#[test]
fn each_refusal_names_its_cause() {
    use GameKind::{Board, Classic, Fifteen, LoShu};
    for (game, lines, cause) in [
        (Board, "5;5", "Square 5 is not available."),
        (Board, "a", "\"a\" is not a square."),
        (Board, "0", "Square 0 is out of range."),
        (Board, "11", "Square 11 is out of range."),
        (Board, "-1", "Square -1 is out of range."),
        (Board, "261", "Square 261 is out of range."),
        (Board, "99999999999999999999999", "Square 999999999... is out of range."),
        (Board, "05", "Write 05 as plain 5."),
        (Board, "5.0", "\"5.0\" is not a square."),
        (Board, "1 2", "That is more than one square."),
        (Board, "\u{FF15}", "Cannot use the character U+FF15."),
        (Board, "\x1b[2J", "Cannot use the character U+001B."),
        (Board, "y", "The round is not over."),
        (Board, "n", "The round is not over."),
        (Board, "u", "There is nothing to undo."),
        (Board, "5;u;1;r", "There is nothing to redo."),
        (Board, "1;4;2;5;3;6", "The round is over."),
        (Board, "1;4;2;5;3;h", "The round is over."),
        (Board, "vs", "\"vs\" needs a value after it."),
        (Board, "vs hard", "\"vs\" does not take \"hard\"."),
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
        (Classic, ",", "A move is two numbers."),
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
        (LoShu, "vs easy", "The puzzle has no opponent."),
    ] {
        let session = played(game, lines);
        assert!(is_refusal(&session), "{lines}");
        assert_eq!(session.reply().news[0].text, cause);
    }
}

#[test]
fn a_line_holds_200_characters() {
    assert_eq!(said(&played(GameKind::Board, &format!("{:200}", "5"))), "X takes 5.");
    let overlong = played(GameKind::Board, &format!("{:201}", "5"));
    assert!(said(&overlong).starts_with("The line is over 200 characters."));
}

#[test]
fn the_words_for_exit_work_in_any_case() {
    let closes = |mut session: Session, line: &str| {
        session.enter(line.as_bytes());
        session.is_closed()
    };
    for (game, line) in GAMES.into_iter().cartesian_product(["q", " Quit ", "EXIT", "10"]) {
        let exits = line != "10" || matches!(game, GameKind::Board | GameKind::Fifteen);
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
fn the_help_uses_no_fixed_words_and_leaves_the_reply_standing() {
    let fixed = "takes |is not available|wins!|It's a tie|Play again|Score:|Hint:|Turning point|\
                 No mistakes|is already used|a Lo Shu square";
    for game in GAMES {
        let mut session = played(game, "h;?");
        let help = format!("{:?}{}", session.help().unwrap(), crate::options::USAGE);
        assert_eq!(fixed.split('|').find(|words| help.contains(words)), None);
        enter_all(&mut session, "");
        assert_eq!(session.help(), None);
        assert!(said(&session).starts_with("Hint: "));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_line_panics_and_a_refused_one_changes_nothing(
        settings in any_settings(),
        lines in prop::collection::vec(
            prop_oneof![9 => any_line().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()],
            0..60,
        ),
    ) {
        let mut session = Session::new(settings);
        for line in lines {
            let mut before = session.clone();
            session.enter(&line);
            prop_assert!(said(&session).bytes().all(|byte| (b' '..=b'~').contains(&byte)));
            if is_refusal(&session) {
                prop_assert!(session.reply().news.iter().all(|remark| remark.text.len() < 40));
                // A taken square gives up its row on purpose: the rest of the row may be taken too.
                let half_a_move = before.view("").prompt.long.contains(" in row ");
                if half_a_move && said(&session).contains("is not available") {
                    before.enter(b"u");
                }
                for next in [REFUSED, "u", "r"] {
                    prop_assert_eq!(view_after(&session, next), view_after(&before, next));
                }
            }
        }
    }

    #[test]
    fn undo_takes_back_every_move_and_redo_makes_it_again(
        settings in any_settings(),
        lines in prop::collection::vec(any_line(), 0..40),
    ) {
        let mut session = Session::new(settings);
        for line in lines {
            let before = view_after(&session, REFUSED);
            session.enter(line.as_bytes());
            let after = view_after(&session, REFUSED);
            if !["u", "r", "y"].contains(&line.as_str())
                && session.reply().change != Change::Started
                && after.picture != before.picture
            {
                let mut twin = session.clone();
                twin.enter(b"u");
                let undone = twin.view("");
                prop_assert_eq!((undone.picture, undone.tally), (before.picture, before.tally));
                prop_assert_eq!(view_after(&twin, "r"), after);
            }
        }
    }
}

/// All that a copy of the session shows after one more line.
fn view_after(session: &Session, line: &str) -> View {
    let mut session = session.clone();
    session.enter(line.as_bytes());
    session.view("")
}
