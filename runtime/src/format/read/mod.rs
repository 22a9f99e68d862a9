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

mod title;

#[cfg(feature = "alloc")]
mod detect;
#[cfg(feature = "alloc")]
mod digits;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "alloc")]
mod link;
#[cfg(feature = "alloc")]
mod mbf;
#[cfg(feature = "alloc")]
mod mine;
#[cfg(feature = "alloc")]
mod reader;
#[cfg(feature = "std")]
pub mod stream;
#[cfg(feature = "alloc")]
mod tatham;
#[cfg(feature = "alloc")]
pub mod whole;
