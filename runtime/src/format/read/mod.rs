//! Reading. Each entry is read from its own lines alone, by the one grammar that they fit.
//!
//! `reader` takes a text an entry at a time. Past the `titles`, that is a `grid`, which becomes a
//! `board` or a `view`, or else it is in one of the `exact` formats.

mod alphabet;
mod blanks;
mod board;
mod detect;
mod exact;
mod grid;
mod header;
mod likeness;
mod lines;
mod marks;
mod notation;
mod reader;
#[cfg(feature = "std")]
pub mod stream;
mod titles;
#[cfg(feature = "puzzles")]
mod view;
#[cfg(feature = "alloc")]
mod views;
pub mod whole;
