//! The puzzle's moves, clues and hints.

use itertools::Itertools;

use super::{deal, fill, hint};
use crate::play::tests::{enter_all, played, said};
use crate::play::{Accent, Face, GameKind};
use crate::rules::{LoShuSquare, Square};
use crate::rules::{Numbers, solutions};
use crate::search::Rng;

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
        let text = hint::reply(&grid, clues).news.remove(0).text;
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
        let (mut grid, mut unused) = (clues, clues.unused().collect_vec());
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
        ("h", "Hint: 2 2 5 (four lines cross the centre)"),
        ("225;h", "Hint: 1 1 4 (the corners take the even numbers)"),
        ("225;114;h", "Hint: 3 3 6 (the falling diagonal then makes 15)"),
        ("221;h", "Hint: clear 2 2 (only 5 can be on four lines that make 15)"),
        ("125;h", "Hint: clear 1 2 (5 belongs in the centre)"),
        ("113;h", "Hint: clear 1 1 (the corners take the even numbers)"),
        ("124;h", "Hint: clear 1 2 (even numbers go in the corners)"),
        ("114;332;h", "Hint: clear 3 3 (2 does not fit with the other numbers)"),
    ] {
        assert_eq!(said(&played(GameKind::LoShu, lines)), hint);
    }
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
    let place = crate::play::parse::typed_square(square);
    let whole =
        Square::all().map(|at| (at.number() + 9 + number - square.number()) % 9 + 1).join("");
    for line in [format!("{place} {}", number % 9 + 1), format!("clear {place}"), whole] {
        enter_all(&mut session, &line);
        assert!(said(&session).ends_with("is a clue. A clue cannot be changed."), "{line}");
        assert_eq!(session.view(""), before);
    }
}

#[test]
fn a_whole_square_is_read_in_every_form() {
    for line in [
        "4 9 2 3 5 7 8 1 6",
        "4,9,2,3,5,7,8,1,6",
        "492357816",
        "492/357/816",
        "4 9 2 / 3 5 7 / 8 1 6",
    ] {
        let session = played(GameKind::LoShu, &format!("1 1 9;{line}"));
        assert_eq!(said(&session), "This is a Lo Shu square!");
    }
}

#[test]
fn squares_are_filled_replaced_cleared_and_restored() {
    let mut session = played(GameKind::LoShu, "");
    for (line, news) in [
        ("1 2 9", "Row 1, column 2 holds 9."),
        ("1,2,7", "Row 1, column 2 holds 7."),
        ("127", "That changes nothing."),
        ("u", "Undone: row 1, column 2 holds 9."),
        ("1 2 clear", "Row 1, column 2 is empty."),
        (
            "357492816",
            "Not a Lo Shu square: the falling diagonal makes 18, the rising diagonal makes 24.",
        ),
        ("u", "Undone: 9 squares are as they were."),
    ] {
        enter_all(&mut session, line);
        assert_eq!(said(&session), news);
    }
    assert_eq!(session.score(), None);
    enter_all(&mut session, "r;y;492357816");
    assert_eq!(session.score().unwrap(), "Puzzles: solved 1, missed 1");
}
