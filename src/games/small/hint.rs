//! A best move in a small game, with a reason that can be checked on the board.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Notation, Small};
use crate::games::variant::{Hint, Variant};
use crate::games::verdict::Variation;
use crate::games::words::listed;
use crate::rules::{Cell, Game, Line, Outcome, Player, Square};
use crate::search::Prospect;
use crate::search::solver::{self, leading_to};
use crate::search::tactics::{forks, threats, win_at};
use crate::view::Tone;

/// Why a best move is good. If several moves are equally good, the hint takes the one whose reason
/// comes first in this list.
///
/// A threat is two marks in a line whose third square is free. A fork is two threats at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Wins,
    Forks,
    Blocks,
    ThreatensThenForks,
    PreparesForks,
    StopsForks,
    LeavesNoTimeToFork,
    IsTheOnlySafeMove,
    Threatens,
    IsSafe,
    OpensLines,
    SpoilsLines,
    ChangesNothing,
    DelaysLoss,
    BlocksOneOfTwo,
    /// No hint gives this reason. Against two threats, blocking one of them is just as good.
    IgnoresThreats,
}

/// The hint for a game that is not over, and where each move leads.
pub fn find(state: &Small) -> Hint<Square> {
    let candidate = solver::best_moves(state.game)
        .map(|(square, next)| Candidate { state, square, next })
        .min_by_key(|candidate| {
            let open_lines = candidate.lines_without(candidate.them()).len();
            (candidate.reason(), Reverse(open_lines))
        })
        .expect("an open game has a move");
    let words = format!("Hint: {} {}.", state.name(candidate.square), candidate.words());
    let messages = [words, outlook(state)].map(|text| Tone::Neutral.says(text));
    Hint { choice: candidate.square, messages: messages.into() }
}

/// The reason that a hint would give for this move. It is `None` unless the move is a best one and
/// has a reason worth giving.
pub fn reason_for(state: &Small, square: Square) -> Option<String> {
    let (_, next) = solver::best_moves(state.game).find(|&(best, _)| best == square)?;
    let candidate = Candidate { state, square, next };
    (candidate.reason() != Reason::IgnoresThreats).then(|| candidate.words())
}

/// The rest of the game, if both sides follow the hints.
pub fn best_play(mut state: Small) -> Variation<Square> {
    let mut moves = Vec::new();
    while state.outcome().is_none() {
        let square = find(&state).choice;
        moves.push(square);
        state = state.after(square).expect("the coach knows the rules");
    }
    let conclusion = match state.outcome() {
        Some(Outcome::Won(winner)) => format!("With best play {} wins.", state.player(winner)),
        _ => "With best play the game is tied.".into(),
    };
    Variation { moves, conclusion }
}

fn outlook(state: &Small) -> String {
    let group = |prospect: Prospect| {
        let squares = state.in_order(leading_to(prospect, state.game));
        let names = squares.map(|square| state.typed(square).replace(' ', "")).join(", ");
        (!names.is_empty()).then(|| format!("{} {names}", prospect.name()))
    };
    let groups = [Prospect::Win, Prospect::Tie, Prospect::Loss].map(group);
    format!("Outlook: {}.", groups.iter().flatten().format("; "))
}

/// A best move, and the game after it.
struct Candidate<'a> {
    state: &'a Small,
    square: Square,
    next: Game,
}

