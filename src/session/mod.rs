//! One run of the program: the current game, and the commands that work in every game.

mod autosave;
#[cfg(test)]
mod autosave_tests;
mod command;
mod fresh_start;
mod greeting;
mod help;
mod line;
mod move_list;
mod open_game;
mod paste;
mod pasted_line;
mod pieces;
mod saved_games;
#[cfg(test)]
mod score_tests;
mod settings;
mod setup;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Duration;

pub use line::{MAX_LINE, MAX_LINE_BYTES, ascii_equivalent, quoted};
pub use paste::{MAX_PASTE_BYTES, PastePart};
pub use settings::GameKind;
#[cfg(test)]
pub use settings::Settings;
pub use setup::{RUN_OPTIONS, Setup, Start, words_of};

use crate::games::activity::{Action, Context, Source};
use crate::games::game_line::GameLine;
use crate::games::level::Level;
use crate::games::refusal::Refusal;
use crate::save_folder::SaveFolder;
use crate::view::{Change, Key, Page, Reply, Review, Tone, View};
use autosave::Autosave;
use command::Command;
use line::tidy;
use open_game::{OpenGame, Origin};
use pieces::Pieces;

/// The answer to `--version`.
pub const VERSION: &str = concat!("tictactoe ", env!("CARGO_PKG_VERSION"));

/// Takes the player's lines one by one. After each, it has a reply and a view for the front end.
#[cfg_attr(test, derive(Clone))]
pub struct Session {
    game: OpenGame,
    /// The games that fresh starts have replaced since the latest move. Undo brings the last one
    /// back.
    set_aside: Vec<OpenGame>,
    source: Source,
    autosave: Autosave,
    /// Whether the round has a file only while its one new move is on the board. See
    /// [`Self::save_a_tried_move`].
    is_saved_for_now: bool,
    /// The latest line's command, if it was one like `tictactoe ultimate --moves 55`.
    pieces: Option<Pieces>,
    /// The level that Ultimate suggests while it is set up for two people.
    level_to_offer: Level,
    reply: Reply,
    /// The review that `retry` and `why` refer to. A move, a hint or another game ends it.
    latest_review: Option<Review>,
    closed: bool,
}

impl Session {
    /// Opens the first round. An error says what is wrong with the setup's list of moves.
    pub fn new(
        setup: &Setup,
        start: Start,
        source: Source,
        folder: SaveFolder,
    ) -> Result<Self, String> {
        let game = OpenGame::set_up(setup)?;
        let mut session = Self {
            game: OpenGame::new(setup.settings),
            set_aside: Vec::new(),
            source,
            autosave: Autosave::new(folder),
            is_saved_for_now: false,
            pieces: None,
            level_to_offer: Level::EASY,
            reply: Reply::default(),
            latest_review: None,
            closed: false,
        };
        // A run that saves nothing, such as a script, is not compared with the saved games.
        if session.autosave.line_to_write(&game).is_some() {
            session.open_as(session.meaning_of(&game), game);
        } else {
            session.game = game;
            session.greet(None);
        }
        let result = match start {
            Start::Play => Ok(()),
            Start::Resume(number) => session.resume(number),
            Start::ListGames => session.list_games(),
        };
        if let Err(refusal) = result {
            session.reply.messages.splice(..0, refusal.into_reply("").messages);
        }
        // An empty game may have been set aside, and there is no reason to go back to that.
        session.set_aside.clear();
        session.save();
        Ok(session)
    }

    /// Carries out one line, or refuses it and leaves the game as it was. Any line closes a page.
    ///
    /// Returns the cleaned line, which is safe to print. It is `None` if the bytes were not usable
    /// text.
    pub fn enter(&mut self, raw: &[u8]) -> Option<String> {
        self.finish_thinking();
        let page = self.close_page();
        let line = match &self.pieces {
            Some(pieces) => pieces.tidy_next(raw),
            None => tidy(raw),
        };
        if let Err(refusal) = line.clone().and_then(|line| self.carry_out(&line, page)) {
            self.reply = refusal.into_reply(self.view("").prompt.accepted);
            // Somebody who has come from the big board means to leave.
            if line.as_deref() == Ok("10") && !self.game.activity.is_over() {
                self.reply.messages.push(Tone::Neutral.says("Type q to exit."));
            }
        }
        self.save_a_tried_move();
        self.save();
        // In the small games this one call finishes the reply.
        self.think();
        line.ok()
    }

