//! `make match`: the release binary's levels of Ultimate against each other, another engine, chance
//! and another build.
//!
//! Words choose the pairings whose names hold them all, a number is the first seed, and a path is
//! another build to play against. `docs/performance.md` explains the figures.

mod game;
mod program;

use std::env;
use std::time::Duration;

use itertools::Itertools;

use game::{Contestant, Played, play};
use program::OURS;

/// No seed from here on was used while the search was tuned.
const FIRST_SEED: u64 = 3_000_000;

struct Pairing<'a> {
    name: String,
    contestants: [Contestant<'a>; 2],
    games: u64,
}

fn main() {
    let args = env::args().skip(1).filter(|arg| arg != "--bench").collect_vec();
    let mut first_seed = FIRST_SEED;
    let mut other_build = None;
    let mut words = Vec::new();
    for arg in &args {
        match arg.parse() {
            Ok(seed) => first_seed = seed,
            Err(_) if arg.contains(['/', '\\']) => other_build = Some(arg.as_str()),
            Err(_) => words.push(arg.as_str()),
        }
    }
    for Pairing { name, contestants, games } in pairings(other_build) {
        if words.iter().all(|word| name.contains(word)) {
            let seeds = first_seed..first_seed + games;
            report(&name, &seeds.map(|seed| play(contestants, seed)).collect_vec());
        }
    }
}

fn pairings(other_build: Option<&str>) -> Vec<Pairing<'_>> {
    let ours = |level| Contestant::Build { path: OURS, level };
    let pairing = |level, name, rival, games| Pairing {
        name: format!("{level} against {name}"),
        contestants: [ours(level), rival],
        games,
    };
    if let Some(path) = other_build {
        return vec![pairing("hard", path, Contestant::Build { path, level: "hard" }, 200)];
    }
    let mut pairings = vec![
        pairing("easy", "random", Contestant::Random, 400),
        pairing("medium", "random", Contestant::Random, 400),
        pairing("medium", "alpha-beta hard", Contestant::AlphaBeta("hard"), 100),
        pairing("hard", "alpha-beta maximum", Contestant::AlphaBeta("maximum"), 60),
        pairing("hard", "puct maximum", Contestant::Puct("maximum"), 20),
    ];
    for (below, level) in ["1", "2", "3", "4", "5", "6", "7", "8", "9"].into_iter().tuple_windows()
    {
        let games = if level >= "8" { 60 } else { 200 };
        let name = format!("step: level-{level} against {below}");
        pairings.push(Pairing { name, contestants: [ours(level), ours(below)], games });
    }
    pairings
}

fn report(name: &str, games: &[Played]) {
    let count = |winner| games.iter().filter(|game| game.winner == winner).count();
    let [won, tied, lost] = [Some(0), None, Some(1)].map(count);
    let percent = 100.0 * (won as f64 + tied as f64 / 2.0) / games.len() as f64;
    let [ours, theirs] = [0, 1].map(|side| {
        let times = games.iter().flat_map(|game| &game.times[side]);
        times.clone().sum::<Duration>().as_secs_f64() * 1e3 / times.count() as f64
    });
    let moves: usize = games.iter().map(|game| game.moves.len()).sum();
    let peak = games.iter().filter_map(|game| game.peak_kilobytes).max();
    let memory = peak.map_or("unknown".into(), |peak| format!("{peak} kB"));
    println!("{name}: {percent:.1}%; won {won}, tied {tied}, lost {lost}");
    println!("  {} moves a game, each {ours:.2} ms to {theirs:.2} ms", moves / games.len());
    println!("  our peak memory: {memory}");
}
