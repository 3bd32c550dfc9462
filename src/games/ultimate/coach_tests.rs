//! Ultimate's hints and reviews, against known values and against the board itself.

use itertools::Itertools;

use super::conclusion;
use super::ply::ReviewedPly;
use super::review::Memory;
use super::tests::{position_after, positions_from};
use crate::games::review;
use crate::games::variant::Variant;
use crate::games::verdict::{Grade, Verdict};
use crate::rules::{Cell, Move, Player, Square, Ultimate, check_for_win};
use crate::search::thought::{Progress, Thought};
use crate::search::ultimate::tests::{is_endgame, prospect_after, random_game};
use crate::search::ultimate::{Bounds, Chances, Effort, analyse};
use crate::search::{Prospect, Rng};
use crate::session::{GameKind, Session};
use crate::testing::{enter_all, played, said};
use crate::view::{Accent, Page, Review};

/// X wins, though move 33 turns a win into a loss and move 37 turns one into a tie.
const TO_AND_FRO: &str = "55,52,22,29,99,94,44,48,88,84,46,61,13,35,57,72,21,14,45,53,33,37,77,71,\
    16,68,89,95,51,11,19,96,62,26,65,59,54,34,23,32,87";

/// After the last move, 4 5 claims a board and loses, and 4 7 wins.
const POISONED_CLAIM: &str = "55,57,79,99,92,22,24,44,48,88,86,66,68,82,26,64,42,28,85,54,41,16,\
    67,72,27,73,34,43,33,31,14,46,69,97,71,13,37,74";

/// X loses it with move 31, which a review can prove and a hint alone cannot.
const HARD_TO_SEE: &str = "55,57,79,99,92,28,84,44,46,66,68,82,26,64,43,31,18,88,85,51,17,76,62,\
    22,24,42,27,74,49,98,89,97,75,58,83,35,53,38,87,77,71,15,52,25,56,65,54,32";

/// The last move passes up a win at once.
const DAWDLING: &str = "64,44,48,88,82,22,26,68,81,11,13,33,39,99,92,28,83,37,76,62,25,54,45,51,\
    16,65,57,75,52,29,93,31,19,91,73,36,95,53,32,24,43,38,79,94,41";

/// X loses it with move 29.
const LONG_LOST: &str = "37,77,76,66,62,22,28,88,81,11,13,34,44,46,65,55,59,99,92,21,16,68,84,43,\
    39,98,87,73,38,56,61,19,96,69,94,47,72,24,42,27,74,45,54,75,51,15";

/// O wins after every legal move from move 39 on.
const NOTHING_MATTERS: &str = "23,38,85,59,99,96,62,27,71,15,56,66,69,94,45,58,86,64,43,31,19,97,\
    76,65,57,74,46,36,73,39,93,34,44,55,54,75,51,18,89,98,83";

/// Moves 40 and 41 look weak, until the search for a later move's advice proves the result.
const CLOSE_CALLS: &str = "51,19,93,34,48,85,59,94,47,78,86,68,83,36,65,56,66,61,11,12,27,72,24,\
    49,91,17,75,53,38,87,74,43,35,54,46,64,42,21,14,41,18,82,29,96,62,26,63,31,15,55,67,76,32,28,\
    81,16,92";

/// The moves that `why` shows after these lines.
fn line_after(session: &Session, lines: &str) -> String {
    let mut session = session.clone();
    enter_all(&mut session, lines);
    let Some(Page::Why { in_one_line, .. }) = &session.reply().page else { panic!("no line") };
    in_one_line.clone()
}

#[test]
fn a_hint_says_so_if_the_board_that_it_gives_away_lets_the_player_win_at_once() {
    let moves = "55,56,61,13,34,48,83,33,37,78,82,28,81,18,31,19,98,92,29,99,93,59,94,49,97,79,91,16,\
        62,22";
    let hint = said(&played(GameKind::Ultimate, &format!("{};h", moves.replace(',', ";"))));
    assert!(hint.contains("lets O claim board 5, but if O does, X wins at once;"), "{hint}");
}

