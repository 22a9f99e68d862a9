//! The weakest reasoning that finishes a board.

use core::fmt;

use super::field::Blocking;
use super::{Field, with_field};
use crate::error::Failure;
use crate::{Board, BoardRef, Difficulty, Error, Position, Storage};

/// How a board plays from a start square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Logic alone opens every safe square.
    Solvable(Difficulty),
    /// At some point no hidden square is certainly safe.
    NeedsGuess,
}

/// Prints `easy`, `medium`, `hard` or `guess`.
impl fmt::Display for Grade {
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
    /// # use minefield_runtime::{Difficulty, Grade, Minefield};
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
        grade(self.into(), start)
    }
}

fn grade(board: BoardRef<'_>, start: Position) -> Result<Grade, Error> {
    board.check_start(start)?;
    let solved =
        with_field(board.size(), |field| field.solve(board.as_slice(), start, Difficulty::Hard))?;
    Ok(solved.map_or(Grade::NeedsGuess, Grade::Solvable))
}

impl Field<'_> {
    /// Plays a board from its start with no reasoning above `strongest`. Gives the weakest that
    /// was enough, or `None` and leaves the field where that reasoning is stuck.
    pub fn solve(
        &mut self,
        squares: &[i8],
        start: Position,
        strongest: Difficulty,
    ) -> Result<Option<Difficulty>, Failure> {
        self.load(squares, Blocking::Mines);
        let (at, square) = self.locate(start);
        self.decide(at, square);
        for difficulty in Difficulty::ALL {
            self.reason(difficulty)?;
            if self.is_solved() {
                return Ok(Some(difficulty));
            }
            if difficulty == strongest {
                break;
            }
        }
        Ok(None)
    }

    /// Goes on until this reasoning decides nothing more.
    pub fn reason(&mut self, difficulty: Difficulty) -> Result<(), Failure> {
        match difficulty {
            Difficulty::Easy => self.apply_one_clue(),
            Difficulty::Medium => self.apply_two_clues(),
            #[cfg(feature = "alloc")]
            Difficulty::Hard => self.apply_complete().map_err(|_| Failure::WorkLimit)?,
            #[cfg(not(feature = "alloc"))]
            Difficulty::Hard => return Err(Failure::NeedsAlloc),
        }
        Ok(())
    }
}
