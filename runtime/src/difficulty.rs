//! The three strengths of reasoning.

use core::fmt;

/// The weakest reasoning that opens every safe square of a puzzle.
///
/// ```
/// # use const_minefield::{Difficulty};
/// assert_eq!("hard".parse(), Ok(Difficulty::Hard));
/// assert!(Difficulty::Easy < Difficulty::Medium);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Difficulty {
    /// One clue at a time: all its undecided neighbors are safe, or all are mines.
    Easy,
    /// Also two clues together: when A lacks k more mines than B, and exactly k undecided squares
    /// touch A but not B, those are mines, and the ones that touch only B are safe.
    Medium,
    /// Anything that follows from all open clues together with the total number of mines.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name that the macros and the command line use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
