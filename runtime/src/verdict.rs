//! What reasoning ends in.

use core::fmt;

/// What some hidden squares certainly are.
///
/// ```
/// # use const_minefield::{Game, Verdict, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*."));
/// game.open((0, 0))?;
/// assert_eq!(game.solver().simple_step()?.unwrap().verdict(), Verdict::Mine);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Verdict {
    /// They can be opened.
    Safe,
    /// They are mines.
    Mine,
}

impl Verdict {
    /// The one possibility, if there is exactly one.
    pub(crate) fn only(can_be_safe: bool, can_be_mine: bool) -> Option<Self> {
        (can_be_safe != can_be_mine).then_some(if can_be_safe { Self::Safe } else { Self::Mine })
    }
}

/// Why a solver has no answer.
///
/// ```
/// # use const_minefield::{Game, Stuck, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// game.open((0, 1))?;
/// assert_eq!(game.solver().step(), Err(Stuck::GuessNeeded));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Stuck {
    /// No hidden square is certainly safe.
    GuessNeeded,
    /// No layout fits the clues and the mine count.
    Contradiction,
    /// The clues are too tangled to settle within the work limit.
    WorkLimit,
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GuessNeeded => "no square is certainly safe, so a guess is needed",
            Self::Contradiction => {
                "the position contradicts itself: no layout fits the clues and the mine count"
            }
            Self::WorkLimit => "the work limit was reached: the clues are too tangled to settle",
        })
    }
}

impl core::error::Error for Stuck {}
