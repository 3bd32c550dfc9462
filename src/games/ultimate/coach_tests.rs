//! Ultimate's hints and reviews, against known values and against the board itself.

use itertools::Itertools;

use super::tests::{position_after, ultimate_after};
use super::{hint, reasons};
use crate::games::variant::Variant;
use crate::rules::{Cell, Line, Move, Outcome, Player, Square, Ultimate};
use crate::search::Prospect;
use crate::search::tactics::win_at;
use crate::search::thought::{Progress, Thought};
use crate::search::ultimate::tests::{is_endgame, prospect_after, random_game};
use crate::search::ultimate::{Effort, analyse};
use crate::session::GameKind;
use crate::session::tests::{played, review_of};
use crate::view::{Accent, Review};

/// X is lost by force after move 30.
const LONG_LOST: &str = "37,77,76,66,62,22,28,88,81,11,13,34,44,46,65,55,59,99,92,21,16,68,84,43,\
    39,98,87,73,38,56,61,19,96,69,94,47,72,24,42,27,74,45,54,75,51,15";

/// O wins after every legal move from move 39 on.
const NOTHING_MATTERS: &str = "23,38,85,59,99,96,62,27,71,15,56,66,69,94,45,58,86,64,43,31,19,97,\
    76,65,57,74,46,36,73,39,93,34,44,55,54,75,51,18,89,98,83";

fn review_after(moves: &str) -> Review {
    review_of(&played(GameKind::Ultimate, &moves.replace(',', ";")))
}

fn texts(review: &Review) -> Vec<&str> {
    review.moves.iter().map(|reviewed| reviewed.remark.text.as_str()).collect()
}

#[test]
fn a_review_says_by_which_move_the_game_was_lost_and_blames_nothing_after_it() {
    let review = review_after(LONG_LOST);
    for (text, number) in texts(&review).into_iter().zip(1..).skip(29) {
        let end = if number % 2 == 1 { "good; the game was already lost." } else { "good." };
        assert!(text.ends_with(&format!(", proved win for O, {end}")), "{text}");
    }
    let first_proof = 1 + texts(&review).iter().position(|text| text.contains("proved")).unwrap();
    let lost_by = format!("X was lost by move {first_proof}, where the proofs begin.");
    assert_eq!(review.summary.last().unwrap().text, lost_by);
    assert!(review.opens_at < first_proof && review.opens_at.is_multiple_of(2));
}

#[test]
fn a_move_that_changes_nothing_is_not_blamed() {
    for text in &texts(&review_after(NOTHING_MATTERS))[38..] {
        assert!(text.contains(", proved win for O, good"), "{text}");
    }
}

