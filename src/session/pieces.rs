//! Reads a pasted command, such as `tictactoe ultimate --moves 55,53`, as mail or chat delivers it.
//!
//! It may come broken into several lines, each of which is a piece. It may also have talk after it,
//! such as `your turn`.

use super::line::{MAX_LINE, quoted, tidy, tidy_piece, tidy_roughly, too_long};
use super::move_list;
use super::open_game::OpenGame;
use super::settings::{Choice, GameKind};
use super::setup::{Setup, Start};
use crate::games::game_line::GameLine;
use crate::games::parse::is_integer;
use crate::games::refusal::Refusal;

/// The pieces of a command so far. They are remembered in case the next line is another piece.
#[derive(Clone)]
pub struct Pieces {
    text: String,
    /// Whether the command is clearly unfinished. The next line of numbers then continues it, and
    /// is not a move.
    pub is_cut: bool,
    /// The way back, once a piece has been opened. A line that is broken before an option or a
    /// comma looks whole, so its first piece is opened at once. It is boxed, because a paste can
    /// hold thousands of commands that are never opened.
    pub checkpoint: Option<Box<Checkpoint>>,
}

/// All that a piece of a line can change, as it was before.
#[derive(Clone)]
pub struct Checkpoint {
    pub game: OpenGame,
    pub set_aside: Vec<OpenGame>,
    /// What the file of the piece's game held, if there was a file.
    pub on_disk: Option<GameLine>,
}

impl Pieces {
    /// A command's first piece, which is usually all of it.
    pub fn new(line: &str) -> Self {
        let mut pieces = Self { text: String::new(), is_cut: false, checkpoint: None };
        pieces.append(line);
        pieces
    }

    /// Whether the pieces so far have come to the list of moves.
    pub fn has_a_list(&self) -> bool {
        self.text.contains("-moves")
    }

    /// The digits of the moves in the list, even if the command cannot be read. If a chat has run
    /// several commands together, it is the longest list.
    pub fn digits_of_its_list(&self) -> String {
        let lists = self.text.split("-moves").skip(1).map(move_list::leading_digits);
        lists.max_by_key(String::len).unwrap_or_default()
    }

    /// Tidies the line that comes after these pieces. If it is another piece, it may have the same
    /// talk as a whole command. Any other line, such as a move, may not.
    pub fn tidy_next(&self, raw: &[u8]) -> Result<String, Refusal> {
        tidy(raw).or_else(|refusal| {
            match self.addition(&tidy_roughly(&String::from_utf8_lossy(raw))) {
                Some(_) => tidy_piece(raw),
                None => Err(refusal),
            }
        })
    }

    /// Adds a line at the command's end, if it is a piece of it. Returns whether it was.
    pub fn join(&mut self, line: &str) -> bool {
        let Some(addition) = self.addition(line) else { return false };
        self.append(&addition);
        true
    }

    /// Whether a line that is no piece could still be the rest of a list with spaces between its
    /// moves. Such a list has no comma to show where it was broken.
    pub fn may_go_on_in(&self, line: &str) -> bool {
        let Some((_, list)) = self.text.rsplit_once("-moves") else { return false };
        let list = move_list::from_its_first_move(list);
        // A time such as `10:32` is no number.
        let is_a_number = |word: &&str| is_integer(without_closing_signs(word));
        let more = without_quote_marks(line).split([' ', ',']).take_while(is_a_number).count();
        // A list of one move has no comma either, and one number below it is most likely talk.
        list.split(' ').all(is_integer) && more > 0 && list.split(' ').count() + more > 2
    }

    /// The text that a line adds to the command, if it is a piece of it.
    fn addition(&self, line: &str) -> Option<String> {
        let line = without_quote_marks(line);
        let word = line.split(' ').next().unwrap_or_default();
        let value = without_closing_signs(word);
        let is_another_list = self.has_a_list() && line.contains("-moves");
        let is_more_of_a_list = self.is_cut && word.starts_with(char::is_numeric)
            || self.has_a_list() && starts_inside_a_list(line);

        let gap = match awaited_word(&self.text) {
            _ if is_another_list || ends_in_talk(&self.text) => return None,
            Some(fits) if fits(value) => " ",
            None if is_an_option(word) => " ",
            None if is_more_of_a_list => "",
            _ => return None,
        };
        Some(format!("{gap}{line}"))
    }

    fn append(&mut self, piece: &str) {
        self.text.push_str(piece);
        self.is_cut = stops_short(&self.text);
        // A text that is too long stays one character too long. So further pieces are refused too,
        // and are not played as moves.
        self.text.truncate(MAX_LINE + 1);
    }

