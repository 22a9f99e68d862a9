//! The formats that have a syntax of their own.

#[cfg(feature = "alloc")]
pub mod address;
mod digits;
#[cfg(feature = "json")]
pub mod json;
pub mod link;
pub mod looks;
pub mod mbf;
pub mod mine;
pub mod tatham;
