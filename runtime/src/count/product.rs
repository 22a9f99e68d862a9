//! Combining independent parts by their number of mines.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::room::Halt;
use super::weight::{Count, dot};

/// The multiplications allowed, which take about a second.
const MOST_PRODUCTS: u32 = 1 << 28;

/// The parts' counts of layouts, and their products in pairs, up to that of the whole frontier.
/// Entry `k` of each is for `k` mines more than the fewest possible.
pub(super) struct Product<T> {
    counts: Vec<T>,
    /// Where each list of counts is. List `parts + i` is the product of lists `2i` and `2i + 1`.
    lists: Vec<Range<usize>>,
}

impl<T: Count> Product<T> {
    pub fn new<'a>(parts: impl Iterator<Item = &'a [T]>) -> Result<Self, Halt> {
        let mut product = Self { counts: Vec::with_capacity(64), lists: Vec::with_capacity(32) };
        // With this last, there is a product even of no parts.
        for part in parts.chain([T::UNIT]) {
            product.lists.push(product.counts.len()..product.counts.len() + part.len());
            product.counts.extend_from_slice(part);
        }
        let mut products = 0_u64;
        for pair in 0..product.lists.len() - 1 {
            let (first, second) = (product.range(2 * pair), product.range(2 * pair + 1));
            products += first.len() as u64 * second.len() as u64;
            if products > MOST_PRODUCTS.into() {
                return Err(Halt::WorkLimit);
            }
            let start = product.counts.len();
            product.counts.resize(start + first.len() + second.len() - 1, T::ZERO);
            product.lists.push(start..product.counts.len());
            let (earlier, sums) = product.counts.split_at_mut(start);
            for (mines, &count) in earlier[first].iter().enumerate() {
                for (sum, &other) in sums[mines..].iter_mut().zip(&earlier[second.clone()]) {
                    *sum = *sum + count * other;
                }
            }
        }
        Ok(product)
    }

    pub fn range(&self, list: usize) -> Range<usize> {
        self.lists[list].clone()
    }

    pub fn total(&self) -> &[T] {
        &self.counts[self.range(self.lists.len() - 1)]
    }

    /// Given the ways to lay the squares off the frontier for each entry of [`Self::total`], gives
    /// the ways to lay all but one part, at each part's [`range`](Self::range).
    pub fn rest_of_board(&self, off_frontier: &[T]) -> Vec<T> {
        let (mut rests, pairs) = (vec![T::ZERO; self.counts.len()], self.lists.len() / 2);
        rests[self.range(2 * pairs)].copy_from_slice(off_frontier);
        for pair in (0..pairs).rev() {
            let (earlier, both) = rests.split_at_mut(self.range(pairs + 1 + pair).start);
            for (own, other) in [(2 * pair, 2 * pair + 1), (2 * pair + 1, 2 * pair)] {
                for (mines, rest) in earlier[self.range(own)].iter_mut().enumerate() {
                    *rest = dot(&self.counts[self.range(other)], &both[mines..]);
                }
            }
        }
        rests
    }
}