#[test]
fn a_win_that_needs_the_other_sides_help_is_told_as_a_condition() {
    let moves = "31,13,36,64,49,96,67,73,32,26,66,68,87,71,19,91,12,27,78,86,69,95,51,17,74,45,54,41,\
        11,15,57,72,24,44,46,62,22,25,63,39,98,89";
    let hint = said(&played(GameKind::Ultimate, &format!("{};h", moves.replace(',', ";"))));
    assert!(hint.contains(", but if O does, X wins at once; proved loss for X"), "{hint}");
}

fn texts(review: &Review) -> Vec<&str> {
    review.moves.iter().map(|reviewed| reviewed.remark.text.as_str()).collect()
}

/// A session with an open review of these moves, and that review.
fn reviewed(options: &str, moves: &str) -> (Session, Review) {
    let session = played(GameKind::Board, &format!("ultimate {options} --moves {moves};review"));
    let Some(Page::Review(review)) = session.reply().page.clone() else { panic!("no review") };
    (session, review)
}

fn verdicts(positions: Vec<Ultimate>) -> Vec<Verdict<Move>> {
    Ultimate::judge(positions, None, Memory::default(), Progress::default()).finish().verdicts
}

fn hint_text(game: Ultimate) -> String {
    game.hint(Memory::default()).finish().messages.remove(0).text
}

#[test]
fn a_review_proves_the_losing_move_and_a_retry_a_hint_and_why_know_it() {
    let (session, review) = reviewed("", LONG_LOST);
    assert_opens_on_the_decisive_move_and_shows_a_better_one(&review);
    for (text, number) in texts(&review).into_iter().zip(1..).skip(29) {
        let end = if number % 2 == 1 { "good; the game was already lost." } else { "good." };
        assert!(text.ends_with(&format!(", proved win for O, {end}")), "{text}");
    }
    let decisive = "Decisive: move 29, X 3 8 lost the game; 3 3 would have held the tie.";
    assert_eq!((review.conclusion.clone().unwrap().text.as_str(), review.opens_at), (decisive, 28));

    let after = |lines| {
        let mut session = session.clone();
        enter_all(&mut session, lines);
        session
    };
    let hint = said(&after("retry;h"));
    assert!(hint.starts_with("Hint: 3 3 ") && hint.ends_with("; proved tie for X."), "{hint}");
    assert!(said(&after("retry;38")).ends_with(texts(&review)[28]));
    assert!(said(&after("retry;38;h")).starts_with("Hint: 5 6 "));
    assert!(line_after(&session, "why").starts_with("Line: X 3 8, O 5 6, "));
    assert_eq!(line_after(&session, "retry;38;why"), line_after(&session, "why"));

    // The row names the line of boards that wins at the end of those moves.
    let line = line_after(&session, "why");
    let moves = line.split(',').map(|it| it.replace(|c: char| !c.is_ascii_digit(), "")).join(",");
    let end = position_after(&format!("{}{moves}", &LONG_LOST[..3 * 28]));
    let boards = check_for_win(end.claims()).unwrap().lines[0].squares().map(Square::number);
    let how = format!(" O can go on to win with boards {}; ", boards.iter().join("-"));
    assert!(texts(&review)[28].contains(&how), "{}", texts(&review)[28]);
}

#[test]
fn the_same_moves_get_the_same_review_at_once_and_why_shows_the_line_of_each_row() {
    let (mut session, review) = reviewed("", CLOSE_CALLS);
    let rows = texts(&review).into_iter().zip(1..);
    let blames = rows.filter(|(text, _)| text.matches(": ").count() == 2).collect_vec();
    assert!(blames.len() >= 5);
    for (text, number) in blames {
        session.enter(format!("why {number}").as_bytes());
        let Some(Page::Why { steps, .. }) = &session.reply().page else { panic!("{text}") };
        let standing = text.split(", ").nth(1).unwrap();
        assert!(steps.conclusion.as_ref().unwrap().text.contains(standing), "{text}");
    }

    enter_all(&mut session, "why 41;why 39;retry 41;h;u");
    session.enter(b"review");
    assert!(!session.is_thinking());
    assert_eq!(session.reply().page, Some(Page::Review(review)));
}

