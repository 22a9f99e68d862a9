//! Why a request was refused, in the same words for the macros, the runtime and the command line.

use core::fmt;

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
    /// A lent buffer has fewer elements than the board has squares.
    BufferTooSmall {
        /// The length of the buffer.
        len: usize,
        /// The number of squares.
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
    NotAPuzzle,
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
    /// The job needs the `alloc` feature.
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
    /// A text names no difficulty.
    UnknownDifficulty,
    /// A text names no format.
    UnknownFormat,
}

impl Error {
    /// The text is built in a `const fn`, so that const evaluation can fail in the same words.
    pub(crate) const fn message(self) -> Message {
        match self {
            Self::Empty { rows, cols } => Message::fill(
                "a %x% board has no squares; use at least 1 row and 1 column",
                &[rows as u64, cols as u64],
            ),
            Self::TooLarge { rows, cols, limit } => Message::fill(
                "a %x% board is too large; use at most % squares",
                &[rows as u64, cols as u64, limit as u64],
            ),
            Self::TooManyMines { mines, fit } => Message::fill(
                "too many mines: % asked for, but at most % fit",
                &[mines as u64, fit as u64],
            ),
            Self::Density { numerator, denominator } => Message::fill(
                "the density %/% is not a chance; use a fraction from 0/1 to 1/1, such as 1/5",
                &[numerator as u64, denominator as u64],
            ),
            Self::OffBoard { position: (row, col), size } => Message::fill(
                "(%, %) is off the board; use a row from 0 to % and a column from 0 to %",
                &[row as u64, col as u64, size.rows as u64 - 1, size.cols as u64 - 1],
            ),
            Self::MinesAndDensity => Message::fill("`mines` and `density` conflict; keep one", &[]),
            Self::SafeAndStart => Message::fill(
                "`safe` and `start` conflict; keep one (a start square is safe too)",
                &[],
            ),
            Self::WrongSize { expected, found } => Message::fill(
                "expected a %x% board, found a %x% one",
                &[expected.rows as u64, expected.cols as u64, found.rows as u64, found.cols as u64],
            ),
            Self::BufferTooSmall { len, needed } => Message::fill(
                "the buffer holds % squares, but the board has %",
                &[len as u64, needed as u64],
            ),
            Self::WrongClue { position: (row, col), expected } => Message::fill(
                "the clue at (%, %) disagrees with the mines around it; it should be %",
                &[row as u64, col as u64, expected as u64],
            ),
            Self::NotRandom => {
                Message::fill("the random number generator keeps repeating itself", &[])
            }
            Self::NotAPuzzle => Message::fill(
                "these options ask for a puzzle, and this makes a plain board; make a puzzle instead",
                &[],
            ),
            Self::PuzzleNeedsMines => {
                Message::fill("a puzzle needs an exact count; give `mines`", &[])
            }
            Self::PuzzleNeedsStart => Message::fill(
                "a puzzle opens an area at its first square; use `start` instead of `safe`",
                &[],
            ),
            Self::StartIsMine { position: (row, col) } => Message::fill(
                "the start square (%, %) is a mine; choose a safe one",
                &[row as u64, col as u64],
            ),
            Self::NoPuzzle => Message::fill(
                "found no puzzle that logic alone can finish; use fewer mines or a wider board",
                &[],
            ),
            Self::OnlyEasierPuzzles => Message::fill(
                "found only easier puzzles; use a lower difficulty, or a larger board with about \
                 a fifth of its squares mined",
                &[],
            ),
            Self::WorkLimit => {
                Message::fill("complete reasoning reached its work limit; use a smaller board", &[])
            }
            Self::ScratchTooSmall => {
                Message::fill("complete reasoning ran out of scratch memory; lend it more", &[])
            }
            Self::Ragged { row, expected, found } => Message::fill(
                "row % has % squares, but the first has %",
                &[row as u64, found as u64, expected as u64],
            ),
            Self::OtherKindOfLevel => Message::fill("the pack holds another kind of level", &[]),
            Self::NeedsGuess => {
                Message::fill("logic alone cannot finish this board from that start square", &[])
            }
            Self::UnknownDifficulty => {
                Message::fill("write the difficulty as `easy`, `medium` or `hard`", &[])
            }
            Self::UnknownFormat => Message::fill(
                "write the format as text, grid, json, mbf, mine, tatham, spaces, bits, csv, link, rust, c or svg",
                &[],
            ),
            Self::NeedsAlloc => Message::fill(
                "reasoning past medium difficulty, or on a board past about 1000x1000, needs the `alloc` feature",
                &[],
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl core::error::Error for Error {}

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

/// A short text on the stack.
pub(crate) struct Message {
    bytes: [u8; Self::LONGEST],
    len: usize,
}

impl Message {
    /// The longest template, with 20 digits for each of its numbers.
    const LONGEST: usize = 160;

    /// Replaces each `%` with the next number.
    const fn fill(template: &str, mut numbers: &[u64]) -> Self {
        let mut message = Self { bytes: [0; Self::LONGEST], len: 0 };
        let mut template = template.as_bytes();
        while let [byte, rest @ ..] = template {
            if let (b'%', [number, later @ ..]) = (*byte, numbers) {
                message.push_number(*number);
                numbers = later;
            } else {
                message.push(*byte);
            }
            template = rest;
        }
        message
    }

    const fn push_number(&mut self, number: u64) {
        let mut place = if number == 0 { 1 } else { 10_u64.pow(number.ilog10()) };
        while place > 0 {
            self.push(b'0' + (number / place % 10) as u8);
            place /= 10;
        }
    }

    const fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}
