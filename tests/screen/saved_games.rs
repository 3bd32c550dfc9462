//! No game of Ultimate is lost, whatever becomes of the program or of its folder.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::time::{Duration, SystemTime};

use itertools::Itertools;
use pty_process::blocking::Command;
use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use crate::GAME;
use crate::patience::in_time;
use crate::ultimate::WHOLE_GAME;
use crate::window::{Window, command};

const SIZE: (u16, u16) = (80, 24);
/// A game that X wins.
const WON: &str =
    "75,59,97,78,84,49,93,38,85,57,73,37,74,43,36,62,21,18,86,67,71,13,31,17,76,68,95";
/// X wins this game with `82`. After `85,78`, O has won it.
const BEFORE_THE_RETRYS_WIN: &str = "59,98,83,35,53,37,71,15,54,43,38,86,64,44,48,88,81,13,31,11,\
    16,62,24,42,28,84,47,75,56,66,61,12,27,72,21,79,94,41,39,91,96,68";
const RETRY_LABEL: &str = "This is a retry: it is only practice, and does not score.";

/// A user with a home folder that lasts for one test.
struct User {
    home: TempDir,
}

impl User {
    fn new() -> Self {
        Self { home: tempdir().unwrap() }
    }

    fn folder(&self) -> PathBuf {
        self.home.path().join(".local/state/tictactoe")
    }

    fn command(&self, program: &str) -> Command {
        command(program).env("HOME", self.home.path())
    }

    fn starts(&self, args: &str) -> Window {
        let mut window = Window::open(self.command(GAME).args(args.split_whitespace()), SIZE);
        window.wait_until("a prompt", |window| {
            window.rows().iter().any(|row| row.contains(", choose") || row.contains("Play again?"))
        });
        window
    }

    /// What the program prints on a pipe.
    fn pipes(&self, args: &str, input: &str) -> String {
        let mut shell = process::Command::new("/bin/sh");
        shell.args(["-c", &format!("printf '{input}' | \"$0\" {args}"), GAME]);
        shell.env_clear().env("HOME", self.home.path()).stdin(Stdio::null());
        String::from_utf8(in_time(move || shell.output()).unwrap().stdout).unwrap()
    }

    /// The rows of `games`, without their times and latest moves.
    fn games(&self) -> Vec<String> {
        let text = self.pipes("games", "");
        let rows = text.lines().filter(|line| line.starts_with("Game "));
        rows.map(|row| format!("{}.", row.split(';').next().unwrap())).collect()
    }

    /// The list of moves in each file, in alphabetical order.
    fn lists(&self) -> Vec<String> {
        let files = files_in(&self.folder()).into_iter().filter(|file| !file.ends_with(".left"));
        let lines = files.flat_map(fs::read_to_string);
        lines.map(|line| line.trim().rsplit(' ').next().unwrap().into()).sorted().collect()
    }

    /// Types these lines in plain mode and leaves. Returns all that the terminal got.
    fn plays(&self, args: &str, lines: &str) -> String {
        let mut window = self.starts(&format!("--plain {args}"));
        window.send(&format!("{lines};q;").replace(';', "\r"));
        assert!(window.finish().success());
        String::from_utf8(window.output.clone()).unwrap()
    }

    fn puts(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(name), contents).unwrap();
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn whole_games_moves() -> Vec<&'static str> {
    WHOLE_GAME.rsplit(' ').next().unwrap().split(',').collect()
}

#[test]
fn a_game_outlasts_a_closed_window_a_kill_and_ctrl_c_with_its_opponent_and_turn() {
    let ways_out: [fn(&mut Window); 3] =
        [Window::hang_up, |window| window.signal(Signal::KILL), |window| window.send("\x03")];
    for (leave, mode) in ways_out.into_iter().cartesian_product(["", "--plain"]) {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --vs 3 {mode}"));
        window.send("53\r");
        window.wait_for("O takes board 3");
        leave(&mut window);
        window.wait_for_exit();

        let mut window = user.starts("ultimate");
        window.wait_for("Type resume to continue");
        window.enter("resume", "Continuing after move 2");
        window.find("computer O: level 3");
        window.find("X, choose");
        assert_eq!(user.games(), ["Game 1: against level 3, 2 moves, X to move."]);
    }
}

#[test]
fn the_file_holds_the_command_in_a_folder_for_its_owner_alone() {
    let user = User::new();
    let mut window = user.starts("ultimate --first o");
    window.enter("55;53;37;u", "Undone");
    window.send("q\r");
    window.finish();
    window.find("type resume at the prompt");
    let file = files_in(&user.folder()).into_iter().exactly_one().unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), "tictactoe ultimate --first o --moves 55,53\n");
    assert_eq!(fs::metadata(user.folder()).unwrap().permissions().mode() & 0o777, 0o700);
}

/// The names and the lines are as the first version that saved games wrote them.
#[test]
fn the_first_format_of_a_file_opens() {
    let won = format!("tictactoe ultimate --vs 3 --moves {WON}\n");
    for (name, line) in [
        ("1798214400000000-7.txt", "tictactoe ultimate --vs hard --first o --moves 55,53,37\n"),
        ("1798275912345678-2041.txt", "tictactoe ultimate --moves 75\n"),
        ("1798275912399999-2041.txt", "tictactoe ultimate --vs easy --first o --moves 41\n"),
        ("1798214300000000-7-finished.txt", &won),
    ] {
        let user = User::new();
        user.puts(name, line);
        assert!(user.plays("resume 1", "").ends_with(&line.replace('\n', "\r\n")));
        assert_eq!(fs::read_to_string(user.folder().join(name)).unwrap(), line);
    }
}