#[test]
fn in_endgames_a_mistake_is_exactly_a_move_that_worsens_the_result() {
    let mut mistakes = 0;
    for mut positions in (0..40).map(random_game) {
        positions.retain(|game| game.outcome().is_some() || is_endgame(game, 12));
        let verdicts = Ultimate::judge(positions.clone(), Progress::default()).finish();
        for ((&before, &after), verdict) in positions.iter().tuple_windows().zip_eq(verdicts) {
            let was = prospect_after(before).for_other_side();
            let is = prospect_after(after);
            let standing = match is {
                Prospect::Win => format!("proved win for {}", before.turn()),
                Prospect::Tie => "proved tie".into(),
                Prospect::Loss => format!("proved win for {}", after.turn()),
            };
            let grade = if is < was { "mistake: it " } else { "good" };
            assert!(verdict.long.contains(&format!(", {standing}, {grade}")), "{}", verdict.long);
            assert_eq!(verdict.long.ends_with("already lost"), was == Prospect::Loss);
            for better in verdict.better {
                let merit = if was == Prospect::Win { "kept the win" } else { "held the tie" };
                assert!(verdict.long.ends_with(&format!("; {} {merit}", before.typed(better))));
                assert_eq!(prospect_after(before.after(better).unwrap()), was);
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 20, "{mistakes}");
}

#[test]
fn a_review_opens_on_the_decisive_move_and_shows_a_better_one() {
    let positions = random_game(3);
    let review = review_of(&ultimate_after(&positions));
    let texts = texts(&review);
    assert!(texts[0].contains(", estimate ") && texts[texts.len() - 1].contains(", proved "));
    let last_mistake = texts.iter().rposition(|text| text.contains(", mistake: ")).unwrap();
    assert_eq!(review.opens_at, last_mistake);
    assert_eq!(review.summary[1].text, format!("Decisive: move {}.", last_mistake + 1));

    for reviewed in &review.moves {
        let squares = reviewed.picture.tiles.iter().flat_map(|board| &board.inner);
        let picked_out = squares.filter(|square| square.accent == Some(Accent::Hint)).count();
        assert_eq!(picked_out, usize::from(!reviewed.remark.text.contains(", good")));
    }
    let swings = review.chances.iter().tuple_windows().map(|(from, to)| from.abs_diff(*to));
    let number = 2 + swings.map(std::cmp::Reverse).position_min().unwrap();
    assert!(review.summary[0].text.starts_with(&format!("Biggest swing: move {number}, ")));
}

#[test]
fn the_move_of_a_hint_is_not_blamed() {
    for game in (0..4).map(|seed| random_game(seed)[22]) {
        let after = game.after(game.hint().finish().choice).unwrap();
        let verdict = Ultimate::judge(vec![game, after], Progress::default()).finish().remove(0);
        assert!(verdict.better.is_empty(), "{}", verdict.long);
    }
}

#[test]
fn deep_positions_get_their_known_values() {
    for (moves, ending) in [
        (&LONG_LOST[..3 * 32 - 1], "; proved loss for X "),
        (&LONG_LOST[..3 * 33 - 1], "; proved win for O "),
    ] {
        let text = position_after(moves).hint().finish().news.remove(0).text;
        assert!(text.contains(ending), "{text}");
    }
}

/// The values are those of the plain solver in `tests/bench/solver.rs`.
#[test]
fn deep_in_a_game_the_hint_is_the_only_move_that_keeps_the_result() {
    for (moves, only_move, value) in [
        (
            "82,23,33,38,88,85,55,51,11,12,24,44,46,66,64,47,77,76,61,18,89,99,94,41,\
            15,52,22,27,79,93,31,19,96,62,26,67,78",
            "8 1",
            "proved tie for O",
        ),
        (
            "18,83,33,38,86,66,64,44,42,22,24,46,67,77,71,12,26,69,99,98,85,55,51,13,\
            32,25,54,45,57,78,88,82,29,91,19,96",
            "6 2",
            "proved win for X",
        ),
        (
            "88,87,77,76,66,64,44,42,22,24,46,61,18,85,55,59,99,92,21,13,33,38,83,32,\
            23,35,57,75,53,81,11,14,47,74",
            "4 1",
            "proved win for X in 5 moves",
        ),
        (
            "88,87,77,74,44,46,66,64,41,11,16,67,79,99,92,22,24,43,33,32,21,13,39,96,\
            69,93,36,61,14,48,82,28,84",
            "4 2",
            "proved tie for O",
        ),
    ] {
        let text = position_after(moves).hint().finish().news.remove(0).text;
        assert!(text.starts_with(&format!("Hint: {only_move} ")) && text.contains(value), "{text}");
    }
}

fn quick_move(game: &Ultimate) -> Move {
    let effort = Effort { tree: 2_000, prover: 0 };
    Thought::new(analyse(*game, effort, hint::coachs_rng())).finish().best
}

/// Where there is a choice, the search must go against the advice clearly less than chance does.
#[test]
fn the_search_bears_out_the_strategy_in_the_help() {
    let gives_a_free_choice = |next: &Ultimate| next.sent_to().is_none();
    let sends_to_their_marks = |next: &Ultimate| {
        let theirs = Cell::Taken(next.turn());
        next.sent_to().is_none_or(|board| next.board(board).as_flattened().contains(&theirs))
    };
    let avoids_the_centre = |next: &Ultimate| next.latest().unwrap().board != Square::CENTRE;
    let faults = [gives_a_free_choice, sends_to_their_marks, avoids_the_centre];

    let mut by_search = [0.0; 3];
    let mut by_chance = [0.0; 3];
    let games = (0..60).flat_map(|seed| random_game(seed).into_iter().take(40));
    for game in games.filter(|game| game.outcome().is_none()) {
        let chosen = game.after(quick_move(&game)).unwrap();
        for (index, is_fault) in faults.iter().enumerate() {
            let count = game.successors().filter(|(_, next)| is_fault(next)).count();
            let share = count as f64 / game.successors().count() as f64;
            if share < 1.0 {
                by_search[index] += f64::from(is_fault(&chosen));
                by_chance[index] += share;
            }
        }
    }
    for (search, chance) in by_search.into_iter().zip(by_chance) {
        assert!(search < 0.8 * chance, "{by_search:?} against {by_chance:?}");
    }
}

/// The moves that claim a board, with the positions after them.
fn claims(game: &Ultimate) -> Vec<(Move, Ultimate)> {
    game.successors().filter(|(choice, next)| next.holder(choice.board).is_some()).collect()
}

fn can_claim(game: &Ultimate, board: Square) -> bool {
    claims(game).iter().any(|(choice, _)| choice.board == board)
}

fn is_won(game: &Ultimate) -> bool {
    matches!(game.outcome(), Some(Outcome::Won(_)))
}

fn can_win(game: &Ultimate) -> bool {
    game.successors().any(|(_, next)| is_won(&next))
}

/// How many boards of a line a player holds, if the player could still get the others.
fn progress(game: &Ultimate, player: Player, line: &[Square]) -> Option<usize> {
    let can_get = |board: Square| {
        let is_theirs = |at: &Square| at.of(game.board(board)) == Cell::Taken(player.opponent());
        let has_a_way = Line::all().any(|line| !line.squares().iter().any(is_theirs));
        game.holder(board).map_or(has_a_way, |holder| holder == player)
    };
    let is_open =
        Line::all().any(|real| real.squares() == line) && line.iter().copied().all(can_get);
    is_open.then(|| line.iter().filter(|&&board| game.holder(board).is_some()).count())
}

/// A clause with `#` for each run of numbers and `M` and `P` for the mover and the other player,
/// and the numbers that it names.
fn take_apart(clause: &str, mover: Player) -> (String, Vec<Square>) {
    let numbers = clause.chars().filter_map(|c| Square::numbered(c.to_digit(10)? as u8)).collect();
    let mut wording = clause
        .replace(|c: char| c.is_ascii_digit(), "#")
        .replace(&mover.to_string(), "M")
        .replace(&mover.opponent().to_string(), "P");
    while let Some(run) =
        ["# #", "#-#", "#, #", "# or #"].iter().find(|run| wording.contains(**run))
    {
        wording = wording.replace(run, "#");
    }
    (wording, numbers)
}

/// Checks what a clause says of a move, and returns its wording.
fn check_clause(clause: &str, game: &Ultimate, choice: Move) -> String {
    let next = game.after(choice).unwrap();
    let me = game.turn();
    let them = next.turn();
    let board = choice.board;
    let replies = claims(&next);
    let count_of =
        |holds: fn(&Ultimate) -> bool| game.successors().filter(|(_, at)| holds(at)).count();
    let gives: fn(&Ultimate) -> bool = |at| !claims(at).is_empty();

    let (wording, named) = take_apart(&clause.replace("a move like ", ""), me);
    let moves_from = |start: usize| {
        let pairs = named[start..].iter().tuples();
        pairs.map(|(&board, &square)| Move { board, square }).collect_vec()
    };
    let all_lead_to = |start, holds: fn(&Ultimate) -> bool| {
        !holds(&next) && moves_from(start).iter().all(|&other| holds(&game.after(other).unwrap()))
    };
    let on_line =
        |player| named[1..].contains(&board).then(|| progress(game, player, &named[1..]))?;
    let claims_it = || named[0] == board && next.holder(board) == Some(me);
    let blocks = || named[0] == board && win_at(game.board(board), them, choice.square).is_some();
    let threatens =
        || named[0] == board && Square::all().any(|at| win_at(next.board(board), me, at).is_some());
    let given = replies.iter().map(|(reply, _)| reply.board).dedup().collect_vec();

    let is_true = match wording.split_once(", ").filter(|_| wording.starts_with("lets P claim")) {
        Some((gift, consolation)) => {
            let start = if gift.ends_with('#') { given.len() } else { 0 };
            let sent_to = replies.iter().map(|(_, later)| later.sent_to()).dedup().collect_vec();
            !given.is_empty()
                && named[..start] == given[..start]
                && match consolation {
                    "but M can then claim board #" => {
                        replies.iter().all(|(_, later)| can_claim(later, named[start]))
                    }
                    "which makes no line for P" => (given.iter().flat_map(|&at| Line::through(at)))
                        .all(|line| progress(&next, them, &line.squares()).is_none()),
                    "but # would let P win" => all_lead_to(start, can_win),
                    "but every move gives up a board" => {
                        count_of(gives) == game.successors().count()
                    }
                    "but that sends M to board #" => sent_to == [Some(named[start])],
                    "but that sends M to any board" => sent_to == [None],
                    "but not the game" => !can_win(&next),
                    _ => false,
                }
        }
        None => match wording.as_str() {
            "claims board # and the game" => claims_it() && is_won(&next),
            "closes the last board" => next.outcome() == Some(Outcome::Tie),
            "claims board #" => claims_it(),
            "claims board #, which stops P's #" => claims_it() && on_line(them) >= Some(1),
            "claims board #, M's second in the line #" => claims_it() && on_line(me) == Some(1),
            "blocks P in board #" => blocks(),
            "blocks P in board #, which P needs for #" => blocks() && on_line(them) == Some(2),
            "threatens to claim board #" => threatens(),
            "threatens to claim board #, which M needs for #" => {
                threatens() && on_line(me) == Some(2)
            }
            "cannot stop P from winning with #" => is_won(&next.after(moves_from(0)[0]).unwrap()),
            "avoids a trap: # would let P win" => all_lead_to(0, can_win),
            "avoids a trap: # would let P claim a board" => all_lead_to(0, gives),
            "sends P to board #, where P can claim nothing" => {
                next.sent_to() == Some(named[0]) && replies.is_empty()
            }
            "sends P to any board, where P can claim nothing" => {
                next.sent_to().is_none() && replies.is_empty()
            }
            "sends P to board #" => next.sent_to() == Some(named[0]),
            "sends P to any board" => next.sent_to().is_none(),
            _ => false,
        },
    };
    assert!(is_true, "{} {clause} in {game:?}", game.typed(choice));
    wording
}

#[test]
fn all_that_a_hints_reason_says_is_true() {
    let mut wordings = Vec::new();
    for game in (0..150).flat_map(random_game).filter(|game| game.outcome().is_none()) {
        let choice = quick_move(&game);
        let reason = reasons::for_hint(&game, choice);
        wordings.extend(reason.split("; it ").map(|clause| check_clause(clause, &game, choice)));
        if reason.contains("cannot stop") {
            assert!(game.successors().all(|(_, next)| can_win(&next)));
        }
    }
    assert!(wordings.iter().unique().count() >= 20, "{:?}", wordings.iter().counts());
}

#[test]
fn all_that_a_blames_reason_says_is_true() {
    let mut wordings = Vec::new();
    for (game, next) in (0..150).flat_map(|seed| random_game(seed).into_iter().tuple_windows()) {
        let choice = next.latest().unwrap();
        let better = quick_move(&game);
        if better == choice || is_won(&next) {
            continue;
        }
        let answer = next.outcome().is_none().then(|| quick_move(&next));
        let reason = reasons::for_blame(&game, choice, better, answer);
        let (harm, deed) = reason.split_once(", where ").unwrap_or((&reason, ""));
        if let Some((typed, deed)) = deed.split_at_checked("5 3 ".len()) {
            assert_eq!(typed.trim(), game.typed(answer.unwrap()));
            check_clause(deed, &next, answer.unwrap());
        }
        let (wording, named) = take_apart(harm, game.turn());
        let named_move = || Move { board: named[named.len() - 2], square: named[named.len() - 1] };
        let is_true = match wording.as_str() {
            "it passes up a win at once" => can_win(&game),
            "it lets P win with #" => is_won(&next.after(named_move()).unwrap()),
            "it lets P claim board # with #" => {
                next.after(named_move()).unwrap().holder(named[0]) == Some(next.turn())
                    && !can_claim(&game.after(better).unwrap(), named[0])
            }
            "it passes up a claim of board #" => {
                can_claim(&game, named[0]) && next.holder(named[0]).is_none()
            }
            "it leaves P's threat at #" => {
                !next.is_closed(named[0])
                    && win_at(next.board(named[0]), next.turn(), named[1]).is_some()
            }
            "it sends P to board #" => next.sent_to() == Some(named[0]),
            "it sends P to any board" => next.sent_to().is_none(),
            "it closes the last board" => next.outcome() == Some(Outcome::Tie),
            _ => false,
        };
        assert!(is_true, "{} {reason} in {game:?}", game.typed(choice));
        wordings.push(wording);
    }
    assert!(wordings.iter().unique().count() >= 7);
}
