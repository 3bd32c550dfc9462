//! The tree search: Monte Carlo tree search, with an estimate in place of random games.
//!
//! The search builds a tree of moves. Each visit walks down the tree, and prefers moves that have
//! scored well or look promising. At the bottom it estimates every reply, and passes the best one's
//! points back up.
//!
//! A seed gives the same move on every machine. That is because effort is counted in positions, not
//! in time, and because the standard IEEE 754 fixes the result of all the arithmetic that is used.
//! It fixes `sqrt`, but not `ln`.

use std::cmp::Ordering;
use std::ops::Range;

use itertools::Itertools;

use super::bitboard::{Bitboard, Place};
use crate::rules::Player;
use crate::search::Prospect;
use crate::search::Rng;
use crate::search::thought::pause;

/// Visiting this many positions takes about 10 ms.
const POSITIONS_PER_SLICE: usize = 60_000;
/// How much a move's prior counts, compared with its results so far. A higher value tries more
/// different moves. `Bitboard::prior` explains priors.
const EXPLORATION: f32 = 0.3;
/// The share of a move's value that comes from its best reply, and not from the average.
const MINIMAX_SHARE: f32 = 0.3;
/// The largest random amount that is added to an estimate. It makes games differ where moves are
/// about equal.
const NOISE: f32 = 0.003;
const ROOT: usize = 0;

/// A move, and what the search thinks of it.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub place: Place,
    /// What its player can expect: 1 for a win, a half for a tie and 0 for a loss.
    pub points: f32,
    /// Whether the search has found the move's exact result.
    pub is_certain: bool,
}

/// Every move of an unfinished game, with the best first, after a search of about `budget`
/// positions.
///
/// The player to move counts a tie as half a point minus `contempt`.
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

/// A move in the tree. All its values are for the player who makes it. It takes 20 bytes.
#[derive(Default)]
struct TreeNode {
    visits: u32,
    /// The sum of the points from all its visits.
    total: f32,
    /// Its points if both sides always choose their best reply in the tree. If it has a result,
    /// they are exact.
    minimax: f32,
    first_child: u32,
    child_count: u8,
    place: Place,
    /// Its prior as a share of all the priors in its position, from 1 to 255.
    prior: u8,
    /// What it leads to, once that is certain.
    result: Option<Prospect>,
}

impl TreeNode {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// Its expected points, plus a `bonus` that shrinks as it gets more visits. The points mix the
    /// average, which is steady, with the minimax value, which quickly notices a strong reply.
    fn value(&self, bonus: f32) -> f32 {
        match self.result {
            Some(_) => self.minimax,
            None => {
                let total = (1.0 - MINIMAX_SHARE) * self.total + bonus;
                total / self.visits as f32 + MINIMAX_SHARE * self.minimax
            }
        }
    }

    /// Which of two moves is better. A certain win is best and a certain loss is worst. Otherwise
    /// the move with more visits is better. A win at once is always found before any slower win.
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
    /// All the nodes. The children of one node are next to each other.
    nodes: Vec<TreeNode>,
    /// Who is to move at the root.
    player: Player,
    contempt: f32,
    rng: Rng,
}

impl Tree {
    /// The work so far. Visits count as well as nodes, because a visit that ends at a certain tie
    /// adds no node, and the search must still end.
    fn effort(&self) -> usize {
        self.nodes.len() + self.nodes[ROOT].visits as usize
    }

    /// Visits a move once, to learn more about it. `position` is the position after the move.
    /// Returns the points for the player who made it.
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

    /// The child to visit next, by the rule known as PUCT: the highest value plus a bonus for moves
    /// that have a high prior and few visits.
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

    /// Gives a node its result, if its children show one. One winning reply is enough to prove that
    /// the move loses. Any other result needs the result of every reply.
    fn update_result(&mut self, index: usize) {
        let results = || self.children(index).iter().map(|child| child.result);
        self.nodes[index].result = match results().max().flatten() {
            Some(Prospect::Win) => Some(Prospect::Loss),
            _ if results().contains(&None) => None,
            best => best.map(Prospect::for_other_side),
        };
    }

    /// Works out a node's minimax value from its children, and returns it.
    fn update_minimax(&mut self, index: usize) -> f32 {
        let best = self.children(index).iter().map(|child| child.minimax).fold(0.0, f32::max);
        self.nodes[index].minimax = 1.0 - best;
        1.0 - best
    }

    fn children(&self, index: usize) -> &[TreeNode] {
        &self.nodes[self.nodes[index].children()]
    }
}