#[test]
fn a_finished_game_never_changes_and_a_different_move_starts_another() {
    let user = User::new();
    user.plays(&format!("ultimate --moves {WON}"), "");
    assert!(!user.plays("resume 1", "u;u;u").contains("The game is saved"));
    assert_eq!(user.lists(), [WON]);
    assert!(user.plays("resume 1", "u;u;u;72").contains("The game is saved"));
    assert_eq!(user.lists(), [&WON.replace("76,68,95", "72"), WON]);
}

#[test]
fn a_game_that_only_begins_alike_swallows_no_other() {
    let user = User::new();
    user.plays("ultimate", "75");
    user.plays("", &format!("Replay: tictactoe ultimate --moves {WON}"));
    assert_eq!(user.lists(), ["75", WON]);
}

#[test]
fn a_line_with_several_new_moves_continues_a_game_once_they_share_ten() {
    for (shared, entries) in [(9, 2), (10, 1)] {
        let user = User::new();
        user.plays(&format!("ultimate --moves {}", &WON[..3 * shared - 1]), "");
        user.plays(&format!("ultimate --moves {WON}"), "");
        assert_eq!(user.lists().len(), entries);
    }
}

#[test]
fn the_file_follows_the_screen_when_a_paste_is_undone() {
    for (label, lines) in [
        ("a paste into the current game", "55;53;PASTE;u"),
        ("a paste after a new round", "55;53;new;PASTE;u;u"),
    ] {
        let user = User::new();
        user.plays("ultimate", &lines.replace("PASTE", "tictactoe ultimate --moves 55,53,37"));
        assert_eq!(user.lists(), ["55,53"], "{label}");
    }
}

#[test]
fn a_count_of_reactions_above_a_pasted_line_saves_no_second_game() {
    let user = User::new();
    let mut window = user.starts("ultimate --moves 55,53");
    window.paste("1\nResume: tictactoe ultimate --moves 55,53,37\n");
    window.wait_for("X takes board 3, square 7.");
    assert_eq!(user.lists(), ["55,53,37"]);
}

#[test]
fn the_computers_opening_alone_is_no_game() {
    let user = User::new();
    user.plays("ultimate", "55");
    let output = user.plays(&format!("ultimate --vs 3 --moves {WON}"), &"y;new;new".repeat(3));
    assert!(output.contains("O takes") && !output.contains("The game is saved"));
    user.plays("ultimate --vs 3 --first o --seed 1", "1;2;u;u");
    assert_eq!(user.lists(), ["55", WON]);
}

#[test]
fn resume_opens_the_game_that_was_open_last_and_offers_no_opponent_if_it_has_one() {
    let user = User::new();
    user.plays("ultimate --vs 3 --moves 55,53", "");
    user.plays("ultimate", "11");
    assert!(user.plays("resume 2", "").contains("next time, type resume"));
    let output = user.plays("resume", "");
    assert!(output.ends_with("--vs 3 --moves 55,53\r\n") && !output.contains("to play alone"));
}

#[test]
fn the_list_holds_still_while_its_games_are_opened() {
    let user = User::new();
    for list in ["11", "22,21", "33,31,12"] {
        user.plays(&format!("ultimate --moves {list}"), "");
    }
    let list = user.games();
    assert!(user.plays("", "games;resume 3;resume 2").ends_with("--moves 22,21\r\n"));
    assert_eq!(user.games(), list);
    assert!(user.pipes("resume", "").ends_with("--moves 22,21\n"));
    assert!(user.pipes("resume", "resume\\n").ends_with("--moves 11\n"));
}

#[test]
fn a_game_from_before_the_clock_was_put_back_gives_way_to_later_ones() {
    let ahead = SystemTime::now() + Duration::from_secs(3_600);
    let micros = ahead.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_micros();
    for name in [format!("{micros}-7.txt"), "mine.txt".into()] {
        let user = User::new();
        user.plays("ultimate", "11");
        user.puts(&name, "tictactoe ultimate --moves 22,21\n");
        File::open(user.folder().join(name)).unwrap().set_modified(ahead).unwrap();

        user.plays("resume 2", "");
        assert!(user.pipes("resume", "").ends_with("--moves 11\n"));
        user.plays("ultimate", "33;31;12");
        assert!(user.pipes("resume", "").ends_with("--moves 33,31,12\n"));
        assert_eq!(user.games()[0], "Game 1: two players, 3 moves, O to move.");
    }
}

#[test]
fn an_absurd_time_in_a_name_or_in_the_left_file_costs_no_game() {
    for time in [u128::MAX, u128::MAX - 1, u64::MAX.into(), 9_999_999_999_999_999] {
        let user = User::new();
        user.puts(&format!("{time}-7.txt"), "tictactoe ultimate --moves 99\n");
        user.puts(".left", format!("{time} {time}-7.txt\n"));
        user.plays("ultimate", "33;new;11;new;22");
        assert_eq!(user.lists(), ["11", "22", "33", "99"], "{time}");
        assert!(user.pipes("resume", "").ends_with("--moves 22\n"), "{time}");
    }
}

