//! The command line.

use std::ffi::OsString;

use crate::games::level::Level;
use crate::plain::Detail;
use crate::session::{
    Choice, GameKind, Session, Settings, WrongValue, ascii_twin, is_invisible, quoted,
};

/// The text of `--help`.
pub const USAGE: &str = "\
Tic-tac-toe on a big terminal board, and four games related to it.

Usage: tictactoe [GAME] [OPTIONS]

Games:
  board          the big numbered board (the default); a move is 5
  ultimate       nine boards in one; a move is board and square: 5 3
  classic        a board of asterisks; a move is row and column: 2 3
  loshu          the magic-square puzzle; a move is row, column, number: 1 2 9
  fifteen        collect three numbers that add up to 15; a move is 5

Options:
  --vs LEVEL     the computer plays O: 1 to 9, easy, medium, hard or perfect
  --first x|o    who opens the first round
  --moves LIST   start after these moves of both sides: 5,1,9 or 55,53
  --clues N      start loshu with N fixed numbers, 0 to 8
  --seed N       make the random choices repeatable
  --plain        play line by line, with no escape codes
  --words        the same with no boards or charts, for a screen reader
  -h, --help     print this text
  -V, --version  print the version

In a game, ? shows the rules and commands, and q exits.";

const OPTIONS: &str =
    "--vs, --clues, --seed, --plain, --words, --first, --moves, --help or --version";

/// What the command line asks for.
pub enum Request {
    Play { session: Box<Session>, plain: Option<Detail> },
    Help,
    Version,
}

/// Reads the arguments after the program's name. An error is one line that names the wrong word.
pub fn read(args: impl IntoIterator<Item = OsString>) -> Result<Request, String> {
    let mut args = args.into_iter().flat_map(words_of).peekable();
    let mut settings = Settings::default();
    let mut game = None;
    let mut moves = None;
    let mut plain = None;
    let mut first = None;

    while let Some(arg) = args.next() {
        let (name, attached) = arg.split_once('=').map_or((&*arg, None), |(n, v)| (n, Some(v)));
        let mut value = || attached.map(str::to_owned).or_else(|| args.next());
        match name {
            "--vs" => settings = settings.with(read_value(name, value(), Choice::opponent)?),
            "--first" => first = Some(read_value(name, value(), Choice::first)?),
            "--moves" => {
                let mut list = value().ok_or("--moves needs a value; use a list such as 5,1,9")?;
                // Without quotes, a list with spaces in it comes as several arguments.
                while let Some(more) =
                    args.next_if(|arg| arg.starts_with(|c: char| c.is_ascii_digit() || c == ','))
                {
                    list = format!("{list} {more}");
                }
                moves = Some(list);
            }
            "--clues" => settings = settings.with(read_value(name, value(), Choice::clues)?),
            "--seed" => settings.seed = Some(read_value(name, value(), read_seed)?),
            "--plain" | "--words" | "--help" | "--version" if attached.is_some() => {
                return Err(format!("{} takes no value; use {name} alone", quoted(&arg)));
            }
            "--plain" => plain = plain.or(Some(Detail::Drawings)),
            "--words" => plain = Some(Detail::WordsOnly),
            "-h" | "--help" => return Ok(Request::Help),
            "-V" | "--version" => return Ok(Request::Version),
            _ if name.starts_with('-') => {
                return Err(format!("unknown option {}; use {OPTIONS}", quoted(&arg)));
            }
            _ => game = Some(read_game(&arg, game)?),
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
    let session = Session::after_moves(settings, &moves.unwrap_or_default())
        .map_err(|error| format!("--moves {error}"))?;
    Ok(Request::Play { session: Box::new(session), plain })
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

/// The words of an argument that may have come through a chat program, which turns `--` into a dash
/// and a space into one that a shell does not split at.
fn words_of(arg: OsString) -> Vec<String> {
    let text = arg.to_string_lossy();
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
