//! The app and the painter, with a terminal emulator in place of the terminal.

use std::num::NonZeroU16;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use itertools::Itertools;
use proptest::prelude::*;

use super::app::{App, Step};
use super::paint::{Painter, Theme};
use super::scene::{Layout, Rect, Size};
use crate::play::tests::{GAMES, any_line, any_settings, played, said, seeded};
use crate::play::{GameKind, Session};

const THEME: Theme = Theme { colour: true, unicode: true };

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn control(letter: char) -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
}

fn click(column: u16, row: u16) -> Event {
    let kind = MouseEventKind::Down(MouseButton::Left);
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

fn typed(text: &str) -> Vec<Event> {
    text.chars().map(|c| key(if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) })).collect()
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

/// The last row after these events in a game of this kind.
fn prompt_after(game: GameKind, events: impl IntoIterator<Item = Event>) -> String {
    let mut session = played(game, "");
    let mut app = App::new(&mut session, Size::reported(80, 24));
    events.into_iter().for_each(|event| assert_eq!(app.handle(event), Step::Paint));
    painted(&app).rows(0, 80).nth(23).unwrap().split_once(": ").unwrap().1.to_owned()
}

#[test]
fn the_prompt_can_be_edited() {
    let alt =
        |modifiers| Event::Key(KeyEvent::new(KeyCode::Char('/'), KeyModifiers::ALT | modifiers));
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('5'), KeyModifiers::NONE, KeyEventKind::Release);
    for (event, left) in [
        (key(KeyCode::Backspace), "vs eas"),
        (control('h'), "vs eas"),
        (control('w'), "vs "),
        (control('u'), ""),
        (key(KeyCode::Esc), ""),
        (key(KeyCode::Tab), "vs easy "),
        (key(KeyCode::Char('猫')), "vs easy?"),
        (alt(KeyModifiers::CONTROL), "vs easy/"),
        (alt(KeyModifiers::NONE), "vs easy"),
        (control('d'), "vs easy"),
        (control('4'), "vs easy"),
        (key(KeyCode::Char('\u{9B}')), "vs easy"),
    ] {
        assert_eq!(
            prompt_after(GameKind::Board, typed("vs easy").into_iter().chain([event])),
            left
        );
    }
    assert_eq!(prompt_after(GameKind::Board, [Event::Key(release)]), "", "a release types nothing");
}

#[test]
fn arrows_start_in_the_centre_and_stop_at_the_edge() {
    use KeyCode::{Down, Left, Right, Up};
    for (game, arrows, line) in [
        (GameKind::Board, vec![Left], "5"),
        (GameKind::Board, vec![Up, Up, Up, Left], "1"),
        (GameKind::Classic, vec![Up, Down, Right, Right], "3 3"),
        (GameKind::LoShu, vec![Up, Up], "1 2 "),
        (GameKind::Fifteen, vec![Up, Right, Right, Up], "7"),
    ] {
        assert_eq!(prompt_after(game, arrows.into_iter().map(key)), line);
    }
}

