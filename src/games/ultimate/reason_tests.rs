//! Each claim in Ultimate's reasons, checked against the board itself.

use itertools::Itertools;

use super::blame::{self, Blame, Cost};
use super::reasons::{self, Sequel};
use crate::games::variant::Variant;
use crate::rules::{Cell, Line, Move, Outcome, Player, Square, Ultimate, check_for_win};
use crate::search::tactics::win_at;
use crate::search::thought::Thought;
use crate::search::ultimate::tests::random_game;
use crate::search::ultimate::{Bounds, Effort, analyse};
use crate::search::{Prospect, Rng};

/// Sensible moves for both sides, from a very small search: six of them, or near the end of the
/// game all that are left. A reason states facts about a line, so the line need not be the best.
fn quick_line(mut game: Ultimate) -> Vec<Move> {
    let length = if game.free_squares() <= 30 { 81 } else { 6 };
    let effort = Effort { tree: 60, prover: 0 };
    let mut line = Vec::new();
    while line.len() < length && game.outcome().is_none() {
        let choice = Thought::new(analyse(game, effort, 0.0, Rng::new(Some(0)))).finish().best;
        line.push(choice);
        game = game.with(choice);
    }
    line
}

/// Where a line leads, and whether the reason is told that this result is proved.
struct End {
    position: Ultimate,
    is_proved: bool,
}

impl End {
    /// Only a line that ends the game can be proved. Half of those count as proved here.
    fn of(game: &Ultimate, line: &[Move]) -> Self {
        let position = line.iter().fold(*game, |game, &choice| game.with(choice));
        let is_proved = position.outcome().is_some() && game.free_squares().is_multiple_of(2);
        Self { position, is_proved }
    }

    fn bounds_for(&self, player: Player) -> Bounds {
        match self.position.winner() {
            _ if !self.is_proved => Bounds::OPEN,
            Some(winner) if winner == player => Bounds::exactly(Prospect::Win),
            Some(_) => Bounds::exactly(Prospect::Loss),
            None => Bounds::exactly(Prospect::Tie),
        }
    }

    fn is_won_with(&self, player: Player, boards: &[Square]) -> bool {
        let win = check_for_win(self.position.claims()).filter(|win| win.winner == player);
        self.is_proved && win.is_some_and(|win| win.lines.iter().any(|it| it.squares() == boards))
    }

