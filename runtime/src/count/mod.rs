//! The layouts that agree with a set of clues. Complete reasoning and exact probabilities both rest
//! on them.
//!
//! Squares that are linked by clues form a *part*, each part becomes a `diagram` of its layouts, and
//! `total` brings in the number of mines. All of that works in memory that it is lent.

pub mod diagram;
pub mod layouts;
pub mod room;
mod sequence;
pub mod total;
pub mod triple;
pub mod view;

#[cfg(feature = "alloc")]
pub mod odds;
#[cfg(feature = "alloc")]
mod product;
#[cfg(feature = "alloc")]
mod weight;
