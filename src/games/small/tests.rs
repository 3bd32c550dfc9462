//! The opponent, the coach and Fifteen, checked over every position against a slow, plain search.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Notation, Small, hint, opponent, review};
use crate::games::level::Level;
use crate::games::variant::{Selection, Variant};
use crate::rules::{Board, Cell, Game, LO_SHU, Line, Outcome, Player, Square};
use crate::search::solver;
use crate::session::{GameKind, Session, Settings};
use crate::testing::{enter_all, played, review_of, said, started};
use crate::view::{Accent, Face, Page};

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
        (None, Player::O) => {
            let replies = opponent::choices(level, game);
            game.successors()
                .filter(|(square, _)| replies.contains(square))
                .map(|(_, next)| next)
                .collect_vec()
        }
    };
    assert!(!next.is_empty());
    next.into_iter().any(|game| can_be_beaten(level, game))
}

#[test]
fn only_perfect_cannot_be_beaten() {
    for opener in [Player::X, Player::O] {
        let levels = [Level::EASY, Level::MEDIUM, Level::PERFECT];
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
            [(Level::EASY, vec![&wins, &free]), (Level::MEDIUM, vec![&wins, &blocks, &free])]
        {
            let squares = opponent::choices(level, game).into_iter().sorted().collect_vec();
            assert_eq!(Some(&squares), wanted.into_iter().find(|squares| !squares.is_empty()));
        }
    }
}

fn with(board: &Board, player: Player, square: Square) -> Board {
    let mut board = *board;
    assert_eq!(square.of(&board), Cell::Empty);
    board[square.row()][square.column()] = Cell::Taken(player);
    board
}

fn fork_squares(board: &Board, player: Player) -> Vec<Square> {
    let free = Square::all().filter(|square| square.of(board) == Cell::Empty);
    free.filter(|&square| completions(&with(board, player, square), player).len() >= 2).collect()
}

/// A reason on the big board, taken apart: its wording, and the lines and squares that it names.
fn claims_of(reason: &str, them: Player) -> (String, Vec<Line>, Vec<Square>) {
    let named = |line: &Line| line.squares().map(Square::number).iter().join("-");
    let lines = Line::all().filter(|line| reason.contains(&named(line))).collect_vec();
    let rest = lines.iter().fold(reason.to_owned(), |rest, line| rest.replace(&named(line), "#"));
    let squares = rest.chars().filter_map(|c| Square::numbered(c.to_digit(10)? as u8)).collect();
    let mut wording =
        rest.replace(|c: char| c.is_ascii_digit(), "#").replace(&them.to_string(), "P");
    while let Some(list) = ["#, #", "# or #", "# and #"].into_iter().find(|it| wording.contains(it))
    {
        wording = wording.replace(list, "#");
    }
    (wording, lines, squares)
}

