//! The puzzle's moves, clues and hints.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::{deal, fill, hint};
use crate::games::activity::Source;
use crate::games::parse::typed_square;
use crate::games::rounds::MOST_STEPS;
use crate::rules::{LoShuSquare, Square};
use crate::rules::{Numbers, solutions};
use crate::search::Rng;
use crate::session::{GameKind, Session, Settings};
use crate::testing::{enter_all, played, said, seeded, started_from};
use crate::view::{Accent, Face};

fn part_of(numbers: &Numbers, squares: impl IntoIterator<Item = Square>) -> LoShuSquare {
    let mut grid = LoShuSquare::new();
    squares.into_iter().for_each(|square| fill(&mut grid, square, square.of(numbers)).unwrap());
    grid
}

fn completions(grid: &LoShuSquare) -> impl Iterator<Item = Numbers> {
    solutions().filter(|solution| {
        Square::all().all(|at| grid.number_on(at).is_none_or(|number| number == at.of(solution)))
    })
}

/// Does what each hint says until the square is full.
fn follow_hints(mut grid: LoShuSquare, clues: &LoShuSquare) -> LoShuSquare {
    for _ in 0..2 * 9 {
        if grid.unused().next().is_none() {
            break;
        }
        let solvable = completions(&grid).next().is_some();
        let text = hint::find(&grid, clues).messages.remove(0).text;
        let line = text.strip_prefix("Hint: ").unwrap().split(" (").next().unwrap();
        match super::entry::read(line) {
            Ok(super::Entry::Fill(square, number)) if solvable => {
                assert_eq!(grid.number_on(square), None);
                fill(&mut grid, square, number).unwrap();
            }
            Ok(super::Entry::Clear(square)) if !solvable => {
                assert_eq!(clues.number_on(square), None);
                grid.clear(square);
            }
            _ => panic!("{text} on\n{grid}"),
        }
    }
    grid
}

#[test]
fn there_are_eight_different_solutions() {
    assert_eq!(solutions().unique().count(), 8);
    assert!(solutions().all(|solution| part_of(&solution, Square::all()).is_lo_shu()));
}

#[test]
fn hints_complete_every_set_of_clues() {
    for solution in solutions() {
        for clues in Square::all().powerset().map(|squares| part_of(&solution, squares)) {
            assert!(follow_hints(clues, &clues).is_lo_shu(), "{clues}");
        }
    }
}

#[test]
fn hints_lead_out_of_any_mess() {
    let mut rng = Rng::new(Some(1));
    for (clue_count, attempts) in (0..8).cartesian_product(0..300) {
        let clues = deal(clue_count, &mut rng);
        let mut grid = clues;
        let mut unused = clues.unused().collect_vec();
        let mut empty = Square::all().filter(|&at| clues.number_on(at).is_none()).collect_vec();
        for _ in 0..attempts % empty.len() {
            fill(&mut grid, rng.draw(&mut empty), rng.draw(&mut unused)).unwrap();
        }
        assert!(follow_hints(grid, &clues).is_lo_shu(), "{grid}");
    }
}

#[test]
fn hints_give_their_reasons() {
    for (lines, hint) in [
        (
            "h",
            "Hint: 2 2 5 (four lines cross the centre, and only 5 is in four sums of 15; \
             a line makes 15 because 1-9 add up to 45, which three rows share)",
        ),
        (
            "225;h",
            "Hint: 1 1 4 (a corner is on three lines, \
             and an odd number other than 5 is in only two sums of 15)",
        ),
        ("225;114;h", "Hint: 3 3 6 (the falling diagonal has 4 and 5, and 15 - 4 - 5 = 6)"),
        (
            "221;h",
            "Hint: clear 2 2 (four lines cross the centre, and only 5 is in four sums of 15)",
        ),
        ("124;h", "Hint: clear 1 2 (the four corners need the four even numbers)"),
        ("114;332;h", "Hint: clear 3 3 (no solution has 2 there and 4 in row 1, column 1)"),
    ] {
        assert_eq!(said(&played(GameKind::LoShu, lines)), hint);
    }
}

