//! Games in play, with their answer keys.

mod generate;
pub mod posed;
mod search;