/// The file is as the first version that had it wrote it.
#[test]
fn the_first_format_of_the_left_file_is_obeyed_and_survives_a_full_disk() {
    let user = User::new();
    let left = "1798275913000000 1798214400000000-7.txt\n";
    user.puts("1798214400000000-7.txt", "tictactoe ultimate --moves 11\n");
    user.puts("1798275912345678-7.txt", "tictactoe ultimate --moves 22\n");
    user.puts(".left", left);
    assert!(user.pipes("resume", "").ends_with("--moves 11\n"));

    let script = "ulimit -f 0; exec \"$0\" resume 1";
    Window::open(user.command("/bin/sh").args(["-c", script, GAME]), SIZE).wait_for("O, choose");
    assert_eq!(fs::read_to_string(user.folder().join(".left")).unwrap(), left);
}

#[test]
fn a_named_pipe_in_place_of_the_left_file_is_replaced() {
    let user = User::new();
    user.plays("ultimate", "11;new;22");
    let mkfifo = process::Command::new("mkfifo").arg(user.folder().join(".left")).status();
    assert!(mkfifo.unwrap().success());
    user.plays("resume 2", "");
    assert!(user.pipes("resume", "").ends_with("--moves 11\n"));
}

#[test]
fn a_broken_line_ends_as_one_entry_and_spoils_no_other_game() {
    let won_but_one = WON.strip_suffix(",95").unwrap();
    for (label, saved, pieces, lists) in [
        (
            "a break after a comma",
            "11,12",
            "55,53,37,;75,51,12",
            &["11,12", "55,53,37,75,51,12"][..],
        ),
        ("a break before a comma", "11,12", "55,53,37;,75,51,12", &["11,12", "55,53,37,75,51,12"]),
        (
            "two breaks inside moves",
            "11,12",
            "55,53,3;7,75,5;1,12",
            &["11,12", "55,53,37,75,51,12"],
        ),
        ("an option in the last piece", "11,12", "55,53;--vs 4", &["11,12", "55,53"]),
        ("an option makes it another game", "55,53", "55,53;--vs 4", &["55,53", "55,53"]),
        (
            "the first piece continues a saved game, and the whole line does not",
            "55,53",
            "55,53,37;,75,51,12",
            &["55,53", "55,53,37,75,51,12"],
        ),
        ("a comma with nothing after it", "55,53", "55,53,37,75;,", &["55,53", "55,53,37,75"]),
        (
            "the first piece is behind a saved game",
            won_but_one,
            &WON.replace(",43", ";,43"),
            &[WON],
        ),
    ] {
        for start in ["", "resume"] {
            let user = User::new();
            user.plays(&format!("ultimate --vs 3 --moves {saved}"), "");
            user.plays(start, &format!("Resume: tictactoe ultimate --vs 3 --moves {pieces}"));
            assert_eq!(user.lists(), lists, "{label}, started with {start:?}");
        }
    }
}

#[test]
fn the_earlier_game_is_one_undo_away_even_if_a_first_piece_opened_a_saved_game() {
    let user = User::new();
    user.plays("ultimate --moves 55,53", "");
    let output = user.plays("", "5;tictactoe ultimate --moves 55,53;--vs 4;u;show");
    assert!(output.contains("X has 5; O has none"), "{output}");
}

#[test]
fn a_stray_comma_does_not_take_a_colleagues_move_back() {
    let user = User::new();
    user.plays("ultimate", "55;Resume: tictactoe ultimate --moves 55,53;,");
    assert_eq!(user.lists(), ["55,53"]);
}

#[test]
fn an_old_line_is_saved_only_once_somebody_moves_in_it() {
    let old_line = "tictactoe ultimate --moves 55,53,37,71";
    let user = User::new();
    let output = user.plays("ultimate", &format!("55;3;7;1;2;{old_line};{old_line}"));
    assert!(output.contains("Your earlier game starts with the same moves and has 1 more."));
    assert!(user.pipes("resume", "").ends_with("--moves 55,53,37,71,12\n"));
    assert_eq!(user.lists(), ["55,53,37,71,12"]);

    user.plays("resume", &format!("{old_line};4"));
    assert_eq!(user.lists(), ["55,53,37,71,12", "55,53,37,71,14"]);
}

#[test]
fn an_old_line_after_a_restart_costs_nobody_their_place() {
    let old_line = "ultimate --moves 55,53";
    let pasted = format!("Resume: tictactoe {old_line}");
    for (args, lines) in [(old_line, ""), ("", &*pasted), ("--no-save", &*pasted)] {
        let user = User::new();
        user.plays("ultimate", "55;3;7;1");
        let warning = "A saved game starts with the same moves and has 2 more. Type resume for it.";
        assert!(user.plays(args, lines).contains(warning), "{args}");
        assert!(user.pipes("resume", "").ends_with("--moves 55,53,37,71\n"), "{args}");
        assert!(!user.pipes(old_line, "").contains("same moves"), "a script's command line");

        user.plays("ultimate", "11");
        let output = user.plays(args, &format!("{lines};resume 2"));
        assert!(output.contains("Type resume 2 for") && !output.contains("set aside"), "{output}");
        assert!(output.ends_with("--moves 55,53,37,71\r\n"), "{output}");
        assert_eq!(user.lists(), ["11", "55,53,37,71"]);
    }
}

