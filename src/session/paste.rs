//! Chooses the lines of a paste that count. A paste is all the text between a terminal's two marks.
//!
//! People copy a whole chat message or a thread, with names, times, talk, reactions and earlier
//! lines above and below the new one. So no line can be judged until all of them are known.

use super::Session;
use super::line::{ascii_equivalent, is_a_shell_command, tidy};
use super::pieces::Pieces;
use crate::games::game_line::GameLine;
use crate::games::refusal::Refusal;

/// The most bytes that a paste may hold. The longest game takes about 300.
pub const MAX_PASTE_BYTES: usize = 500_000;

/// A command that has been found in a paste.
struct Found {
    /// Its lines as they were pasted, with their line ends.
    lines: String,
    /// It is `None` for a line that is not usable text. No further line is joined to that.
    pieces: Option<Pieces>,
    /// Its game, if it can be read and has a move.
    game: Option<GameLine>,
}

impl Session {
    /// Returns the part of a paste that is to be typed. If it is refused, the reply says why.
    pub fn read_paste(&mut self, paste: &str) -> Option<String> {
        match lines_that_count(paste, self.pieces.clone()) {
            Ok(lines) => Some(lines),
            Err(refusal) => {
                self.reply = refusal.into_reply("");
                None
            }
        }
    }
}

/// The lines of the one command that counts, or the whole paste if it has no command with a list of
/// moves. The paste may continue a command whose `earlier` pieces have been sent already.
fn lines_that_count(paste: &str, earlier: Option<Pieces>) -> Result<String, Refusal> {
    if paste.len() > MAX_PASTE_BYTES {
        let cause = format!("That paste is over {} kB.", MAX_PASTE_BYTES / 1000);
        return Err(Refusal::because(cause).advise("None of it was used. Paste less."));
    }
    let commands = commands_in(paste, earlier);
    let readable = commands.iter().filter_map(|it| Some((it.game.as_ref()?, &it.lines)));
    // Of equal items `max_by_key` takes the last. `rev` makes that the first in the paste, which
    // has a line end and so does not wait for Enter.
    match readable.clone().rev().max_by_key(|(game, _)| game.moves.len()) {
        Some((longest, lines)) if readable.clone().all(|(game, _)| longest.starts_with(game)) => {
            Ok(lines.clone())
        }
        Some(_) => Err(Refusal::because("That paste holds different games.")
            .advise("Paste only the one line that you want.")),
        // The last command is kept, so that the player is told why it cannot be read.
        None => Ok(commands.last().map_or(paste, |last| &last.lines).to_owned()),
    }
}

/// The commands in a paste that have a list of moves. Talk may stand between a command's pieces.
fn commands_in(paste: &str, earlier: Option<Pieces>) -> Vec<Found> {
    let mut commands = vec![Found { lines: String::new(), pieces: earlier, game: None }];
    for raw in paste.split_inclusive('\n') {
        let Ok(line) = tidy(raw.trim_end_matches('\n').as_bytes()) else {
            if raw.chars().map(ascii_equivalent).collect::<String>().contains("-moves") {
                commands.push(Found { lines: raw.to_owned(), pieces: None, game: None });
            }
            continue;
        };
        if let Some(Found { lines, pieces: Some(pieces), game }) = commands.last_mut()
            && pieces.join(&line)
        {
            lines.push_str(raw);
            *game = game_of(pieces);
        } else if is_a_shell_command(&line) {
            let mut pieces = Pieces::new(&line);
            let game = game_of(&mut pieces);
            commands.push(Found { lines: raw.to_owned(), pieces: Some(pieces), game });
        } else if !line.is_empty() {
            // Only the first line of a paste can continue the earlier command.
            commands.pop_if(|last| last.lines.is_empty());
        }
    }
    commands.retain(|it| !it.lines.is_empty() && it.pieces.as_ref().is_none_or(Pieces::has_a_list));
    commands
}

fn game_of(pieces: &mut Pieces) -> Option<GameLine> {
    pieces.read(None).ok()?.line()
}
