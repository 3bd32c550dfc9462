//! Opens the game of a pasted line.
//!
//! [`Session::meaning_of`] says what a line is to the player's games, and changes nothing.
//! [`Session::open_as`] carries that answer out. [`Session::open_pasted`] prepares for them, and
//! [`Session::open_pieces`] deals with a line that comes in several pieces.

use super::Session;
use super::open_game::{OpenGame, Origin};
use super::pieces::{Checkpoint, Pieces};
use super::saved_games::SavedGame;
use crate::games::activity::Action;
use crate::games::refusal::Refusal;
use crate::view::{Change, Reply, Tone};

/// What a line is to the player's games. Each variant is a row of the table under "What a pasted
/// line does" in `docs/saved-games.md`.
pub enum Meaning {
    IsTheCurrentGame,
    ContinuesTheCurrentGame { new_moves: Vec<String> },
    ContinuesASavedGame(SavedGame),
    OldLineOfTheCurrentGame { moves_behind: usize },
    OldLineOfASavedGame { saved: SavedGame, moves_behind: usize },
    AnyOtherLine,
}

impl Session {
    /// Says what the line of a `pasted` game is to the player's games.
    ///
    /// Early in a game, a line can fit several of them. Then the current game decides whether it is
    /// old, or else the unfinished saved game that was played last.
    pub(super) fn meaning_of(&self, pasted: &OpenGame) -> Meaning {
        let Some(line) = pasted.line_to_compare() else { return Meaning::AnyOtherLine };
        let current = self.game.line().filter(|current| line.belongs_to(current));
        let current = current.filter(|_| !self.game.retries_an_unfinished_game());
        let saved_games = self.autosave.saved_games().unwrap_or_default().games_of(&line);

        if let Some(current) = &current
            && let Some(moves_behind) = line.moves_behind(current)
        {
            return Meaning::OldLineOfTheCurrentGame { moves_behind };
        }

        let unfinished = saved_games.iter().find(|it| !it.line.is_over() && current.is_none());
        // A line that starts like a finished game may be a rematch. It is taken for one if it is
        // short, or if it fits a game that the player is playing now.
        let fits_the_players_game = current.is_some() && self.game.origin == Origin::Player;
        let is_a_rematch = !line.is_long_enough_to_tell() || fits_the_players_game;
        let finished = saved_games.iter().filter(|it| it.line.is_over() && !is_a_rematch);
        for saved in unfinished.into_iter().chain(finished) {
            if let Some(moves_behind) = line.moves_behind(&saved.line) {
                return Meaning::OldLineOfASavedGame { saved: saved.clone(), moves_behind };
            }
        }

        let continued = self.autosave.game_continued_by(&line, saved_games, &self.game);
        let continues_another_game =
            continued.is_some() && continued.as_ref() != self.autosave.saved_state(&self.game);
        // Going back to a finished game must not take a later game's result off the score.
        let would_lose_a_result =
            self.game.activity.is_over() && self.game.activity.score() != pasted.activity.score();
        if let Some(current) = current
            && !continues_another_game
            && !would_lose_a_result
        {
            return match &line.moves[current.moves.len()..] {
                [] => Meaning::IsTheCurrentGame,
                moves => Meaning::ContinuesTheCurrentGame { new_moves: moves.to_vec() },
            };
        }
        match continued {
            Some(saved) => Meaning::ContinuesASavedGame(saved),
            None => Meaning::AnyOtherLine,
        }
    }

