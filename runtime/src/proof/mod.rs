//! Proving how far logic gets on a board whose mines are known.
//!
//! Each kind of reasoning reaches the same end state in any order, so the order of work here can
//! change without changing a grade or a puzzle.

mod afresh;
pub mod blind;
mod changed;
pub mod complete;
mod excerpt;
pub mod grade;
pub mod hidden;
mod load;
pub mod openings;
pub mod prover;
mod rival;
mod rounds;
mod row_openings;
pub mod stalls;
pub mod tiles;
mod watch;
pub mod window;
pub mod workspace;
