//! Reads a list of moves such as `55,53,37`, in the forms that people and chat programs give it.

use itertools::Itertools;

use super::line::quoted;
use super::settings::GameKind;
use crate::games::refusal::Refusal;

/// Hands each move of a list to `play_one`. An error names the move and what is wrong with it.
pub fn play(
    list: &str,
    game: GameKind,
    mut play_one: impl FnMut(&str) -> Result<(), Refusal>,
) -> Result<(), String> {
    if list.ends_with("..") || list.ends_with('…') {
        return Err("ends in dots; the list may have been cut".into());
    }
    let moves = split(list, game);
    if let [whole @ .., last] = &moves[..]
        && !whole.is_empty()
        && whole.iter().all(|choice| digits(choice) == 2)
        && digits(last) == 1
        && game.has_two_number_moves()
    {
        return Err(format!("ends in a lone {}; the list may have been cut", quoted(last)));
    }
    for (choice, number) in moves.iter().zip(1..) {
        if let Err(refusal) = play_one(choice) {
            let mut error =
                format!("cannot play move {number}, {}: {}", quoted(choice), refusal.cause());
            // Somebody who counts from 0 may have made an illegal move before the first 0 in the
            // list.
            if game.has_two_number_moves() && list.contains('0') || moves.contains(&"0") {
                error = format!("{error} {} count from 1.", game.counted_things());
            }
            return Err(error);
        }
    }
    Ok(())
}

/// The digits of the moves that a text starts with, up to where talk begins. Two lists can be
/// compared by these even if one is cut in the middle of a move, or has spaces in it.
pub fn leading_digits(text: &str) -> String {
    let mut found = String::new();
    for word in from_its_first_move(text).split(' ') {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
        let moves = &word[..word.len() - rest.len()];
        // A later word such as `10:32` or `2nd` is talk, although it starts like a move.
        let goes_on = rest.starts_with(char::is_alphabetic) || digits(rest) > 0;
        if goes_on && !found.is_empty() && !moves.contains(',') {
            break;
        }
        found.extend(moves.matches(char::is_numeric));
        if !rest.is_empty() {
            break;
        }
    }
    found
}

/// The text after `--moves`, without the space, the `=` or the quote that may come before its list.
pub fn from_its_first_move(text: &str) -> &str {
    text.trim_start_matches(|c| c == '=' || is_wrapping(c))
}

/// Splits a list at its commas. Spaces between numbers split it too, except inside one move such as
/// `5 3`.
fn split(list: &str, game: GameKind) -> Vec<&str> {
    let list = list.trim_matches(is_wrapping);
    let list = list.strip_suffix('.').unwrap_or(list).trim_matches(is_wrapping);

    let mut moves = Vec::new();
    for piece in list.split_terminator(',').map(str::trim) {
        let words = piece.split_whitespace().collect_vec();
        let is_one_move = words.len() == 2 && digits(piece) == 2 && game.has_two_number_moves();
        if words.len() > 1 && !is_one_move && words.iter().all(|word| digits(word) == word.len()) {
            moves.extend(words);
        } else {
            moves.push(piece);
        }
    }
    moves
}

/// Whether a sentence or a chat program may put this character around a list.
fn is_wrapping(character: char) -> bool {
    character.is_whitespace() || "\"'`".contains(character)
}

fn digits(text: &str) -> usize {
    text.matches(|c: char| c.is_ascii_digit()).count()
}
