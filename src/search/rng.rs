//! Random choices. The same seed gives the same choices on every platform.

use std::hash::{BuildHasher, RandomState};

/// The SplitMix64 generator of Steele, Lea and Flood.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// A generator that starts from `seed`. Without a seed, it starts differently every time.
    pub fn new(seed: Option<u64>) -> Self {
        Self(seed.unwrap_or_else(|| RandomState::new().hash_one(())))
    }

    /// Removes a random item from a list that is not empty, and returns it.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove((self.next() % items.len() as u64) as usize)
    }

    /// A random number from -1 up to 1.
    pub fn noise(&mut self) -> f32 {
        f32::from(self.next() as i16) / 32_768.0
    }

    /// True with a chance of `percent` in 100. At 100 it uses no random number.
    pub fn chance(&mut self, percent: u8) -> bool {
        percent >= 100 || self.next() % 100 < u64::from(percent)
    }

    /// A separate generator. Using it does not change the numbers that this one gives later.
    pub fn fork(&mut self) -> Self {
        Self(self.next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ (bits >> 31)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_comes_true_as_often_as_it_says() {
        let mut rng = Rng::new(Some(1));
        let mut hits = |percent| (0..100_000).filter(|_| rng.chance(percent)).count();
        assert_eq!((hits(0), hits(100)), (0, 100_000));
        assert!(hits(40).abs_diff(40_000) < 500);
    }
}
