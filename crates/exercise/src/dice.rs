//! Chance that repeats. The arithmetic is spelled out here because a library's may change, and with it everyone's questions.

/// Each throw is named, and depends on the names that lead to it but on no throw before it.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(0).nth(seed.into())
    }

    /// SplitMix64's mixing function.
    pub fn nth(self, number: u64) -> Self {
        let mut state = (self.0 ^ number).wrapping_add(0x9e37_79b9_7f4a_7c15);
        state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(state ^ state >> 31)
    }

    pub fn named(self, name: &str) -> Self {
        name.bytes().fold(self, |dice, byte| dice.nth(byte.into()))
    }

    pub fn value(self) -> u64 {
        self.0
    }

    pub fn below(self, bound: u64) -> u64 {
        self.0 % bound
    }
}
