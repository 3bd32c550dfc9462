//! Each level's search, checked by how it plays in fixed positions.
//!
//! Each case is a list of moves and the right reply. The tests also check that a weaker level
//! misses that reply. If one finds it after a change to the search, choose a harder position.

use super::review::Memory;
use super::tests::position_after;
use crate::games::level::Level;
use crate::games::variant::Variant;
use crate::search::Rng;

type Case = (&'static str, &'static str);

/// For levels 5 to 8: the only move that wins, as the prover finds.
const ONLY_WINS: [(&str, Case); 4] = [
    (
        "5",
        (
            "27,77,72,26,66,68,88,84,44,46,67,71,11,14,42,24,43,33,39,99,94,41,15,55,59,97,74,45,\
             56,62,25,53,38,85,57,75,58,86,64,49,96,61,12,22,21",
            "1 6",
        ),
    ),
    (
        "6",
        (
            "69,93,33,34,48,81,11,12,22,26,66,63,39,96,68,84,42,24,45,55,59,91,19,92,25,56,67,73,\
             35,58,87,75,52,28,83,37,77,71,15",
            "5 3",
        ),
    ),
    (
        "7",
        ("69,95,55,59,92,22,28,83,38,86,66,63,39,94,49,96,68,89,75,56,67,72,23,34,43,37,73", "3 3"),
    ),
    (
        "8",
        (
            "27,77,72,26,66,68,88,84,44,46,67,71,11,14,42,24,43,33,39,99,94,41,15,55,59,97,74,45,\
             56,62,25,53,38,85,57,75,58,86,64,49,96,61,12,22,21,16,63,37",
            "7 6",
        ),
    ),
];

/// The opening, the middle of the game and its later part, where no proof decides. The reply is the
/// choice of a tree search of four million positions.
const DEEP_CHOICES: [Case; 3] = [
    ("52,25,58,88,82,22,28,89,99,91,11,16", "6 4"),
    ("68,89,99,98,88,86,62,22,26,65,55,51,11,12,24,44,46,64,43,33,36", "6 6"),
    ("68,89,99,98,88,86,62,22,26,65,55,51,11,12,24,44,46,64,43,33,36,66,52,28,82,25,58", "8 5"),
];

/// The only move that keeps the result, with 40 and with 30 free squares. The tree search of `hard`
/// chooses another, so only its prover finds these.
const PROVED_CHOICES: [Case; 2] = [
    (
        "15,55,54,41,18,88,82,22,26,64,46,68,83,32,29,99,96,66,65,57,77,78,81,12,23,31,11,19,94,\
         44,43",
        "3 4",
    ),
    (
        "11,15,55,57,71,16,67,78,86,65,54,44,49,99,97,79,93,33,31,14,47,72,22,28,88,83,37,75,56,\
         68,89,98,87",
        "6 6",
    ),
];

/// In how many of these `tries` a level gives the right reply.
fn successes(level: Level, (moves, right): Case, tries: usize) -> usize {
    let game = position_after(moves);
    let mut rng = Rng::new(Some(1));
    let replies = (0..tries).map(|_| game.computers_move(level, &mut rng).finish());
    replies.filter(|&reply| game.typed(reply) == right).count()
}

fn level(number: &str) -> Level {
    Level::read(number).unwrap()
}

#[test]
fn levels_5_to_8_each_find_a_win_that_the_level_below_misses_more_often() {
    for (number, case) in ONLY_WINS {
        let found = successes(level(number), case, 20);
        let found_below = successes(level(number).below().unwrap(), case, 20);
        assert!(found >= 19 && found_below <= 17, "level {number}: {found} and {found_below}");
    }
}

#[test]
fn levels_2_to_4_find_a_win_that_needs_a_search_more_and_more_often() {
    let (_, case) = ONLY_WINS[0];
    for (number, expected) in [("2", 0..50), ("3", 135..205), ("4", 260..320)] {
        let found = successes(level(number), case, 400);
        assert!(expected.contains(&found), "level {number}: {found}");
    }
}

#[test]
fn hard_and_the_hint_look_deep_before_any_proof_is_possible() {
    DEEP_CHOICES.into_iter().for_each(assert_only_the_strongest_find);
}

#[test]
fn hard_and_the_hint_prove_what_their_tree_search_misses() {
    PROVED_CHOICES.into_iter().for_each(assert_only_the_strongest_find);
}

fn assert_only_the_strongest_find(case @ (moves, right): Case) {
    let game = position_after(moves);
    assert_eq!(successes(level("8"), case, 1), 0, "{moves}");
    assert_eq!(successes(Level::HARD, case, 1), 1, "{moves}");
    assert_eq!(game.typed(game.hint(Memory::default()).finish().choice), right, "{moves}");
}
