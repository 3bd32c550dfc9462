//! Monte Carlo tree search for Ultimate.
//!
//! Each visit walks down the tree, favouring moves that have scored well or are little tried, and
//! plays the game out from the leaf. Results that are certain are passed up as proofs. Effort is
//! counted in visits, not time, and the arithmetic is exact by IEEE 754 (`sqrt`, but no `ln`), so a
//! seed gives the same move on every machine.

use std::mem;

use itertools::Itertools;

use super::Rng;
use super::bitboard::Bitboard;
use super::solver::Prospect;
use crate::rules::{Move, Square, Ultimate};

/// About 10 ms of work.
const VISITS_PER_SLICE: u32 = 16_384;
/// A leaf gets its children after this many playouts, which bounds the memory of a search.
const PLAYOUTS_PER_LEAF: u32 = 8;
/// The weight of a move's promise against its record.
const CURIOSITY: f32 = 1.3;

/// What a player can expect of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chances {
    Proved(Prospect),
    /// The mean points of the playouts, from 0 to 1.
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
}

/// The best move found, and the chances that it gives its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub best: Move,
    pub chances: Chances,
}

/// A search of one position, which advances a slice at a time.
pub struct Search {
    position: Bitboard,
    root: Node,
    budget: u32,
    rng: Rng,
}

impl Search {
    /// A search of an unfinished game that will make at most `budget` visits. If an `earlier` one
    /// led here in two moves, what it learnt counts towards them.
    pub fn new(game: &Ultimate, budget: u32, rng: Rng, earlier: Option<Self>) -> Self {
        let position = Bitboard::of(game);
        let mut root = earlier.and_then(|search| search.into_branch(position)).unwrap_or_default();
        if root.children.is_empty() {
            root.expand(&position);
        }
        Self { position, root, budget, rng }
    }

    /// Searches for one slice. Returns the finding once more search could not change the move.
    pub fn advance(&mut self) -> Option<Finding> {
        for _ in 0..VISITS_PER_SLICE.min(self.budget.saturating_sub(self.root.visits)) {
            if self.root.proof.is_some() {
                break;
            }
            self.root.visit(&mut self.position.clone(), &mut self.rng);
        }
        let mut ranked = self.root.children.iter().k_largest_by_key(2, |child| self.rank(child));
        let best = ranked.next().expect("an unfinished game has a move");
        let rival = ranked.next().filter(|rival| rival.proof != Some(Prospect::Loss));
        let left = self.budget.saturating_sub(self.root.visits);
        let settled = rival.is_none_or(|rival| best.visits >= rival.visits + left);
        (settled || left == 0 || self.root.proof.is_some()).then(|| self.finding(best))
    }

    /// A proof outranks any record. Of proved wins, one that ends the game comes first.
    fn rank(&self, child: &Node) -> (bool, bool, bool, u32) {
        let wins = child.proof == Some(Prospect::Win);
        let ends = wins && child.after(self.position).is_over();
        (ends, wins, child.proof != Some(Prospect::Loss), child.visits)
    }

    fn finding(&self, best: &Node) -> Finding {
        let square = |index: u8| Square::numbered(index + 1).expect("an index is below 9");
        let chances = match best.proof {
            Some(proof) if self.root.proof.is_some() => Chances::Proved(proof),
            // A proved tie is no proof of the position while another move may yet win.
            Some(_) => Chances::Estimated(0.5),
            None => Chances::Estimated(best.mean()),
        };
        Finding { best: Move { board: square(best.board), square: square(best.square) }, chances }
    }

    fn into_branch(self, wanted: Bitboard) -> Option<Node> {
        self.root.children.into_iter().find_map(|mut child| {
            let (replies, between) = (mem::take(&mut child.children), child.after(self.position));
            replies.into_iter().find(|reply| reply.after(between) == wanted)
        })
    }
}

/// A move, and all that is known of it for the player who makes it.
#[derive(Default)]
struct Node {
    children: Box<[Node]>,
    visits: u32,
    points: f32,
    /// Its share of the promise of all the moves in its position.
    prior: f32,
    board: u8,
    square: u8,
    proof: Option<Prospect>,
}

impl Node {
    /// Plays one game from the position after this move, and returns the points that it brought.
    fn visit(&mut self, position: &mut Bitboard, rng: &mut Rng) -> f32 {
        if self.proof.is_none() && self.children.is_empty() && self.visits >= PLAYOUTS_PER_LEAF {
            self.expand(position);
        }
        let points = match self.proof {
            Some(proof) => Chances::Proved(proof).points(),
            None if self.children.is_empty() => position.play_out(rng),
            None => {
                let reply = self.most_urgent_reply();
                position.play(reply.board.into(), reply.square.into());
                let points = 1.0 - reply.visit(position, rng);
                if reply.proof.is_some() {
                    self.prove();
                }
                points
            }
        };
        self.visits += 1;
        self.points += points;
        points
    }

    /// The PUCT rule. Each reply starts with one imagined visit, at the mean of all the replies.
    fn most_urgent_reply(&mut self) -> &mut Node {
        let (usual, wonder) = (1.0 - self.mean(), CURIOSITY * ((self.visits + 1) as f32).sqrt());
        let urgency = |reply: &Node| match reply.proof {
            Some(proof) => Chances::Proved(proof).points(),
            None => (reply.points + usual + wonder * reply.prior) / (reply.visits + 1) as f32,
        };
        // Floats that are not negative are ordered as their bits are, and bits compare faster.
        let replies = self.children.iter_mut();
        replies.max_by_key(|reply| urgency(reply).to_bits()).expect("it has been expanded")
    }

    fn expand(&mut self, position: &Bitboard) {
        let mut replies = Vec::with_capacity(position.moves().count());
        replies.extend(position.moves().map(|(board, square)| {
            let mut reply = Node { board: board as u8, square: square as u8, ..Node::default() };
            let next = reply.after(*position);
            match (next.is_over(), next.can_win()) {
                (true, _) if next.is_won() => reply.proof = Some(Prospect::Win),
                (true, _) => reply.proof = Some(Prospect::Tie),
                (false, true) => reply.proof = Some(Prospect::Loss),
                (false, false) => reply.prior = position.promise(board, square, &next),
            }
            reply
        }));
        let total: f32 = replies.iter().map(|reply| reply.prior).sum();
        replies.iter_mut().for_each(|reply| reply.prior /= total.max(f32::MIN_POSITIVE));
        self.children = replies.into();
        self.prove();
    }

    /// One winning reply refutes a move. Anything better needs a proof of every reply.
    fn prove(&mut self) {
        let proofs = || self.children.iter().map(|reply| reply.proof);
        self.proof = match proofs().max().flatten() {
            Some(Prospect::Win) => Some(Prospect::Loss),
            _ if proofs().contains(&None) => None,
            Some(Prospect::Tie) => Some(Prospect::Tie),
            _ => Some(Prospect::Win),
        };
    }

    /// With one imagined tie, so that a move that was never visited has a mean too.
    fn mean(&self) -> f32 {
        (self.points + 0.5) / (self.visits + 1) as f32
    }

    fn after(&self, mut position: Bitboard) -> Bitboard {
        position.play(self.board.into(), self.square.into());
        position
    }
}
