//! A clean line to a command. Each game reads its own moves.

use super::reply::{Refusal, excerpt};
use super::settings::{Choice, GameKind, WrongValue};

/// What a line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Nothing,
    Help,
    Quit,
    Yes,
    No,
    Choose(Choice),
    Act(Action<'a>),
}

/// A command that the current game carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    Move(&'a str),
    Undo,
    Redo,
    Hint,
    NextRound,
}

impl<'a> Command<'a> {
    /// Reads a line that [`tidy`](super::parse::tidy) has cleaned. Whatever is no command is a move.
    pub fn read(line: &'a str, game: GameKind) -> Result<Self, Refusal> {
        Ok(match line {
            "" => Self::Nothing,
            "?" | "help" => Self::Help,
            "q" | "quit" | "exit" => Self::Quit,
            // In the other games 10 is a slip: row 1, column 0.
            "10" if matches!(game, GameKind::Board | GameKind::Fifteen) => Self::Quit,
            "y" | "yes" => Self::Yes,
            "n" | "no" => Self::No,
            "u" | "undo" => Self::Act(Action::Undo),
            "r" | "redo" => Self::Act(Action::Redo),
            "h" | "hint" => Self::Act(Action::Hint),
            _ => read_choice(line, game)?.map_or(Self::Act(Action::Move(line)), Self::Choose),
        })
    }
}

fn read_choice(line: &str, game: GameKind) -> Result<Option<Choice>, Refusal> {
    let (word, value) = line.split_once(' ').unwrap_or((line, ""));
    let choice = match word {
        "vs" => Choice::opponent(value),
        "clues" => Choice::clues(value),
        _ => return Ok(GameKind::named(line).map(Choice::Game)),
    };
    match choice {
        Ok(Choice::Opponent(Some(_))) if game == GameKind::LoShu => {
            Err(Refusal::because("The puzzle has no opponent.")
                .advise("First type board, classic or fifteen."))
        }
        Ok(choice) => Ok(Some(choice)),
        Err(WrongValue { valid }) => {
            let cause = match value {
                "" => format!("\"{word}\" needs a value after it."),
                _ => format!("\"{word}\" does not take \"{}\".", excerpt(value)),
            };
            Err(Refusal::because(cause).advise(format!("Use {valid}.")))
        }
    }
}