    /// If a win is proved, a reason may name only the line that wins.
    fn allows(&self, player: Player, boards: &[Square]) -> bool {
        !self.is_proved || self.position.winner().is_none() || self.is_won_with(player, boards)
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
fn check_clause(clause: &str, game: &Ultimate, choice: Move, end: &End) -> String {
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
    let on_line = |player| {
        let boards = &named[1..];
        (boards.contains(&board) && end.allows(player, boards))
            .then(|| progress(game, player, boards))?
    };
    let goes_on_to_claim = |board| !game.is_closed(board) && end.position.holder(board) == Some(me);
    let claims_it = || named[0] == board && next.holder(board) == Some(me);
    let blocks = || named[0] == board && win_at(game.board(board), them, choice.square).is_some();
    let threatens =
        || named[0] == board && Square::all().any(|at| win_at(next.board(board), me, at).is_some());
    let given = replies.iter().map(|(reply, _)| reply.board).dedup().collect_vec();

    let is_true = match wording.split_once(", ").filter(|_| wording.starts_with("lets P claim")) {
        Some((gift, consolation)) => {
            let start = if gift.ends_with('#') { given.len() } else { 0 };
            !given.is_empty()
                && named[..start] == given[..start]
                && match consolation {
                    // A win at once is always named, in place of any smaller comfort.
                    _ if replies.iter().all(|(_, later)| can_win(later)) => {
                        consolation == "but if P does, M wins at once"
                    }
                    "but if P does, M can claim board #" => {
                        replies.iter().all(|(_, later)| can_claim(later, named[start]))
                    }
                    "which makes no line for P" => (given.iter().flat_map(|&at| Line::through(at)))
                        .all(|line| progress(&next, them, &line.squares()).is_none()),
                    "but M's # would let P win" => all_lead_to(start, can_win),
                    "but every move gives up a board" => {
                        count_of(gives) == game.successors().count()
                    }
                    "but it holds out longest" => {
                        end.is_proved && end.position.winner() == Some(them)
                    }
                    "but M can go on to win with boards #" => end.is_won_with(me, &named[start..]),
                    "but M can go on to claim board #" => goes_on_to_claim(named[start]),
                    "but the search prefers it" => !can_win(&next),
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
            "avoids a trap: M's # would let P win" => all_lead_to(0, can_win),
            "avoids a trap: M's # would let P claim a board" => all_lead_to(0, gives),
            "lets M go on to win with boards #" => end.is_won_with(me, &named),
            "lets M go on to claim board #" => goes_on_to_claim(named[0]),
            "leaves P nothing to claim"
            | "leaves P nothing to claim, and the search prefers it" => replies.is_empty(),
            _ => false,
        },
    };
    assert!(is_true, "{} {clause} in {game:?}", game.typed(choice));
    wording
}

#[test]
fn all_that_a_hints_reason_says_is_true() {
    let mut wordings = Vec::new();
    for game in (0..60).flat_map(random_game).filter(|game| game.outcome().is_none()) {
        let line = quick_line(game);
        let (choice, end) = (line[0], End::of(&game, &line));
        let reason = reasons::for_hint(&game, &line, end.bounds_for(game.turn()));
        wordings
            .extend(reason.split("; it ").map(|clause| check_clause(clause, &game, choice, &end)));
        if reason.contains("cannot stop") {
            assert!(game.successors().all(|(_, next)| can_win(&next)));
        }
    }
    assert!(wordings.iter().unique().count() >= 20, "{:?}", wordings.iter().counts());
}

/// Whether a player could claim an open board with one more mark.
fn has_a_threat(game: &Ultimate, player: Player, board: Square) -> bool {
    !game.is_closed(board)
        && Square::all().any(|at| win_at(game.board(board), player, at).is_some())
}

/// The position after the first six moves of a line: three of each side.
fn three_moves_later(game: &Ultimate, line: &[Move]) -> Ultimate {
    line.iter().take(6).fold(*game, |game, &choice| game.after(choice).unwrap())
}

/// Whether a difference with this wording, which names these numbers, fits the first move of a line.
///
/// Where it names a reply, any other reply of that kind counts too. So the better move must allow
/// none of them.
fn fits(wording: &str, named: &[Square], game: &Ultimate, line: &[Move]) -> bool {
    let me = game.turn();
    let them = me.opponent();
    let next = game.after(line[0]).unwrap();
    let holds = |game: &Ultimate, player| game.holder(named[0]) == Some(player);
    match wording {
        "it passes up a win at once" => can_win(game) && !is_won(&next),
        "it ends the game in a tie" => next.outcome() == Some(Outcome::Tie),
        "it lets P win with #" => can_win(&next),
        "it lets P claim board # with #" => can_claim(&next, named[0]),
        "it passes up a claim of board #" => can_claim(game, named[0]) && !holds(&next, me),
        "it lets P play in any board" => !next.successors().map(|(it, _)| it.board).all_equal(),
        "it lets P threaten to claim board # with #" => {
            next.successors().any(|(reply, answered)| {
                has_a_threat(&answered, them, reply.board)
                    && !has_a_threat(&next, them, reply.board)
            })
        }
        "it does not block P's threat in board #" => has_a_threat(&next, them, named[0]),
        "it passes up a threat to claim board #" => !has_a_threat(&next, me, named[0]),
        "P can claim board # a few moves later" => {
            holds(&three_moves_later(game, line), them) || can_claim(&next, named[0])
        }
        "it misses a way to claim board # within three moves" => {
            !holds(&three_moves_later(game, line), me)
        }
        "it sends P to board #" => next.successors().any(|(reply, _)| reply.board == named[0]),
        "it passes up the centre board, which lies on four lines" => {
            game.latest().is_none() && line[0].board != Square::CENTRE
        }
        _ => panic!("{wording}"),
    }
}

/// Checks a difference between the first moves of two lines, and returns its wording.
fn check_difference(text: &str, game: &Ultimate, played: &[Move], better: &[Move]) -> String {
    let next = game.with(played[0]);
    let (wording, named) = take_apart(text, game.turn());
    assert!(
        fits(&wording, &named, game, played) && !fits(&wording, &named, game, better),
        "{text} in {next:?}"
    );
    if wording.ends_with(" with #") {
        let (reply, answered) = (played[1], next.with(played[1]));
        assert!(text.ends_with(&game.typed(reply)) && named[0] == reply.board);
        assert!(match wording.split(' ').nth(3).unwrap() {
            "win" => is_won(&answered),
            "claim" => answered.holder(reply.board) == Some(next.turn()),
            _ => has_a_threat(&answered, next.turn(), reply.board),
        });
    }
    if wording.contains("threat") {
        assert_eq!(next.holder(played[0].board), None, "{text} in {next:?}");
    }
    if wording.ends_with("a few moves later") {
        assert_eq!(next.with(played[1]).holder(named[0]), None, "{text} in {next:?}");
    }
    if wording.ends_with("a few moves later") || wording.contains("misses a way") {
        let lead = |line| {
            let holders = Square::all().flat_map(|at| three_moves_later(game, line).holder(at));
            holders.map(|holder| if holder == game.turn() { 1 } else { -1 }).sum::<i32>()
        };
        assert!(lead(played) < lead(better), "{text} in {next:?}");
    }
    wording
}

/// Checks that no lesser reason stands in place of a board that is given away, or a free choice.
fn check_order(wording: &str, game: &Ultimate, played: &[Move], better: &[Move]) {
    let Some(reply) = played.get(1) else { return };
    let order = ["a win at once", "P win", "P claim", "a claim", "any board"];
    let is_among_the_first = |count: usize| order[..count].iter().any(|it| wording.contains(it));
    let [after, instead] = [played, better].map(|line| game.with(line[0]));
    if after.with(*reply).holder(reply.board).is_some() && !can_claim(&instead, reply.board) {
        assert!(is_among_the_first(3), "{wording} in {after:?}");
    }
    let gives_a_free_choice = |line| fits("it lets P play in any board", &[], game, line);
    if gives_a_free_choice(played) && !gives_a_free_choice(better) {
        assert!(is_among_the_first(5), "{wording} in {after:?}");
    }
}

/// Checks that the better move's `cost` is named exactly if both moves give a board away.
fn check_cost(
    wording: &str,
    cost: Option<Cost>,
    game: &Ultimate,
    played: &[Move],
    better: &[Move],
) {
    let instead = game.with(better[0]);
    let at_once = Square::all().filter(|&board| can_claim(&instead, board)).collect_vec();
    let is_lost_in =
        |line, board| three_moves_later(game, line).holder(board) == Some(instead.turn());
    let mut later = Square::all().filter(|&it| is_lost_in(better, it) && !is_lost_in(played, it));
    let is_about_later = wording == "P can claim board # a few moves later";
    let gives_a_board = is_about_later || wording == "it lets P claim board # with #";
    if gives_a_board && !at_once.is_empty() {
        assert_eq!(cost, Some(Cost::AtOnce(at_once)));
    } else if is_about_later && later.clone().next().is_some() {
        assert!(later.any(|board| cost == Some(Cost::Later(board))), "{cost:?} in {instead:?}");
    } else {
        assert_eq!(cost, None, "{instead:?}");
    }
}

#[test]
fn a_blames_reason_is_true_of_its_move_and_false_of_the_better_one() {
    let mut wordings = Vec::new();
    let mut with_a_cost = Vec::new();
    let mut before_a_loss_at_once = Vec::new();
    for (game, next) in (0..100).flat_map(|seed| random_game(seed).into_iter().tuple_windows()) {
        let (me, them) = (game.turn(), next.turn());
        let better = quick_line(game);
        let played = [vec![next.latest().unwrap()], quick_line(next)].concat();
        if better[0] == played[0] || is_won(&next) {
            continue;
        }
        let [end, better_end] = [&played, &better].map(|line| End::of(&game, line));
        let Blame { reason, cost_of_better: cost } = blame::of(
            &game,
            &Sequel::of(&game, &played, end.bounds_for(me)),
            &Sequel::of(&game, &better, better_end.bounds_for(me)),
        );

        // A proved loss, and nothing else, ends with the line of boards that the other side gets.
        let last_three_numbers = take_apart(&reason, me).1.into_iter().tail(3).collect_vec();
        let goes_on = format!("{them} can go on to win with boards ");
        let how = reason.split_once(&goes_on).or(reason.split_once(", which completes boards "));
        assert_eq!(how.is_some(), end.is_won_with(them, &last_three_numbers), "{reason}");
        assert_eq!(how.is_some(), end.is_proved && end.position.winner() == Some(them));

        let wording = match how.map_or(&*reason, |(start, _)| start.trim_end_matches(", and ")) {
            text @ ("" | "no short reason shows") => text.into(),
            text if text.starts_with("it misses a way to win with boards ") => {
                assert!(better_end.is_won_with(me, &last_three_numbers), "{reason}");
                assert!(end.is_proved && end.position.winner().is_none(), "{reason}");
                take_apart(text, me).0
            }
            text => check_difference(text, &game, &played, &better),
        };
        // "Which" belongs to the words just before it. Only the winning reply completes the line.
        let names_the_winning_reply = wording == "it lets P win with #";
        if reason.contains(", which completes ") {
            assert!(names_the_winning_reply, "{reason}");
            assert!(last_three_numbers.contains(&played[1].board), "{reason}");
        }
        if how.is_some() && played.len() == 2 {
            before_a_loss_at_once.push(wording.clone());
            assert_eq!(reason.contains(&goes_on), !names_the_winning_reply, "{reason}");
        }
        if wording == "it sends P to board #" {
            assert!(last_three_numbers.contains(&played[1].board), "{reason}");
        }
        check_order(&wording, &game, &played, &better);
        with_a_cost.extend(cost.is_some().then(|| wording.clone()));
        check_cost(&wording, cost, &game, &played, &better);
        wordings.push(wording);
    }
    // Thirteen differences, a loss with no difference, a win that is passed up, and no reason.
    assert_eq!(wordings.iter().unique().count(), 16, "{:?}", wordings.iter().counts());
    assert_eq!(with_a_cost.iter().unique().count(), 2, "{:?}", with_a_cost.iter().counts());
    for wording in ["it lets P win with #", "it passes up a win at once"] {
        assert!(before_a_loss_at_once.contains(&wording.into()), "{before_a_loss_at_once:?}");
    }
}

#[test]
fn a_cost_names_its_boards_and_says_if_they_go_later() {
    let [four, six] = [4, 6].map(|number| Square::numbered(number).unwrap());
    assert_eq!(Cost::AtOnce(vec![four, six]).to_string(), "board 4 or 6");
    assert_eq!(Cost::Later(six).to_string(), "board 6 later");
}
