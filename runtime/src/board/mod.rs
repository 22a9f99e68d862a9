//! Finished boards: looking at one, making one, and turning one into something else.

mod convert;
pub mod generate;
pub mod squares;
