//! What a reader finds.

use crate::board::squares::Board;
use crate::size::Position;
use crate::storage::Flat;

/// A `Record` in any memory, so that the macros can read without the `alloc` feature.
pub struct Found<B> {
    /// The mines and clues.
    pub board: Board<Flat<B>>,
    /// The square to open first.
    pub start: Option<Position>,
    /// The seed that the board came from.
    pub seed: Option<u64>,
    #[cfg(feature = "alloc")]
    pub(super) paper: Option<crate::paper::puzzle::PaperBuf>,
    #[cfg(feature = "alloc")]
    pub(super) problem: Option<crate::problem::posed::ProblemBuf>,
}

impl<B> From<Board<Flat<B>>> for Found<B> {
    fn from(board: Board<Flat<B>>) -> Self {
        Self {
            board,
            start: None,
            seed: None,
            #[cfg(feature = "alloc")]
            paper: None,
            #[cfg(feature = "alloc")]
            problem: None,
        }
    }
}
