//! How hard a solve is, as a number.

use core::fmt;

use crate::difficulty::Difficulty;
use crate::needs::Needs;

/// A moment when easy reasoning can open nothing more. Its kind is the first of these that proves a
/// square safe without opening anything. On paper, it is the first that decides any square.
///
/// ```
/// # use const_minefield::Stall;
/// assert_eq!((Stall::Deep.points(), Stall::Deep.to_string()), (4, "deep".into()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Stall {
    /// The easy and medium rules.
    Pair,
    /// All open clues together, without the number of mines.
    Deep,
    /// Those, with the number of mines.
    Count,
}

impl Stall {
    /// What it adds to a rating.
    pub const fn points(self) -> u32 {
        if matches!(self, Self::Deep) { 4 } else { 1 }
    }
}

impl From<Stall> for Needs {
    fn from(stall: Stall) -> Self {
        [Self::Pair, Self::Deep, Self::Count][stall as usize]
    }
}

impl fmt::Display for Stall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Needs::from(*self).fmt(f)
    }
}

/// How often a solve [stalls](Stall). No count depends on the order of the steps.
///
/// ```
/// # use const_minefield::{Stalls, parse_minefield};
/// let stalls = parse_minefield!("*.*\n...\n...").stalls((2, 1))?.unwrap();
/// assert_eq!((stalls, stalls.rating()), (Stalls { pair: 1, deep: 0, count: 0 }, 1));
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stalls {
    /// Those of the kind [`Stall::Pair`].
    pub pair: u32,
    /// Those of the kind [`Stall::Deep`].
    pub deep: u32,
    /// Those of the kind [`Stall::Count`].
    pub count: u32,
}

impl Stalls {
    /// The sum of their [points](Stall::points).
    pub const fn rating(self) -> u32 {
        self.pair * Stall::Pair.points()
            + self.deep * Stall::Deep.points()
            + self.count * Stall::Count.points()
    }

    /// The weakest reasoning that gets past them all.
    pub const fn difficulty(self) -> Difficulty {
        match self {
            Self { pair: 0, deep: 0, count: 0 } => Difficulty::Easy,
            Self { deep: 0, count: 0, .. } => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    pub(crate) const fn add(&mut self, stall: Stall) {
        match stall {
            Stall::Pair => self.pair += 1,
            Stall::Deep => self.deep += 1,
            Stall::Count => self.count += 1,
        }
    }
}
