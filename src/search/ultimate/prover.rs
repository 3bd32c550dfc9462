//! The prover: can the attacker force a win within a given number of plies?
//!
//! The method is depth-first proof-number search (df-pn). The side to move succeeds if it wins as
//! the attacker, or avoids a loss as the defender. Each position has two numbers. Its proof number
//! guesses how much work it would take to show that the side to move succeeds, and its disproof
//! number how much to show that it fails.
//!
//! One good move is enough for a proof, so the proof number is that of the cheapest move. A
//! disproof has to refute every move, so the disproof number is a sum. The search works on the
//! cheapest move until another looks clearly cheaper. The numbers only choose where to look, so a
//! bad guess costs time but never gives a wrong answer.

use super::bitboard::{Bitboard, PositionKey};
use super::known::{Answer, Known, Proofs};
use super::table::{ProofNumbers, Table};
use crate::rules::Player;
use crate::search::thought::pause;

/// Visiting this many positions takes about 10 ms.
const POSITIONS_PER_SLICE: usize = 12_000;
/// A move is searched until it looks this many times as costly as the second cheapest. Switching
/// sooner would waste time on going up and down the tree.
const PATIENCE: f32 = 1.5;
/// For the attacker a tie is a failure. So where a tie is likely, its estimate is lowered by up to
/// this much.
const COST_OF_A_TIE: f32 = 0.12;
/// An estimate may be wrong, so it is never allowed closer to 0 or 1 than this.
const DOUBT: f32 = 0.02;
/// The estimated odds of the side to move are multiplied by this, because it has yet to find a good
/// move.
const MOVERS_SHARE: f32 = 0.7;
/// A proof is recorded for later searches if it took at least this many positions. Cheaper proofs
/// are quick to find again.
const WORTH_RECORDING: u16 = 200;
/// A threshold that is never reached.
const NO_THRESHOLD: ProofNumbers = ProofNumbers { proof: u32::MAX, disproof: u32::MAX };

/// A position that is being searched, or one that is a single move further on: a child.
#[derive(Clone, Copy)]
struct ProofNode {
    position: Bitboard,
    key: PositionKey,
    is_attacking: bool,
    /// The plies that are left for the win.
    plies: u8,
    answer: Answer,
    numbers: ProofNumbers,
}

/// A search that remembers what it has proved, so each answer helps with the next.
pub struct Prover {
    /// Every answer that this prover has given, and the moves that show it.
    pub proofs: Proofs,
    table: Table,
    /// The children of every position that is being searched. Each position's children are next to
    /// each other.
    children: Vec<ProofNode>,
    positions_seen: usize,
    next_pause: usize,
}

impl Prover {
    /// A prover that starts with these proofs. Its table is sized for a search of this many
    /// `positions`.
    pub fn new(proofs: Proofs, positions: usize) -> Self {
        let recorded = proofs.all();
        let mut table = Table::new(positions + 4 * recorded.len());
        for (key, known) in recorded {
            let slot = table.get_or_insert(key);
            slot.known = known;
            slot.work = WORTH_RECORDING;
        }
        let next_pause = POSITIONS_PER_SLICE;
        Self { proofs, table, children: Vec::new(), positions_seen: 0, next_pause }
    }

    /// How many positions it has searched so far.
    pub fn positions_seen(&self) -> usize {
        self.positions_seen
    }

    /// Whether `attacker` can force a win within `plies`. It gives up once it has seen `limit`
    /// positions in all.
    pub async fn can_win(
        &mut self,
        position: Bitboard,
        attacker: Player,
        plies: u8,
        limit: usize,
    ) -> Answer {
        let mut root = ProofNode::new(position, attacker, plies);
        if position.is_over() || root.plies == 0 {
            return root.answer;
        }
        // Search even if the answer is known, so that the moves which show it are recorded too.
        loop {
            self.search(&mut root, NO_THRESHOLD, limit.min(self.next_pause));
            if self.positions_seen >= self.next_pause {
                self.next_pause += POSITIONS_PER_SLICE;
                pause().await;
            }
            if root.answer != Answer::Unknown || self.positions_seen >= limit {
                return root.answer;
            }
            // After a pause the search starts again from the top. The table leads it back to where
            // it stopped.
        }
    }

    /// Works on a node until one of its numbers reaches its `threshold`, or until the prover has
    /// seen `limit` positions.
    fn search(&mut self, node: &mut ProofNode, threshold: ProofNumbers, limit: usize) {
        let seen_before = self.positions_seen;
        let first = self.children.len();
        self.expand(node);
        loop {
            let (cheapest, second_cost) = node.sum_up(&self.children[first..]);
            let ProofNumbers { proof, disproof } = node.numbers;
            let is_too_costly = proof >= threshold.proof || disproof >= threshold.disproof;
            if is_too_costly || self.positions_seen >= limit {
                break;
            }
            // The sides swap at each move. So the child's proof number counts towards this node's
            // disproof number, and the other way round.
            let mut child = self.children[first + cheapest];
            let child_threshold = ProofNumbers {
                proof: threshold.disproof - disproof + child.numbers.proof,
                disproof: threshold.proof.min((PATIENCE * (second_cost as f32 + 1.0)) as u32),
            };
            self.search(&mut child, child_threshold, limit);
            self.children[first + cheapest] = child;
        }

        let work = self.remember(node, self.positions_seen - seen_before);
        let is_root = first == 0;
        if is_root || work >= WORTH_RECORDING {
            self.record(node);
        }
        if is_root {
            self.children.iter().for_each(|child| self.record(child));
        }
        self.children.truncate(first);
    }

