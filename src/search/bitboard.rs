//! Ultimate in bits, for the search alone: a twin of the rules that is many times faster.
//!
//! Boards and squares are indices from 0 to 8 here. A test holds the twins to each other.

use super::estimate;
use super::squares::{self, ALL, Squares, completions, contains, members};
use crate::rules::{Player, Square, Ultimate};

/// What one player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Side {
    marks: [Squares; 9],
    claimed: Squares,
    /// The open boards that one more mark would claim.
    claimable: Squares,
}

/// A position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard {
    sides: [Side; 2],
    /// Whether the second of the sides is to move.
    turn: bool,
    closed: Squares,
    /// The boards that the next move may be in. A finished game has none.
    allowed: Squares,
}

impl Bitboard {
    /// The twin of a position.
    pub fn of(game: &Ultimate) -> Self {
        let mut twin = Self { turn: game.turn() == Player::O, ..Self::default() };
        for board in Square::all() {
            for (side, player) in twin.sides.iter_mut().zip([Player::X, Player::O]) {
                side.marks[board.index()] = squares::held_by(game.board(board), player);
                side.claimed = squares::held_by(game.claims(), player);
            }
            twin.update_board(board.index(), game.holder(board).is_some());
            twin.allowed |= Squares::from(game.check_board(board).is_ok()) << board.index();
        }
        twin
    }

    /// Each legal move, as a board and a square.
    pub fn moves(&self) -> impl Iterator<Item = (usize, usize)> {
        members(self.allowed)
            .flat_map(|board| members(self.free(board)).map(move |square| (board, square)))
    }

    /// Makes a legal move.
    pub fn play(&mut self, board: usize, square: usize) {
        let me = &mut self.sides[usize::from(self.turn)];
        let claims = contains(completions(me.marks[board]), square);
        let wins = claims & contains(completions(me.claimed), board);
        me.marks[board] |= 1 << square;
        me.claimed |= Squares::from(claims) << board;
        self.update_board(board, claims);
        let sent = if contains(self.closed, square) { ALL ^ self.closed } else { 1 << square };
        self.allowed = if wins { 0 } else { sent };
        self.turn = !self.turn;
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.allowed == 0
    }

    /// Whether the latest move won the game.
    pub fn is_won(&self) -> bool {
        squares::has_line(self.them().claimed)
    }

    /// Whether the player to move has a move that wins the game.
    pub fn can_win(&self) -> bool {
        self.me().claimable & completions(self.me().claimed) & self.allowed != 0
    }

    /// The points that the player to move can expect in an unfinished game, at a glance.
    pub fn estimate(&self) -> f32 {
        estimate::points(&self.me().marks, &self.them().marks, !self.allowed.is_power_of_two())
    }

    /// How many times likelier than a plain one the move to `next` is to be best. The factors were
    /// fitted to the choices of longer searches.
    pub fn prior(&self, board: usize, square: usize, next: &Self) -> f32 {
        let claims = contains(completions(self.me().marks[board]), square);
        let blocks = !claims && contains(completions(self.them().marks[board]), square);
        let threatens = contains(next.them().claimable & !self.me().claimable, board);
        let frees_choice = contains(next.closed, square);
        let sends_to_an_edge = !frees_choice && square % 2 == 1;
        let factors = [
            (claims, 3.2),
            (blocks, 2.5),
            (threatens, 1.9),
            (frees_choice, 0.33),
            (sends_to_an_edge, 1.5),
            (board == Square::CENTRE.index(), 6.3),
            (board == square, 1.9),
        ];
        factors.iter().map(|&(applies, factor)| if applies { factor } else { 1.0 }).product()
    }

    fn me(&self) -> &Side {
        &self.sides[usize::from(self.turn)]
    }

    fn them(&self) -> &Side {
        &self.sides[usize::from(!self.turn)]
    }

    fn free(&self, board: usize) -> Squares {
        ALL ^ (self.sides[0].marks[board] | self.sides[1].marks[board])
    }

    /// Brings `closed` and `claimable` up to date for one board.
    fn update_board(&mut self, board: usize, claimed: bool) {
        let free = if claimed { 0 } else { self.free(board) };
        self.closed |= Squares::from(free == 0) << board;
        for side in &mut self.sides {
            let claimable = completions(side.marks[board]) & free != 0;
            side.claimable = side.claimable & !(1 << board) | Squares::from(claimable) << board;
        }
    }
}
