//! The weakest reasoning that finishes a board.

use core::fmt;

use super::load::Blocking;
use super::prover::{Open, Prover, Safe};
use super::workspace::Workspace;
use crate::board::squares::{Board, BoardRef};
use crate::count::room::Lent;
use crate::difficulty::Difficulty;
use crate::error::{Error, Failure};
use crate::size::{Position, Size};
use crate::storage::Storage;

/// How a board plays from a start square.
///
/// ```
/// # use const_minefield::{Difficulty, Grade, parse_minefield};
/// let board = parse_minefield!("*..");
/// assert_eq!(board.grade((0, 2))?, Grade::Solvable(Difficulty::Easy));
/// assert_eq!(board.grade((0, 1))?, Grade::NeedsGuess);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Grade {
    /// Logic alone opens every safe square.
    Solvable(Difficulty),
    /// At some point no hidden square is certainly safe.
    NeedsGuess,
}

/// Prints `easy`, `medium`, `hard` or `guess`.
impl fmt::Display for Grade {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solvable(difficulty) => difficulty.fmt(f),
            Self::NeedsGuess => f.pad("guess"),
        }
    }
}

impl<S: Storage> Board<S> {
    /// Grades the board for a player who opens `start` first.
    ///
    /// ```
    /// # use const_minefield::{Difficulty, Grade, Minefield};
    /// let board: Minefield<3, 3> = "*.*\n...\n...".parse()?;
    /// assert_eq!(board.grade((2, 1))?, Grade::Solvable(Difficulty::Medium));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `start` is off the board or a mine, or medium reasoning is not enough and complete
    /// reasoning reaches its work limit or lacks the `alloc` feature.
    pub fn grade(&self, start: Position) -> Result<Grade, Error> {
        Workspace::by_default(|workspace| workspace.grade(self.into(), start))
    }

    /// [`grade`](Self::grade), with complete reasoning in memory that you lend. 4 KB is enough for an
    /// expert puzzle.
    ///
    /// # Errors
    ///
    /// `start` is off the board or a mine, or `scratch` is too small.
    pub fn grade_in(&self, start: Position, scratch: &mut [u8]) -> Result<Grade, Error> {
        Workspace::lent(&mut Lent::new(scratch)).grade(self.into(), start)
    }
}

impl Workspace<'_> {
    #[inline]
    pub fn grade(&mut self, board: BoardRef<'_>, start: Position) -> Result<Grade, Error> {
        board.check_start(start)?;
        let solved = self.solve(board.as_slice(), board.size(), start, Difficulty::Hard)?;
        Ok(solved.map_or(Grade::NeedsGuess, Grade::Solvable))
    }

    /// [`Prover::solve`], on a prover of its own.
    #[inline]
    pub fn solve(
        &mut self,
        squares: &[i8],
        size: Size,
        start: Position,
        strongest: Difficulty,
    ) -> Result<Option<Difficulty>, Failure> {
        self.with_prover(size, |prover, workspace| {
            prover.solve(squares, start, strongest, workspace)
        })
    }
}

impl Prover<'_> {
    /// Starts over with one square decided.
    #[inline(always)]
    pub fn begin(&mut self, squares: &[i8], start: Position, safe: &mut impl Safe) {
        self.load(squares, Blocking::Mines);
        let (at, bit) = self.tiles.locate(start);
        self.decide(at, 1 << bit, safe);
    }

    /// Plays a board from its start with no reasoning above `strongest`. Gives the weakest that
    /// was enough, or `None` and stays where that reasoning is stuck.
    #[inline]
    pub fn solve(
        &mut self,
        squares: &[i8],
        start: Position,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<Difficulty>, Failure> {
        self.begin(squares, start, &mut Open);
        self.finish(strongest, workspace)
    }

    /// Whether a proof that has just begun is sure to fail. Half of all expert boards show it at once.
    #[inline]
    pub fn is_hopeless(&self) -> bool {
        let (blocks, stride, mut row) = (self.tiles.blocks(), self.tiles.stride, 0);
        while row < blocks.rows {
            let mut at = row * stride;
            while at < row * stride + blocks.cols {
                if self.tiles.window(at).has_coin_toss() {
                    return true;
                }
                at += 1;
            }
            row += 1;
        }
        false
    }

    /// The rest of [`Self::solve`].
    #[inline]
    pub fn finish(
        &mut self,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<Difficulty>, Failure> {
        for difficulty in Difficulty::ALL {
            self.reason(difficulty, workspace)?;
            if self.tiles.is_solved() {
                return Ok(Some(difficulty));
            }
            if difficulty == strongest {
                break;
            }
        }
        Ok(None)
    }

    /// Goes on until this reasoning decides nothing more.
    #[inline]
    pub fn reason(
        &mut self,
        difficulty: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<(), Failure> {
        if difficulty == Difficulty::Easy {
            self.apply_one_clue(&mut Open);
            return Ok(());
        }
        loop {
            self.apply_two_clues(&mut Open);
            if difficulty == Difficulty::Medium
                || workspace.complete()?.decide(self, None)?.is_none()
            {
                return Ok(());
            }
        }
    }
}
