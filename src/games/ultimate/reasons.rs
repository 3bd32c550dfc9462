//! Why a hint's move is good, in words that a player can check on the board.
//!
//! The search chooses the moves. Everything that is said about them here follows from the rules
//! alone.

use itertools::Itertools;

use super::numbers;
use crate::games::variant::Variant;
use crate::games::words::listed;
use crate::rules::{Cell, Line, Move, Outcome, Player, Square, Ultimate, check_for_win};
use crate::search::tactics::{threats, win_at};
use crate::search::ultimate::Bounds;

/// The most moves or boards that a reason names in one list.
const LONGEST_LIST: usize = 3;

/// Moves of best play, and where they lead.
pub struct Sequel<'a> {
    pub moves: &'a [Move],
    /// What is proved about their result.
    pub bounds: Bounds,
    /// The position after the moves.
    end: Ultimate,
    /// The boards that are claimed on the way, in order.
    claims: Vec<(Player, Square)>,
}

impl<'a> Sequel<'a> {
    /// Plays `moves` from the position `start`. `bounds` is what is proved about their result.
    pub fn of(start: &Ultimate, moves: &'a [Move], bounds: Bounds) -> Self {
        let mut end = *start;
        let mut claims = Vec::new();
        for &choice in moves {
            end = end.with(choice);
            claims.extend(end.holder(choice.board).map(|holder| (holder, choice.board)));
        }
        Self { moves, bounds, end, claims }
    }

    /// The winner and a winning line of boards, if the win is proved.
    pub fn win(&self) -> Option<(Player, Line)> {
        let win = check_for_win(self.end.claims()).filter(|_| self.bounds.result().is_some())?;
        Some((win.winner, win.lines[0]))
    }

    /// The line of boards that this player is proved to win with.
    pub fn winning_line_of(&self, player: Player) -> Option<Line> {
        self.win().filter(|&(winner, _)| winner == player).map(|(_, line)| line)
    }

    /// The boards that this player claims on the way, in order.
    pub fn claims_of(&self, player: Player) -> Vec<Square> {
        self.claims
            .iter()
            .filter(|(holder, _)| *holder == player)
            .map(|&(_, board)| board)
            .collect()
    }

    /// `win with boards 1-5-9` or `claim board 4`, if a player goes on to do either.
    fn gain_of(&self, player: Player) -> Option<String> {
        Some(match self.winning_line_of(player) {
            Some(line) => format!("win with {}", boards_of(line)),
            None => format!("claim board {}", self.claims_of(player).first()?.number()),
        })
    }

    /// This sequel without the claims of these boards.
    fn without(&self, boards: &[Square]) -> Self {
        let claims = self.claims.iter().filter(|(_, board)| !boards.contains(board));
        Self { claims: claims.copied().collect(), ..*self }
    }

    /// Whether a reason may name this line of boards. If a win is proved, only its own line
    /// matters.
    fn may_name(&self, player: Player, line: Line) -> bool {
        self.win().is_none_or(|win| win == (player, line))
    }
}

/// What the first move of `best_play` does in its own board, and what it leads to.
pub fn for_hint(game: &Ultimate, best_play: &[Move], bounds: Bounds) -> String {
    let choice = best_play[0];
    let next = game.with(choice);
    let me = game.turn();
    let them = next.turn();
    match next.outcome() {
        Some(Outcome::Won(_)) => {
            return format!("claims board {} and the game", choice.board.number());
        }
        Some(Outcome::Tie) => return "closes the last board".into(),
        None => {}
    }
    let sequel = Sequel::of(&next, &best_play[1..], bounds);
    let effect = effect(game, choice, &sequel);
    let result = if let Some(win) = winning_move(&next) {
        format!("cannot stop {them} from winning with {}", game.typed(win))
    } else if !claiming_moves(&next).is_empty() {
        gift(game, &next, &sequel)
    } else if let Some(trap) = trap(game) {
        format!("avoids a trap: {trap}")
    } else if let Some(gain) = sequel.gain_of(me) {
        format!("lets {me} go on to {gain}")
    } else if effect.is_some() {
        format!("leaves {them} nothing to claim")
    } else {
        format!("leaves {them} nothing to claim, and the search prefers it")
    };
    match effect {
        Some(effect) => format!("{effect}; it {result}"),
        None => result,
    }
}

/// What a move does in its own board, and to a line of boards, if anything.
fn effect(game: &Ultimate, choice: Move, sequel: &Sequel) -> Option<String> {
    let next = game.with(choice);
    let me = game.turn();
    let them = next.turn();
    let board = choice.board;
    let number = board.number();
    let line_with = |player, count| {
        open_lines(game, player, board, count).find(|&line| sequel.may_name(player, line)).map(name)
    };

    if next.holder(board).is_some() {
        let stops = |line| format!(", which stops {them}'s {line}");
        let gain = (line_with(them, 2).map(stops))
            .or(line_with(me, 1).map(|line| format!(", {me}'s second in the line {line}")))
            .or(line_with(them, 1).map(stops));
        return Some(format!("claims board {number}{}", gain.unwrap_or_default()));
    }
    let needed_by = |player| {
        let line = line_with(player, 2).map(|line| format!(", which {player} needs for {line}"));
        line.unwrap_or_default()
    };
    if win_at(game.board(board), them, choice.square).is_some() {
        return Some(format!("blocks {them} in board {number}{}", needed_by(them)));
    }
    let is_new = |square| win_at(game.board(board), me, square).is_none();
    let threatens = threats(next.board(board), me).any(is_new);
    threatens.then(|| format!("threatens to claim board {number}{}", needed_by(me)))
}

