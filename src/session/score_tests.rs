//! What pasted lines do to the score.

use itertools::{Itertools, iproduct};

use super::tests::WON_BY_THE_OPENER;
use super::{GameKind, Session};
use crate::rules::Player;
use crate::testing::{enter_all, played};

fn tally(session: &Session) -> String {
    session.view("").score.tally()
}

#[test]
fn a_line_of_ultimate_keeps_the_score_and_no_game_counts_twice() {
    // X has won the first game. O opens the second, and wins it with the same moves.
    let first = WON_BY_THE_OPENER.replace(',', ";");
    let both = format!("{first};y;{first}");
    let (all_but_one, _) = WON_BY_THE_OPENER.rsplit_once(',').unwrap();
    for (label, lines, score) in [
        ("a rematch", "FIRST;R 55 --first o", "X 1, O 0"),
        ("a rematch after y", "FIRST;y;R 55 --first o", "X 1, O 0"),
        ("a rematch in pieces", "FIRST;tictactoe ultimate;--first o;--moves 55", "X 1, O 0"),
        ("a rematch that starts alike", "FIRST;R 75", "X 1, O 0"),
        ("a rematch that starts alike, after y", "FIRST;y;R 75", "X 1, O 0"),
        ("a rematch that starts alike, played on", "FIRST;R 75;9;R 75,59,97", "X 1, O 0"),
        ("a rematch after a pasted end", "R WON;R 55 --first o;R 11 --first o", "X 1, O 0"),
        ("a rematch to its end", "FIRST;R NEARLY --first o;R WON --first o", "X 1, O 1"),
        ("a corrected line", "FIRST;first x;55;R 55,53;R 55,54", "X 1, O 0"),
        ("a stranger's end, then another game", "55;R WON;R 11", "X 1, O 0"),
        ("a stranger's end, then the player's game", "55;R WON;R 55,53", "X 0, O 0"),
        ("a stranger's end, then a move that fits both", "75;R WON;R 75,59", "X 0, O 0"),
        ("a stranger's end, undone", "55;R WON;u", "X 0, O 0"),
        ("another game's end", "FIRST;R WON --first o", "X 1, O 1"),
        ("and the player's last line", "FIRST;R WON --first o;R WON", "X 1, O 1"),
        ("an old line", "FIRST;first x;55;53;R 55", "X 1, O 0"),
        ("the last line again", "BOTH;R WON --first o", "X 1, O 1"),
        ("the last line again, after y", "BOTH;y;R WON --first o", "X 1, O 1"),
        ("the same in pieces", "BOTH;y;R NEARLY;,95", "X 1, O 1"),
        ("the last line again, then the rematch", "BOTH;y;R WON --first o;R 55", "X 1, O 1"),
        ("and a rematch that starts like it", "BOTH;y;R WON;R 75", "X 1, O 1"),
        ("and a move that fits both", "BOTH;y;75;R WON;R 75,59", "X 1, O 1"),
        ("an old line, then the last", "BOTH;R NEARLY --first o;R WON --first o", "X 1, O 1"),
        ("the same after y", "FIRST;y;R 75;R 75,59;R NEARLY;R WON", "X 1, O 0"),
        ("another opponent", "FIRST;R 55,53 --vs 3", "X 0, O 0"),
        ("another opponent, then the rematch", "FIRST;R 55,53 --vs 3;R 55", "X 1, O 0"),
        ("another game", "FIRST;tictactoe --moves 5", "X 0, O 0"),
    ] {
        let lines = lines
            .replace("R ", "tictactoe ultimate --moves ")
            .replace("FIRST", &first)
            .replace("BOTH", &both)
            .replace("NEARLY", all_but_one)
            .replace("WON", WON_BY_THE_OPENER);
        let session = played(GameKind::Ultimate, &lines);
        assert_eq!(tally(&session), format!("{score}, ties 0"), "{label}");
    }
}

