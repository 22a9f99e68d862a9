//! Reading anyone's paper puzzle: a grid of clues, a puzz.link address, or JSON.

mod address;
pub(super) mod grammar;
mod grid;
#[cfg(feature = "json")]
mod json;
mod kinds;
mod rows;
