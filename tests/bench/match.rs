//! `make match`: the release binary's levels of Ultimate against another engine and chance.
//!
//! It plays through plain mode on pipes, as a script would. Arguments choose the pairings whose
//! names hold them, and a number is the first seed. `docs/performance.md` explains the figures.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use ai_ultimate_tictactoe::{
    GameResult, MctsSearcher, Move, Player, Position, Searcher, mcts_preset, search_preset,
};
use itertools::Itertools;

/// No seed from here on was used while the search was tuned.
const FIRST_SEED: u64 = 1_000_000;

/// Our level, the rival and the number of games.
const PAIRINGS: [(&str, &str, u64); 5] = [
    ("easy", "random", 400),
    ("medium", "random", 400),
    ("medium", "alpha-beta hard", 100),
    ("hard", "alpha-beta maximum", 60),
    ("hard", "puct maximum", 20),
];

/// The games of one pairing so far.
#[derive(Default)]
struct Record {
    results: Vec<GameResult>,
    our_times: Vec<Duration>,
    their_times: Vec<Duration>,
    peak_kilobytes: Option<u64>,
}

fn main() {
    let args = env::args().skip(1).filter(|arg| arg != "--bench");
    let (seeds, words): (Vec<u64>, Vec<_>) =
        args.map(|arg| arg.parse::<u64>().map_err(|_| arg)).partition_result();
    let first_seed = seeds.first().copied().unwrap_or(FIRST_SEED);
    for (level, rival, games) in PAIRINGS {
        let name = format!("{level} against {rival}");
        if words.iter().all(|word| name.contains(word)) {
            let mut record = Record::default();
            (first_seed..first_seed + games).for_each(|seed| play(level, rival, seed, &mut record));
            report(&name, &record);
        }
    }
}

/// The rival's way of choosing a move. Its presets are bound by nodes alone, so that runs repeat.
fn rival_named(name: &str, seed: u64) -> Box<dyn FnMut(Position) -> Option<Move>> {
    match name.split_once(' ') {
        Some(("alpha-beta", preset)) => {
            let (mut searcher, mut options) =
                (Searcher::new(), search_preset(preset).unwrap().options);
            options.soft_time_ms = 0;
            Box::new(move |position| searcher.search(position, options).best_move)
        }
        Some((_, preset)) => {
            let (mut searcher, mut options) =
                (MctsSearcher::new(), mcts_preset(preset).unwrap().options);
            (options.soft_time_ms, options.seed) = (0, seed);
            Box::new(move |position| searcher.search(position, options).best_move)
        }
        None => {
            let mut state = seed;
            Box::new(move |position| any_move(position, &mut state))
        }
    }
}

/// A legal move, chosen by Knuth's 64-bit linear congruential generator.
fn any_move(position: Position, state: &mut u64) -> Option<Move> {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    let moves = position.legal_moves().iter().collect_vec();
    moves.get((*state >> 33) as usize % moves.len()).copied()
}

/// One game. Each pair of seeds shares two random opening moves, so that the games differ even
/// against a rival that has no chance in it, and each side plays that opening from both ends.
fn play(level: &str, rival: &str, seed: u64, record: &mut Record) {
    let typed = |choice: Move| format!("{}{}", choice.board() + 1, choice.cell() + 1);
    let (mut position, mut state, mut opening) = (Position::start(), seed / 2, Vec::new());
    for _ in 0..2 {
        let choice = any_move(position, &mut state).unwrap();
        position = position.play(choice).unwrap();
        opening.push(typed(choice));
    }
    // The computer is always our O. The rival's crate calls whoever opens X.
    let (first, us) = if seed.is_multiple_of(2) { ("o", Player::X) } else { ("x", Player::O) };
    let mut asked = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_tictactoe"))
        .args(["ultimate", "--vs", level, "--first", first, "--seed", &seed.to_string()])
        .args(["--moves", &opening.join(",")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut our_moves = (&mut output).lines().filter_map(|line| {
        let line = line.unwrap();
        let (board, square) =
            line.strip_prefix("O takes ")?.bytes().filter(u8::is_ascii_digit).collect_tuple()?;
        Some(Move::new(board - b'1', square - b'1'))
    });

    let mut choose = rival_named(rival, seed);
    while position.result() == GameResult::Ongoing {
        let choice = if position.side_to_move() == us {
            let choice = our_moves.next().unwrap();
            record.our_times.push(asked.elapsed());
            choice
        } else {
            let began = Instant::now();
            let choice = choose(position).unwrap();
            record.their_times.push(began.elapsed());
            asked = Instant::now();
            writeln!(child.stdin.as_ref().unwrap(), "{}", typed(choice)).unwrap();
            choice
        };
        position = position.play(choice).unwrap();
    }
    record.peak_kilobytes = record.peak_kilobytes.max(peak_kilobytes(child.id()));
    record.results.push(match position.result() {
        GameResult::Win(winner) => {
            GameResult::Win(if winner == us { Player::O } else { Player::X })
        }
        tie => tie,
    });
    assert!(child.wait().unwrap().success());
}

/// Only Linux tells.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024 / 1000)
}

fn report(name: &str, record: &Record) {
    let count = |result| record.results.iter().filter(|&&it| it == result).count();
    let [won, tied, lost] =
        [GameResult::Win(Player::O), GameResult::Draw, GameResult::Win(Player::X)].map(count);
    let (games, points) = (record.results.len() as f64, won as f64 + tied as f64 / 2.0);
    let [ours, theirs] = [&record.our_times, &record.their_times]
        .map(|times| times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64);
    let memory = record.peak_kilobytes.map_or("unknown".into(), |peak| format!("{peak} kB"));
    println!("{name}: {points} points to {}, {:.1}%", games - points, 100.0 * points / games);
    println!("  won {won}, tied {tied}, lost {lost}");
    println!("  a move: {ours:.2} ms to {theirs:.2} ms; our peak memory: {memory}");
}
