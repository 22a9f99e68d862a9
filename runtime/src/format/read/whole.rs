//! Reading a file that is in memory.

use core::iter;

#[cfg(feature = "alloc")]
use super::detect::refuse_foreign;
use super::reader::{Boards, Grammar, Next, Reader};
#[cfg(feature = "alloc")]
use super::views::Views;
use crate::format::error::{Place, ReadError};
use crate::format::found::Found;
use crate::format::names::Format;
use crate::storage::Allocated;
#[cfg(feature = "alloc")]
use crate::{format::record::Record, solver::player::SolverBuf};

pub(super) const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";

/// Reads the boards of a file, one at a time. It yields at least one item, and stops at an error.
/// With `None` for the format, each board is read in the one that it looks like.
///
/// ```
/// # use const_minefield::format::{Format, read};
/// let record = read(b"4x3:1,0,u801", None).next().unwrap()?;
/// assert_eq!(record.start, Some((0, 1)));
/// assert_eq!(record.board, read(b"*   \n    \n   *", Format::Spaces).next().unwrap()?.board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "alloc")]
pub fn read(
    content: &[u8],
    format: impl Into<Option<Format>>,
) -> impl Iterator<Item = Result<Record, ReadError>> {
    read_onto(content, format.into()).map(|found| found.map(Record::from_found))
}

/// `read`, into any memory.
pub fn read_onto<B: Allocated>(
    content: &[u8],
    format: Option<Format>,
) -> impl Iterator<Item = Result<Found<B>, ReadError>> {
    let boards = Boards::new(format);
    entries(content, boards.binary(content).transpose(), boards)
}

/// [`read_papers`], for games in play, whose solvers wait for safe squares to open. Of the `mine`
/// format, they see the open squares and the mines marked `M`, but no flag and no hidden mine.
#[cfg(feature = "alloc")]
pub fn read_positions(content: &[u8]) -> impl Iterator<Item = Result<SolverBuf, ReadError>> {
    read_papers(content).map(|solver| solver.map(|solver| solver.in_play(true)))
}

/// Reads anyone's paper puzzles, as [`read`] does boards: grids of clues, `json`, `puzzlink` and `mine`. Each
/// solver has seen the clues, and the number of mines if the file gives it.
///
/// ```
/// # use const_minefield::{Solutions, format::read_papers};
/// let mut solver = read_papers(b"https://puzz.link/p?mines/3/1/g2g").next().unwrap()?;
/// assert_eq!(solver.solve()?, Solutions::One);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "alloc")]
pub fn read_papers(content: &[u8]) -> impl Iterator<Item = Result<SolverBuf, ReadError>> {
    entries(content, refuse_foreign(content).err().map(Err), Views::default())
}

/// Yields `only` if there is one, and else the entries of the text.
fn entries<G: Grammar>(
    content: &[u8],
    only: Option<Result<G::Entry, ReadError>>,
    grammar: G,
) -> impl Iterator<Item = Result<G::Entry, ReadError>> {
    let (only, mut text) = match (only, str::from_utf8(content)) {
        (None, Ok(text)) => (None, Some(text)),
        (None, Err(error)) => (Some(Err(Place::Byte(error.valid_up_to()).error(NOT_UTF8))), None),
        (only, _) => (only, None),
    };
    let mut reader = Reader::new(grammar);
    only.into_iter().chain(iter::from_fn(move || match reader.step(text.as_mut()?, true) {
        Next::Entry(entry) => Some(entry),
        Next::NeedsMore | Next::End => None,
    }))
}
