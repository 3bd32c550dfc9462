//! Ultimate as a duel: how it reads, speaks and looks.

use super::mind::Mind;
use super::review::Verdict;
use super::variant::{
    Cover, Entry, Focus, Variant, describe_lines, ending_for, holdings, winning_lines,
};
use crate::play::parse::{not_a, parts, read_digit};
use crate::play::reply::{Refusal, Remark, Reply, Tone, listed};
use crate::play::settings::Level;
use crate::play::view::{Accent, Ending, Face, Key, Look, Picture, Tile};
use crate::rules::{Board, Cell, Illegal, Line, Move, Outcome, Player, Square, Ultimate};
use crate::search::Rng;

const LOOK: Look = Look { smallest_window: (24, 13), smallest_tile: (7, 3), ..Look::BIG };

impl Variant for Ultimate {
    type Move = Move;
    type Mind = Mind;

    const VERDICTS_PER_SLICE: usize = 1;

    fn restarted(&self, opener: Player) -> Self {
        Self::new(opener)
    }

    fn after(&self, choice: Move) -> Result<Self, Refusal> {
        let mut next = *self;
        next.play(choice).map(|()| next).map_err(|illegal| refusal(self, illegal))
    }

    fn turn(&self) -> Player {
        Ultimate::turn(self)
    }

