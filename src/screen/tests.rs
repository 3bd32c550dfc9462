//! The app and the painter, with a terminal emulator in place of the terminal.

use std::cell::Cell;
use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::app::{App, NextStep};
use super::input::{PASTE_END, PASTE_START};
use super::paint::Painter;
use super::paint::draw::draw_x;
use super::paint::frame::Frame;
use super::paint::theme::{Charset, Theme};
use super::scene::{Layout, Rect, Style};
use super::typing::Typing;
use crate::games::activity::Source;
use crate::rules::solutions;
use crate::search::ultimate::tests::random_game;
use crate::session::{GameKind, Session, Settings};
use crate::testing::{
    GAMES, any_line, any_settings, check_reaching, enter_all, has_asked_ultimates_coach,
    is_refusal, played, review_of, said, started, started_from,
};
use crate::view::{Picture, Size};

const THEME: Theme = Theme { colour: true, charset: Charset::Unicode };

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn control(letter: char) -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
}

fn alt(code: KeyCode) -> Event {
    Event::Key(KeyEvent::new(code, KeyModifiers::ALT))
}

fn mouse(kind: MouseEventKind, column: u16, row: u16) -> Event {
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

/// A press and its release.
fn click(column: u16, row: u16) -> Vec<Event> {
    let kinds = [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)];
    kinds.map(|kind| mouse(kind, column, row)).into()
}

pub fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|c| key(if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) })).collect()
}

/// The same keys between the two marks of a paste.
pub fn pasted(text: &str) -> Vec<Event> {
    [vec![key(PASTE_START)], typed(text), vec![key(PASTE_END)]].concat()
}

/// An emulator with a margin beyond the window, where anything drawn out of bounds shows up.
fn emulator(window: Size) -> vt100::Parser {
    let padded = |length: usize| NonZeroU16::new(length as u16 + 2).unwrap();
    vt100::Parser::new(padded(window.height), padded(window.width), 0)
}

fn painted(app: &App) -> vt100::Screen {
    let scene = app.scene();
    let mut terminal = emulator(scene.window);
    terminal.process(Painter::new(THEME).paint(scene).as_bytes());
    terminal.screen().clone()
}

/// What a viewer can tell of each cell. A space has no visible style but reverse video.
fn appearance(screen: &vt100::Screen) -> Vec<(u16, u16, &str, vt100::Color, [bool; 3])> {
    let (rows, columns) = screen.size();
    let cells = (0..rows.get()).cartesian_product(0..columns.get()).filter_map(|(y, x)| {
        let cell = screen.cell(y, x)?;
        let visible = cell.inverse() || !cell.contents().trim().is_empty();
        visible.then(|| {
            (x, y, cell.contents(), cell.fgcolor(), [cell.bold(), cell.dim(), cell.inverse()])
        })
    });
    cells.collect()
}

fn sizes(
    widths: impl Iterator<Item = usize>,
    heights: impl Iterator<Item = usize> + Clone,
) -> impl Iterator<Item = Size> {
    widths.cartesian_product(heights).map(|(width, height)| Size { width, height })
}

/// Hands the app these events, and lets it work until it has nothing left to do.
pub fn handle(app: &mut App, events: impl IntoIterator<Item = Event>) {
    events.into_iter().for_each(|event| app.receive(event));
    while app.is_busy() {
        app.work(|| false);
    }
}

/// The screen after these events in a window of this size.
fn screen_after(
    session: &mut Session,
    (columns, rows): (u16, u16),
    events: impl IntoIterator<Item = Event>,
) -> vt100::Screen {
    let mut app = App::new(session, Size::reported(columns, rows));
    handle(&mut app, events);
    painted(&app)
}

/// What stands after the prompt once these events have followed these lines.
fn prompt_after(game: GameKind, lines: &str, events: impl IntoIterator<Item = Event>) -> String {
    let screen = screen_after(&mut played(game, lines), (80, 24), events);
    screen.rows(0, 80).nth(23).unwrap().split_once(": ").unwrap().1.to_owned()
}

/// A click on the first place that shows this text.
fn click_on(text: &str, app: &App) -> Vec<Event> {
    let screen = painted(app);
    let mut places = screen.rows(0, u16::MAX).zip(0..);
    let place =
        places.find_map(|(row, y)| Some((row.split_once(text)?.0.chars().count() as u16, y)));
    place.map(|(x, y)| click(x, y)).unwrap_or_else(|| panic!("no {text} in {}", screen.contents()))
}

/// The lines of a whole game of Ultimate.
fn ultimate_game(seed: u64) -> String {
    let moves = random_game(seed).into_iter().filter_map(|game| game.latest());
    moves.map(|it| format!("{}{}", it.board.number(), it.square.number())).join(";")
}

#[test]
fn the_prompt_can_be_edited() {
    use KeyCode::{Backspace, Char, Delete, Down, End, Esc, Home, Left, Right, Tab, Up};
    let alt_gr = KeyEvent::new(Char('/'), KeyModifiers::ALT | KeyModifiers::CONTROL);
    let release = |it| {
        Event::Key(KeyEvent::new_with_kind(Char(it), KeyModifiers::NONE, KeyEventKind::Release))
    };
    let keys = |codes: &[KeyCode]| codes.iter().copied().map(key).collect_vec();
    for (events, left) in [
        (keys(&[Backspace]), "vs eas"),
        (vec![control('h')], "vs eas"),
        (vec![control('w')], "vs "),
        (vec![control('u')], ""),
        (vec![control('b'), control('b'), control('k')], "vs ea"),
        (vec![control('a'), control('k')], ""),
        (vec![control('a'), control('f'), control('d'), key(Char('!'))], "v! easy"),
        (vec![control('a'), control('b'), control('e'), control('f'), control('k')], "vs easy"),
        (vec![control('u'), key(Char('5')), control('b'), key(Char('!'))], "!5"),
        (keys(&[Esc]), ""),
        (keys(&[Tab]), "vs easy "),
        (keys(&[Left, Up, Down]), "vs easy"),
        (keys(&[Left, Delete, Char('t')]), "vs east"),
        (keys(&[Left, Left, Backspace, Right, Char('!')]), "vs es!y"),
        (keys(&[Home, Left, Delete, End, Right, Delete, Char('!')]), "s easy!"),
        (keys(&[Char('é'), Char('н'), Char('５'), Char('猫')]), "vs easyéн5_"),
        (vec![alt(Char('b')), key(Char('!'))], "vs !easy"),
        (vec![alt(Left), alt(Left), alt(Char('f')), key(Char('!'))], "vs! easy"),
        (vec![key(Home), alt(Char('d'))], " easy"),
        (vec![alt(Backspace)], "vs "),
        (vec![alt(Char('x')), alt(Up), alt(KeyCode::Enter)], "vs easy"),
        (vec![control('u'), alt(Left)], ""),
        (vec![Event::Key(alt_gr)], "vs easy/"),
        (vec![release('5')], "vs easy"),
        (vec![release('\u{2014}'), release('\u{2014}')], "vs easy--"),
        (vec![release('\u{A0}'), release('５')], "vs easy_5"),
        (vec![key(Char('’')), release('’')], "vs easy\""),
        (vec![key(Char('2')), release('é'), key(Char('3')), release('š')], "vs easy23"),
        (vec![key(Char('É')), key(Char('н')), release('é'), release('н')], "vs easyÉн"),
        (vec![control('d'), control('4'), key(Char('\u{9B}'))], "vs easy"),
    ] {
        assert_eq!(prompt_after(GameKind::Board, "", [typed("vs easy"), events].concat()), left);
    }
    let edit = [typed("1 2 9"), keys(&[Left, Left, Backspace, Left, Right, Char('3')])].concat();
    assert_eq!(prompt_after(GameKind::LoShu, "", edit), "1 3 9");
}

/// A puzzle at a terminal after these lines.
fn puzzle_after(lines: &str) -> Session {
    let settings = Settings { game: GameKind::LoShu, ..Settings::default() };
    let mut session = started_from(Source::Terminal, settings);
    enter_all(&mut session, lines);
    session
}

