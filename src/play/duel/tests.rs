//! The opponent, the coach and Fifteen, checked over every position against a slow, plain search.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Notation, coach};
use crate::play::settings::Level;
use crate::play::tests::{enter_all, played, said};
use crate::play::{GameKind, Session, Settings};
use crate::rules::{Board, Cell, Game, LO_SHU, Line, Outcome, Player, Square};
use crate::search::solver;

/// Every position, with a game that reaches it and its worth to the player to move: the sooner
/// the win, the further above 0.
struct Oracle(HashMap<Board, (Game, i32)>);

impl Oracle {
    fn new(opener: Player) -> Self {
        let mut oracle = Self(HashMap::new());
        oracle.explore(Game::new(opener));
        oracle
    }

    fn explore(&mut self, game: Game) -> i32 {
        if let Some(&(_, worth)) = self.0.get(game.board()) {
            return worth;
        }
        let worth = match game.outcome() {
            Some(Outcome::Tie) => 0,
            Some(Outcome::Won(_)) => game.moves().len() as i32 - 100,
            None => game.successors().map(|(_, next)| -self.explore(next)).max().unwrap(),
        };
        self.0.insert(*game.board(), (game, worth));
        worth
    }

    fn worth(&self, game: &Game) -> i32 {
        self.0[game.board()].1
    }

    fn open_games(&self) -> Vec<Game> {
        let games = self.0.values().map(|&(game, _)| game).filter(|game| game.outcome().is_none());
        games.sorted_by(|a, b| a.moves().cmp(b.moves())).collect()
    }
}

/// The free squares that lie in a line with two of this player's.
fn completions(board: &Board, player: Player) -> Vec<Square> {
    let holds_two = |line: Line| {
        line.squares().iter().filter(|square| square.of(board) == Cell::Taken(player)).count() == 2
    };
    let free = Square::all().filter(|square| square.of(board) == Cell::Empty);
    free.filter(|&square| Line::through(square).any(holds_two)).collect()
}

fn has_fork(board: &Board, player: Player) -> bool {
    Square::all().filter(|square| square.of(board) == Cell::Empty).any(|square| {
        let mut board = *board;
        board[square.row()][square.column()] = Cell::Taken(player);
        completions(&board, player).len() >= 2
    })
}

fn each_ending(game: Game, visit: &mut impl FnMut(&Game)) {
    match game.outcome() {
        Some(_) => visit(&game),
        None => game.successors().for_each(|(_, next)| each_ending(next, visit)),
    }
}

#[test]
fn the_solver_finds_exactly_the_best_moves_whoever_opens() {
    for opener in [Player::X, Player::O] {
        let oracle = Oracle::new(opener);
        for game in oracle.open_games() {
            let best = game.successors().min_set_by_key(|(_, next)| oracle.worth(next));
            assert_eq!(solver::best_moves(game).collect_vec(), best);
        }
    }
}

/// Whether X can win, trying every move of X and every reply that the level allows.
fn can_be_beaten(level: Level, game: Game) -> bool {
    let next = match (game.outcome(), game.turn()) {
        (Some(outcome), _) => return outcome == Outcome::Won(Player::X),
        (None, Player::X) => game.successors().map(|(_, next)| next).collect(),
        (None, Player::O) => coach::replies(level, game),
    };
    assert!(!next.is_empty());
    next.into_iter().any(|game| can_be_beaten(level, game))
}

#[test]
fn only_perfect_cannot_be_beaten() {
    for opener in [Player::X, Player::O] {
        let levels = [Level::Easy, Level::Medium, Level::Perfect];
        let beaten = levels.map(|level| can_be_beaten(level, Game::new(opener)));
        assert_eq!(beaten, [true, true, false]);
    }
}

#[test]
fn easy_takes_a_win_and_medium_also_blocks() {
    for game in Oracle::new(Player::X).open_games() {
        let [wins, blocks] =
            [game.turn(), game.turn().opponent()].map(|side| completions(game.board(), side));
        let free = game.successors().map(|(square, _)| square).sorted().collect_vec();
        for (level, wanted) in
            [(Level::Easy, vec![&wins, &free]), (Level::Medium, vec![&wins, &blocks, &free])]
        {
            let replies = coach::replies(level, game);
            let squares =
                replies.iter().map(|next| *next.moves().last().unwrap()).sorted().collect_vec();
            assert_eq!(Some(&squares), wanted.into_iter().find(|squares| !squares.is_empty()));
        }
    }
}

