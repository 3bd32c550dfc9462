//! `make coach`: Ultimate's hints and reviews against exact values.
//!
//! It has levels of the release binary play games, solves each from the end back for as long as a
//! plain solver can, and asks the binary about those positions. `docs/performance.md` has the rest.

#[expect(dead_code, reason = "the match uses the rest")]
mod game;
mod program;
mod solver;

use std::collections::BTreeMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ai_ultimate_tictactoe::Move;
use itertools::Itertools;

use game::Contestant;
use program::{OURS, first_move_in, list};
use solver::{Position, Solver, Value};

/// No seed from here on was used while the coach was tuned.
const FIRST_SEED: u64 = 2_000_000;
const GAMES: u64 = 40;
/// The levels that meet, in turn.
const LEVELS: [[&str; 2]; 4] =
    [["easy", "medium"], ["medium", "medium"], ["medium", "hard"], ["hard", "hard"]];
/// How many games with a winner are reviewed. Each level of the ladder plays the next in turn.
const LOST_GAMES: usize = 72;
const LADDER: [&str; 7] = ["2", "3", "4", "5", "6", "7", "8"];
/// The most positions that the solver looks at for a game's values, and to check one hint.
const PER_GAME: usize = 3_000_000;
const PER_HINT: usize = 3_000_000;

/// For each claim, how often it held and how often it was tried.
#[derive(Default)]
struct Tally(BTreeMap<&'static str, [u32; 2]>);

impl Tally {
    fn count(&mut self, claim: &'static str, holds: bool) {
        let [held, tried] = self.0.entry(claim).or_default();
        *held += u32::from(holds);
        *tried += 1;
    }
}

fn main() {
    let mut tally = Tally::default();
    let mut hint_times = Vec::new();
    let mut review_times = Vec::new();
    for (seed, levels) in (FIRST_SEED..FIRST_SEED + GAMES).zip(LEVELS.iter().cycle()) {
        let moves =
            game::play(levels.map(|level| Contestant::Build { path: OURS, level }), seed).moves;
        let mut positions = vec![Position::default()];
        for &choice in &moves {
            positions.push(positions[positions.len() - 1].after(choice));
        }
        let review = ask(&moves, "review", "Move ", &mut review_times);

        let mut solver = Solver::new(PER_GAME);
        let mut later = solver.value(positions[moves.len()]).unwrap();
        for played in (0..moves.len()).rev() {
            let Some(value) = solver.value(positions[played]) else { break };
            check_verdict(&review[played], played, value, later.reversed(), &mut tally);
            let hint = ask(&moves[..played], "h", "Hint: ", &mut hint_times).remove(0);
            check_hint(&hint, positions[played], value, &mut tally);
            later = value;
        }
    }

    let mut lost_game_times = Vec::new();
    for moves in lost_games() {
        let review = ask(&moves, "review", "", &mut lost_game_times);
        let is_proved = review.iter().any(|line| line.starts_with("Decisive: "));
        tally.count("Lost games whose losing move is proved", is_proved);
        for blame in review.iter().filter(|line| is_blamed(line)) {
            tally.count("Blames in those games with no reason", blame.contains("no short reason"));
        }
        for row in review.iter().filter(|line| steps_into_a_proved_loss(line)) {
            tally.count("Their proved losses that name the winning line", row.contains(" boards "));
        }
    }

    for (claim, [held, tried]) in tally.0 {
        let percent = 100.0 * f64::from(held) / f64::from(tried);
        println!("{claim:52}{held:5} of {tried:4}: {percent:.1}%");
    }
    for (what, mut times) in [
        ("A hint", hint_times),
        ("A review", review_times),
        ("A review of a lost game", lost_game_times),
    ] {
        times.sort();
        println!(
            "{what}: median {:.2?}, longest {:.2?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}

/// The moves of games that did not end in a tie.
fn lost_games() -> impl Iterator<Item = Vec<Move>> {
    let mut seeds = FIRST_SEED + GAMES..;
    LADDER.windows(2).cycle().take(LOST_GAMES).map(move |pair| {
        let contestants = [pair[0], pair[1]].map(|level| Contestant::Build { path: OURS, level });
        let mut games = seeds.by_ref().map(|seed| game::play(contestants, seed));
        games.find(|game| game.winner.is_some()).unwrap().moves
    })
}

/// The lines with this start that the binary answers a command with, after these moves.
fn ask(moves: &[Move], command: &str, start: &str, times: &mut Vec<Duration>) -> Vec<String> {
    let began = Instant::now();
    let mut child = Command::new(OURS)
        .args(["ultimate", "--moves", &list(moves)])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.take().unwrap(), "{command}").unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    times.push(began.elapsed());
    output.lines().filter(|line| line.starts_with(start)).map_into().collect()
}

/// `before` and `after` are the values for the player of the move, which has this index.
fn check_verdict(verdict: &str, index: usize, before: Value, after: Value, tally: &mut Tally) {
    let [mover, other] = if index.is_multiple_of(2) { ["X", "O"] } else { ["O", "X"] };
    if verdict.contains("proved") {
        let truth = match after {
            Value::Win => format!("proved win for {mover}"),
            Value::Tie => "proved tie".into(),
            Value::Loss => format!("proved win for {other}"),
        };
        tally.count("Proofs that are true", verdict.contains(&truth));
    }
    let for_x = if mover == "X" { after } else { after.reversed() };
    check_half_a_proof(verdict, for_x, tally);
    if after < before {
        let is_mistake = verdict.contains(", mistake: ");
        tally.count("Moves that threw a result away and are mistakes", is_mistake);
    } else {
        tally.count("Moves that kept it and are not blamed", !is_blamed(verdict));
    }
}

fn is_blamed(verdict: &str) -> bool {
    verdict.contains(", mistake: ") || verdict.contains(", weak: ")
}

/// Whether a row of a review has a move that is proved to lose, in a game that was not yet lost.
fn steps_into_a_proved_loss(row: &str) -> bool {
    let name = row.split(',').next().unwrap_or_default();
    let loses = |mover, winner| name.contains(mover) && row.contains(winner);
    row.starts_with("Move ")
        && !row.contains("already lost")
        && (loses(": X ", ", proved win for O") || loses(": O ", ", proved win for X"))
}

fn check_hint(hint: &str, position: Position, value: Value, tally: &mut Tally) {
    tally.count("Hints that are proved", hint.contains("proved"));
    if hint.contains("proved") {
        let truth = ["proved loss", "proved tie", "proved win"][value as usize];
        tally.count("Proofs that are true", hint.contains(truth));
    }
    check_half_a_proof(hint, value, tally);
    let next = position.after(first_move_in(hint));
    let mut solver = Solver::new(PER_HINT);
    if value == Value::Win
        && let Some(plies) = solver.short_win(position)
    {
        let is_fastest = solver.has_won_within(next, plies - 1) == Some(true);
        tally.count("Hints that take the fastest win, within nine plies", is_fastest);
    }
    if value != Value::Loss {
        let after = solver.value(next).map(Value::reversed);
        tally.count("Hints whose move the solver could check", after.is_some());
        if let Some(after) = after {
            tally.count("Hints that keep a win or a tie", after == value);
        }
    }
}

/// `value` is for the side that the text speaks of.
fn check_half_a_proof(text: &str, value: Value, tally: &mut Tally) {
    if text.contains("at least a tie for") {
        tally.count("Proofs that are true", value != Value::Loss);
    } else if text.contains("at best a tie for") {
        tally.count("Proofs that are true", value != Value::Win);
    }
}
