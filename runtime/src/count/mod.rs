//! Counting the layouts that agree with a set of clues. Complete reasoning and exact
//! probabilities both rest on it.
//!
//! Squares that touch the same clues merge into groups, groups that share no clue fall into
//! independent parts, each part becomes a diagram of its layouts, and the parts' counts are
//! combined by number of mines.

mod diagram;
mod layouts;
mod parts;
mod product;
mod weight;

pub(crate) use layouts::{BoardOdds, Layouts};
pub(crate) use parts::Clues;
pub(crate) use weight::Odds;

use crate::Stuck;

/// The work left, counted in steps and never by the clock.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, steps: usize) -> Result<(), Stuck> {
        self.0 = self.0.checked_sub(steps).ok_or(Stuck::WorkLimit)?;
        Ok(())
    }
}
