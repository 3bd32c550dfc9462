//! Turns a line into a command. Moves are not read here: each game reads its own.

use super::line::is_a_shell_command;
use super::pieces::read_without_talk;
use super::settings::{Choice, GameKind, WrongValue};
use super::setup::{Start, arguments};
use crate::games::activity::{Action, Source};
use crate::games::level::Level;
use crate::games::parse::is_integer;
use crate::games::refusal::Refusal;
use crate::games::words::excerpt;

/// What a line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Help,
    Version,
    Show,
    Quit,
    Yes,
    No,
    New,
    /// Goes back before the move with this number. Without one, the move that the review shows.
    Retry(Option<usize>),
    /// Explains the move with this number. Without one, whatever the coach said last.
    Why(Option<usize>),
    Choose(Choice),
    /// Shows the command that opens the current round.
    Moves,
    /// Lists the saved games.
    Games,
    /// Opens the saved game with this number. Without one, the unfinished game that was open last.
    Resume(Option<usize>),
    /// Opens the game of a command like the one that `moves` shows.
    Open(&'a str),
    Act(Action<'a>),
}

impl<'a> Command<'a> {
    /// Reads a line that [`tidy`](super::line::tidy) has cleaned. Any line that is not a command
    /// counts as a move.
    pub fn read(line: &'a str, game: GameKind, source: Source) -> Result<Self, Refusal> {
        Ok(match line {
            "?" | "help" => Self::Help,
            "show" | "score" => Self::Show,
            "q" | "quit" | "exit" => Self::Quit,
            "10" if game.exits_on_ten() => Self::Quit,
            "y" | "yes" => Self::Yes,
            "n" | "no" => Self::No,
            "new" | "restart" => Self::New,
            "u" | "undo" => Self::Act(Action::Undo),
            "r" | "redo" => Self::Act(Action::Redo),
            "h" | "hint" => Self::Act(Action::Hint),
            "review" => Self::Act(Action::Review),
            "moves" => Self::Moves,
            "games" => Self::Games,
            _ if is_a_shell_command(line) => Self::read_whole_command(line),
            _ if line.starts_with("resume") => Self::Resume(number_after("resume", line)?),
            _ if line.starts_with("why") => Self::Why(number_after("why", line)?),
            _ if line.starts_with("retry") => Self::Retry(number_after("retry", line)?),
            _ => match (read_choice(line, game)?, game) {
                (None, _) => Self::Act(Action::Move(line, source)),
                (Some(Choice::Opponent(_) | Choice::First(_)), _) if !game.has_opponent() => {
                    return Err(Refusal::because("The puzzle has no opponent.")
                        .advise("First choose a game, such as board."));
                }
                (Some(Choice::Opponent(Some(Level::PERFECT))), GameKind::Ultimate) => {
                    return Err(Refusal::because("No level plays Ultimate perfectly.")
                        .advise("The strongest is hard."));
                }
                (Some(choice), _) => Self::Choose(choice),
            },
        })
    }

    /// Whether it takes no move off the board, and has nothing to do with the other saved games.
    pub fn stays_with_the_moves_so_far(self) -> bool {
        match self {
            Self::Help | Self::Version | Self::Show | Self::Moves | Self::Why(_) => true,
            Self::Quit | Self::No => true,
            Self::Yes | Self::New | Self::Retry(_) | Self::Choose(_) => false,
            Self::Games | Self::Resume(_) | Self::Open(_) => false,
            Self::Act(action) => action != Action::Undo,
        }
    }

    /// Reads a line such as `tictactoe --moves 5`, `tictactoe resume` or `tictactoe --help`.
    fn read_whole_command(line: &'a str) -> Self {
        for argument in arguments(line) {
            match argument.as_str() {
                "-h" | "--help" => return Self::Help,
                "-v" | "--version" => return Self::Version,
                _ => {}
            }
        }
        match read_without_talk(line) {
            Ok((Start::Resume(number), _)) => Self::Resume(number),
            Ok((Start::ListGames, _)) => Self::Games,
            // A line with an error may be the first piece of a command, so it is not refused here.
            Ok((Start::Play, _)) | Err(_) => Self::Open(line),
        }
    }
}

/// Reads any number after a command, as in `retry 31`, `retry move 31` or `resume game 2`.
fn number_after(command: &str, line: &str) -> Result<Option<usize>, Refusal> {
    let value = line[command.len()..].trim();
    let number = value
        .trim_start_matches("move")
        .trim_start_matches("game")
        .trim_end_matches(['.', '?'])
        .trim();
    if number.is_empty() {
        return Ok(None);
    }
    number.parse().map(Some).map_err(|_| {
        Refusal::because(format!("\"{command}\" does not take \"{}\".", excerpt(value)))
            .advise("Use a number, or nothing.")
    })
}

fn read_choice(line: &str, game: GameKind) -> Result<Option<Choice>, Refusal> {
    let (word, value) = line.split_once(' ').unwrap_or((line, ""));
    // As in `vs level 3`.
    let value = value.strip_prefix("level ").unwrap_or(value);
    let choice = match word {
        "vs" | "level" => Choice::opponent(value, game),
        "first" => Choice::first(value),
        "clues" => Choice::clues(value),
        // A number alone is a move, and not a level.
        _ if is_integer(line) => return Ok(None),
        _ => {
            return Ok(GameKind::named(line)
                .map(Choice::Game)
                .or(Choice::opponent(line, game).ok()));
        }
    };
    choice.map(Some).map_err(|WrongValue { valid }| {
        let cause = match value {
            "" => format!("\"{word}\" needs a value after it."),
            _ => format!("\"{word}\" does not take \"{}\".", excerpt(value)),
        };
        Refusal::because(cause).advise(format!("Use {valid}."))
    })
}
