//! Each claim in Ultimate's reasons, checked against the board itself.

use itertools::Itertools;

use super::reasons;
use crate::games::variant::Variant;
use crate::rules::{Cell, Line, Move, Outcome, Player, Square, Ultimate, check_for_win};
use crate::search::Prospect;
use crate::search::tactics::win_at;
use crate::search::thought::Thought;
use crate::search::ultimate::tests::random_game;
use crate::search::ultimate::{Analyst, BestPlay, Effort, Notebook};

fn quick_best_play(game: Ultimate) -> BestPlay {
    let effort = Effort { tree: 2_000, prover: 300 };
    let mut analyst = Analyst::new(Notebook::default(), &game, 20_000);
    Thought::new(async move { analyst.best_play(&game, effort).await }).finish()
}

/// Where some moves lead, and whether that is proved to be the result.
struct End {
    position: Ultimate,
    is_proved: bool,
}

impl End {
    fn of(game: &Ultimate, best_play: &BestPlay) -> Self {
        let position = best_play.moves.iter().fold(*game, |game, &choice| game.with(choice));
        Self { position, is_proved: best_play.finding.chances.bounds.result().is_some() }
    }

    fn is_won_with(&self, player: Player, boards: &[Square]) -> bool {
        let win = check_for_win(self.position.claims()).filter(|win| win.winner == player);
        self.is_proved && win.is_some_and(|win| win.lines.iter().any(|it| it.squares() == boards))
    }

    /// Beside a proved win, a reason may name only the line that wins.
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
                    "but M can then claim board #" => {
                        replies.iter().all(|(_, later)| can_claim(later, named[start]))
                    }
                    "which makes no line for P" => (given.iter().flat_map(|&at| Line::through(at)))
                        .all(|line| progress(&next, them, &line.squares()).is_none()),
                    "but # would let P win" => all_lead_to(start, can_win),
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
            "avoids a trap: # would let P win" => all_lead_to(0, can_win),
            "avoids a trap: # would let P claim a board" => all_lead_to(0, gives),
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
    for game in (0..25).flat_map(random_game).filter(|game| game.outcome().is_none()) {
        let best_play = quick_best_play(game);
        let (choice, end) = (best_play.finding.best, End::of(&game, &best_play));
        let reason = reasons::for_hint(&game, &best_play.moves, best_play.finding.chances.bounds);
        wordings
            .extend(reason.split("; it ").map(|clause| check_clause(clause, &game, choice, &end)));
        if reason.contains("cannot stop") {
            assert!(game.successors().all(|(_, next)| can_win(&next)));
        }
    }
    assert!(wordings.iter().unique().count() >= 20, "{:?}", wordings.iter().counts());
}

#[test]
fn all_that_a_blames_reason_says_is_true() {
    let mut wordings = Vec::new();
    for (game, next) in (0..25).flat_map(|seed| random_game(seed).into_iter().tuple_windows()) {
        let choice = next.latest().unwrap();
        let better = quick_best_play(game).finding.best;
        if better == choice || next.outcome().is_some() {
            continue;
        }
        let sequel = quick_best_play(next);
        let (answer, end) = (sequel.finding.best, End::of(&next, &sequel));
        let bounds = sequel.finding.chances.bounds.for_other_side();
        let reason = reasons::for_blame(&game, choice, better, &sequel.moves, bounds);
        let (harm, deed) = reason.split_once(", which ").unwrap_or((&reason, ""));
        if !deed.is_empty() {
            check_clause(deed, &next, answer, &end);
        }
        let (wording, named) = take_apart(harm, game.turn());
        let names_the_answer = harm.contains(&game.typed(answer));
        let is_true = match wording.as_str() {
            "it passes up a win at once" => can_win(&game),
            "it lets P win with #" => names_the_answer && is_won(&next.with(answer)),
            "it lets P claim board # with #" => {
                names_the_answer
                    && next.with(answer).holder(named[0]) == Some(next.turn())
                    && !can_claim(&game.with(better), named[0])
            }
            "it passes up a claim of board #" => {
                can_claim(&game, named[0]) && next.holder(named[0]).is_none()
            }
            "it leaves P's threat at #" => {
                !next.is_closed(named[0])
                    && win_at(next.board(named[0]), next.turn(), named[1]).is_some()
            }
            "it allows #" => names_the_answer && !deed.is_empty(),
            "it lets P hold a tie with #" => {
                names_the_answer && bounds.result() == Some(Prospect::Tie)
            }
            "it allows #, and P can go on to win with boards #" => {
                names_the_answer && end.is_won_with(next.turn(), &named[2..])
            }
            "it allows #, and P can go on to claim board #" => {
                names_the_answer && end.position.holder(named[2]) == Some(next.turn())
            }
            "the search prefers another move" => {
                !end.is_proved || end.position.winner() != Some(next.turn())
            }
            _ => false,
        };
        assert!(is_true, "{} {reason} in {game:?}", game.typed(choice));
        wordings.push(wording);
    }
    assert!(wordings.iter().unique().count() >= 9, "{:?}", wordings.iter().counts());
}
