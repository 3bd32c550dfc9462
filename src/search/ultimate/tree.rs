//! Monte Carlo tree search for Ultimate, with an estimate in place of random playouts.
//!
//! Each visit walks down the tree, favouring moves that have scored well or look promising. At a
//! leaf it estimates every reply, and passes the best one's points up. Effort is counted in
//! positions, not time, and IEEE 754 fixes all of the arithmetic (`sqrt`, but no `ln`), so a seed
//! gives the same move on every machine.

use std::cmp::Ordering;
use std::ops::Range;

use itertools::Itertools;

use super::bitboard::{Bitboard, Place};
use crate::rules::Player;
use crate::search::Prospect;
use crate::search::Rng;
use crate::search::thought::pause;

/// So many positions are about 10 ms of work.
const POSITIONS_PER_SLICE: usize = 60_000;
/// The weight of a little-tried move's prior, against its record.
const EXPLORATION: f32 = 0.3;
/// The share of a move's value that comes from its best reply, and not from the average.
const MINIMAX_SHARE: f32 = 0.3;
/// The most that chance adds to an estimate. It makes games differ where moves are about equal.
const NOISE: f32 = 0.003;
const ROOT: usize = 0;

/// A move, and what the search thinks of it.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub place: Place,
    /// What its player can expect: 1 for a win, a half for a tie and 0 for a loss.
    pub points: f32,
    /// Whether the search saw every way on from it.
    pub is_certain: bool,
}

/// Every move of an unfinished game, the best first, after a look at about `budget` positions.
///
/// The player to move counts a tie as so much less than a half as it has `contempt`.
pub async fn rate_moves(position: Bitboard, budget: usize, contempt: f32, rng: Rng) -> Vec<Rated> {
    let mut tree =
        Tree { nodes: Vec::with_capacity(budget + 81), player: position.turn(), contempt, rng };
    tree.nodes.push(TreeNode::default());
    tree.visit(ROOT, position);
    let mut next_pause = POSITIONS_PER_SLICE;
    while tree.nodes[ROOT].result.is_none() && tree.effort() < budget {
        tree.visit(ROOT, position);
        if tree.effort() >= next_pause {
            next_pause += POSITIONS_PER_SLICE;
            pause().await;
        }
    }
    let ranked = tree.children(ROOT).iter().sorted_by(|a, b| b.compare(a));
    let rated = |node: &TreeNode| Rated {
        place: node.place,
        points: node.value(0.0),
        is_certain: node.result.is_some(),
    };
    ranked.map(rated).collect()
}

/// A move, and all that is known of it for the player who makes it. It takes 20 bytes.
#[derive(Default)]
struct TreeNode {
    visits: u32,
    /// The points of all its visits.
    total: f32,
    /// Its points if each side makes the reply that has the most. With a result, they are exact.
    minimax: f32,
    first_child: u32,
    child_count: u8,
    place: Place,
    /// Its share, out of 255, of the priors of all the moves in its position.
    prior: u8,
    /// What it leads to, once that is certain.
    result: Option<Prospect>,
}

impl TreeNode {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// Its points, with a `bonus` that is shared out over its visits. The average is steady, and
    /// the minimax value is quick to notice a refutation.
    fn value(&self, bonus: f32) -> f32 {
        match self.result {
            Some(_) => self.minimax,
            None => {
                let total = (1.0 - MINIMAX_SHARE) * self.total + bonus;
                total / self.visits as f32 + MINIMAX_SHARE * self.minimax
            }
        }
    }

    /// Certainty outranks any record. A win at once is certain before any other can be.
    fn compare(&self, other: &Self) -> Ordering {
        let rank = |node: &Self| {
            let wins = node.result == Some(Prospect::Win);
            let may_not_lose = node.result != Some(Prospect::Loss);
            (wins, may_not_lose, node.visits)
        };
        rank(self).cmp(&rank(other)).then(self.total.total_cmp(&other.total))
    }
}

