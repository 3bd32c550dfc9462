//! The prover's table: what it has found about each position during one search. Its size is fixed.

use super::bitboard::PositionKey;
use super::known::Known;

/// This many buckets, with two slots each, take 17 MB. A table of twice the size proves no more in
/// a review.
const MOST_BUCKETS: usize = 1 << 18;

/// Guesses at how much work it would take to answer the question, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofNumbers {
    /// The work to show that it succeeds: that it wins if it attacks, or avoids a loss if it
    /// defends.
    pub proof: u32,
    /// The work to show that it fails.
    pub disproof: u32,
}

/// What has been found about one position, for one attacker.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The whole position is stored, and not only a hash. So two positions can never be confused,
    /// which would give a false proof.
    key: PositionKey,
    pub known: Known,
    /// How many positions have been searched for it.
    pub work: u16,
    /// Its two numbers when its latest search stopped.
    pub numbers: ProofNumbers,
}

/// The two slots that a position may use. They fill 64 bytes, which the processor fetches from
/// memory at once.
#[derive(Clone)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

/// When the table is full, it forgets the positions that took the least work.
pub struct Table(Vec<Bucket>);

impl Table {
    /// An empty table, sized for a search of this many `positions`.
    pub fn new(positions: usize) -> Self {
        let count = (positions / 2).next_power_of_two().min(MOST_BUCKETS);
        Self(vec![Bucket([Slot::new(PositionKey::default()); 2]); count])
    }

    /// A position's slot, if it has one.
    pub fn get(&self, key: &PositionKey) -> Option<&Slot> {
        self.0[self.index_of(key)].0.iter().find(|slot| slot.key == *key)
    }

    /// A position's slot. If it has none yet, it replaces whichever of the two in its bucket took
    /// less work.
    pub fn get_or_insert(&mut self, key: PositionKey) -> &mut Slot {
        let index = self.index_of(&key);
        let [first, second] = &mut self.0[index].0;
        let is_first = first.key == key || second.key != key && first.work <= second.work;
        let slot = if is_first { first } else { second };
        if slot.key != key {
            *slot = Slot::new(key);
        }
        slot
    }

    /// The index of a key's bucket. The number of buckets is a power of two, so `&` gives the same
    /// result as `%`, and is faster.
    fn index_of(&self, key: &PositionKey) -> usize {
        key.mixed() as usize & (self.0.len() - 1)
    }
}

impl Slot {
    fn new(key: PositionKey) -> Self {
        Self { key, known: Known::NOTHING, work: 0, numbers: ProofNumbers::PROVED }
    }
}

impl ProofNumbers {
    /// The side to move succeeds.
    pub const PROVED: Self = Self { proof: 0, disproof: u32::MAX };
    /// The side to move fails.
    pub const DISPROVED: Self = Self { proof: u32::MAX, disproof: 0 };

    /// Whether the question has no answer yet.
    pub fn is_open(self) -> bool {
        self.proof != 0 && self.disproof != 0
    }
}