#[test]
fn in_all_4520_open_positions_the_hint_is_best_and_its_reason_true() {
    let oracle = Oracle::new(Player::X);
    let games = oracle.open_games();
    assert_eq!(games.len(), 4_520);
    let mut reasons = Vec::new();
    for game in games {
        let reply = coach::hint(game, Notation::Numbered);
        let (square, next) =
            game.successors().find(|&(square, _)| Some(square) == reply.hint).unwrap();
        let worth = oracle.worth(&game);
        assert_eq!(-oracle.worth(&next), worth);

        let (me, them) = (game.turn(), next.turn());
        let blocks = completions(game.board(), them).contains(&square);
        let threatened = !completions(next.board(), them).is_empty();
        let reason = reply.news[0].text.replace(&format!("Hint: {} ", square.number()), "");
        let reason = reason.replace(&them.to_string(), "#");
        let is_true = match reason.as_str() {
            "wins the game." => next.outcome() == Some(Outcome::Won(me)),
            "blocks #'s line." => blocks && !threatened,
            "makes two threats at once." => completions(next.board(), me).len() >= 2 && worth > 0,
            "forces a win." => worth > 0,
            "stops #'s fork." => has_fork(game.board(), them) && !has_fork(next.board(), them),
            "holds the tie." => worth == 0,
            "only delays a loss." => worth < 0 && !threatened,
            "blocks one line, but # has another." => blocks && threatened,
            _ => false,
        };
        assert!(is_true, "{reason} after {:?}", game.moves());
        reasons.push(reason);

        let in_fifteen = coach::hint(game, Notation::Fifteen);
        let text = &in_fifteen.news[0].text;
        assert_eq!(in_fifteen.hint, reply.hint);
        assert!((text.contains("15") || text.contains("sum")) && !text.contains("line"), "{text}");
        if let Some((before, _)) = text.split_once(" = 15") {
            let terms = before[before.len() - 9..].split(" + ").map(|term| term.parse().unwrap());
            let terms: Vec<u8> = terms.collect();
            let owner = Cell::Taken(if text.contains("blocks") { them } else { me });
            let held = Square::all().filter(|&at| at == square || at.of(game.board()) == owner);
            let held = held.map(|at| at.of(&LO_SHU)).collect_vec();
            assert!(terms.iter().all_unique() && terms.iter().sum::<u8>() == 15, "{text}");
            assert!(terms.iter().all(|term| held.contains(term)), "{text}");
        }
    }
    assert_eq!(reasons.into_iter().unique().count(), 8);
}

#[test]
fn the_review_names_the_last_move_that_changed_the_result() {
    let oracle = Oracle::new(Player::X);
    let keeps = |before: &Game, after: &Game| {
        oracle.worth(before).signum() == -oracle.worth(after).signum()
    };
    each_ending(Game::new(Player::X), &mut |game| {
        let review = coach::turning_point(game, Notation::Numbered);
        let steps = (0..=game.moves().len()).map(|count| game.rewound_to(count));
        let slip = steps.tuple_windows().filter(|(before, after)| !keeps(before, after)).last();
        let Some((before, after)) = slip else {
            return assert_eq!(review, "No mistakes on either side.");
        };
        let sound = before.successors().filter(|(_, next)| keeps(&before, next));
        let mut expected = vec![after.moves().len() as u32];
        let squares = after
            .moves()
            .last()
            .copied()
            .into_iter()
            .chain(sound.map(|(square, _)| square).sorted());
        expected.extend(squares.map(|square| u32::from(square.number())));
        assert_eq!(review.chars().filter_map(|c| c.to_digit(10)).collect_vec(), expected);
        assert!(review.contains(&format!(", {} took", before.turn())));
        assert_eq!(review.ends_with("kept the win."), oracle.worth(&before) > 0);
        assert!(review.len() <= 80, "{review}");
    });
}