    /// Records which move an open review shows. `retry` and `why` start from that move.
    pub fn show_reviewed_move(&mut self, index: usize) {
        if let Some(Page::Review(review)) = &mut self.reply.page {
            review.opens_at = index;
        }
    }

    /// Whether the reply is still being worked out.
    pub fn is_thinking(&self) -> bool {
        self.game.activity.is_thinking()
    }

    /// While the computer chooses its move: how long a screen should wait at least before it shows
    /// that move.
    pub fn move_pause(&self) -> Option<Duration> {
        self.game.activity.move_pause()
    }

    /// While a review is being worked out: how many of its moves are done.
    pub fn moves_reviewed(&self) -> Option<usize> {
        self.game.activity.moves_reviewed()
    }

    /// Works on the reply for about 10 ms, if it is not finished.
    pub fn think(&mut self) {
        if let Some(rest) = self.game.activity.think() {
            self.reply.extend(rest);
            self.save();
        }
    }

    /// Works on the reply until it is finished.
    pub fn finish_thinking(&mut self) {
        while self.is_thinking() {
            self.think();
        }
    }

    /// Whether part of a move has been sent, which `u` would take back.
    pub fn has_half_a_move(&self) -> bool {
        self.game.activity.has_half_a_move()
    }

    /// Whether the player has asked to exit.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The state of the game. `typed` is what the player has typed of the next line so far.
    pub fn view(&self, typed: &str) -> View {
        let typed = tidy(typed.as_bytes()).unwrap_or_default();
        let mut view = self.game.activity.view(Context {
            typed: &typed,
            shows_hint: self.reply.is_hint,
            has_earlier_game: self.offers_the_earlier_game(),
        });
        let game = self.game.settings.game;
        view.keys.extend(self.opponent_to_offer().map(|line| Key::new(&line, "play the computer")));
        if game == GameKind::Board {
            view.keys.push(Key::extra("classic", "rows and columns"));
            view.keys.push(Key::extra("loshu", "the magic square"));
        }
        if game != GameKind::Ultimate {
            view.keys.push(Key::extra("ultimate", "a deeper game"));
        }
        view.keys.push(Key::new("?", "help, more games"));
        view.keys.push(Key::new(if game.exits_on_ten() { "10" } else { "q" }, "exit"));
        view
    }

    /// The page to show, if the reply has one. While a move is being typed there is none, because
    /// the player needs to see the board.
    pub fn page(&self, typed: &str) -> Option<&Page> {
        let typed = tidy(typed.as_bytes()).unwrap_or_default();
        let command = Command::read(&typed, self.game.settings.game, self.source);
        // Half-typed commands such as `ret` also count as moves, so look for a digit too.
        let is_a_move = matches!(command, Ok(Command::Act(Action::Move(..))))
            && typed.contains(|character: char| character.is_ascii_digit());
        self.reply.page.as_ref().filter(|_| !is_a_move)
    }

    /// The answer to the latest line. An empty line and the help do not replace its messages.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// The score as a line of text, once a round has been finished.
    pub fn score(&self) -> Option<String> {
        let score = self.game.activity.score();
        score.has_a_round().then(|| score.sentence())
    }

    /// What to say if the input ends now, in the middle of a square that takes several lines.
    pub fn unfinished_input(&self) -> Option<String> {
        self.game.activity.unfinished_input()
    }

    /// Leaves the current game. Returns the lines that tell the player how to get it back.
    pub fn leave(&mut self) -> Vec<String> {
        // Every move has been saved already. This only tries once more if the latest save failed.
        self.save();
        self.autosave.mark_as_last_open(&self.game);
        self.farewell()
    }

    /// Closes the open page, and returns it. A review is remembered for `retry` and `why`.
    fn close_page(&mut self) -> Option<Page> {
        if let Some(Page::Review(review)) = &self.reply.page {
            self.latest_review = Some(review.clone());
        }
        self.reply.page.take()
    }

