//! Ultimate's moves, levels and coach.

use itertools::Itertools;

use super::levels::hards_finding;
use super::review::Memory;
use crate::games::level::Level;
use crate::games::variant::{Selection, Variant};
use crate::rules::{Move, Outcome, Player, Ultimate};
use crate::search::Rng;
use crate::search::thought::Thought;
use crate::search::ultimate::tests::{is_endgame, prospect_after, random_game};
use crate::search::ultimate::{Effort, analyse};
use crate::session::{GameKind, Session};
use crate::testing::{played, said};
use crate::view::Accent;

fn levels() -> impl Iterator<Item = Level> {
    std::iter::successors(Some(Level::EASY), |level| level.above())
}

/// The position after a list of moves that X opens.
pub fn position_after(moves: &str) -> Ultimate {
    moves.split(',').fold(Ultimate::new(Player::X), |game, line| match game.read(line, None) {
        Ok(Selection::Whole(choice)) => game.after(choice).unwrap(),
        _ => panic!("{line} is no move"),
    })
}

/// The positions of a list of moves, from the one after the first `skipped` moves to the last.
///
/// A review of these few is much quicker than one of the whole game.
pub fn positions_from(skipped: usize, moves: &str) -> Vec<Ultimate> {
    let counts = skipped..=moves.split(',').count();
    counts.map(|count| position_after(&moves[..3 * count - 1])).collect()
}

/// A session of Ultimate for two, after the moves that led to these positions.
fn ultimate_after(positions: &[Ultimate]) -> Session {
    played(GameKind::Ultimate, &moves_of(positions).replace(',', ";"))
}

/// The list of the moves that led to these positions.
fn moves_of(positions: &[Ultimate]) -> String {
    positions.iter().filter_map(|game| Some(game.typed(game.latest()?).replace(' ', ""))).join(",")
}

#[test]
fn every_level_and_the_hint_take_a_move_that_wins_ultimate() {
    let wins = |game: &Ultimate| matches!(game.outcome(), Some(Outcome::Won(_)));
    let positions = (0..60).flat_map(random_game);
    let chances =
        positions.filter(|game| game.successors().any(|(_, next)| wins(&next))).collect_vec();
    assert!(chances.len() > 50);
    for game in chances {
        for level in levels() {
            let choice = game.computers_move(level, &mut Rng::new(Some(1))).finish();
            assert!(wins(&game.after(choice).unwrap()));
        }
        let hint = game.hint(Memory::default()).finish();
        assert!(hint.messages[0].text.contains("and the game; proved win for"));
    }
}

#[test]
fn ultimate_takes_a_move_in_every_form_and_keeps_a_chosen_board() {
    for (label, lines) in [
        ("a space", "5 3"),
        ("a comma", "5,3"),
        ("no gap", "53"),
        ("two steps", "5;3"),
        ("a slip between the steps", "5;0;3"),
        ("an undone board", "1;u;5;3"),
        ("a whole move after a board", "1;53"),
    ] {
        assert_eq!(
            said(&played(GameKind::Ultimate, lines)),
            "X takes board 5, square 3.",
            "{label}"
        );
    }
    assert_eq!(said(&played(GameKind::Ultimate, "53;7")), "O takes board 3, square 7.");
    assert_eq!(
        said(&played(GameKind::Ultimate, "12;21;13;31;11;2;1;4")),
        "O takes board 2, square 4."
    );
}

#[test]
fn to_name_the_given_board_chooses_nothing_that_undo_could_take_back() {
    let undone = said(&played(GameKind::Ultimate, "53;board 3;u"));
    assert_eq!(undone, "Undone: board 5, square 3 is free again.");
}

#[test]
fn a_board_that_fills_up_is_announced_and_looks_closed() {
    let fills = |game: &Ultimate| {
        game.latest().is_some_and(|it| game.is_closed(it.board) && game.holder(it.board).is_none())
    };
    let positions = (0..).map(random_game).find(|positions| positions.iter().any(fills)).unwrap();
    let end = positions.iter().position(fills).unwrap();
    let session = ultimate_after(&positions[..=end]);
    let board = positions[end].latest().unwrap().board;
    assert_eq!(session.reply().messages[1].text, format!("Board {} is full.", board.number()));
    assert_eq!(session.view("").picture.tiles[board.index()].accent, Some(Accent::Full));
}

#[test]
fn a_typed_move_marks_the_boards_that_it_would_send_the_other_side_to() {
    let session = played(GameKind::Ultimate, "12;21;13;31;11;45");
    let targets = |typed| {
        let view = session.view(typed);
        let marked = view.picture.tiles.iter().filter(|tile| tile.accent == Some(Accent::Target));
        (marked.flat_map(|tile| tile.label).join(""), view.preview.map(|it| it.text))
    };
    assert_eq!(targets("7"), ("7".into(), Some("That would send O to board 7.".into())));
    assert_eq!(targets("1"), ("23456789".into(), Some("That would send O to any board.".into())));
    assert_eq!(targets("2 2"), (String::new(), None));
}