    fn latest(&self) -> Option<Move> {
        Ultimate::latest(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Ultimate::outcome(self)
    }

    fn cover(&self) -> Cover {
        let rule = "Your square sends your opponent to the board of that number.";
        Cover {
            title: "ULTIMATE",
            for_move: Key::example("1-9", "take a square"),
            aim: Some(Tone::Neutral.says(rule).or_briefly("Square picks next board.")),
            half: "board",
            half_lasts: true,
            resumed_as: Some("ultimate"),
        }
    }

    fn question(&self, half: Option<u8>) -> (String, String, &'static str) {
        match self.sent_to().map(Square::number).or(half) {
            Some(board) => (
                format!("a square in board {board} (1-9)"),
                format!("board {board}"),
                "Type a square, 1-9, or ? for help.",
            ),
            None => (
                "a board (1-9)".into(),
                "any board".into(),
                "Type a board and a square, as in 5 3.",
            ),
        }
    }

    fn read(&self, line: &str, half: Option<u8>) -> Result<Entry<Move>, Refusal> {
        let read = |noun, field| {
            read_digit(noun, field, 9).map(|it| Square::numbered(it).expect("it is 1-9"))
        };
        let given = self.sent_to().or(half.and_then(Square::numbered));
        match (parts(line, ["board", "square"], given.is_some().into()), given) {
            (Some([Some(board), Some(square)]), _) => Ok(Entry::Whole(Move {
                board: read("board", board)?,
                square: read("square", square)?,
            })),
            (Some([None, Some(square)]), Some(board)) => {
                Ok(Entry::Whole(Move { board, square: read("square", square)? }))
            }
            (Some([Some(board), None]), _) => {
                let board = read("board", board)?;
                self.check_board(board).map_err(|illegal| refusal(self, illegal))?;
                Ok(Entry::Half(board.number()))
            }
            _ if line.len() == 1 => Err(not_a("move", line)),
            _ => Err(Refusal::because("A move is a board and a square.")),
        }
    }

    fn typed(&self, choice: Move) -> String {
        format!("{} {}", choice.board.number(), choice.square.number())
    }

    fn name(&self, choice: Move) -> String {
        format!("board {}, square {}", choice.board.number(), choice.square.number())
    }

    fn consequence(&self) -> Option<Remark> {
        let board = self.latest()?.board;
        self.is_closed(board).then(|| match self.holder(board) {
            Some(holder) => {
                Tone::Player(holder).says(format!("{holder} claims board {}.", board.number()))
            }
            None => Tone::Neutral.says(format!("Board {} is full.", board.number())),
        })
    }

    fn preview(&self, choice: Move) -> Option<Remark> {
        let next = self.after(choice).ok().filter(|next| next.outcome().is_none())?;
        let (them, place) = (next.turn(), destination(&next));
        let remark = Tone::Player(them).says(format!("That would send {them} to {place}."));
        Some(remark.or_briefly(format!("Sends {them} to {place}.")))
    }

    fn ending(&self) -> Ending {
        let last_mover = self.turn().opponent();
        ending_for(
            (self.outcome() != Some(Outcome::Tie)).then(|| last_mover.to_string()),
            last_mover,
        )
    }

    fn describe(&self) -> Vec<String> {
        Square::all().map(|board| describe_board(self, board)).collect()
    }

    fn picture(&self, focus: &Focus<Move>) -> Picture {
        let lines = winning_lines(self.claims());
        let previewed = focus.named.and_then(|choice| self.after(choice).ok());
        let tiles = Square::all().map(|board| board_tile(self, board, &lines, previewed, focus));
        let any_closed = Square::all().any(|board| self.is_closed(board));
        let mut description =
            Vec::from_iter(any_closed.then(|| format!("Boards: {}.", holdings_of_boards(self))));
        description.extend(describe_lines(&lines));
        description.extend(
            self.sent_to()
                .filter(|_| self.outcome().is_none())
                .map(|board| describe_board(self, board)),
        );
        Picture { description, ..Picture::new(LOOK, tiles.collect()) }
    }

    fn reply(&self, level: Level, mind: &mut Mind, rng: &mut Rng) -> Option<Self> {
        mind.reply(self, level, rng)
    }

    fn hint(&self, mind: &mut Mind) -> Option<Reply> {
        mind.hint(self)
    }

    fn judge(&self, before: &Self, mind: &mut Mind) -> Verdict<Move> {
        mind.judge(before, self)
    }
}

fn refusal(game: &Ultimate, illegal: Illegal) -> Refusal {
    match illegal {
        Illegal::GameOver => Refusal::round_is_over(),
        Illegal::SentTo(board) => Refusal::because(format!("Play in board {}.", board.number()))
            .advise(format!("The latest move took square {}.", board.number())),
        Illegal::Closed(board) => {
            let open = Square::all().filter(|&board| !game.is_closed(board));
            Refusal::because(format!("Board {} is closed.", board.number()))
                .advise(format!("Choose {}.", numbers(open, "or")))
        }
        Illegal::Occupied(Move { board, square }) => {
            let (board, square) = (board.number(), square.number());
            Refusal::not_available(&format!("board {board}, square {square}"))
                .or_briefly(format!("Square {square} is taken."))
        }
    }
}

fn numbers(squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
    listed(squares.into_iter().map(Square::number), conjunction)
}

/// Where the player to move has been sent.
pub fn destination(game: &Ultimate) -> String {
    game.sent_to().map_or("any board".into(), |board| format!("board {}", board.number()))
}

fn describe_board(game: &Ultimate, board: Square) -> String {
    let contents = match game.holder(board) {
        Some(holder) => format!("held by {holder}"),
        None if *game.board(board) == Board::default() => "empty".into(),
        None => holdings(game.board(board), |squares| numbers(squares, "and")),
    };
    format!("Board {}: {contents}.", board.number())
}

/// A full board is nobody's, and not free either.
fn holdings_of_boards(game: &Ultimate) -> String {
    let counts = |&board: &Square| !game.is_full(board);
    holdings(game.claims(), |boards| numbers(boards.into_iter().filter(counts), "and"))
}

/// A small board, or one big mark once it is claimed. `previewed` follows the move in the prompt.
fn board_tile(
    game: &Ultimate,
    board: Square,
    winning: &[Line],
    previewed: Option<Ultimate>,
    focus: &Focus<Move>,
) -> Tile {
    let free = game.check_board(board).is_ok() && focus.half.is_none_or(|it| it == board.number());
    let is_target = previewed.is_some_and(|next| next.check_board(board).is_ok());
    let is_winning = winning.iter().any(|line| line.squares().contains(&board));
    let is_latest = game.latest().is_some_and(|latest| latest.board == board);
    let (accent, tone) = match game.holder(board).map(Tone::Player) {
        Some(tone) if is_winning => (Some(Accent::Winning), tone),
        Some(tone) => (is_latest.then_some(Accent::Latest), tone),
        None if game.is_full(board) => (Some(Accent::Full), Tone::Quiet),
        None if is_target => (Some(Accent::Target), Tone::Player(game.turn().opponent())),
        None if free => (None, Tone::Player(game.turn())),
        None => (None, Tone::Quiet),
    };
    let tile =
        Tile { label: Some(board.number()), free, lit: free, tone, accent, ..Tile::default() };
    let squares =
        Square::all().map(|square| square_tile(game, Move { board, square }, free, focus));
    // In a review, the mark must not hide the square that would have been better.
    match game.holder(board).filter(|_| focus.advised.iter().all(|it| it.board != board)) {
        Some(holder) => Tile { face: Face::Mark(holder), ..tile },
        None => Tile { inner: squares.collect(), ..tile },
    }
}

/// Free squares show their numbers only in a board that is `in_play`.
fn square_tile(game: &Ultimate, choice: Move, in_play: bool, focus: &Focus<Move>) -> Tile {
    let cell = choice.square.of(game.board(choice.board));
    let (advised, latest) = (focus.advised.contains(&choice), game.latest() == Some(choice));
    let (face, tone) = match cell {
        Cell::Taken(player) if game.is_full(choice.board) => (Face::Mark(player), Tone::Quiet),
        Cell::Taken(player) => (Face::Mark(player), Tone::Player(player)),
        Cell::Empty if in_play || advised => {
            (Face::Symbol(char::from(b'0' + choice.square.number())), Tone::Neutral)
        }
        Cell::Empty => (Face::Blank, Tone::Quiet),
    };
    Tile {
        line: game.outcome().is_none().then(|| game.typed(choice)),
        free: in_play && cell == Cell::Empty,
        lit: focus.named == Some(choice),
        face,
        tone,
        accent: advised.then_some(Accent::Hint).or(latest.then_some(Accent::Latest)),
        ..Tile::default()
    }
}
