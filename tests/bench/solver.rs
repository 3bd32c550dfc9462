//! A slow, plain solver for Ultimate. It shares no code with the program whose coach it checks.

use std::collections::HashMap;

use ai_ultimate_tictactoe::Move;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Stands for no limit on the length of a win.
const ANY_LENGTH: u8 = u8::MAX;

/// What a square or a board holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Holder {
    #[default]
    Open,
    /// The opener is `false`.
    Side(bool),
    /// A full board.
    Nobody,
}

/// A position. A closed board's marks are wiped, as they no longer matter.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    squares: [[Holder; 9]; 9],
    boards: [Holder; 9],
    sent_to: Option<u8>,
    turn: bool,
}

/// What best play gives a side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Loss,
    Tie,
    Win,
}

impl Value {
    /// The other side's.
    pub fn reversed(self) -> Self {
        [Self::Win, Self::Tie, Self::Loss][self as usize]
    }
}

fn has_line(holders: &[Holder; 9], counts: impl Fn(Holder) -> bool) -> bool {
    LINES.iter().any(|line| line.iter().all(|&index| counts(holders[index])))
}

impl Position {
    /// The position after a legal move.
    pub fn after(mut self, choice: Move) -> Self {
        let board = usize::from(choice.board());
        let square = usize::from(choice.cell());
        let me = Holder::Side(self.turn);
        self.squares[board][square] = me;
        if has_line(&self.squares[board], |holder| holder == me) {
            self.boards[board] = me;
        } else if !self.squares[board].contains(&Holder::Open) {
            self.boards[board] = Holder::Nobody;
        }
        if self.boards[board] != Holder::Open {
            self.squares[board] = [Holder::Nobody; 9];
        }
        self.sent_to = (self.boards[square] == Holder::Open).then_some(choice.cell());
        self.turn = !self.turn;
        self
    }

    /// The positions after each move. Claims and those with few replies are quick to solve.
    fn successors(&self) -> Vec<Self> {
        let mut successors: Vec<_> = self.moves().map(|choice| self.after(choice)).collect();
        successors.sort_by_cached_key(|next| (next.boards == self.boards, next.moves().count()));
        successors
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let boards = (0..9).filter(|&board| self.sent_to.is_none_or(|given| given == board));
        let moves = boards.flat_map(|board| (0..9).map(move |square| Move::new(board, square)));
        moves.filter(|at| self.squares[at.board() as usize][at.cell() as usize] == Holder::Open)
    }
}

/// Remembers its answers, and gives up once it has found a set number of them.
pub struct Solver {
    answers: HashMap<(Position, bool, u8), bool>,
    limit: usize,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(limit: usize) -> Self {
        Self { answers: HashMap::new(), limit }
    }

    /// The value for the side to move, unless that takes too long.
    pub fn value(&mut self, position: Position) -> Option<Value> {
        Some(if self.wins(position, position.turn, ANY_LENGTH)? {
            Value::Win
        } else if self.wins(position, !position.turn, ANY_LENGTH)? {
            Value::Loss
        } else {
            Value::Tie
        })
    }

    /// Whether the side that has just moved wins within this many more plies.
    pub fn has_won_within(&mut self, position: Position, plies: u8) -> Option<bool> {
        self.wins(position, !position.turn, plies)
    }

    /// The plies of the fastest win for the side to move, if it takes at most nine.
    pub fn short_win(&mut self, position: Position) -> Option<u8> {
        (1..=9).step_by(2).find(|&plies| self.wins(position, position.turn, plies) == Some(true))
    }

    fn wins(&mut self, position: Position, side: bool, plies: u8) -> Option<bool> {
        let last_mover = Holder::Side(!position.turn);
        if has_line(&position.boards, |holder| holder == last_mover) {
            return Some(side != position.turn);
        }
        let may_be_mine = |holder| holder == Holder::Open || holder == Holder::Side(side);
        if plies == 0 || !has_line(&position.boards, may_be_mine) {
            return Some(false);
        }
        if let Some(&answer) = self.answers.get(&(position, side, plies)) {
            return Some(answer);
        }
        if self.answers.len() >= self.limit {
            return None;
        }

        // The side needs one move that wins, and the other side one that does not lose.
        let wanted = position.turn == side;
        let left = if plies == ANY_LENGTH { plies } else { plies - 1 };
        let successors = position.successors();
        let mut answer = !wanted && !successors.is_empty();
        for next in successors {
            if self.wins(next, side, left)? == wanted {
                answer = wanted;
                break;
            }
        }
        self.answers.insert((position, side, plies), answer);
        Some(answer)
    }
}