struct Tree {
    /// Each node's children lie side by side.
    nodes: Vec<TreeNode>,
    /// Who is to move at the root.
    player: Player,
    contempt: f32,
    rng: Rng,
}

impl Tree {
    /// A visit that ends at a certain tie adds no position, and must count all the same.
    fn effort(&self) -> usize {
        self.nodes.len() + self.nodes[ROOT].visits as usize
    }

    /// Learns more of a move, given the position after it. Returns the points for its player.
    fn visit(&mut self, index: usize, position: Bitboard) -> f32 {
        let node = &self.nodes[index];
        let points = if node.result.is_some() {
            node.minimax
        } else if node.child_count == 0 {
            self.expand(index, position);
            self.update_result(index);
            self.update_minimax(index)
        } else {
            let child = self.most_urgent_child(node);
            let minimax = self.nodes[child].minimax;
            let points = 1.0 - self.visit(child, position.after(self.nodes[child].place));
            if self.nodes[child].result.is_some() {
                self.update_result(index);
            }
            if self.nodes[child].minimax != minimax {
                self.update_minimax(index);
            }
            points
        };
        self.nodes[index].visits += 1;
        self.nodes[index].total += points;
        points
    }

    /// The PUCT rule.
    fn most_urgent_child(&self, node: &TreeNode) -> usize {
        let exploration = EXPLORATION * (node.visits as f32).sqrt() / 255.0;
        let mut most_urgent = node.children().start;
        let mut highest = f32::MIN;
        for index in node.children() {
            let child = &self.nodes[index];
            let urgency = child.value(exploration * f32::from(child.prior));
            if urgency >= highest {
                most_urgent = index;
                highest = urgency;
            }
        }
        most_urgent
    }

    /// Gives a node a child for each move after it. Their first estimate counts as one visit.
    fn expand(&mut self, index: usize, position: Bitboard) {
        let first = self.nodes.len();
        let mut priors = [0.0; 81];
        let cost_of_a_tie =
            if position.turn() == self.player { self.contempt } else { -self.contempt };
        for (place, prior) in position.moves().zip(&mut priors) {
            let next = position.after(place);
            let result = match next.is_over() {
                true => Some(if next.is_won() { Prospect::Win } else { Prospect::Tie }),
                false => next.can_win().then_some(Prospect::Loss),
            };
            let points = match result {
                Some(Prospect::Tie) => 0.5 - cost_of_a_tie,
                Some(result) => result.points(),
                None => {
                    let theirs = next.estimate();
                    let points = 1.0 - theirs.points - cost_of_a_tie * theirs.tie_likelihood;
                    (points + NOISE * self.rng.noise()).clamp(NOISE, 1.0 - NOISE)
                }
            };
            if result.is_none() {
                *prior = position.prior(place, &next);
            }
            let child =
                TreeNode { total: points, minimax: points, place, result, ..TreeNode::default() };
            self.nodes.push(TreeNode { visits: 1, ..child });
        }
        let priors = &priors[..self.nodes.len() - first];
        let sum: f32 = priors.iter().sum();
        for (child, prior) in self.nodes[first..].iter_mut().zip(priors) {
            child.prior = 1 + (254.0 * prior / sum) as u8;
        }
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = priors.len() as u8;
    }

    /// One winning reply refutes a move. Any other result needs every reply to be certain.
    fn update_result(&mut self, index: usize) {
        let results = || self.children(index).iter().map(|child| child.result);
        self.nodes[index].result = match results().max().flatten() {
            Some(Prospect::Win) => Some(Prospect::Loss),
            _ if results().contains(&None) => None,
            best => best.map(Prospect::for_other_side),
        };
    }

    /// Returns the new value.
    fn update_minimax(&mut self, index: usize) -> f32 {
        let best = self.children(index).iter().map(|child| child.minimax).fold(0.0, f32::max);
        self.nodes[index].minimax = 1.0 - best;
        1.0 - best
    }

    fn children(&self, index: usize) -> &[TreeNode] {
        &self.nodes[self.nodes[index].children()]
    }
}
