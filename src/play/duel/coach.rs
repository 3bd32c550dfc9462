//! What the computer makes of a position: its reply, a hint and the turning point.

use itertools::Itertools;

use super::notation::{Notation, sum_along};
use crate::play::reply::Reply;
use crate::play::settings::Level;
use crate::rules::{Game, Square};
use crate::search::solver::{self, Prospect};
use crate::search::tactics::{can_fork, threats, win_at};

/// Why a best move is good. Among equally good moves, the hint takes the earliest reason here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Wins,
    Blocks,
    MakesTwoThreats,
    ForcesWin,
    StopsFork,
    HoldsTie,
    DelaysLoss,
    /// The other side has two threats, so no move even delays the end.
    BlocksOneOfTwo,
}

/// The hint for a game that is not over.
pub fn hint(game: Game, notation: Notation) -> Reply {
    let prospect = solver::prospect(&game);
    let (reason, square, next) = solver::best_moves(game)
        .filter_map(|(square, next)| Some((reason(&game, square, &next, prospect)?, square, next)))
        .min_by_key(|&(reason, ..)| reason)
        .expect("an open game has a move");

    let words = match notation {
        Notation::Fifteen => in_sums(reason, &game, square, &next),
        _ => in_lines(reason, &notation.player(next.turn())),
    };
    Reply::hint(square, &format!("{} {words}.", notation.square(square)))
}

/// Nothing can be said for a move that leaves two threats standing.
fn reason(game: &Game, square: Square, next: &Game, prospect: Prospect) -> Option<Reason> {
    let (me, them) = (game.turn(), next.turn());
    let blocks = win_at(game.board(), them, square).is_some();
    let still_threatened = threats(next.board(), them).next().is_some();
    Some(match prospect {
        _ if win_at(game.board(), me, square).is_some() => Reason::Wins,
        Prospect::Loss if !still_threatened => Reason::DelaysLoss,
        Prospect::Loss if blocks => Reason::BlocksOneOfTwo,
        Prospect::Loss => return None,
        _ if blocks => Reason::Blocks,
        Prospect::Win if threats(next.board(), me).count() >= 2 => Reason::MakesTwoThreats,
        Prospect::Win => Reason::ForcesWin,
        Prospect::Tie if can_fork(game.board(), them) && !can_fork(next.board(), them) => {
            Reason::StopsFork
        }
        Prospect::Tie => Reason::HoldsTie,
    })
}

fn in_lines(reason: Reason, them: &str) -> String {
    match reason {
        Reason::Wins => "wins the game".into(),
        Reason::Blocks => format!("blocks {them}'s line"),
        Reason::MakesTwoThreats => "makes two threats at once".into(),
        Reason::ForcesWin => "forces a win".into(),
        Reason::StopsFork => format!("stops {them}'s fork"),
        Reason::HoldsTie => "holds the tie".into(),
        Reason::DelaysLoss => "only delays a loss".into(),
        Reason::BlocksOneOfTwo => {
            format!("blocks one line, but {them} has another")
        }
    }
}

fn in_sums(reason: Reason, game: &Game, square: Square, next: &Game) -> String {
    let (me, them) = (game.turn(), next.turn());
    let sum = |player| {
        win_at(game.board(), player, square).map(|win| sum_along(win.lines[0])).unwrap_or_default()
    };
    match reason {
        Reason::Wins => format!("wins with {}", sum(me)),
        Reason::Blocks => format!("blocks {them}'s sum, {}", sum(them)),
        Reason::MakesTwoThreats => {
            let finishers = Notation::Fifteen.any_of(threats(next.board(), me));
            format!("makes two threats: {finishers} would then make 15")
        }
        Reason::ForcesWin => format!("forces a win: {them} cannot stop every sum"),
        Reason::StopsFork => format!("stops {them}'s fork, a number that opens two sums"),
        Reason::HoldsTie => "holds the tie: neither side can force a sum of 15".into(),
        Reason::DelaysLoss => format!("only delays a loss: {them} can force a sum of 15"),
        Reason::BlocksOneOfTwo => {
            format!("blocks one sum, but {them} has another")
        }
    }
}

/// Names the last move that changed the result under best play, and the moves that would not have.
pub fn turning_point(game: &Game, notation: Notation) -> String {
    let mut after = *game;
    for (index, &square) in game.moves().iter().enumerate().rev() {
        let before = game.rewound_to(index);
        let prospect = solver::prospect(&before);
        if solver::prospect_after(&after) < prospect {
            let sound =
                before.successors().filter(|(_, next)| solver::prospect_after(next) == prospect);
            return format!(
                "Turning point: move {}, {} took {}; {} would have {}.",
                index + 1,
                notation.player(before.turn()),
                notation.square(square),
                notation.any_of(sound.map(|(square, _)| square)),
                if prospect == Prospect::Win { "kept the win" } else { "held the tie" },
            );
        }
        after = before;
    }
    "No mistakes on either side.".into()
}

/// The games that the computer may move to. It likes them all equally, so the caller picks one.
pub fn replies(level: Level, game: Game) -> Vec<Game> {
    let me = game.turn();
    // It looks for its own third in a line first, then for the other side's.
    let watched = match level {
        Level::Easy => vec![me],
        Level::Medium => vec![me, me.opponent()],
        Level::Perfect => {
            return solver::best_moves(game).map(|(_, next)| next).collect();
        }
    };
    let urgent = watched
        .into_iter()
        .map(|player| threats(game.board(), player).collect_vec())
        .find(|squares| !squares.is_empty());
    game.successors()
        .filter(|(square, _)| urgent.as_ref().is_none_or(|squares| squares.contains(square)))
        .map(|(_, next)| next)
        .collect()
}