#[test]
fn what_is_proved_in_search_of_advice_counts_for_the_moves_before() {
    for verdict in &verdicts(positions_from(38, CLOSE_CALLS))[..5] {
        assert!(verdict.long.contains(", proved win for X, good"), "{}", verdict.long);
    }
}

#[test]
fn a_move_that_the_deeper_search_would_play_is_cleared() {
    let moves = "76,62,22,28,84,44,48,88,86,61,11,15,55,53,33,35,56,63,37,77,73,31,14,42,26,39,95,\
        54,49,94,47,79,96,51,17,78,85,52";
    assert_eq!(verdicts(positions_from(26, moves))[0].long, "X 9 5, at best a tie for X, good");
}

#[test]
fn a_hint_knows_what_it_took_a_review_to_prove() {
    assert!(hint_text(position_after(&HARD_TO_SEE[..3 * 30 - 1])).contains("; estimate "));
    let (mut session, review) = reviewed("--vs 9", HARD_TO_SEE);
    let decisive = "Decisive: move 31, X 8 9 lost the game; 8 7 would have held ";
    assert!(review.conclusion.unwrap().text.starts_with(decisive));
    enter_all(&mut session, "retry;h");
    let hint = said(&session);
    assert!(hint.starts_with("Hint: 8 7 ") && hint.ends_with("tie for X."), "{hint}");
}

#[test]
fn the_winners_worst_move_is_the_longest_proved_fall_and_is_not_called_decisive() {
    // The review starts after move 30, so it counts move 33 as its third.
    let positions = positions_from(30, TO_AND_FRO);
    let thought =
        Ultimate::judge(positions, Some(Player::O), Memory::default(), Progress::default());
    let judgement = thought.finish();
    let worst = "Your worst: move 3, which turned a win into a loss.";
    assert_eq!((judgement.conclusion.unwrap().as_str(), judgement.key_move), (worst, 2));
}

#[test]
fn the_reply_that_punishes_a_move_is_one_that_wins() {
    let positions = positions_from(37, POISONED_CLAIM);
    let game = positions[0];
    let judgement =
        Ultimate::judge(positions, None, Memory::default(), Progress::default()).finish();
    let verdict = &judgement.verdicts[0];
    assert!(
        verdict.long.contains("mistake: ") && !verdict.long.contains("4 5"),
        "{}",
        verdict.long
    );
    assert_eq!(game.typed(verdict.sequel.as_ref().unwrap().moves[0]), "4 7");
    assert_eq!(judgement.conclusion.unwrap(), "Worst: move 1, which turned a tie into a loss.");
}

#[test]
fn a_blame_names_what_the_better_move_does() {
    let verdict = |before, moves| verdicts(vec![before, position_after(moves)]).remove(0).long;
    let moves = "29,97,79,98,88,84,44,43,36,66,65,55,53,32,27,72,28,83";
    let threat = verdict(position_after(&moves[..3 * 17 - 1]), moves);
    assert!(threat.ends_with("weak: it passes up a threat to claim board 8; 8 6 looked better"));
    let centre = verdict(Ultimate::new(Player::X), "65");
    assert!(centre.ends_with("the centre board, which lies on four lines; 5 5 looked better"));
}