    /// Adds a node's children, with whatever the table knows about them.
    fn expand(&mut self, node: &ProofNode) {
        self.positions_seen += 1;
        let first = self.children.len();
        let turn = node.position.turn();
        let attacker = if node.is_attacking { turn } else { turn.opponent() };
        for place in node.position.moves() {
            let next = node.position.after(place);
            self.children.push(ProofNode::new(next, attacker, node.plies - 1));
        }
        // The look-ups have a loop of their own, because the processor can then fetch several table
        // entries at the same time.
        for child in self.children[first..].iter_mut().filter(|child| child.numbers.is_open()) {
            match self.table.get(&child.key).map(|slot| (slot.known.answer(child.plies), slot)) {
                Some((Answer::Unknown, slot)) if slot.numbers.is_open() => {
                    child.numbers = slot.numbers
                }
                Some((answer, _)) => child.set_answer(answer),
                None => {}
            }
        }
    }

    /// Puts a node in the table. Returns how many positions have been searched for it in all.
    fn remember(&mut self, node: &ProofNode, work: usize) -> u16 {
        let slot = self.table.get_or_insert(node.key);
        slot.known = slot.known.and(Known::from_answer(node.answer, node.plies));
        slot.numbers = node.numbers;
        slot.work = slot.work.saturating_add(work.try_into().unwrap_or(u16::MAX));
        slot.work
    }

    fn record(&self, node: &ProofNode) {
        if node.answer != Answer::Unknown && !node.position.is_over() {
            self.proofs.record(node.key, Known::from_answer(node.answer, node.plies));
        }
    }
}

impl ProofNode {
    /// A node for this position. It has its answer if that needs no search, and otherwise a guess
    /// at its two numbers.
    fn new(position: Bitboard, attacker: Player, plies: u8) -> Self {
        let mut node = Self {
            position,
            key: position.key(attacker),
            is_attacking: position.turn() == attacker,
            plies: plies.min(position.free_squares()),
            answer: Answer::Unknown,
            numbers: NO_THRESHOLD,
        };
        match Known::without_search(&position, attacker).answer(node.plies) {
            Answer::Unknown => node.numbers = node.guess_numbers(),
            answer => node.set_answer(answer),
        }
        node
    }

    /// Guesses the two numbers. More plies mean more work, and a proof is cheaper for the side that
    /// is ahead.
    fn guess_numbers(&self) -> ProofNumbers {
        let estimate = self.position.estimate();
        let tie = COST_OF_A_TIE * estimate.tie_likelihood;
        let chance = estimate.points + if self.is_attacking { -tie } else { tie };
        let chance = chance.clamp(DOUBT, 1.0 - DOUBT);
        let odds = MOVERS_SHARE * chance / (1.0 - chance);
        let size = f32::from(self.plies) * f32::from(self.plies);
        let moves = f32::from(self.position.move_count());
        ProofNumbers { proof: 1 + (size / odds) as u32, disproof: 1 + (size * odds * moves) as u32 }
    }

    /// Stores an answer. A yes or a no also fixes the two numbers.
    fn set_answer(&mut self, answer: Answer) {
        self.answer = answer;
        match (answer, self.is_attacking) {
            (Answer::Unknown, _) => {}
            (Answer::Yes(_), true) | (Answer::No, false) => self.numbers = ProofNumbers::PROVED,
            (Answer::Yes(_), false) | (Answer::No, true) => self.numbers = ProofNumbers::DISPROVED,
        }
    }

    /// Works out this node's numbers from those of its children, and its answer if they show one.
    /// Returns the index of the cheapest child, and the cost of the second cheapest.
    fn sum_up(&mut self, children: &[Self]) -> (usize, u32) {
        let mut cheapest = 0;
        let mut second_cost = u32::MAX;
        self.numbers = ProofNumbers::DISPROVED;
        for (index, child) in children.iter().enumerate() {
            // `u32::MAX` is reserved for a node that has its answer, so the sum stops just below
            // it.
            let sum = self.numbers.disproof.saturating_add(child.numbers.proof);
            self.numbers.disproof = sum.min(u32::MAX - 1);
            second_cost = second_cost.min(child.numbers.disproof.max(self.numbers.proof));
            if child.numbers.disproof < self.numbers.proof {
                self.numbers.proof = child.numbers.disproof;
                cheapest = index;
            }
        }
        if !self.numbers.is_open() {
            let has_won = (self.numbers.proof == 0) == self.is_attacking;
            let answer =
                if has_won { Answer::Yes(self.length_of_win(children)) } else { Answer::No };
            self.set_answer(answer);
        }
        (cheapest, second_cost)
    }

    /// The attacker takes the fastest win that is known, and the defender the slowest loss.
    fn length_of_win(&self, children: &[Self]) -> u8 {
        let lengths = children.iter().filter_map(|child| match child.answer {
            Answer::Yes(length) => Some(1 + length),
            _ => None,
        });
        if self.is_attacking { lengths.min() } else { lengths.max() }.expect("a move wins")
    }
}
