//! Monte Carlo tree search for Ultimate, with an estimate in place of random playouts.
//!
//! Each visit walks down the tree, favouring moves that have scored well or look promising. At a
//! leaf it estimates every reply, and passes the best one's points up. Results that are certain are
//! passed up as proofs. Effort is counted in positions, not time, and IEEE 754 fixes all of the
//! arithmetic (`sqrt`, but no `ln`), so a seed gives the same move on every machine.

use std::ops::Range;

use itertools::Itertools;

use super::Rng;
use super::bitboard::Bitboard;
use super::solver::Prospect;
use super::thought::pause;
use crate::rules::{Move, Square, Ultimate};

/// About 10 ms of work.
const POSITIONS_PER_SLICE: usize = 60_000;
/// The weight of a little-tried move's prior, against its record.
const EXPLORATION: f32 = 0.3;
/// The most that chance adds to an estimate. It makes games differ where moves are about equal.
const NOISE: f32 = 0.01;
const ROOT: usize = 0;

/// What a player can expect of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chances {
    Proved(Prospect),
    /// Expected points, between 0 and 1.
    Estimated(f32),
}

impl Chances {
    /// 1 for a win, a half for a tie and 0 for a loss.
    pub fn points(self) -> f32 {
        match self {
            Self::Proved(Prospect::Win) => 1.0,
            Self::Proved(Prospect::Tie) => 0.5,
            Self::Proved(Prospect::Loss) => 0.0,
            Self::Estimated(points) => points,
        }
    }

    /// The other player's.
    pub fn for_other_side(self) -> Self {
        match self {
            Self::Proved(prospect) => Self::Proved(prospect.for_other_side()),
            Self::Estimated(points) => Self::Estimated(1.0 - points),
        }
    }
}

/// The best move found, and the chances that it gives its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub best: Move,
    pub chances: Chances,
}

/// A move, and all that is known of it for the player who makes it. It takes 16 bytes.
#[derive(Default)]
struct Node {
    visits: u32,
    points: f32,
    first_reply: u32,
    reply_count: u8,
    /// Nine times the board's index, plus the square's.
    place: u8,
    /// Its share, out of 255, of the prior of all the moves in its position.
    prior: u8,
    proof: Option<Prospect>,
}

impl Node {
    fn replies(&self) -> Range<usize> {
        self.first_reply as usize..self.first_reply as usize + usize::from(self.reply_count)
    }

    fn chances(&self) -> Chances {
        self.proof.map_or(Chances::Estimated(self.points / self.visits as f32), Chances::Proved)
    }

    fn after(&self, mut position: Bitboard) -> Bitboard {
        position.play(usize::from(self.place / 9), usize::from(self.place % 9));
        position
    }
}

/// A search of one position, which advances a slice at a time.
pub struct Search {
    position: Bitboard,
    /// The replies to each move lie side by side.
    nodes: Vec<Node>,
    budget: usize,
    rng: Rng,
}

impl Search {
    /// A search of an unfinished game that will look at about `budget` positions.
    pub fn new(game: &Ultimate, budget: usize, rng: Rng) -> Self {
        let mut nodes = Vec::with_capacity(budget + 81);
        nodes.push(Node::default());
        let mut search = Self { position: Bitboard::of(game), nodes, budget, rng };
        search.visit(ROOT, search.position);
        search
    }

    /// Searches until there is a proof or the budget is spent.
    pub async fn run(mut self) -> Finding {
        // The first pause lets the player's mark be painted without a wait.
        pause().await;
        let mut next_pause = POSITIONS_PER_SLICE;
        while self.nodes[ROOT].proof.is_none() && self.effort() < self.budget {
            self.visit(ROOT, self.position);
            if self.effort() >= next_pause {
                next_pause += POSITIONS_PER_SLICE;
                pause().await;
            }
        }
        self.finding()
    }

    /// A visit that ends at a proved tie adds no position, and must count all the same.
    fn effort(&self) -> usize {
        self.nodes.len() + self.nodes[ROOT].visits as usize
    }

