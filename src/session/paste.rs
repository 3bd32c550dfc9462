//! A whole command that is pasted at the prompt, perhaps broken into several lines on its way.

use super::Session;
use super::line::{MAX_LINE, too_long};
use super::open_game::OpenGame;
use super::settings::{Choice, GameKind};
use super::setup::Setup;
use crate::games::activity::Action;
use crate::games::refusal::Refusal;
use crate::view::{Change, Reply};

/// The command of the latest line, in case the next line is more of it.
#[derive(Clone)]
pub struct Paste {
    text: String,
    /// Whether it plainly stops short, so that a line of numbers is its rest and not a move.
    is_cut: bool,
    opened: Opened,
}

/// What the pieces so far have put on the board. A line that is broken before an option or a comma
/// looks whole, so it is opened at once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opened {
    Nothing,
    NewGame,
    /// It carried on a kept game, or the one in hand.
    KnownGame,
}

impl Paste {
    /// A command's first piece, which is usually all of it.
    pub fn new(line: &str) -> Self {
        Self { text: line.to_owned(), is_cut: false, opened: Opened::Nothing }
    }

    /// The command with this line at its end, if the line is more of it.
    pub fn joined_with(self, line: &str) -> Option<Self> {
        // A mail program quotes every line.
        let line = line.trim_start_matches(['>', ' ']);
        let word = line.split(' ').next().unwrap_or_default();
        let has_a_list = self.text.contains("-moves");
        let is_another_list = has_a_list && line.contains("-moves");
        let is_more_of_a_list = self.is_cut && word.starts_with(char::is_numeric)
            || has_a_list && starts_inside_a_list(line);

        let gap = match awaited_word(&self.text) {
            Some(fits) => fits(word).then_some(" ")?,
            None if is_an_option(word) && !is_another_list => " ",
            None => is_more_of_a_list.then_some("")?,
        };
        Some(Self { text: format!("{}{gap}{line}", self.text), ..self })
    }
}

impl Session {
    /// Opens the game of a command, or waits for the rest of it.
    pub(super) fn open(&mut self, mut paste: Paste) -> Result<(), Refusal> {
        let text = &paste.text;
        let setup = Setup::read_command(text).map(|it| it.or_seed(self.game.settings.seed));
        let game = setup.and_then(|setup| OpenGame::set_up(&setup));
        paste.is_cut = awaited_word(text).is_some()
            || text.ends_with(',')
            || game.is_err() && ends_in_half_a_move(text);

        let result = match game {
            _ if text.len() > MAX_LINE => Err(too_long()),
            _ if paste.is_cut => Err(Refusal::because("That line may have been cut.")
                .advise("Paste the rest, or type show to drop it.")),
            Err(error) => {
                let cause = format!("Cannot open that: {}.", error.trim_end_matches('.'));
                Err(Refusal::because(cause).advise("Nothing has changed."))
            }
            Ok(game) => {
                paste.opened = self.open_pasted(game, paste.opened);
                self.keeper.start_keeping(&mut self.game);
                Ok(())
            }
        };
        // It stays too long, so any more of it is refused too, and not played as moves.
        paste.text.truncate(MAX_LINE + 1);
        self.paste = Some(paste);
        result
    }

    /// Opens a pasted game, in place of what the `earlier` pieces of its line opened.
    fn open_pasted(&mut self, game: OpenGame, earlier: Opened) -> Opened {
        if earlier == Opened::NewGame
            && let Some(before) = self.set_aside.pop()
        {
            let part = self.replace_game(before);
            self.keeper.forget(part);
        }
        let slot = self.keeper.slot_carried_on_by(&game, &self.game);
        let is_another_kept_game = slot.is_some() && slot != self.game.slot;
        let is_long = game.settings.game.is_long();
        match game.line().zip(self.game.line()).filter(|_| is_long && !is_another_kept_game) {
            Some((pasted, shown)) if pasted.carries_on(&shown) => {
                let moves = &pasted.record.moves[shown.record.moves.len()..];
                if !moves.is_empty() && earlier != Opened::KnownGame {
                    self.set_aside.clear();
                }
                self.play_colleagues_moves(moves);
            }
            // It adds several moves, or the computer has answered the earlier piece.
            Some((pasted, shown))
                if earlier == Opened::KnownGame && pasted.has_players_of(&shown) =>
            {
                self.game = OpenGame { slot: self.game.slot, ..game };
                self.greet(Some(self.game.settings.game));
            }
            _ => {
                self.switch_to(OpenGame { slot, ..game });
                return if slot.is_some() { Opened::KnownGame } else { Opened::NewGame };
            }
        }
        Opened::KnownGame
    }

    /// The latest move is the news.
    fn play_colleagues_moves(&mut self, moves: &[String]) {
        self.reply = Reply::saying(Change::Nothing, "That is this game, with no new move.");
        for choice in moves {
            self.act(Action::Replay(choice)).expect("the pasted game had the same moves");
        }
    }
}

/// If a command's last word needs another after it, the test that such a word has to pass.
fn awaited_word(command: &str) -> Option<fn(&str) -> bool> {
    match command.rsplit([' ', '-']).next()? {
        "tictactoe" => Some(|word| GameKind::named(word).is_some()),
        "vs" => Some(|word| Choice::opponent(word).is_ok()),
        "first" => Some(|word| Choice::first(word).is_ok()),
        "moves" => Some(|word| word.starts_with(char::is_numeric)),
        _ => None,
    }
}

/// A chat program may have made one dash of the two. A signature may start with dashes too.
fn is_an_option(word: &str) -> bool {
    word.starts_with('-') && ["vs", "first", "moves"].contains(&word.trim_start_matches('-'))
}

fn starts_inside_a_list(line: &str) -> bool {
    line.strip_prefix(',').is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
}

fn ends_in_half_a_move(command: &str) -> bool {
    let ends_in_its_list = command.rsplit('-').next().is_some_and(|end| end.starts_with("moves"));
    let last_move = command.rsplit([' ', ',']).next().unwrap_or_default();
    command.contains("ultimate") && ends_in_its_list && last_move.len() == 1
}
