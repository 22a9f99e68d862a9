//! Where a file went wrong, and why.

use core::fmt;

use crate::Error;

/// A spot in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Why a board could not be read. `Display` gives the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    place: Place,
    cause: Cause,
}

impl ReadError {
    /// Where the mistake is.
    pub fn place(&self) -> Place {
        self.place
    }

    pub(super) fn in_first_row(mut self) -> Self {
        if let Cause::UnknownSquare { help, .. } = &mut self.cause {
            *help =
                "write * for a mine and . for a safe square, or remove this line if it is a title";
        }
        self
    }

    /// The same error in a longer text, of which this many lines came before the part read.
    #[must_use]
    pub fn after_lines(mut self, lines: usize) -> Self {
        if let Place::Text { line, .. } = &mut self.place {
            *line += lines;
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Board(Error),
    /// A cause with nothing to fill in.
    Plain(&'static str),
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
    #[cfg(feature = "json")]
    Json(alloc::string::String),
}

impl Cause {
    pub const NO_BOARD: Self = Self::Plain("there is no board: the input is empty");
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        Self::Board(error)
    }
}

impl From<&'static str> for Cause {
    fn from(cause: &'static str) -> Self {
        Self::Plain(cause)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.place)?;
        match &self.cause {
            Cause::Board(error) => error.fmt(f),
            Cause::Plain(cause) => f.write_str(cause),
            Cause::UnknownSquare { found, help } => write!(f, "{found:?} is not a square; {help}"),
            Cause::WrongClue { found, mines } => {
                write!(
                    f,
                    "the clue {found} disagrees with the mines around it; it should be {mines}"
                )
            }
            Cause::Count { of, expected, found } => {
                write!(f, "wrong number of {of}: expected {expected}, found {found}")
            }
            #[cfg(feature = "json")]
            Cause::Json(message) => f.write_str(message),
        }
    }
}

impl core::error::Error for ReadError {}
