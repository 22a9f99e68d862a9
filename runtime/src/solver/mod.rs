//! Deductions and probabilities, from the player's view alone.

#[cfg(feature = "alloc")]
mod chances;
mod complete;
pub mod deduction;
pub mod hint;
pub mod knowledge;
mod nearby;
mod neighborhood;
pub mod paper;
pub mod player;
mod rules;
pub mod sentence;
mod stale;