#[test]
fn the_smallest_window_shows_what_a_line_of_three_numbers_did_or_why_it_was_refused() {
    for (lines, text) in [
        ("4 9 2", "Row 1 holds 4 9 2."),
        ("2 7 5;9 5 1;4 3 8;2 7 6", "9 5 1, 4 3 8 came off."),
        ("2 2 5;4 1 1", "Row 4 is out of range"),
        ("2 2 5;4 9 1", "Row, col out of range"),
        ("2 2 5;1 1 5", "5 is already used in"),
        ("1 1 1;8 1 6", "Row 8 is out of range"),
        ("4 9 2;3 5 7;3 1 6;6 1 8", "Row 6 is out of range"),
        ("tictactoe loshu --clues 2 --seed 154;1 1 8", "That 4 is a clue."),
    ] {
        let screen = screen_after(&mut puzzle_after(lines), (24, 8), []).contents();
        assert!(screen.contains(text), "{lines}:\n{screen}");
    }
}

#[test]
fn at_80x24_the_answer_to_a_line_of_three_numbers_is_shown_with_its_tip() {
    let with_clues = "tictactoe loshu --clues 2 --seed 154";
    let lines = ["4 9 2", "4 9 10", "1 1 1", "8 1 6", "6 1 8", "2 7 6"];
    for (before, line) in
        iproduct!(["", "1 1 1", "2 2", "2 7 5;9 5 1;4 3 8", "4 9 2;3 5 7;3 1 6", with_clues], lines)
    {
        let mut session = puzzle_after(&format!("{before};{line}"));
        assert_shown_in_full(line, &mut session, (80, 24));
        let screen = screen_after(&mut session, (80, 24), []).contents();
        let words = screen.split_whitespace().join(" ");
        assert!(session.reply().tip.iter().all(|tip| words.contains(&tip.text)), "{screen}");
    }
}

#[test]
fn a_refused_square_or_row_does_not_stand_beside_the_last_squares_verdict() {
    let with_clues = "tictactoe loshu --clues 2 --seed 154;492357816";
    let table = pasted("+---+\r| 1 | 1 | 1 |\r+---+\r| 1 | 1 | 1 |\r| 1 | 1 | 1 |\r+---+\r");
    let lines = ["1 1 1\r", "111111111\r", "4 9 2\r", "4\r", "4 9\r", "492357810\r", "4 9 x\r"];
    for (before, banner) in
        [("492357816", "S O L V E D"), ("123456789", "N O T   Y E T"), (with_clues, "S O L V E D")]
    {
        let start = puzzle_after(before);
        for events in lines.map(typed).into_iter().chain([table.clone()]) {
            let mut session = start.clone();
            let screen = screen_after(&mut session, (80, 24), events).contents();
            assert!(is_refusal(&session) && screen.contains(banner), "{screen}");
            assert!(!screen.contains("a Lo Shu square"), "{screen}");
            let words = screen.split_whitespace().join(" ");
            let tip = session.reply().tip.iter();
            assert!(session.reply().messages.iter().chain(tip).all(|it| words.contains(&it.text)));
            assert_eq!(session.view(""), start.view(""));

            let screen = screen_after(&mut session, (80, 24), typed("hello 2\r")).contents();
            assert!(screen.contains("a Lo Shu square"), "{screen}");
        }
    }
}

/// The score of a puzzle at a terminal after these pastes, whose lines are separated by `;`.
fn score_after_pasting(pastes: &[&str]) -> String {
    score_after_pasting_behind(&[], pastes)
}

/// The same, with these `events` before each paste.
fn score_after_pasting_behind(events: &[Event], pastes: &[&str]) -> String {
    let mut session = puzzle_after("");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    for lines in pastes {
        handle(&mut app, events.to_vec());
        handle(&mut app, pasted(&format!("{lines};").replace(';', "\r")));
    }
    session.view("").score.tally()
}

#[test]
fn a_pasted_square_gets_its_own_verdict_after_any_slip() {
    let lines_of =
        |numbers: &[u8], length| numbers.chunks(length).map(|it| it.iter().join(" ")).join(";");
    // The slipped square ends with the solution's top two rows, and the wrong one starts with its
    // bottom row. So together they would make that solution.
    for (solution, index, length) in iproduct!(solutions().collect_vec(), 0..9, [3, 1]) {
        let right = solution.concat();
        let mut slip = [solution[2], solution[0], solution[1]].concat();
        slip[index] = slip[(index + 1) % 9];
        let mut wrong = [solution[2], solution[1], solution[0]].concat();
        wrong.swap(4, 5);
        let [slip, right, wrong] = [slip, right, wrong].map(|it| lines_of(&it, length));
        assert_eq!(score_after_pasting(&[&slip, &wrong]), "solved 0, missed 1", "{slip} | {wrong}");
        assert_eq!(score_after_pasting(&[&slip, &right]), "solved 1, missed 0", "{slip} | {right}");
    }
}

#[test]
fn each_pasted_square_counts_as_that_square_on_one_line_whatever_came_before() {
    let squares = ["492357816", "816492357", "123456789", "318456792", "492357815", "492307816"];
    let forms = [
        "N N N;N N N;N N N;",
        "N;N;N;N;N;N;N;N;N;",
        "0 1 2;0 N N N;1 N N N;2 N N N;",
        "+---+;| N | N | N |;+---+;| N | N | N |;;| N | N | N |;+---+",
    ];
    let eight_moves = "1 1 4;1 2 9;1 3 2;2 1 3;2 2 5;2 3 7;3 2 1;3 3 6";
    let befores = ["", "4 9 2;3 5 7", "8 1 5", "2 2", eight_moves, "123456789"];
    for (before, form, first, second) in iproduct!(befores, forms, squares, squares) {
        let written = |square: &str| {
            square.chars().fold(form.to_owned(), |text, it| text.replacen('N', &it.to_string(), 1))
        };
        let paste = format!("{};{}", written(first), written(second));
        let mut session = puzzle_after(before);
        screen_after(&mut session, (80, 24), pasted(&paste.replace(';', "\r")));
        let expected = puzzle_after(&format!("{before};{first};{second}"));
        assert_eq!(session.view(""), expected.view(""), "{before} | {paste}");
        assert_eq!(session.reply(), expected.reply(), "{before} | {paste}");
    }
    assert!(said(&puzzle_after("123456789;492307816")).starts_with("Number 0 is out of range."));
}

#[test]
fn a_pasted_square_with_a_mistake_gets_the_refusal_that_it_gets_on_a_pipe() {
    let over_with_clues = "tictactoe loshu --clues 2 --seed 154;492357816";
    for (lines, cause) in [
        ("4 9 2;3 5;7 8 1 6", "Row 2 is not three numbers."),
        ("4 9 2 3;5 7;8 1 6", "Row 1 is not three numbers."),
        ("4 9;3 5 7;8 1 6", "Row 1 is not three numbers."),
        ("4 9 2;3 5 7;8 1", "Row 3 is not three numbers."),
        ("49 2;35 7;81 6", "Row 1 is not three numbers."),
        ("4 9 2;3 x 7;8 1 6", "\"x\" is not a number."),
        ("4 9 2;3 5 7;8 10 6", "Number 10 is out of range."),
        ("4;9;2;3;5.5;7;8;1;6", "\"5.5\" is not a whole number."),
    ] {
        assert!(said(&played(GameKind::LoShu, lines)).starts_with(cause), "{lines}");
        for (before, end) in iproduct!(["", "r2c2=5", "123456789", over_with_clues], ["", "\r"]) {
            let mut session = puzzle_after(before);
            let view = session.view("");
            let events = [pasted(&(lines.replace(';', "\r") + end)), typed("\r")].concat();
            let screen = screen_after(&mut session, (80, 24), events).contents();
            let on_a_pipe = played(GameKind::LoShu, &format!("{before};{lines}"));
            assert_eq!(said(&session), said(&on_a_pipe), "{before} | {lines}");
            assert_eq!(session.view(""), view, "{before} | {lines}");
            assert!(!screen.contains("a Lo Shu square"), "{screen}");
        }
    }
}

#[test]
fn a_pasted_square_with_a_mistake_takes_its_turn_among_the_other_lines() {
    let (right, faulty) = ("4 9 2;3 5 7;8 1 6", "4 9 2;3 5;7 8 1 6");
    for (parts, score, answer) in [
        ([right, faulty, right], "solved 2, missed 0", "This is a Lo Shu square!"),
        ([faulty, right, faulty], "solved 1, missed 0", "Row 2 is not three numbers."),
        ([faulty, faulty, "r2c2=5"], "solved 0, missed 0", "Row 2, column 2 holds 5."),
    ] {
        let mut session = puzzle_after("");
        let paste = pasted(&format!("{};", parts.join(";")).replace(';', "\r"));
        screen_after(&mut session, (80, 24), paste);
        assert_eq!(session.view("").score.tally(), score, "{parts:?}");
        assert!(said(&session).starts_with(answer), "{parts:?}");
    }
}

