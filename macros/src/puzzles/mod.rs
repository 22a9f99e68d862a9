//! The macros that need the `puzzles` feature.

mod expand;
pub mod generated;
#[cfg(feature = "formats")]
pub mod levels;
#[cfg(feature = "formats")]
mod proof;
