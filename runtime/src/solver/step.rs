//! A deduction in its place in a solve.

use super::deduction::Deduction;
use crate::rating::Stall;

/// One step of a whole solve.
///
/// ```
/// # use const_minefield::{Stall, parse_minefield};
/// let mut steps = parse_minefield!("*.*\n...\n...").walkthrough((2, 1))?;
/// assert_eq!(steps.next().unwrap()?.stall, Some(Stall::Pair));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// What it finds, and why.
    pub deduction: Deduction,
    /// Set on the first step of each stall.
    pub stall: Option<Stall>,
}

impl From<Deduction> for Step {
    fn from(deduction: Deduction) -> Self {
        Self { deduction, stall: None }
    }
}