#[test]
fn a_pasted_square_with_no_line_end_waits_for_enter() {
    assert_eq!(prompt_after(GameKind::LoShu, "", pasted("492\r357\r816")), "4 9 2 3 5 7 8 1 6");
    assert_eq!(prompt_after(GameKind::LoShu, "", pasted("[")), "[");
}

#[test]
fn the_puzzle_finds_no_square_in_the_moves_that_are_pasted_for_another_game() {
    for command in ["board", "tictactoe board"] {
        let lines = format!("{command};1;2;3;5;4;6;8;7;9");
        assert_eq!(score_after_pasting(&[&lines]), "X 0, O 0, ties 1");
    }
    assert_eq!(score_after_pasting(&["loshu;4;9;2;3;5;7;8;1;6"]), "solved 1, missed 0");
}

#[test]
fn a_square_may_be_pasted_in_parts() {
    for pastes in [
        &["4 9 2", "3 5 7;8 1 6"][..],
        &["4 9 2;3 5 7", "8 1 6"],
        &["4 9 2", "3 5 7", "8 1 6"],
        &["2 7 6", "+---+;| 9 | 5 | 1 |;+---+;| 4 | 3 | 8 |;+---+"],
    ] {
        assert_eq!(score_after_pasting(pastes), "solved 1, missed 0", "{pastes:?}");
    }
}

#[test]
fn a_pasted_square_replaces_the_name_of_any_square_at_the_prompt() {
    use KeyCode::{Down, Left, Right, Up};
    let ways = iproduct!([&[][..], &[Up], &[Down]], [&[][..], &[Left], &[Right]]);
    for ((vertical, horizontal), solution) in iproduct!(ways, solutions().collect_vec()) {
        // The first arrow chooses the centre.
        let arrows = [&[Down], vertical, horizontal].concat().into_iter().map(key).collect_vec();
        let [top, middle, bottom] = solution.map(|row| row.iter().join(" "));
        for pastes in [
            &[&*format!("{top};{middle};{bottom}")][..],
            &[&format!("{top} {middle} {bottom}")],
            &[&solution.concat().iter().join("")],
            &[&solution.concat().iter().join(";")],
            &[&format!("3;{top};{middle};{bottom}")],
            &[&format!(";[;[{top}],;[{middle}],;[{bottom}];]")],
            &[&top, &middle, &bottom],
            &[&top, &format!("{middle};{bottom}")],
        ] {
            let score = score_after_pasting_behind(&arrows, pastes);
            assert_eq!(score, "solved 1, missed 0", "{pastes:?} after {arrows:?}");
        }
    }
}

#[test]
fn a_paste_replaces_only_a_squares_name_and_only_if_its_first_line_is_more_than_one_number() {
    use GameKind::{Classic, LoShu, Ultimate};
    let (down, left) = (vec![key(KeyCode::Down)], vec![key(KeyCode::Left)]);
    let too_long = "4".repeat(500_001);
    for (game, lines, before, paste, prompt) in [
        (LoShu, "", down.clone(), "4 9", "4 9"),
        (LoShu, "", typed("22"), "4 9 2", "4 9 2"),
        (LoShu, "", down.clone(), "new", "new"),
        (Classic, "", down.clone(), "1 3", "1 3"),
        (LoShu, "", down.clone(), "5", "2 2 5"),
        (LoShu, "", down.clone(), "(5)", "2 2 (5)"),
        (LoShu, "", down.clone(), &too_long, "2 2"),
        (LoShu, "", typed("clear "), "1 2", "clear 1 2"),
        (LoShu, "", typed("2 2 5"), " 4 9", "2 2 5 4 9"),
        (LoShu, "", typed("2 "), "7 6", "2 7 6"),
        (LoShu, "", [typed("2 2 5"), left].concat(), "4 9 ", "2 2 4 9 5"),
        (Ultimate, "55;ultimate --moves 55,", pasted("53"), ",37", "53,37"),
    ] {
        assert_eq!(prompt_after(game, lines, [before, pasted(paste)].concat()).trim_end(), prompt);
    }
}

#[test]
fn the_refusal_of_a_paste_is_seen_and_enter_then_plays_no_square() {
    use GameKind::{Board, Classic, LoShu, Ultimate};
    let different = "ultimate --moves 55,53,37\rultimate --moves 55,53,38\r";
    let pastes = [
        (pasted(different), "That paste holds"),
        (pasted(&format!("\r{different}")), "That paste holds"),
        (pasted("ultimate --moves 55 53\r37 71\r"), "The numbers below"),
        (pasted(&"x".repeat(500_001)), "That paste is over"),
    ];
    let up = vec![key(KeyCode::Up)];
    let whole_game = ultimate_game(5);
    // A move that ends the game has no preview.
    let (all_but_the_last, last_move) = whole_game.rsplit_once(';').unwrap();
    for (game, lines, before, smallest) in [
        (Ultimate, "55;53", up.clone(), (24, 13)),
        (Ultimate, "55;53", typed("7"), (24, 13)),
        (Ultimate, "55;53", [typed("37"), vec![control('b')]].concat(), (24, 13)),
        (Ultimate, "5", typed("12"), (24, 13)),
        (Ultimate, all_but_the_last, typed(last_move), (24, 13)),
        (Ultimate, &whole_game, vec![], (24, 13)),
        (Board, "", up.clone(), (24, 8)),
        (Classic, "2", typed("13"), (24, 8)),
        (LoShu, "", typed("1 2 9"), (24, 8)),
        (LoShu, "", typed("492357816"), (24, 8)),
        (LoShu, "123456789", vec![], (24, 8)),
    ] {
        for ((paste, cause), size) in iproduct!(&pastes, [(80, 24), smallest]) {
            let mut session = played(game, lines);
            let view = session.view("");
            let mut app = App::new(&mut session, Size::reported(size.0, size.1));
            for events in [[before.clone(), paste.clone()].concat(), typed("\r")] {
                handle(&mut app, events);
                let screen = painted(&app).contents();
                assert!(screen.contains(cause), "{game:?} {lines}:\n{screen}");
            }
            assert_eq!(session.view(""), view);
        }
    }
    let half_typed = [typed("retr"), pasted(&"x".repeat(500_001))].concat();
    assert_eq!(prompt_after(Ultimate, "55;53", half_typed), "retr");
}

#[test]
fn esc_clears_the_line_and_then_drops_half_a_move_but_never_a_whole_one() {
    use GameKind::{Classic, LoShu, Ultimate};
    let esc = || vec![key(KeyCode::Esc)];
    for (game, whole, half) in [
        (Classic, "11", "2\r"),
        (LoShu, "114", "2\r"),
        (LoShu, "114", "2 2\r"),
        (Ultimate, "12;21;13;31;11", "5\r"),
        (Ultimate, "12;21;13;31;11", "5\rh\r"),
    ] {
        let view_after = |events: &[Vec<Event>]| {
            let mut session =
                started_from(Source::Terminal, Settings { game, ..Settings::default() });
            enter_all(&mut session, whole);
            screen_after(&mut session, (80, 24), events.concat());
            session.view("")
        };
        let before = view_after(&[]);
        assert_ne!(view_after(&[typed(half), typed("3"), esc()]).prompt, before.prompt);
        assert_eq!(view_after(&[typed(half), esc()]), before, "{game:?} {half}");
        assert_eq!(view_after(&[typed(half), esc(), esc()]), before, "{game:?} {half}");
    }
}

#[test]
fn a_click_on_the_puzzles_panel_deals_three_clues() {
    let mut session = played(GameKind::LoShu, "");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    let click = click_on("clues 3", &app);
    handle(&mut app, click);
    assert_eq!(session.view("").picture.tiles.iter().filter(|tile| !tile.free).count(), 3);
}

#[test]
fn ctrl_c_exits_with_caps_lock_on_and_from_behind_a_queue_of_thoughts() {
    let mut session = played(GameKind::Ultimate, "hard");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    typed(&"h\r".repeat(200_000)).into_iter().for_each(|event| app.receive(event));
    assert_eq!(app.work(|| false), NextStep::Continue);
    app.receive(control('C'));
    assert_eq!(app.work(|| false), NextStep::Exit);
}

#[test]
fn ctrl_z_and_ctrl_l_do_not_wait_behind_an_arrow_that_waits_for_a_review() {
    for (letter, step) in [('z', NextStep::Suspend), ('l', NextStep::Repaint)] {
        let mut session = played(GameKind::Ultimate, "55;53;37");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        let keys = [typed("review\r"), vec![key(KeyCode::Down), control(letter)]].concat();
        keys.into_iter().for_each(|event| app.receive(event));
        assert_eq!([app.work(|| false), app.work(|| false)], [step, NextStep::Continue]);
        assert!(session.is_thinking());
    }
}

