//! Opens a whole command, such as `tictactoe ultimate --moves 55,53`, that is pasted at the prompt.
//!
//! Mail and chat programs may break the command into several lines. Each of those is a piece.

use super::Session;
use super::line::{MAX_LINE, too_long};
use super::open_game::OpenGame;
use super::settings::{Choice, GameKind};
use super::setup::Setup;
use crate::games::activity::Action;
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;
use crate::games::words::counted;
use crate::view::{Change, Reply, Tone};

/// The latest pasted command. It is remembered in case the next line is another piece of it.
#[derive(Clone)]
pub struct Paste {
    text: String,
    /// Whether the command is clearly unfinished. The next line of numbers then continues it, and
    /// is not a move.
    is_cut: bool,
    opened: Opened,
}

/// What the pieces so far have done. A line that is broken before an option or a comma looks
/// whole, so its first piece is opened at once.
#[derive(Clone, PartialEq, Eq)]
enum Opened {
    Nothing,
    /// They set the current game aside, and opened a new one.
    NewGame,
    /// They set the current game aside, and continued a saved game up to this line.
    SavedGame(GameLine),
    /// They continued the current game up to this line.
    CurrentGame(GameLine),
}

impl Paste {
    /// A command's first piece, which is usually all of it.
    pub fn new(line: &str) -> Self {
        Self { text: line.to_owned(), is_cut: false, opened: Opened::Nothing }
    }

    /// The command with this line added at its end. It is `None` if the line is not a piece of it.
    pub fn joined_with(self, line: &str) -> Option<Self> {
        // A mail program starts every quoted line with `>`.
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
                Ok(())
            }
        };
        // The text stays one character too long. So further pieces are refused too, and are not
        // played as moves.
        paste.text.truncate(MAX_LINE + 1);
        self.paste = Some(paste);
        result
    }

    /// Opens a pasted game, given what the `earlier` pieces of its line have done.
    fn open_pasted(&mut self, game: OpenGame, earlier: Opened) -> Opened {
        let pasted = game.line_to_save();
        if let Opened::SavedGame(part) | Opened::CurrentGame(part) = &earlier
            && let Some(pasted) = pasted.as_ref().filter(|pasted| pasted.starts_with(part))
        {
            self.play_up_to(pasted);
            return earlier;
        }
        // The earlier pieces opened the wrong game, so go back to the one that they replaced.
        if matches!(earlier, Opened::NewGame | Opened::SavedGame(_))
            && let Some(replaced) = self.set_aside.pop()
        {
            let part = self.replace_game(replaced);
            if earlier == Opened::NewGame {
                self.autosave.forget(part);
            }
        }
        match pasted {
            Some(pasted) => self.open_whole_line(game, pasted),
            None => {
                self.switch_to(game);
                Opened::NewGame
            }
        }
    }

    /// Opens a game of Ultimate that has at least one move. `pasted` is its line.
    fn open_whole_line(&mut self, game: OpenGame, pasted: GameLine) -> Opened {
        if let Some(behind @ 1..) = self.moves_ahead_of(&pasted) {
            // It is not saved until somebody moves in it, so `resume` still opens the longer game.
            self.switch_to(game);
            let behind = counted(behind, "move");
            let warning = format!("That line is {behind} behind your game. Type u for your game.");
            self.reply.messages =
                vec![Tone::Bad.says(warning).or_briefly(format!("{behind} behind."))];
            return Opened::NewGame;
        }
        let slot = self.autosave.slot_continued_by(&game, &self.game);
        let is_another_saved_game = slot.is_some() && slot != self.game.slot;
        match self.game.line().filter(|_| !is_another_saved_game) {
            Some(shown) if shown == pasted => {
                self.reply = Reply::saying(
                    Change::Nothing,
                    "That line is your current game, with no new move.",
                );
                Opened::Nothing
            }
            Some(shown) if pasted.continues(&shown) => {
                self.set_aside.clear();
                self.play_up_to(&pasted);
                Opened::CurrentGame(pasted)
            }
            _ => {
                self.switch_to(OpenGame { slot, ..game });
                self.autosave.start_saving(&mut self.game);
                if slot.is_some() { Opened::SavedGame(pasted) } else { Opened::NewGame }
            }
        }
    }

    /// If the player's game starts with the moves of a pasted line: how many more moves it has.
    fn moves_ahead_of(&self, pasted: &GameLine) -> Option<usize> {
        // If an old line is on the board already, the player's game is one that was set aside.
        let may_be_an_old_line = self.game.slot.is_none() && self.game.line().is_some();
        let games = self.set_aside.iter().filter(|_| may_be_an_old_line).chain([&self.game]);
        let lines = games.filter_map(OpenGame::line).filter(|line| line.starts_with(pasted));
        lines.map(|line| line.moves.len() - pasted.moves.len()).max()
    }

    /// Plays the new moves of a line that continues the current game, and reports only the last.
    fn play_up_to(&mut self, pasted: &GameLine) {
        // The computer may have answered an earlier piece with a move that the line does not have.
        if self.game.line().is_some_and(|shown| !pasted.starts_with(&shown)) {
            self.act(Action::Undo).expect("the computer answered a move");
        }
        let played = self.game.line().map_or(0, |shown| shown.moves.len());
        for choice in &pasted.moves[played..] {
            self.act(Action::Replay(choice)).expect("the pasted game had the same moves");
        }
        self.autosave.start_saving(&mut self.game);
    }
}

/// Some words, such as `--vs`, need a value after them. If the command ends in such a word, this
/// returns a function that recognises the value.
fn awaited_word(command: &str) -> Option<fn(&str) -> bool> {
    match command.rsplit([' ', '-']).next()? {
        "tictactoe" => Some(|word| GameKind::named(word).is_some()),
        "vs" => Some(|word| Choice::opponent(word, GameKind::Ultimate).is_ok()),
        "first" => Some(|word| Choice::first(word).is_ok()),
        "moves" => Some(|word| word.starts_with(char::is_numeric)),
        _ => None,
    }
}

/// Whether a word is one of a game's options. A chat program may have turned `--` into one dash.
/// The name is checked too, because a mail's signature also starts with dashes.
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