#[test]
fn a_new_game_by_chat_is_not_taken_for_an_old_line_of_one_that_began_alike() {
    let user = User::new();
    user.plays("ultimate", "55;3;7;1;new;55");
    assert!(!user.plays("ultimate --moves 55,53", "").contains("same moves"));
    assert_eq!(user.lists(), ["55,53", "55,53,37,71"]);
}

#[test]
fn the_paste_after_an_old_line_finds_the_players_game_and_score() {
    for (options, moves, answer) in [
        ("", "55,53,37,71,15", "X takes board 1, square 5."),
        ("--no-save", "55,53,37,71,15", "X takes board 1, square 5."),
        ("--no-save", "55,53,37,71", "That line is your current game"),
    ] {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --moves {WON} {options}"));
        window.enter("y;first x;55;3;7;1;tictactoe ultimate --moves 55,53", "has 2 more");
        window.enter(&format!("tictactoe ultimate --moves {moves}"), answer);
        window.enter("show", "Score: X 1, O 0, ties 0");
    }
}

#[test]
fn a_finished_game_that_is_pasted_again_after_its_old_line_counts_once() {
    let (all_but_one, _) = WON.rsplit_once(',').unwrap();
    for options in ["", "--no-save"] {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --moves {WON} {options}"));
        window.enter("y", "O goes first");
        window.paste(&format!("tictactoe ultimate --moves {all_but_one}\n"));
        window.enter("show", "Score: X 1, O 0, ties 0");
        window.paste(&format!("tictactoe ultimate --moves {WON}\n"));
        window.wait_for("Play again?");
        window.enter("show", "Score: X 1, O 0, ties 0");
    }
}

#[test]
fn an_old_line_of_a_finished_game_and_then_its_last_line_leave_one_file() {
    let line_at = |moves| {
        format!("Resume: tictactoe ultimate --moves {}", WON.split(',').take(moves).join(","))
    };
    let (old_line, last_line) = (line_at(12), line_at(27));
    let finished = format!("ultimate --moves {WON}");
    for (args, before) in [(&*finished, "y"), (&*finished, "y;11"), ("", "")] {
        let user = User::new();
        user.plays(&finished, "");
        let output = user.plays(args, &format!("{before};{old_line};{last_line};show"));
        assert!(output.contains("A saved game starts with the same moves and has 15 more."));
        assert!(output.rsplit("Score: ").next().unwrap().starts_with("X 1, O 0"), "{output}");
        assert_eq!(user.lists().iter().filter(|list| list.starts_with("75")).collect_vec(), [WON]);
    }

    // Nine moves are too few to tell the line from a rematch.
    for (moves, files) in [(9, 2), (10, 1)] {
        let user = User::new();
        user.plays(&finished, "");
        user.plays("", &line_at(moves));
        assert_eq!(user.lists().len(), files);
    }
}

#[test]
fn a_friends_last_move_in_another_saved_game_adds_its_result() {
    let (all_but_one, _) = WON.rsplit_once(',').unwrap();
    let user = User::new();
    user.plays(&format!("ultimate --first o --moves {all_but_one}"), "");
    let mut window = user.starts(&format!("ultimate --moves {all_but_one}"));
    window.enter("95", "Play again?");
    window.paste(&format!("Replay: tictactoe ultimate --first o --moves {WON}\n"));
    window.enter("show", "Score: X 1, O 1, ties 0");
    assert_eq!(user.lists(), [WON, WON]);
}

#[test]
fn two_friends_answers_to_one_move_are_both_saved() {
    let user = User::new();
    user.plays("ultimate", "55;tictactoe ultimate --moves 55,53;tictactoe ultimate --moves 55,54");
    assert_eq!(user.lists(), ["55,53", "55,54"]);
}

#[test]
fn a_rematch_by_chat_keeps_the_score() {
    for (answer, rematch) in ["", "y"].into_iter().cartesian_product(["55 --first o", "75"]) {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --moves {WON}"));
        window.send(&format!("{answer}\r"));
        window.paste(&format!("Again?\nResume: tictactoe ultimate --moves {rematch}\n"));
        window.enter("1", "takes board 5, square 1.");
        window.enter("show", "Score: X 1, O 0, ties 0");
        assert_eq!(user.lists().len(), 2);
    }
}

#[test]
fn ultimate_offers_the_level_that_the_player_has_reached() {
    let user = User::new();
    for (args, level) in [
        ("--moves 55".to_owned(), "easy"),
        ("--vs 3 --moves 55,53".to_owned(), "level 3"),
        (format!("--vs 4 --moves {WON}"), "medium"),
        ("--moves 11".to_owned(), "medium"),
        (format!("--vs 7 --first o --moves {WON}"), "level 7"),
        (format!("--vs hard --moves {WON}"), "hard"),
    ] {
        user.plays(&format!("ultimate {args}"), "");
        assert!(user.plays("ultimate", "").contains(&format!("Type {level} to play alone")));
        user.starts("").enter("ultimate", &format!("{level:10}play the computer"));
    }
}

#[test]
fn only_an_absolute_xdg_state_home_is_obeyed() {
    let user = User::new();
    let state = user.home.path().join("state");
    for (value, folder) in [(&*state, state.join("tictactoe")), (Path::new("state"), user.folder())]
    {
        let game = user.command(GAME).args(["ultimate", "--moves", "55"]);
        Window::open(game.env("XDG_STATE_HOME", value), SIZE).wait_for_prompt("");
        assert_eq!(files_in(&folder).len(), 1);
    }
}

