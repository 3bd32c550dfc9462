//! What a session needs from a game: the trait `Activity`, and the types that it uses.

use std::time::Duration;

use super::game_line::GameLine;
use super::refusal::Refusal;
use super::rounds::Purpose;
use crate::rules::Player;
use crate::view::{Key, Reply, Score, View};

/// A game as the session sees it, round after round. `Duel` implements this for the two-player
/// games, and `Puzzle` for Lo Shu.
pub trait Activity {
    /// The messages that are shown when the round opens.
    fn opening(&self) -> Reply;

    /// Carries out an action, or refuses it and leaves the board and the turn as they were.
    fn act(&mut self, action: Action) -> Result<Reply, Refusal>;

    /// Says what is to become of each of the clean `lines` of a paste. Lines that get no answer
    /// are typed as they are.
    fn read_paste(&self, _lines: &mut dyn Iterator<Item = String>) -> Vec<LineInPaste> {
        Vec::new()
    }

    /// The answer to a pasted square with this `fault`, once the lines above it have been typed.
    fn refuse_square(&self, fault: Refusal) -> Refusal {
        fault
    }

    /// Whether the round has a result.
    fn is_over(&self) -> bool;

    /// Whether the round has moves but no result yet. Replacing such a round would lose something.
    fn is_in_progress(&self) -> bool;

    /// Whether part of a move has been sent, such as a row without its column. Undo takes that back
    /// first.
    fn has_half_a_move(&self) -> bool;

    /// Why the round is being played.
    fn purpose(&self) -> Purpose {
        Purpose::ForTheScore
    }

    /// Says why a round that a list of moves has set up is being played. The puzzle has no such
    /// round.
    fn set_purpose(&mut self, _purpose: Purpose) {}

    /// Whether the round is a retry with exactly one new move, which has not ended the game.
    fn has_one_retried_move(&self) -> bool {
        false
    }

    /// The results of the rounds so far.
    fn score(&self) -> Score;

    /// Takes over the score of the `earlier` game, which had the same two players. The puzzle has
    /// no line of moves to open, and never does this.
    fn keep_score_of(&mut self, _earlier: &dyn Activity) {}

    /// The game as it is now, ready to show.
    fn view(&self, context: Context) -> View;

    /// The position and the turn in words.
    fn describe(&self) -> Vec<String>;

    /// A copy of the game. A trait object cannot implement `Clone`, so this takes its place.
    fn copy(&self) -> Box<dyn Activity>;

    /// Whether the answer to the latest action is still being worked out.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Thinks for about 10 ms. Once the thinking is finished, it returns the rest of the answer.
    fn think(&mut self) -> Option<Reply> {
        None
    }

    /// While the computer chooses its move: how long a screen should wait at least before it shows
    /// that move.
    fn move_pause(&self) -> Option<Duration> {
        None
    }

    /// While a review is being worked out: how many of its moves are done.
    fn moves_reviewed(&self) -> Option<usize> {
        None
    }

    /// What to say if the input ends now, in the middle of a square that takes several lines.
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
    /// A move from a list of moves. It may be either side's, and the computer does not answer it.
    Replay(&'a str),
    Undo,
    Redo,
    Hint,
    Review,
    /// Shows best play after the move with this number. Without one, after the latest verdict or
    /// hint.
    Why(Option<usize>),
    /// Goes back before the move with this number. Without one, before the review's key move.
    Retry(Option<usize>),
    /// Starts the next round if this one is over, and otherwise restarts this one. It may name the
    /// player who moves first.
    Begin(Option<Player>),
}

/// Where lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Terminal,
    /// A pipe. Its lines may come from a file of squares, and nobody is there to answer a question.
    Script,
}

/// What becomes of one line of a paste.
#[derive(Clone)]
pub enum LineInPaste {
    /// It is typed as it is.
    Typed,
    /// It is left out, because it is a table's border or an earlier line of a square.
    LeftOut,
    /// It is the last line of a square. This text is typed in its place, and has the whole square.
    WholeSquare(String),
    /// It is the last line of a square that cannot be read. The refusal is boxed, because a paste
    /// can have 500,000 lines and each would take its space.
    FaultySquare(Box<Refusal>),
}

/// What a view depends on besides the game.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// What the player has typed of the next line. The picture highlights the square that it names.
    pub typed: &'a str,
    /// Whether the picture highlights the move of the latest hint.
    pub shows_hint: bool,
    /// Whether to offer undo as the way back to the game that a fresh start has replaced.
    pub has_earlier_game: bool,
}

/// What a player can do in a round. The list of commands beside the board is made from this.
pub struct Controls {
    pub for_move: Key,
    pub for_coach: Key,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_over: bool,
}

impl Controls {
    /// The list of commands: a move, undo, redo and the coach. After the round's end: play again
    /// and undo.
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