    /// The game that the pieces so far describe. It gets this `seed`, unless it has its own.
    pub fn read(&self, seed: Option<u64>) -> Result<OpenGame, Refusal> {
        if self.text.len() > MAX_LINE {
            return Err(too_long());
        }
        if self.is_cut {
            return Err(Refusal::because("That line may have been cut.")
                .advise("Paste the rest, or type show to drop it."));
        }
        let state = match self.checkpoint {
            Some(_) => "The part before it is still open.",
            None => "Nothing has changed.",
        };
        game_of(&self.text, seed).map_err(|error| {
            Refusal::because(format!("Cannot open that: {}.", error.trim_end_matches('.')))
                .advise(state)
        })
    }
}

/// A mail program starts every quoted line with `>`.
fn without_quote_marks(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

/// Signs can follow a command's last word without a space, as in `x!` or `37.`.
fn without_closing_signs(word: &str) -> &str {
    word.trim_end_matches(|c: char| !c.is_alphanumeric())
}

fn game_of(text: &str, seed: Option<u64>) -> Result<OpenGame, String> {
    let (_, setup) = read_without_talk(text)?;
    OpenGame::set_up(&setup.or_seed(seed))
}

/// Reads a command, and ignores the talk after it. Talk that could be more of the command is an
/// error, because either guess might open the wrong game.
pub fn read_without_talk(text: &str) -> Result<(Start, Setup), String> {
    // Dots and commas stay, because they can show that a list was cut.
    let is_a_flourish = |c: char| !c.is_alphanumeric() && !".,".contains(c);
    let read = |text: &str| Start::read_command(text.trim_end_matches(is_a_flourish));
    let (command, talk) = split_off_talk(text);
    let could_be_more = talk.contains(char::is_numeric)
        || talk.split(' ').any(looks_like_an_option)
        || talk.starts_with("..");
    // What looks like talk may be the rest of a valid command, such as the game's name.
    if let Ok((start, setup)) = read(text)
        && !setup.moves.is_empty()
    {
        return Ok((start, setup));
    }
    let (start, setup) = read(command)?;
    if could_be_more {
        return Err(format!("{} could be more of the command; leave it out", quoted(talk)));
    }
    Ok((start, setup))
}

/// Splits a text into the command and the talk after it. Only a list of moves can have talk after
/// it, because any other stray word is more likely a mistyped game or level.
fn split_off_talk(text: &str) -> (&str, &str) {
    let list = text.find("-moves").unwrap_or(text.len());
    let mut splits = text.match_indices(' ').map(|(at, _)| (&text[..at], &text[at + 1..]));
    let starts_talk = |&(command, rest): &(&str, &str)| {
        let is_more_of_the_list = starts_inside_a_list(rest)
            || command.ends_with(',') && rest.starts_with(char::is_numeric);
        let is_more = is_more_of_the_list || looks_like_an_option(rest);
        command.len() > list && !is_more && awaited_word(command).is_none()
    };
    splits.find(starts_talk).unwrap_or((text, ""))
}

/// Whether a command is clearly unfinished. A last move of one digit shows that only if the command
/// does not give a game as it is.
fn stops_short(text: &str) -> bool {
    let looks_unfinished = awaited_word(text).is_some()
        || text.ends_with(',')
        || ends_in_half_a_move(text) && game_of(text, None).is_err();
    looks_unfinished && !ends_in_talk(text)
}

/// Whether words follow the command. Then it is complete, whatever the last of them is.
fn ends_in_talk(text: &str) -> bool {
    split_off_talk(text).1.contains(char::is_alphabetic)
}

/// Some words, such as `--vs`, need a value after them. If the command ends in such a word, this
/// returns a function that recognises the value.
fn awaited_word(command: &str) -> Option<fn(&str) -> bool> {
    match command.rsplit([' ', '-']).next()? {
        "vs" => Some(|word| Choice::opponent(word, GameKind::Ultimate).is_ok()),
        "first" => Some(|word| Choice::first(word).is_ok()),
        "moves" => Some(|word| word.starts_with(char::is_numeric)),
        // The program's name may have a path before it, and `.exe` or a quote after it.
        word if word.contains("tictactoe") => Some(|word| GameKind::named(word).is_some()),
        _ => None,
    }
}

/// Whether a word is one of a game's options. The name is checked too, because a mail's signature
/// also starts with dashes.
fn is_an_option(word: &str) -> bool {
    word.starts_with('-') && ["vs", "first", "moves"].contains(&word.trim_start_matches('-'))
}

/// Whether a text starts with dashes and a letter. A chat program may have turned `--` into one
/// dash.
fn looks_like_an_option(text: &str) -> bool {
    text.starts_with('-') && text.trim_start_matches('-').starts_with(char::is_alphabetic)
}

fn starts_inside_a_list(line: &str) -> bool {
    line.strip_prefix(',').is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
}

fn ends_in_half_a_move(command: &str) -> bool {
    let ends_in_its_list = command.rsplit('-').next().is_some_and(|end| end.starts_with("moves"));
    let last_move = command.rsplit([' ', ',']).next().unwrap_or_default();
    command.contains("ultimate") && ends_in_its_list && last_move.len() == 1
}
