//! A whole command that is pasted at the prompt, perhaps broken into several lines on its way.

use super::Session;
use super::game_line::GameLine;
use super::keeper::Entry;
use super::open_game::OpenGame;
use super::setup::Setup;
use crate::games::activity::Action;
use crate::games::refusal::Refusal;
use crate::view::{Change, Reply};

/// The command of the latest line, in case the next line is more of it.
#[derive(Clone)]
pub struct Paste {
    text: String,
    fate: Fate,
}

#[derive(Clone)]
enum Fate {
    /// It plainly stops short, so nothing was opened.
    Cut,
    Refused,
    /// A line that is broken just before a comma looks whole, so this may have to be taken back.
    Opened(Box<Before>),
}

/// All that a paste has replaced.
#[derive(Clone)]
struct Before {
    game: OpenGame,
    set_aside: Vec<OpenGame>,
    /// What the disk had of the game that the paste carried on.
    stored: Option<GameLine>,
}

impl Paste {
    /// The command with this line at its end, if the line is more of it.
    fn joined_with(&self, line: &str) -> Option<String> {
        // A mail program quotes every line.
        let line = line.trim_start_matches(['>', ' ']);
        let has_a_list = self.text.contains("-moves");
        let is_another_list = has_a_list && line.contains("-moves");
        let is_awaited = matches!(self.fate, Fate::Cut) && line.starts_with(char::is_numeric);
        if starts_with_an_option(line) && !is_another_list {
            Some(format!("{} {line}", self.text))
        } else if is_awaited || has_a_list && starts_inside_a_list(line) {
            let gap = if lacks_a_value(&self.text) { " " } else { "" };
            Some(format!("{}{gap}{line}", self.text))
        } else {
            None
        }
    }
}

impl Session {
    /// The whole command, if this line goes on from the one before. What that opened is taken back.
    pub(super) fn join_paste(&mut self, line: &str) -> Option<String> {
        let paste = self.paste.take()?;
        let command = paste.joined_with(line)?;
        if let Fate::Opened(before) = paste.fate {
            self.keeper.take_back(&self.game.entry, before.stored);
            self.take_up(before.game);
            self.set_aside = before.set_aside;
        }
        Some(command)
    }

    /// Opens the game of a command, or waits for the rest of it.
    pub(super) fn open(&mut self, command: &str) -> Result<(), Refusal> {
        let setup = Setup::read_command(command).map(|it| it.or_seed(self.game.settings.seed));
        let (fate, result) = match setup.and_then(|setup| OpenGame::set_up(&setup)) {
            Ok(game) if !command.ends_with(',') => {
                (Fate::Opened(Box::new(self.open_pasted(game))), Ok(()))
            }
            Err(error) if !stops_short(command) => {
                let cause = format!("Cannot open that: {}.", error.trim_end_matches('.'));
                (Fate::Refused, Err(Refusal::because(cause).advise("Nothing has changed.")))
            }
            _ => {
                let refusal = Refusal::because("That line may have been cut.");
                (Fate::Cut, Err(refusal.advise("Paste the rest, or type show to drop it.")))
            }
        };
        self.paste = Some(Paste { text: command.to_owned(), fate });
        result
    }

    /// The entry for a game that came as a list of moves: the one that it carries on, or a new one.
    pub(super) fn entry_for(&self, game: &OpenGame) -> Entry {
        let line = game.line().filter(|line| line.game.is_long());
        let Some(line) = line.filter(|_| self.keeper.saves.is_writing) else {
            return Entry::default();
        };
        let kept = self.kept_games().unwrap_or_default();
        let carried_on = kept.carried_on_by(&line, self.game.entry.file().as_deref());
        let entry = carried_on.map(|entry| self.shared(entry)).unwrap_or_default();
        entry.start_keeping();
        entry
    }

    fn open_pasted(&mut self, game: OpenGame) -> Before {
        let entry = self.entry_for(&game);
        let before = Before {
            game: self.game.clone(),
            set_aside: self.set_aside.clone(),
            stored: entry.stored().map(|stored| stored.line),
        };
        let is_another_kept_game = entry.file().is_some() && entry.file() != self.game.entry.file();
        match game.line().zip(self.game.line()) {
            Some((pasted, shown))
                if pasted.game.is_long() && pasted.carries_on(&shown) && !is_another_kept_game =>
            {
                self.game.entry = entry;
                self.play_colleagues_moves(&pasted.record.moves[shown.record.moves.len()..]);
            }
            _ => self.switch_to(OpenGame { entry, ..game }),
        }
        before
    }

    /// The latest of them is the news.
    fn play_colleagues_moves(&mut self, moves: &[String]) {
        self.reply = Reply::saying(Change::Nothing, "That is this game, with no new move.");
        for choice in moves {
            self.act(Action::Replay(choice)).expect("the pasted game had the same moves");
            self.set_aside.clear();
        }
    }
}

/// A chat program may have made one dash of the two. A signature may start with dashes too.
fn starts_with_an_option(line: &str) -> bool {
    let word = line.split(' ').next().unwrap_or_default();
    word.starts_with('-') && ["vs", "first", "moves"].contains(&word.trim_start_matches('-'))
}

fn starts_inside_a_list(line: &str) -> bool {
    line.strip_prefix(',').is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
}

fn lacks_a_value(command: &str) -> bool {
    command.ends_with("-vs") || command.ends_with("-moves")
}

/// Whether a command ends before an option's value, after a comma, or in the middle of a move.
fn stops_short(command: &str) -> bool {
    let ends_in_its_list = command.rsplit('-').next().is_some_and(|end| end.starts_with("moves"));
    let last_move = command.rsplit([' ', ',']).next().unwrap_or_default();
    let ends_in_half_a_move =
        command.contains("ultimate") && ends_in_its_list && last_move.len() == 1;
    lacks_a_value(command) || command.ends_with(',') || ends_in_half_a_move
}