    /// Carries out a clean line. `page` is the page that was open when the line was sent.
    fn carry_out(&mut self, line: &str, page: Option<Page>) -> Result<(), Refusal> {
        if line.is_empty() {
            // Closing the page of `why` goes back to the review.
            if let Some(Page::Why { .. }) = page {
                self.reply.page = self.latest_review.clone().map(Page::Review);
            }
            return Ok(());
        }
        if let Some(mut pieces) = self.pieces.take()
            && pieces.join(line)
        {
            self.unsave_a_tried_move();
            return self.open_pieces(pieces);
        }
        let game = self.game.settings.game;
        let over = self.game.activity.is_over();
        let shown = self.latest_review.as_ref().map(|review| review.opens_at + 1);
        let command = Command::read(line, game, self.source)?;
        if !command.stays_with_the_moves_so_far() {
            self.unsave_a_tried_move();
        }
        match command {
            Command::Help => self.reply.page = Some(Page::Help(help::page(game))),
            Command::Version => self.reply = Reply::saying(Change::Nothing, VERSION),
            Command::Show => {
                let mut lines = self.game.activity.describe();
                lines.extend(self.view("").retry_label.map(|label| label.text));
                lines.push(self.game.activity.score().sentence());
                self.reply.page = Some(Page::Summary(lines));
            }
            Command::Moves => {
                let none = || Refusal::because("There is no list of moves to show.");
                let line = self.game.line().ok_or_else(none)?;
                self.reply.page = Some(Page::Command(line.labelled()));
            }
            Command::Quit => self.closed = true,
            Command::No if over => self.closed = true,
            Command::Yes if over => self.play_again()?,
            Command::Yes | Command::No => return Err(Refusal::because("The round is not over.")),
            Command::New => self.start_afresh(None)?,
            Command::Choose(choice) => self.start_afresh(Some(choice))?,
            Command::Open(command) => self.open_pieces(Pieces::new(command))?,
            Command::Games => self.list_games()?,
            Command::Resume(number) => self.resume(number)?,
            Command::Retry(number) => self.retry(number.or(shown))?,
            Command::Why(number) => self.act(Action::Why(number.or(shown)))?,
            Command::Act(Action::Undo) if self.undo_brings_back() => self.bring_back(),
            Command::Act(Action::Hint) if over => return Err(Refusal::round_is_over()),
            Command::Act(action) => self.act(action)?,
        }
        Ok(())
    }

    /// Hands an action to the game, and keeps the session in step with what it did.
    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.reply = self.game.activity.act(action)?;

        // `why` leads back to the review. After any other action the review is out of date.
        if !matches!(action, Action::Why(_)) {
            self.latest_review = None;
        }
        // Half a move, such as a board without its square, does not count as a move.
        if self.reply.change == Change::Nothing {
            return Ok(());
        }
        // A move makes the round worth saving. The first move of a retry may soon be given up.
        if matches!(action, Action::Move(..)) && !self.game.activity.has_one_retried_move() {
            self.adopt_round();
        }
        // From now on undo has to take this move back, so it cannot bring an earlier game back.
        if matches!(action, Action::Move(..) | Action::Redo) {
            self.set_aside.clear();
        }
        Ok(())
    }

    /// Makes the round on the board the player's own, and saves it from now on.
    fn adopt_round(&mut self) {
        self.game.origin = Origin::Player;
        self.is_saved_for_now = false;
        self.autosave.start_saving(&mut self.game);
    }

    /// Starts to save a retry that has its first new move, because the window may be closed at any
    /// moment. The file goes when that move does: somebody who tries five moves wants no five files.
    fn save_a_tried_move(&mut self) {
        let has_a_new_move =
            |line: GameLine| line.retry.is_some_and(|it| line.moves.len() > it.start);
        if self.game.slot.is_none() && self.game.line().is_some_and(has_a_new_move) {
            self.autosave.start_saving(&mut self.game);
            self.is_saved_for_now = true;
        }
    }

    /// Takes back [`Self::save_a_tried_move`]. If the file could not be written, the round stays
    /// among those to be saved, so that the player is not told of the failure again and again.
    fn unsave_a_tried_move(&mut self) {
        if mem::take(&mut self.is_saved_for_now) && self.autosave.saved_state(&self.game).is_some()
        {
            self.autosave.roll_back(&self.game, None);
            self.game.slot = None;
        }
    }

    fn list_games(&mut self) -> Result<(), Refusal> {
        self.reply.page = Some(Page::Summary(self.autosave.saved_games()?.list()));
        Ok(())
    }

    /// Saves the current game, if it is being saved and has changed.
    fn save(&mut self) {
        self.reply.messages.extend(self.autosave.save(&self.game));
    }
}