#[test]
fn a_line_of_boards_follows_the_win_that_it_belongs_to() {
    // X could win with boards 4-5-6, and lets O win with 1-4-7.
    let moves = "87,73,37,75,57,77,52,21,13,36,68,84,44,43,35,58,88,89,95,56,67,16,69,94,41,15,54,\
        46,51,14,45";
    let verdict = verdicts(positions_from(30, moves)).remove(0).long;
    let reason = "it passes up a win at once, and O can go on to win with boards 1-4-7";
    assert!(verdict.ends_with(&format!("mistake: {reason}; 4 7 would have won")), "{verdict}");
}

#[test]
fn if_both_moves_give_a_board_away_the_verdict_names_both_boards() {
    let moves = "39,96,66,64,44,42,22,28,88,83,36,61,11,19,94,48,87,77,72,27,75,55,54";
    let verdict = verdicts(positions_from(22, moves)).remove(0).long;
    let both = ": it lets O claim board 4 with 4 5; 5 6 looked better, though it gives up board 6";
    assert!(verdict.ends_with(both), "{verdict}");
}

#[test]
fn why_marks_each_move_that_claims_a_board_and_ends_with_the_line_that_wins() {
    let moves = &LONG_LOST[..3 * 36 - 1];
    let session = played(GameKind::Board, &format!("ultimate --moves {moves};why"));
    let Some(Page::Why { reasons, steps, .. }) = &session.reply().page else { panic!("no line") };
    let mut game = position_after(moves);
    let mut claims = Vec::new();
    for step in &steps.moves {
        let (name, mark) = step.row.text.split_at("37. X 1 2".len());
        let is_named = |&(choice, _): &(Move, _)| name.ends_with(&game.typed(choice));
        let (choice, next) = game.successors().find(is_named).unwrap();
        let claim = format!(" claims board {}", choice.board.number());
        if let Some(win) = check_for_win(next.claims()) {
            let line = win.lines[0].squares().map(Square::number).iter().join("-");
            assert_eq!(mark, format!(" wins with {line}"));
            claims.push(format!("{name}{claim} and wins with boards {line}."));
            let conclusion = format!("With best play: proved win for O, with boards {line}.");
            assert_eq!(steps.conclusion.as_ref().unwrap().text, conclusion);
        } else if next.holder(choice.board).is_some() {
            assert_eq!(mark, claim);
            claims.push(format!("{name}{claim}."));
        } else {
            assert_eq!(mark, "");
        }
        game = next;
    }
    assert!(game.winner().is_some() && claims.len() >= 3, "{claims:?}");
    assert_eq!(*reasons, claims);
}

#[test]
fn the_chart_starts_from_the_estimate_of_the_empty_board() {
    let (_, review) = reviewed("", "65");
    let [start, after] = review.chances[..] else { panic!("{:?}", review.chances) };
    assert!(texts(&review)[0].contains(", weak: ") && start >= after + 8, "{start} to {after}");
    let fall = format!("from {start}% to {after}%");
    assert!(review.conclusion.unwrap().text.contains(&fall));
    assert!(review.chart_in_words.unwrap().text.contains(&fall));
}

#[test]
fn why_and_a_hint_start_with_the_move_that_the_review_named() {
    // A hint with no review behind it prefers 7 3 to the review's 7 7.
    let moves = "38,89,99,92,29,96,66,69,94,41,15,56,65,55,57,79,97,72,26,63,31,11,16,68,81,12,27,\
        75,58,88,82,23,32,24,43,37,76,67,74,47,73,36,28,87,71,13,33,44,77,54";
    let positions = positions_from(36, moves);
    let (game, memory) = (positions[0], Memory::default());
    let judgement = Ultimate::judge(positions, None, memory.clone(), Progress::default()).finish();
    let named = judgement.verdicts[0].better[0];
    assert_eq!(game.best_play(memory.clone()).finish().moves[0], named);
    assert_eq!(game.hint(memory).finish().choice, named);
}