#[test]
fn a_fresh_start_and_more_moves_leave_both_games() {
    for (label, line, moves, newest) in [
        ("a new round", "new", "11", "Game 1: two players, 1 move, O to move."),
        ("a retry", "retry 2", "51;12", "Game 1: a retry, two players, 3 moves, O to move."),
        ("a new opponent", "easy", "11", "Game 1: against easy, 2 moves, X to move."),
    ] {
        let user = User::new();
        let mut window = user.starts("ultimate");
        window.enter(&format!("55;53;37;{line};{moves};games"), "Game 2: ");
        assert_eq!(user.games(), [newest, "Game 2: two players, 3 moves, O to move."], "{label}");
        window.enter("resume", "after move 3");
        window.enter("u", "the earlier game and its score are back");
    }
}

#[test]
fn resume_and_games_work_at_the_prompt_as_they_are_typed_in_a_shell() {
    let user = User::new();
    user.plays("ultimate --moves 11", "");
    user.plays("ultimate --moves 55,53,37", "");
    for (line, answer) in [
        ("tictactoe resume", "Continuing after move 3"),
        ("`./tictactoe resume --plain`!", "Continuing after move 3"),
        ("tictactoe ultimate resume 2", "Continuing after move 1"),
        ("tictactoe resume 3", "The list of saved games has no such number."),
        ("$ TicTacToe Games", "Game 2: two players, 1 move"),
        ("tictactoe resume --vs 3", "a saved game has its own opponent and moves"),
        ("tictactoe games --moves 55", "a saved game has its own opponent and moves"),
        ("tictactoe ultimate --moves 99,91 good games, resume soon", "Continuing after move 2"),
    ] {
        let output = user.pipes("", line);
        assert!(output.contains(answer), "{line}: {output}");
    }
}

#[test]
fn a_retry_that_is_given_up_is_saved_only_after_its_second_move_or_if_the_first_ends_it() {
    for (label, opponent, lines, entries) in [
        ("single tries, one after another", "human", "retry 3;91;resume 1;retry 3;92;u;93;u;r", 1),
        ("single tries against the computer", "3", "retry 3;91;u;r;u;92", 1),
        ("undo past the start, then redo", "human", "retry 3;91;u;u;r;r", 1),
        ("a new move before the start", "human", "retry 3;91;u;u;51", 2),
        ("two moves", "human", "retry 3;91;12", 2),
        ("two moves against the computer", "3", "retry 3;91;5;4", 2),
        ("one move that ends the game", "human", "retry 27;95", 2),
    ] {
        let user = User::new();
        let game = format!("ultimate --seed 1 --vs {opponent} --moves {WON}");
        user.plays(&game, &format!("{lines};board"));
        assert_eq!(user.lists().len(), entries, "{label}");
    }
}

#[test]
fn the_retry_on_the_board_is_saved_after_one_move_however_the_player_leaves() {
    let ways_out: [fn(&mut Window); 6] = [
        |window| window.send("q\r"),
        |window| window.send("\x03"),
        |window| window.send("\x04"),
        |window| window.signal(Signal::TERM),
        |window| window.signal(Signal::KILL),
        Window::hang_up,
    ];
    for (leave, mode) in ways_out.into_iter().cartesian_product(["", "--plain"]) {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --moves 55,53,37 {mode}"));
        window.send("retry 3\r31\rretry 3\r32\ru\r34\ru\r36\ru\r38\r");
        window.wait_for("X takes board 3, square 8.");
        leave(&mut window);
        window.wait_for_exit();
        assert_eq!(user.lists(), ["55,53,37", "55,53,38"], "{mode}");
        user.starts("resume").wait_for("Continuing a retry after move 3");
    }
}

#[test]
fn a_tried_move_outlasts_the_closed_window_of_a_shell() {
    let user = User::new();
    let shell = user.command("/bin/sh").arg("-i").env("GAME", GAME).env("PS1", "shell> ");
    let mut window = Window::open(shell, SIZE);
    window.wait_for("shell>");
    window.enter("\"$GAME\" ultimate --moves 55,53,37", "Continuing after move 3");
    window.enter("retry 3;38", "X takes board 3, square 8.");
    // Both the shell and the system send the game a signal, so it may get no time to save.
    window.hang_up();
    window.wait_for_exit();
    assert_eq!(user.lists(), ["55,53,37", "55,53,38"]);
    let files = files_in(&user.folder());
    assert!(files.iter().all(|file| file.extension() != Some("draft".as_ref())), "{files:?}");
    user.starts("resume").wait_for("Continuing a retry after move 3");
}

/// A file that was removed and then written again would be missing for a moment.
#[test]
fn a_line_that_leaves_a_tried_move_on_the_board_does_not_touch_its_file() {
    let user = User::new();
    let mut window = user.starts("ultimate --moves 55,53,37");
    window.enter("retry 3;38", "X takes board 3, square 8.");
    let files = || files_in(&user.folder()).into_iter().sorted().collect_vec();
    let before = files();
    assert_eq!(before.len(), 2);
    window.send("?\r\rshow\rmoves\rh\rwhy\rreview\rx\r55\rr\rq\r");
    assert!(window.finish().success());
    assert_eq!(files(), before);
}

