//! Counts of layouts, which pass the range of an `f64` on large boards.

use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul};

use crate::Verdict;

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `value * STEP^scale`, where `value` is 0 or in `1..STEP`.
///
/// It rounds like an `f64`, but never overflows or underflows, so a weight is 0 exactly when no
/// layout exists. Verdicts rely on that alone, and so never depend on rounding.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    value: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self { value: 0.0, scale: 0 };
    pub const ONE: Self = Self { value: 1.0, scale: 0 };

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

    pub fn is_zero(self) -> bool {
        self.value == 0.0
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

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.scale + other.scale)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.value * factor, self.scale)
    }
}

/// The sum of the products of two lists, as far as the shorter goes.
pub(super) fn dot(first: &[Weight], second: &[Weight]) -> Weight {
    first.iter().zip(second).map(|(&a, &b)| a * b).sum()
}

/// How the layouts split over one square.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    mine: Weight,
    safe: Weight,
}

impl Odds {
    pub(super) const NONE: Self = Self { mine: Weight::ZERO, safe: Weight::ZERO };

    /// Adds layouts that put `mines` on `squares` interchangeable squares.
    pub(super) fn add(&mut self, layouts: Weight, mines: usize, squares: usize) {
        self.mine += layouts * mines as f64;
        self.safe += layouts * (squares - mines) as f64;
    }

    pub fn verdict(self) -> Option<Verdict> {
        Verdict::only(!self.safe.is_zero(), !self.mine.is_zero())
    }

    /// The chance of a mine. It is 0 or 1 only when that is certain.
    pub fn probability(self) -> f64 {
        match self.verdict() {
            Some(Verdict::Safe) => 0.0,
            Some(Verdict::Mine) => 1.0,
            None => {
                let total = self.mine + self.safe;
                let chance = self.mine.at_scale(total.scale) / total.value;
                chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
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
            let extreme = (0..5000).fold(Weight::ONE, |weight, _| weight * factor);
            let odds = Odds { mine: Weight::ZERO + extreme, safe: extreme * 3.0 + Weight::ZERO };
            assert_eq!(odds.probability(), 0.25);
            let lopsided = Odds { mine: extreme, safe: Weight::ONE }.probability();
            assert!(0.0 < lopsided && lopsided < 1.0 && (lopsided > 0.5) == (factor > 1.0));
        }
    }
}
