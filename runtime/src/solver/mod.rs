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
#[cfg(feature = "alloc")]
mod rounds;
mod rules;
pub mod sentence;
mod stale;
#[cfg(feature = "alloc")]
pub mod step;
