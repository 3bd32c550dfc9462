//! Ultimate tic-tac-toe: a small board in each square of a big one.

use super::{Board, Cell, Outcome, Player, Square, check_for_win, place_marker};

/// A square of a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub board: Square,
    pub square: Square,
}

/// Why a move cannot be played. If there are several causes, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// The latest move sent the player to this other board.
    SentTo(Square),
    Closed(Square),
    Occupied(Move),
}

/// One position. It is small, so trying a move on a copy is cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ultimate {
    boards: [Board; 9],
    /// The big board, with a marker for each small one that is claimed.
    claims: Board,
    turn: Player,
    latest: Option<Move>,
    outcome: Option<Outcome>,
}

impl Ultimate {
    /// Nine empty boards. `opener` moves first, and may play anywhere.
    pub fn new(opener: Player) -> Self {
        Self {
            boards: Default::default(),
            claims: Board::default(),
            turn: opener,
            latest: None,
            outcome: None,
        }
    }

    /// Makes a move for the player whose turn it is. A refused move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<(), Illegal> {
        self.check_board(choice.board)?;
        let small = &mut self.boards[choice.board.index()];
        place_marker(small, choice.square, self.turn).map_err(|_| Illegal::Occupied(choice))?;
        if check_for_win(small).is_some() {
            place_marker(&mut self.claims, choice.board, self.turn).expect("the board was open");
        }
        self.outcome = match check_for_win(&self.claims) {
            Some(win) => Some(Outcome::Won(win.winner)),
            None => Square::all().all(|board| self.is_closed(board)).then_some(Outcome::Tie),
        };
        self.turn = self.turn.opponent();
        self.latest = Some(choice);
        Ok(())
    }

    /// The position after a move that is known to be legal.
    pub fn with(mut self, choice: Move) -> Self {
        self.play(choice).expect("the move is legal");
        self
    }

    /// Whether the next move may be in this board, and if not, why.
    pub fn check_board(&self, board: Square) -> Result<(), Illegal> {
        match self.sent_to() {
            _ if self.outcome.is_some() => Err(Illegal::GameOver),
            Some(given) if given != board => Err(Illegal::SentTo(given)),
            _ if self.is_closed(board) => Err(Illegal::Closed(board)),
            _ => Ok(()),
        }
    }

    /// The board that the next move must be in. It is `None` if the player may choose any open
    /// board: at the start, and after being sent to a closed one.
    pub fn sent_to(&self) -> Option<Square> {
        self.latest.map(|latest| latest.square).filter(|&board| !self.is_closed(board))
    }

    /// Whether a small board is claimed or full.
    pub fn is_closed(&self, board: Square) -> bool {
        self.holder(board).is_some() || !self.board(board).as_flattened().contains(&Cell::Empty)
    }

    /// Whether a small board has filled up with no line, and so counts for nobody.
    pub fn is_full(&self, board: Square) -> bool {
        self.is_closed(board) && self.holder(board).is_none()
    }

    /// The number of empty squares in open boards.
    pub fn free_squares(&self) -> usize {
        let open = Square::all().filter(|&board| !self.is_closed(board));
        let cells = open.flat_map(|board| self.board(board).as_flattened());
        cells.filter(|cell| matches!(cell, Cell::Empty)).count()
    }

    /// The player who has claimed a small board.
    pub fn holder(&self, board: Square) -> Option<Player> {
        match board.of(&self.claims) {
            Cell::Taken(player) => Some(player),
            Cell::Empty => None,
        }
    }

    /// One small board.
    pub fn board(&self, board: Square) -> &Board {
        &self.boards[board.index()]
    }

    /// The big board.
    pub fn claims(&self) -> &Board {
        &self.claims
    }

    /// The player who moves next.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The move that led here.
    pub fn latest(&self) -> Option<Move> {
        self.latest
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The player who has won, if one has.
    pub fn winner(&self) -> Option<Player> {
        match self.outcome? {
            Outcome::Won(winner) => Some(winner),
            Outcome::Tie => None,
        }
    }

    /// Each legal move in reading order, with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        let boards = Square::all().filter(move |&board| self.check_board(board).is_ok());
        itertools::iproduct!(boards, Square::all()).filter_map(move |(board, square)| {
            let choice = Move { board, square };
            let mut next = self;
            next.play(choice).ok().map(|()| (choice, next))
        })
    }
}