#[test]
fn ctrl_c_exits_under_a_cyrillic_or_greek_layout() {
    for letter in ['\u{441}', '\u{421}', 'ψ', 'Ψ'] {
        let mut session = played(GameKind::Board, "");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        app.receive(control(letter));
        assert_eq!(app.work(|| false), NextStep::Exit);
    }
}

#[test]
fn the_mark_is_painted_before_the_thought_and_lines_typed_ahead_wait() {
    let mut session = played(GameKind::Ultimate, "hard");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    typed("53\ru\r").into_iter().for_each(|event| app.receive(event));
    app.work(|| false);
    let thinking = painted(&app).contents();
    assert!(thinking.contains("▸X◂") && thinking.ends_with("O is thinking... u"), "{thinking}");
    handle(&mut app, []);
    assert!(said(&session).starts_with("Undone: board 5, square 3 and board 3, square "));
}

#[test]
fn the_end_of_an_endless_burst_of_keys_is_dropped_only_while_the_program_thinks() {
    for (first_line, prompt_end) in [("show\r", ": 7"), ("h\r", ": ")] {
        let mut session = played(GameKind::Ultimate, "55;53");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        typed(first_line).into_iter().for_each(|event| app.receive(event));
        app.work(|| false);
        let flood = vec![key(KeyCode::Backspace); 200_000];
        handle(&mut app, [flood, typed("7")].concat());
        assert!(painted(&app).contents().ends_with(prompt_end), "{first_line}");
    }
}

#[test]
fn waiting_pastes_count_by_their_size_and_a_turn_makes_room_for_the_next_read() {
    let mut session = played(GameKind::Board, "");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    let paste = pasted(&"x".repeat(400_000));
    for count in 1..=11 {
        paste.iter().cloned().for_each(|event| app.receive(event));
        assert_eq!(app.should_stop_reading(), count == 11, "{count}");
    }
    paste.into_iter().for_each(|event| app.receive(event));
    app.work(|| false);
    assert!(app.is_catching_up() && !app.should_stop_reading());
}

#[test]
fn a_signal_stops_the_work_at_once_and_the_keys_keep_their_order() {
    let mut session = played(GameKind::Board, "");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    typed("5\r1\r").into_iter().chain([control('c')]).for_each(|event| app.receive(event));
    let keys = Cell::new(0);
    assert_eq!(app.work(|| keys.replace(keys.get() + 1) == 2), NextStep::Continue);
    assert!(painted(&app).contents().contains("X takes 5."));
    assert_eq!(app.work(|| false), NextStep::Exit);
    assert_eq!(said(&session), "O takes 1.");
}

#[test]
fn a_paste_that_comes_while_the_program_thinks_is_kept_whole_and_waits() {
    let flood = "your turn\r".repeat(20_000);
    for (end, answer) in [
        ("tictactoe --moves 5\r", "Continuing after move 1: X took 5."),
        ("tictactoe --moves 5\rtictactoe --moves 1\r", "Paste only the one line that you want."),
    ] {
        let mut session = played(GameKind::Ultimate, "hard");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        typed("55\r").into_iter().for_each(|event| app.receive(event));
        app.work(|| false);
        assert!(painted(&app).contents().contains("O is thinking"));
        handle(&mut app, pasted(&format!("{flood}{end}")));
        assert!(said(&session).ends_with(answer), "{}", said(&session));
    }
}

#[test]
fn a_paste_goes_in_at_the_cursor_and_its_control_keys_do_nothing() {
    let with_keys = [
        vec![key(PASTE_START), control('u'), control('d'), key(KeyCode::Backspace)],
        vec![key(KeyCode::Char('2')), key(KeyCode::Tab), key(PASTE_END)],
    ];
    let events = [typed("13"), vec![key(KeyCode::Left)], with_keys.concat()].concat();
    assert_eq!(prompt_after(GameKind::Board, "", events), "12 3");
}

#[test]
fn ctrl_z_and_ctrl_l_work_while_a_paste_waits_for_its_end() {
    for (letter, step) in [('z', NextStep::Suspend), ('l', NextStep::Repaint)] {
        let mut session = played(GameKind::Board, "");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        [key(PASTE_START), control(letter)].into_iter().for_each(|event| app.receive(event));
        assert_eq!(app.work(|| false), step);
    }
}

#[test]
fn only_ultimates_reply_waits_out_a_pause_and_a_key_ends_it() {
    let start = Instant::now();
    let pause_after = |game, keys: &str, later_keys: &str, milliseconds| {
        let mut session = played(game, "easy");
        let mut app = App::new(&mut session, Size::reported(80, 24));
        typed(keys).into_iter().for_each(|event| app.receive(event));
        app.work(|| false);
        assert_eq!(app.pause_left(start), None, "the player's mark does not wait");
        handle(&mut app, typed(later_keys));
        app.pause_left(start + Duration::from_millis(milliseconds))
    };
    assert_eq!(pause_after(GameKind::Ultimate, "55\r", "", 100), Some(Duration::from_millis(300)));
    assert_eq!(pause_after(GameKind::Ultimate, "55\r", "", 400), None);
    assert_eq!(pause_after(GameKind::Ultimate, "55\r", "\r", 100), None);
    assert_eq!(pause_after(GameKind::Ultimate, "55\r3", "", 100), None);
    assert_eq!(pause_after(GameKind::Board, "5\r", "", 0), None);
}

#[test]
fn arrows_start_on_the_most_central_free_square_and_stop_at_the_edge() {
    use KeyCode::{Down, Left, Right, Up};
    for (game, lines, arrows, line) in [
        (GameKind::Board, "", vec![Left], "5"),
        (GameKind::Board, "", vec![Up, Up, Up, Left], "1"),
        (GameKind::Board, "5;2", vec![Up], "4"),
        (GameKind::Classic, "", vec![Up, Down, Right, Right], "3 3"),
        (GameKind::LoShu, "", vec![Up, Up], "1 2 "),
        (GameKind::LoShu, "2 2 5", vec![Up], "1 2 "),
        (GameKind::Fifteen, "", vec![Up, Right, Right, Up], "7"),
        (GameKind::Fifteen, "5", vec![Up, Right], "6"),
        (GameKind::Ultimate, "", vec![Up, Up, Up], "2 8"),
        (GameKind::Ultimate, "53", vec![Up, Left, Left, Left], "3 4"),
    ] {
        assert_eq!(
            prompt_after(game, lines, arrows.into_iter().map(key)),
            line,
            "{game:?} {lines}"
        );
    }
}

#[test]
fn arrows_reach_every_legal_move_of_ultimate() {
    for seed in 0..8 {
        let mut session = played(GameKind::Ultimate, "");
        for (game, line) in random_game(seed).into_iter().zip(ultimate_game(seed).split(';')) {
            let mut reached = vec![String::new()];
            let mut next = 0;
            while let Some(from) = reached.get(next).cloned() {
                for arrow in [KeyCode::Up, KeyCode::Down, KeyCode::Left, KeyCode::Right] {
                    let mut typing = Typing::new(from.clone());
                    typing.arrow(arrow, &session.view(&from).picture);
                    reached.extend(Some(typing.line()).filter(|line| !reached.contains(line)));
                }
                next += 1;
            }
            for (choice, _) in game.successors() {
                assert!(reached.contains(&format!(
                    "{} {}",
                    choice.board.number(),
                    choice.square.number()
                )));
            }
            session.enter(line.as_bytes());
        }
    }
}

#[test]
fn a_click_names_the_square_that_is_painted_under_it_at_every_size() {
    let windows = (24..130).step_by(19).cartesian_product((8..60).step_by(5)).collect_vec();
    for (game, window) in GAMES.into_iter().cartesian_product(windows) {
        let fits = game != GameKind::Ultimate || window.1 >= 13;
        for (row, column) in (1..=3).cartesian_product(1..=3).filter(|_| fits) {
            let number = 3 * (row - 1) + column;
            let (name, rest) = match game {
                GameKind::Board | GameKind::Fifteen => (number.to_string(), ""),
                GameKind::Ultimate => (format!("{number} {}", 1 + number % 9), ""),
                GameKind::Classic => (format!("{row} {column}"), ""),
                GameKind::LoShu => (format!("{row} {column}"), "7"),
            };
            // A name in the prompt lights up its square, and so shows where that is.
            let screen = screen_after(&mut played(game, ""), window, typed(&name));
            let cells = appearance(&screen).into_iter();
            let highlighted = cells.filter(|&(.., colour, [_, _, reversed])| {
                reversed && colour == vt100::Color::Default
            });
            let (first, last) =
                highlighted.map(|(x, y, ..)| (x, y)).minmax().into_option().unwrap();
            let (x, y) = if row == column { first } else { last };

            let mut session = played(game, "");
            screen_after(&mut session, window, [click(x, y), typed(&format!("{rest}\r"))].concat());
            assert_eq!(
                said(&session),
                said(&played(game, &format!("{name} {rest}"))),
                "{game:?} in {window:?}"
            );
        }
    }
}

