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
pub mod steps;