/// Checks all that a reason says of a best move, and returns its wording.
fn check_reason(oracle: &Oracle, game: Game, square: Square, reason: &str) -> String {
    let (_, next) = game.successors().find(|&(it, _)| it == square).unwrap();
    let worth = oracle.worth(&game);
    let me = game.turn();
    let them = next.turn();
    assert_eq!(-oracle.worth(&next), worth);

    let (wording, lines, named) = claims_of(&reason.replace(&format!("{me}'s"), "M's"), them);
    let count = |line: &Line, player| {
        line.squares().iter().filter(|it| it.of(game.board()) == Cell::Taken(player)).count()
    };
    let on_lines = |mine, theirs| {
        let fits = |line: &Line| count(line, them) == theirs && count(line, me) <= mine;
        !lines.is_empty() && lines.iter().all(|line| line.squares().contains(&square) && fits(line))
    };
    let made = completions(next.board(), me);
    let standing = completions(next.board(), them);
    let after = |game: Game, square| game.successors().find(|&(it, _)| it == square).unwrap().1;
    let losing = game.successors().filter(|(_, next)| oracle.worth(next) > 0);
    let losing = losing.map(|(square, _)| square).sorted().collect_vec();
    // A win that is not there at once can only come by a fork.
    let slow_win =
        |game: Game| oracle.worth(&game) > 0 && completions(game.board(), game.turn()).is_empty();
    let all_lose_slowly = losing.iter().all(|&square| slow_win(after(game, square)));
    let forces = || slow_win(next) && oracle.worth(&after(next, named[0])) < 0;
    let forks_at = |game: Game, square| fork_squares(game.board(), me).contains(&square);

    let is_true = match wording.as_str() {
        "wins with #." => on_lines(2, 0) && count(&lines[0], me) == 2,
        "makes two threats, at #; P can block only one." => {
            named == made && made.len() == 2 && standing.is_empty()
        }
        "blocks P from completing #." => on_lines(0, 2) && worth >= 0,
        "blocks P from completing # and makes two threats, at #." => {
            on_lines(0, 2) && named == made && made.len() == 2 && worth > 0
        }
        "blocks P from completing #, but P also threatens #." => {
            on_lines(0, 2) && named == standing
        }
        "blocks P from completing #, but with # P can force two threats." => {
            on_lines(0, 2) && forces()
        }
        "only delays the loss: with # P can force two threats." => forces(),
        "threatens #; P must block, and then M's # makes two threats." => {
            made == named[..1] && forks_at(after(next, named[0]), named[1]) && worth > 0
        }
        "prepares two threats from #; P cannot stop them all." => {
            let one_works = |(_, game)| {
                named.iter().any(|&it| forks_at(game, it) && oracle.worth(&after(game, it)) < 0)
            };
            next.successors().all(one_works) && named.iter().all(|&it| forks_at(next, it))
        }
        "stops P from making two threats with #." | "stops P from making two threats there." => {
            let forks = fork_squares(game.board(), them);
            !forks.is_empty()
                && named.iter().eq(forks.iter().filter(|&&fork| fork != square))
                && fork_squares(next.board(), them).is_empty()
        }
        "threatens #, so P has no time for two threats with #." => {
            made == named[..1]
                && named[1..] == fork_squares(next.board(), them)
                && !fork_squares(next.board(), them).contains(&made[0])
        }
        "is the only safe move: after any other, P can force two threats at once." => {
            losing.len() + 1 == game.successors().count() && all_lose_slowly
        }
        "threatens #, so P must block there." => named == made && standing.is_empty(),
        "is safe; after M's #, P can force two threats." => named == losing && all_lose_slowly,
        "builds where P has nothing yet: #." => on_lines(1, 0),
        "spoils what P has begun: #." => on_lines(0, 1),
        _ if reason == "is as good as any: X and O each hold part of every line with it." => {
            Line::through(square).all(|line| count(&line, me) == 1 && count(&line, them) == 1)
                && game.successors().all(|(_, next)| oracle.worth(&next) == 0)
        }
        _ => false,
    };
    assert!(is_true && !named.contains(&square), "{square:?} {reason} after {:?}", game.moves());
    wording
}

#[test]
fn in_all_4520_open_positions_the_hint_is_best_and_all_that_it_says_is_true() {
    let oracle = Oracle::new(Player::X);
    let games = oracle.open_games();
    assert_eq!(games.len(), 4_520);
    let mut wordings = Vec::new();
    for game in games {
        let state = Small { notation: Notation::Numbered, game };
        let reply = hint::find(&state);
        let text = &reply.messages[0].text;
        assert!(text.len() <= 80 && !text.contains(" takes ") && !text.contains("wins!"), "{text}");
        let reason = text.strip_prefix(&format!("Hint: {} ", reply.choice.number())).unwrap();
        wordings.push(check_reason(&oracle, game, reply.choice, reason));

        // A step of `why` may be a best move that the hint would not have chosen.
        for square in Square::all() {
            if let Some(reason) = hint::reason_for(&state, square) {
                check_reason(&oracle, game, square, &format!("{reason}."));
            }
        }

        let groups = [("win", -1), ("tie", 0), ("loss", 1)].map(|(name, sign)| {
            let moves = game.successors().filter(|(_, next)| oracle.worth(next).signum() == sign);
            format!("{name} {}", moves.map(|(square, _)| square.number()).sorted().join(", "))
        });
        let groups = groups.iter().filter(|group| !group.ends_with(' ')).join("; ");
        assert_eq!(reply.messages[1].text, format!("Outlook: {groups}."));
    }
    assert!(wordings.into_iter().unique().count() >= 15);
}

