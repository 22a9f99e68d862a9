//! Proving how far logic gets on a board whose mines are known.
//!
//! Each kind of reasoning reaches the same end state in any order, so the order of work here can
//! change without changing a grade or a puzzle.

#[cfg(feature = "alloc")]
mod complete;
mod field;
mod grade;
mod openings;
mod scratch;
pub(crate) mod window;

pub(crate) use field::Field;
pub use grade::Grade;
pub use openings::Clicks;
pub(crate) use scratch::with_field;
