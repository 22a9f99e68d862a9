//! The steps of writing a file.

use core::fmt;
use std::io::{self, Write};

use super::code::{self, Contents, Side};
use super::{c, data, paper, sheet, svg};
use crate::format::names::Format;
use crate::format::record::Record;
use crate::size::{Position, Size};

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
    /// `puzzlink` holds nothing but those.
    OnlyForClues,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneBoardOnly(format) => {
                write!(f, "the {format} format holds one board; use another, such as text or json, for several")
            }
            Self::CannotPack(format) => write!(f, "only the c format can be packed, and this is {format}"),
            Self::NotForClues(Format::C) => f.write_str("a paper puzzle's clues cannot be packed; write them unpacked, or pack only the solution"),
            Self::NotForClues(format) => write!(f, "the {format} format cannot hold a paper puzzle's clues; use text, grid, json, puzzlink, svg, rust or c"),
            Self::OnlyForClues => f.write_str("the puzzlink format cannot hold a whole board, only the clues of a paper puzzle"),
            Self::NoBoards => f.write_str("there is no board to write"),
            Self::TooLargeForMbf(size) => write!(f, "the mbf format holds at most 255x255 squares, and this board is {size}"),
            Self::MixedBoards => f.write_str("the boards of a table or a sheet must have one size, and all or none must have a start square"),
            Self::MixedKinds => f.write_str("only json holds boards and puzzles with clues together; write them apart, or only their solutions"),
            Self::BadName => f.write_str(
                "the name must be an identifier that no compiler reserves: a letter, then letters, digits and single underscores, and no keyword",
            ),
        }
    }
}

impl core::error::Error for WriteError {}

/// Writes boards as one file. `name` names the table in `rust` and `c`. Give it a buffered stream.
///
/// ```
/// # use const_minefield::BoardBuf;
/// # use const_minefield::format::{Format, write};
/// let board: BoardBuf = "*..\n..*".parse()?;
/// let mut file = Vec::new();
/// write(&mut file, Format::Tatham, "", &[board.into()])?;
/// assert_eq!(file, b"3x2:u84\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The stream fails. Or, before anything is written, there is a [`WriteError`], which comes inside
/// an error of the kind [`InvalidInput`](io::ErrorKind::InvalidInput).
pub fn write(
    out: &mut dyn Write,
    format: Format,
    name: &str,
    records: &[Record],
) -> io::Result<()> {
    Writer::for_records(format, name, records)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?
        .all(out, records)
}

/// Writes boards as they are made, in three steps: [`head`](Self::head), [`board`](Self::board) for
/// each, and [`tail`](Self::tail). The boards' bytes do not depend on one another, so they can be
/// made in parallel. For boards that you have already, see [`write()`].
///
/// ```
/// # use const_minefield::{Options, format::{Format, Record, Writer}};
/// let (options, mut file) = (Options::BEGINNER, Vec::new());
/// let writer = Writer::new(Format::Link, "", 3, options.check()?, None)?;
/// writer.head(&mut file)?;
/// for seed in 0..3 {
///     writer.board(&mut file, seed, &Record::generate(&options, seed)?)?;
/// }
/// writer.tail(&mut file)?;
/// assert_eq!(String::from_utf8(file)?.lines().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer<'a>(Contents<'a>);

impl<'a> Writer<'a> {
    /// A writer for boards that you have already, which may have different starts. Of paper
    /// puzzles, it writes the clues.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or a table's boards are not alike.
    pub fn for_records(
        format: Format,
        name: &'a str,
        records: &[Record],
    ) -> Result<Self, WriteError> {
        Self::for_side(format, name, records, Side::Clues)
    }

    /// [`for_records`](Self::for_records), for either side of any paper puzzles among them.
    ///
    /// # Errors
    ///
    /// As for that, or only some have clues to write, which only `json` can tell apart.
    pub fn for_side(
        format: Format,
        name: &'a str,
        records: &[Record],
        shown: Side,
    ) -> Result<Self, WriteError> {
        let (first, count) = (records.first().ok_or(WriteError::NoBoards)?, records.len() as u64);
        let papers = records.iter().filter(|record| record.paper.is_some()).count();
        let mut writer = if papers == records.len() {
            Self::for_paper(format, name, count, first.board.size(), shown)?
        } else if papers > 0 && shown == Side::Clues && format != Format::Json {
            return Err(WriteError::MixedKinds);
        } else {
            Self::new(format, name, count, first.board.size(), first.start)?
        };
        if matches!(format, Format::Rust | Format::C | Format::Svg) {
            let shape = |record: &Record| (record.board.size(), record.start.is_some());
            if records.iter().any(|record| shape(record) != shape(first)) {
                return Err(WriteError::MixedBoards);
            }
            if records.iter().any(|record| record.start != first.start) {
                writer.0.starts = records.iter().filter_map(|record| record.start).collect();
            }
        }
        Ok(writer)
    }