#[test]
fn to_pass_up_a_win_at_once_is_slow() {
    let positions = [&DAWDLING[..DAWDLING.len() - 3], DAWDLING].map(position_after);
    let slow = "X 4 1, proved win for X, slow: it passes up a win at once; 4 2 would have won";
    assert_eq!(verdicts(positions.into())[0].long, slow);
}

/// The plies of a game that O wins with move 46. X's are proved to lose from move 29 on.
fn plies_of_a_lost_game(estimated_costs: &[(usize, u8)]) -> Vec<ReviewedPly> {
    let at = |moves: usize| match moves {
        0 => Ultimate::new(Player::X),
        _ => position_after(&LONG_LOST[..3 * moves - 1]),
    };
    let bounds = |moves: usize, player| match (moves, player) {
        (..29, _) => Bounds::OPEN,
        (_, Player::X) => Bounds::exactly(Prospect::Loss),
        (_, Player::O) => Bounds::exactly(Prospect::Win),
    };
    let ply = |number: usize| {
        let (before, after) = (at(number - 1), at(number));
        let fall = estimated_costs.iter().find(|(blamed, _)| *blamed == number);
        let estimated_cost = fall.map_or(0, |&(_, fall)| fall);
        let points = 0.5 - f32::from(estimated_cost) / 100.0;
        let result = Chances { bounds: bounds(number, before.turn()), points };
        let best_result = bounds(number - 1, before.turn());
        let unproved = ReviewedPly::new(before, after, 0.5, points);
        ReviewedPly { best_result, result, estimated_cost, ..unproved }
    };
    (1..=46).map(ply).collect()
}

#[test]
fn estimates_give_their_grades_and_a_step_into_a_proved_loss_is_never_good() {
    let plies = plies_of_a_lost_game(&[(1, 7), (3, 8), (5, 19), (7, 20)]);
    let grades = [1, 3, 5, 7, 29, 31].map(|number| plies[number - 1].grade());
    use Grade::{Good, Mistake, Unclear, Weak};
    assert_eq!(grades, [Good, Weak, Weak, Mistake, Unclear, Good]);
    assert_eq!(plies_of_a_lost_game(&[(29, 8)])[28].grade(), Mistake);
}

#[test]
fn without_a_proof_no_move_is_decisive() {
    let xs_moves = (0..46).step_by(2).collect_vec();
    for (falls, moves, key_move, sentence) in [
        (
            &[(25, 30), (27, 9)][..],
            46,
            25,
            "X's loss is proved after move 29, not before; move 25 probably cost most.",
        ),
        (
            &[(25, 30), (29, 8)],
            46,
            29,
            "X's loss is proved after move 29, not before; that move probably cost most.",
        ),
        (
            &[],
            46,
            29,
            "X's loss is proved after move 29, not before; the coach cannot tell which move was to blame.",
        ),
        (
            &[],
            30,
            29,
            "X stood to lose after move 29; the coach cannot tell which move was to blame.",
        ),
        (
            &[(23, 30), (25, 30), (27, 29)],
            28,
            25,
            "Your worst: move 25, which took X's chances from 50% to 20%, by estimate.",
        ),
        (
            &[(25, 50), (29, 8)],
            30,
            29,
            "Your worst: move 29, which turned an undecided game into a loss.",
        ),
        (&[], 28, 1, "No mistake was found in your moves."),
    ] {
        let plies = &plies_of_a_lost_game(falls)[..moves];
        let conclusion = conclusion::of(plies, &xs_moves[..moves / 2], Some(Player::O));
        assert_eq!(conclusion, (key_move - 1, sentence.into()));
    }
}

#[test]
fn a_lost_position_is_held_only_against_its_own_side() {
    let plies = &mut plies_of_a_lost_game(&[])[..30];
    let [xs_moves, os_moves] = [0, 1].map(|first| (first..30).step_by(2).collect_vec());
    let clean = conclusion::of(plies, &os_moves, Some(Player::X));
    assert_eq!(clean, (1, "No mistake was found in your moves.".into()));

    // Here the loss first shows in the row of O's reply.
    plies[28].result.bounds = Bounds::OPEN;
    let (key_move, sentence) = conclusion::of(plies, &xs_moves, Some(Player::O));
    assert!(key_move == 28 && sentence.starts_with("X stood to lose after move 30;"), "{sentence}");
}

