//! The steps of writing a file.

use std::io::{self, Write};

use super::code::{self, Contents, Side};
use super::error::WriteError;
use super::{book, c, clues, data, key, sheet, svg};
use crate::format::names::Format;
use crate::format::record::Record;
use crate::size::{Position, Size};

/// Writes boards as one file. `name` names the table in `rust` and `c`, and is the title in `html`. Give
/// it a buffered stream.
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
    let sides =
        [Side::Clues, Side::Solution].into_iter().take(1 + usize::from(format == Format::Html));
    for side in sides {
        Writer::for_side(format, name, records, side)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?
            .all(out, records)?;
    }
    Ok(())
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

    /// [`for_records`](Self::for_records), for any side of the paper puzzles or problems among them.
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
        let kind = |record: &Record| (record.paper.is_some(), record.problem.is_some());
        let (size, is_mixed) =
            (first.board.size(), records.iter().any(|record| kind(record) != kind(first)));
        let mut writer = match kind(first) {
            _ if is_mixed && shown != Side::Solution && format != Format::Json => {
                return Err(WriteError::MixedKinds);
            }
            (true, _) if !is_mixed => Self::for_paper(format, name, count, size, shown)?,
            (_, true) if !is_mixed => Self::for_problems(format, name, count, size, shown)?,
            _ => Self::new(format, name, count, size, first.start)?,
        };
        if matches!(format, Format::Rust | Format::C | Format::Svg) {
            let shape = |record: &Record| (record.board.size(), record.start.is_some());
            if records.iter().any(|record| shape(record) != shape(first)) {
                return Err(WriteError::MixedBoards);
            }
            if writer.0.side.is_none() && records.iter().any(|record| record.start != first.start) {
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
            Format::Puzzlink | Format::Html => Err(WriteError::OnlyForClues),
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
                holds_problems: false,
            })),
        }
    }

    /// A writer for one side of `count` paper puzzles of this size. `svg` is then a sheet to print, and
    /// `json` holds both sides. A book in `html` is the clues, and then the solutions.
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
        use Format::{C, Grid, Html, Json, Puzzlink, Rust, Svg, Text};
        let limited_as = match (format, shown) {
            (_, Side::Answer) => return Err(WriteError::NotForClues(format)),
            (Svg | Html, _) | (Puzzlink, Side::Clues) => Text,
            (Text | Grid | Json | Rust | C, _) | (_, Side::Solution) => format,
            _ => return Err(WriteError::NotForClues(format)),
        };
        Ok(Self::new(limited_as, name, count, size, None)?.of_side(format, shown))
    }

    /// The same for problems. `json` holds every side.
    ///
    /// # Errors
    ///
    /// As for that.
    pub fn for_problems(
        format: Format,
        name: &'a str,
        count: u64,
        size: Size,
        shown: Side,
    ) -> Result<Self, WriteError> {
        use Format::{C, Grid, Json, Mine, Rust, Svg, Text};
        let limited_as = match (format, shown) {
            (Mine, Side::Clues) => Text,
            (Json | Rust | C | Svg, _) | (Text | Grid, Side::Clues) | (_, Side::Solution) => format,
            _ => return Err(WriteError::NotForProblems(format)),
        };
        let contents = Self::new(limited_as, name, count, size, None)?.of_side(format, shown).0;
        Ok(Self(Contents { holds_problems: true, ..contents }))
    }

    fn of_side(self, format: Format, side: Side) -> Self {
        let suffix = ["_clues", "_solution", "_answer"][side as usize];
        let name = if format == Format::Html { self.0.name } else { self.0.name + suffix };
        Self(Contents { format, name, side: Some(side), ..self.0 })
    }

    fn is_sheet(&self) -> bool {
        self.0.format == Format::Svg && self.0.side.is_some() && !self.0.holds_problems
    }

    /// Makes a C header take a bit for each square.
    ///
    /// # Errors
    ///
    /// The format is not `c`.
    pub fn packed(self) -> Result<Self, WriteError> {
        match self.0.format {
            Format::C if self.0.side.is_some_and(|side| side != Side::Solution) => {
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
            Format::Html => book::head(out, &self.0),
            _ if self.is_sheet() => sheet::head(out, &self.0),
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
        let is_alike =
            if self.0.holds_problems { record.problem.is_some() } else { record.paper.is_some() };
        if index >= self.0.count
            || (self.0.side.is_some() && !is_alike)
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
                Format::Text
                    | Format::Grid
                    | Format::Spaces
                    | Format::Bits
                    | Format::Csv
                    | Format::Mine
            )
        {
            out.write_all(b"\n")?;
        }
        match (self.0.format, self.0.side, &record.problem, record.paper.as_ref()) {
            (_, Some(_), _, Some(paper)) if self.is_sheet() => {
                return sheet::puzzle(out, &self.0, index, paper);
            }
            (Format::Html, _, _, Some(paper)) => return book::puzzle(out, &self.0, index, paper),
            (Format::Json, ..) | (_, None | Some(Side::Solution), ..) => {}
            (Format::Svg, side, Some(problem), _) => {
                return svg::view(out, record, &problem.notes, side == Some(Side::Answer));
            }
            (_, Some(Side::Answer), Some(problem), _) => {
                return code::board(out, &self.0, &key::table(problem));
            }
            _ => {
                let mines = record.board.mine_count();
                return record
                    .clues()
                    .map_or(Ok(()), |shown| clues::write(out, &self.0, shown, mines));
            }
        }
        match self.0.format {
            Format::Puzzlink | Format::Html => Err(io::Error::other(WriteError::OnlyForClues)),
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
            Format::Html => out.write_all(b"</section>\n"),
            _ if self.is_sheet() => out.write_all(b"</svg>\n"),
            _ => Ok(()),
        }
    }
}
