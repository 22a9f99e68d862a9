//! Boards that logic alone can finish.

mod candidate;
pub mod generate;
pub mod proven;
mod repair;
mod search;
mod strip;
