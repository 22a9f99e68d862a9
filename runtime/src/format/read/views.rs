//! Reading what a player sees: a game in play, or a paper puzzle.

use super::alphabet::CLUES;
use super::detect::of_entry;
#[cfg(feature = "json")]
use super::exact::json::{self, List};
use super::exact::{address, mine};
use super::grid::Grid;
use super::lines::{Lines, Span};
use super::reader::{Grammar, json_or_grid};
use super::titles::take_titles;
use crate::format::error::{Cause, ReadError};
use crate::format::names::Format;
use crate::size::Size;
use crate::solver::player::SolverBuf;

const ONE_OR_TWO: Cause = Cause::Ambiguous(
    "the rows on both sides of an empty line may be one grid; remove the line, or put a title such as `No. 2` over each grid",
);

#[derive(Clone, Copy, Default)]
pub(super) struct Views {
    /// The size of the last grid, unless a title or a header has come since.
    above: Option<Size>,
    #[cfg(feature = "json")]
    list: List,
}

impl Grammar for Views {
    type Entry = SolverBuf;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<SolverBuf>, ReadError> {
        #[cfg(feature = "json")]
        if !self.is_complete() {
            return self.list.next(lines, json::view);
        }
        let titles = take_titles(lines, &CLUES)?;
        self.above.take_if(|_| titles.len > 0);
        match of_entry(lines) {
            Format::Json => {
                #[cfg(feature = "json")]
                let as_json = |lines: &mut Lines<'_>| self.list.next(lines, json::view);
                #[cfg(not(feature = "json"))]
                let as_json = super::reader::without_json;
                json_or_grid(lines, as_json, |lines| grid(lines, &titles, &mut None))
            }
            Format::Mine => mine::take(lines)?.view().map(Some),
            Format::Puzzlink => lines.next().map(address::read).transpose(),
            _ => grid(lines, &titles, &mut self.above),
        }
    }

    #[cfg(feature = "json")]
    fn is_complete(&self) -> bool {
        self.list == List::Outside
    }
}

fn grid<'a>(
    lines: &mut Lines<'a>,
    titles: &Span<'a>,
    above: &mut Option<Size>,
) -> Result<Option<SolverBuf>, ReadError> {
    let Some(grid) = Grid::take(lines, titles, &CLUES, Format::Grid)? else { return Ok(None) };
    let (solver, size, place): (SolverBuf, _, _) =
        (grid.view()?, grid.size, grid.lines.from.place());
    // Nothing else checks a grid of clues, as its mines do a board.
    let is_split =
        |above: Size| above.rows.min(size.rows) == 1 || above.cols == size.cols && above != size;
    if core::mem::replace(above, grid.header.is_none().then_some(size)).is_some_and(is_split)
        && grid.header.is_none()
    {
        return Err(place.error(ONE_OR_TWO));
    }
    Ok(Some(solver))
}
