//! Reading. Each board is read from its own lines alone, by the one grammar that they fit.
//!
//! `reader` takes a text an entry at a time. `drawing` is the part of it that needs no allocator,
//! and each other format has a file of its own.

mod block;
mod drawing;
mod heading;
mod lines;
mod marks;
mod notation;
mod one_line;
mod rows;

mod detect;
mod digits;
#[cfg(feature = "json")]
mod json;
mod link;
mod mbf;
mod mine;
#[cfg(feature = "alloc")]
mod paper;
mod reader;
#[cfg(feature = "std")]
pub mod stream;
mod tatham;
mod title;
pub mod whole;
