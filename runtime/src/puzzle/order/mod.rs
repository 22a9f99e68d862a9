//! Puzzles made to order: with a rating, a number of deep stalls or a 3BV.
//!
//! An ordinary puzzle is changed one mine at a time, and stays solvable throughout. A `sweep` moves
//! mines where that is likely to help, and a `climb` moves them anywhere. Every choice is part of
//! what a seed means, and depends only on where reasoning ends.

pub mod budget;
mod climb;
mod draft;
mod endings;
mod lone_clues;
mod search;
mod sweep;
mod trial;
