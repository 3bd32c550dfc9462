//! What pasted lines do to the score.

use std::fs;

use itertools::{Itertools, iproduct};
use tempfile::tempdir;

use super::tests::WON_BY_THE_OPENER;
use super::{GameKind, Session, Setup, Start};
use crate::games::activity::Source;
use crate::rules::Player;
use crate::save_folder::SaveFolder;
use crate::testing::{enter_all, is_refusal, played, said};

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
    /// The friend's true line, the wrong ones that could come before it, and its whole game.
    Pasted { line: String, strays: Vec<String>, game: String },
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
                entries.push(Entry::Pasted { line: line.clone(), strays, game: game.into() });
            }
            earlier_lines.push(line);
        }
    }
    entries
}

/// The moment in a series by chat just before one of the friend's lines.
struct Wait {
    session: Session,
    game: String,
    strays: Vec<String>,
    /// The friend's line and all the player's entries after it.
    rest: String,
    final_score: &'static str,
}

/// Every such moment of two series, from both sides.
fn all_waits() -> Vec<Wait> {
    // The last game starts like the first, so old lines look like new ones. The two part before an
    // old line could end the last game, because that would be a result until it is undone.
    let all_series = [
        (["14253", "52149", "1459327"], "X 2, O 1, ties 0"),
        (["513746289", "152397", "513794"], "X 1, O 1, ties 1"),
    ];
    let mut waits = Vec::new();
    for ((series, final_score), side, always_types_y) in
        iproduct!(all_series, [Player::X, Player::O], [false, true])
    {
        let entries = entries_of(series, side, always_types_y);
        let mut so_far = played(GameKind::Board, "");
        for (index, entry) in entries.iter().enumerate() {
            if let Entry::Pasted { strays, game, .. } = entry {
                waits.push(Wait {
                    session: so_far.clone(),
                    game: game.clone(),
                    strays: strays.clone(),
                    rest: entries[index..].iter().map(Entry::line).join(";"),
                    final_score,
                });
            }
            enter_all(&mut so_far, entry.line());
        }
    }
    waits
}

#[test]
fn no_one_or_two_stray_lines_change_the_final_score_of_a_series() {
    let mut tried = 0;
    for Wait { session, strays, rest, final_score, .. } in all_waits() {
        let pairs = iproduct!(&strays, &strays).map(|(one, two)| format!("{one};{two}"));
        for wrong in strays.iter().cloned().chain(pairs) {
            let mut session = session.clone();
            enter_all(&mut session, &format!("{wrong};{rest}"));
            assert_eq!(tally(&session), final_score, "{wrong} before {rest}");
            tried += 1;
        }
    }
    assert_eq!(tried, 18_920);
}

#[test]
fn a_friends_line_counts_after_a_retry_of_the_unfinished_game() {
    for (label, lines) in [
        ("no move", "retry 5"),
        ("no move, and none left on the board", "retry 1"),
        ("the same move again", "retry 5;9"),
        ("the friend's move too", "retry 5;9;6"),
        ("and the next round", "retry 5;9;6;y"),
        ("and a retry of that", "retry 5;9;6;retry 5;9"),
        ("another ending", "retry 5;3"),
    ] {
        let game = "1;--moves 1,4;2;--moves 1,4,2,5;9";
        let mut session = played(GameKind::Board, &format!("{game};{lines}"));
        for _ in 0..2 {
            enter_all(&mut session, "--moves 1,4,2,5,9,6");
            assert_eq!(tally(&session), "X 0, O 1, ties 0", "{label}");
        }
    }
}

/// X has won a game by chat, and the next one is the same up to the friend's last line.
const REPEATED_GAME: &str = "[1];4;[1,4,2];5;[1,4,2,5,3];first x;[1];4;[1,4,2];5";

/// The big board after these lines, in which `[1,4]` stands for a pasted line with that list.
fn after_chat(lines: &str) -> Session {
    played(GameKind::Board, &lines.replace('[', "--moves ").replace(']', ""))
}