#[test]
fn a_tried_move_that_cannot_be_saved_gets_one_notice() {
    let user = User::new();
    fs::write(user.home.path().join(".local"), "").unwrap();
    let output = user.plays("ultimate --moves 55,53,37", "retry 3;38;x;x");
    let after_the_retry = output.split_once("Back before move 3.").unwrap().1;
    assert_eq!(after_the_retry.matches("This game cannot be saved").count(), 1, "{output}");
}

#[test]
fn a_friends_line_continues_the_real_game_and_not_a_saved_retry_with_its_moves() {
    let line = "ultimate --moves 55,53,37,75";
    for (label, lines, next_run) in [
        ("in the retry", line, None),
        ("after resume twice", &format!("resume;resume;{line}"), None),
        ("in the next run", "", Some(("", line))),
        ("in the resumed retry", "", Some(("resume", line))),
        ("on the next command line", "", Some((line, ""))),
    ] {
        let user = User::new();
        let mut output =
            user.plays("ultimate --moves 55,53,37", &format!("retry 3;37;75;51;{lines}"));
        if let Some((args, lines)) = next_run {
            output = user.plays(args, lines);
        }
        assert!(
            output.contains("Continuing after move 4") && !output.contains("same moves"),
            "{label}"
        );
        let real = "Game 1: two players, 4 moves, X to move.";
        assert_eq!(
            user.games(),
            [real, "Game 2: a retry, two players, 5 moves, O to move."],
            "{label}"
        );
        assert!(user.pipes("resume", "").ends_with("--moves 55,53,37,75\n"), "{label}");
    }
}

#[test]
fn a_saved_retry_is_called_one_on_exit_in_the_list_and_when_it_is_resumed() {
    for mode in ["", "--plain"] {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --moves 55,53,37 {mode}"));
        window.send("retry 3\r38\r85\rq\r");
        window.finish();
        window.find(RETRY_LABEL);
        window.find("The retry is saved: next time, type resume at the prompt.");
        assert_eq!(user.games()[0], "Game 1: a retry, two players, 4 moves, X to move.");

        user.starts(&format!("ultimate {mode}")).wait_for("unfinished retry.");
        let mut window = user.starts(&format!("resume {mode}"));
        window.wait_for("Continuing a retry after move 4: O took board 8, square 5.");
        window.wait_for(if mode.is_empty() { "Practice retry: no score" } else { RETRY_LABEL });
    }
}

#[test]
fn a_retry_with_no_new_move_is_not_saved_and_is_not_said_to_be() {
    let user = User::new();
    let output = user.plays("ultimate --moves 55,53,37,71", "retry 4;72;u");
    assert_eq!(user.lists(), ["55,53,37,71"]);
    assert!(
        output.ends_with(&format!(
            "{RETRY_LABEL}\r\nResume: tictactoe ultimate --moves 55,53,37\r\n"
        ))
    );
}

#[test]
fn a_resumed_retry_scores_nothing_until_undo_goes_back_past_its_start() {
    let (all_but_one, _) = WON.rsplit_once(',').unwrap();
    for (lines, score, row) in [
        ("95", "X 0", "Game 1: a retry, two players, 27 moves, X won."),
        ("u;u;76;68;95", "X 0", "Game 1: a retry, two players, 27 moves, X won."),
        ("u;u;u;r;r;r;95", "X 1", "Game 1: two players, 27 moves, X won."),
    ] {
        let user = User::new();
        user.plays(&format!("ultimate --moves {all_but_one}"), "retry 25;76;68");
        let score = format!("Score: {score}, O 0, ties 0");
        assert!(user.plays("resume", lines).contains(&score), "{lines}");
        assert_eq!(user.games(), [row, "Game 2: two players, 26 moves, X to move."]);

        let output = user.pipes("resume 1", "");
        assert!(output.contains(&score), "{lines}");
        assert_eq!(output.contains("This retry ended with move 27"), row.contains("retry"));
    }
}

/// A user who has retried a game that O won, and has left one move before X wins the retry.
fn user_with_a_retry_of_a_finished_game() -> User {
    let user = User::new();
    let game = format!("ultimate --moves {BEFORE_THE_RETRYS_WIN},85,78");
    let output = user.plays(&game, "retry 39;39;91;96;68");
    assert!(output.contains(&format!("{RETRY_LABEL}\r\nThe retry is saved")));
    user
}

#[test]
fn a_retry_of_a_finished_game_is_resumed_as_the_same_retry() {
    for (lines, score, row) in [
        ("82", "X 0", "Game 1: a retry, two players, 43 moves, X won."),
        ("u;u;u;u;r;r;r;r;82", "X 0", "Game 1: a retry, two players, 43 moves, X won."),
        ("u;u;u;u;u;r;r;r;r;r;82", "X 1", "Game 1: two players, 43 moves, X won."),
    ] {
        let user = user_with_a_retry_of_a_finished_game();
        assert_eq!(user.games()[0], "Game 1: a retry, two players, 42 moves, X to move.");
        let names = files_in(&user.folder());
        assert!(names.iter().any(|it| it.to_string_lossy().ends_with("-postgame-retry-39.txt")));

        let score = format!("Score: {score}, O 0, ties 0");
        let output = user.plays("resume", lines);
        assert!(output.contains(RETRY_LABEL) && output.contains(&score), "{lines}");
        assert_eq!(user.games(), [row, "Game 2: two players, 44 moves, O won."]);

        let output = user.pipes("resume 1", "");
        assert!(output.contains(&score), "{lines}");
        assert_eq!(output.contains(RETRY_LABEL), row.contains("retry"), "{lines}");
    }
}

