//! Writing boards, one at a time and in little memory.

mod code;
mod data;
mod rows;
pub mod svg;
pub mod writer;