#[test]
fn fifteen_has_the_same_hints_in_sums_that_are_right() {
    for game in Oracle::new(Player::X).open_games() {
        let [board, fifteen] = [Notation::Numbered, Notation::Fifteen]
            .map(|notation| hint::find(&Small { notation, game }));
        assert_eq!(fifteen.choice, board.choice);
        assert!(
            fifteen.messages[0].text.starts_with(&format!("Hint: {} ", board.choice.of(&LO_SHU)))
        );

        let text = &fifteen.messages[0].text;
        assert!((text.contains("15") || text.contains("sum")) && !text.contains("line"), "{text}");
        let (_, lines, squares) = claims_of(&board.messages[0].text, game.turn());
        let sums = text.match_indices(" = 15").map(|(end, _)| {
            text[end - 9..end].split(" + ").map(|term| term.parse::<u8>().unwrap()).collect_vec()
        });
        let sums = sums.collect_vec();
        assert!(
            sums.iter().all(|sum| sum.iter().all_unique() && sum.iter().sum::<u8>() == 15),
            "{text}"
        );
        for line in lines {
            assert!(
                sums.contains(&line.squares().iter().map(|it| it.of(&LO_SHU)).sorted().collect()),
                "{text}"
            );
        }
        let words = text.split(|c: char| !c.is_ascii_digit()).collect_vec();
        assert!(
            squares.iter().all(|it| words.contains(&it.of(&LO_SHU).to_string().as_str())),
            "{text}"
        );
    }
}

#[test]
fn a_hint_shows_where_each_free_square_leads_until_the_next_line() {
    let mut session = played(GameKind::Board, "1;5;9;3;h");
    assert_eq!(
        said(&session),
        "Hint: 7 blocks O from completing 3-5-7 and makes two threats, at 4 and 8. \
         Outlook: win 7; loss 2, 4, 6, 8."
    );
    let words = |session: &Session| {
        let faces = session.view("").picture.tiles.into_iter().map(|tile| tile.face);
        faces.map(|face| if let Face::Word(word) = face { word } else { "-" }).join(" ")
    };
    assert_eq!(words(&session), "- loss - loss - loss win loss -");
    enter_all(&mut session, "7");
    assert_eq!(words(&session), "- - - - - - - - -");
    assert!(
        said(&played(GameKind::Classic, "11;h"))
            .ends_with("Outlook: tie 22; loss 12, 13, 21, 23, 31, 32, 33.")
    );
}

#[test]
fn in_fifteen_a_hint_puts_nothing_in_a_hand() {
    let faces = |lines| {
        played(GameKind::Fifteen, lines).view("").picture.tiles.into_iter().map(|tile| tile.face)
    };
    itertools::assert_equal(faces("5;h"), faces("5"));
}

#[test]
fn why_starts_with_the_hint_and_keeps_the_worth_of_every_position_to_the_end() {
    let oracle = Oracle::new(Player::X);
    for mut game in oracle.open_games() {
        let state = Small { notation: Notation::Numbered, game };
        let variation = hint::best_play(state);
        assert_eq!(variation.moves[0], hint::find(&state).choice);
        for square in variation.moves {
            let worth = oracle.worth(&game);
            game.play(square).unwrap();
            assert_eq!(oracle.worth(&game), -worth);
        }
        assert!(variation.conclusion.ends_with(&match game.outcome().unwrap() {
            Outcome::Won(winner) => format!(" {winner} wins."),
            Outcome::Tie => " tied.".into(),
        }));
    }
}

