//! The macros that need the `formats` feature.

pub mod boards;
mod source;
mod text;
