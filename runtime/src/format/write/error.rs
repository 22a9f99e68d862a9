//! What a format cannot hold.

use core::fmt;

use crate::format::names::Format;
use crate::size::Size;

/// Why a format cannot hold what it was given.
///
/// ```
/// # use const_minefield::{Size, format::{Format, WriteError, Writer}};
/// let writer = Writer::new(Format::Mbf, "", 2, Size::new(9, 9)?, None);
/// assert_eq!(writer.unwrap_err(), WriteError::OneBoardOnly(Format::Mbf));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WriteError {
    /// The format holds one board, and there are more.
    OneBoardOnly(Format),
    /// There are no boards.
    NoBoards,
    /// `mbf` holds at most 255 rows and 255 columns.
    TooLargeForMbf(Size),
    /// A table's boards differ in size, or only some have a start square.
    MixedBoards,
    /// Only some of the boards have clues to write.
    MixedKinds,
    /// The name cannot be an identifier.
    BadName,
    /// Only `c` can be packed.
    CannotPack(Format),
    /// The format cannot hold the clues of a paper puzzle.
    NotForClues(Format),
    /// The format cannot hold that side of a problem.
    NotForProblems(Format),
    /// `puzzlink` and `html` hold nothing but paper puzzles.
    OnlyForClues,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneBoardOnly(format) => {
                write!(f, "the {format} format holds one board; use another, such as text or json, for several")
            }
            Self::CannotPack(format) => write!(f, "only the c format can be packed, and this is {format}"),
            Self::NotForClues(Format::C) => f.write_str("only whole boards can be packed; write them unpacked, or pack only the solution"),
            Self::NotForClues(format) => write!(f, "the {format} format cannot hold a paper puzzle's clues; use text, grid, json, puzzlink, svg, html, rust or c"),
            Self::NotForProblems(format) => write!(f, "the {format} format cannot hold a problem; use text, grid, json, mine, svg, rust or c"),
            Self::OnlyForClues => f.write_str("the puzzlink and html formats cannot hold a whole board, only the clues of a paper puzzle"),
            Self::NoBoards => f.write_str("there is no board to write"),
            Self::TooLargeForMbf(size) => write!(f, "the mbf format holds at most 255x255 squares, and this board is {size}"),
            Self::MixedBoards => f.write_str("the boards of a table or a sheet must have one size, and all or none must have a start square; a book in html takes paper puzzles of any sizes"),
            Self::MixedKinds => f.write_str("only json holds boards, paper puzzles and problems together; write them apart, or only their solutions"),
            Self::BadName => f.write_str(
                "the name must be an identifier that no compiler reserves: a letter, then letters, digits and single underscores, and no keyword",
            ),
        }
    }
}

impl core::error::Error for WriteError {}
