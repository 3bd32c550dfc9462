//! One game of Ultimate between two contestants.

use std::time::{Duration, Instant};

use ai_ultimate_tictactoe::{
    GameResult, MctsSearcher, Move, Player, Position, Searcher, mcts_preset, search_preset,
};

use crate::program::{Program, any_move};

/// Someone who can play.
#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    /// A build of this program, at a level.
    Build {
        path: &'a str,
        level: &'a str,
    },
    Random,
    /// The presets of the other engine. They are bound by nodes alone, so that runs repeat.
    AlphaBeta(&'a str),
    Puct(&'a str),
}

/// A finished game. The first of each pair is for the first contestant.
pub struct Played {
    pub moves: Vec<Move>,
    pub winner: Option<usize>,
    pub times: [Vec<Duration>; 2],
    pub peak_kilobytes: Option<u64>,
}

/// A contestant during a game.
enum Seat {
    Program(Program),
    Function(Box<dyn FnMut(Position) -> Move>),
}

/// Each pair of seeds shares two random opening moves, so that the games differ even between
/// contestants with no chance in them, and each plays that opening from both ends.
pub fn play(contestants: [Contestant; 2], seed: u64) -> Played {
    let mut position = Position::start();
    let mut moves = Vec::new();
    let mut state = seed / 2;
    for _ in 0..2 {
        moves.push(any_move(position, &mut state));
        position = position.play(moves[moves.len() - 1]).unwrap();
    }

    let opener = (seed % 2) as usize;
    let mut seats = [0, 1].map(|side| seat(contestants[side], seed, &moves, side == opener));
    let mut times = [Vec::new(), Vec::new()];
    while position.result() == GameResult::Ongoing {
        let side = (opener + moves.len()) % 2;
        let began = Instant::now();
        let choice = match &mut seats[side] {
            Seat::Function(choose) => choose(position),
            Seat::Program(program) => {
                if moves.len() > 2 {
                    program.tell(moves[moves.len() - 1]);
                }
                program.next_move()
            }
        };
        times[side].push(began.elapsed());
        moves.push(choice);
        position = position.play(choice).unwrap();
    }

    // The other engine calls whoever opens X.
    let winner = match position.result() {
        GameResult::Win(Player::X) => Some(opener),
        GameResult::Win(Player::O) => Some(1 - opener),
        _ => None,
    };
    let peak_kilobytes = match &seats[0] {
        Seat::Program(program) => program.peak_kilobytes(),
        Seat::Function(_) => None,
    };
    Played { moves, winner, times, peak_kilobytes }
}

fn seat(contestant: Contestant, seed: u64, moves: &[Move], opens: bool) -> Seat {
    match contestant {
        Contestant::Build { path, level } => {
            Seat::Program(Program::start(path, level, seed, moves, opens))
        }
        Contestant::Random => {
            let mut state = seed;
            Seat::Function(Box::new(move |position| any_move(position, &mut state)))
        }
        Contestant::AlphaBeta(preset) => {
            let mut searcher = Searcher::new();
            let mut options = search_preset(preset).unwrap().options;
            options.soft_time_ms = 0;
            Seat::Function(Box::new(move |at| searcher.search(at, options).best_move.unwrap()))
        }
        Contestant::Puct(preset) => {
            let mut searcher = MctsSearcher::new();
            let mut options = mcts_preset(preset).unwrap().options;
            options.soft_time_ms = 0;
            options.seed = seed;
            Seat::Function(Box::new(move |at| searcher.search(at, options).best_move.unwrap()))
        }
    }
}
