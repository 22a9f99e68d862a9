//! What a file holds for each board.

use crate::board::BoardBuf;
use crate::error::Error;
use crate::puzzle::PuzzleBuf;
use crate::size::Position;

/// A board, with what a file can say about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// The mines and clues.
    pub board: BoardBuf,
    /// The square to open first.
    pub start: Option<Position>,
    /// The seed that the board came from.
    pub seed: Option<u64>,
}

impl Record {
    /// Puts a record together.
    ///
    /// # Errors
    ///
    /// The start square is off the board or a mine.
    pub fn new(board: BoardBuf, start: Option<Position>, seed: Option<u64>) -> Result<Self, Error> {
        start.map(|start| board.check_start(start)).transpose()?;
        Ok(Self { board, start, seed })
    }
}

impl From<BoardBuf> for Record {
    fn from(board: BoardBuf) -> Self {
        Self { board, start: None, seed: None }
    }
}

impl From<PuzzleBuf> for Record {
    fn from(puzzle: PuzzleBuf) -> Self {
        Self { board: puzzle.board, start: Some(puzzle.start), seed: None }
    }
}
