//! One way in to every reader.

use alloc::boxed::Box;
use core::iter;

use super::error::Cause;
use super::grid::GridReader;
use super::lines::Lines;
use super::{Format, Place, ReadError, mbf, mine, tatham};
use crate::{BoardBuf, Error, Position, PuzzleBuf, SolverBuf};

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

/// Reads the boards of a file, one at a time. It yields at least one item, and stops at an error.
///
/// ```
/// # use minefield_runtime::format::{Format, read};
/// let content = b"3x2:1,0,u84";
/// let record = read(content, Format::detect("puzzle.txt", content)).next().unwrap()?;
/// assert_eq!(record.start, Some((0, 1)));
/// assert!(record.board.mines().eq([(0, 0), (1, 2)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(content: &[u8], format: Format) -> impl Iterator<Item = Result<Record, ReadError>> {
    entries(reader(content, format))
}

/// Reads games in play from the `mine` format, as [`read`] does boards. Each solver has seen the
/// open squares and the known mines, but not the flags.
pub fn read_positions(content: &[u8]) -> impl Iterator<Item = Result<SolverBuf, ReadError>> {
    entries(text(content).map(|text| {
        let mut lines = Lines::new(text);
        move || mine::next_position(&mut lines)
    }))
}

type Reader<'a> = Box<dyn FnMut() -> Result<Option<Record>, ReadError> + Send + 'a>;

fn reader(content: &[u8], format: Format) -> Result<Reader<'_>, ReadError> {
    Ok(match format {
        Format::Text | Format::Grid => {
            let mut reader = GridReader::new(text(content)?)?;
            Box::new(move || Ok(reader.next_board()?.map(|board: BoardBuf| board.into())))
        }
        #[cfg(feature = "json")]
        Format::Json => {
            let mut reader = super::json::JsonReader::new(text(content)?)?;
            Box::new(move || reader.next_board())
        }
        #[cfg(not(feature = "json"))]
        Format::Json => return Err(Place::START.error("reading JSON needs the `json` feature")),
        Format::Mbf => {
            let mut record = Some(mbf::read(content)?);
            Box::new(move || Ok(record.take()))
        }
        Format::Mine | Format::Tatham => {
            let next_board =
                if format == Format::Mine { mine::next_board } else { tatham::next_board };
            let mut lines = Lines::new(text(content)?);
            Box::new(move || next_board(&mut lines))
        }
        Format::Rust | Format::C | Format::Svg => {
            return Err(
                Place::START.error("the rust, c and svg formats can be written, but not read")
            );
        }
    })
}

fn text(content: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(content).map_err(|error| {
        Place::Byte(error.valid_up_to()).error("this is not UTF-8 text; save the file as UTF-8")
    })
}

fn entries<T>(
    reader: Result<impl FnMut() -> Result<Option<T>, ReadError>, ReadError>,
) -> impl Iterator<Item = Result<T, ReadError>> {
    let (mut reader, mut is_first) = (Some(reader), true);
    iter::from_fn(move || {
        let entry = reader.take()?.and_then(|mut next| match next()? {
            None if is_first => Err(Place::START.error(Cause::NO_BOARD)),
            entry => {
                (reader, is_first) = (entry.is_some().then_some(Ok(next)), false);
                Ok(entry)
            }
        });
        entry.transpose()
    })
}