#[test]
fn a_mouse_alone_can_undo_review_and_start_the_next_round() {
    let mut session = played(GameKind::Board, "1;4;2;5;3");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    for (entry, outcome) in [
        ("undo", "Undone: 3 is free again."),
        ("take a square", "Undone: 3 is free again."),
        ("redo", "X   W I N S"),
        ("through it", "Move 2: O 4, mistake: X can now force a fork; O was safe with 5."),
        ("Move 5", "Move 5: X 3, good."),
        ("REVIEW", "X   W I N S"),
        ("play again", "O goes first."),
        ("play the computer", "computer O: medium"),
        ("the earlier game", "its score are back."),
    ] {
        let click = click_on(entry, &app);
        handle(&mut app, click);
        assert!(
            painted(&app).contents().contains(outcome),
            "{entry}: {}",
            painted(&app).contents()
        );
    }
}

#[test]
fn a_press_names_a_square_and_only_a_release_on_it_plays() {
    let mut session = played(GameKind::Ultimate, "53");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    let seven = click_on(" 7 │", &app);
    handle(&mut app, seven[..1].to_vec());
    assert!(painted(&app).contents().contains("That would send X to board 7."));
    handle(&mut app, click(79, 23)[1..].to_vec());
    assert!(painted(&app).contents().contains("X takes board 5, square 3."));
    handle(&mut app, seven);
    assert_eq!(said(&session), "O takes board 3, square 7.");
}

#[test]
fn a_double_click_does_not_hit_what_its_first_half_moved_under_the_pointer() {
    for (lines, entry, outcome) in [
        ("", "play the computer", "computer O: medium"),
        ("1;4;2;5;3", "step through it", "REVIEW"),
        ("5;1", "undo", "Undone: 5 is free again."),
    ] {
        let mut session = played(GameKind::Board, lines);
        let mut app = App::new(&mut session, Size::reported(80, 24));
        let click = click_on(entry, &app);
        handle(&mut app, [click.clone(), click].concat());
        let screen = painted(&app).contents();
        assert!(screen.contains(outcome) && !screen.contains("ULTIMATE"), "{screen}");
    }
}

#[test]
fn a_click_on_a_claimed_board_is_answered() {
    let mut session = played(GameKind::Ultimate, "12;21;13;31;11");
    screen_after(&mut session, (80, 24), click(8, 4));
    assert!(said(&session).starts_with("Board 1 is closed."));
}

#[test]
fn the_wheel_scrolls_the_help_steps_through_a_review_and_leaves_a_game_alone() {
    let down = |count| vec![mouse(MouseEventKind::ScrollDown, 5, 5); count];
    let after = |lines, events| {
        screen_after(&mut played(GameKind::Board, lines), (30, 10), events).contents()
    };
    assert!(after("?", down(200)).contains("suspends"));
    assert!(after("5;1;9;review", down(2)).contains("Move 3: X 9, good."));
    assert_eq!(after("5", down(3)), after("5", Vec::new()));
}

#[test]
fn arrows_step_through_a_review_and_esc_closes_it() {
    for (game, lines) in
        [(GameKind::Fifteen, "5;1;2;3;8".into()), (GameKind::Ultimate, ultimate_game(3))]
    {
        let mut session = played(game, &format!("{lines};review"));
        let count = lines.split(';').count();
        for (columns, rows) in [(80, 24), (120, 50), (74, 19), (24, 13)] {
            let mut app = App::new(&mut session, Size::reported(columns, rows));
            handle(&mut app, vec![key(KeyCode::Left); 99]);
            for number in (1..=count).chain([count]) {
                let screen = painted(&app);
                assert!(screen.contents().contains(&format!("Move {number}: ")));
                let is_cut = screen.contents().contains("...");
                assert!(rows < 24 || !is_cut, "{}", screen.contents());
                assert_eq!(
                    screen.contents().contains("Decisive: "),
                    game == GameKind::Ultimate && columns >= 74
                );
                handle(&mut app, [key(KeyCode::Down)]);
            }
        }
        let screen = screen_after(&mut session, (80, 24), [key(KeyCode::Esc)]).contents();
        assert!(screen.contains("play again") && !screen.contains("Move "));
    }
}

#[test]
fn no_row_ends_in_the_middle_of_a_move() {
    for columns in 24..60 {
        let screen = screen_after(&mut played(GameKind::Ultimate, "x"), (columns, 70), []);
        assert!(screen.contents().contains("5 3."), "{}", screen.contents());
    }
}

#[test]
fn why_steps_through_its_line_and_esc_goes_back_to_the_review_and_then_the_game() {
    let mut session = played(GameKind::Board, "1;4;2;5;3;review");
    let game = session.view("");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    handle(&mut app, [key(KeyCode::Down)]);
    let click = click_on("see what follows", &app);
    for (events, text) in [
        (click, "3. X at 2, which threatens 3"),
        (vec![key(KeyCode::Down)], "4. O at 3, which blocks X"),
        (vec![key(KeyCode::Down); 9], "With best play X wins."),
        (vec![key(KeyCode::Esc)], "Move 3: X 2, good."),
        (typed("why 2\r"), "2. O 4, mistake: "),
        (vec![key(KeyCode::Esc); 2], "play again"),
    ] {
        handle(&mut app, events);
        assert!(painted(&app).contents().contains(text), "{}", painted(&app).contents());
    }
    assert_eq!(session.view(""), game);
}

#[test]
fn home_and_end_go_to_a_pages_ends_and_a_move_being_typed_brings_the_board_back() {
    let mut session = played(GameKind::Board, "1;4;2;5");
    let board = screen_after(&mut session.clone(), (80, 24), typed("3"));
    let mut app = App::new(&mut session, Size::reported(80, 24));
    for (events, text) in [
        ([typed("review\r"), vec![key(KeyCode::Home)]].concat(), "Move 1: X 1, good."),
        (vec![key(KeyCode::End)], "Move 4: O 5, mistake: "),
        ([typed("why 2"), vec![key(KeyCode::Home)]].concat(), "Move 4: O 5, mistake: "),
        ([vec![control('u')], typed("3")].concat(), "TIC-TAC-TOE"),
        (vec![key(KeyCode::Backspace)], "Move 4: O 5, mistake: "),
    ] {
        handle(&mut app, events);
        assert!(painted(&app).contents().contains(text), "{}", painted(&app).contents());
    }
    handle(&mut app, [vec![key(KeyCode::Home)], typed("3")].concat());
    let top = |screen: &vt100::Screen| screen.rows(0, 80).take(20).collect_vec();
    assert_eq!(top(&painted(&app)), top(&board));
}

#[test]
fn retry_goes_back_before_the_move_that_the_review_shows() {
    let mut session = played(GameKind::Board, "1;4;2;5;3;review");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    handle(&mut app, vec![key(KeyCode::Down); 2]);
    let click = click_on("try it again", &app);
    handle(&mut app, click);
    assert_eq!(said(&session), "Back before move 4.");
}

/// Whether the window says that its round is a retry, in the label's long or brief form.
fn shows_the_retry_label(session: &mut Session, window: (u16, u16)) -> bool {
    let words = screen_after(session, window, []).contents().split_whitespace().join(" ");
    words.contains("This is a retry: it is only practice") || words.contains("retry: no score")
}