    /// A writer for `count` boards that are yet to be made, all with this size and start square.
    ///
    /// # Errors
    ///
    /// The format cannot hold them, or the name is no identifier.
    pub fn new(
        format: Format,
        name: &'a str,
        count: u64,
        size: Size,
        start: Option<Position>,
    ) -> Result<Self, WriteError> {
        match format {
            _ if count == 0 => Err(WriteError::NoBoards),
            _ if count > 1 && !format.holds_several() => Err(WriteError::OneBoardOnly(format)),
            Format::Puzzlink => Err(WriteError::OnlyForClues),
            Format::Mbf if size.rows.max(size.cols) > 255 => Err(WriteError::TooLargeForMbf(size)),
            Format::Rust | Format::C if !code::is_name(name, format) => Err(WriteError::BadName),
            _ => Ok(Self(Contents {
                format,
                name: name.into(),
                count,
                size,
                starts: start.into_iter().collect(),
                is_packed: false,
                side: None,
            })),
        }
    }

    /// A writer for one side of `count` paper puzzles of this size. `svg` is then a sheet to print, and
    /// `json` holds both sides.
    ///
    /// # Errors
    ///
    /// The format cannot hold that side, or the name is no identifier.
    pub fn for_paper(
        format: Format,
        name: &'a str,
        count: u64,
        size: Size,
        shown: Side,
    ) -> Result<Self, WriteError> {
        use Format::{C, Grid, Json, Puzzlink, Rust, Svg, Text};
        let limited_as = match (format, shown) {
            (Svg, _) | (Puzzlink, Side::Clues) => Text,
            (Text | Grid | Json | Rust | C, _) | (_, Side::Solution) => format,
            _ => return Err(WriteError::NotForClues(format)),
        };
        let contents = Self::new(limited_as, name, count, size, None)?.0;
        let name = contents.name + if shown == Side::Clues { "_clues" } else { "_solution" };
        Ok(Self(Contents { format, name, side: Some(shown), ..contents }))
    }

    /// Makes a C header take a bit for each square.
    ///
    /// # Errors
    ///
    /// The format is not `c`.
    pub fn packed(self) -> Result<Self, WriteError> {
        match self.0.format {
            Format::C if self.0.side == Some(Side::Clues) => {
                Err(WriteError::NotForClues(Format::C))
            }
            Format::C => Ok(Self(Contents { is_packed: true, ..self.0 })),
            other => Err(WriteError::CannotPack(other)),
        }
    }

    /// Takes all three steps.
    ///
    /// # Errors
    ///
    /// As for each of them.
    pub fn all(&self, out: &mut dyn Write, records: &[Record]) -> io::Result<()> {
        self.head(out)?;
        (0..).zip(records).try_for_each(|(index, record)| self.board(out, index, record))?;
        self.tail(out)
    }

    /// Writes what comes before the boards.
    ///
    /// # Errors
    ///
    /// The stream fails.
    pub fn head(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.0.format {
            Format::Rust => code::rust_head(out, &self.0),
            Format::C => c::head(out, &self.0),
            Format::Svg if self.0.side.is_some() => sheet::head(out, &self.0),
            _ => Ok(()),
        }
    }

    /// Writes the board that has this index in the file.
    ///
    /// # Errors
    ///
    /// The stream fails, or the format cannot hold a board that the writer was not made for.
    pub fn board(&self, out: &mut dyn Write, index: u64, record: &Record) -> io::Result<()> {
        let needs_one_size =
            matches!(self.0.format, Format::Mbf | Format::Rust | Format::C | Format::Svg);
        let lacks_paper = self.0.side.is_some() && record.paper.is_none();
        if index >= self.0.count
            || lacks_paper
            || (needs_one_size && record.board.size() != self.0.size)
        {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                "the writer was made for other boards",
            ));
        }
        if index > 0
            && matches!(
                self.0.format,
                Format::Text | Format::Grid | Format::Spaces | Format::Bits | Format::Csv
            )
        {
            out.write_all(b"\n")?;
        }
        if let (Some(side), Some(puzzle)) = (self.0.side, &record.paper) {
            match (self.0.format, side) {
                (Format::Svg, _) => return sheet::puzzle(out, &self.0, index, puzzle),
                (Format::Json, _) | (_, Side::Solution) => {}
                _ => return paper::clues(out, &self.0, puzzle),
            }
        }
        match self.0.format {
            Format::Puzzlink => Err(io::Error::other(WriteError::OnlyForClues)),
            Format::Text => data::text(out, record),
            Format::Grid => data::grid(out, record),
            Format::Json => data::json(out, record),
            Format::Mbf => data::mbf(out, record),
            Format::Mine => data::mine(out, record),
            Format::Tatham => data::tatham(out, record),
            Format::Spaces => data::spaces(out, record),
            Format::Bits => data::bits(out, record),
            Format::Csv => data::csv(out, record),
            Format::Link => data::link(out, record),
            Format::C if self.0.is_packed => c::packed_board(out, record),
            Format::Rust | Format::C => code::board(out, &self.0, &record.board),
            Format::Svg => svg::board(out, record),
        }
    }

    /// Writes what comes after the boards.
    ///
    /// # Errors
    ///
    /// The stream fails.
    pub fn tail(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.0.format {
            Format::Rust => out.write_all(b"];\n"),
            Format::C => c::tail(out, &self.0),
            Format::Svg if self.0.side.is_some() => out.write_all(b"</svg>\n"),
            _ => Ok(()),
        }
    }
}