#[test]
fn a_line_of_a_small_game_keeps_the_score_and_no_game_counts_twice() {
    // X has won the first game. `X` and `O` paste a line of a game that this player opened.
    for (label, lines, score) in [
        ("a rematch", "O 5", "X 1, O 0"),
        ("its end", "y;1;4;2;5;O 1,4,2,5,3;X 5", "X 1, O 1"),
        ("the last two lines again", "y;X 1,4,2,5;X 1,4,2,5,3", "X 1, O 0"),
        ("every line again", "y;X 1;X 1,4;X 1,4,2;X 1,4,2,5;X 1,4,2,5,3;y", "X 1, O 0"),
        ("the last line after new", "new;X 1,4,2,5,3", "X 1, O 0"),
        ("the last line after a retry", "retry 2;X 1,4,2,5,3", "X 1, O 0"),
        ("the last line after an undo", "u;u;X 1,4,2,5,3", "X 1, O 0"),
        ("a correction that wins", "y;5;2;1;4;O 5,2,1,4,8;O 5,2,1,4,9", "X 1, O 1"),
        ("and then y", "y;5;2;1;4;O 5,2,1,4,8;O 5,2,1,4,9;y", "X 1, O 1"),
        ("and then a rematch", "y;5;2;1;4;O 5,2,1,4,8;O 5,2,1,4,9;X 1", "X 1, O 1"),
        ("a withdrawn win", "y;5;2;1;4;O 5,2,1,4,9;O 5,2,1,4,8", "X 1, O 1"),
        ("a withdrawn win, undone", "y;5;2;1;4;O 5,2,1,4,9;u;O 5,2,1,4,8", "X 1, O 0"),
        ("the same game, typed", "first x;1;4;2;5;3", "X 2, O 0"),
        ("the same game, by chat as X", "first x;1;X 1,4;2;X 1,4,2,5;3", "X 2, O 0"),
        ("the same game, by chat as O", "X 1;4;X 1,4,2;5;X 1,4,2,5,3", "X 2, O 0"),
        ("the same game, with one move typed", "y;X 1,4,2,5;3", "X 2, O 0"),
        ("one level by two names", "hard;1;2;4;7;X 5,1 --vs 7", "X 0, O 1"),
        ("the computer's win again", "hard;1;2;4;X 1,5,2,3,4 --vs 9", "X 0, O 1"),
    ] {
        let lines = lines.replace("X ", "--moves ").replace("O ", "--first o --moves ");
        let session = played(GameKind::Board, &format!("1;4;2;5;3;{lines}"));
        assert_eq!(tally(&session), format!("{score}, ties 0"), "{label}");
    }
}

#[test]
fn the_score_remembers_its_last_twenty_games() {
    // X takes the top row, while O takes two other squares.
    let games = (4..=9).permutations(2).map(|o| format!("1,{},2,{},3", o[0], o[1])).collect_vec();
    let mut session = played(GameKind::Board, "");
    for game in &games[..21] {
        enter_all(&mut session, &format!("{};first x", game.replace(',', ";")));
    }
    for game in games[1..21].iter().rev().cycle().take(40) {
        enter_all(&mut session, &format!("--moves {game}"));
        assert_eq!(tally(&session), "X 21, O 0, ties 0", "{game}");
    }
    enter_all(&mut session, &format!("--moves {}", games[0]));
    assert_eq!(tally(&session), "X 22, O 0, ties 0");
}

/// What one player enters in a series by chat.
enum Entry {
    /// A move of their own, or `y`.
    Typed(String),
    /// The friend's true line, and the wrong ones that could come before it.
    Pasted { line: String, strays: Vec<String> },
}

impl Entry {
    fn line(&self) -> &str {
        let (Self::Typed(line) | Self::Pasted { line, .. }) = self;
        line
    }
}

/// What the player on this `side` enters. Each game is a text of squares, and X and O take turns to
/// open. The player who opens a game has to type `y` first, and the other one may.
fn entries_of(series: [&str; 3], side: Player, always_types_y: bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut earlier_lines = Vec::new();
    for (game, opener) in series.into_iter().zip([Player::X, Player::O, Player::X]) {
        if !entries.is_empty() && (opener == side || always_types_y) {
            entries.push(Entry::Typed("y".into()));
        }
        let line_of = |moves: &str| format!("--first {opener} --moves {}", moves.chars().join(","));
        for (index, square) in game.char_indices() {
            let line = line_of(&game[..=index]);
            if index.is_multiple_of(2) == (opener == side) {
                entries.push(Entry::Typed(square.into()));
            } else {
                let withdrawn = ('1'..='9')
                    .filter(|&other| !game[..=index].contains(other))
                    .map(|other| line_of(&format!("{}{other}", &game[..index])))
                    .filter(|line| played(GameKind::Board, line).score().is_none());
                let strays = earlier_lines.iter().cloned().chain(withdrawn).collect();
                entries.push(Entry::Pasted { line: line.clone(), strays });
            }
            earlier_lines.push(line);
        }
    }
    entries
}

#[test]
fn no_one_or_two_stray_lines_change_the_final_score_of_a_series() {
    // The last game starts like the first, so old lines look like new ones. The two part before an
    // old line could end the last game, because that would be a result until it is undone.
    let all_series = [
        (["14253", "52149", "1459327"], "X 2, O 1, ties 0"),
        (["513746289", "152397", "513794"], "X 1, O 1, ties 1"),
    ];
    let mut tried = 0;
    for ((series, score), side, always_types_y) in
        iproduct!(all_series, [Player::X, Player::O], [false, true])
    {
        let entries = entries_of(series, side, always_types_y);
        let mut so_far = played(GameKind::Board, "");
        for (index, entry) in entries.iter().enumerate() {
            if let Entry::Pasted { strays, .. } = entry {
                let rest = entries[index..].iter().map(Entry::line).join(";");
                let pairs = iproduct!(strays, strays).map(|(one, two)| format!("{one};{two}"));
                for wrong in strays.iter().cloned().chain(pairs) {
                    let mut session = so_far.clone();
                    enter_all(&mut session, &format!("{wrong};{rest}"));
                    assert_eq!(tally(&session), score, "{wrong} before {rest}");
                    tried += 1;
                }
            }
            enter_all(&mut so_far, entry.line());
        }
    }
    assert_eq!(tried, 18_920);
}
