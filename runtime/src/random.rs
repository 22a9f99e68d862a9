//! From a seed to random words, and from words to unbiased choices.
//!
//! Everything here is part of what a seed means, and can never change.

use rand_pcg::Pcg64Mcg;

pub(crate) fn generator(seed: u64) -> Pcg64Mcg {
    Pcg64Mcg::new(ConstPcg::new(seed).state)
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
    // The first test nearly always saves the division.
    if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
        Some((scaled >> 32) as u32)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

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
    }
}
