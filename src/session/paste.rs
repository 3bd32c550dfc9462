//! Chooses the lines of a paste that count. A paste is all the text between a terminal's two marks.
//!
//! People copy a whole chat message or a thread, with names, times, talk, reactions and earlier
//! lines above and below the new one. So no line can be judged until all of them are known.

use std::mem;

use itertools::Itertools;

use super::Session;
use super::command::Command;
use super::line::{is_a_shell_command, tidy, tidy_piece, tidy_roughly};
use super::pieces::Pieces;
use super::settings::Choice;
use crate::games::activity::LineInPaste;
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;

/// The most bytes that a paste may hold. The longest game takes about 300.
pub const MAX_PASTE_BYTES: usize = 500_000;

/// A part of a paste, ready to be carried out.
#[derive(Debug, PartialEq, Eq)]
pub enum PastePart {
    /// Text that is to be typed.
    Text(String),
    /// A square of the puzzle that cannot be read. It goes to [`Session::refuse_square`].
    FaultySquare(Box<Refusal>),
}

/// A command that has been found in a paste.
struct Found {
    /// Its lines as they were pasted, with their line ends.
    lines: String,
    pieces: Pieces,
}

/// How much of a command can be read.
enum Reading {
    Game(GameLine),
    /// It gives no game, so only the digits of its list tell where it belongs.
    List(String),
}

impl Session {
    /// Returns the parts of a paste that count: the lines of its one command, or all its lines if
    /// it has no command with a list of moves. The paste may continue a command whose earlier
    /// pieces have been sent already.
    pub fn read_paste(&self, paste: &str) -> Result<Vec<PastePart>, Refusal> {
        if paste.len() > MAX_PASTE_BYTES {
            let cause = format!("That paste is over {} kB.", MAX_PASTE_BYTES / 1000);
            return Err(Refusal::because(cause).advise("None of it was used. Paste less."));
        }
        let commands = commands_in(paste, self.pieces.clone())?;
        let readings = commands.iter().map(Found::read).collect_vec();
        // Of equal items `max_by_key` takes the last. `rev` makes that the first in the paste,
        // which has a line end and so does not wait for Enter.
        let newest = readings.iter().zip(&commands).rev().max_by_key(|(reading, _)| reading.rank());
        match newest {
            None => Ok(self.parts_for_the_game(paste)),
            // If it gives no game it is typed all the same, so that the player is told why. But none
            // of it is typed if a line is unusable, because later pieces would be taken for moves.
            Some((newest, command)) if readings.iter().all(|other| newest.starts_with(other)) => {
                command.check_its_lines()?;
                Ok(vec![PastePart::Text(command.lines.clone())])
            }
            Some(_) => Err(Refusal::because("That paste holds different games.")
                .advise("Paste only the one line that you want.")),
        }
    }

    /// Whether a paste is to replace a square's name at the prompt. People click a window before
    /// they paste into it, which can leave such a name there. A single digit may be meant for that
    /// square, unless a whole square follows.
    pub fn paste_replaces_a_name(&self, paste: &str) -> bool {
        // In a list of moves that comes in parts, one part can look like a square's name.
        if self.pieces.as_ref().is_some_and(|pieces| pieces.is_cut) {
            return false;
        }
        let first_line = paste.lines().next().unwrap_or_default();
        let ends_a_square = |line: &LineInPaste| {
            matches!(line, LineInPaste::WholeSquare(_) | LineInPaste::FaultySquare(_))
        };
        first_line.matches(char::is_alphanumeric).count() > 1
            || self.read_lines(paste).iter().any(ends_a_square)
    }

    /// Answers a paste with its refusal. That closes a page, as a refused line does.
    pub fn refuse_paste(&mut self, refusal: Refusal) {
        self.close_page();
        self.reply = refusal.into_reply(self.view("").prompt.accepted);
    }

    /// Answers one square of a paste, which has this `fault`.
    pub fn refuse_square(&mut self, fault: Refusal) {
        self.refuse_paste(self.game.activity.refuse_square(fault));
    }