#[test]
fn fifteen_agrees_with_a_direct_check_of_sums_in_every_game() {
    fn check(game: Game, hands: [Vec<u8>; 2]) -> usize {
        let makes_15 =
            |hand: &Vec<u8>| hand.iter().array_combinations().any(|[a, b, c]| a + b + c == 15);
        let expected = match hands.iter().position(makes_15) {
            Some(hand) => Some(Outcome::Won([Player::X, Player::O][hand])),
            None => (hands.concat().len() == 9).then_some(Outcome::Tie),
        };
        assert_eq!(game.outcome(), expected, "{hands:?}");
        let free = (1..=9).filter(|number| expected.is_none() && !hands.concat().contains(number));
        let games_below = free.map(|number| {
            let Ok(super::Entry::Square(square)) =
                Notation::Fifteen.read(&number.to_string(), None)
            else {
                panic!("{number} was refused");
            };
            let (mut next, mut hands) = (game, hands.clone());
            hands[game.moves().len() % 2].push(number);
            next.play(square).unwrap();
            check(next, hands)
        });
        games_below.sum::<usize>().max(1)
    }
    assert_eq!(check(Game::new(Player::X), Default::default()), 255_168);
}

#[test]
fn the_end_is_told_in_each_notation() {
    assert_eq!(
        said(&played(GameKind::Board, "5;2;1;3;9")),
        "X takes 9. X wins! Turning point: move 2, O took 2; 1, 3, 7 or 9 would have held the tie."
    );
    assert_eq!(
        said(&played(GameKind::Board, "5;1;3;7;4;6;2;8;9")),
        "X takes 9. It's a tie. No mistakes on either side."
    );
    assert_eq!(
        said(&played(GameKind::Classic, "11;21;12;22;33;23")),
        "Player 2 (O) takes row 2, column 3. Player 2 (O) wins! Turning point: move 5, \
         Player 1 (X) took row 3, column 3; row 1, column 3 would have kept the win."
    );
    let double = said(&played(GameKind::Fifteen, "4;9;2;3;8;7;6;1;5"));
    assert!(
        double.starts_with("X takes 5. X wins! 4 + 5 + 6 = 15 and 2 + 5 + 8 = 15."),
        "{double}"
    );
}

#[test]
fn classic_takes_a_move_in_every_form() {
    for lines in ["2 3", "2,3", "2, 3", "23", "2;3", "2;9;3", "1;2 3", "1;u;2;3"] {
        assert_eq!(said(&played(GameKind::Classic, lines)), "Player 1 (X) takes row 2, column 3.");
    }
    let after_a_full_row = played(GameKind::Classic, "11;12;13;1;1;2;3");
    assert_eq!(said(&after_a_full_row), "Player 2 (O) takes row 2, column 3.");
}

#[test]
fn the_opener_alternates_and_undo_takes_a_result_off_the_score() {
    let mut session = played(GameKind::Board, "1;4;2;5;3;y;1;4;2;5;3");
    assert_eq!(session.score().unwrap(), "Score: X 1, O 1, ties 0");
    enter_all(&mut session, "u");
    assert_eq!(session.score().unwrap(), "Score: X 1, O 0, ties 0");
    enter_all(&mut session, "r;y;5");
    assert_eq!(session.score().unwrap(), "Score: X 1, O 1, ties 0");
    assert_eq!(said(&session), "X takes 5.");
}

#[test]
fn against_the_computer_one_step_is_a_move_and_its_reply() {
    let mut session = played(GameKind::Board, "vs perfect;1;u");
    assert_eq!(said(&session), "Undone: 1 and 5 are free again.");
    enter_all(&mut session, "r");
    assert_eq!(said(&session), "X takes 1. O takes 5.");

    enter_all(&mut session, "2;4;y");
    assert!(said(&session).starts_with("O goes first. O takes "));
    enter_all(&mut session, "u");
    assert!(said(&session).starts_with("There is nothing to undo."));
}

#[test]
fn perfect_varies_with_the_seed_and_only_with_it() {
    let reply = |seed| {
        let settings =
            Settings { opponent: Some(Level::Perfect), seed: Some(seed), ..Settings::default() };
        let mut session = Session::new(settings);
        enter_all(&mut session, "5");
        said(&session)
    };
    assert!((0..40).all(|seed| reply(seed) == reply(seed)));
    let corners = [1, 3, 7, 9].map(|corner| format!("X takes 5. O takes {corner}."));
    itertools::assert_equal((0..40).map(reply).sorted().dedup(), corners);
}