#[test]
fn each_step_of_why_gives_a_hints_reason_or_else_the_verdict() {
    let session = played(GameKind::Board, "1;4;2;5;3;why 4");
    let Some(Page::Why { steps, reasons, .. }) = &session.reply().page else { panic!("no line") };
    let texts = steps.moves.iter().map(|step| step.remark.text.clone()).collect_vec();
    let expected = [
        "4. O 5, mistake: X can now win with 3; O had to block there.",
        "5. X at 3, which wins with 1-2-3.",
    ];
    assert!(texts == expected && *reasons == expected, "{texts:?}");
}

#[test]
fn every_move_in_every_position_gets_a_true_verdict() {
    let oracle = Oracle::new(Player::X);
    for game in oracle.open_games() {
        let keeps = |next: &Game| -oracle.worth(next).signum() == oracle.worth(&game).signum();
        let sound = game
            .successors()
            .filter(|(_, next)| keeps(next))
            .map(|(square, _)| square)
            .collect_vec();
        let wins = completions(game.board(), game.turn());
        for (square, next) in game.successors() {
            let [before, after] =
                [game, next].map(|game| Small { notation: Notation::Numbered, game });
            let verdict = review::judge(&[before, after], None).verdicts.remove(0);
            let words = verdict
                .long
                .strip_prefix(&format!("{} {}, ", game.turn(), square.number()))
                .unwrap();
            let (wording, _, named) =
                claims_of(&words.replace(&game.turn().to_string(), "M"), next.turn());
            let passed_up = !wins.is_empty() && !wins.contains(&square);
            let worth = oracle.worth(&next);
            let names = |squares: &[Square]| squares.iter().sorted().eq(sound.iter().sorted());
            let (why, gain) = wording.split_once("; ").unwrap_or((&wording, ""));
            let loses_at_once = |game: &Game| {
                game.outcome().is_none() && !completions(game.board(), game.turn()).is_empty()
            };
            let ignores_a_threat =
                loses_at_once(&next) && !game.successors().all(|(_, next)| loses_at_once(&next));
            if wording == "mistake: P can now win with #; M had to block there" {
                assert!(ignores_a_threat && keeps(&next) && verdict.better == named);
                assert_eq!(named, completions(next.board(), next.turn()));
                continue;
            }
            let is_true = match why {
                "good" => {
                    keeps(&next) && !passed_up && !ignores_a_threat && verdict.better.is_empty()
                }
                "slow: M could have won at once with #" => {
                    keeps(&next) && passed_up && named == wins
                }
                "mistake: M could have won at once with #" => {
                    !keeps(&next) && passed_up && named == wins
                }
                "mistake: P can now win with #" => {
                    completions(next.board(), next.turn()).contains(&named[0]) && names(&named[1..])
                }
                "mistake: P can now force a fork" => worth > 0 && names(&named),
                "mistake: P can now hold a tie" => worth == 0 && names(&named),
                _ => false,
            };
            let was_lost = oracle.worth(&game) < 0;
            assert_eq!(verdict.short.ends_with(", good; was lost"), why == "good" && was_lost);
            if why == "good" {
                assert_eq!(gain, if was_lost { "the game was already lost" } else { "" });
            }
            let best = match oracle.worth(&game) {
                1.. => "M had a forced win with #",
                _ => "M was safe with #",
            };
            assert!(
                is_true && (why == "good" || gain.is_empty() || gain == best && !keeps(&next)),
                "{wording} after {:?}",
                next.moves()
            );
            assert!(verdict.better.iter().all(|square| named.contains(square)));
        }
    }
}