/// The benchmark `make coach` checks the hint in hundreds of deeper endgames.
#[test]
fn hard_and_the_hint_play_endgames_perfectly_where_medium_goes_wrong() {
    let mut mediums_errors = 0;
    for game in (0..250).flat_map(random_game).filter(|game| is_endgame(game, 10)) {
        let best = game.successors().max_set_by_key(|&(_, next)| prospect_after(next));
        let is_best = |choice: Move| best.iter().any(|&(best, _)| best == choice);
        let reply = |level| game.computers_move(level, &mut Rng::new(Some(1))).finish();
        if !is_best(reply(Level::MEDIUM)) {
            assert!(is_best(reply(Level::HARD)), "{game:?}");
            assert!(is_best(game.hint(Memory::default()).finish().choice), "{game:?}");
            mediums_errors += 1;
        }
    }
    assert!(mediums_errors >= 5, "{mediums_errors}");
}

#[test]
fn hard_counts_a_tie_as_less_than_a_half() {
    // In the opening a tie is the likeliest result.
    let game = position_after("55,53,37");
    let effort = Effort { tree: 400_000, prover: 0 };
    let fair = Thought::new(analyse(game, effort, 0.0, Rng::new(Some(1)))).finish();
    let hards = Thought::new(hards_finding(game, Rng::new(Some(1)))).finish();
    assert!(hards.chances.points < fair.chances.points - 0.02, "{hards:?} against {fair:?}");
}

#[test]
fn easy_sees_a_board_to_claim_about_half_the_time() {
    // O is sent to board 1, where only square 3 of the six free ones claims it.
    let game = position_after("51,11,15,52,21,12,25,53,31");
    let mut rng = Rng::new(Some(1));
    let replies = (0..400).map(|_| game.computers_move(Level::EASY, &mut rng).finish());
    let claims = replies.filter(|&choice| game.typed(choice) == "1 3").count();
    assert!((170..240).contains(&claims), "{claims}");
}

#[test]
fn level_2_claims_and_blocks_without_a_look_at_where_it_sends_x() {
    let level = Level::read("2").unwrap();
    let count = |moves, wanted| {
        let game = position_after(moves);
        let mut rng = Rng::new(Some(1));
        let replies = (0..100).map(|_| game.computers_move(level, &mut rng).finish());
        replies.filter(|&choice| game.typed(choice) == wanted).count()
    };
    assert_eq!(count("51,11,15,52,21,12,25,53,31", "1 3"), 100);
    // The block in board 1 sends X to board 3, which X then claims.
    assert!(count("12,23,34,43,35,51,11", "1 3") > 70);
}

#[test]
fn each_of_the_quick_levels_beats_the_one_two_below() {
    for (weaker, _, stronger) in levels().take(7).tuple_windows() {
        let mut rng = Rng::new(Some(1));
        let wins = (0..40).filter(|&seed| {
            let side = [Player::X, Player::O][seed as usize % 2];
            let mut game = random_game(seed)[2];
            while game.outcome().is_none() {
                let level = if game.turn() == side { stronger } else { weaker };
                game = game.after(game.computers_move(level, &mut rng).finish()).unwrap();
            }
            game.outcome() == Some(Outcome::Won(side))
        });
        assert!(wins.count() >= 26, "{stronger:?}");
    }
}

#[test]
fn levels_1_to_5_vary_their_opening() {
    let mut rng = Rng::new(Some(1));
    for level in levels().take(5) {
        let game = Ultimate::new(Player::O);
        let openings = (0..20).map(|_| game.typed(game.computers_move(level, &mut rng).finish()));
        assert!(openings.unique().count() > 10, "{level:?}");
    }
}

#[test]
fn the_end_offers_the_next_level_up_or_down() {
    let won_by = |player| {
        let games = (0..).map(random_game);
        games.into_iter().find(|game| game.last().unwrap().outcome() == Some(Outcome::Won(player)))
    };
    for (level, winner, offer) in [
        ("easy", Player::X, Some("For a step up, type level 2.")),
        ("4", Player::X, Some("For a step up, type medium.")),
        ("4", Player::O, Some("For a step down, type level 3.")),
        ("1", Player::O, None),
        ("hard", Player::X, None),
    ] {
        let moves = moves_of(&won_by(winner).unwrap());
        let session = played(GameKind::Board, &format!("ultimate --vs {level} --moves {moves}"));
        let view = session.view("");
        assert_eq!(view.ending.unwrap().notes.first().map(|note| note.text.as_str()), offer);
        assert_eq!(view.keys.iter().any(|key| key.does.starts_with("a step")), offer.is_some());
    }
}