#[test]
fn a_number_to_clear_does_not_look_like_one_to_place() {
    let centre = |lines| played(GameKind::LoShu, lines).view("").picture.tiles.swap_remove(4);
    assert_eq!((centre("h").face, centre("h").accent), (Face::Number(5), Some(Accent::Hint)));
    assert_eq!(
        (centre("221;h").face, centre("221;h").accent),
        (Face::Number(1), Some(Accent::Wrong))
    );
}

#[test]
fn a_long_round_keeps_its_latest_steps_and_its_start() {
    let mut session = played(GameKind::LoShu, &"1 1 4;1 1 2;".repeat(2 * MOST_STEPS));
    enter_all(&mut session, &"u;".repeat(MOST_STEPS - 1));
    assert_eq!(said(&session), "Undone: row 1, column 1 holds 4.");
    enter_all(&mut session, "u");
    assert_eq!(said(&session), "Undone: row 1, column 1 is empty.");
}

#[test]
fn a_deal_has_as_many_clues_as_asked_from_any_of_the_solutions() {
    let mut rng = Rng::new(Some(1));
    for (count, _) in (0..=8).cartesian_product(0..100) {
        let clues = deal(count, &mut rng);
        assert_eq!(clues.unused().count(), 9 - count);
        assert!(completions(&clues).next().is_some());
    }
    let sources = (0..100).map(|_| completions(&deal(8, &mut rng)).collect_vec());
    assert_eq!(sources.unique().count(), 8);
}

#[test]
fn a_clue_cannot_be_changed_in_any_way() {
    let mut session = played(GameKind::LoShu, "clues 1");
    let before = session.view("");
    let mut tiles = Square::all().zip(&before.picture.tiles);
    let (square, clue) = tiles.find(|(_, tile)| tile.accent == Some(Accent::Clue)).unwrap();
    let Face::Number(number) = clue.face else { panic!("{clue:?}") };
    let place = typed_square(square);
    let whole =
        Square::all().map(|at| (at.number() + 9 + number - square.number()) % 9 + 1).join("");
    for line in [format!("{place} {}", number % 9 + 1), format!("clear {place}"), whole] {
        enter_all(&mut session, &line);
        assert!(session.reply().messages[0].text.ends_with(" is a clue."), "{line}");
        assert_eq!(session.view(""), before);
    }
}

/// A puzzle at a terminal, after these lines.
pub fn typed(lines: &str) -> Session {
    let settings = Settings { game: GameKind::LoShu, ..Settings::default() };
    let mut session = started_from(Source::Terminal, settings);
    enter_all(&mut session, lines);
    session
}

#[test]
fn at_a_terminal_a_move_may_come_in_steps() {
    for (label, lines) in [
        ("a square, then its number", "2 2;5"),
        ("a slip before the number", "22;55;5"),
        ("three steps", "2;2;5"),
        ("a slip before each later step", "2;7;2;0;5"),
        ("another square replaces the first", "1 1;2 2;5"),
        ("an undone row, and a word", "1;u;2 2;x;5"),
        ("a number that is used already", "114;2 2;4;5"),
        ("a slip before the move", "7;2 2;5"),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), "Row 2, column 2 holds 5.", "{label}");
        assert_eq!(tip_of(&session), "", "{label}");
    }
    let waiting = typed("2 2").view("");
    assert_eq!(waiting.prompt.long, "A number for row 2, column 2 (1-9): ");
    assert!(waiting.picture.tiles[4].is_highlighted);
    for lines in ["225;2 2;clear", "225;2 2;clear.", "225;2 2;clear,", "225;2 2;(clear)"] {
        assert_eq!(said(&typed(lines)), "Row 2, column 2 is empty.");
    }
    for solution in solutions() {
        let steps =
            |at: Square| format!("{};{};{}", at.row() + 1, at.column() + 1, at.of(&solution));
        assert_eq!(said(&typed(&Square::all().map(steps).join(";"))), "This is a Lo Shu square!");
    }
}