impl Candidate<'_> {
    fn reason(&self) -> Reason {
        let game = self.state.game;
        let me = game.turn();
        let them = self.them();
        let blocks = self.line_won_by(them).is_some();
        let made = threats(self.next.board(), me).count();
        let can_fork = |game: &Game| forks(game.board(), them).next().is_some();
        let count = |prospect| leading_to(prospect, game).len();
        match solver::prospect(&game) {
            _ if self.line_won_by(me).is_some() => Reason::Wins,
            Prospect::Loss if threats(self.next.board(), them).next().is_none() => {
                Reason::DelaysLoss
            }
            Prospect::Loss if blocks => Reason::BlocksOneOfTwo,
            Prospect::Loss => Reason::IgnoresThreats,
            _ if made >= 2 => Reason::Forks,
            _ if blocks => Reason::Blocks,
            Prospect::Win if made == 1 => Reason::ThreatensThenForks,
            Prospect::Win => Reason::PreparesForks,
            _ if can_fork(&game) && !can_fork(&self.next) => Reason::StopsForks,
            _ if can_fork(&game) && made == 1 => Reason::LeavesNoTimeToFork,
            _ if count(Prospect::Tie) == 1 && count(Prospect::Loss) > 0 => {
                Reason::IsTheOnlySafeMove
            }
            _ if made == 1 => Reason::Threatens,
            _ if count(Prospect::Loss) > 0 => Reason::IsSafe,
            _ if !self.lines_without(them).is_empty() => Reason::OpensLines,
            _ if !self.lines_without(me).is_empty() => Reason::SpoilsLines,
            _ => Reason::ChangesNothing,
        }
    }

    fn words(&self) -> String {
        let state = self.state;
        let me = state.turn();
        let them = self.them();
        let (noun, fork) = match state.notation {
            Notation::Fifteen => ("sum", "two threats of 15"),
            _ => ("line", "two threats"),
        };
        let lines =
            |lines: Vec<Line>| listed(lines.into_iter().map(|line| state.line_name(line)), "and");
        // The hint's own square is about to be taken, so a reason never lists it as a fork.
        let forks_in = |game: &Game, player| {
            state.list(forks(game.board(), player).filter(|&fork| fork != self.square), "or")
        };
        let mine = self.gaps(me);
        let theirs = self.gaps(them);
        let blocks = self
            .line_won_by(them)
            .map(|line| format!("blocks {them} from completing {}", state.line_name(line)));
        match (self.reason(), blocks) {
            (Reason::Wins, _) => {
                format!("wins with {}", lines(Vec::from_iter(self.line_won_by(me))))
            }
            (Reason::Forks, None) => {
                format!("makes two threats, at {mine}; {them} can block only one")
            }
            (Reason::Forks, Some(blocks)) => format!("{blocks} and makes two threats, at {mine}"),
            (Reason::BlocksOneOfTwo, Some(blocks)) => {
                format!("{blocks}, but {them} also threatens {theirs}")
            }
            (Reason::DelaysLoss, Some(blocks)) => {
                format!("{blocks}, but with {} {them} can force {fork}", self.best_ahead(1))
            }
            (_, Some(blocks)) => blocks,
            (Reason::DelaysLoss, _) => {
                format!("only delays the loss: with {} {them} can force {fork}", self.best_ahead(1))
            }
            (Reason::ThreatensThenForks, _) => format!(
                "threatens {mine}; {them} must block, and then {me}'s {} makes {fork}",
                self.best_ahead(2)
            ),
            (Reason::PreparesForks, _) => format!(
                "prepares {fork} from {}; {them} cannot stop them all",
                forks_in(&self.next, me)
            ),
            (Reason::StopsForks, _) => match forks_in(&state.game, them).as_str() {
                "" => format!("stops {them} from making {fork} there"),
                others => format!("stops {them} from making {fork} with {others}"),
            },
            (Reason::LeavesNoTimeToFork, _) => format!(
                "threatens {mine}, so {them} has no time for {fork} with {}",
                forks_in(&self.next, them)
            ),
            (Reason::IsTheOnlySafeMove, _) => {
                format!("is the only safe move: after any other, {them} can force {fork} at once")
            }
            (Reason::Threatens, _) => format!("threatens {mine}, so {them} must block there"),
            (Reason::IsSafe, _) => format!(
                "is safe; after {me}'s {}, {them} can force {fork}",
                state.list(leading_to(Prospect::Loss, state.game), "or")
            ),
            (Reason::OpensLines, _) => {
                format!("builds where {them} has nothing yet: {}", lines(self.lines_without(them)))
            }
            (Reason::SpoilsLines, _) => {
                format!("spoils what {them} has begun: {}", lines(self.lines_without(me)))
            }
            _ => format!("is as good as any: X and O each hold part of every {noun} with it"),
        }
    }

    fn them(&self) -> Player {
        self.next.turn()
    }

    /// The line that this square would complete for a player.
    fn line_won_by(&self, player: Player) -> Option<Line> {
        win_at(self.state.game.board(), player, self.square).map(|win| win.lines[0])
    }

    /// The lines through this square on which a player has no mark yet.
    fn lines_without(&self, player: Player) -> Vec<Line> {
        let is_theirs = |square: &Square| square.of(self.state.game.board()) == Cell::Taken(player);
        Line::through(self.square).filter(|line| !line.squares().iter().any(is_theirs)).collect()
    }

    /// The squares where a player threatens to win after this move. In Fifteen each comes with its
    /// sum.
    fn gaps(&self, player: Player) -> String {
        let names = self.state.in_order(threats(self.next.board(), player)).map(|gap| {
            let name = self.state.name(gap);
            let win = win_at(self.next.board(), player, gap);
            match win.filter(|_| self.state.notation == Notation::Fifteen) {
                Some(win) => format!("{name} ({})", self.state.line_name(win.lines[0])),
                None => name,
            }
        });
        listed(names, "and")
    }

    /// The name of the move that comes `count` moves after this one, with best play.
    fn best_ahead(&self, count: usize) -> String {
        let best = |game| solver::best_moves(game).next().map_or(game, |(_, next)| next);
        let later = (0..count).fold(self.next, |game, _| best(game));
        self.state.name(*later.moves().last().expect("this move has been made"))
    }
}
