//! What a seed gives in the small games and the puzzle. People keep seeds, so it stays.

use itertools::Itertools;

use crate::transcript;

/// Each row holds arguments, then ` => ` and what the program has always made of them.
const RECORD: &str = include_str!("seeds.txt");

/// Three rounds, with an undo and a hint on the way. A taken square only costs its line.
const DUEL: &str = "1 2 u 2 3 4 5 6 7 8 9 y 9 h 8 7 6 5 4 3 2 1 y 5 1 9 3 7 2 4 6 8";

const SOLUTIONS: &str =
    "492357816 294753618 816357492 618753294 438951276 834159672 276951438 672159834";

/// The fixed words of every move and every result.
fn games(args: &str) -> String {
    let typed = |word: &str| match word.parse::<u8>() {
        Ok(n) if args.starts_with("classic") => format!("{} {}", n.div_ceil(3), (n - 1) % 3 + 1),
        _ => word.to_owned(),
    };
    let text = transcript(args, DUEL.split(' ').map(typed).join("\n"));
    let fixed = |line: &&str| [" takes ", " wins!", "It's a tie."].iter().any(|w| line.contains(w));
    text.lines().filter(fixed).join(" ")
}

/// The clues of the latest board in a transcript, with a dot for an empty square.
fn clues(text: &str) -> String {
    let rows = text.lines().filter(|line| line.contains('|')).tail(3);
    rows.flat_map(|row| row[1..].matches(|c: char| c == '.' || c.is_ascii_digit())).collect()
}

/// The clues of the first round and, once that is solved, of the second.
fn deals(args: &str) -> String {
    let first = clues(&transcript(args, ""));
    let fits = |whole: &&str| first.chars().zip(whole.chars()).all(|(a, b)| a == '.' || a == b);
    let solution = SOLUTIONS.split(' ').find(fits).unwrap();
    format!("{first} {}", clues(&transcript(args, format!("{solution}\ny\n"))))
}

#[test]
fn the_released_seeds_keep_their_games_and_clues() {
    assert_eq!(RECORD.lines().count(), 39);
    for (args, recorded) in RECORD.lines().map(|row| row.split_once(" => ").unwrap()) {
        let today = if args.starts_with("loshu") { deals(args) } else { games(args) };
        assert_eq!(today, recorded, "{args}");
    }
}
