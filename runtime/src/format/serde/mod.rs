//! The types in any serde format. Each is checked as it is loaded.

pub mod board;
pub mod clues;
mod others;
