//! The measurements.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{self, Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use itertools::Itertools;
use pty_process::blocking::{Command, Pty, open};

const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");
const ENVIRONMENT: [(&str, &str); 2] = [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")];
const WHOLE_GAME: &str = "55,59,99,95,58,84,48,86,63,37,72,22,23,38,85,52,29,98,88,82,26,66,\
    61,11,13,39,96,64,45,56,65,53,71,17,77,74,44,46,67,76,73,14,49,92";
const STATE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/bench");
const RUNS: usize = 50;
/// Lets a program finish what it does after its output and fall asleep, as it would for a person.
const SETTLE: Duration = Duration::from_millis(5);

/// A program on a pty of its own.
struct Run {
    pty: Pty,
    child: Child,
    startup: Duration,
}

impl Run {
    /// It keeps its games in a folder of the benchmark's own.
    fn start(program: &str, args: &[&str], ready: &str) -> Self {
        let (pty, pts) = open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = Command::new(program)
            .args(args)
            .env_clear()
            .envs(ENVIRONMENT)
            .env("XDG_STATE_HOME", STATE);
        let began = Instant::now();
        let child = command.spawn(pts).unwrap();
        read_until(&pty, ready);
        Self { pty, child, startup: began.elapsed() }
    }

    fn game(args: &[&str]) -> Self {
        Self::start(GAME, args, "X, choose")
    }

    /// Types a line, then times Enter. Also returns the bytes and the writes of the answer.
    fn enter(&mut self, line: &str, answer: &str) -> (Duration, usize, u64) {
        self.pty.write_all(line.as_bytes()).unwrap();
        read_until(&self.pty, line);
        thread::sleep(SETTLE);
        let writes = counter(&self.child, "io", "syscw");
        let began = Instant::now();
        self.pty.write_all(b"\r").unwrap();
        let bytes = read_until(&self.pty, answer);
        let took = began.elapsed();
        thread::sleep(SETTLE);
        (took, bytes, counter(&self.child, "io", "syscw") - writes)
    }

    /// How often any of its threads has gone to sleep.
    fn sleeps(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let ids = threads.map(|thread| thread.unwrap().file_name().into_string().unwrap());
        ids.map(|id| counter(&self.child, &format!("task/{id}/status"), "voluntary_ctxt_switches"))
            .sum()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn counter(child: &Child, file: &str, name: &str) -> u64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    let line = text.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

fn peak_kilobytes(child: &Child) -> u64 {
    counter(child, "status", "VmHWM") * 1024 / 1000
}

/// Returns the number of bytes read. The prompt is the last text of a frame, so it marks the end.
fn read_until(mut pty: &Pty, text: &str) -> usize {
    let (mut seen, mut buffer) = (Vec::new(), [0; 8192]);
    while !String::from_utf8_lossy(&seen).contains(text) {
        let count = pty.read(&mut buffer).unwrap();
        seen.extend(&buffer[..count]);
    }
    seen.len()
}

/// Measures everything, and prints it.
pub fn report() {
    let _ = fs::remove_dir_all(STATE);
    report_times();
    report_bytes();
    report_footprint();
    report_ultimate();
    report_saved_games();
    report_paste();
    report_long_run();
}

fn report_times() {
    let runs = (0..RUNS).map(|_| {
        let mut cat = Run::start("/bin/cat", &["Cargo.toml", "-"], "[package]");
        let echo = cat.enter("@", "@").0;
        let mut duel = Run::game(&[]);
        let human = duel.enter("5", "O, choose").0;
        let mut solo = Run::game(&["--vs", "perfect"]);
        let computer = solo.enter("1", "O takes").0;
        [cat.startup, echo, duel.startup, human, computer]
    });
    let runs = runs.collect_vec();
    let [cat_start, echo, start, human, computer] = [0, 1, 2, 3, 4].map(|column| {
        let fastest = runs.iter().map(|run| run[column]).k_smallest(RUNS / 10);
        fastest.sum::<Duration>().as_secs_f64() * 1e6 / (RUNS / 10) as f64
    });
    println!("Mean of the fastest tenth of {RUNS} runs:");
    for (what, time, floor) in [
        ("start to first frame", start, cat_start),
        ("Enter to finished move", human, echo),
        ("with perfect's first reply", computer, echo),
    ] {
        println!("  {what:28}{time:6.0} us, cat {floor:5.0} us: {:.2}x", time / floor);
    }
}

fn report_bytes() {
    let mut duel = Run::game(&[]);
    let moves = [("1", "O,"), ("4", "X,"), ("2", "O,"), ("5", "X,")];
    let ordinary = moves.map(|(line, prompt)| duel.enter(line, prompt));
    let largest = ordinary.into_iter().max_by_key(|&(_, bytes, _)| bytes).unwrap();
    let with_reply = Run::game(&["--vs", "perfect"]).enter("1", "O takes");
    println!("Output:");
    for (what, (_, bytes, writes)) in [("a move", largest), ("a move and a reply", with_reply)] {
        println!("  {what:28}{bytes:6} bytes, writes: {writes}");
    }
}

fn report_footprint() {
    let mut solo = Run::game(&["--vs", "perfect"]);
    solo.enter("1", "O takes");
    let activity = |run: &Run| (run.sleeps(), counter(&run.child, "io", "wchar"));
    let before = activity(&solo);
    thread::sleep(Duration::from_secs(2));
    let after = activity(&solo);
    println!("Waiting for 2 s: {} wake-ups, {} bytes", after.0 - before.0, after.1 - before.1);
    println!("Peak memory: {} kB", peak_kilobytes(&solo.child));
}

fn report_ultimate() {
    let ms = |(took, ..): (Duration, usize, u64)| took.as_secs_f64() * 1e3;
    let mut solo = Run::game(&["ultimate", "--vs", "hard", "--seed", "1"]);
    let mark = ms(Run::game(&["ultimate", "--vs", "hard"]).enter("55", "O is thinking"));
    let (reply, hint) = (ms(solo.enter("55", "X, choose")), ms(solo.enter("h", "X, choose")));
    let mut finished = Run::start(GAME, &["ultimate", "--moves", WHOLE_GAME], "Play again?");
    let review = ms(finished.enter("review", "Who is ahead"));
    println!("Ultimate, one run:");
    for (what, time) in [
        ("the player's mark", mark),
        ("a reply, with its pause", reply),
        ("a hint", hint),
        ("a review of a whole game", review),
    ] {
        println!("  {what:28}{time:6.1} ms");
    }
    let before = solo.sleeps();
    thread::sleep(Duration::from_secs(2));
    println!(
        "  waiting for 2 s: {} wake-ups; peak memory: {} kB",
        solo.sleeps() - before,
        peak_kilobytes(&solo.child)
    );
    println!("  peak memory after the review: {} kB", peak_kilobytes(&finished.child));
}

fn report_saved_games() {
    for number in 0..10_000 {
        let path = format!("{STATE}/tictactoe/17000000000{number:05}-1.txt");
        let moves = &WHOLE_GAME[..3 * (1 + number % 43) - 1];
        fs::write(path, format!("tictactoe ultimate --moves {moves}\n")).unwrap();
    }
    let mut run = Run::game(&["ultimate"]);
    let list = run.enter("games", "Game 9").0;
    let mark = run.enter("55", "X takes").0;
    let opening = run.startup;
    println!("With 10,000 games: opening {opening:.0?}, games {list:.0?}, a move {mark:.0?}");
    fs::remove_dir_all(STATE).unwrap();
}

fn report_paste() {
    let repeated = |unit: &str, bytes: usize| unit.repeat(bytes / unit.len());
    let command = "tictactoe ultimate --moves 55\r";
    let many = |text: String| vec![text; 250].join("\x1b[201~\x1b[200~");
    println!("A paste:");
    for (what, text) in [
        ("100 kB in one line", repeated("abcdefghij", 100_000)),
        ("100 kB of whole games", repeated("1\r4\r2\r5\r3\ry\r", 100_000)),
        ("100 kB of chat messages", repeated(&format!("{command}your turn\r1\r"), 100_000)),
        ("100 kB of a line's pieces", command.to_owned() + &repeated(",11\r", 100_000)),
        ("1 MB, refused", repeated("1\r", 1_000_000)),
        ("20 MB, refused", repeated("1\r", 20_000_000)),
        ("250 of 400 kB, in a row", many(repeated("abcdefghij", 400_000))),
    ] {
        let run = Run::game(&[]);
        let paste = format!("\x1b[200~{text}\x1b[201~\rfifteen\r");
        let began = Instant::now();
        let bytes = thread::scope(|scope| {
            scope.spawn(|| (&run.pty).write_all(paste.as_bytes()).unwrap());
            read_until(&run.pty, "choose a number")
        });
        let time = began.elapsed().as_millis();
        let memory = peak_kilobytes(&run.child);
        println!("  {what:28}{time:6} ms, {bytes} bytes; peak memory: {memory} kB");
    }
}

fn report_long_run() {
    let mut command = process::Command::new(GAME);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut scores = lines.filter(|line| line.starts_with("Score"));
    println!("Peak memory in one run of plain mode:");
    for games in [10, 1_000_000] {
        thread::scope(|scope| {
            scope.spawn(|| stdin.write_all(&b"1\n4\n2\n5\n3\ny\n".repeat(games)).unwrap());
            scores.nth(games - 1).unwrap();
        });
        println!("  {:28}{:6} kB", format!("{games} more games"), peak_kilobytes(&child));
    }
    drop(stdin);
    child.wait().unwrap();
}
