//! No game of Ultimate is lost, whatever becomes of the program or of its folder.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use itertools::Itertools;
use pty_process::blocking::Command;
use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

use crate::GAME;
use crate::ultimate::WHOLE_GAME;
use crate::window::{Window, command};

const SIZE: (u16, u16) = (80, 24);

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
        let output = shell.env_clear().env("HOME", self.home.path()).stdin(Stdio::null()).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    fn games(&self) -> Vec<String> {
        let text = self.pipes("games", "");
        text.lines().filter(|line| line.starts_with("Game ")).map_into().collect()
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
    let ways_out: [fn(Window); 3] = [
        |Window { pty, mut process, .. }| {
            drop(pty);
            process.wait();
        },
        |mut window| {
            window.process.signal(Signal::KILL);
            window.process.wait();
        },
        |mut window| {
            window.send("\x03");
            window.process.wait();
        },
    ];
    for (leave, mode) in ways_out.into_iter().cartesian_product(["", "--plain"]) {
        let user = User::new();
        let mut window = user.starts(&format!("ultimate --vs 3 {mode}"));
        window.send("53\r");
        window.wait_for("O takes board 3");
        leave(window);

        let mut window = user.starts("ultimate");
        window.wait_for("Type resume to carry on");
        window.enter("resume", "Carrying on after move 2");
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

#[test]
fn the_first_format_of_a_file_opens() {
    let user = User::new();
    user.puts(
        "1798214400000000-7.txt",
        "tictactoe ultimate --vs hard --first o --moves 55,53,37\n",
    );
    user.puts("1798214300000000-7-finished.txt", format!("tictactoe {WHOLE_GAME}\n"));
    assert!(user.pipes("resume", "").ends_with(" --vs hard --first o --moves 55,53,37\n"));
    assert!(user.games().iter().any(|row| row.contains("two players, 44 moves, O won.")));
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
    for (line, moves, newest) in [
        ("new", "11", "Game 1: two players, 1 move, O to move."),
        ("retry 2", "51", "Game 1: two players, 2 moves, X to move."),
        ("easy", "11", "Game 1: against easy, 2 moves, X to move."),
    ] {
        let user = User::new();
        let mut window = user.starts("ultimate");
        window.enter(&format!("55;53;37;{line};{moves};games"), "Game 2: ");
        assert_eq!(user.games(), [newest, "Game 2: two players, 3 moves, O to move."]);
        window.enter("resume", "after move 3");
        window.enter("u", "the earlier game and its score are back");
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
fn carrying_a_game_on_leaves_one_entry() {
    let user = User::new();
    user.starts("ultimate").enter("55", "O, choose");
    user.starts("resume").enter("3", "O takes");
    user.starts("ultimate --moves 55,53,37").enter("1", "O takes");
    user.starts("").enter("Resume: tictactoe ultimate --moves 55,53,37,71,12;9", "O takes");
    user.starts("ultimate --moves 55,53");
    assert_eq!(user.games(), ["Game 1: two players, 6 moves, X to move."]);
}

#[test]
fn two_programs_that_carry_on_one_game_lose_neither_line() {
    let user = User::new();
    user.starts("ultimate --moves 55");
    let mut windows = [user.starts("resume"), user.starts("resume")];
    windows[0].enter("1", "O takes");
    windows[1].enter("2;3", "X takes");
    windows[0].enter("4;6", "square 6");
    let lines = files_in(&user.folder()).into_iter().map(|file| fs::read_to_string(file).unwrap());
    let lists = lines.map(|line| line.trim().rsplit(' ').next().unwrap().to_owned());
    itertools::assert_equal(lists.sorted(), ["55,51,14,46", "55,52,23"]);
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
        window.process.signal(Signal::KILL);
        window.process.wait();

        assert_eq!(user.games().len(), 1);
        let text = user.pipes("resume 1", "");
        let kept = text.trim().rsplit(' ').next().unwrap().split(',').collect_vec();
        assert!(kept.len() >= shown && moves.starts_with(&kept), "{text}");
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
        assert!(user.games().iter().any(|row| row.contains("1 move,")));
    }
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
fn a_damaged_or_huge_file_is_named_passed_over_and_left_alone() {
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
        assert!(user.pipes("games", "").contains("Passed over the file '2.txt': "));
        let mut window = user.starts("resume");
        window.wait_for("'2.txt'");
        window.enter("3", "O takes");
        assert_eq!(user.games(), ["Game 1: two players, 2 moves, X to move."]);
        assert_eq!(fs::read(user.folder().join("2.txt")).unwrap(), contents);
    }
}

#[test]
fn of_many_games_the_nine_newest_are_listed_and_an_old_unfinished_one_is_found() {
    let user = User::new();
    user.puts("0.txt", "tictactoe ultimate --moves 55\n");
    for number in 1..=1_000 {
        user.puts(&format!("{number}-finished.txt"), format!("tictactoe {WHOLE_GAME}\n"));
    }
    assert_eq!(user.games().len(), 9);
    assert!(user.pipes("resume", "").ends_with("--moves 55\n"));
}

#[test]
fn the_small_games_pipes_and_no_save_write_nothing() {
    let user = User::new();
    user.starts("").enter("5;classic;22;ultimate;games", "No game is kept");
    user.starts("ultimate --no-save").enter("55", "X takes");
    assert!(user.pipes("ultimate", "55\\n").contains("X takes"));
    let script = "\"$0\" ultimate --moves 55 | cat";
    Window::open(user.command("/bin/sh").args(["-c", script, GAME]), SIZE).wait_for("O, choose");
    assert_eq!(files_in(user.home.path()), Vec::<PathBuf>::new());
}
