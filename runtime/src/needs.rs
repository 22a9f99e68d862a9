//! The reasoning that a game in play calls for.

use core::fmt;

/// The first of these that proves a hidden square safe without opening anything.
///
/// ```
/// # use const_minefield::Needs;
/// assert_eq!("deep".parse(), Ok(Needs::Deep));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Needs {
    /// One clue at a time.
    Easy,
    /// Also two clues together.
    Pair,
    /// All open clues together.
    Deep,
    /// Those, with the number of mines.
    Count,
    /// None of them does.
    Guess,
}

impl Needs {
    /// Every kind, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Pair, Self::Deep, Self::Count, Self::Guess];

    /// The name that the macros and the command line use.
    pub const fn name(self) -> &'static str {
        ["easy", "pair", "deep", "count", "guess"][self as usize]
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
