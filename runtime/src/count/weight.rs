//! Counts of layouts, which pass the range of an `f64` on large boards.

use core::ops::{Add, Mul};

/// A number of layouts. It is 0 exactly when there is none, so certainty never depends on rounding.
pub(super) trait Count: Copy + Add<Output = Self> + Mul<Output = Self> + 'static {
    const ZERO: Self;
    const ONE: Self;
    const UNIT: &[Self];

    fn is_zero(self) -> bool;
    fn times(self, factor: f64) -> Self;
    /// This over a number that is no smaller.
    fn share_of(self, total: Self) -> f64;
}

/// For positions whose counts are known to stay in range.
impl Count for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const UNIT: &[Self] = &[1.0];

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn times(self, factor: f64) -> Self {
        self * factor
    }

    fn share_of(self, total: Self) -> f64 {
        self / total
    }
}

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `value * STEP^scale`, where `value` is 0 or in `1..STEP`.
///
/// It rounds like an `f64`, but never overflows or underflows.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    value: f64,
    scale: i32,
}

impl Count for Weight {
    const ZERO: Self = Self { value: 0.0, scale: 0 };
    const ONE: Self = Self { value: 1.0, scale: 0 };
    const UNIT: &[Self] = &[Self::ONE];

    fn is_zero(self) -> bool {
        self.value == 0.0
    }

    #[inline]
    fn times(self, factor: f64) -> Self {
        Self::new(self.value * factor, self.scale)
    }

    fn share_of(self, total: Self) -> f64 {
        self.at_scale(total.scale) / total.value
    }
}

impl Weight {
    #[inline]
    fn new(value: f64, scale: i32) -> Self {
        if value >= STEP {
            Self { value: value / STEP, scale: scale + 1 }
        } else if value >= 1.0 {
            Self { value, scale }
        } else if value > 0.0 {
            Self { value: value * STEP, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    /// The value, restated at a scale that is no smaller.
    fn at_scale(self, scale: i32) -> f64 {
        (self.scale..scale).take(6).fold(self.value, |value, _| value / STEP)
    }
}

impl Add for Weight {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            Self::new(self.value + other.value, self.scale)
        } else if self.is_zero() || other.is_zero() {
            if self.is_zero() { other } else { self }
        } else {
            let scale = self.scale.max(other.scale);
            Self::new(self.at_scale(scale) + other.at_scale(scale), scale)
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.scale + other.scale)
    }
}

/// The sum of the products of two lists, as far as the shorter goes.
#[inline]
pub(super) fn dot<T: Count>(first: &[T], second: &[T]) -> T {
    first.iter().zip(second).fold(T::ZERO, |sum, (&a, &b)| sum + a * b)
}

/// The layouts in which a square is safe, and those in which it is a mine.
pub(super) struct Odds<T>([T; 2]);

impl<T: Count> Odds<T> {
    pub const NONE: Self = Self([T::ZERO; 2]);

    #[inline]
    pub fn add(&mut self, mines: usize, layouts: T) {
        self.0[mines] = self.0[mines] + layouts;
    }

    /// The chance of a mine. It is 0 or 1 only when that is certain.
    pub fn chance(&self) -> f64 {
        match self.0 {
            [_, mine] if mine.is_zero() => 0.0,
            [safe, _] if safe.is_zero() => 1.0,
            [safe, mine] => {
                mine.share_of(safe + mine).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[expect(clippy::float_cmp, reason = "powers of two are exact")]
    fn weights_far_outside_an_f64_keep_their_ratios() {
        for factor in [2.0, 0.5] {
            let extreme = (0..5000).fold(Weight::ONE, |weight, _| weight.times(factor));
            let odds = Odds([extreme.times(3.0) + Weight::ZERO, Weight::ZERO + extreme]);
            assert_eq!(odds.chance(), 0.25);
            let lopsided = Odds([Weight::ONE, extreme]).chance();
            assert!(0.0 < lopsided && lopsided < 1.0 && (lopsided > 0.5) == (factor > 1.0));
        }
    }
}
