//! Helpers for the tests of the session, the games and the screen.

use std::cell::RefCell;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::games::activity::Source;
use crate::games::level::Level;
use crate::rules::Player;
use crate::save_folder::SaveFolder;
use crate::session::{GameKind, Session, Settings, Setup, Start};
use crate::view::{Change, Page, Review, Tone};

/// All five games.
pub const GAMES: [GameKind; 5] =
    [GameKind::Board, GameKind::Ultimate, GameKind::Classic, GameKind::LoShu, GameKind::Fifteen];

/// A seeded session of this game after these lines, which are separated by `;`.
pub fn played(game: GameKind, lines: &str) -> Session {
    let mut session = started(Settings { game, seed: Some(1), ..Settings::default() });
    enter_all(&mut session, lines);
    session
}

/// A session on a pipe, in which the computer has made any opening move.
pub fn started(settings: Settings) -> Session {
    started_from(Source::Script, settings)
}

/// The same with lines from any source.
pub fn started_from(source: Source, settings: Settings) -> Session {
    let setup = Setup { settings, moves: String::new() };
    let mut session = Session::new(&setup, Start::Play, source, SaveFolder::default()).unwrap();
    session.finish_thinking();
    session
}

/// Enters lines that are separated by `;`. None may exit.
pub fn enter_all(session: &mut Session, lines: &str) {
    for line in lines.split(';') {
        session.enter(line.as_bytes());
        session.finish_thinking();
        assert!(!session.is_closed(), "{line}");
    }
}

/// All the messages of the latest reply as one text, and the result if that line ended the round.
pub fn said(session: &Session) -> String {
    let ending = session.view("").ending.filter(|_| session.reply().change != Change::Nothing);
    let ending = ending.map_or(Vec::new(), |ending| [ending.result, ending.notes].concat());
    session.reply().messages.iter().chain(&ending).map(|remark| &remark.text).join(" ")
}

/// Whether the latest line was refused.
pub fn is_refusal(session: &Session) -> bool {
    session.reply().change == Change::Nothing
        && session.reply().messages.first().is_some_and(|remark| remark.tone == Tone::Bad)
}

/// The review that a session would show.
pub fn review_of(session: &Session) -> Review {
    let mut session = session.clone();
    enter_all(&mut session, "review");
    let Some(Page::Review(review)) = session.reply().page.clone() else { panic!("no review") };
    review
}

/// Settings that make a property test run the same cases every time, and write no files.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Runs a seeded property test whose `check` names the situations that a case has reached. It fails
/// unless each of the `wanted` ones was reached, so a test cannot pass by leaving them out.
pub fn check_reaching<S: Strategy>(
    wanted: &[&str],
    cases: u32,
    inputs: S,
    check: impl Fn(S::Value) -> Vec<&'static str>,
) {
    let reached = RefCell::new(Vec::new());
    let result = TestRunner::new(seeded(cases)).run(&inputs, |input| {
        let situations = check(input);
        reached.borrow_mut().extend(situations);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    let counts = reached.into_inner().into_iter().counts();
    assert!(wanted.iter().all(|it| counts.contains_key(it)), "only these were reached: {counts:?}");
}

/// Any game, opponent, opener, number of clues and seed, but not Ultimate's slow top level.
pub fn any_settings() -> impl Strategy<Value = Settings> {
    let levels = prop::option::of(prop::sample::select(&[Level::EASY, Level::MEDIUM, Level::HARD]));
    let first = prop::sample::select(&[Player::X, Player::O]);
    (prop::sample::select(&GAMES), levels, first, 0..=8_usize, any::<u64>())
        .prop_map(|(game, opponent, first, clues, seed)| Settings {
            game,
            opponent,
            first,
            clues,
            seed: Some(seed),
        })
        .prop_filter("too slow", |it| {
            (it.game, it.opponent) != (GameKind::Ultimate, Some(Level::HARD))
        })
}

/// Mostly lines that mean something in some game, so that rounds get finished.
pub fn any_line() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => "[1-9]|[1-9]|[1-3] [1-3]|[1-3] [1-3] [1-9]",
        3 => "u|r|h|y|show|review|retry|retry [1-9]|why|why [1-9]\
              |\\?||clear [1-3] [1-3]|492357816|123456789",
        1 => "vs (easy|perfect|human|x)|clues [0-9]|new|first [xo]\
              |board|classic|loshu|fifteen|ultimate",
        2 => "[-+0-9 ,/]{0,20}|\\PC{0,30}|(row|c|b|[-.e:=(\\[\\], 0-9]){0,12}|[1-9] [1-9] [1-9]",
    ]
}

/// Whether a line has just had an answer from Ultimate's coach. Few random lines get that far, so
/// the property tests check that some do.
pub fn has_asked_ultimates_coach(line: &[u8], session: &Session) -> bool {
    let asks = matches!(line, b"h" | b"review" | b"retry") || line.starts_with(b"why");
    asks && session.view("").title == "ULTIMATE" && !is_refusal(session)
}