#[test]
fn at_a_terminal_a_line_gets_its_own_answer_and_no_other() {
    let no_row = "Row 5 is out of range. A row is 1-3. A whole move is like 1 2 9.";
    for (label, lines, answer) in [
        ("a row that is too large", "5", no_row),
        ("two slips", "5 2 2;5", no_row),
        ("steps after a slip", "5;1;2;9", "Row 1, column 2 holds 9."),
        ("a move after a slip", "5 2 2;2 2 5", "Row 2, column 2 holds 5."),
        ("a move after two slips", "5 4 2;6 7 1;1 3 8", "Row 1, column 3 holds 8."),
        ("a row, then the rest", "1;2 9", "Row 1, column 2 holds 9."),
        ("slips between the steps", "1;5 5;4 9;29", "Row 1, column 2 holds 9."),
        ("a column that equals the row", "2;2 1", "Row 2, column 2 holds 1."),
        ("steps with their names", "row 1;col 2;number 9", "Row 1, column 2 holds 9."),
        ("a named square after a row", "1;row 2, column 3;7", "Row 2, column 3 holds 7."),
        ("a whole move after a row", "1;2 3 7", "Row 2, column 3 holds 7."),
        ("clear after a slip", "225;2 2;5 2 2;clear", "Row 2, column 2 is empty."),
        (
            "a wrong column after a row",
            "1;4 9",
            "Column 4 is out of range. Type a column: 1, 2 or 3.",
        ),
        (
            "three slips of two numbers",
            "5 5;4 9;1 7",
            "Column 7 is out of range. Type row, column and number: 1 2 9.",
        ),
        (
            "clear with no square",
            "5;clear",
            "\"clear\" needs a row and a column. For example: clear 1 2.",
        ),
        ("undo after a slip", "225;5 2 2;u", "Undone: row 2, column 2 is empty."),
    ] {
        let session = typed(lines);
        assert_eq!(said(&session), answer, "{label}");
        assert_eq!((&*tip_of(&session), session.unfinished_input()), ("", None), "{label}");
    }
}

/// The numbers on the board in reading order, with a dot for an empty square.
pub fn board(session: &Session) -> String {
    let faces = session.view("").picture.tiles.into_iter().map(|tile| tile.face);
    faces.map(|face| if let Face::Number(it) = face { it.to_string() } else { ".".into() }).join("")
}

/// The tip of the latest reply. It is empty if there is none.
pub fn tip_of(session: &Session) -> String {
    session.reply().tip.iter().map(|it| &it.text).join(" ")
}

#[test]
fn a_later_square_never_takes_back_the_result_of_a_move() {
    let wrong_square = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    for (numbers, last) in iproduct!(solutions().chain([wrong_square]).collect_vec(), 0..9) {
        let move_at = |at: Square| [at.row() as u8 + 1, at.column() as u8 + 1, at.of(&numbers)];
        let mut moves = Square::all().map(move_at).collect_vec();
        moves.swap(last, 8);
        // The numbers that would make a square with the last move, if that has no repeat.
        let rest = (1..=9).filter(|number| !moves[8].contains(number)).take(6).collect_vec();
        let lines = moves.iter().map(|it| it.iter().join(" ")).join(";");
        let rows = rest.chunks(3).map(|row| row.iter().join(" ")).join(";");
        for (mut session, more) in [
            (typed(&lines), &rows),
            (played(GameKind::LoShu, &lines), &rows),
            (typed(&lines.replace(' ', ";")), &rest.iter().join(";")),
        ] {
            let before = (board(&session), session.score().unwrap());
            enter_all(&mut session, more);
            assert_eq!((board(&session), session.score().unwrap()), before, "{lines};{more}");
        }
    }
}

#[test]
fn a_repeat_in_a_typed_square_is_not_said_to_be_on_the_board() {
    let cause = "3 is already used in row 1, column 2 of the square that you typed.";
    assert_eq!(typed("1 2 9;1 3 2 3 5 7 8 4 6").reply().messages[0].text, cause);
}