    /// Does what a line with this `meaning` asks for. `game` is the line's own game.
    pub(super) fn open_as(&mut self, meaning: Meaning, game: OpenGame) {
        match meaning {
            Meaning::IsTheCurrentGame => {
                let text = "That line is your current game, with no new move.";
                self.reply = Reply::saying(Change::Nothing, text);
            }
            Meaning::ContinuesTheCurrentGame { new_moves } => {
                // Each move replaces the reply, so only the last one is reported.
                for choice in &new_moves {
                    self.act(Action::Replay(choice)).expect("the pasted game had the same moves");
                }
                self.set_aside.clear();
                self.adopt_round();
            }
            Meaning::ContinuesASavedGame(saved) => {
                let slot = Some(self.autosave.slot_of(saved));
                self.switch_to(OpenGame { slot, ..game });
            }
            // An old line gets no slot, so it is not saved until somebody moves in it.
            Meaning::OldLineOfTheCurrentGame { moves_behind } => {
                self.switch_to(OpenGame { origin: Origin::OldLine, ..game });
                self.reply = old_line_notice("Your earlier game", moves_behind, "u");
            }
            Meaning::OldLineOfASavedGame { saved, moves_behind } => {
                self.switch_to(OpenGame { origin: Origin::OldLine, ..game });
                // The folder is read again, because the switch can change what `resume` opens.
                let way_back = self.autosave.saved_games().unwrap_or_default().command_for(&saved);
                self.reply = old_line_notice("A saved game", moves_behind, &way_back);
            }
            Meaning::AnyOtherLine => {
                self.switch_to(game);
                self.autosave.start_saving(&mut self.game);
            }
        }
    }

    /// Opens a pasted `game`. `before` is the game that was on the board when its line came.
    fn open_pasted(&mut self, mut game: OpenGame, before: &OpenGame) {
        while self.is_a_stray_line_before(&game) {
            self.put_the_earlier_game_back();
        }
        game.origin = Origin::PastedLine;
        // The score belongs to the players, and not to one game. It is the one that was on the
        // screen, unless that was the score of a stray line with another game or opponent.
        if game.has_the_players_of(before) {
            game.keep_score_of(before);
        } else if game.has_the_players_of(&self.game) {
            game.keep_score_of(&self.game);
        }
        self.open_as(self.meaning_of(&game), game);
    }

    /// Whether the game on the board comes from a line that was probably pasted by mistake. Such a
    /// game must not hide the player's own game from the `next` line.
    fn is_a_stray_line_before(&self, next: &OpenGame) -> bool {
        match self.game.origin {
            Origin::Player => false,
            Origin::OldLine => true,
            Origin::PastedLine => {
                let lines = next.line_to_compare().zip(self.game.line());
                let is_the_same_game = lines.is_some_and(|(next, shown)| next.belongs_to(&shown));
                // The next line may only happen to start like a game that is over.
                let hides_an_unfinished_game = self.game.activity.is_over()
                    && self.set_aside.last().is_some_and(|it| it.activity.is_in_progress());
                !is_the_same_game || hides_an_unfinished_game || self.game.is_a_remembered_line()
            }
        }
    }

    /// Opens the game of a pasted command, or waits for the rest of it.
    pub(super) fn open_pieces(&mut self, mut pieces: Pieces) -> Result<(), Refusal> {
        let result = pieces.read(self.game.settings.seed).map(|game| {
            let checkpoint = self.open_in_place_of(pieces.checkpoint.take(), game);
            pieces.checkpoint = Some(Box::new(checkpoint));
        });
        self.pieces = Some(pieces);
        result
    }

    /// Takes back what the `earlier` pieces of a line have opened, and then opens this `game`.
    /// Returns the way back, in case another piece follows.
    fn open_in_place_of(&mut self, earlier: Option<Box<Checkpoint>>, game: OpenGame) -> Checkpoint {
        let shown = self.game.line();
        if let Some(checkpoint) = earlier {
            self.autosave.roll_back(&self.game, checkpoint.on_disk);
            self.replace_game(checkpoint.game);
            self.set_aside = checkpoint.set_aside;
        }
        let before = self.game.clone();
        let set_aside = self.set_aside.clone();
        self.open_pasted(game, &before);
        // A line with no new move can still have brought its game back onto the board.
        if self.reply.change == Change::Nothing && self.game.line() != shown {
            self.reply.change = Change::Started;
        }
        Checkpoint { game: before, set_aside, on_disk: self.autosave.line_on_disk(&self.game) }
    }
}

/// Says that a `longer_game` has more moves than a line, and what to type for it. The line may also
/// be the start of a new game, so the notice does not call it old.
fn old_line_notice(longer_game: &str, more_moves: usize, way_back: &str) -> Reply {
    let fact = format!("{longer_game} starts with the same moves and has {more_moves} more.");
    let notice = Tone::Neutral.says(format!("{fact} Type {way_back} for it."));
    let brief = format!("Longer game: type {way_back}.");
    Reply::new(Change::Started, vec![notice.or_briefly(brief)])
}
