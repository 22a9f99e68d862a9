//! Reading `mine`: a line `WIDTHxHEIGHTxMINES`, and then the rows.

use super::error::Cause;
use super::lines::{Line, Lines, number};
use super::rows::{Alphabet, BLANK, FLAGGED, Rows, is_clue};
use super::{Place, ReadError, Record};
use crate::{BoardBuf, MINE, Size, Solver, SolverBuf};

static ALPHABET: Alphabet = Alphabet::new(
    &[(b'H', BLANK), (b'F', FLAGGED), (b'M', MINE), (b'?', MINE)],
    "write 0 to 8 for an open square, H for a hidden one, F for a flag, or M for a known mine",
);
static ROWS: Rows = Rows { alphabet: &ALPHABET, delimiter: None };

pub(super) fn is_header(line: Line<'_>) -> bool {
    header(line).is_some()
}

fn header(line: Line<'_>) -> Option<[usize; 3]> {
    let mut numbers = line.trimmed().split(['x', 'X']).map(|word| number(word.trim()));
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}

struct Extent<'a> {
    header: Place,
    size: Size,
    mines: usize,
    rows: Lines<'a>,
}

fn next_extent<'a>(lines: &mut Lines<'a>) -> Result<Option<Extent<'a>>, ReadError> {
    let Some(line) = lines.next_entry(is_header) else { return Ok(None) };
    let place = line.start();
    let [cols, rows, mines] =
        header(line).ok_or(place.error("expected a line WIDTHxHEIGHTxMINES, such as 9x9x10"))?;
    let size = Size::new(rows, cols).map_err(|error| place.error(error))?;
    let rows = ROWS.take(lines, rows)?;
    // A row is at least as long as it is wide, so the text bounds what is allocated.
    for line in rows.clone().take(size.rows).filter(|line| line.text.len() < cols) {
        ROWS.scan_row(line, cols, |_, _, _| {})?;
    }
    Ok(Some(Extent { header: place, size, mines, rows }))
}

pub(super) fn next_board(lines: &mut Lines<'_>) -> Result<Option<Record>, ReadError> {
    let Some(Extent { header, size, mines, rows }) = next_extent(lines)? else { return Ok(None) };
    let mut found = 0;
    for line in rows.clone().take(size.rows) {
        ROWS.scan_row(line, size.cols, |_, meaning, _| found += usize::from(meaning < 0))?;
    }
    if found != mines {
        return Err(header.error(Cause::Count {
            of: "mines (F, M or ?) for a whole board",
            expected: mines,
            found,
        }));
    }
    let board: BoardBuf = ROWS.board(&rows, size)?;
    Ok(Some(board.into()))
}

pub(super) fn next_position(lines: &mut Lines<'_>) -> Result<Option<SolverBuf>, ReadError> {
    let Some(Extent { header, size, mines, rows }) = next_extent(lines)? else { return Ok(None) };
    let mut solver = Solver::new(size, mines).map_err(|error| header.error(error))?;
    for (row, line) in rows.take(size.rows).enumerate() {
        ROWS.scan_row(line, size.cols, |col, meaning, _| {
            if is_clue(meaning) || meaning == MINE {
                let revealed = solver.reveal((row, col), meaning);
                debug_assert!(revealed.is_ok(), "the scan keeps to the board");
            }
        })?;
    }
    Ok(Some(solver))
}
