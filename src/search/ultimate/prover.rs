//! Proofs in Ultimate. They all come from one question: can this side force a win in so many plies?
//!
//! A ply is one move of one side. The side that tries to win is the attacker. It needs one move
//! that wins, and the defender needs one move that does not lose. A position is a tie if neither
//! side can force a win.

use super::bitboard::{Bitboard, PositionKey};
use crate::rules::Player;
use crate::search::thought::pause;

/// No game is longer than this many plies, so it asks for a win of any length.
pub const ANY_LENGTH: u8 = 81;

/// About 10 ms of work.
const POSITIONS_PER_SLICE: usize = 10_000;
/// A move that leaves fewer replies has a shorter proof. Each reply counts as so many points.
const COST_PER_REPLY: f32 = 0.012;

/// Whether the attacker can force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It takes at most this many plies.
    Yes(u8),
    No,
    /// The search ran out of positions.
    Unknown,
}

/// What has been proved of one position, for one attacker.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// The whole position and not a hash of it, so that no collision can make a false proof.
    key: PositionKey,
    /// The attacker wins in at most this many plies.
    wins_within: Option<u8>,
    /// The defender holds out for at least this many.
    holds_for: u8,
}

/// A depth-first search that remembers what it has proved, so each answer helps with the next.
pub struct Prover {
    /// A position has one place here, and a newer position replaces an older one.
    table: Vec<Slot>,
    positions_seen: usize,
    /// Once it has seen this many, every question that needs a search is `Unknown`.
    limit: usize,
    next_pause: usize,
}

impl Prover {
    /// A prover with a table that suits a search of so many positions. That takes up to 14 MB.
    pub fn new(positions: usize) -> Self {
        let table = vec![Slot::default(); positions.clamp(1, 1 << 19)];
        Self { table, positions_seen: 0, limit: 0, next_pause: POSITIONS_PER_SLICE }
    }

    /// How many positions it has searched so far.
    pub fn positions_seen(&self) -> usize {
        self.positions_seen
    }

    /// Lets it search until it has seen this many positions in all.
    pub fn stop_at(&mut self, limit: usize) {
        self.limit = limit;
    }

    /// Whether `attacker` can force a win within `plies`.
    pub async fn can_win(&mut self, position: Bitboard, attacker: Player, plies: u8) -> Answer {
        loop {
            let answer = self.search(&position, attacker, plies);
            if answer != Answer::Unknown || self.positions_seen >= self.limit {
                return answer;
            }
            // The search starts again from the top, and the table leads it back to where it was.
            pause().await;
            self.next_pause += POSITIONS_PER_SLICE;
        }
    }

    fn search(&mut self, position: &Bitboard, attacker: Player, plies: u8) -> Answer {
        let plies = plies.min(position.free_squares());
        if let Some(answer) = answer_at_a_glance(position, attacker, plies) {
            return answer;
        }
        let key = position.key(attacker);
        let place = self.place_of(key);
        let mut slot = self.table[place];
        if slot.key != key {
            slot = Slot { key, ..Slot::default() };
        }
        match slot.wins_within {
            Some(length) if length <= plies => return Answer::Yes(length),
            _ if slot.holds_for >= plies => return Answer::No,
            _ => {}
        }

        if self.positions_seen >= self.limit.min(self.next_pause) {
            return Answer::Unknown;
        }
        self.positions_seen += 1;
        let answer = self.search_moves(position, attacker, plies);
        match answer {
            Answer::Yes(length) => slot.wins_within = Some(length),
            Answer::No => slot.holds_for = plies,
            Answer::Unknown => return answer,
        }
        self.table[place] = slot;
        answer
    }

    fn search_moves(&mut self, position: &Bitboard, attacker: Player, plies: u8) -> Answer {
        let is_attacking = position.turn() == attacker;
        let mut longest = 0;
        for next in likeliest_first(position) {
            match self.search(&next, attacker, plies - 1) {
                Answer::Unknown => return Answer::Unknown,
                Answer::Yes(length) if is_attacking => return Answer::Yes(length + 1),
                Answer::Yes(length) => longest = longest.max(length),
                Answer::No if is_attacking => {}
                Answer::No => return Answer::No,
            }
        }
        if is_attacking { Answer::No } else { Answer::Yes(longest + 1) }
    }

    fn place_of(&self, key: PositionKey) -> usize {
        (u64::from(key.mixed()) % self.table.len() as u64) as usize
    }
}

/// The answer, if it needs no search.
fn answer_at_a_glance(position: &Bitboard, attacker: Player, plies: u8) -> Option<Answer> {
    let is_attacking = position.turn() == attacker;
    if position.is_over() {
        let has_won = position.is_won() && !is_attacking;
        return Some(if has_won { Answer::Yes(0) } else { Answer::No });
    }
    if position.can_win() {
        return Some(if is_attacking && plies >= 1 { Answer::Yes(1) } else { Answer::No });
    }
    let fewest_plies = 2 * position.marks_to_win(attacker) - u32::from(is_attacking);
    (fewest_plies > u32::from(plies)).then_some(Answer::No)
}

/// The positions after each move. One good move can settle a question, so the best should be first.
fn likeliest_first(position: &Bitboard) -> impl Iterator<Item = Bitboard> {
    let mut rated = Vec::with_capacity(position.move_count().into());
    position.moves().for_each(|place| {
        let next = position.after(place);
        let for_them = if next.is_over() {
            0.5
        } else if next.can_win() {
            f32::MAX
        } else {
            next.estimate().points + COST_PER_REPLY * f32::from(next.move_count())
        };
        rated.push((for_them, place));
    });
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated.into_iter().map(|(_, place)| position.after(place))
}