#[test]
fn of_two_equal_falls_the_biggest_swing_and_the_worst_are_the_same() {
    let mut ties = 0;
    for positions in (0..20).map(random_game) {
        let endgame = positions.into_iter().filter(|game| is_endgame(game, 14)).collect_vec();
        if endgame.len() < 2 {
            continue;
        }
        let thought =
            Ultimate::judge(endgame.clone(), None, Memory::default(), Progress::default());
        let review = review::page(&endgame, thought.finish(), None);
        let swings = review.chances.iter().tuple_windows().map(|(from, to)| from.abs_diff(*to));
        if swings.filter(|&swing| swing == 100).count() > 1 {
            let swing = format!("Biggest swing: move {}, ", review.opens_at + 1);
            assert!(review.chart_in_words.unwrap().text.starts_with(&swing));
            ties += 1;
        }
    }
    assert!(ties > 0);
}

#[test]
fn half_a_proof_is_not_passed_off_as_an_estimate() {
    let mut ply = plies_of_a_lost_game(&[]).remove(0);
    for (least, most, words) in [
        (Prospect::Tie, Prospect::Win, "X 3 7, at least a tie for X, good"),
        (Prospect::Loss, Prospect::Tie, "X 3 7, at best a tie for X, good"),
    ] {
        ply.result.bounds = Bounds { least, most };
        assert_eq!(ply.verdict().long, words);
    }
}

#[test]
fn a_proved_line_ends_with_the_result_and_after_the_moves_that_the_hint_claims() {
    let mut exact_lengths = Vec::new();
    for game in (0..25).flat_map(random_game).filter(|game| is_endgame(game, 26)).step_by(5) {
        let memory = Memory::default();
        let hint = game.hint(memory.clone()).finish();
        let text = &hint.messages[0].text;
        let moves = game.best_play(memory).finish().moves;
        assert_eq!(moves[0], hint.choice);

        let end = moves.iter().fold(game, |game, &choice| game.with(choice));
        let result = match end.winner() {
            Some(winner) if winner == game.turn() => "proved win",
            Some(_) => "proved loss",
            None => "proved tie",
        };
        assert!(end.outcome().is_some() && text.contains(result), "{text}");
        if let [.., preposition @ ("in" | "within"), count, _] = text.split(' ').collect_vec()[..] {
            let (claimed, made) = (count.parse().unwrap(), moves.len().div_ceil(2));
            assert!(made == claimed || preposition == "within" && made < claimed, "{text}");
            exact_lengths.extend((preposition == "in").then_some(made));
        } else {
            assert_eq!(result, "proved tie");
        }
    }
    assert!(exact_lengths.iter().unique().count() >= 8, "{exact_lengths:?}");
}

#[test]
fn an_unproved_line_has_six_plies_and_starts_with_the_hint() {
    let game = position_after("55,53,37");
    let moves = game.best_play(Memory::default()).finish().moves;
    assert_eq!((moves.len(), moves[0]), (6, game.hint(Memory::default()).finish().choice));
}

#[test]
fn a_move_that_changes_nothing_is_not_blamed() {
    for verdict in verdicts(positions_from(38, NOTHING_MATTERS)) {
        assert!(verdict.long.contains(", proved win for O, good"), "{}", verdict.long);
    }
}

