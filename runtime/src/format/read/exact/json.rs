//! Reading `json`: boards one after another or in a list, each an object or a bare array of rows.

use alloc::string::ToString;

use serde::de::DeserializeOwned;

use crate::format::error::{Cause, Place, ReadError};
use crate::format::found::Found;
use crate::format::read::lines::{BYTE_ORDER_MARK, Lines};
use crate::format::record::Record;
use crate::format::serde::board::Entry;
use crate::format::serde::clues::{Clues, clue_solver};
use crate::solver::player::SolverBuf;
use crate::storage::Allocated;

/// Up to this many bytes, a mistake in an unfinished object is reported without waiting for its end.
const LONG: usize = 1 << 18;

/// Where a reader is in a list of boards. The list is read a board at a time, whatever its length.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Outside,
    BeforeBoard,
    AfterBoard,
}

impl List {
    /// Moves past a board, or past a list's punctuation.
    pub fn next<T>(
        &mut self,
        lines: &mut Lines<'_>,
        board: fn(&mut Lines<'_>) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        let text = lines.rest.trim_start_matches([BYTE_ORDER_MARK, ' ', '\t', '\r', '\n']);
        advance(lines, lines.rest.len() - text.len());
        let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let marks = [(); 3].map(|()| marks.next());
        if marks[2].is_none() {
            lines.note_end();
        }
        *self = match (*self, marks) {
            (Self::Outside, [Some(b'['), Some(b'{'), _] | [Some(b'['), Some(b'['), Some(b'[')])
            | (Self::AfterBoard, [Some(b','), ..]) => Self::BeforeBoard,
            (Self::AfterBoard, [Some(b']'), ..]) => Self::Outside,
            (Self::AfterBoard, _) => return Err(place(lines).error("expected `,` or `]`")),
            (Self::Outside, _) => return board(lines).map(Some),
            (Self::BeforeBoard, _) => {
                *self = Self::AfterBoard;
                return board(lines).map(Some);
            }
        };
        advance(lines, 1);
        Ok(None)
    }
}

pub fn board<B: Allocated>(lines: &mut Lines<'_>) -> Result<Found<B>, ReadError> {
    let Entry(Record { board, start, seed, paper, problem }) = value(lines)?;
    let board = board.try_copy().map_err(|error| place(lines).error(error))?;
    Ok(Found { board, start, seed, paper, problem })
}

/// An object with `clues`, or those rows alone. `cells` is never looked at.
pub fn view(lines: &mut Lines<'_>) -> Result<SolverBuf, ReadError> {
    #[derive(Default, serde::Deserialize)]
    #[serde(expecting = "an object with `clues`")]
    struct Object {
        rows: Option<usize>,
        cols: Option<usize>,
        mines: Option<usize>,
        clues: Clues,
    }
    let (start, is_bare) = (place(lines), lines.rest.starts_with('['));
    let Object { rows, cols, mines, clues } =
        if is_bare { Object { clues: value(lines)?, ..Object::default() } } else { value(lines)? };
    let checked = clue_solver(&clues, mines).and_then(|solver| {
        let size = solver.size();
        Cause::check_count("rows", rows.unwrap_or(size.rows), size.rows)?;
        Cause::check_count("columns", cols.unwrap_or(size.cols), size.cols).map(|()| solver)
    });
    checked.map_err(|cause| start.error(cause))
}

fn value<T: DeserializeOwned>(lines: &mut Lines<'_>) -> Result<T, ReadError> {
    // An object that is still arriving would be parsed in vain each time that it grows.
    if lines.rest.len() > LONG && lines.rest.starts_with('{') && !lines.rest.contains('}') {
        lines.note_end();
        if lines.is_cut_short() {
            return Err(place(lines).error("expected `}`"));
        }
    }
    let mut values = serde_json::Deserializer::from_str(lines.rest).into_iter();
    let value = values.next().ok_or(place(lines).error("expected a board"))?;
    let value = value.map_err(|error| {
        let before: usize = lines
            .rest
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        let mut offset = (before + error.column().saturating_sub(1)).min(lines.rest.len());
        // Any mistake at the very end may be the start of something right.
        if error.is_eof() || offset + 1 >= lines.rest.len() {
            lines.note_end();
        }
        while !lines.rest.is_char_boundary(offset) {
            offset -= 1;
        }
        advance(lines, offset);
        // The message ends with the place, which a `ReadError` puts first.
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        place(lines).error(Cause::Json(cause.into()))
    })?;
    advance(lines, values.byte_offset());
    Ok(value)
}

fn place(lines: &Lines<'_>) -> Place {
    Place::Text { line: lines.cursor.lines + 1, column: lines.cursor.column + 1 }
}

fn advance(lines: &mut Lines<'_>, len: usize) {
    let (passed, rest) = lines.rest.split_at(len);
    let mut last_line = passed;
    if let Some((whole_lines, last)) = passed.rsplit_once('\n') {
        lines.cursor.lines += 1 + whole_lines.matches('\n').count();
        (lines.cursor.column, last_line) = (0, last);
    }
    lines.cursor.column += last_line.trim_start_matches(BYTE_ORDER_MARK).chars().count();
    lines.rest = rest;
}
