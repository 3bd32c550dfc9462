//! What differs between the two-player games. A new one implements [`Variant`], and nothing else.

use super::review::Verdict;
use crate::play::reply::{Refusal, Remark, Reply, Tone, listed};
use crate::play::settings::Level;
use crate::play::view::{Ending, Key, Picture};
use crate::rules::{Board, Cell, Line, Outcome, Player, Square, check_for_win};
use crate::search::Rng;

/// One position of a two-player game, which knows its rules, its words and how to think.
pub trait Variant: Copy + 'static {
    type Move: Copy + PartialEq;
    /// What the computer keeps from one slice of thought to the next.
    type Mind: Default;

    /// How many moves a review can judge in one slice of thought.
    const VERDICTS_PER_SLICE: usize;

    /// The same game from its start.
    fn restarted(&self, opener: Player) -> Self;
    /// The position after a move, in a game that is not over.
    fn after(&self, choice: Self::Move) -> Result<Self, Refusal>;
    /// The player who moves next.
    fn turn(&self) -> Player;
    /// The move that led here.
    fn latest(&self) -> Option<Self::Move>;
    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// The words that are the same in every position.
    fn cover(&self) -> Cover;
    /// What the prompt asks for, as in `a square (1-9)`; that in short; and what it accepts.
    fn question(&self, half: Option<u8>) -> (String, String, &'static str);
    /// Reads a move. After a first `half`, a lone number is the second.
    fn read(&self, line: &str, half: Option<u8>) -> Result<Entry<Self::Move>, Refusal>;
    /// The line that makes a move.
    fn typed(&self, choice: Self::Move) -> String;
    /// A move's name in a message.
    fn name(&self, choice: Self::Move) -> String;
    /// A player's name in a message.
    fn player(&self, player: Player) -> String {
        player.to_string()
    }
    /// What the latest move did besides taking its square.
    fn consequence(&self) -> Option<Remark> {
        None
    }
    /// What a move would do besides taking its square.
    fn preview(&self, _: Self::Move) -> Option<Remark> {
        None
    }
    /// The result of a finished game.
    fn ending(&self) -> Ending;
    /// The position in words.
    fn describe(&self) -> Vec<String>;
    /// The position as tiles.
    fn picture(&self, focus: &Focus<Self::Move>) -> Picture;

    /// A slice of thought on the computer's move. It is asked again until it has one.
    fn reply(&self, level: Level, mind: &mut Self::Mind, rng: &mut Rng) -> Option<Self>;
    /// A slice of thought on a hint. It is asked again until it has one.
    fn hint(&self, mind: &mut Self::Mind) -> Option<Reply>;
    /// Judges the move that led here from `before`.
    fn judge(&self, before: &Self, mind: &mut Self::Mind) -> Verdict<Self::Move>;
}

/// The words of a game that are the same in every position.
pub struct Cover {
    pub title: &'static str,
    pub for_move: Key,
    /// The point of the game, unless everyone knows it.
    pub aim: Option<Remark>,
    /// What the first half of a move chooses.
    pub half: &'static str,
    /// Whether that half stays chosen if the second is refused as taken.
    pub half_lasts: bool,
    /// The game's name in the command that resumes it, if a round is long enough to be worth that.
    pub resumed_as: Option<&'static str>,
}

/// A move, or the first of its two numbers.
#[derive(Clone, Copy)]
pub enum Entry<M> {
    Whole(M),
    Half(u8),
}

/// What a picture should pick out.
pub struct Focus<M> {
    /// The first half of a move, whether it has been sent or only typed.
    pub half: Option<u8>,
    /// The move in the prompt.
    pub named: Option<M>,
    /// The move of a hint, or the better ones in a review.
    pub advised: Vec<M>,
    pub is_hint: bool,
}

/// The ending of a game that the player of this name has won, or else of a tie.
pub fn ending_for(winner: Option<String>, last_mover: Player) -> Ending {
    let (tone, headline, result) = match winner {
        Some(name) => {
            (Tone::Player(last_mover), format!("{last_mover} WINS"), format!("{name} wins!"))
        }
        None => (Tone::Neutral, "A TIE".into(), "It's a tie.".into()),
    };
    Ending { headline: tone.says(headline), result: vec![tone.says(result)], notes: Vec::new() }
}

/// The lines that have won a board.
pub fn winning_lines(board: &Board) -> Vec<Line> {
    check_for_win(board).map_or(Vec::new(), |win| win.lines)
}

/// `Three in a line: row 1.`, if there are any such lines.
pub fn describe_lines(lines: &[Line]) -> Option<String> {
    (!lines.is_empty()).then(|| format!("Three in a line: {}.", listed(lines, "and")))
}

/// `X has 1 and 5; O has 3; free: 2, 4, 6, 7, 8 and 9`, given a way to list squares.
pub fn holdings(board: &Board, list: impl Fn(Vec<Square>) -> String) -> String {
    let holding = |cell| Square::all().filter(|square| square.of(board) == cell).collect();
    let [x, o, free] = [Cell::Taken(Player::X), Cell::Taken(Player::O), Cell::Empty].map(|cell| {
        Some(list(holding(cell))).filter(|names| !names.is_empty()).unwrap_or("none".into())
    });
    format!("X has {x}; O has {o}; free: {free}")
}
