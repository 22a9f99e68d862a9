//! Where a grid of clues starts and ends.

use super::kinds::{header, is_content, is_label, is_row, is_unlike, misfits};
use super::rows::{EMPTY_CELL, Rows};
use crate::format::error::{Cause, ReadError};
use crate::format::read::lines::{Line, Lines, number};
use crate::size::Size;
use crate::solver::player::SolverBuf;

const HEADER_OR_CLUES: &str =
    "the first numbers may be the size, or clues; write the rows without spaces between squares";
const ALONE: &str = "a row that stands alone may be a title, a puzzle or part of one; remove the empty lines, or put a line `rows cols` over each puzzle";
const ONE_OR_TWO: &str = "the rows on both sides of this line may be one puzzle, or two; remove the line, or put a title over the second";
const LABEL_OR_ROW: &str =
    "as a row, or as a rule or a date; remove it, or put a line `rows cols` over the puzzle";

/// What came before a puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Above {
    /// The columns of the last puzzle.
    pub cols: Option<usize>,
    /// Whether the last line was a title.
    pub is_title: bool,
}

/// Numbers at the top are a header if only that reading fits, and clues if only the other does.
pub(super) fn read(lines: &mut Lines<'_>, above: Above) -> Result<SolverBuf, ReadError> {
    let (mut below, top) = (lines.clone(), lines.peek());
    let with_header = header(&mut below).map(|header| under_header(header, &mut below));
    match (with_header, without_header(lines, above)) {
        (Some(Ok(_)), Ok(rows)) if rows.has_blanks() && !rows.is_own_output(top) => {
            Err(rows.start.error(Cause::Ambiguous(HEADER_OR_CLUES)))
        }
        (Some(Ok(_)), Ok(rows)) if rows.has_blanks() => rows.solver(None),
        (None, Ok(rows)) => rows.solver(None),
        (Some(Err(_)), Ok(rows)) if rows.has_blanks() || rows.is_own_output(top) => {
            rows.solver(None)
        }
        (Some(solver), _) => {
            let solver = solver?;
            *lines = below;
            // Rows that run on would be read again for each puzzle among them.
            let as_row = Rows::new(lines, Some(solver.size().cols));
            match top.filter(|&top| as_row.could_take(top) && lines.peek().is_some_and(is_row)) {
                Some(top) => Err(top.start().error(Cause::Ambiguous(HEADER_OR_CLUES))),
                None => Ok(solver),
            }
        }
        (None, Err(error)) => Err(error),
    }
}

fn under_header(
    (size, mines): (Size, Option<usize>),
    lines: &mut Lines<'_>,
) -> Result<SolverBuf, ReadError> {
    let mut rows = Rows::new(lines, Some(size.cols));
    while rows.count < size.rows {
        lines.skip_bare();
        let Some(line) = lines.next_if(is_row) else { break };
        rows.push(line)?;
    }
    // A row too many would otherwise begin another puzzle.
    let is_extra = |&line: &Line<'_>| {
        let is_stray = is_label(line) && misfits(line, size.cols);
        is_row(line) && !is_stray && line.words().any(|word| number(word).is_none())
    };
    let found = rows.count + lines.clone().take_while(is_extra).count();
    Cause::check_count("rows", size.rows, found).map_err(|cause| rows.start.error(cause))?;
    rows.solver(mines)
}

fn without_header(lines: &mut Lines<'_>, above: Above) -> Result<Rows, ReadError> {
    let (from, mut rows, mut last) = (lines.clone(), Rows::new(lines, None), None);
    while let Some(line) = lines.next_if(|line| {
        let ends = |(last, cols)| is_label(line) && misfits(line, cols) && is_unlike(line, last);
        is_row(line) && !last.zip(rows.cols).is_some_and(ends)
    }) {
        rows.push(line)?;
        last = Some(line);
    }
    check_dashes(&from.take(rows.count), above)?;
    check_below(&rows, lines, above)?;
    Ok(rows)
}

/// A rule may be a row of dashes, unless the other rows have dots or a title is right above it.
fn check_dashes<'a>(
    rows: &(impl Iterator<Item = Line<'a>> + Clone),
    above: Above,
) -> Result<(), ReadError> {
    let has_other_blanks = rows.clone().any(|row| row.text.contains(['.', '?']));
    let is_doubtful = |&(index, row): &(usize, Line<'_>)| {
        let is_date = row.trimmed().split('-').map(str::len).eq([4, 2, 2]);
        let is_out_of_place = has_other_blanks || index == 0 && above.is_title;
        row.text.contains('-') && is_label(row) && (is_date || is_out_of_place)
    };
    match rows.clone().enumerate().find(is_doubtful) {
        Some((_, row)) => Err(row.start().error(Cause::Ambiguous(LABEL_OR_ROW))),
        None => Ok(()),
    }
}

/// Fails if what follows some rows may be more of them.
fn check_below(rows: &Rows, lines: &Lines<'_>, above: Above) -> Result<(), ReadError> {
    let mut ahead = lines.clone();
    if ahead.peek().is_some_and(|line| !line.is_bare() && !is_content(line))
        && ahead.nth(1).is_some_and(|line| rows.could_take(line))
    {
        let cause = "words stand between two rows; put an empty line between puzzles";
        return Err(lines.place().error(cause));
    }
    let mut ahead = lines.clone();
    if let Some(line) = ahead.next_if(Line::is_empty_cells)
        && ahead.any(is_row)
    {
        return Err(line.start().error(EMPTY_CELL));
    }
    let mut ahead = lines.clone();
    ahead.skip_bare();
    let alike = ahead.take_while(|&line| rows.could_take(line)).count();
    if alike != 0 && alike != rows.count {
        return Err(lines.place().error(Cause::Ambiguous(ONE_OR_TWO)));
    }
    let is_alone = rows.count == 1 && (above.cols.is_some() || lines.clone().any(is_content));
    if is_alone { Err(rows.start.error(Cause::Ambiguous(ALONE))) } else { Ok(()) }
}