/// The moves that would let the other side win, or else claim a board, if there are any.
fn trap(game: &Ultimate) -> Option<String> {
    let them = game.turn().opponent();
    let losing = moves_where(game, |after| winning_move(after).is_some());
    let giving = moves_where(game, |after| !claiming_moves(after).is_empty());
    if !losing.is_empty() {
        Some(format!("{} would let {them} win", some_of(game, &losing)))
    } else if !giving.is_empty() {
        Some(format!("{} would let {them} claim a board", some_of(game, &giving)))
    } else {
        None
    }
}

/// The reason for a move that lets the other side claim a board: which board, and why the move is
/// still good. `next` is the position after the move.
fn gift(game: &Ultimate, next: &Ultimate, sequel: &Sequel) -> String {
    let me = game.turn();
    let them = next.turn();
    let boards = claimable_boards(next);
    let after_claims = claiming_moves(next).into_iter().map(|claim| next.with(claim)).collect_vec();
    let in_return = Square::all()
        .find(|board| after_claims.iter().all(|after| claimable_boards(after).contains(board)));
    let losing = moves_where(game, |after| winning_move(after).is_some());
    let is_useless = |&board: &Square| {
        (0..=2).all(|count| open_lines(next, them, board, count).next().is_none())
    };

    // The other side need not claim a board, so what follows from a claim is told as a condition.
    let consolation = if after_claims.iter().all(|after| winning_move(after).is_some()) {
        format!("but if {them} does, {me} wins at once")
    } else if let Some(board) = in_return {
        format!("but if {them} does, {me} can claim board {}", board.number())
    } else if boards.iter().all(is_useless) {
        format!("which makes no line for {them}")
    } else if !losing.is_empty() {
        format!("but {} would let {them} win", some_of(game, &losing))
    } else if moves_where(game, |after| claiming_moves(after).is_empty()).is_empty() {
        "but every move gives up a board".into()
    } else if sequel.winning_line_of(them).is_some() {
        "but it holds out longest".into()
    } else if let Some(gain) = sequel.without(&boards).gain_of(me) {
        format!("but {me} can go on to {gain}")
    } else {
        "but the search prefers it".into()
    };
    match boards.len() {
        ..=LONGEST_LIST => {
            format!("lets {them} claim board {}, {consolation}", numbers(boards, "or"))
        }
        _ => format!("lets {them} claim a board, {consolation}"),
    }
}

/// The lines of boards through `board` that `player` can still complete, and in which the player
/// holds exactly `count` boards.
fn open_lines(
    game: &Ultimate,
    player: Player,
    board: Square,
    count: usize,
) -> impl Iterator<Item = Line> {
    let is_held = move |board: &Square| game.holder(*board) == Some(player);
    let is_within_reach = move |board: &Square| {
        let is_theirs =
            |square: &Square| square.of(game.board(*board)) == Cell::Taken(player.opponent());
        !game.is_closed(*board) && Line::all().any(|line| !line.squares().iter().any(is_theirs))
    };
    Line::through(board).filter(move |line| {
        let boards = line.squares();
        boards.iter().filter(|board| is_held(board)).count() == count
            && boards.iter().all(|board| is_held(board) || is_within_reach(board))
    })
}

/// A line of boards in words: `boards 1-5-9`.
pub fn boards_of(line: Line) -> String {
    format!("boards {}", name(line))
}

/// The numbers of a line: `1-5-9`.
pub fn name(line: Line) -> String {
    line.squares().map(Square::number).iter().join("-")
}

/// Names a few moves, as in `X's 7 2 or 7 9`. Of many it names one: `a move like X's 7 2`.
fn some_of(game: &Ultimate, moves: &[Move]) -> String {
    let me = game.turn();
    let names = moves.iter().map(|&choice| game.typed(choice));
    match moves.len() {
        ..=LONGEST_LIST => format!("{me}'s {}", listed(names, "or")),
        _ => format!("a move like {me}'s {}", game.typed(moves[0])),
    }
}

/// The moves that lead to a position for which `holds` is true.
fn moves_where(game: &Ultimate, holds: impl Fn(&Ultimate) -> bool) -> Vec<Move> {
    game.successors().filter(|(_, next)| holds(next)).map(|(choice, _)| choice).collect()
}

/// A move that would win the game for the player whose turn it is.
pub fn winning_move(game: &Ultimate) -> Option<Move> {
    claiming_moves(game).into_iter().find(|&claim| game.with(claim).winner().is_some())
}

/// The moves that would claim a board for the player whose turn it is.
fn claiming_moves(game: &Ultimate) -> Vec<Move> {
    let boards = Square::all().filter(|&board| game.check_board(board).is_ok());
    let claims_in =
        |board| threats(game.board(board), game.turn()).map(move |square| Move { board, square });
    boards.flat_map(claims_in).collect()
}

/// The boards that the player whose turn it is could claim now.
pub fn claimable_boards(game: &Ultimate) -> Vec<Square> {
    claiming_moves(game).into_iter().map(|claim| claim.board).dedup().collect()
}
