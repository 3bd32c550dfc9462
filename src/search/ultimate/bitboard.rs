//! A bitboard: a position of Ultimate that is stored as sets of bits. It repeats the rules in a
//! form that is many times faster, and only the search uses it.
//!
//! Boards and squares are indices from 0 to 8 here. A test checks that it agrees with
//! `rules::Ultimate`.

use std::array;

use super::claim_odds::claim_odds;
use super::estimate::{Estimate, estimate};
use crate::rules::{Move, Player, Square, Ultimate};
use crate::search::squares::{self, ALL, Squares, completions, contains, members};

/// Every claimed board is stored as these marks, whichever line claimed it.
const TOP_ROW: Squares = 0o007;
/// Every full board is stored as these marks of X and O, which make no line.
const FULL: (Squares, Squares) = (0o345, 0o432);

/// A move in one byte: nine times the board's index, plus the square's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(u8);

impl Place {
    /// The same move as a `rules::Move`.
    pub fn to_move(self) -> Move {
        let numbered = |index: usize| Square::numbered(index as u8 + 1).expect("it is below 9");
        Move { board: numbered(self.board()), square: numbered(self.square()) }
    }

    fn board(self) -> usize {
        usize::from(self.0 / 9)
    }

    fn square(self) -> usize {
        usize::from(self.0 % 9)
    }
}

/// The parts of a position that still affect the game, as one side sees them. The prover's tables
/// use it as their key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PositionKey {
    boards: [u16; 9],
    /// The set of boards that the next move may be in. One more bit says whose move it is.
    turn: u16,
}

