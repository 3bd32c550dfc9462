//! Reads the words that set a game up. The command line, a pasted line and a saved game's file all
//! use the same words.

use super::line::{quoted, with_ascii_equivalents};
use super::settings::{Choice, GameKind, Settings, WrongValue};
use crate::games::level::Level;
use crate::rules::Player;

const OPTIONS: &str =
    "--vs, --clues, --seed, --plain, --words, --no-save, --first, --moves, --help or --version";

/// The options that say how the program runs, and nothing about the game.
pub const RUN_OPTIONS: [&str; 5] = ["--plain", "--words", "--no-save", "--help", "--version"];

/// What the program does once its first game is set up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Play,
    /// It opens the saved game with this number. Without one, the unfinished game that was open
    /// last.
    Resume(Option<usize>),
    ListGames,
}

impl Start {
    /// Reads `resume`, `games` or a setup. An error is one line that names the wrong word.
    pub fn read(words: Vec<String>) -> Result<(Self, Setup), String> {
        let mut words = words.into_iter().peekable();
        let mut setup_words = Vec::new();
        let mut start = Self::Play;
        while let Some(word) = words.next() {
            if word.eq_ignore_ascii_case("games") {
                start = Self::ListGames;
            } else if word.eq_ignore_ascii_case("resume") {
                let number = words.peek().and_then(|next| next.parse().ok());
                words.next_if(|_| number.is_some());
                start = Self::Resume(number);
            } else {
                setup_words.push(word);
            }
        }
        let mut setup = Setup::read(setup_words)?;
        if start != Self::Play {
            if !setup.has_no_choice_of_its_own() {
                return Err("a saved game has its own opponent and moves; use resume alone".into());
            }
            setup.settings.game = GameKind::Ultimate;
        }
        Ok((start, setup))
    }

    /// Reads a whole command, such as `tictactoe resume 2` or `tictactoe ultimate --moves 55`.
    pub fn read_command(line: &str) -> Result<(Self, Setup), String> {
        // How the program ran on the sender's machine does not matter here.
        Self::read(arguments(line).filter(|word| !RUN_OPTIONS.contains(&word.as_str())).collect())
    }
}

/// A game that somebody has asked for. Its moves have not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    /// The list of moves to play first, as text.
    pub moves: String,
}

impl Setup {
    /// Reads a game's name and its options. An error is one line that names the wrong word.
    pub fn read(words: Vec<String>) -> Result<Self, String> {
        // The game's name may come after `--vs`.
        let named = words.iter().find_map(|word| GameKind::named(&word.to_ascii_lowercase()));
        let opponent = |word: &str| Choice::opponent(word, named.unwrap_or_default());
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
                "--vs" => settings = settings.with(read_value(name, value(), opponent)?),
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

    /// This setup with the given seed, unless it has a seed of its own.
    pub fn or_seed(mut self, seed: Option<u64>) -> Self {
        self.settings.seed = self.settings.seed.or(seed);
        self
    }

    /// Whether it chooses no game, opponent or moves. A saved game brings its own.
    fn has_no_choice_of_its_own(&self) -> bool {
        let Settings { game, opponent, first, .. } = self.settings;
        matches!(game, GameKind::Board | GameKind::Ultimate)
            && opponent.is_none()
            && first == Player::X
            && self.moves.is_empty()
    }

    /// The setup of a whole command, such as `Resume: tictactoe ultimate --moves 55`.
    pub fn read_command(line: &str) -> Result<Self, String> {
        Start::read_command(line).map(|(_, setup)| setup)
    }
}

/// The arguments of a whole command. A label, a path or quotes may stand around the command, and a
/// full stop after it.
pub fn arguments(line: &str) -> impl Iterator<Item = String> {
    let command = match line.rsplit_once("tictactoe") {
        // The program's name may be followed by `.exe` or a quote.
        Some((_, rest)) => rest.split_once(' ').map_or("", |(_, arguments)| arguments),
        None => line.split_once(':').map_or(line, |(_, after_label)| after_label),
    };
    let command = command.strip_suffix('.').unwrap_or(command).trim_matches(['`', '"', '\'']);
    command.split_whitespace().flat_map(words_of)
}

/// Repairs an argument that has come through a chat program, and splits it into words. Such
/// programs turn `--` into one long dash, and spaces into special ones that a shell does not split
/// at.
pub fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() && !c.is_ascii());
    let plain = |word: &str| {
        let word = with_ascii_equivalents(word);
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
    read: impl Fn(&str) -> Result<T, WrongValue>,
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

/// Sets the game that was `named`. An option that this game would ignore is an error.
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