#[test]
fn in_endgames_a_mistake_is_exactly_a_move_that_worsens_the_result() {
    let mut mistakes = 0;
    for mut positions in (0..30).map(random_game) {
        positions.retain(|game| game.outcome().is_some() || is_endgame(game, 10));
        let verdicts = verdicts(positions.clone());
        for ((&before, &after), verdict) in positions.iter().tuple_windows().zip_eq(verdicts) {
            let was = prospect_after(before).for_other_side();
            let is = prospect_after(after);
            let standing = match is {
                Prospect::Win => format!("proved win for {}", before.turn()),
                Prospect::Tie => "proved tie".into(),
                Prospect::Loss => format!("proved win for {}", after.turn()),
            };
            let dawdles = after.winner().is_none()
                && before.successors().any(|(_, next)| next.winner().is_some());
            let grade = match (is < was, dawdles) {
                (true, _) => "mistake: ",
                (false, true) => "slow: it ",
                (false, false) => "good",
            };
            assert!(verdict.long.contains(&format!(", {standing}, {grade}")), "{}", verdict.long);
            assert_eq!(verdict.long.ends_with("already lost"), was == Prospect::Loss);
            assert!(!verdict.long.contains("no short reason"), "{}", verdict.long);
            assert!(is == was || is > Prospect::Loss || verdict.long.contains(" boards "));
            let long = verdict.long.split(", though it gives up board ").next().unwrap();
            for better in verdict.better {
                let merit = match was {
                    _ if dawdles => "would have won",
                    Prospect::Win => "would have kept the win",
                    _ => "would have held the tie",
                };
                assert!(long.ends_with(&format!("; {} {merit}", before.typed(better))));
                assert_eq!(prospect_after(before.after(better).unwrap()), was);
                mistakes += 1;
            }
        }
    }
    assert!(mistakes > 10, "{mistakes}");
}

fn assert_opens_on_the_decisive_move_and_shows_a_better_one(review: &Review) {
    let texts = texts(review);
    assert!(texts[0].contains(", estimate ") && texts[texts.len() - 1].contains(", proved "));
    let last_mistake = texts.iter().rposition(|text| text.contains(", mistake: ")).unwrap();
    assert_eq!(review.opens_at, last_mistake);
    let decisive = format!("Decisive: move {}, ", last_mistake + 1);
    assert!(review.conclusion.as_ref().unwrap().text.starts_with(&decisive));

    for reviewed in &review.moves {
        let squares = reviewed.picture.tiles.iter().flat_map(|board| &board.inner);
        let picked_out = squares.filter(|square| square.accent == Some(Accent::Hint)).count();
        assert_eq!(picked_out, usize::from(reviewed.remark.text.matches(": ").count() == 2));
    }
    let swings = review.chances.iter().tuple_windows().map(|(from, to)| from.abs_diff(*to));
    let number = 1 + swings.position_max().unwrap();
    assert!(
        review
            .chart_in_words
            .as_ref()
            .unwrap()
            .text
            .starts_with(&format!("Biggest swing: move {number}, "))
    );
}

#[test]
fn the_move_of_a_hint_is_not_blamed() {
    for game in (0..4).map(|seed| random_game(seed)[22]) {
        let after = game.after(game.hint(Memory::default()).finish().choice).unwrap();
        let verdict = verdicts(vec![game, after]).remove(0);
        assert!(verdict.better.is_empty(), "{}", verdict.long);
    }
}

#[test]
fn deep_positions_get_their_known_values() {
    for (moves, ending) in [
        (&LONG_LOST[..3 * 32 - 1], "; proved loss for X "),
        (&LONG_LOST[..3 * 33 - 1], "; proved win for O "),
    ] {
        let text = hint_text(position_after(moves));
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
        let text = hint_text(position_after(moves));
        assert!(text.starts_with(&format!("Hint: {only_move} ")) && text.contains(value), "{text}");
    }
}

fn quick_move(game: &Ultimate) -> Move {
    let effort = Effort { tree: 2_000, prover: 0 };
    Thought::new(analyse(*game, effort, 0.0, Rng::new(Some(0)))).finish().best
}

/// Where there is a choice, the search must break each piece of advice clearly less often than a
/// random move does.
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
