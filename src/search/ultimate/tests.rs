//! Ultimate's rules against known counts and another program, and the search against the rules.

use std::iter;

use ai_ultimate_tictactoe as oracle;
use itertools::Itertools;

use super::analysis::prover_for;
use super::bitboard::Bitboard;
use super::known::{ANY_LENGTH, Answer, Known, Proofs};
use super::prover::Prover;
use super::tree::rate_moves;
use super::{Analyst, Chances, Effort, Finding, Length, Notebook, analyse};
use crate::rules::{Cell, Illegal, Move, Outcome, Player, Square, Ultimate};
use crate::search::Prospect;
use crate::search::Rng;
use crate::search::thought::Thought;

/// Every position of a game of random moves that X opens.
pub fn random_game(seed: u64) -> Vec<Ultimate> {
    let mut rng = Rng::new(Some(seed));
    let next = |game: &Ultimate| {
        game.outcome().is_none().then(|| rng.draw(&mut game.successors().collect()).1)
    };
    iter::successors(Some(Ultimate::new(Player::X)), next).collect()
}

fn indices(choice: Move) -> (usize, usize) {
    (choice.board.index(), choice.square.index())
}

fn finding(game: &Ultimate, budget: usize) -> Finding {
    let effort = Effort { tree: budget, prover: 0 };
    Thought::new(analyse(*game, effort, 0.0, Rng::new(Some(1)))).finish()
}

/// What the player who has just moved can count on, found by trying everything.
pub fn prospect_after(game: Ultimate) -> Prospect {
    let mut result = match game.outcome() {
        Some(Outcome::Tie) => Prospect::Tie,
        _ => Prospect::Win,
    };
    for (_, next) in game.successors() {
        match prospect_after(next) {
            Prospect::Win => return Prospect::Loss,
            Prospect::Tie => result = Prospect::Tie,
            Prospect::Loss => {}
        }
    }
    result
}

/// Whether a game is not over, and has at `most` this many free squares.
pub fn is_endgame(game: &Ultimate, most: usize) -> bool {
    game.outcome().is_none() && game.free_squares() <= most
}

fn has_an_empty_square(game: &Ultimate) -> bool {
    Square::all().any(|board| game.board(board).as_flattened().contains(&Cell::Empty))
}