#[test]
fn a_repeated_game_counts_once_if_its_last_line_comes_during_a_retry() {
    let retries = ["retry 4", "retry 4;6", "retry", "retry 1", "retry 4;5;3", "retry 4;6;retry 3"];
    let strays = ["", "[1]", "[1,4,2]", "[1,4,2,5]", "[9]", "[1,4,2,5,6]"];
    for (retry, before, after) in iproduct!(retries, strays, strays) {
        let mut lines = format!("{REPEATED_GAME};{retry};{before}");
        for line in ["[1,4,2,5,3]", after, "[1,4,2,5,3]", "y;[1,4,2,5,3]"] {
            lines = format!("{lines};{line}");
            assert_eq!(tally(&after_chat(&lines)), "X 2, O 0, ties 0", "{lines}");
        }
    }
    let retry = format!("{REPEATED_GAME};retry 4;6");
    let undone = after_chat(&format!("{retry};[1,4,2,5,3];u"));
    assert_eq!(undone.view(""), after_chat(&retry).view(""));
}

#[test]
fn a_finished_line_says_so_exactly_if_the_score_remembers_its_game() {
    let note = "The score remembers this game, so nothing is added.";
    for (lines, wins, says_so) in [
        ("[1,4,2,5,3]", 2, false),
        ("retry 4;6;[1,4,2,5,3]", 2, false),
        ("new;[1,5,2,4,3]", 2, false),
        ("u;[1,4,2,5,3]", 1, true),
        ("new;[1,4,2,5,3]", 1, true),
        ("retry 4;6;[1,4,2,5,3];[1,4,2,5,3]", 2, true),
        ("new;[1,4,2,5]", 1, false),
        // These are the manual's way to count the game after all.
        ("u;[1,4,2,5,3];u;r;[1,4,2,5,3]", 2, false),
        ("new;[1,4,2,5,3];u;u;[1,4,2,5,3]", 2, false),
    ] {
        let session = after_chat(&format!("{REPEATED_GAME};{lines}"));
        assert_eq!(tally(&session), format!("X {wins}, O 0, ties 0"), "{lines}");
        assert_eq!(said(&session).contains(note), says_so, "{lines}");
    }
    // Here it is the computer's answer to the line that ends the game.
    assert!(said(&after_chat("hard;1;2;4;7;[1,5,2,3,4] --vs 9")).contains(note));
}

#[test]
fn a_retry_makes_no_old_line_count() {
    for (label, lines, wins) in [
        ("a retry of an old line", "1;4;2;5;3;y;[1,4,2,5];retry 4;6", 1),
        ("a retry of the finished game", "1;4;2;5;3;retry 5;6", 1),
        ("a retry of another game", "1;4;2;5;3;first x;1;4;2;6;retry 4;5", 1),
        ("a retry that undo has ended", &format!("{REPEATED_GAME};retry 4;6;u;u"), 1),
        (
            "a game that went on after a retry",
            &format!("{REPEATED_GAME};retry 4;[1,4,2,5];3;[9]"),
            2,
        ),
    ] {
        let session = after_chat(&format!("{lines};[1,4,2,5,3]"));
        assert_eq!(tally(&session), format!("X {wins}, O 0, ties 0"), "{label}");
    }
}

#[test]
fn a_retry_of_a_finished_game_goes_on_by_chat_and_scores_nothing() {
    for lines in ["retry 5;4", "retry 5;6;retry 5;4"] {
        let session = played(GameKind::Board, &format!("1;5;2;3;9;7;{lines};--moves 1,5,2,3,4,7"));
        assert!(said(&session).starts_with("O takes 7."), "{lines}");
        assert_eq!(tally(&session), "X 0, O 1, ties 0", "{lines}");
    }
}

#[test]
fn the_notice_says_that_a_line_has_replaced_the_retry_and_undo_brings_that_back() {
    let retry = played(GameKind::Board, "1;4;2;retry 3;9");
    let mut session = retry.clone();
    enter_all(&mut session, "--moves 1,4,2,3");
    let notice = "You have left the retry.";
    assert_eq!(said(&session), format!("{notice} Continuing after move 4: O took 3."));
    enter_all(&mut session, "u");
    assert_eq!(session.view(""), retry.view(""));
}

