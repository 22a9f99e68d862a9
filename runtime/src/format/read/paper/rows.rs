//! The squares of a grid of clues.

use alloc::vec::Vec;

use super::kinds::{empty_cell, is_row};
use crate::format::error::{Cause, Place, ReadError};
use crate::format::read::lines::{Line, Lines};
use crate::size::Size;
use crate::solver::player::SolverBuf;

const HELP: &str = "a paper puzzle has 0 to 8 for a clue, and `.`, `-` or `?` for a square without one; a comment is `#` and a word";
const APART_AND_TOGETHER: &str = "some squares of this row are apart, and some together; each is one digit, or `.` without a clue";
pub(super) const EMPTY_CELL: &str = "a cell is empty; write `.` for a square without a clue";

pub(super) struct Rows {
    pub start: Place,
    pub cols: Option<usize>,
    pub count: usize,
    clues: Vec<Option<i8>>,
}

impl Rows {
    pub fn new(lines: &Lines<'_>, cols: Option<usize>) -> Self {
        Self { start: lines.place(), clues: Vec::new(), cols, count: 0 }
    }

    pub fn push(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        if let Some(cell) = empty_cell(line) {
            return Err(line.place_of(cell).error(EMPTY_CELL));
        }
        let (before, is_spaced) = (self.clues.len(), line.words().nth(1).is_some());
        for word in line.words() {
            for (at, found) in word.char_indices() {
                let place = || line.place_of(&word[at..]);
                self.clues.push(match found {
                    '.' | '-' | '?' => None,
                    '0'..='8' => Some(found as i8 - b'0' as i8),
                    _ => return Err(place().error(Cause::UnknownSquare { found, help: HELP })),
                });
                if is_spaced && at > 0 {
                    return Err(place().error(APART_AND_TOGETHER));
                }
            }
        }
        let found = self.clues.len() - before;
        self.count += 1;
        Cause::check_count("squares in this row", *self.cols.get_or_insert(found), found)
            .map_err(|cause| line.start().error(cause))
    }

    pub fn could_take(&self, line: Line<'_>) -> bool {
        is_row(line) && Self { clues: Vec::new(), ..*self }.push(line).is_ok()
    }

    pub fn has_blanks(&self) -> bool {
        self.clues.contains(&None)
    }

    /// What `text` and `grid` print always reads as itself.
    pub fn is_own_output(&self, top: Option<Line<'_>>) -> bool {
        top.is_some_and(|line| {
            self.cols == Some(line.text.len())
                || (line.text.starts_with("  ") && self.cols == Some(line.text.len() / 3))
        })
    }

    pub fn solver(&self, mines: Option<usize>) -> Result<SolverBuf, ReadError> {
        let size = Size::new(self.count, self.cols.unwrap_or(0));
        size.and_then(|size| SolverBuf::with_clues(size, self.clues.iter().copied(), mines))
            .map_err(|error| self.start.error(error))
    }
}
