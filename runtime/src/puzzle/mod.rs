//! Boards that logic alone can finish.

mod candidate;
pub mod drawn;
pub mod generate;
pub mod order;
pub mod proven;
mod repair;
mod search;
mod strip;
