//! Puzzles that show a few clues, open nothing, and have one solution.

mod generate;
pub mod marks;
mod order;
pub mod puzzle;
mod search;
#[cfg(feature = "alloc")]
mod solved;
mod stalls;
