//! Writing boards, one at a time and in little memory.

mod c;
mod code;
mod data;
mod rows;
pub mod svg;
pub mod writer;
