//! What is proved in Ultimate. Every proof answers one question: can this side force a win within a
//! given number of plies?
//!
//! The side that tries to win is the attacker, and the other is the defender. A position is a tie
//! if neither side can force a win.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::bitboard::{Bitboard, PositionKey};
use super::chances::Bounds;
use crate::rules::Player;
use crate::search::Prospect;

/// No game has more plies than this. So a question with this limit asks for a win of any length.
pub const ANY_LENGTH: u8 = 81;

/// Whether the attacker can force a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The win takes at most this many plies.
    Yes(u8),
    No,
    Unknown,
}

/// What is proved about one position, for one attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// The length of the fastest proved win. A value above [`ANY_LENGTH`] means that none is
    /// proved.
    ///
    /// An `Option` would be clearer but one byte larger. Two slots of the prover's table would then
    /// no longer fit in the 64 bytes that the processor fetches at once.
    wins_within: u8,
    /// The attacker cannot win in fewer plies than this.
    pub needs: u8,
}

impl Known {
    /// Nothing is proved.
    pub const NOTHING: Self = Self { wins_within: u8::MAX, needs: 0 };

    /// What can be seen in a position without any search.
    pub fn without_search(position: &Bitboard, attacker: Player) -> Self {
        let is_attacking = position.turn() == attacker;
        let wins_in = |plies| Self { wins_within: plies, needs: plies };
        let never = Self { needs: u8::MAX, ..Self::NOTHING };
        if position.is_over() {
            if position.is_won() && !is_attacking { wins_in(0) } else { never }
        } else if position.can_win() {
            if is_attacking { wins_in(1) } else { never }
        } else {
            let needs = 2 * position.marks_to_win(attacker) - u32::from(is_attacking);
            u8::try_from(needs).map_or(never, |needs| Self { needs, ..Self::NOTHING })
        }
    }

    /// What an answer proves, if the question was about a win within this many `plies`.
    pub fn from_answer(answer: Answer, plies: u8) -> Self {
        match answer {
            Answer::Yes(length) => Self { wins_within: length, needs: 0 },
            Answer::No => Self { needs: plies + 1, ..Self::NOTHING },
            Answer::Unknown => Self::NOTHING,
        }
    }

    /// The most plies that the attacker takes to win, if a win is proved.
    pub fn wins_within(self) -> Option<u8> {
        (self.wins_within <= ANY_LENGTH).then_some(self.wins_within)
    }

    /// Combines two proofs about the same position.
    pub fn and(self, other: Self) -> Self {
        let wins_within = self.wins_within.min(other.wins_within);
        Self { wins_within, needs: self.needs.max(other.needs) }
    }

    /// Whether the attacker can force a win within `plies`.
    pub fn answer(self, plies: u8) -> Answer {
        if self.wins_within <= plies {
            Answer::Yes(self.wins_within)
        } else if self.needs > plies {
            Answer::No
        } else {
            Answer::Unknown
        }
    }
}

/// The proofs that are remembered after a search has ended. Clones share them.
#[derive(Clone, Default)]
pub struct Proofs(Rc<RefCell<BTreeMap<PositionKey, Known>>>);

impl Proofs {
    /// Adds to what is known about the position with this key.
    pub fn record(&self, key: PositionKey, known: Known) {
        let mut proofs = self.0.borrow_mut();
        let recorded = proofs.entry(key).or_insert(known);
        *recorded = recorded.and(known);
    }

    /// All the proofs, in an order that is the same on every machine.
    pub fn all(&self) -> Vec<(PositionKey, Known)> {
        self.0.borrow().clone().into_iter().collect()
    }

    /// What is known about a position.
    pub fn known(&self, position: &Bitboard, attacker: Player) -> Known {
        let recorded = self.0.borrow().get(&position.key(attacker)).copied();
        Known::without_search(position, attacker).and(recorded.unwrap_or(Known::NOTHING))
    }

    /// Whether `attacker` is known to win, however long that takes.
    pub fn answer(&self, position: &Bitboard, attacker: Player) -> Answer {
        self.known(position, attacker).answer(position.free_squares())
    }

    /// What is proved about a player's result with best play.
    pub fn bounds(&self, position: &Bitboard, player: Player) -> Bounds {
        match [player, player.opponent()].map(|attacker| self.answer(position, attacker)) {
            [Answer::Yes(_), _] => Bounds::exactly(Prospect::Win),
            [_, Answer::Yes(_)] => Bounds::exactly(Prospect::Loss),
            [mine, theirs] => Bounds {
                least: if theirs == Answer::No { Prospect::Tie } else { Prospect::Loss },
                most: if mine == Answer::No { Prospect::Tie } else { Prospect::Win },
            },
        }
    }
}
