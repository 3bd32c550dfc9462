//! The prover's memory during one search: what it has found of each position, in a fixed space.

use super::bitboard::PositionKey;
use super::known::Known;

/// With two slots each, so many buckets take 17 MB. Twice as many prove no more in a review.
const MOST_BUCKETS: usize = 1 << 18;

/// A guess at how much work it would take to settle a question, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofNumbers {
    /// The work to show that it gets its way: it wins if it attacks, and holds out if it defends.
    pub proof: u32,
    /// The work to show that it does not.
    pub disproof: u32,
}

/// What has been found of one position, for one attacker.
#[derive(Clone, Copy)]
pub struct Slot {
    /// The whole position and not a hash of it, so that no collision can make a false proof.
    key: PositionKey,
    pub known: Known,
    /// How many positions have been searched for it.
    pub work: u16,
    /// Where its latest search stopped.
    pub numbers: ProofNumbers,
}

/// The two slots that a position may use. The processor fetches 64 bytes at a time, so this is one
/// trip to the memory.
#[derive(Clone)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

/// A table that forgets what was cheap to find.
pub struct Table(Vec<Bucket>);

impl Table {
    /// An empty table that suits a search of so many positions.
    pub fn new(positions: usize) -> Self {
        let count = (positions / 2).next_power_of_two().min(MOST_BUCKETS);
        Self(vec![Bucket([Slot::new(PositionKey::default()); 2]); count])
    }

    /// A position's slot, if it has one.
    pub fn get(&self, key: &PositionKey) -> Option<&Slot> {
        self.0[self.index_of(key)].0.iter().find(|slot| slot.key == *key)
    }

    /// A position's slot. If it has none, it takes that of the position that took less work.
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

    /// The number of buckets is a power of two, so a mask does the work of a remainder.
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
    /// The side to move gets its way.
    pub const PROVED: Self = Self { proof: 0, disproof: u32::MAX };
    /// The side to move does not get its way.
    pub const DISPROVED: Self = Self { proof: u32::MAX, disproof: 0 };

    /// Whether the question is still open.
    pub fn is_open(self) -> bool {
        self.proof != 0 && self.disproof != 0
    }
}
