//! The steps of placing, in order.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::census::Census;
use super::darts::Darts;
use super::scatter::Scatter;
use crate::plan::{BoardPlan, Fill};
use crate::random::ConstPcg;

/// Sets every square to a mine or 0. Gives `None` if the words run out first.
#[inline]
pub(crate) fn place(
    squares: &mut [i8],
    plan: &BoardPlan,
    mut next_word: impl FnMut() -> Option<u64>,
) -> Option<()> {
    let mut census = Census::new(plan);
    while !census.is_done() {
        census.feed(next_word()?);
    }
    lay(squares, plan, census.fill(), next_word)
}

/// [`place`] for an exact count, which leaves the code for densities out of a puzzle generator.
#[inline]
pub(crate) fn place_exactly(
    squares: &mut [i8],
    plan: &BoardPlan,
    mines: usize,
    random: &mut Pcg64Mcg,
) {
    lay(squares, plan, Fill::Exactly(mines), || Some(random.next_u64()));
}

#[inline]
fn lay(
    squares: &mut [i8],
    plan: &BoardPlan,
    fill: Fill,
    mut next_word: impl FnMut() -> Option<u64>,
) -> Option<()> {
    let mut scatter = Scatter::new(squares, fill);
    while !scatter.is_done() {
        scatter.feed(next_word()?);
    }
    let placed = scatter.placed;
    let mut darts = Darts::new(squares, plan, fill, placed);
    while !darts.is_done() {
        darts.feed(squares, next_word()?);
    }
    Darts::finish(squares, plan);
    Some(())
}

/// [`place`] for const evaluation, which cannot call a closure.
#[inline]
pub(crate) const fn place_const(squares: &mut [i8], plan: &BoardPlan, random: &mut ConstPcg) {
    let mut census = Census::new(plan);
    while !census.is_done() {
        census.feed(random.next_u64());
    }
    let mut scatter = Scatter::new(squares, census.fill());
    while !scatter.is_done() {
        scatter.feed(random.next_u64());
    }
    let placed = scatter.placed;
    let mut darts = Darts::new(squares, plan, census.fill(), placed);
    while !darts.is_done() {
        darts.feed(squares, random.next_u64());
    }
    Darts::finish(squares, plan);
}
