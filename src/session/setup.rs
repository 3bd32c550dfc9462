//! The words that set a game up. The command line, a pasted line and a kept game all have them.

use super::line::{ascii_twin, is_invisible, quoted};
use super::settings::{Choice, GameKind, Settings, WrongValue};
use crate::games::level::Level;

const OPTIONS: &str =
    "--vs, --clues, --seed, --plain, --words, --no-save, --first, --moves, --help or --version";

/// A game to open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    /// The list of the moves to start after.
    pub moves: String,
}

impl Setup {
    /// Reads a game's name and its options. An error is one line that names the wrong word.
    pub fn read(words: Vec<String>) -> Result<Self, String> {
        let mut words = words.into_iter().peekable();
        let mut settings = Settings::default();
        let mut game = None;
        let mut first = None;
        let mut moves = None;

        while let Some(word) = words.next() {
            let (name, attached) = match word.split_once('=') {
                Some((name, value)) => (name, Some(value.to_owned())),
                None => (word.as_str(), None),
            };
            let value = || attached.or_else(|| words.next());
            match name {
                "--vs" => settings = settings.with(read_value(name, value(), Choice::opponent)?),
                "--first" => first = Some(read_value(name, value(), Choice::first)?),
                "--clues" => settings = settings.with(read_value(name, value(), Choice::clues)?),
                "--seed" => settings.seed = Some(read_value(name, value(), read_seed)?),
                "--moves" => {
                    let mut list =
                        value().ok_or("--moves needs a value; use a list such as 5,1,9")?;
                    // Without quotes, a list with spaces in it comes as several words.
                    let goes_on = |word: &String| word.starts_with(|c| "0123456789,".contains(c));
                    while let Some(more) = words.next_if(goes_on) {
                        list = format!("{list} {more}");
                    }
                    moves = Some(list);
                }
                _ if name.starts_with('-') => {
                    return Err(format!("unknown option {}; use {OPTIONS}", quoted(&word)));
                }
                _ => game = Some(read_game(&word, game)?),
            }
        }

        let settings = with_game(first.map_or(settings, |first| settings.with(first)), game)?;
        let two_player_options = [
            ("--vs", settings.opponent.is_some()),
            ("--first", first.is_some()),
            ("--moves", moves.is_some()),
        ];
        for (name, is_given) in two_player_options {
            if is_given && !settings.game.has_opponent() {
                let games = "ultimate, board, classic or fifteen";
                return Err(format!("{name} is not for loshu; use it with {games}"));
            }
        }
        Ok(Self { settings, moves: moves.unwrap_or_default() })
    }

    /// The setup to fall back on if no kept game opens. It refuses what such a game would ignore.
    pub fn for_kept_games(self) -> Result<Self, String> {
        let unchanged = Settings { seed: self.settings.seed, ..Settings::default() };
        let ultimate = Settings { game: GameKind::Ultimate, ..unchanged };
        if ![unchanged, ultimate].contains(&self.settings) || !self.moves.is_empty() {
            return Err("a kept game has its own opponent and moves; use resume alone".into());
        }
        Ok(Self { settings: ultimate, ..self })
    }

    /// Whether a line at the prompt is a whole command that someone has passed on.
    pub fn is_a_command(line: &str) -> bool {
        line.contains("tictactoe ") || line.contains("-moves")
    }

    /// Reads such a command. A label, a path or quotes may stand around it, and a full stop after.
    pub fn read_command(line: &str) -> Result<Self, String> {
        let start = line.rsplit_once("tictactoe ").or(line.split_once(':'));
        let command = start.map_or(line, |(_, rest)| rest);
        let command = command.strip_suffix('.').unwrap_or(command).trim_matches(['`', '"', '\'']);
        Self::read(command.split_whitespace().flat_map(words_of).collect())
    }
}

/// The words of an argument that may have come through a chat program, which turns `--` into a dash
/// and a space into one that a shell does not split at.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() && !c.is_ascii());
    let plain = |word: &str| {
        let word: String = word.chars().filter(|&c| !is_invisible(c)).map(ascii_twin).collect();
        match word.strip_prefix('-') {
            Some(name) if name.len() > 1 && name.starts_with(char::is_alphabetic) => {
                format!("--{name}")
            }
            _ => word,
        }
    };
    words.map(plain).collect()
}

fn read_value<T>(
    option: &str,
    value: Option<String>,
    read: fn(&str) -> Result<T, WrongValue>,
) -> Result<T, String> {
    let word = value.as_deref().unwrap_or_default().to_ascii_lowercase();
    read(&word).map_err(|WrongValue { valid }| match value {
        Some(value) => format!("{option} does not take {}; use {valid}", quoted(&value)),
        None => format!("{option} needs a value; use {valid}"),
    })
}

fn read_seed(word: &str) -> Result<u64, WrongValue> {
    word.parse().map_err(|_| WrongValue { valid: "a number from 0 to 18446744073709551615" })
}

fn read_game(word: &str, earlier: Option<GameKind>) -> Result<GameKind, String> {
    let shown = quoted(word);
    let names = GameKind::NAMES;
    match GameKind::named(&word.to_ascii_lowercase()) {
        None => Err(format!("unknown game {shown}; use {names}")),
        Some(_) if earlier.is_some() => {
            Err(format!("{shown} is a second game; use one of {names}"))
        }
        Some(game) => Ok(game),
    }
}

/// Sets the game that was named, and refuses an option that it would silently ignore.
fn with_game(settings: Settings, named: Option<GameKind>) -> Result<Settings, String> {
    // Up to here, only `--clues` can have chosen the puzzle.
    let clues_given = settings.game == GameKind::LoShu;
    match named.unwrap_or(settings.game) {
        GameKind::Ultimate if settings.opponent == Some(Level::PERFECT) => {
            Err("--vs perfect is not for ultimate, which no level plays perfectly; use hard".into())
        }
        game if clues_given && game != GameKind::LoShu => {
            Err("--clues is not for this game; use it with loshu".into())
        }
        game => Ok(Settings { game, ..settings }),
    }
}
