//! What differs between the two-player games. Each of them implements [`Variant`].

use std::time::Duration;

use super::level::Level;
use super::refusal::Refusal;
use super::verdict::{Judgement, Variation};
use crate::rules::{Outcome, Player};
use crate::search::Rng;
use crate::search::thought::{Progress, Thought};
use crate::view::{Ending, Key, Picture, Remark};

/// One position of a two-player game. It knows the game's rules, its messages, and how its computer
/// player and its coach find moves.
///
/// Three methods take a move from the prompt to the board: [`Self::read`] finds the move in a line,
/// [`Self::after`] gives the next position, and [`Self::picture`] turns that into tiles.
pub trait Variant: Copy + 'static {
    type Move: Copy + PartialEq;
    /// What the coach remembers during a game. Clones share it.
    type Memory: Clone + Default;

    /// The same game at its start, with `opener` to move.
    fn restarted(&self, opener: Player) -> Self;
    /// The position after a move, in a game that is not over.
    fn after(&self, choice: Self::Move) -> Result<Self, Refusal>;
    /// The player who moves next.
    fn turn(&self) -> Player;
    /// The move that led here.
    fn latest(&self) -> Option<Self::Move>;
    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;

    /// The facts about this game that are the same in every position.
    fn profile(&self) -> Profile;
    /// What the prompt asks for.
    fn question(&self, half: Option<u8>) -> Question;
    /// Reads a move. If its first `half` has been given, a single number is the second half.
    fn read(&self, line: &str, half: Option<u8>) -> Result<Selection<Self::Move>, Refusal>;
    /// Whether the rules have chosen the first half of the next move, as when Ultimate sends a
    /// player to a board.
    fn is_half_given(&self) -> bool {
        false
    }
    /// What a player types to make a move.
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
    /// What the latest move has gained, such as `claims board 5`. A list of moves shows this after
    /// the move.
    fn gain(&self) -> Option<Remark> {
        None
    }
    /// What a move would do besides taking its square.
    fn preview(&self, _: Self::Move) -> Option<Remark> {
        None
    }
    /// A sentence with a move and the coach's reason for or against it. It is `None` if that would
    /// need a search.
    fn explain(&self, _: Self::Move) -> Option<String> {
        None
    }
    /// The result of a finished game.
    fn ending(&self) -> Ending;
    /// The position in words.
    fn describe(&self) -> Vec<String>;
    /// The position as tiles.
    fn picture(&self, focus: &Focus<Self::Move>) -> Picture;

    /// The computer's move, in a game that is not over.
    fn computers_move(self, level: Level, rng: &mut Rng) -> Thought<Self::Move>;
    /// A good move and the reason for it, in a game that is not over.
    fn hint(self, memory: Self::Memory) -> Thought<Hint<Self::Move>>;
    /// Best play for both sides, starting with the hint's move. In a finished game it has no moves.
    fn best_play(self, memory: Self::Memory) -> Thought<Variation<Self::Move>>;
    /// Grades the move between each of these positions and the next, and counts each in `progress`.
    /// `computer` is the side that the computer plays, if it plays.
    fn judge(
        positions: Vec<Self>,
        computer: Option<Player>,
        memory: Self::Memory,
        progress: Progress,
    ) -> Thought<Judgement<Self::Move>>;
}

/// The facts about a game that are the same in every position.
pub struct Profile {
    pub title: &'static str,
    pub for_move: Key,
    /// One sentence on the aim of the game. Tic-tac-toe itself needs none.
    pub aim: Option<Remark>,
    pub has_nine_levels: bool,
    /// How long a screen waits after the player's mark before it shows the computer's.
    pub move_pause: Duration,
    /// The word for what the first half of a move chooses: `row` or `board`.
    pub half_noun: &'static str,
    /// Whether that half stays chosen when the second half names a taken square.
    pub half_survives_a_refusal: bool,
}

/// What the prompt asks for.
pub struct Question {
    /// The question in full, such as `a square (1-9)`.
    pub long: String,
    /// The question for a narrow window.
    pub short: String,
    /// A sentence that says what may be typed. It is shown after the cause of a refusal.
    pub accepted: &'static str,
}

/// A move that the coach recommends, and the messages about it.
pub struct Hint<M> {
    pub choice: M,
    pub messages: Vec<Remark>,
}

/// A move, or the first of its two numbers.
#[derive(Clone, Copy)]
pub enum Selection<M> {
    Whole(M),
    Half(u8),
}

/// What a picture should highlight.
pub struct Focus<M> {
    /// The first half of a move, whether it has been sent or only typed.
    pub half: Option<u8>,
    /// The move in the prompt.
    pub named: Option<M>,
    /// The move of a hint, or the better ones in a review.
    pub advised: Vec<M>,
    pub is_hint: bool,
}
