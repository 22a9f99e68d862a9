//! Placing mines.
//!
//! | Board | With a density | With an exact count |
//! |---|---|---|
//! | Small | Scatter | Darts |
//! | Large | Draw the count, and go on as for that count | Scatter near the count, then darts |
//!
//! No step favors any square, so all layouts with one count are equally likely. Each step is a
//! `const fn` that is fed random words, so the runtime and const evaluation share it.

mod census;
mod darts;
mod scatter;

use census::Census;
use darts::Darts;
use rand_core::Rng;
use rand_pcg::Pcg64Mcg;
use scatter::Scatter;

use crate::options::{Fill, Plan};
use crate::random::ConstPcg;

/// The fewest squares of a large board.
const LARGE: usize = 1024;

/// Sets every square to a mine or 0. Gives `None` if the words run out first.
#[inline]
pub(crate) fn place(
    squares: &mut [i8],
    plan: &Plan,
    mut next_word: impl FnMut() -> Option<u64>,
) -> Option<()> {
    let mut census = Census::new(plan);
    while !census.is_done() {
        census.feed(next_word()?);
    }
    lay(squares, plan, census.fill(), next_word)
}

/// [`place`] for an exact count, which leaves the code for densities out of a puzzle generator.
pub(crate) fn place_exactly(squares: &mut [i8], plan: &Plan, mines: usize, random: &mut Pcg64Mcg) {
    lay(squares, plan, Fill::Exactly(mines), || Some(random.next_u64()));
}

#[inline]
fn lay(
    squares: &mut [i8],
    plan: &Plan,
    fill: Fill,
    mut next_word: impl FnMut() -> Option<u64>,
) -> Option<()> {
    let mut scatter = Scatter::new(squares, fill);
    while !scatter.is_done(squares) {
        scatter.feed(squares, next_word()?);
    }
    let mut darts = Darts::new(squares, plan, fill, scatter.placed);
    while !darts.is_done() {
        darts.feed(squares, next_word()?);
    }
    Darts::finish(squares, plan);
    Some(())
}

/// [`place`] for const evaluation, which cannot call a closure.
pub(crate) const fn place_const(squares: &mut [i8], plan: &Plan, random: &mut ConstPcg) {
    let mut census = Census::new(plan);
    while !census.is_done() {
        census.feed(random.next_u64());
    }
    let mut scatter = Scatter::new(squares, census.fill());
    while !scatter.is_done(squares) {
        scatter.feed(squares, random.next_u64());
    }
    let mut darts = Darts::new(squares, plan, census.fill(), scatter.placed);
    while !darts.is_done() {
        darts.feed(squares, random.next_u64());
    }
    Darts::finish(squares, plan);
}
