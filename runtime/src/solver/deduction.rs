//! What a solver finds, as data and as a sentence.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::{fmt, slice};

use super::sentence::{Grounds, Sentence};
use crate::size::Position;
use crate::verdict::Verdict;

/// Why a verdict holds, given the mines found before it. The simplest reason comes first.
///
/// ```
/// # use const_minefield::{Game, Reason, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*."));
/// game.open((0, 0))?;
/// assert_eq!(game.solver().simple_step()?.unwrap().reason(), &Reason::Clue((0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// This clue lacks no mine, or has just as many undecided neighbors as it lacks.
    Clue(Position),
    /// The first clue lacks as many more mines than the second as it has squares of its own.
    TwoClues([Position; 2]),
    /// Every layout that satisfies these clues agrees.
    #[cfg(feature = "alloc")]
    Clues(Vec<Position>),
    /// Every layout that satisfies the clues with the right number of mines agrees.
    MineCount {
        /// The mines not found yet.
        left: usize,
    },
    /// The square itself shows this clue, so a paper puzzle's mark there is wrong.
    Shown(Position),
}

impl Reason {
    #[inline]
    pub(super) const fn grounds(&self) -> Grounds {
        match *self {
            Self::Clue(_) => Grounds::Clue,
            Self::Shown(_) => Grounds::Shown,
            Self::TwoClues(_) => Grounds::TwoClues,
            #[cfg(feature = "alloc")]
            Self::Clues(_) => Grounds::Clues,
            Self::MineCount { left } => Grounds::MineCount { left },
        }
    }

    /// The clues that the reason names.
    #[inline]
    pub fn clues(&self) -> &[Position] {
        match self {
            Self::Clue(clue) | Self::Shown(clue) => slice::from_ref(clue),
            Self::TwoClues(clues) => clues,
            #[cfg(feature = "alloc")]
            Self::Clues(clues) => clues,
            Self::MineCount { .. } => &[],
        }
    }
}

/// One step of reasoning. `Display` gives it as a sentence.
///
/// ```
/// # use const_minefield::{Game, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*."));
/// game.open((0, 0))?;
/// let step = game.solver().simple_step()?.unwrap();
/// assert_eq!(step.squares(), [(0, 1)]);
/// assert!(step.counted_from_one().to_string().starts_with("(1, 2) is a mine"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deduction {
    pub(super) squares: Decided,
    pub(super) verdict: Verdict,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Decided {
    /// Up to eight, and how many.
    Few([Position; 8], usize),
    #[cfg(feature = "alloc")]
    Many(Vec<Position>),
}

impl Deduction {
    /// The squares that it decides, row by row.
    #[inline]
    pub fn squares(&self) -> &[Position] {
        match &self.squares {
            Decided::Few(squares, len) => &squares[..*len],
            #[cfg(feature = "alloc")]
            Decided::Many(squares) => squares,
        }
    }

    /// What those squares are.
    #[inline]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why.
    #[inline]
    pub const fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The sentence, for a screen that counts rows and columns from 1.
    #[inline]
    pub fn counted_from_one(&self) -> impl fmt::Display {
        self.sentence(1)
    }

    #[inline]
    fn sentence(&self, origin: usize) -> impl fmt::Display {
        let (squares, clues) =
            (self.squares().iter().copied(), self.reason.clues().iter().copied());
        Sentence { squares, verdict: self.verdict, clues, grounds: self.reason.grounds(), origin }
    }
}

impl fmt::Display for Deduction {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence(0).fmt(f)
    }
}