#[test]
fn a_verdict_says_whose_move_each_number_is() {
    let review = review_of(&played(GameKind::Fifteen, "1;2;9;3;5"));
    let verdict = "Move 4: O 3, mistake: X can now win with 5; O had a forced win with 5.";
    assert_eq!(review.moves[3].remark.text, verdict);
}

#[test]
fn a_hint_in_classic_names_every_square_by_its_row_and_column() {
    for game in Oracle::new(Player::X).open_games() {
        let text =
            hint::find(&Small { notation: Notation::RowColumn, game }).messages.remove(0).text;
        let words = text.split(' ').tuple_windows();
        for (before, _) in words.filter(|(_, word)| word.contains(char::is_numeric)) {
            assert!(["row", "column", "or", "and"].contains(&before), "{text}");
        }
    }
}

#[test]
fn an_ignored_threat_is_a_mistake_even_in_a_lost_game() {
    let review = review_of(&played(GameKind::Board, "1;4;2;5;3"));
    let verdict = "Move 4: O 5, mistake: X can now win with 3; O had to block there.";
    assert_eq!((review.moves[3].remark.text.as_str(), review.opens_at), (verdict, 1));
}

#[test]
fn a_review_shows_each_position_and_changes_nothing() {
    let mut session = played(GameKind::Board, "1;4;2;5;9;7;3");
    let before = session.view("");
    let review = review_of(&session);
    assert_eq!(
        review.moves[5].remark.text,
        "Move 6: O 7, mistake: O could have won at once with 6."
    );
    assert_eq!(review.opens_at, 5);
    let accents = review.moves[5].picture.tiles.iter().map(|tile| tile.accent).collect_vec();
    assert_eq!(accents[4..8], [None, Some(Accent::Hint), Some(Accent::Latest), None]);
    enter_all(&mut session, "review;");
    assert_eq!(session.view(""), before);

    let classic = review_of(&played(GameKind::Classic, "22;12"));
    assert_eq!(
        classic.moves[1].remark.text,
        "Move 2: Player 2 (O) row 1, column 2, mistake: X can now force a fork; \
         O was safe with row 1, column 1 or 3, or row 3, column 1 or 3."
    );
}

#[test]
fn the_review_names_the_last_move_that_changed_the_result() {
    let oracle = Oracle::new(Player::X);
    let keeps = |before: &Game, after: &Game| {
        oracle.worth(before).signum() == -oracle.worth(after).signum()
    };
    each_ending(Game::new(Player::X), &mut |game| {
        let review = review::turning_point(&Small { notation: Notation::Numbered, game: *game });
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
            let Ok(Selection::Whole(square)) =
                Small::new(Notation::Fifteen, Player::X).read(&number.to_string(), None)
            else {
                panic!("{number} was refused");
            };
            let mut next = game;
            let mut hands = hands.clone();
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
    for (label, lines) in [
        ("a space", "2 3"),
        ("a comma", "2,3"),
        ("both", "2, 3"),
        ("no gap", "23"),
        ("two steps", "2;3"),
        ("a slip between the steps", "2;9;3"),
        ("a whole move after a row", "1;2 3"),
        ("an undone row", "1;u;2;3"),
    ] {
        assert_eq!(
            said(&played(GameKind::Classic, lines)),
            "Player 1 (X) takes row 2, column 3.",
            "{label}"
        );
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
            Settings { opponent: Some(Level::PERFECT), seed: Some(seed), ..Settings::default() };
        let mut session = started(settings);
        enter_all(&mut session, "5");
        said(&session)
    };
    assert!((0..40).all(|seed| reply(seed) == reply(seed)));
    let corners = [1, 3, 7, 9].map(|corner| format!("X takes 5. O takes {corner}."));
    itertools::assert_equal((0..40).map(reply).sorted().dedup(), corners);
}