#[test]
fn a_friends_line_goes_on_in_the_file_of_a_finished_games_retry() {
    let line = &format!("ultimate --moves {BEFORE_THE_RETRYS_WIN},82");
    for (label, args, lines, score, kind) in [
        ("the retry is on the board", "resume", line.as_str(), "X 0", "a retry, "),
        ("another game is on the board", "", line, "X 1", ""),
        ("the command line", line, "", "X 1", ""),
    ] {
        let user = user_with_a_retry_of_a_finished_game();
        let output = user.plays(args, lines);
        assert!(output.contains(&format!("Score: {score}, O 0, ties 0")), "{label}");
        let row = format!("Game 1: {kind}two players, 43 moves, X won.");
        assert_eq!(user.games(), [&row, "Game 2: two players, 44 moves, O won."], "{label}");
    }
}

#[test]
fn a_line_with_exactly_the_moves_of_a_finished_games_retry_makes_it_an_ordinary_game() {
    let user = user_with_a_retry_of_a_finished_game();
    user.plays("resume", "87");
    let output = user.plays(&format!("ultimate --moves {BEFORE_THE_RETRYS_WIN},87"), "");
    assert!(output.contains("The game is saved") && !output.contains(RETRY_LABEL));
    let row = "Game 1: two players, 43 moves, O to move.";
    assert_eq!(user.games(), [row, "Game 2: two players, 44 moves, O won."]);
}

/// The first four names are as the first versions that marked each kind of retry wrote them.
#[test]
fn only_a_name_that_starts_as_the_programs_own_do_makes_a_file_a_retry() {
    for (name, list, is_a_retry) in [
        ("1798275912345678-2041-retry-3.txt", "55,53", true),
        ("1798275912345678-2041-retry-1-finished.txt", WON, true),
        ("1798275912345678-2041-postgame-retry-3.txt", "55,53", true),
        ("1798275912345678-2041-postgame-retry-1-finished.txt", WON, true),
        ("1798275912345678-2041-retry-3-mine.txt", "55,53", true),
        ("1798275912345678-2041-postgame-retry-4.txt", "55,53", false),
        ("2026-12-postgame-retry-2.txt", "55,53", false),
        ("1798275912345678-2041-retry-4.txt", "55,53", false),
        ("1798275912345678-2041-retry-0.txt", "55,53", false),
        ("1798275912345678-2041-retry-x.txt", "55,53", false),
        ("2026-12-retry-2.txt", "55,53", false),
        ("retry-2.txt", "55,53", false),
    ] {
        let user = User::new();
        user.puts(name, format!("tictactoe ultimate --moves {list}\n"));
        let output = user.pipes("resume 1", "");
        assert!(output.ends_with(&format!("--moves {list}\n")), "{name}");
        assert_eq!(output.contains(RETRY_LABEL), is_a_retry, "{name}");
    }
}

#[test]
fn a_finished_game_is_listed_and_can_be_retried_but_resume_passes_it_over() {
    let user = User::new();
    let mut window = user.starts("ultimate");
    window.enter(&format!("11;new;{}", whole_games_moves().join(";")), "O wins!");
    window.enter("y;resume", "after move 1:");
    window.enter("resume 1", "O wins!");
    window.enter("retry 43", "Back before move 43.");
    assert_eq!(user.games().len(), 2);
}

#[test]
fn a_game_that_is_continued_stays_one_saved_game() {
    let user = User::new();
    user.starts("ultimate").enter("55", "O, choose");
    user.starts("resume").enter("3", "O takes");
    user.starts("ultimate --moves 55,53,37").enter("1", "O takes");
    user.starts("").enter("Resume: tictactoe ultimate --moves 55,53,37,71,12;9", "O takes");
    assert_eq!(user.games(), ["Game 1: two players, 6 moves, X to move."]);
}

#[test]
fn two_programs_that_continue_one_game_lose_neither_line() {
    let user = User::new();
    user.starts("ultimate --moves 55");
    let mut windows = [user.starts("resume"), user.starts("resume")];
    windows[0].enter("1", "O takes");
    windows[1].enter("2;3", "X takes");
    windows[0].enter("4;6", "square 6");
    assert_eq!(user.lists(), ["55,51,14,46", "55,52,23"]);
}