#[test]
fn after_a_row_the_square_that_is_lit_is_the_one_that_the_line_would_fill() {
    let session = typed("2");
    let highlighted =
        |line: &str| session.view(line).picture.tiles.iter().position(|tile| tile.is_highlighted);
    assert_eq!(
        [highlighted("3"), highlighted("3 1"), highlighted("3 1 7")],
        [Some(5), Some(5), Some(6)]
    );
    for (index, tile) in session.view("").picture.tiles.into_iter().enumerate() {
        let pointed = tile.typed.unwrap();
        assert_eq!([highlighted(&pointed), highlighted(&format!("{pointed}7"))], [Some(index); 2]);
    }
}

#[test]
fn no_step_chooses_a_clue() {
    let dealt = typed("clues 8");
    for (square, tile) in Square::all().zip(dealt.view("").picture.tiles) {
        for between in [" ", ";"] {
            let mut session = dealt.clone();
            enter_all(&mut session, &typed_square(square).replace(' ', between));
            assert_eq!(said(&session).contains(" is a clue."), !tile.free);
            assert_eq!(session.view("").prompt.long.starts_with("A number for"), tile.free);
        }
    }
}

#[test]
fn squares_are_filled_replaced_cleared_and_restored() {
    let mut session = played(GameKind::LoShu, "");
    for (line, answer) in [
        ("1 2 9", "Row 1, column 2 holds 9."),
        ("1,2,7", "Row 1, column 2 holds 7. The 9 was replaced."),
        ("127", "The 7 is there already. Each number goes in once."),
        ("clear 3 3", "That square is empty already."),
        ("u", "Undone: row 1, column 2 holds 9."),
        ("1 2 clear", "Row 1, column 2 is empty."),
        (
            "357492816",
            "Not a Lo Shu square: the falling diagonal makes 18, the rising diagonal makes 24.",
        ),
        ("u", "Undone: 9 squares are as they were."),
    ] {
        enter_all(&mut session, line);
        assert_eq!(said(&session), answer);
    }
    assert_eq!(session.score(), None);
    enter_all(&mut session, "r;y;492357816");
    assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 1");
}

/// Up to three lines that are wrong at every prompt. The exception is a single 4 to 9, which is
/// right when a square's number is asked for.
fn any_slips() -> impl Strategy<Value = Vec<String>> {
    let slip = "[04-9]|[04-9]|x|40|[4-9] [1-9]|[4-9] [1-9] [1-9]|[1-3] [4-9] [1-9]|1 2 3 4";
    let sum = |line: &str| line.split(' ').flat_map(str::parse::<u8>).sum::<u8>();
    let slip = prop::string::string_regex(slip).unwrap();
    prop::collection::vec(slip.prop_filter("it may be a row", move |it| sum(it) != 15), 0..4)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn moves_in_steps_with_slips_between_them_fill_the_square_that_the_moves_alone_would(
        squares in Just(Square::all().collect_vec()).prop_shuffle(),
        ways in prop::collection::vec("R;C;N|R;C;N|R;C N|R C;N|R C N", 9),
        mut slips in prop::collection::vec(any_slips(), 27),
    ) {
        let mut session = typed("");
        let mut without_slips = typed("");
        for (number, square, way) in itertools::izip!(1.., squares, ways) {
            let steps = way
                .replace('R', &(square.row() + 1).to_string())
                .replace('C', &(square.column() + 1).to_string())
                .replace('N', &number.to_string());
            for step in steps.split(';') {
                let before = session.view("");
                let wants_a_number = before.prompt.long.starts_with("A number");
                for slip in slips.pop().unwrap() {
                    if !(wants_a_number && matches!(slip.parse(), Ok(4..=9))) {
                        enter_all(&mut session, &slip);
                        prop_assert_eq!(&session.view(""), &before, "{}", slip);
                    }
                }
                enter_all(&mut session, step);
                enter_all(&mut without_slips, step);
                prop_assert_eq!(session.reply(), without_slips.reply());
            }
            let tile = session.view("").picture.tiles.swap_remove(square.index());
            prop_assert_eq!(tile.face, Face::Number(number));
        }
    }
}
