//! What a solver finds, as data and as a sentence.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::{fmt, slice};

use crate::Position;

/// What some hidden squares certainly are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// They can be opened.
    Safe,
    /// They are mines.
    Mine,
}

#[cfg(feature = "alloc")]
impl Verdict {
    /// The one possibility, if there is exactly one.
    pub(crate) fn only(can_be_safe: bool, can_be_mine: bool) -> Option<Self> {
        (can_be_safe != can_be_mine).then_some(if can_be_safe { Self::Safe } else { Self::Mine })
    }
}

/// Why a verdict holds, given the mines found before it. The simplest reason comes first.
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
}

impl Reason {
    /// The clues that the reason names.
    pub fn clues(&self) -> &[Position] {
        match self {
            Self::Clue(clue) => slice::from_ref(clue),
            Self::TwoClues(clues) => clues,
            #[cfg(feature = "alloc")]
            Self::Clues(clues) => clues,
            Self::MineCount { .. } => &[],
        }
    }
}

/// One step of reasoning. `Display` gives it as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deduction {
    pub(super) squares: Squares,
    pub(super) verdict: Verdict,
    pub(super) reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Squares {
    /// Neighbors of one clue, and how many.
    Few([Position; 8], usize),
    #[cfg(feature = "alloc")]
    Many(Vec<Position>),
}

impl Deduction {
    /// The squares that it decides, row by row.
    pub fn squares(&self) -> &[Position] {
        match &self.squares {
            Squares::Few(squares, len) => &squares[..*len],
            #[cfg(feature = "alloc")]
            Squares::Many(squares) => squares,
        }
    }

    /// What those squares are.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The sentence, for a screen that counts rows and columns from 1.
    pub fn counted_from_one(&self) -> impl fmt::Display {
        Sentence { deduction: self, origin: 1 }
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sentence { deduction: self, origin: 0 }.fmt(f)
    }
}

struct Sentence<'a> {
    deduction: &'a Deduction,
    origin: usize,
}

impl fmt::Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |positions| List { positions, origin: self.origin };
        let Deduction { verdict, reason, .. } = self.deduction;
        let squares = self.deduction.squares();
        let claim = match (verdict, squares.len()) {
            (Verdict::Safe, 1) => "is safe",
            (Verdict::Safe, _) => "are safe",
            (Verdict::Mine, 1) => "is a mine",
            (Verdict::Mine, _) => "are mines",
        };
        write!(f, "{} {claim}: ", list(squares))?;
        let clues = list(reason.clues());
        match (reason, verdict) {
            (Reason::Clue(_), Verdict::Safe) => {
                write!(f, "the clue at {clues} needs no more mines")
            }
            (Reason::Clue(_), Verdict::Mine) => {
                write!(f, "the clue at {clues} has no other place for its mines")
            }
            (Reason::TwoClues(pair), Verdict::Safe) => write!(
                f,
                "the clue at {} puts every mine that {} still needs on the squares they share",
                list(&pair[..1]),
                list(&pair[1..]),
            ),
            (Reason::TwoClues(pair), Verdict::Mine) => write!(
                f,
                "the clue at {} needs more mines than {} allows on the squares they share",
                list(&pair[..1]),
                list(&pair[1..]),
            ),
            #[cfg(feature = "alloc")]
            (Reason::Clues(_), _) => write!(f, "nothing else fits the clues at {clues} together"),
            (Reason::MineCount { left }, _) => {
                write!(f, "nothing else fits the mine count, with {left} left to find")
            }
        }
    }
}

struct List<'a> {
    positions: &'a [Position],
    origin: usize,
}

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (row, col)) in self.positions.iter().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.positions.len() { " and " } else { ", " })?;
            }
            write!(f, "({}, {})", row + self.origin, col + self.origin)?;
        }
        Ok(())
    }
}

/// Why a solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
