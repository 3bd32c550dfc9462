//! Turns the raw bytes of a line into clean text.

use itertools::Itertools;

use crate::games::parse::CHECK_LAYOUT;
use crate::games::refusal::Refusal;

/// The most characters that a line may hold. A game of 81 moves, with spaces between them, fits.
pub const MAX_LINE: usize = 500;

/// The most bytes that [`MAX_LINE`] characters can take in UTF-8.
pub const MAX_LINE_BYTES: usize = 4 * MAX_LINE;

/// Turns what was typed or piped into lower-case, single-spaced, printable ASCII.
///
/// Every line passes through here, so nothing that is echoed or quoted can control the terminal.
pub fn tidy(raw: &[u8]) -> Result<String, Refusal> {
    let mut text = decode(raw)?;
    if is_a_shell_command(&text) {
        text = text.replace(is_harmless_talk, "?");
    }
    single_spaced(&text)
}

/// Tidies a line that is known to be a piece of a pasted command. It may have the same talk as a
/// whole command.
pub fn tidy_piece(raw: &[u8]) -> Result<String, Refusal> {
    single_spaced(&decode(raw)?.replace(is_harmless_talk, "?"))
}

/// Whether a character outside ASCII is harmless in the talk around a command, as emoji and accents
/// are. Digits and dots could be more of the command, so those are not.
fn is_harmless_talk(character: char) -> bool {
    !(character.is_ascii()
        || character.is_numeric()
        || character.is_whitespace()
        || character == '…')
}

/// Turns bytes into text in lower case, with ASCII for every character that stands for it.
fn decode(raw: &[u8]) -> Result<String, Refusal> {
    let misencoded = |cause| Refusal::because(cause).advise("Send the moves as UTF-8 text.");

    if raw.starts_with(b"\xFF\xFE") || raw.starts_with(b"\xFE\xFF") {
        return Err(misencoded("The input is UTF-16."));
    }
    if raw.len() > MAX_LINE_BYTES {
        return Err(too_long());
    }
    if raw.contains(&0) {
        return Err(misencoded("The line has NUL bytes, like UTF-16."));
    }
    let text = str::from_utf8(raw).map_err(|_| misencoded("The line is not valid UTF-8."))?;
    let text = text.trim_start_matches('\u{FEFF}');
    if text.chars().count() > MAX_LINE {
        return Err(too_long());
    }
    Ok(with_ascii_equivalents(text).to_ascii_lowercase())
}

/// Puts single spaces between a text's words, or refuses a character that is not printable ASCII.
fn single_spaced(text: &str) -> Result<String, Refusal> {
    match text.chars().find(|c| !c.is_ascii_graphic() && !c.is_whitespace()) {
        Some(odd) if odd.is_alphanumeric() || "§°¨´".contains(odd) => {
            Err(Refusal::because("That is not one of a-z or 0-9.").advise(CHECK_LAYOUT))
        }
        Some(odd) => {
            Err(Refusal::because(format!("Cannot use the character U+{:04X}.", odd as u32)))
        }
        None => Ok(text.split_whitespace().join(" ")),
    }
}

/// The nearest thing to a tidy line, for one that [`tidy`] refuses. It is only good for finding the
/// pieces of a command, and starts at the list of moves if there is one.
pub fn tidy_roughly(line: &str) -> String {
    let text = with_ascii_equivalents(line).split_whitespace().join(" ").to_ascii_lowercase();
    printable(&text[text.find("-moves").unwrap_or(0)..])
}

/// The text without invisible characters, and with ASCII for every character that stands for it.
pub fn with_ascii_equivalents(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).map(ascii_equivalent).collect()
}

/// Whether a line at the prompt is a whole command, as somebody would type it in a shell.
pub fn is_a_shell_command(line: &str) -> bool {
    ["tictactoe ", "tictactoe.exe", "-moves"].iter().any(|part| line.contains(part))
        || line.ends_with("tictactoe")
}

/// The refusal for a line that is longer than [`MAX_LINE`].
pub fn too_long() -> Refusal {
    Refusal::because(format!("The line is over {MAX_LINE} characters."))
}

/// The ASCII character that this one stands for, such as `5` for `５`. A character with no
/// equivalent is returned as it is.
pub fn ascii_equivalent(character: char) -> char {
    match character {
        // The full-width forms, which input methods for Chinese and Japanese type.
        '\u{FF01}'..='\u{FF5E}' => char::from((character as u32 - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        // Word processors put these in place of hyphens and quotes. The last range draws tables.
        '‐'..='―' | '−' => '-',
        '‘'..='”' => '"',
        '─'..='╿' => '|',
        _ => character,
    }
}

/// Whether a character is invisible. Chat programs put some of these into a long word, so that it
/// can wrap, and others around copied text, to mark its direction.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}')
}

/// Puts an argument in quotes for a message. It is shortened and escaped, so no part of it can
/// control the terminal.
pub fn quoted(arg: &str) -> String {
    let shown: String = arg.chars().take(40).flat_map(char::escape_default).collect();
    format!("'{shown}{}'", if arg.chars().nth(40).is_some() { "..." } else { "" })
}

/// The text with a question mark for each character that is not printable ASCII.
pub fn printable(text: &str) -> String {
    text.replace(|character| !(' '..='~').contains(&character), "?")
}
