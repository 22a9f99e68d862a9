//! Combining independent parts by their number of mines.

use alloc::vec;
use alloc::vec::Vec;

use super::Budget;
use super::weight::{Weight, dot};
use crate::Stuck;

/// Counts of layouts. Entry `k` is for `k` mines more than the fewest possible.
type Counts = Vec<Weight>;

/// The parts' counts, multiplied in pairs, level by level, up to those of the whole frontier.
pub(super) struct Product {
    levels: Vec<Vec<Counts>>,
}

impl Product {
    pub fn new(mut parts: Vec<Counts>, budget: &mut Budget) -> Result<Self, Stuck> {
        if parts.is_empty() {
            parts.push(vec![Weight::ONE]);
        }
        let mut levels = Vec::new();
        while parts.len() > 1 {
            let pairs = parts.chunks(2).map(|pair| match pair {
                [first, second] => {
                    // A product takes no memory, so it is much cheaper than a step of a diagram.
                    budget.spend(first.len().saturating_mul(second.len()) / 32)?;
                    Ok(multiply(first, second))
                }
                _ => Ok(pair[0].clone()),
            });
            let next = pairs.collect::<Result<_, _>>()?;
            levels.push(core::mem::replace(&mut parts, next));
        }
        levels.push(parts);
        Ok(Self { levels })
    }

    pub fn total(&self) -> &[Weight] {
        &self.levels[self.levels.len() - 1][0]
    }

    /// Given the ways to lay the squares off the frontier for each entry of [`Self::total`], gives
    /// the ways to lay all but one part, for each entry of that part's counts.
    pub fn rest_of_board(&self, off_frontier: Counts) -> Vec<Counts> {
        self.levels.iter().rev().skip(1).fold(vec![off_frontier], |above, level| {
            let mut rests = Vec::with_capacity(level.len());
            for (pair, rest) in level.chunks(2).zip(above) {
                if let [first, second] = pair {
                    for (own, other) in [(first, second), (second, first)] {
                        rests
                            .push((0..own.len()).map(|mines| dot(other, &rest[mines..])).collect());
                    }
                } else {
                    rests.push(rest);
                }
            }
            rests
        })
    }
}

fn multiply(first: &[Weight], second: &[Weight]) -> Counts {
    let mut product = vec![Weight::ZERO; first.len() + second.len() - 1];
    for (mines, &count) in first.iter().enumerate() {
        for (sum, &other) in product[mines..].iter_mut().zip(second) {
            *sum += count * other;
        }
    }
    product
}
