//! What a file holds for each board.

use alloc::vec::Vec;

use super::found::Found;
use crate::board::squares::BoardBuf;
use crate::error::Error;
use crate::made::Made;
use crate::options::Options;
use crate::paper::puzzle::PaperBuf;
use crate::problem::posed::ProblemBuf;
use crate::puzzle::proven::PuzzleBuf;
use crate::size::Position;

/// A board, with what a file can say about it.
///
/// ```
/// # use const_minefield::{Options, format::Record};
/// let record = Record::generate(&Options::BEGINNER.no_guess(), 7)?;
/// assert_eq!((record.board.mine_count(), record.start, record.seed), (10, Some((4, 4)), Some(7)));
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// The mines and clues.
    pub board: BoardBuf,
    /// The square to open first.
    pub start: Option<Position>,
    /// The seed that the board came from.
    pub seed: Option<u64>,
    /// The paper puzzle whose solution the board is.
    pub paper: Option<PaperBuf>,
    /// The problem whose solution it is.
    pub problem: Option<ProblemBuf>,
}

impl Record {
    /// Puts a record together.
    ///
    /// # Errors
    ///
    /// The start square is off the board or a mine.
    pub fn new(board: BoardBuf, start: Option<Position>, seed: Option<u64>) -> Result<Self, Error> {
        start.map(|start| board.check_start(start)).transpose()?;
        Ok(Self { start, seed, ..board.into() })
    }

    /// The board or the puzzle that the options ask for.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, or the search for a puzzle does.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let record = match Made::generate(options, seed)? {
            Made::Board(board, start) => Self { start, ..board.into() },
            Made::Puzzle(puzzle) => puzzle.into(),
            Made::Paper(paper) => paper.into(),
            Made::Problem(problem, start) => Self { start: Some(start), ..problem.into() },
        };
        Ok(Self { seed: Some(seed), ..record })
    }

    pub(super) fn from_found(Found { board, start, seed, paper, problem }: Found<Vec<i8>>) -> Self {
        Self { board, start, seed, paper, problem }
    }
}

impl From<BoardBuf> for Record {
    fn from(board: BoardBuf) -> Self {
        Self { board, start: None, seed: None, paper: None, problem: None }
    }
}

impl From<PuzzleBuf> for Record {
    fn from(puzzle: PuzzleBuf) -> Self {
        Self { start: Some(puzzle.start), ..puzzle.board.into() }
    }
}

impl From<PaperBuf> for Record {
    fn from(paper: PaperBuf) -> Self {
        let board = paper.solution.clone();
        Self { paper: Some(paper), ..board.into() }
    }
}

impl From<ProblemBuf> for Record {
    fn from(problem: ProblemBuf) -> Self {
        let board = problem.solution.clone();
        Self { problem: Some(problem), ..board.into() }
    }
}

impl Record {
    /// What a player is given, with a negative number for each square that shows nothing.
    #[cfg(feature = "std")]
    pub(super) fn clues(&self) -> Option<&BoardBuf> {
        let notes = self.problem.as_ref().map(|problem| &problem.notes);
        notes.or(self.paper.as_ref().map(|paper| &paper.clues))
    }
}
