//! Ultimate as a two-player game: how its moves are read, and what is said about them.

mod blame;
#[cfg(test)]
mod coach_tests;
mod conclusion;
mod hint;
mod levels;
mod picture;
mod ply;
#[cfg(test)]
mod reason_tests;
mod reasons;
mod review;
#[cfg(test)]
mod strength_tests;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::level::Level;
use super::parse::{not_a, parts, read_digit};
use super::refusal::Refusal;
use super::variant::{Focus, Hint, Profile, Question, Selection, Variant};
use super::verdict::{Judgement, Variation};
use super::words::{ending, holdings, listed};
use crate::rules::{Board, Illegal, Move, Outcome, Player, Square, Ultimate, check_for_win};
use crate::search::Rng;
use crate::search::thought::{Progress, Thought};
use crate::view::{Ending, Key, Picture, Remark, Tone};
use review::Memory;

impl Variant for Ultimate {
    type Move = Move;
    type Memory = Memory;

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

    fn profile(&self) -> Profile {
        let rule = "Your square sends your opponent to the board of that number.";
        Profile {
            title: "ULTIMATE",
            for_move: Key::example("1-9", "take a square"),
            aim: Some(Tone::Neutral.says(rule).or_briefly("Square picks next board.")),
            has_nine_levels: true,
            // Among 81 squares, a reply that comes at once is easy to miss.
            move_pause: Duration::from_millis(400),
            half_noun: "board",
            half_survives_a_refusal: true,
        }
    }

    fn question(&self, half: Option<u8>) -> Question {
        match self.sent_to().map(Square::number).or(half) {
            Some(board) => Question {
                long: format!("a square in board {board} (1-9)"),
                short: format!("board {board}"),
                accepted: "Type a square, 1-9, or ? for help.",
            },
            None => Question {
                long: "a board (1-9)".into(),
                short: "any board".into(),
                accepted: "Type a board and a square, as in 5 3.",
            },
        }
    }

    fn read(&self, line: &str, half: Option<u8>) -> Result<Selection<Move>, Refusal> {
        let read = |noun, field| {
            read_digit(noun, field, 9).map(|digit| Square::numbered(digit).expect("it is 1-9"))
        };
        let given = self.sent_to().or(half.and_then(Square::numbered));
        match (parts(line, ["board", "square"], given.is_some().into()), given) {
            (Some([Some(board), Some(square)]), _) => Ok(Selection::Whole(Move {
                board: read("board", board)?,
                square: read("square", square)?,
            })),
            (Some([None, Some(square)]), Some(board)) => {
                Ok(Selection::Whole(Move { board, square: read("square", square)? }))
            }
            (Some([Some(board), None]), _) => {
                let board = read("board", board)?;
                self.check_board(board).map_err(|illegal| refusal(self, illegal))?;
                Ok(Selection::Half(board.number()))
            }
            _ if line.len() == 1 => Err(not_a("move", line)),
            _ => Err(Refusal::because("A move is a board and a square.")),
        }
    }

    fn is_half_given(&self) -> bool {
        self.sent_to().is_some()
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

    fn gain(&self) -> Option<Remark> {
        let board = self.latest()?.board;
        let tone = Tone::Player(self.holder(board)?);
        let claim = format!("claims board {}", board.number());
        Some(match check_for_win(self.claims()).map(|win| win.lines[0]) {
            Some(line) => tone
                .says(format!("{claim} and wins with {}", reasons::boards_of(line)))
                .or_briefly(format!("wins with {}", reasons::name(line))),
            None => tone.says(claim),
        })
    }

    fn preview(&self, choice: Move) -> Option<Remark> {
        let next = self.after(choice).ok().filter(|next| next.outcome().is_none())?;
        let them = next.turn();
        let place =
            next.sent_to().map_or("any board".into(), |it| format!("board {}", it.number()));
        let remark = Tone::Player(them).says(format!("That would send {them} to {place}."));
        Some(remark.or_briefly(format!("Sends {them} to {place}.")))
    }

    fn ending(&self) -> Ending {
        let last_mover = self.turn().opponent();
        let is_won = self.outcome() != Some(Outcome::Tie);
        ending(is_won.then(|| last_mover.to_string()), last_mover)
    }

    fn describe(&self) -> Vec<String> {
        Square::all().map(|board| describe_board(self, board)).collect()
    }

    fn picture(&self, focus: &Focus<Move>) -> Picture {
        picture::of(self, focus)
    }

    fn computers_move(self, level: Level, rng: &mut Rng) -> Thought<Move> {
        Thought::new(levels::choose(self, level, rng.fork()))
    }

    fn hint(self, memory: Memory) -> Thought<Hint<Move>> {
        Thought::new(hint::find(self, memory.notebook))
    }

    fn best_play(self, memory: Memory) -> Thought<Variation<Move>> {
        Thought::new(hint::why(self, memory.notebook))
    }

    fn judge(
        positions: Vec<Self>,
        computer: Option<Player>,
        memory: Memory,
        progress: Progress,
    ) -> Thought<Judgement<Move>> {
        Thought::new(review::judge(positions, computer, memory, progress))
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
        Illegal::Occupied(choice) => Refusal::not_available(&game.name(choice))
            .or_briefly(format!("Square {} is taken.", choice.square.number())),
    }
}

fn numbers(squares: impl IntoIterator<Item = Square>, conjunction: &str) -> String {
    listed(squares.into_iter().map(Square::number), conjunction)
}

fn describe_board(game: &Ultimate, board: Square) -> String {
    let contents = match game.holder(board) {
        Some(holder) => format!("held by {holder}"),
        None if *game.board(board) == Board::default() => "empty".into(),
        None => holdings(game.board(board), |squares| numbers(squares, "and")),
    };
    format!("Board {}: {contents}.", board.number())
}
