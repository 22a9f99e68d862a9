//! Writing boards, one at a time and in little memory.

mod book;
mod c;
mod clues;
pub mod code;
mod data;
pub mod error;
mod key;
mod rows;
mod sheet;
pub mod svg;
pub mod writer;
