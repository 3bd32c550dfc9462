//! Opens the game of a pasted line. Three ideas decide what happens, and each has one function.
//!
//! - What a line opened is not yet the player's game: [`Session::open_as_if_alone`].
//! - A line is compared with the player's games, on the board and on disk: [`Session::open_line`].
//! - The score belongs to the players, and not to one game: [`OpenGame::keep_score_of`].

use super::Session;
use super::open_game::{OpenGame, Origin};
use super::pieces::{Checkpoint, Pieces};
use super::saved_games::SavedGame;
use crate::games::activity::Action;
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;
use crate::view::{Change, Reply, Tone};

impl Session {
    /// Opens the game of a pasted command, or waits for the rest of it.
    pub(super) fn open(&mut self, mut pieces: Pieces) -> Result<(), Refusal> {
        let game = pieces.read(self.game.settings.seed);
        let result = game.map(|game| self.open_as_if_alone(game, &mut pieces));
        self.pieces = Some(pieces);
        result
    }

    /// Takes back what earlier lines and earlier `pieces` of this line have opened, and then opens
    /// this game. It leaves the way back in `pieces`, in case another piece follows.
    fn open_as_if_alone(&mut self, game: OpenGame, pieces: &mut Pieces) {
        let shown = self.game.line();
        if let Some(checkpoint) = pieces.checkpoint.take() {
            self.autosave.roll_back(&self.game, checkpoint.on_disk);
            self.replace_game(checkpoint.game);
            self.set_aside = checkpoint.set_aside;
        }
        let mut checkpoint = Checkpoint {
            game: self.game.clone(),
            set_aside: self.set_aside.clone(),
            on_disk: None,
        };

        // A small game against the computer always opens afresh, so that a seed repeats its moves.
        let line = game.line_to_save().or(game.line().filter(|line| line.opponent.is_none()));
        while self.gives_way_to(line.as_ref()) {
            self.put_the_earlier_game_back();
        }
        let mut game = OpenGame { origin: Origin::PastedLine, ..game };
        // The score is the one that was on the screen. After a stray line of another game or
        // opponent, it is that of the player's own game.
        let players = |it: &OpenGame| (it.settings.game, it.settings.level());
        let scores = [&checkpoint.game, &self.game];
        if let Some(earlier) = scores.into_iter().find(|it| players(it) == players(&game)) {
            game.keep_score_of(earlier);
        }
        match line {
            Some(line) => self.open_line(game, &line),
            None => self.switch_to(game),
        }
        // A line with no new move can still have brought its game back onto the board.
        if self.reply.change == Change::Nothing && self.game.line() != shown {
            self.reply.change = Change::Started;
        }
        checkpoint.on_disk = self.autosave.line_on_disk(&self.game);
        pieces.checkpoint = Some(Box::new(checkpoint));
    }

    /// Whether the game on the board gives way to the one that it replaced, before the `next` line
    /// is opened. A pasted game stays only for another line of the same game.
    fn gives_way_to(&self, next: Option<&GameLine>) -> bool {
        let is_its_line = next.zip(self.game.line()).is_some_and(|(next, it)| next.belongs_to(&it));
        // A finished game must not hide the player's game from a line that only happens to start
        // with the same moves.
        let is_in_the_way = self.game.activity.is_over()
            && self.set_aside.last().is_some_and(|earlier| earlier.activity.is_in_progress());
        match self.game.origin {
            Origin::Player => false,
            Origin::PastedLine => !is_its_line || is_in_the_way || self.game.is_a_remembered_line(),
            Origin::OldLine => true,
        }
    }

    /// Opens a `game` with this `line`, from the prompt or from the command line.
    ///
    /// Early in a game, a line can belong to several of the player's games. Then the current game
    /// decides whether it is old, or else the unfinished saved game that was played last.
    pub(super) fn open_line(&mut self, game: OpenGame, line: &GameLine) {
        let current = self.game.line().filter(|current| line.belongs_to(current));
        let mut saved = self.autosave.saved_games().unwrap_or_default().games_of(line);
        if let Some(behind) = current.as_ref().and_then(|current| line.moves_behind(current)) {
            return self.open_old_line(game, behind, None);
        }
        let unfinished = saved.iter().find(|it| !it.line.is_over()).filter(|_| current.is_none());
        // A short line of a finished game may be the start of a rematch.
        let is_the_players = current.is_some() && self.game.origin == Origin::Player;
        let is_no_rematch = line.is_long_enough_to_tell() && !is_the_players;
        let finished = saved.iter().filter(|it| it.line.is_over() && is_no_rematch);
        for longer in unfinished.into_iter().chain(finished) {
            if let Some(behind) = line.moves_behind(&longer.line) {
                return self.open_old_line(game, behind, Some(longer));
            }
        }

        saved.retain(|it| line.continues(&it.line));
        let slot = self.autosave.slot_among(saved, &self.game);
        // Going back to a finished game must not take a later game's result off the score.
        let would_lose_a_result =
            self.game.activity.is_over() && self.game.activity.score() != game.activity.score();
        let is_another_saved_game = slot.is_some() && slot != self.game.slot;
        match current.filter(|_| !is_another_saved_game && !would_lose_a_result) {
            Some(current) if current == *line => {
                let text = "That line is your current game, with no new move.";
                self.reply = Reply::saying(Change::Nothing, text);
            }
            Some(current) => self.play_new_moves(&line.moves[current.moves.len()..]),
            None => {
                self.switch_to(OpenGame { slot, ..game });
                self.autosave.start_saving(&mut self.game);
            }
        }
    }

    /// Opens a `game` that is some moves `behind` a `saved` game, or else behind the current one.
    /// It gets no slot, so it is not saved until somebody moves in it.
    fn open_old_line(&mut self, game: OpenGame, behind: usize, saved: Option<&SavedGame>) {
        self.switch_to(OpenGame { origin: Origin::OldLine, ..game });
        // The folder is read again, because the switch can change which game `resume` opens.
        let (longer_game, way_back) = match saved {
            Some(saved) => {
                let mut games = self.autosave.saved_games().unwrap_or_default();
                ("A saved game", games.command_for(saved))
            }
            None => ("Your earlier game", "u".into()),
        };
        // The line may also be the start of a new game, so the notice does not call it old.
        let fact = format!("{longer_game} starts with the same moves and has {behind} more.");
        let notice = Tone::Neutral.says(format!("{fact} Type {way_back} for it."));
        let brief = format!("Longer game: type {way_back}.");
        self.reply = Reply::new(Change::Started, vec![notice.or_briefly(brief)]);
    }

    /// Plays the moves that a line adds to the current game, and reports only the last.
    fn play_new_moves(&mut self, moves: &[String]) {
        for choice in moves {
            self.act(Action::Replay(choice)).expect("the pasted game had the same moves");
        }
        self.set_aside.clear();
        self.adopt_round();
    }
}
