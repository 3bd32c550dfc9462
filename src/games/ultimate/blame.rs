//! Why a move was worse than the better one, in words that a player can check on the board.
//!
//! A move is blamed if the review grades it as weak or as a mistake. A player compares the two
//! moves, so each reason is true of the move that was played and false of the better one. A player
//! also counts boards, so reasons about boards come before reasons about threats.
//!
//! The game may have gone another way than best play does, so a reason says only what can happen.

use std::fmt;

use super::numbers;
use super::reasons::{Sequel, boards_of, claimable_boards, winning_move};
use crate::games::variant::Variant;
use crate::rules::{Line, Move, Player, Square, Ultimate};
use crate::search::tactics::threats;
use crate::search::ultimate::Bounds;

/// How many moves of the two continuations are compared: three of each side.
const MOVES_COMPARED: usize = 6;

/// Why a move was worse than the better one.
pub struct Blame {
    pub reason: String,
    /// If the reason is a board that is given away: what the better move gives away, if anything. A
    /// player who looks will see that too, so the verdict names it.
    pub cost_of_better: Option<Cost>,
}

impl Blame {
    fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), cost_of_better: None }
    }
}

/// What a move gives away.
#[derive(Debug, PartialEq, Eq)]
pub enum Cost {
    /// The reply can claim any one of these boards.
    AtOnce(Vec<Square>),
    /// Best play claims this board a few moves later.
    Later(Square),
}

impl Cost {
    /// The cost of a move after which the reply can claim these boards, if there are any.
    fn at_once(boards: Vec<Square>) -> Option<Self> {
        (!boards.is_empty()).then_some(Self::AtOnce(boards))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtOnce(boards) => write!(f, "board {}", numbers(boards.iter().copied(), "or")),
            Self::Later(board) => write!(f, "board {} later", board.number()),
        }
    }
}

/// Why the first move of `played` was worse than the first move of `better`. Each goes on with best
/// play for both sides.
pub fn of(before: &Ultimate, played: &Sequel, better: &Sequel) -> Blame {
    let them = before.turn().opponent();
    let difference = difference(before, played.moves, better.moves);
    if let Some(line) = played.winning_line_of(them) {
        let boards = boards_of(line);
        let win = format!("{them} can go on to win with {boards}");
        let sends = sends_into(line, before, played.moves[0], better.moves[0]);
        let Some(blame) = difference.or(sends.map(Blame::because)) else {
            return Blame::because(win);
        };
        // "Which" belongs to the words just before it, so those have to name the winning reply.
        let reason = if is_blamed_for_a_winning_reply(before, played.moves, better.moves[0]) {
            format!("{}, which completes {boards}", blame.reason)
        } else {
            format!("{}, and {win}", blame.reason)
        };
        return Blame { reason, ..blame };
    }
    let is_proved_worse = played.bounds.most < better.bounds.least;
    difference.unwrap_or(Blame::because(match better.winning_line_of(before.turn()) {
        Some(line) if is_proved_worse => format!("it misses a way to win with {}", boards_of(line)),
        _ => "no short reason shows".into(),
    }))
}

/// The most important difference between the two moves that shows on the board, if there is one.
fn difference(before: &Ultimate, played: &[Move], better: &[Move]) -> Option<Blame> {
    let after = before.with(played[0]);
    let instead = before.with(better[0]);
    if instead.winner().is_some() {
        return Some(Blame::because("it passes up a win at once"));
    }
    let Some(&reply) = played.get(1) else {
        return instead.outcome().is_none().then(|| Blame::because("it ends the game in a tie"));
    };
    let them = after.turn();
    let typed = after.typed(reply);
    let given_instead = claimable_boards(&instead);
    let misses_the_centre = better[0].board == Square::CENTRE && played[0].board != Square::CENTRE;

    let reason = if is_blamed_for_a_winning_reply(before, played, better[0]) {
        format!("it lets {them} win with {typed}")
    } else if claims(&after, reply) && !given_instead.contains(&reply.board) {
        let reason = format!("it lets {them} claim board {} with {typed}", reply.board.number());
        return Some(Blame { reason, cost_of_better: Cost::at_once(given_instead) });
    } else if claims(before, better[0]) && after.holder(better[0].board).is_none() {
        format!("it passes up a claim of board {}", better[0].board.number())
    } else if has_a_free_choice(&after) && !has_a_free_choice(&instead) {
        format!("it lets {them} play in any board")
    } else if before.latest().is_none() && misses_the_centre {
        "it passes up the centre board, which lies on four lines".into()
    } else if let Some(threat) = threat(before, played[0], reply, better[0]) {
        threat
    } else {
        return later_claim(before, played, better, given_instead);
    };
    Some(Blame::because(reason))
}