#[test]
fn a_kill_at_any_point_leaves_one_whole_game_with_every_move_that_was_shown() {
    let moves = whole_games_moves();
    for seed in 0..20 {
        let user = User::new();
        let mut window = user.starts("ultimate");
        let shown = 1 + seed * 17 % 30;
        let (board, square) = moves[shown - 1].split_at(1);
        window.enter(&moves[..shown].join(";"), &format!("board {board}, square {square}."));

        // The kill comes while these are being saved, a little later for each seed.
        window.send(&(moves[shown..].join("\r") + "\r"));
        for _ in 0..seed * 5 {
            files_in(&user.folder());
        }
        window.signal(Signal::KILL);
        window.wait_for_exit();

        assert_eq!(user.games().len(), 1);
        let text = user.pipes("resume 1", "");
        let saved = text.trim().rsplit(' ').next().unwrap().split(',').collect_vec();
        assert!(saved.len() >= shown && moves.starts_with(&saved), "{text}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_notice_and_play_goes_on() {
    let mut causes = vec![
        ("unset HOME", "no home folder is set"),
        ("XDG_STATE_HOME=/dev/null; export XDG_STATE_HOME", "Not a directory"),
        ("ulimit -f 0", "File too large"),
    ];
    if cfg!(target_os = "linux") {
        causes.push((
            "ln -s /dev/full ~/.local/state/tictactoe/.$$.draft",
            "No space left on device",
        ));
    }
    for (script, cause) in causes {
        let user = User::new();
        user.puts("1.txt", "tictactoe ultimate --moves 11\n");
        let script = format!("{script}; exec \"$0\" ultimate --plain");
        let mut window = Window::open(user.command("/bin/sh").args(["-c", &script, GAME]), SIZE);
        window.send("55\r3\r7\rq\r");
        assert!(window.finish().success());
        let output = String::from_utf8_lossy(&window.output);
        assert_eq!(output.matches("This game cannot be saved: ").count(), 1, "{output}");
        assert!(output.contains(cause) && output.contains("--moves 55,53,37"), "{output}");
        assert_eq!(output.contains("/tictactoe.\r\n"), !cause.contains("no home"), "{output}");
        assert!(user.games().iter().any(|row| row.contains("1 move,")));
    }
}

#[test]
fn a_failure_after_a_save_that_worked_gets_a_notice_of_its_own() {
    let user = User::new();
    let mut window = user.starts("ultimate --plain --moves 55");
    for (fails, works) in [("3", "7"), ("1", "2")] {
        fs::remove_dir_all(user.folder()).unwrap();
        fs::write(user.folder(), "a file in the folder's place").unwrap();
        window.enter(fails, &format!("square {fails}."));
        fs::remove_file(user.folder()).unwrap();
        window.enter(works, &format!("square {works}."));
    }
    let output = String::from_utf8_lossy(&window.output);
    assert_eq!(output.matches("This game cannot be saved: ").count(), 2, "{output}");
    assert_eq!(user.lists(), ["55,53,37,71,12"]);
}

#[test]
fn a_folder_that_goes_missing_is_made_again() {
    let user = User::new();
    let mut window = user.starts("ultimate --moves 55");
    fs::remove_dir_all(user.folder()).unwrap();
    window.enter("3", "O takes");
    assert_eq!(user.games(), ["Game 1: two players, 2 moves, X to move."]);
}

#[test]
fn a_damaged_or_huge_file_is_named_skipped_and_left_alone() {
    for contents in [
        &b""[..],
        b"tictactoe ultimate --moves 55,5",
        b"tictactoe ultimate --moves 55,11\n",
        b"tictactoe ultimate --moves 55; touch ran\n",
        b"tictactoe --moves 5\n",
        b"\xFF\x00\x1b[2J",
        &[b'5'; 5_000_000],
    ] {
        let user = User::new();
        user.puts("1.txt", "tictactoe ultimate --moves 55\n");
        user.puts("2.txt", contents);
        assert!(user.pipes("games", "").contains("Skipped the file '2.txt': "));
        let mut window = user.starts("resume");
        window.wait_for("'2.txt'");
        window.enter("3", "O takes");
        assert_eq!(user.games(), ["Game 1: two players, 2 moves, X to move."]);
        assert_eq!(fs::read(user.folder().join("2.txt")).unwrap(), contents);
    }
}

#[test]
fn of_many_games_the_nine_newest_are_listed_and_any_can_be_opened() {
    let user = User::new();
    let put = |name: String, list: &str, minutes_ago: u64| {
        user.puts(&name, format!("tictactoe ultimate --moves {list}\n"));
        let time = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
        File::open(user.folder().join(name)).unwrap().set_modified(time).unwrap();
    };
    for number in 0..1_000_u64 {
        put(format!("{number}-finished.txt"), WON, number.min(20).pow(4));
    }
    put("old.txt".into(), "55,53", 12_000);
    let list = user.pipes("games", "");
    for row in [
        "Game 1: two players, 27 moves, X won; just now, after 76,68,95.",
        "Game 2: two players, 27 moves, X won; 1 minute ago,",
        "Game 5: two players, 27 moves, X won; 4 hours ago,",
        "Game 9: two players, 27 moves, X won; 2 days ago, after 76,68,95.\nAnd 992 older games.",
    ] {
        assert!(list.contains(row), "{list}");
    }
    assert!(user.pipes("resume", "").ends_with("--moves 55,53\n"));
    assert!(user.pipes("resume 12", "").ends_with("--moves 55,53\n"));
    assert!(user.pipes("resume 1001", "").contains("X wins!"));
}

#[test]
fn the_small_games_pipes_and_no_save_write_nothing() {
    let user = User::new();
    user.starts("").enter("5;classic;22;ultimate;games", "except with --no-save");
    user.starts("ultimate --no-save").enter("55", "X takes");
    assert!(user.pipes("ultimate", "55\\n").contains("X takes"));
    let script = "\"$0\" ultimate --moves 55 | cat";
    Window::open(user.command("/bin/sh").args(["-c", script, GAME]), SIZE).wait_for("O, choose");
    assert_eq!(files_in(user.home.path()), Vec::<PathBuf>::new());
}
