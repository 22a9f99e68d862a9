//! Why a request was refused.

use crate::size::{Position, Size};

/// The `?` operator, for a `const fn`.
macro_rules! const_try {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use const_try;

/// Why a board or a puzzle could not be made.
///
/// ```
/// # use const_minefield::{Error, Options};
/// let error = Options::new(3, 3).mines(10).check().unwrap_err();
/// assert_eq!(error, Error::TooManyMines { mines: 10, fit: 9 });
/// assert_eq!(error.to_string(), "too many mines: 10 asked for, but at most 9 fit");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Error {
    /// The board has no rows or no columns.
    Empty {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The board has too many squares.
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
        /// The most squares allowed.
        limit: usize,
    },
    /// The mines outnumber the squares that may hold one.
    TooManyMines {
        /// The mines asked for.
        mines: usize,
        /// The most that fit.
        fit: usize,
    },
    /// The density is not a fraction from 0 to 1.
    Density {
        /// The number above the line.
        numerator: u32,
        /// The number below the line.
        denominator: u32,
    },
    /// A position is not on the board.
    OffBoard {
        /// The position given.
        position: Position,
        /// The size of the board.
        size: Size,
    },
    /// Both `mines` and `density` were given.
    MinesAndDensity,
    /// Both `safe` and `start` were given.
    SafeAndStart,
    /// The board is not of the size that its destination has.
    WrongSize {
        /// The size of the destination.
        expected: Size,
        /// The size of the board.
        found: Size,
    },
    /// A lent buffer is too short: a board takes a byte for each square, and a paper puzzle or a problem two.
    BufferTooSmall {
        /// The length of the buffer.
        len: usize,
        /// The length needed.
        needed: usize,
    },
    /// A square is neither a mine nor the count of the mines around it.
    WrongClue {
        /// The first such square.
        position: Position,
        /// What it should hold.
        expected: u8,
    },
    /// The caller's random number generator keeps giving the same few values.
    NotRandom,
    /// A plain board was asked for with the options of a puzzle.
    NotAPlainBoard,
    /// A puzzle was asked for without an exact number of mines.
    PuzzleNeedsMines,
    /// A puzzle was asked for with `safe`.
    PuzzleNeedsStart,
    /// The start square holds a mine.
    StartIsMine {
        /// The start square.
        position: Position,
    },
    /// The search ended without a puzzle that logic can finish.
    NoPuzzle,
    /// The search found puzzles, but all were easier than the difficulty asked for.
    OnlyEasierPuzzles,
    /// Complete reasoning reached its work limit.
    WorkLimit,
    /// The job needs the `alloc` feature, or memory that the caller lends.
    NeedsAlloc,
    /// Complete reasoning needs more memory than it was lent.
    ScratchTooSmall,
    /// A row has another length than the first.
    Ragged {
        /// The first such row.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A level of a pack is not of the kind asked for.
    OtherKindOfLevel,
    /// Logic alone cannot finish the board from that start square.
    NeedsGuess,
    /// A range holds no number.
    EmptyRange,
    /// No puzzle has that rating, that many deep stalls and that difficulty at once.
    StallsConflict,
    /// A 3BV below 2 was asked for.
    WonAtOnce,
    /// The search did not reach the figures asked for. These are those of the closest puzzle.
    OutOfReach {
        /// What it lacked first.
        missed: Missed,
        /// Its rating.
        rating: u32,
        /// Its deep stalls.
        deep: u32,
        /// Its 3BV.
        bbbv: u32,
    },
    /// Rising levels were asked for without a rating that has two ends.
    RisingNeedsRange,
    /// A text is neither a number nor a range.
    NotARange,
    /// A paper puzzle was asked for with an option of puzzles that open, or from what makes those.
    PaperConflict,
    /// A paper puzzle of more than 2,500 squares was ordered.
    PaperTooLarge,
    /// No layout fits the clues of a paper puzzle.
    NoSolution,
    /// More than one does.
    SeveralSolutions,
    /// A problem was asked for without `mines` or `needs`.
    IncompleteProblem,
    /// A problem was asked for with an option that it does not take, or from what makes puzzles.
    ProblemConflict,
    /// The search ended without a game that comes to such a problem.
    NoProblem,
    /// A text names no reasoning.
    UnknownNeeds,
    /// A text names no difficulty.
    UnknownDifficulty,
    /// A text names no format.
    UnknownFormat,
}

/// What the closest puzzle needed, to meet an order that was [out of reach](Error::OutOfReach).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Missed {
    /// More deep stalls.
    MoreDeep,
    /// Fewer of them.
    FewerDeep,
    /// A higher rating.
    HigherRating,
    /// A lower one.
    LowerRating,
    /// A higher 3BV.
    HigherBbbv,
    /// A lower one.
    LowerBbbv,
    /// Another difficulty.
    Difficulty,
}

/// The errors of reasoning and searching. They fit a register, which saves a small chip both
/// stack and flash.
#[derive(Clone, Copy)]
pub(crate) enum Failure {
    NoPuzzle,
    OnlyEasierPuzzles,
    WorkLimit,
    ScratchTooSmall,
    NeedsAlloc,
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::NoPuzzle => Self::NoPuzzle,
            Failure::OnlyEasierPuzzles => Self::OnlyEasierPuzzles,
            Failure::WorkLimit => Self::WorkLimit,
            Failure::ScratchTooSmall => Self::ScratchTooSmall,
            Failure::NeedsAlloc => Self::NeedsAlloc,
        }
    }
}
