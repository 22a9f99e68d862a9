//! Drawing how many mines a density gives, without yet saying where they are.

use super::scatter::LARGE;
use crate::plan::{BoardPlan, Fill};
use crate::random::Digits;

/// Counts the mines that [`Scatter`](super::scatter::Scatter) would place, but not where.
///
/// For each digit of the chance, every unsettled square tosses a coin, which is one random bit.
/// Heads settles it, as a mine if the digit is 1. That takes two bits a square, where keeping track
/// of the squares takes over seven.
pub(super) struct Census {
    digits: Digits,
    /// `None` for a plan that needs no census.
    mines: Option<u32>,
    asked_for: Fill,
    /// The squares that have yet to toss their coin for this digit.
    waiting: u32,
    /// The squares whose coin sent them on to the next digit.
    unsettled: u32,
    digit: bool,
}

impl Census {
    #[inline(always)]
    pub const fn new(plan: &BoardPlan) -> Self {
        let mut census = Self {
            digits: Digits::new(0, 1),
            mines: None,
            asked_for: plan.fill,
            waiting: 0,
            unsettled: 0,
            digit: false,
        };
        if let Fill::Chance(numerator, denominator) = plan.fill
            && plan.size.area() >= LARGE
        {
            census.digits = Digits::new(numerator, denominator);
            (census.mines, census.unsettled) =
                (Some(0), (plan.size.area() - plan.clear.area()) as u32);
            census.next_digit();
        }
        census
    }

    #[inline(always)]
    pub const fn is_done(&self) -> bool {
        self.waiting == 0
    }

    #[inline(always)]
    pub const fn feed(&mut self, word: u64) {
        let tosses = if self.waiting < 64 { self.waiting } else { 64 };
        let settled = (word >> (64 - tosses)).count_ones();
        if let (Some(mines), true) = (&mut self.mines, self.digit) {
            *mines += settled;
        }
        self.unsettled += tosses - settled;
        self.waiting -= tosses;
        if self.waiting == 0 {
            self.next_digit();
        }
    }

    #[inline(always)]
    const fn next_digit(&mut self) {
        if !self.digits.are_zeros() {
            (self.digit, self.waiting, self.unsettled) = (self.digits.next(), self.unsettled, 0);
        }
    }

    /// What is left for the other steps to do.
    #[inline(always)]
    pub const fn fill(&self) -> Fill {
        if let Some(mines) = self.mines { Fill::Exactly(mines as usize) } else { self.asked_for }
    }
}