/// The lines that somebody may try while waiting, in a `game` that is given as a text of squares:
/// undo, redo, three retries, the game's true next move and a move that was never made.
fn pastimes(session: &Session, game: &str) -> Vec<String> {
    let made = session.game.line().map_or(String::new(), |line| line.moves.concat());
    let mut free = game.chars().chain('1'..='9').unique().filter(|&it| !made.contains(it));
    let moves = [free.next(), free.next_back()].into_iter().flatten().map(String::from);
    let numbers = [made.len(), made.len().saturating_sub(1), 1].into_iter().unique();
    let retries = numbers.map(|number| format!("retry {number}"));
    ["u".into(), "r".into()].into_iter().chain(retries).chain(moves).collect()
}

/// The session after each way to pass the time with up to `depth` lines, with those lines.
fn after_pastimes(session: &Session, game: &str, depth: usize) -> Vec<(Session, String)> {
    let mut found = vec![(session.clone(), String::new())];
    for line in pastimes(session, game).into_iter().filter(|_| depth > 0) {
        let mut next = session.clone();
        enter_all(&mut next, &line);
        if !is_refusal(&next) {
            let later = after_pastimes(&next, game, depth - 1).into_iter();
            found.extend(later.map(|(session, rest)| (session, format!("{line};{rest}"))));
        }
    }
    found
}

#[test]
fn nothing_that_passes_the_time_before_a_friends_line_changes_the_final_score_of_a_series() {
    let mut tried = 0;
    for wait in all_waits() {
        for (mut session, lines) in after_pastimes(&wait.session, &wait.game, 3) {
            // Outside a retry, a move that ends the game is a result, and undo takes a result back.
            // The player sees the score change, so those ways are left out.
            if tally(&session) == tally(&wait.session) {
                enter_all(&mut session, &wait.rest);
                assert_eq!(tally(&session), wait.final_score, "{lines} before {}", wait.rest);
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 11_084);
}

#[test]
fn retries_of_ultimate_cost_no_result_and_the_real_game_stays_one_saved_game() {
    // A retry's first move is graded. That is quick only near the end of a long game.
    let game = "26,63,39,93,34,43,37,78,87,74,45,53,35,54,49,94,47,72,24,41,17,73,31,12,25,55,59,\
        99,92,51,16,66,67,75,58,83,42,11,15,57,95,62,18,86,69,97,44,48,82,65,64,46,61,14,91,19,\
        96,85,84,89,98";
    let moves = game.split(',').collect_vec();
    // The friend is X. While waiting for each of X's last moves, the player retries their own move
    // and plays up to `most` moves of the real game in that retry.
    for (is_writing, most, then) in iproduct!([false, true], [0, 1, 2, 3, 81], ["", "new"]) {
        let folder = tempdir().unwrap();
        let saves = SaveFolder { path: Some(folder.path().into()), is_writing };
        let setup = Setup::read_command("ultimate").unwrap();
        let mut session =
            Session::new(&setup, Start::Play, Source::Terminal, saves.clone()).unwrap();
        let first = moves.len() - 6;
        for count in (first..=moves.len()).step_by(2) {
            let label = format!("move {count} after {most};{then}, saving: {is_writing}");
            if count > first {
                let tried = moves[count - 2..].iter().take(most).join(";");
                let played = moves[count - 2];
                enter_all(&mut session, &format!("{played};retry {};{tried};{then}", count - 1));
            }
            let line = format!("tictactoe ultimate --moves {}", moves[..count].join(","));
            enter_all(&mut session, &line);
            assert!(said(&session).contains(&format!(" move {count}: X took")), "{label}");
            // Every file but one is a retry's, and that one holds the real game as it is now.
            let files = saves.newest_first().unwrap().into_iter();
            let real = files.filter(|file| file.retry().is_none());
            let found = real.map(|file| fs::read_to_string(file.path).unwrap()).collect_vec();
            assert_eq!(found, Vec::from_iter(is_writing.then(|| format!("{line}\n"))), "{label}");
        }
        assert_eq!(tally(&session), "X 1, O 0, ties 0", "{most};{then}, saving: {is_writing}");
    }
}
