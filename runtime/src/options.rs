//! What was asked for, and the one place that checks it.

use core::fmt;

use crate::error::const_try;
use crate::size::Patch;
use crate::{Error, Position, Size};

/// Describes a board or a puzzle. Together with a seed, it names the same one for good.
///
/// With neither [`mines`](Self::mines) nor [`density`](Self::density), each square is a mine with
/// chance 1 in `rows - 3`, or 1 in 2 below 5 rows.
///
/// ```
/// # use minefield_runtime::{Minefield, Options};
/// let board = Minefield::<9, 9>::generate(&Options::BEGINNER.start((4, 4)), 42)?;
/// assert_eq!((board.mine_count(), board[(4, 4)]), (10, 0));
/// # Ok::<(), minefield_runtime::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[non_exhaustive]
pub struct Options {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// See [`Self::mines()`].
    pub mines: Option<usize>,
    /// See [`Self::density()`].
    pub density: Option<(u32, u32)>,
    /// See [`Self::safe()`].
    pub safe: Option<Position>,
    /// See [`Self::start()`].
    pub start: Option<Position>,
    /// See [`Self::difficulty()`].
    pub difficulty: Option<Difficulty>,
}

impl Options {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self::new(9, 9).mines(10);
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::new(16, 16).mines(40);
    /// 16x30 with 99 mines.
    pub const EXPERT: Self = Self::new(16, 30).mines(99);

    /// A board of this size, with the default fill.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, mines: None, density: None, safe: None, start: None, difficulty: None }
    }

    /// Exactly this many mines, with every layout equally likely.
    pub const fn mines(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// Each square is a mine, independently, with this chance.
    pub const fn density(self, numerator: u32, denominator: u32) -> Self {
        Self { density: Some((numerator, denominator)), ..self }
    }

    /// This square is not a mine.
    pub const fn safe(self, position: Position) -> Self {
        Self { safe: Some(position), ..self }
    }

    /// Neither this square nor a neighbor is a mine, so it opens an area. A puzzle starts at
    /// `(rows / 2, cols / 2)` by default.
    pub const fn start(self, position: Position) -> Self {
        Self { start: Some(position), ..self }
    }

    /// The exact difficulty of a puzzle. Without it, a puzzle is easy or medium.
    pub const fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Checks the options for a plain board, and gives its size.
    ///
    /// # Errors
    ///
    /// The options conflict, or do not fit the size.
    pub const fn check(&self) -> Result<Size, Error> {
        Ok(const_try!(self.plan()).size)
    }

    #[inline]
    pub(crate) const fn plan(&self) -> Result<Plan, Error> {
        match (self.safe, self.start) {
            _ if self.difficulty.is_some() => Err(Error::NotAPuzzle),
            (Some(_), Some(_)) => Err(Error::SafeAndStart),
            (safe, start) => self
                .plan_around(if start.is_some() { start } else { safe }, start.is_some() as usize),
        }
    }

    /// Plans a board without mines within `reach` steps of `kept`.
    #[inline]
    pub(crate) const fn plan_around(
        &self,
        kept: Option<Position>,
        reach: usize,
    ) -> Result<Plan, Error> {
        let size = const_try!(Size::new(self.rows, self.cols));
        let mut clear = Patch::EMPTY;
        if let Some(position) = kept {
            const_try!(size.check(position));
            clear = size.around(position, reach);
        }
        let fit = size.area() - clear.area();
        let fill = match (self.mines, self.density) {
            (Some(_), Some(_)) => return Err(Error::MinesAndDensity),
            (Some(mines), None) if mines > fit => return Err(Error::TooManyMines { mines, fit }),
            (Some(mines), None) => Fill::Exactly(mines),
            (None, Some((numerator, denominator))) => {
                if denominator == 0 || numerator > denominator {
                    return Err(Error::Density { numerator, denominator });
                }
                Fill::Chance(numerator, denominator)
            }
            (None, None) => Fill::Chance(1, if size.rows < 5 { 2 } else { size.rows as u32 - 3 }),
        };
        Ok(Plan { size, fill, clear })
    }
}

/// Options that have passed the check.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub size: Size,
    pub fill: Fill,
    /// The squares that must not be mines.
    pub clear: Patch,
}

#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Exactly(usize),
    Chance(u32, u32),
}

/// The weakest reasoning that opens every safe square of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