impl PositionKey {
    /// A hash of the key that is the same on every machine.
    pub fn mixed(&self) -> u32 {
        let mix = |hash: u64, &board: &u16| {
            (hash.rotate_left(23) ^ u64::from(board)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        (self.boards.iter().fold(u64::from(self.turn) << 32, mix) >> 32) as u32
    }
}

/// What one player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Side {
    marks: [Squares; 9],
    /// For each board, the index of its arrangement as this player sees it. The marks in a closed
    /// board no longer matter, so a closed board has one of only three: mine, theirs or [`FULL`].
    arrangements: [u16; 9],
    claimed: Squares,
    /// The open boards that one more mark would claim.
    claimable: Squares,
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitboard {
    /// X's side, and then O's.
    sides: [Side; 2],
    turn: Player,
    closed: Squares,
    /// The boards that the next move may be in. A finished game has none.
    allowed: Squares,
    free_squares: u8,
}

impl Bitboard {
    /// The same position as a bitboard.
    pub fn of(game: &Ultimate) -> Self {
        let mut bitboard = Self {
            sides: Default::default(),
            turn: game.turn(),
            closed: 0,
            allowed: 0,
            free_squares: game.free_squares() as u8,
        };
        for board in Square::all() {
            for (side, player) in bitboard.sides.iter_mut().zip([Player::X, Player::O]) {
                side.marks[board.index()] = squares::held_by(game.board(board), player);
                side.claimed = squares::held_by(game.claims(), player);
            }
            bitboard.update_board(board.index(), game.holder(board).is_some());
            bitboard.allowed |= Squares::from(game.check_board(board).is_ok()) << board.index();
        }
        bitboard
    }

    /// The player who moves next.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// Each legal move, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = Place> {
        members(self.allowed).flat_map(|board| {
            members(self.free(board)).map(move |square| Place((9 * board + square) as u8))
        })
    }

    /// The number of legal moves in an unfinished game.
    pub fn move_count(&self) -> u8 {
        self.sent_to().map_or(self.free_squares, |board| self.free(board).count_ones() as u8)
    }

    /// The number of free squares in open boards. No game from here has more plies than that.
    pub fn free_squares(&self) -> u8 {
        self.free_squares
    }

    /// The position after a legal move.
    pub fn after(mut self, place: Place) -> Self {
        let (board, square) = (place.board(), place.square());
        let me = &mut self.sides[self.turn as usize];
        let claims = contains(completions(me.marks[board]), square);
        let wins = claims & contains(completions(me.claimed), board);
        me.marks[board] |= 1 << square;
        me.claimed |= Squares::from(claims) << board;
        self.free_squares -= 1 + if claims { self.free(board).count_ones() as u8 } else { 0 };
        self.update_board(board, claims);
        let sent = if contains(self.closed, square) { ALL ^ self.closed } else { 1 << square };
        self.allowed = if wins { 0 } else { sent };
        self.turn = self.turn.opponent();
        self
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

    /// The fewest marks that would give a player a line of boards, if the other side never blocked.
    /// If no line is possible, the number is larger than any game has moves.
    pub fn marks_to_win(&self, player: Player) -> u32 {
        let boards = &self.side(player).arrangements;
        let needed = array::from_fn(|board| u32::from(claim_odds(boards[board]).marks_needed));
        squares::lines_of(needed).into_iter().map(|[a, b, c]| a + b + c).fold(u32::MAX, u32::min)
    }

    /// The position as this player sees it.
    pub fn key(&self, player: Player) -> PositionKey {
        let turn = self.allowed | u16::from(self.turn == player) << 9;
        PositionKey { boards: self.side(player).arrangements, turn }
    }

    /// A quick estimate for the player to move, with no search. The game must not be over.
    pub fn estimate(&self) -> Estimate {
        estimate(&self.me().arrangements, &self.them().arrangements, self.sent_to())
    }

    /// The move's prior: a guess, before any search, at how likely it is to be the best move. An
    /// ordinary move has 1. `next` is the position after it.
    pub fn prior(&self, place: Place, next: &Self) -> f32 {
        let (board, square) = (place.board(), place.square());
        let claims = contains(completions(self.me().marks[board]), square);
        let blocks = !claims && contains(completions(self.them().marks[board]), square);
        let threatens = contains(next.them().claimable & !self.me().claimable, board);
        let frees_choice = contains(next.closed, square);
        let sends_to_an_edge = !frees_choice && square % 2 == 1;
        // `docs/performance.md` says how these factors were fitted.
        let factor = |applies: bool, factor: f32| if applies { factor } else { 1.0 };
        factor(claims, 3.2)
            * factor(blocks, 2.5)
            * factor(threatens, 1.9)
            * factor(frees_choice, 0.33)
            * factor(sends_to_an_edge, 1.5)
            * factor(board == Square::CENTRE.index(), 6.3)
            * factor(board == square, 1.9)
    }

    fn side(&self, player: Player) -> &Side {
        &self.sides[player as usize]
    }

    fn me(&self) -> &Side {
        self.side(self.turn)
    }

    fn them(&self) -> &Side {
        self.side(self.turn.opponent())
    }

    fn free(&self, board: usize) -> Squares {
        ALL ^ (self.sides[0].marks[board] | self.sides[1].marks[board])
    }

    fn sent_to(&self) -> Option<usize> {
        self.allowed.is_power_of_two().then_some(self.allowed.trailing_zeros() as usize)
    }

    /// Updates the fields that depend on one board's marks.
    fn update_board(&mut self, board: usize, claimed: bool) {
        let free = if claimed { 0 } else { self.free(board) };
        self.closed |= Squares::from(free == 0) << board;
        for side in &mut self.sides {
            let claimable = completions(side.marks[board]) & free != 0;
            side.claimable = side.claimable & !(1 << board) | Squares::from(claimable) << board;
        }
        let [x, o] = &mut self.sides;
        let (xs, os) = match free {
            0 if contains(x.claimed, board) => (TOP_ROW, 0),
            0 if contains(o.claimed, board) => (0, TOP_ROW),
            0 => FULL,
            _ => (x.marks[board], o.marks[board]),
        };
        x.arrangements[board] = squares::key(xs, os) as u16;
        o.arrangements[board] = squares::key(os, xs) as u16;
    }
}