    /// The lines of a paste, with the changes that the current game asks for.
    fn parts_for_the_game(&self, paste: &str) -> Vec<PastePart> {
        let mut changes = self.read_lines(paste).into_iter();
        let mut parts = Vec::new();
        let mut text = String::new();
        for line in paste.split_inclusive('\n') {
            match changes.next() {
                None | Some(LineInPaste::Typed) => text.push_str(line),
                Some(LineInPaste::LeftOut) => {}
                Some(LineInPaste::WholeSquare(square)) => {
                    text.push_str(&square);
                    text.extend(line.ends_with('\n').then_some('\n'));
                }
                Some(LineInPaste::FaultySquare(fault)) => {
                    parts.push(PastePart::Text(mem::take(&mut text)));
                    parts.push(PastePart::FaultySquare(fault));
                }
            }
        }
        parts.push(PastePart::Text(text));
        parts
    }

    /// What the current game makes of the lines of a paste, up to any line that opens another game.
    fn read_lines(&self, paste: &str) -> Vec<LineInPaste> {
        // Text with no line end is only a part of the line that is being typed.
        if !paste.contains('\n') {
            return Vec::new();
        }
        let game = self.game.settings.game;
        let stays_in_the_game = |line: &String| match Command::read(line, game, self.source) {
            Ok(Command::Choose(Choice::Game(chosen))) => chosen == game,
            Ok(Command::Open(_) | Command::Resume(_)) => false,
            _ => true,
        };
        // A line that is not usable text never reaches a game, so here it counts as an empty one.
        let clean = paste.lines().map(|line| tidy(line.as_bytes()).unwrap_or_default());
        self.game.activity.read_paste(&mut clean.take_while(stays_in_the_game))
    }
}

/// The commands in a paste that have a list of moves. Talk may stand between a command's pieces.
/// The paste is refused if a line could be either talk or more moves.
fn commands_in(paste: &str, mut earlier: Option<Pieces>) -> Result<Vec<Found>, Refusal> {
    let mut commands: Vec<Found> = Vec::new();
    for raw in paste.split_inclusive('\n') {
        // A line's end does not count towards its length.
        let line =
            tidy(raw.trim_end_matches('\n').as_bytes()).unwrap_or_else(|_| tidy_roughly(raw));
        if line.is_empty() {
            continue;
        }
        // Only the first line of a paste can continue the earlier command.
        if let Some(mut pieces) = earlier.take()
            && pieces.join(&line)
        {
            commands.push(Found { lines: raw.to_owned(), pieces });
        } else if let Some(last) = commands.last_mut()
            && last.pieces.join(&line)
        {
            last.lines.push_str(raw);
        } else if is_a_shell_command(&line) {
            commands.push(Found { lines: raw.to_owned(), pieces: Pieces::new(&line) });
        } else if commands.last().is_some_and(|last| last.pieces.may_go_on_in(&line)) {
            return Err(Refusal::because("The numbers below that list may be more moves.")
                .advise("Paste the list as one line."));
        }
    }
    commands.retain(|command| command.pieces.has_a_list());
    Ok(commands)
}

impl Found {
    /// Refuses the first of its lines that is not usable text.
    fn check_its_lines(&self) -> Result<(), Refusal> {
        for line in self.lines.lines() {
            tidy_piece(line.as_bytes())?;
        }
        Ok(())
    }

    fn read(&self) -> Reading {
        match self.pieces.read(None).ok().and_then(|game| game.line()) {
            Some(game) if self.check_its_lines().is_ok() => Reading::Game(game),
            _ => Reading::List(self.pieces.digits_of_its_list()),
        }
    }
}

impl Reading {
    /// The newest command has the highest rank: the longest list, and of those one with a game.
    fn rank(&self) -> (usize, bool) {
        (self.digits().len(), matches!(self, Self::Game(_)))
    }

    fn starts_with(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(game), Self::Game(earlier)) => game.starts_with(earlier),
            _ => self.digits().starts_with(&earlier.digits()),
        }
    }

    fn digits(&self) -> String {
        match self {
            Self::Game(game) => game.moves.concat(),
            Self::List(digits) => digits.clone(),
        }
    }
}