#[test]
fn a_retry_has_its_label_for_as_long_as_it_lasts() {
    use GameKind::{Board, Classic, Fifteen, Ultimate};
    for (game, before, in_the_retry, way_out) in [
        (Board, "1;4;2", "retry 3;2;h;x;5;3;review;why 2;show;moves", "y"),
        (Board, "1;4;2;5;3", "retry;5;2;retry 3;9;u", "u"),
        (Classic, "easy;22", "retry 1;h;11;x;show;moves", "new"),
        (Fifteen, "4;3;9;5;2", "retry 5;2;review", "y"),
        (Ultimate, "55;53;37", "retry 3;38;85;x;show;moves;u;u", "u"),
    ] {
        let mut session = played(game, before);
        let steps = in_the_retry.split(';').map(|line| (line, true));
        for (line, is_a_retry) in [("", false)].into_iter().chain(steps).chain([(way_out, false)]) {
            enter_all(&mut session, line);
            // The last two have no panel, and only just have a row for the score.
            let lowest = if game == Ultimate { 15 } else { 10 };
            for window in [(80, 24), (120, 50), (74, 20), (60, 20), (30, lowest), (24, lowest)] {
                // In the smallest windows, the end of `show` has to be scrolled to.
                if line != "show" || window.1 >= 20 {
                    let is_shown = shows_the_retry_label(&mut session, window);
                    assert_eq!(is_shown, is_a_retry, "{game:?} {line} in {window:?}");
                }
            }
        }
    }
}

#[test]
fn a_retrys_label_is_no_key_and_leaves_the_score_where_both_fit() {
    let mut session = played(GameKind::Board, "1;4;2;retry 3;9");
    let before = session.view("");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    let click = click_on("Practice retry", &app);
    handle(&mut app, click);
    assert!(said(&session).starts_with("X takes 9.") && session.view("") == before);
    let narrow = screen_after(&mut session, (42, 14), []).contents();
    assert!(narrow.contains("Practice retry: no score. X 0, O 0, ties 0"), "{narrow}");
}

#[test]
fn no_refusal_makes_retry_forget_the_move_that_the_review_showed() {
    for refused in [typed("x\r"), typed("é\r"), pasted("--moves 1\r--moves 2\r")] {
        let mut session = played(GameKind::Board, "1;4;2;5;3;review");
        let events = [vec![key(KeyCode::Down); 2], refused, typed("retry\r")].concat();
        screen_after(&mut session, (80, 24), events);
        assert_eq!(said(&session), "Back before move 4.");
    }
}

#[test]
fn what_a_small_window_leaves_out_is_marked_with_dots() {
    for window in (24..60).step_by(3).cartesian_product(8..24) {
        let screen =
            screen_after(&mut played(GameKind::Board, "easy;2;6;4;7"), window, []).contents();
        assert!(
            screen.contains("O wins!")
                && (screen.contains("tie.") || screen.contains("win.") || screen.contains("...")),
            "{screen}"
        );
    }
    let puzzle = screen_after(&mut played(GameKind::LoShu, ""), (24, 8), []).contents();
    assert!(puzzle.contains("1 2 3 4 5 6 7 8 9"), "{puzzle}");
}

#[test]
fn the_result_and_the_turning_point_outlast_a_refused_line() {
    for (game, lines) in [(GameKind::Board, "1;4;2;5;3"), (GameKind::Classic, "11;21;12;22;13")] {
        for window in [Size::reported(80, 24), Size::reported(120, 50), Size::reported(24, 8)] {
            let mut session = played(game, &format!("{lines};6"));
            let screen = painted(&App::new(&mut session, window)).contents();
            assert!(screen.contains("wins!"), "{screen}");
            assert!(window.width < 80 || screen.contains("Turning point: move 2,"), "{screen}");
        }
    }
}

#[test]
fn the_big_board_is_40_by_40_from_40x44_up() {
    let picture = played(GameKind::Board, "").view("").picture;
    for window in sizes(40..300, 44..120) {
        let Rect { width, height, .. } = Layout::new(window, &picture).unwrap().grid.area();
        assert!(width >= 40 && height >= 40, "{width}x{height} in {window:?}");
    }
}

#[test]
fn in_a_huge_window_each_board_stops_growing() {
    let grid_of = |game| {
        let picture = played(game, "").view("").picture;
        let area = Layout::new(Size::reported(500, 200), &picture).unwrap().grid.area();
        (area.width, area.height)
    };
    assert_eq!(GAMES.map(grid_of), [(166, 85), (166, 85), (70, 34), (154, 79), (154, 37)]);
}

#[test]
fn every_page_says_how_to_go_back_and_leaves_the_last_row_to_the_prompt() {
    let longest_game = (0..500).map(ultimate_game).max_by_key(String::len).unwrap();
    let retry = format!("retry {};moves", longest_game.split(';').count());
    for page in ["moves", "show", "?", &retry] {
        let mut session = played(GameKind::Ultimate, &format!("{longest_game};{page}"));
        let smallest = App::new(&mut session, Size::reported(24, 13)).scene();
        assert!(smallest.scroll.is_some(), "{page} should be too long for this window");
        for window in sizes((24..30).chain([80]), 13..16) {
            let scene = App::new(&mut session, window).scene();
            let in_last_row = scene.texts.iter().filter(|text| text.start.y >= window.height - 1);
            assert_eq!(in_last_row.count(), 1, "{page} in {window:?}");
            let shown = painted(&App::new(&mut session, window)).contents();
            assert!(shown.contains("Enter"), "{page} in {window:?}");
        }
    }
}

#[test]
fn from_80x24_up_marks_span_three_fifths_of_a_square_and_the_panel_shows() {
    let session = played(GameKind::Board, "1;2");
    let grid_in = |window| Layout::new(window, &session.view("").picture).unwrap().grid;
    let tile_size = |&window: &Size| (grid_in(window).tile.width, grid_in(window).tile.height);
    for window in sizes(80..300, 24..120).unique_by(tile_size) {
        let screen = painted(&App::new(&mut session.clone(), window));
        for Rect { x, y, width, height } in [0, 1].map(|index| grid_in(window).tile_area(index)) {
            let below_number = screen.rows(x as u16, width as u16).take(y + height).skip(y + 1);
            let rows = below_number.filter(|row| !row.trim().is_empty()).collect_vec();
            let columns = rows.iter().map(|row| row.trim().chars().count()).max().unwrap();
            assert!(5 * columns >= 3 * width && 5 * rows.len() >= 3 * height, "{window:?}");
            assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())), "lopsided");
        }
    }
    for picture in GAMES.map(|game| played(game, "").view("").picture) {
        assert!(
            sizes(80..200, 24..70)
                .all(|window| Layout::new(window, &picture).unwrap().panel.is_some())
        );
    }
}

#[test]
fn from_80x24_up_the_big_boards_panel_names_classic_and_loshu() {
    for (label, lines) in [
        ("the start", ""),
        ("the first hint", "h"),
        ("a hint for O", "1;h"),
        ("a long hint", "1;5;9;h"),
        ("a win", "1;4;2;5;3"),
        ("a refusal against the computer", "easy;1;x"),
    ] {
        for window in [(80, 24), (120, 50)] {
            let screen = screen_after(&mut played(GameKind::Board, lines), window, []).contents();
            assert!(screen.contains("classic ") && screen.contains("loshu "), "{label}: {screen}");
        }
    }
}

#[test]
fn an_x_is_a_letter_or_one_solid_piece_at_every_size() {
    for Size { width, height } in sizes(2..61, 1..31) {
        let mut frame = Frame::new(THEME);
        draw_x(&mut frame, Rect { x: 0, y: 0, width, height }, Style::default());
        let mut terminal = emulator(Size { width, height });
        terminal.process(frame.finish().as_bytes());

        let mut pixels = Vec::new();
        for (x, y, block, ..) in appearance(terminal.screen()) {
            pixels.extend("█▀".contains(block).then_some((x, 2 * y)));
            pixels.extend("█▄".contains(block).then_some((x, 2 * y + 1)));
        }
        assert_eq!(pixels.is_empty(), terminal.screen().contents().trim() == "X");
        let mut edge = Vec::from_iter(pixels.pop());
        while let Some((x, y)) = edge.pop() {
            let touches = |other: &mut (u16, u16)| other.0.abs_diff(x) + other.1.abs_diff(y) == 1;
            edge.extend(pixels.extract_if(.., touches));
        }
        assert!(pixels.is_empty(), "{width}x{height}:\n{}", terminal.screen().contents());
    }
}

#[test]
fn every_game_fits_in_every_window_from_its_smallest_up() {
    let unmasked = played(GameKind::Fifteen, "5;1;2;3;8");
    for session in GAMES.map(|game| played(game, "")).iter().chain([&unmasked]) {
        let view = session.view("");
        let lowest = if view.title == "ULTIMATE" { 13 } else { 8 };
        for window in sizes(1..140, 1..70).chain([Size::reported(u16::MAX, u16::MAX)]) {
            let layout = Layout::new(window, &view.picture);
            assert_eq!(
                layout.is_some(),
                window.width >= 24 && window.height >= lowest,
                "{window:?}"
            );
            assert!(
                layout.is_none_or(|it| it.message_rows >= 1 && it.board.right() <= window.width)
            );
        }
    }
    let notice = screen_after(&mut played(GameKind::Ultimate, ""), (80, 12), []).contents();
    assert!(notice.contains("it needs 24x13") && !notice.contains("saved"));
}