#[test]
fn the_move_paths_have_the_known_counts() {
    fn count(game: Ultimate, paths: &mut [usize]) {
        if let [here, deeper @ ..] = paths {
            for (_, next) in game.successors() {
                *here += 1;
                count(next, deeper);
            }
        }
    }
    let mut paths = [0; 6];
    count(Ultimate::new(Player::X), &mut paths);
    assert_eq!(paths, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn random_games_agree_with_another_program_move_for_move() {
    let mut ties_with_empty_squares = 0;
    for positions in (0..1_000).map(random_game) {
        let mut theirs = oracle::Position::start();
        for game in &positions {
            if let Some((board, square)) = game.latest().map(indices) {
                theirs = theirs.play(oracle::Move::new(board as u8, square as u8)).unwrap();
            }
            let legal = theirs.legal_moves();
            let legal = legal.iter().map(|it| (it.board().into(), it.cell().into())).sorted();
            itertools::assert_equal(game.successors().map(|(choice, _)| indices(choice)), legal);
            let outcome = match theirs.result() {
                oracle::GameResult::Ongoing => None,
                oracle::GameResult::Draw => Some(Outcome::Tie),
                oracle::GameResult::Win(oracle::Player::X) => Some(Outcome::Won(Player::X)),
                oracle::GameResult::Win(oracle::Player::O) => Some(Outcome::Won(Player::O)),
            };
            assert_eq!(game.outcome(), outcome);
            if outcome == Some(Outcome::Tie) && has_an_empty_square(game) {
                ties_with_empty_squares += 1;
            }
        }
    }
    assert!(ties_with_empty_squares > 100, "{ties_with_empty_squares}");
}

#[test]
fn a_refused_move_changes_nothing_and_names_its_first_cause() {
    for game in (0..30).flat_map(random_game) {
        for (board, square) in Square::all().cartesian_product(Square::all()) {
            let choice = Move { board, square };
            let mut next = game;
            let given = game.latest().map(|it| it.square).filter(|&it| !game.is_closed(it));
            let causes = [
                game.outcome().map(|_| Illegal::GameOver),
                given.filter(|&given| given != board).map(Illegal::SentTo),
                game.is_closed(board).then_some(Illegal::Closed(board)),
                (square.of(game.board(board)) != Cell::Empty).then_some(Illegal::Occupied(choice)),
            ];
            let cause = causes.into_iter().flatten().next();
            assert_eq!(next.play(choice).err(), cause);
            assert_eq!(next == game, cause.is_some());
        }
    }
}

#[test]
fn the_bitboard_agrees_with_the_rules() {
    for game in (0..300).flat_map(random_game) {
        let bitboard = Bitboard::of(&game);
        let is_won = |game: &Ultimate| matches!(game.outcome(), Some(Outcome::Won(_)));
        assert_eq!(
            (bitboard.is_over(), bitboard.is_won()),
            (game.outcome().is_some(), is_won(&game))
        );
        assert_eq!(usize::from(bitboard.free_squares()), game.free_squares());
        assert!(
            bitboard.is_over() || usize::from(bitboard.move_count()) == game.successors().count()
        );
        assert_eq!(bitboard.can_win(), game.successors().any(|(_, next)| is_won(&next)));
        for (place, (choice, next)) in bitboard.moves().zip_eq(game.successors()) {
            assert_eq!((place.to_move(), bitboard.after(place)), (choice, Bitboard::of(&next)));
        }
    }
}

/// The worth of a position to the player to move, found by trying everything: 0 for a tie, and
/// further from 0 for an earlier end.
fn worth(game: Ultimate) -> i32 {
    let one_ply_earlier = |worth: i32| worth.signum() - worth;
    match game.outcome() {
        Some(Outcome::Tie) => 0,
        Some(Outcome::Won(_)) => -100,
        None => game.successors().map(|(_, next)| one_ply_earlier(worth(next))).max().unwrap(),
    }
}

#[test]
fn endgames_are_proved_with_their_length_won_fastest_and_lost_slowest() {
    let mut lengths = Vec::new();
    for game in (0..300).flat_map(random_game).filter(|game| is_endgame(game, 9)) {
        let truth = worth(game);
        // With such a small tree, the prover has to do all the work.
        let effort = Effort { tree: 1, prover: 20_000 };
        let finding = Thought::new(analyse(game, effort, 0.0, Rng::new(Some(1)))).finish();
        let prospect =
            [Prospect::Loss, Prospect::Tie, Prospect::Win][(truth.signum() + 1) as usize];
        let plies = (truth != 0).then(|| 100 - truth.unsigned_abs() as u8);
        assert_eq!(finding.chances.bounds.result(), Some(prospect), "{game:?}");
        assert_eq!(finding.length, plies.map(Length::Exactly), "{game:?}");

        let mut next = game;
        next.play(finding.best).unwrap();
        assert_eq!(-worth(next), truth + truth.signum(), "{game:?}");
        lengths.push(plies);
    }
    assert!(lengths.len() > 500 && lengths.iter().unique().count() >= 7);
}

#[test]
fn a_prover_that_runs_out_claims_nothing_false() {
    let mut unfinished = 0;
    for game in (0..40).flat_map(random_game).filter(|game| is_endgame(game, 11)) {
        let truth = prospect_after(game).for_other_side();
        for prover in [1, 5, 25] {
            let effort = Effort { tree: 1, prover };
            let Finding { best, chances: Chances { bounds, .. }, .. } =
                Thought::new(analyse(game, effort, 0.0, Rng::new(Some(1)))).finish();
            let mut next = game;
            next.play(best).unwrap();
            assert!(bounds.least <= prospect_after(next) && truth <= bounds.most, "{game:?}");
            unfinished += usize::from(bounds.result().is_none());
        }
    }
    assert!(unfinished > 100, "{unfinished}");
}

#[test]
fn what_one_search_has_proved_the_next_knows_with_no_budget() {
    let study = |game: Ultimate, notebook: Notebook, prover| {
        let effort = Effort { tree: 100, prover };
        Thought::new(
            async move { Analyst::new(notebook, &game, prover).study(&game, effort).await },
        )
    };
    let mut remembered = 0;
    for game in
        (0..12).filter_map(|seed| random_game(seed).into_iter().find(|it| is_endgame(it, 28)))
    {
        let notebook = Notebook::default();
        let first = study(game, notebook.clone(), 500_000).finish();
        assert_eq!(study(game, notebook, 0).finish().chances.bounds, first.chances.bounds);
        let afresh = study(game, Notebook::default(), 0).finish();
        remembered += usize::from(afresh.chances.bounds != first.chances.bounds);
    }
    assert!(remembered >= 6, "{remembered}");
}

/// In a crowded table the prover repeats work, and a proof that was just within its budget is lost.
#[test]
fn a_table_that_is_fitted_to_its_position_costs_the_prover_little_work() {
    const BUDGET: usize = 500_000;
    let work = |mut prover: Prover, game: Ultimate| {
        let proof = async move {
            prover.can_win(Bitboard::of(&game), game.turn(), ANY_LENGTH, BUDGET).await;
            prover.positions_seen()
        };
        Thought::new(proof).finish()
    };
    for (seed, free_squares) in [(1, 24), (1, 30), (5, 30)] {
        let game = random_game(seed).into_iter().find(|it| is_endgame(it, free_squares)).unwrap();
        let fitted = work(prover_for(Bitboard::of(&game), Proofs::default(), BUDGET), game);
        let roomy = work(Prover::new(Proofs::default(), BUDGET), game);
        assert!(fitted <= roomy + roomy / 20, "{fitted} against {roomy} in game {seed}");
    }
}

/// Keys and signals are handled only between two slices.
#[test]
fn the_tree_search_and_the_prover_each_work_in_slices() {
    let game = random_game(0).into_iter().find(|game| is_endgame(game, 50)).unwrap();
    for effort in [Effort { tree: 400_000, prover: 0 }, Effort { tree: 1, prover: 80_000 }] {
        let mut thought = Thought::new(analyse(game, effort, 0.0, Rng::new(Some(1))));
        let pauses = iter::repeat_with(|| thought.advance()).take_while(Option::is_none).count();
        assert!(pauses >= 5, "{pauses} for {effort:?}");
    }
}

#[test]
fn a_longer_search_beats_a_shorter_one() {
    let games = (0..20).map(|seed| {
        let mut game = random_game(seed)[2];
        let stronger = [Player::X, Player::O][seed as usize % 2];
        while game.outcome().is_none() {
            game.play(finding(&game, if game.turn() == stronger { 10_000 } else { 100 }).best)
                .unwrap();
        }
        game.outcome() == Some(Outcome::Won(stronger))
    });
    assert!(games.filter(|&won| won).count() >= 16);
}

#[test]
fn a_loss_that_is_noted_without_its_moves_has_no_length() {
    let position = Bitboard::of(&random_game(0)[20]);
    let proofs = Proofs::default();
    proofs.record(position.key(Player::O), Known::from_answer(Answer::Yes(30), ANY_LENGTH));
    let moves = Thought::new(rate_moves(position, 100, 0.0, Rng::new(Some(0)))).finish();

    let Finding { chances, length, .. } = Finding::new(position, &moves, &proofs);
    assert_eq!((chances.bounds.result(), length), (Some(Prospect::Loss), None));
}

#[test]
fn advice_is_sought_again_with_more_effort_and_once_more_is_proved() {
    let glance = Effort { tree: 50, prover: 0 };
    let thorough = Effort { tree: 50, prover: 100_000 };
    let advice = |notebook: &Notebook, game: Ultimate, effort: Effort| {
        let mut analyst = Analyst::new(notebook.clone(), &game, effort.prover);
        Thought::new(async move { analyst.best_play(&game, effort).await }).finish().finding
    };
    let mut unproved = 0;
    for positions in (0..10).map(random_game) {
        let Some(&game) = positions.iter().find(|game| is_endgame(game, 30)) else { continue };
        let [asked_harder, told_more] = [Notebook::default(), Notebook::default()];
        let first = advice(&asked_harder, game, glance);
        assert_eq!(advice(&told_more, game, glance), first);
        unproved += usize::from(first.chances.bounds.result().is_none());

        let result = advice(&asked_harder, game, thorough).chances.bounds.result();
        let mut analyst = Analyst::new(told_more.clone(), &game, thorough.prover);
        Thought::new(async move { analyst.study(&game, thorough).await }).finish();
        assert!(result.is_some());
        assert_eq!(advice(&told_more, game, glance).chances.bounds.result(), result);
    }
    assert!(unproved >= 3, "{unproved}");
}
