//! Writing boards, one at a time and in little memory.

mod c;
pub mod code;
mod data;
mod paper;
mod rows;
mod sheet;
pub mod svg;
pub mod writer;
