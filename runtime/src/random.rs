//! From a seed to random words, and from words to unbiased choices.
//!
//! Everything here is part of what a seed means, and can never change.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

#[cfg(feature = "puzzles")]
use crate::size::{Patch, Position};

#[inline(always)]
pub(crate) fn generator(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::new(ConstPcg::new(seed).state)
}

/// A number below `bound`, from the low half of as many words as it takes.
pub(crate) fn pick(random: &mut Pcg64Mcg, bound: u32) -> u32 {
    loop {
        if let Some(choice) = below(bound, random.next_u64() as u32) {
            return choice;
        }
    }
}

/// One of some squares, counted row by row.
#[cfg(feature = "puzzles")]
#[inline]
pub(crate) fn pick_in(random: &mut Pcg64Mcg, patch: Patch) -> Position {
    let (index, width) = (pick(random, patch.area() as u32), (patch.right - patch.left) as u32);
    (patch.top + (index / width) as usize, patch.left + (index % width) as usize)
}

/// [`Pcg64Mcg`] for const evaluation, which cannot call `rand_pcg`.
pub(crate) struct ConstPcg {
    state: u128,
}

impl ConstPcg {
    /// Mixes the seed with one `SplitMix64` step, so that nearby seeds give unrelated words.
    pub const fn new(seed: u64) -> Self {
        let mut mixed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^= mixed >> 31;
        Self { state: (mixed as u128) << 64 | mixed as u128 | 1 }
    }

    pub const fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645);
        ((self.state >> 64) as u64 ^ self.state as u64).rotate_right((self.state >> 122) as u32)
    }
}

/// Scales 32 random bits to `0..bound` by Lemire's method, or rejects the few values that would
/// bias the result.
#[inline(always)]
pub(crate) const fn below(bound: u32, bits: u32) -> Option<u32> {
    let scaled = bits as u64 * bound as u64;
    let fraction = scaled as u32;
    // The first test nearly always saves working out 2^32 mod `bound`.
    if fraction >= bound || fraction >= Digits::new((bound > 1) as u32, bound).remainder_after(32) {
        Some((scaled >> 32) as u32)
    } else {
        None
    }
}

/// The binary digits of a fraction from 0 to 1, by long division.
///
/// Placing needs no other division, which a Cortex-M0 would pay 400 bytes of flash for.
#[derive(Clone, Copy)]
pub(crate) struct Digits {
    remainder: u32,
    denominator: u32,
}

impl Digits {
    pub const fn new(numerator: u32, denominator: u32) -> Self {
        Self { remainder: numerator, denominator }
    }

    /// Whether every digit from here on is 0.
    #[inline(always)]
    pub const fn are_zeros(self) -> bool {
        self.remainder == 0
    }

    /// Whether every digit from here on is 1.
    pub const fn are_ones(self) -> bool {
        self.remainder == self.denominator
    }

    #[inline(always)]
    pub const fn next(&mut self) -> bool {
        let shortfall = self.denominator - self.remainder;
        let digit = self.remainder >= shortfall;
        self.remainder = if digit { self.remainder - shortfall } else { self.remainder * 2 };
        digit
    }

    /// The next few digits, as a number.
    pub const fn take(&mut self, mut count: u32) -> u32 {
        let mut number = 0;
        while count > 0 {
            number = number << 1 | self.next() as u32;
            count -= 1;
        }
        number
    }

    #[cold]
    const fn remainder_after(mut self, count: u32) -> u32 {
        self.take(count);
        self.remainder
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn const_twin_equals_rand_pcg() {
        for seed in [0, 1, 2, 42, u64::MAX] {
            let (mut twin, mut real) = (ConstPcg::new(seed), generator(seed));
            for _ in 0..1000 {
                assert_eq!(twin.next_u64(), real.next_u64());
            }
        }
    }

    #[test]
    fn every_choice_has_the_same_number_of_draws() {
        // 2^32 / bound is 21.47, so a choice would get 21 or 22 draws without rejection.
        let bound = 200_000_033;
        let mut draws = [0; 100];
        for choice in (0..3000).filter_map(|bits| below(bound, bits)).filter(|&choice| choice < 100)
        {
            draws[choice as usize] += 1;
        }
        assert_eq!(draws, [21; 100]);
        assert_eq!(below(1, 0), Some(0));
    }
}