#[test]
fn a_click_names_the_square_that_is_painted_under_it_at_every_size() {
    let windows = sizes((24..130).step_by(7), (8..60).step_by(3)).collect_vec();
    for (game, window) in GAMES.into_iter().cartesian_product(windows) {
        for (row, column) in (1..=3).cartesian_product(1..=3) {
            let name = match game {
                GameKind::Classic | GameKind::LoShu => format!("{row} {column}"),
                _ => (3 * (row - 1) + column).to_string(),
            };
            // A name in the prompt lights up its square, and so shows where that is.
            let (mut session, mut expected) = (played(game, ""), played(game, ""));
            let mut app = App::new(&mut session, window);
            typed(&name).into_iter().for_each(|event| _ = app.handle(event));
            let screen = painted(&app);
            let lit = appearance(&screen).into_iter().filter(|&(.., [_, _, reversed])| reversed);
            let (first, last) = lit.map(|(x, y, ..)| (x, y)).minmax().into_option().unwrap();
            let (x, y) = if row == column { first } else { last };

            let rest = if game == GameKind::LoShu { "7" } else { "" };
            let events = [vec![control('u'), click(x, y)], typed(&format!("{rest}\r"))].concat();
            events.into_iter().for_each(|event| _ = app.handle(event));
            expected.enter(format!("{name} {rest}").as_bytes());
            assert_eq!(said(&session), said(&expected), "{game:?} in {window:?}");
        }
    }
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
fn every_game_fits_in_every_window_from_24x8_up() {
    let unmasked = played(GameKind::Fifteen, "5;1;2;3;8");
    for session in GAMES.map(|game| played(game, "")).iter().chain([&unmasked]) {
        let picture = session.view("").picture;
        for window in sizes(1..140, 1..70).chain([Size::reported(u16::MAX, u16::MAX)]) {
            let layout = Layout::new(window, &picture);
            assert_eq!(layout.is_some(), window.width >= 24 && window.height >= 8, "{window:?}");
            assert!(
                layout.is_none_or(|it| it.message_rows >= 1 && it.board.right() <= window.width)
            );
        }
    }
}

#[test]
fn the_help_fits_at_80x24_and_scrolls_to_its_end_at_24x8() {
    for game in GAMES {
        let mut session = played(game, "?");
        let whole = painted(&App::new(&mut session, Size::reported(80, 24))).contents();
        assert!(
            whole.contains("Ctrl-Z suspends") && whole.contains("returns to the game"),
            "{whole}"
        );

        let mut app = App::new(&mut session, Size::reported(24, 8));
        assert!(!painted(&app).contents().contains("suspends"));
        (0..200).for_each(|_| _ = app.handle(key(KeyCode::Down)));
        assert!(painted(&app).contents().contains("suspends"));
    }
}

fn any_events() -> impl Strategy<Value = Vec<Event>> {
    use KeyCode::{Backspace, Down, Esc, Left, Right, Up};
    let editing_key = prop::sample::select(&[Up, Down, Left, Right, Esc, Backspace]);
    prop_oneof![
        10 => any_line().prop_map(|line| typed(&(line + "\r"))),
        1 => "\\PC{0,250}".prop_map(|text| typed(&text)),
        3 => editing_key.prop_map(|code| vec![key(code)]),
        3 => (0..90_u16, 0..30_u16).prop_map(|(x, y)| vec![click(x, y)]),
        1 => any::<(u16, u16)>().prop_map(|(x, y)| vec![click(x, y)]),
        1 => any_window().prop_map(|(columns, rows)| vec![Event::Resize(columns, rows)]),
    ]
}

fn any_window() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![(0..30_u16, 0..10_u16), (24..50_u16, 8..16_u16), (24..130_u16, 8..55_u16)]
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn drawing_stays_inside_the_window_and_changes_add_up_to_a_full_repaint(
        settings in any_settings(),
        (columns, rows) in any_window(),
        steps in prop::collection::vec(any_events(), 1..40),
    ) {
        let mut session = Session::new(settings);
        let mut app = App::new(&mut session, Size::reported(columns, rows));
        let (mut painter, mut terminal) = (Painter::new(THEME), emulator(app.scene().window));
        for events in steps {
            for event in events {
                if app.handle(event) == Step::PaintAll {
                    painter.forget();
                    terminal = emulator(app.scene().window);
                }
            }
            let window = app.scene().window;
            terminal.process(painter.paint(app.scene()).as_bytes());

            let (shown, full) = (terminal.screen(), painted(&app));
            prop_assert_eq!(appearance(shown), appearance(&full));
            prop_assert_eq!(shown.cursor_position(), full.cursor_position());
            let (cursor_y, cursor_x) = shown.cursor_position();
            let places = appearance(shown).into_iter().map(|(x, y, ..)| (x, y));
            for (x, y) in places.chain([(cursor_x, cursor_y)]) {
                prop_assert!(usize::from(x) < window.width && usize::from(y) < window.height);
            }
        }
    }

    #[test]
    fn from_80x24_up_no_message_is_cut_off(
        settings in any_settings(),
        (columns, rows) in prop_oneof![Just((80, 24)), (80..100_u16, 24..50_u16)],
        lines in prop::collection::vec(any_line(), 0..80),
    ) {
        let mut session = Session::new(settings);
        for line in lines {
            session.enter(line.as_bytes());
            session.enter(b"");
            let screen = painted(&App::new(&mut session, Size::reported(columns, rows))).contents();
            let screen = screen.split_whitespace().join(" ");
            for remark in session.reply().news.iter().chain(session.view("").ending.iter().flat_map(|it| &it.result)) {
                prop_assert!(screen.contains(&remark.text), "{} is not in {screen}", remark.text);
            }
        }
    }
}
