//! A round, move by move, with a verdict on each.

use std::cmp::Reverse;

use itertools::Itertools;

use super::variant::{Focus, Variant};
use crate::play::reply::{Remark, Tone};
use crate::play::view::Picture;
use crate::rules::Player;

/// The rows of the chart on each side of its axis.
const CHART_REACH: usize = 3;

/// What a game says of one move.
pub struct Verdict<M> {
    /// The move as the review names it, and that in short.
    pub name: [String; 2],
    /// The verdict and its reason, and the verdict alone.
    pub words: [String; 2],
    pub better: Vec<M>,
    /// How many points in a hundred the move gave away.
    pub cost: u8,
    /// X's chances in a hundred before it and after it, where those are not simply known.
    pub chances: Option<[u8; 2]>,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The move, the verdict and the reason. Its brief form is for a list.
    pub remark: Remark,
    /// The position after it, with the better moves picked out.
    pub picture: Picture,
    cost: u8,
    chances: Option<[u8; 2]>,
}

/// The moves that have been judged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub steps: Vec<Step>,
}

impl Review {
    /// Judges the next few moves of the round that has these states.
    pub(super) fn go_on<V: Variant>(&mut self, states: &[V], mind: &mut V::Mind) {
        let pairs = states.iter().tuple_windows().zip(1..).skip(self.steps.len());
        for ((before, after), number) in pairs.take(V::VERDICTS_PER_SLICE) {
            let Verdict {
                name: [name, short_name],
                words: [words, few_words],
                better,
                cost,
                chances,
            } = after.judge(before, mind);
            let tone = if better.is_empty() { Tone::Neutral } else { Tone::Bad };
            let remark = tone
                .says(format!("Move {number}: {name}, {words}."))
                .or_briefly(format!("Move {number}: {short_name}, {few_words}"));
            let picture =
                after.picture(&Focus { half: None, named: None, advised: better, is_hint: false });
            self.steps.push(Step { remark, picture, cost, chances });
        }
    }

    /// The index of the last of the moves that gave most away, or of the first move if none did.
    pub fn costliest(&self) -> usize {
        let costly = self.steps.iter().enumerate().filter(|(_, step)| step.cost > 0);
        costly.max_by_key(|(_, step)| step.cost).map_or(0, |(index, _)| index)
    }

    /// The move after which the estimate moved furthest, if there are estimates.
    pub fn biggest_swing(&self) -> Option<String> {
        let swings = self.chances()?.into_iter().zip(1..);
        let ([from, to], number) =
            swings.min_by_key(|&([from, to], _)| Reverse(from.abs_diff(to)))?;
        Some(format!(
            "Biggest swing: move {number}, when the estimate for X went from {from}% to {to}%."
        ))
    }

    /// X's estimated chances as bars that rise for X and hang for O, in at most `width` columns.
    /// `blocks` are a full cell, its upper half and its lower half. The axis marks `current`.
    pub fn chart(&self, width: usize, blocks: [char; 3], current: Option<usize>) -> Vec<Remark> {
        let Some(chances) = self.chances() else { return Vec::new() };
        let [full, upper, lower] = blocks;
        let columns = chances.len().min(width - "X ".len());
        let column_of = |index: usize| index * columns / chances.len();
        let mut leads = vec![0; columns];
        for (index, &[_, percent]) in chances.iter().enumerate() {
            // In half cells, rounded to the nearest.
            let halves = (usize::from(percent) * 4 * CHART_REACH + 50) / 100;
            leads[column_of(index)] = halves as isize - 2 * CHART_REACH as isize;
        }
        let bars = |player: Player, row: usize| {
            let (sign, half) = if player == Player::X { (1, lower) } else { (-1, upper) };
            let cells = leads.iter().map(|lead| match sign * lead - 2 * row as isize {
                ..=0 => ' ',
                1 => half,
                _ => full,
            });
            let label = if row + 1 == CHART_REACH { player.to_string() } else { String::new() };
            Tone::Player(player).says(format!("{label:2}{}", String::from_iter(cells)).trim_end())
        };
        let axis =
            (0..columns).map(|it| if current.map(column_of) == Some(it) { '|' } else { '-' });
        let mut rows = (0..CHART_REACH).rev().map(|row| bars(Player::X, row)).collect_vec();
        rows.push(Tone::Neutral.says(format!("  {}", String::from_iter(axis))));
        rows.extend((0..CHART_REACH).map(|row| bars(Player::O, row)));
        rows.insert(0, Tone::Neutral.says("X's chances, estimated"));
        rows
    }

    fn chances(&self) -> Option<Vec<[u8; 2]>> {
        self.steps.iter().map(|step| step.chances).collect()
    }
}
