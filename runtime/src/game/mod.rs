//! The rules of play, for any front end.

mod advice;
mod deal;
pub mod moves;
pub mod outcome;
mod referee;
pub mod save;
pub mod session;
#[cfg(feature = "alloc")]
pub mod walkthrough;
