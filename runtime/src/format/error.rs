//! Where a file went wrong, and why.

use core::fmt;

use crate::error::Error;

/// A spot in a file.
///
/// ```
/// # use const_minefield::{BoardBuf, format::Place};
/// let error = "*..\n.o*".parse::<BoardBuf>().unwrap_err();
/// assert_eq!(error.place(), Place::Text { line: 2, column: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Place {
    /// In a text.
    Text {
        /// The line, counted from 1.
        line: usize,
        /// The character in the line, counted from 1.
        column: usize,
    },
    /// In a binary file, at this offset from its start.
    Byte(usize),
}

impl Place {
    pub(super) const START: Self = Self::Text { line: 1, column: 1 };

    pub(super) fn error(self, cause: impl Into<Cause>) -> ReadError {
        ReadError { place: self, cause: cause.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

/// Why a board could not be read. `Display` gives the place, the cause, and what to write.
///
/// ```
/// # use const_minefield::Minefield;
/// # use const_minefield::format::{Place, ReadErrorKind};
/// let error = "*..\n.o*".parse::<Minefield<2, 3>>().unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::UnknownSquare);
/// assert_eq!(error.place(), Place::Text { line: 2, column: 2 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    cause: Cause,
}

/// The kinds of [`ReadError`].
///
/// ```
/// # use const_minefield::{BoardBuf, format::ReadErrorKind};
/// assert_eq!("* *".parse::<BoardBuf>().unwrap_err().kind(), ReadErrorKind::Ambiguous);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ReadErrorKind {
    /// The input holds no board.
    NoBoard,
    /// The text can be read in more than one way.
    Ambiguous,
    /// A character stands for no square.
    UnknownSquare,
    /// A clue disagrees with the mines around it.
    WrongClue,
    /// There are too many or too few of something, such as squares in a row.
    WrongCount,
    /// The size, or a square that the file names, is not possible.
    Impossible,
    /// The input breaks another rule of its format.
    Malformed,
    /// The file is of a kind that cannot be read, or not without a cargo feature.
    Unsupported,
}

impl ReadError {
    /// Where the mistake is.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// What kind of mistake it is.
    pub const fn kind(&self) -> ReadErrorKind {
        match self.cause {
            Cause::NoBoard => ReadErrorKind::NoBoard,
            Cause::Ambiguous(_) | Cause::Mixed(_) => ReadErrorKind::Ambiguous,
            Cause::UnknownSquare { .. } => ReadErrorKind::UnknownSquare,
            Cause::WrongClue { .. } | Cause::Board(Error::WrongClue { .. }) => {
                ReadErrorKind::WrongClue
            }
            Cause::Count { .. } => ReadErrorKind::WrongCount,
            Cause::Board(_) => ReadErrorKind::Impossible,
            Cause::Malformed(_) => ReadErrorKind::Malformed,
            #[cfg(feature = "json")]
            Cause::Json(_) => ReadErrorKind::Malformed,
            #[cfg(feature = "alloc")]
            Cause::Named(..) => ReadErrorKind::Unsupported,
            Cause::Unsupported(_) => ReadErrorKind::Unsupported,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoBoard,
    Ambiguous(&'static str),
    /// One grid writes one thing in these two ways.
    Mixed([&'static str; 2]),
    UnknownSquare {
        found: char,
        help: &'static str,
    },
    WrongClue {
        found: i8,
        mines: i8,
    },
    /// The file has another number of something than it should.
    Count {
        of: &'static str,
        expected: usize,
        found: usize,
    },
    Board(Error),
    Malformed(&'static str),
    #[cfg(feature = "json")]
    Json(alloc::string::String),
    Unsupported(&'static str),
    /// The same, of something that the file names.
    #[cfg(feature = "alloc")]
    Named(alloc::string::String, &'static str),
}

impl Cause {
    pub fn check_count(of: &'static str, expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self::Count { of, expected, found }) }
    }
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        Self::Board(error)
    }
}

impl From<&'static str> for Cause {
    fn from(cause: &'static str) -> Self {
        Self::Malformed(cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBoard => f.write_str("there is no board: the input is empty, or only titles"),
            Self::Ambiguous(choice) => write!(f, "this can be read in two ways: {choice}"),
            Self::Mixed([one, other]) => {
                write!(
                    f,
                    "this grid has both {one} and {other}; keep to one, as `*..` or `* . .` does"
                )
            }
            #[cfg(feature = "alloc")]
            Self::Named(name, cause) => write!(f, "{name:?} {cause}"),
            Self::UnknownSquare { found, help } => write!(f, "{found:?} is not a square; {help}"),
            Self::WrongClue { found, mines } => {
                write!(
                    f,
                    "the clue {found} disagrees with the mines around it; it should be {mines}"
                )
            }
            Self::Count { of, expected, found } => {
                write!(f, "wrong number of {of}: expected {expected}, found {found}")
            }
            Self::Board(error) => error.fmt(f),
            Self::Malformed(cause) => f.write_str(cause),
            #[cfg(feature = "json")]
            Self::Json(message) => f.write_str(message),
            Self::Unsupported(cause) => f.write_str(cause),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl core::error::Error for ReadError {}
