//! One game of tic-tac-toe: turns, moves and the end.

use std::{error::Error, fmt};

use super::{Board, Line, Occupied, Player, Square, check_for_win, place_marker};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed a line.
    Won(Player),
    /// The board filled up without a line.
    Tie,
}

/// The error of [`Game::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The square already holds a marker.
    Occupied(Occupied),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Occupied(occupied) => occupied.fmt(f),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl Error for MoveError {}

/// A game and the moves that led to it. It is small, so trying a move on a copy is cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    opener: Player,
    /// Only the first `played` entries are real moves. The others are placeholders.
    moves: [Square; 9],
    played: u8,
    outcome: Option<Outcome>,
    /// One move can complete two lines.
    winning_lines: [Option<Line>; 2],
}

impl Game {
    /// An empty board. `opener` is the player who moves first.
    pub fn new(opener: Player) -> Self {
        Self {
            board: Board::default(),
            opener,
            moves: [Square::CENTRE; 9],
            played: 0,
            outcome: None,
            winning_lines: [None; 2],
        }
    }

    /// Takes a square for the player whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        let player = self.turn();
        place_marker(&mut self.board, square, player).map_err(MoveError::Occupied)?;
        self.moves[usize::from(self.played)] = square;
        self.played += 1;

        if let Some(win) = check_for_win(&self.board) {
            self.outcome = Some(Outcome::Won(win.winner));
            self.winning_lines = [win.lines.first().copied(), win.lines.get(1).copied()];
        } else if self.played == 9 {
            self.outcome = Some(Outcome::Tie);
        }
        Ok(())
    }

    /// The markers on the board now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player who moves next.
    pub fn turn(&self) -> Player {
        self.mover(self.moves().len())
    }

    /// The squares taken so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves[..usize::from(self.played)]
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The lines that have won the game.
    pub(crate) fn winning_lines(&self) -> impl Iterator<Item = Line> {
        self.winning_lines.into_iter().flatten()
    }

    /// The player who makes the move with this index, counted from 0.
    fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.opener } else { self.opener.opponent() }
    }

    /// Each legal move, with the game that it leads to. The centre comes first, then the corners,
    /// then the edges, because a search ends sooner when it tries the best moves first.
    pub(crate) fn successors(self) -> impl Iterator<Item = (Square, Self)> + Clone {
        [5, 1, 3, 7, 9, 2, 4, 6, 8].iter().filter_map(move |&number| {
            let square = Square(number);
            let mut next = self;
            next.play(square).ok().map(|()| (square, next))
        })
    }

    /// The game as it was after its first `count` moves.
    pub(crate) fn rewound_to(&self, count: usize) -> Self {
        let mut earlier = Self::new(self.opener);
        for &square in &self.moves()[..count] {
            earlier.play(square).expect("these moves were legal the first time");
        }
        earlier
    }
}