#[test]
fn the_help_fits_at_80x24_and_scrolls_to_its_end_in_a_small_window() {
    for game in GAMES {
        let mut session = played(game, "?");
        let whole = screen_after(&mut session, (80, 24), []).contents();
        assert!(whole.contains("Ctrl-Z suspends") && whole.contains("Enter returns"), "{whole}");

        let top = screen_after(&mut session, (24, 13), []).contents();
        assert!(top.contains("Down: more.") && !top.contains("suspends"));
        let end = screen_after(&mut session, (24, 13), vec![key(KeyCode::Down); 200]).contents();
        assert!(end.contains("suspends") && !end.contains("Down"));
    }
}

#[cfg(unix)]
#[test]
fn a_sequence_means_the_same_however_it_is_split() {
    use KeyCode::{Backspace, Char, Delete, End, Enter, Esc, Home, Left, PageDown, PageUp, Up};
    let now = Instant::now();
    for (bytes, events) in [
        (&b"\x1b[A\x1bOA\x1b[1;5D"[..], vec![key(Up), key(Up), alt(Left)]),
        (b"\x1b[H\x1b[1~\x1bOF\x1b[4~\x1b[3~", [Home, Home, End, End, Delete].map(key).into()),
        (
            b"\x1b[<0;70;1M\x1b[<0;70;1m\x1b[<64;1;1M\x1b[<0;0;0M\x1b[M !\"\x1b[M#!\"",
            [click(69, 0), vec![mouse(MouseEventKind::ScrollUp, 0, 0)], click(0, 1)].concat(),
        ),
        (b"\x1bOu\x1bOM", vec![key(Char('5')), key(Enter)]),
        (b"\x1b5\x1b\x1b5", [Esc, Char('5'), Esc, Esc, Char('5')].map(key).into()),
        (b"\x1bb\x1b\x1b[D\x1b[1;3D\x1b\x7f", [Char('b'), Left, Left, Backspace].map(alt).into()),
        (b"\x1b\r\x1b\xC3\xA9\x1b\x03", vec![alt(Enter), alt(Char('é')), control('c')]),
        (b"\x1bO2P\x1bO1;2Q\x1b[7$5\x1b[P\x1b[1;2P", vec![key(Char('5')), key(Delete)]),
        (b"\x1b[E\x1b[[A\x1bOP\x1b[15~\x1b[0;0R7", typed("7")),
        (b"\x1b[200~7\x1b[201~", [PASTE_START, Char('7'), PASTE_END].map(key).into()),
        (b"\x1b[?2026;2$y\x1b[4;2$y\x1b[3$y", typed("y")),
        (b"\x1b[5~\x1b[6~", vec![key(PageUp), key(PageDown)]),
        (b"\x1b[<0;7\x03", vec![control('c')]),
        (b"1\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\2\x1b]l\xE2\x9C\x93 title\x073", typed("123")),
        (b"\x1bP>|tmux 3.4\x1b\\\x1b_Gi=1;OK\x1b\\\x1b^a\x1b\\\x1bXb\x1b\\5", typed("5")),
        (b"\x9D11;rgb:0/0/0\x9C4\xC2\x90>|xterm\xC2\x9C5", typed("45")),
        (b"\x1b]11;\r\x1bP>\x03\x1b_G\x1b[A", vec![key(Enter), control('c'), key(Up)]),
        (&[b"\x1b]52;c;", &[b'A'; 300][..], b"\x1b\\5"].concat(), typed("5")),
        (b"\xC3\xA9\xEF\xBC\x95\xE9\r", typed("é５\u{FFFD}\r")),
    ] {
        for size in 1..=bytes.len() {
            let mut decoder = super::terminal::keys::Decoder::default();
            assert_eq!(
                bytes.chunks(size).flat_map(|piece| decoder.feed(piece, now)).collect_vec(),
                events
            );
            assert_eq!((decoder.time_left(now), decoder.give_up()), (None, None));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_control_string_with_no_end_is_given_up_after_a_second_however_many_keys_follow() {
    let start = Instant::now();
    let at = |milliseconds| start + Duration::from_millis(milliseconds);
    let mut decoder = super::terminal::keys::Decoder::default();
    assert_eq!(decoder.feed(b"\x1b]11;rgb:", start), []);
    assert_eq!(decoder.feed(b"e", at(400)), []);
    assert_eq!(decoder.time_left(at(400)), Some(Duration::from_millis(600)));
    assert_eq!((decoder.give_up(), decoder.feed(b"5", at(1_000))), (None, typed("5")));
}

#[cfg(unix)]
#[test]
fn alt_with_a_key_that_could_start_a_sequence_waits_no_longer_than_esc() {
    let now = Instant::now();
    let wait_after = |bytes: &[u8]| {
        let mut decoder = super::terminal::keys::Decoder::default();
        assert_eq!(decoder.feed(bytes, now), []);
        decoder.time_left(now).unwrap()
    };
    for &key in b"PX]^_[O" {
        assert_eq!(wait_after(&[0x1B, key]), wait_after(b"\x1b"), "{}", char::from(key));
    }
    assert!(wait_after(b"\x1b[<") > wait_after(b"\x1b"));
}

#[test]
fn rows_that_windows_pastes_with_line_feeds_are_separate_lines() {
    let line_feed = vec![Event::Key(KeyEvent::new(KeyCode::Enter, KeyModifiers::CONTROL))];
    let paste = ["4 9 2", "3 5 7", "8 1 6"].map(|row| [typed(row), line_feed.clone()].concat());
    let mut session = puzzle_after("");
    screen_after(&mut session, (80, 24), paste.concat());
    assert_eq!(said(&session), "This is a Lo Shu square!");
}

#[test]
fn page_up_and_page_down_move_through_a_review_why_and_the_help() {
    let [up, down] = [KeyCode::PageUp, KeyCode::PageDown].map(key);
    let mut session = played(GameKind::Ultimate, "55;58;84;44;43;33;37;77;79;99;92;22");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    for (events, text) in [
        ([typed("review\r"), vec![key(KeyCode::Home), down]].concat(), "Move 11: "),
        (vec![down, up], "Move 2: "),
        ([typed("why 1\r"), vec![down]].concat(), "7. X at board "),
        (vec![up], "1. X at board 5"),
    ] {
        handle(&mut app, events);
        assert!(painted(&app).contents().contains(text), "{}", painted(&app).contents());
    }

    // A window of ten rows shows eight rows of the help.
    let help =
        |events| screen_after(&mut played(GameKind::Board, "?"), (30, 10), events).contents();
    assert_eq!(help(vec![down, down, up]), help(vec![key(KeyCode::Down); 8]));
}

#[test]
fn a_change_of_game_leaves_nothing_behind_in_any_small_window() {
    let names = ["board", "ultimate", "classic", "loshu", "fifteen"];
    for window in sizes(24..32, 8..22) {
        let mut session = played(GameKind::Board, "");
        let mut app = App::new(&mut session, window);
        let mut painter = Painter::new(THEME);
        let mut terminal = emulator(window);
        for name in names.iter().permutations(2).flatten() {
            handle(&mut app, typed(&format!("{name}\r")));
            terminal.process(painter.paint(app.scene()).as_bytes());
            assert!(
                appearance(terminal.screen()) == appearance(&painted(&app)),
                "{name} {window:?}"
            );
        }
    }
}

#[test]
fn a_whole_game_of_ultimate_repaints_truly_at_each_size_of_tile() {
    for (seed, (columns, rows)) in
        (0..).zip([(24, 13), (30, 19), (60, 22), (80, 24), (100, 38), (120, 50)])
    {
        let mut session = played(GameKind::Ultimate, "");
        let window = Size::reported(columns, rows);
        let mut app = App::new(&mut session, window);
        let mut painter = Painter::new(THEME);
        let mut terminal = emulator(window);
        for keys in
            ultimate_game(seed).split(';').flat_map(|line| [line, "\r"]).chain(["u\r", "new\r"])
        {
            handle(&mut app, typed(keys));
            terminal.process(painter.paint(app.scene()).as_bytes());
            assert!(appearance(terminal.screen()) == appearance(&painted(&app)), "{window:?}");
        }
    }
}

fn any_events() -> impl Strategy<Value = Vec<Event>> {
    use KeyCode::{Backspace, Down, Esc, Home, Left, Right, Up};
    let editing_key = prop::sample::select(&[Up, Down, Left, Right, Esc, Backspace, Home]);
    prop_oneof![
        10 => any_line().prop_map(|line| typed(&(line + "\r"))),
        2 => any_line().prop_map(|line| typed(&line)),
        1 => "\\PC{0,250}".prop_map(|text| typed(&text)),
        3 => editing_key.prop_map(|code| vec![key(code)]),
        3 => (0..90_u16, 0..30_u16).prop_map(|(x, y)| click(x, y)),
        1 => any::<(u16, u16)>().prop_map(|(x, y)| click(x, y)),
        1 => any_window().prop_map(|(columns, rows)| vec![Event::Resize(columns, rows)]),
    ]
}

fn any_window() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(0..30_u16, 0..10_u16), (24..50_u16, 8..16_u16), (24..130_u16, 8..55_u16)]
}

#[test]
fn drawing_stays_inside_the_window_and_changes_add_up_to_a_full_repaint() {
    let inputs = (any_settings(), any_window(), prop::collection::vec(any_events(), 1..40));
    let wanted = ["a game", "a review", "a page of text", "no room", "a resize"];
    check_reaching(&wanted, 64, inputs, |(settings, (columns, rows), steps)| {
        let mut session = started(settings);
        let mut app = App::new(&mut session, Size::reported(columns, rows));
        let mut painter = Painter::new(THEME);
        let mut terminal = emulator(app.scene().window);
        let mut reached = Vec::new();
        for events in steps {
            if let [Event::Resize(columns, rows)] = events[..] {
                app.resize(Size::reported(columns, rows));
                painter.forget();
                reached.push("a resize");
                terminal = emulator(app.scene().window);
            }
            events.into_iter().for_each(|event| app.receive(event));
            // Frames that are painted while the program thinks count too.
            while app.is_busy() {
                app.work(|| false);
                terminal.process(painter.paint(app.scene()).as_bytes());
            }
            let window = app.scene().window;
            reached.push(match (app.scene().board, app.scene().scroll) {
                (Some(_), None) => "a game",
                (Some(_), Some(_)) => "a review",
                (None, Some(_)) => "a page of text",
                (None, None) => "no room",
            });
            terminal.process(painter.paint(app.scene()).as_bytes());

            let shown = terminal.screen();
            let full = painted(&app);
            assert_eq!(appearance(shown), appearance(&full));
            assert_eq!(shown.cursor_position(), full.cursor_position());
            let (cursor_y, cursor_x) = shown.cursor_position();
            let places = appearance(shown).into_iter().map(|(x, y, ..)| (x, y));
            for (x, y) in places.chain([(cursor_x, cursor_y)]) {
                assert!(usize::from(x) < window.width && usize::from(y) < window.height);
            }
        }
        reached
    });
}

#[test]
fn from_80x24_up_no_message_is_cut_off() {
    let window = prop_oneof![Just((80, 24)), (80..100_u16, 24..50_u16)];
    let inputs = (any_settings(), window, prop::collection::vec(any_line(), 0..80));
    check_reaching(&["an ending", "the coach"], 40, inputs, |(settings, window, lines)| {
        let mut session = started(settings);
        let mut reached = Vec::new();
        for line in lines {
            session.enter(line.as_bytes());
            session.finish_thinking();
            if has_asked_ultimates_coach(line.as_bytes(), &session) {
                reached.push("the coach");
            }
            session.enter(b"");
            assert_shown_in_full(&line, &mut session, window);
            reached.extend(session.view("").ending.map(|_| "an ending"));
        }
        reached
    });
}

/// Random lines stay in the opening. The hints at the end of a game are longer, because they name a
/// line of boards and the length of a win.
#[test]
fn ultimates_longest_hints_fit_80x24() {
    let mut longest = 0;
    for seed in 0..6 {
        let mut session = played(GameKind::Ultimate, &ultimate_game(seed));
        for _ in 0..10 {
            enter_all(&mut session, "u;h");
            assert_shown_in_full("a hint", &mut session, (80, 24));
            longest = longest.max(said(&session).len());
        }
    }
    assert!(longest > 100, "{longest}");
}

/// The longest verdicts are those whose better move gives a board away too. This game has one.
#[test]
fn every_verdict_of_an_ultimate_review_fits_80x24() {
    let moves = "39;96;66;64;44;42;22;28;88;83;36;61;11;19;94;48;87;77;72;27;75;55;54;45;51;13";
    let mut session = played(GameKind::Ultimate, moves);
    let review = review_of(&session);
    assert!(review.moves.iter().any(|it| it.remark.text.contains(", though it gives up board")));

    let mut app = App::new(&mut session, Size::reported(80, 24));
    handle(&mut app, [typed("review\r"), vec![key(KeyCode::Home)]].concat());
    for reviewed in &review.moves {
        let text = words_on(&painted(&app), &reviewed.picture, (80, 24));
        for remark in review.conclusion.iter().chain([&reviewed.remark]) {
            assert!(text.contains(&remark.text), "{} is not in {text}", remark.text);
        }
        handle(&mut app, [key(KeyCode::Down)]);
    }
}

/// The words of the panel and then those of the whole window, as one line.
fn words_on(screen: &vt100::Screen, picture: &Picture, (columns, rows): (u16, u16)) -> String {
    let panel = Layout::new(Size::reported(columns, rows), picture).unwrap().panel.unwrap();
    let text = screen.rows(panel.x as u16, columns).chain(screen.rows(0, columns)).join(" ");
    text.split_whitespace().join(" ")
}

/// Every word of the reply and the ending stands in the panel or in the rows above the prompt.
fn assert_shown_in_full(label: &str, session: &mut Session, window: (u16, u16)) {
    let screen = screen_after(session, window, []);
    let view = session.view("");
    let text = words_on(&screen, &view.picture, window);
    let ending = view.ending.iter().flat_map(|ending| ending.result.iter().chain(&ending.notes));
    for remark in session.reply().messages.iter().chain(ending) {
        assert!(
            text.contains(&remark.text),
            "{label}: {} is not in\n{}",
            remark.text,
            screen.contents()
        );
    }
}

#[test]
fn the_longest_messages_fit_80x24() {
    for (label, game, lines) in [
        ("refusals after a win", GameKind::Board, "5;2;1;3;9;99999999999999999999;\u{1}".into()),
        ("hints in classic", GameKind::Classic, "h;22;h;12;h;11;13;33;x".into()),
        ("a first long game of classic", GameKind::Classic, "22;32;12;11;21;23;13;31;33;x".into()),
        ("a second long game of classic", GameKind::Classic, "32;22;12;11;13;21;23;31;x".into()),
        (
            "a hint at every move of Fifteen",
            GameKind::Fifteen,
            "h;4;h;9;h;2;h;3;h;8;h;7;h;6;h;1;h;5;x".into(),
        ),
        (
            "a remembered game of classic, in place of another",
            GameKind::Classic,
            "32;22;12;11;13;21;23;31;y;11;classic --moves 32,22,12,11,13,21,23,31;x".into(),
        ),
        (
            "a remembered game of Ultimate, in place of another",
            GameKind::Ultimate,
            "vs 3;END;y;1;1;END;x".replace(
                "END",
                &format!("ultimate --vs 3 --moves {}", ultimate_game(5).replace(';', ",")),
            ),
        ),
        ("a square that misses 15", GameKind::LoShu, "h;198273654;x".into()),
        (
            "undo and redo at every move of Ultimate",
            GameKind::Ultimate,
            ultimate_game(5).replace(';', ";u;r;") + ";x",
        ),
    ] {
        let mut session = played(game, "");
        for line in String::as_str(&lines).split(';') {
            session.enter(line.as_bytes());
            assert_shown_in_full(label, &mut session, (80, 24));
        }
    }
}

/// The first moves have the most to choose from, and `classic` has the longest names.
#[test]
fn every_early_hint_and_verdict_of_classic_fits_80x24() {
    let squares = ["11", "12", "13", "21", "22", "23", "31", "32", "33"];
    for (moves, opponent) in squares.iter().permutations(3).cartesian_product(["human", "easy"]) {
        let list = moves.iter().join(",");
        let mut session =
            played(GameKind::Board, &format!("classic --vs {opponent} --moves {list}"));
        for line in ["h", "retry 3", "h", moves[2]] {
            enter_all(&mut session, line);
            assert_shown_in_full(&format!("{line} after {list}"), &mut session, (80, 24));
        }
    }
}
