//! Looking for a second layout, by what it changes in the known one.
//!
//! If the layout was the only one before a clue was hidden, a rival differs next to that clue. Flipping
//! a square there upsets some clues, mending those upsets others, and so on. The search thus stays
//! as near as the changes do, however large the board is.
//!
//! The diagrams of `count` can answer the same question. With them, a hard paper puzzle takes 1.2
//! times as long at 10x10, and 1.9 times at 30x30. At 50x50, one seed of five reached their work limit.

mod note;
pub mod search;