/// Whether the reason is that the reply to the `played` move wins the game. It is not if the
/// `better` move wins at once, which matters more, or if that move allows a winning reply too.
fn is_blamed_for_a_winning_reply(before: &Ultimate, played: &[Move], better: Move) -> bool {
    let &[choice, reply] = played else { return false };
    let instead = before.with(better);
    before.with(choice).with(reply).winner().is_some()
        && instead.winner().is_none()
        && winning_move(&instead).is_none()
}

/// A threat that the `played` move allows, leaves or passes up, and the `better` one does not.
fn threat(before: &Ultimate, played: Move, reply: Move, better: Move) -> Option<String> {
    // A board is worth more than a threat, so this would be a misleading reason.
    if claims(before, played) {
        return None;
    }
    let after = before.with(played);
    let instead = before.with(better);
    let them = after.turn();
    let gains_something =
        |(choice, _)| claims(&instead, choice) || makes_a_threat(&instead, choice);

    if makes_a_threat(&after, reply) && !instead.successors().any(gains_something) {
        let board = reply.board.number();
        Some(format!("it lets {them} threaten to claim board {board} with {}", after.typed(reply)))
    } else if blocks(before, better) && !blocks(before, played) {
        Some(format!("it does not block {them}'s threat in board {}", better.board.number()))
    } else if makes_a_threat(before, better) && !makes_a_threat(before, played) {
        Some(format!("it passes up a threat to claim board {}", better.board.number()))
    } else {
        None
    }
}

/// A board that is claimed within three moves after one move and not after the other. There is none
/// if other boards make up for it. `given_instead` are the boards that the better move gives away
/// at once.
fn later_claim(
    before: &Ultimate,
    played: &[Move],
    better: &[Move],
    given_instead: Vec<Square>,
) -> Option<Blame> {
    let me = before.turn();
    let them = me.opponent();
    let [played, better] = [played, better]
        .map(|moves| Sequel::of(before, &moves[..moves.len().min(MOVES_COMPARED)], Bounds::OPEN));
    let lead = |line: &Sequel| line.claims_of(me).len() as i32 - line.claims_of(them).len() as i32;
    if lead(&played) >= lead(&better) {
        return None;
    }
    let only_in = |one: &Sequel, other: &Sequel, player| {
        one.claims_of(player).into_iter().find(|board| !other.claims_of(player).contains(board))
    };
    if let Some(board) = only_in(&played, &better, them).filter(|it| !given_instead.contains(it)) {
        let cost_of_better =
            Cost::at_once(given_instead).or(only_in(&better, &played, them).map(Cost::Later));
        let reason = format!("{them} can claim board {} a few moves later", board.number());
        return Some(Blame { reason, cost_of_better });
    }
    let missed = only_in(&better, &played, me)?.number();
    Some(Blame::because(format!("it misses a way to claim board {missed} within three moves")))
}

/// Names a board of the winning line, if only the `played` move sends the winner there.
fn sends_into(line: Line, before: &Ultimate, played: Move, better: Move) -> Option<String> {
    let after = before.with(played);
    let board = after.sent_to().filter(|board| line.squares().contains(board))?;
    let reason = format!("it sends {} to board {}", after.turn(), board.number());
    before.with(better).check_board(board).is_err().then_some(reason)
}

fn claims(game: &Ultimate, choice: Move) -> bool {
    game.with(choice).holder(choice.board).is_some()
}

/// Whether a move gives its player a threat in a board where there was none.
fn makes_a_threat(game: &Ultimate, choice: Move) -> bool {
    let me = game.turn();
    !has_a_threat(game, me, choice.board) && has_a_threat(&game.with(choice), me, choice.board)
}

/// Whether a move ends the other player's threat in its board.
fn blocks(game: &Ultimate, choice: Move) -> bool {
    let them = game.turn().opponent();
    has_a_threat(game, them, choice.board) && !has_a_threat(&game.with(choice), them, choice.board)
}

/// Whether one more mark would give a player this board.
fn has_a_threat(game: &Ultimate, player: Player, board: Square) -> bool {
    !game.is_closed(board) && threats(game.board(board), player).next().is_some()
}

fn has_a_free_choice(game: &Ultimate) -> bool {
    Square::all().filter(|&board| game.check_board(board).is_ok()).count() > 1
}
