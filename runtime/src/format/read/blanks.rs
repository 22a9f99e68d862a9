//! Whether the spaces or the empty cells of a grid are squares.

use core::iter::{once, repeat};

use super::alphabet::{Alphabet, BLANK, SPACES};
use super::lines::{Line, Lines, Span};
use super::marks::Marks;
use super::notation::{EMPTY_CELL, Notation};
use super::titles::is_title;
use crate::format::error::{Cause, ReadError};
use crate::format::names::Format;

pub(super) const OF_SPACES: Notation =
    Notation { alphabet: &SPACES, separator: None, margin: None };

const SPACES_OR_TEXT: Cause = Cause::Ambiguous(
    "if its spaces are safe squares, say `from = spaces`; if they only separate or indent, say `from = text`",
);
const CELLS_OR_MARGIN: Cause = Cause::Ambiguous(
    "if the empty cells around it are safe squares, say `from = csv`; if they are a margin, remove them",
);
pub(super) const SPACER_OR_ROW: Cause = Cause::Ambiguous(
    "if this row of empty cells is part of the board, write `.` in each, or say `from = csv`; if not, make it an empty line",
);

/// A grid's written rows, and where the bare lines above and below them start.
pub(super) struct Surrounded<'a> {
    pub above: Lines<'a>,
    pub rows: Span<'a>,
    pub below: Lines<'a>,
    pub marks: Marks,
    pub alphabet: &'static Alphabet,
    pub from: Format,
}

impl<'a> Surrounded<'a> {
    /// Fails if the spaces could be squares, since only `from` can say that they are.
    #[inline]
    pub fn refuse_spaces(&self) -> Result<(), ReadError> {
        let (Some(top), mut end) = (self.rows.lines().next(), self.below.clone()) else {
            return Ok(());
        };
        end.take_bare();
        let (all, marks) = (self.above.clone().until(&end), self.marks);
        let meanings =
            || all.lines().flat_map(|line| OF_SPACES.squares(line)).map(|(meaning, _)| meaning);
        // What this library writes as `text` or `bits` always reads as itself.
        let is_ours = |line: Line<'_>| {
            line.is_printed() || line.text == top.text && line.text.split(' ').all(|bit| bit == "1")
        };
        let is_doubtful = self.from == Format::Grid
            && self.alphabet.has_mines()
            && self.alphabet.may_have_blanks(marks)
            && (marks.any(self.alphabet.mines) || marks.is_bits())
            && !self.rows.lines().all(is_ours)
            && meanings().all(|meaning| meaning <= BLANK)
            && meanings().any(|meaning| meaning == BLANK)
            && is_plausible(OF_SPACES, &all);
        if is_doubtful { Err(top.start().error(SPACES_OR_TEXT)) } else { Ok(()) }
    }

    /// Whether the empty cells of the rows could all be a margin.
    #[inline]
    fn is_framed(&self) -> bool {
        self.rows.lines().next().is_some_and(|top| {
            let notation = Notation::of(top, self.alphabet);
            let cols = notation.width(top);
            // Most rows have a byte for each square, and one for each delimiter.
            let is_full = |line: Line<'_>| {
                line.trimmed().len() + 1 == 2 * cols
                    && notation.margin == Some(notation.margin_of(line))
            };
            notation.check(top, cols).is_ok()
                && self.rows.lines().all(|line| is_full(line) || notation.check(line, cols).is_ok())
        })
    }

    /// The notation and the lines of a sheet whose empty cells are squares, and where it ends.
    #[inline]
    pub fn as_sheet(&self) -> Result<Option<(Notation, Span<'a>, Lines<'a>)>, ReadError> {
        let Self { ref rows, alphabet, from, .. } = *self;
        let writes_safe_squares = !alphabet.may_have_blanks(self.marks);
        if writes_safe_squares && (self.marks.delimiter().is_none() || self.is_framed()) {
            return Ok(None);
        }
        let (mut above, mut below) = (self.above.clone(), self.below.clone());
        while above
            .next_if(|line| line.is_bare() && !line.is_empty_cells() && !line.text.is_empty())
            .is_some()
        {}
        while below.next_if(Line::is_empty_cells).is_some() {}
        let near = above.clone().until(&below);
        let marks = if near.len == rows.len { self.marks } else { near.marks() };
        let Some(top) = rows.lines().chain(near.lines()).next() else {
            return Ok(None);
        };
        // One empty cell alone is written as two quotes.
        let lone_cell = near.lines().any(Line::is_empty_cells).then_some(b',');
        let cells = Notation { alphabet, separator: marks.delimiter().or(lone_cell), margin: None };
        let has_blank = |line| cells.squares(line).any(|(meaning, _)| meaning == BLANK);
        if cells.separator.is_none()
            || !near.lines().any(has_blank)
            || cells.check(top, cells.width(top)).is_err()
        {
            return Ok(None);
        } else if !alphabet.has_mines() {
            return rows.lines().next().map_or(Ok(None), |row| Err(row.start().error(EMPTY_CELL)));
        }
        if writes_safe_squares {
            let sheet = Some((cells, near.clone(), below)).filter(|_| near.len == rows.len);
            return sheet.ok_or(top.start().error(SPACER_OR_ROW)).map(Some);
        }
        let is_row =
            |line: Line<'_>| line.is_empty_cells() || !line.is_bare() && !is_title(line, alphabet);
        while let Some(line) = below.next_if(is_row) {
            if !alphabet.may_have_blanks(line.marks()) {
                return Err(self.below.place().error(SPACER_OR_ROW));
            }
        }
        let all = above.until(&below);
        let is_framed = all.len == near.len && self.is_framed();
        let is_indented =
            rows.len == all.len && top.text.starts_with('\t') && top.text.trim_start().len() == 1;
        let is_white_space = rows.len == 0 && all.len == near.len && cells.separator == Some(b'\t');
        if is_framed && !is_plausible(cells, &all) || is_white_space && from != Format::Csv {
            Ok(None)
        } else if is_framed && from != Format::Csv && (marks.any(Marks::DIGITS) || is_indented) {
            Err(top.start().error(CELLS_OR_MARGIN))
        } else {
            Ok(Some((cells, all, below)))
        }
    }
}

/// A writer of clues leaves only zeros blank, so no blank then touches a mine.
#[inline]
fn is_plausible(notation: Notation, rows: &Span<'_>) -> bool {
    let meet = |blanks: Line<'_>, mines: Line<'_>| {
        let mines = || notation.squares(mines).map(|(meaning, _)| meaning < 0).chain(repeat(false));
        let near = once(false).chain(mines()).zip(mines()).zip(mines().skip(1));
        let mut squares = notation.squares(blanks).zip(near);
        squares.any(|((meaning, _), ((left, here), right))| {
            meaning == BLANK && (left || here || right)
        })
    };
    let mut pairs = rows.lines().zip(rows.lines().skip(1));
    !rows.marks().any(Marks::DIGITS)
        || !rows.lines().any(|row| meet(row, row)) && !pairs.any(|(a, b)| meet(a, b) || meet(b, a))
}
