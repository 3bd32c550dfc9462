//! All that a session needs of a game.

use std::time::Duration;

use super::game_line::GameLine;
use super::refusal::Refusal;
use crate::rules::Player;
use crate::view::{Key, Reply, Score, Steps, View};

/// The rounds of one game: a duel or the puzzle.
pub trait Activity {
    /// The first words of the round.
    fn opening(&self) -> Reply;

    /// Carries out an action, or refuses it and leaves the board and the turn as they were.
    fn act(&mut self, action: Action) -> Result<Reply, Refusal>;

    /// Whether the round has a result.
    fn is_over(&self) -> bool;

    /// Whether the round has moves and no result, so that to replace it would lose something.
    fn is_in_progress(&self) -> bool;

    /// Whether part of a move has been sent, which undo would take back before anything else.
    fn has_half_a_move(&self) -> bool;

    /// Whether the round is a retry in which one move has been tried, and has not ended the game.
    fn has_one_retried_move(&self) -> bool {
        false
    }

    /// The results of the rounds so far.
    fn score(&self) -> Score;

    /// The game as it stands.
    fn view(&self, context: Context) -> View;

    /// The position and the turn in words.
    fn describe(&self) -> Vec<String>;

    /// A copy of it. A trait object cannot implement `Clone`.
    fn copy(&self) -> Box<dyn Activity>;

    /// Whether the answer to the latest action is still being worked out.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Thinks for a slice of time, and returns the rest of that answer once it is there.
    fn think(&mut self) -> Option<Reply> {
        None
    }

    /// While the computer chooses its move: the least time that a screen should let that take.
    fn move_pause(&self) -> Option<Duration> {
        None
    }

    /// How far that thought has come, if it is long enough to be worth showing.
    fn progress(&self) -> Option<Steps> {
        None
    }

    /// What to say if the input ends now, in the middle of something that takes several lines.
    fn unfinished_input(&self) -> Option<String> {
        None
    }

    /// The round as one line, if it has a move. `game_name` is the word that chooses this game.
    fn line(&self, _game_name: &'static str) -> Option<GameLine> {
        None
    }
}

/// A command that the current game carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    Move(&'a str, Source),
    /// A whole move of either side, which the computer does not answer.
    Replay(&'a str),
    Undo,
    Redo,
    Hint,
    Review,
    /// Shows best play after the move with this number, or else behind the latest verdict or hint.
    Why(Option<usize>),
    /// Goes back before the move with this number, or else the one that a review would open on.
    Retry(Option<usize>),
    /// The next round if this one is over, or else this one again, perhaps with a chosen opener.
    Begin(Option<Player>),
}

/// Where lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Terminal,
    /// A pipe. Its lines may be a file of squares, and it cannot answer a question.
    Script,
}

/// What a view depends on besides the game.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The next line so far. The picture picks out what it names.
    pub typed: &'a str,
    /// Whether the picture picks out the latest hint.
    pub shows_hint: bool,
    /// Whether to offer undo as the way back to the game that a fresh start has replaced.
    pub has_earlier_game: bool,
}

/// What a player can do in a round, for the list of keys.
pub struct Controls {
    pub for_move: Key,
    pub for_coach: Key,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_over: bool,
}

impl Controls {
    /// The keys for a move, undo, redo and the coach, or after the round's end for the next.
    pub fn keys(self, context: Context) -> Vec<Key> {
        let undo = if context.has_earlier_game {
            Key::new("u", "the earlier game")
        } else {
            Key { works: self.can_undo, ..Key::new("u", "undo") }
        };
        if self.is_over {
            return vec![Key::new("y", "play again"), undo];
        }
        let redo = Key { works: self.can_redo, ..Key::new("r", "redo") };
        vec![self.for_move, undo, redo, self.for_coach]
    }
}