    /// A proof outranks any record. A win at once is proved before any other can be.
    fn finding(&self) -> Finding {
        let rank = |node: &&Node| {
            (
                node.proof == Some(Prospect::Win),
                node.proof != Some(Prospect::Loss),
                node.visits,
                node.points.to_bits(),
            )
        };
        let best =
            self.replies(ROOT).iter().max_by_key(rank).expect("an unfinished game has a move");
        let chances = match (self.nodes[ROOT].proof, best.chances()) {
            // A proved tie is no proof of the position while another move may yet win.
            (None, chances) => Chances::Estimated(chances.points()),
            (Some(_), chances) => chances,
        };
        let square = |index: u8| Square::numbered(index + 1).expect("an index is below 9");
        Finding {
            best: Move { board: square(best.place / 9), square: square(best.place % 9) },
            chances,
        }
    }

    /// Learns more of a move, given the position after it. Returns the points for its player.
    fn visit(&mut self, index: usize, position: Bitboard) -> f32 {
        let node = &self.nodes[index];
        let points = if node.proof.is_some() {
            node.chances().points()
        } else if node.reply_count == 0 {
            self.expand(index, position);
            self.prove(index);
            1.0 - self.replies(index).iter().map(|reply| reply.points).fold(0.0, f32::max)
        } else {
            let reply = self.most_urgent_reply(node);
            let points = 1.0 - self.visit(reply, self.nodes[reply].after(position));
            if self.nodes[reply].proof.is_some() {
                self.prove(index);
            }
            points
        };
        self.nodes[index].visits += 1;
        self.nodes[index].points += points;
        points
    }

    /// The PUCT rule.
    fn most_urgent_reply(&self, node: &Node) -> usize {
        let exploration = EXPLORATION * (node.visits as f32).sqrt() / 255.0;
        let urgency = |reply: &Node| match reply.proof {
            Some(_) => reply.chances().points(),
            None => (reply.points + exploration * f32::from(reply.prior)) / reply.visits as f32,
        };
        // Floats that are not negative are ordered as their bits are, and bits compare faster.
        node.replies()
            .max_by_key(|&reply| urgency(&self.nodes[reply]).to_bits())
            .expect("it has replies")
    }

    /// Adds every reply to a move. Its first estimate counts as one visit.
    fn expand(&mut self, index: usize, position: Bitboard) {
        let first = self.nodes.len();
        let mut priors = [0.0; 81];
        position.moves().for_each(|(board, square)| {
            let reply = Node { visits: 1, place: (9 * board + square) as u8, ..Node::default() };
            let next = reply.after(position);
            let proof = match next.is_over() {
                true => Some(if next.is_won() { Prospect::Win } else { Prospect::Tie }),
                false => next.can_win().then_some(Prospect::Loss),
            };
            let points = match proof {
                Some(proof) => Chances::Proved(proof).points(),
                None => (1.0 - next.estimate() + NOISE * self.rng.noise()).max(NOISE),
            };
            if proof.is_none() {
                priors[self.nodes.len() - first] = position.prior(board, square, &next);
            }
            self.nodes.push(Node { points, proof, ..reply });
        });
        let priors = &priors[..self.nodes.len() - first];
        let total: f32 = priors.iter().sum();
        for (reply, prior) in self.nodes[first..].iter_mut().zip(priors) {
            reply.prior = 1 + (254.0 * prior / total) as u8;
        }
        self.nodes[index].first_reply = first as u32;
        self.nodes[index].reply_count = priors.len() as u8;
    }

    /// One winning reply refutes a move. Anything better needs a proof of every reply.
    fn prove(&mut self, index: usize) {
        let proofs = || self.replies(index).iter().map(|reply| reply.proof);
        self.nodes[index].proof = match proofs().max().flatten() {
            Some(Prospect::Win) => Some(Prospect::Loss),
            _ if proofs().contains(&None) => None,
            best => best.map(Prospect::for_other_side),
        };
    }

    fn replies(&self, index: usize) -> &[Node] {
        &self.nodes[self.nodes[index].replies()]
    }
}
