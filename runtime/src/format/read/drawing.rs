//! Reading boards as people draw, type and export them: titles, then a size line or not, and rows.

use core::mem;
use core::str::FromStr;

use super::block::Block;
use super::heading::{COMMENT_OR_MINE, take_rows, take_size_line, take_titles, two_numbers};
use super::lines::{Cursor, Line, Lines, Span};
use super::marks::Marks;
use super::notation::letters;
use super::rows::Notation;
use super::title::{Below, is_fence, is_title};
use crate::board::squares::Board;
use crate::format::error::{Cause, Place, ReadError};
use crate::format::names::Format;
use crate::size::Size;
use crate::storage::Owned;

const SPACER_OR_ROW: Cause = Cause::Ambiguous(
    "if this row of empty cells is part of the board, say `from = csv` and put nothing but a title above it; if not, make it an empty line",
);
const TITLE_OR_ROW: Cause = Cause::Ambiguous(
    "if this line is a row, keep only its squares; if it is a title, put an empty line below it",
);

/// Reads one drawing: what `Display` prints, rows of `*` and `.`, bits, or a spreadsheet's export.
impl<S: Owned> FromStr for Board<S> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (mut drawings, mut board) = (Drawings::new(Format::Grid), None);
        let mut lines = Lines::new(text, Cursor::default(), None);
        while !lines.rest.is_empty() {
            let Some(Drawing { notation, rows, size }) = drawings.next(&mut lines)? else {
                continue;
            };
            if board.is_some() {
                return Err(rows.place().error("a second board starts here, but one was expected"));
            }
            board = Some(notation.board(&rows, size)?);
        }
        board.ok_or(Place::START.error(Cause::NoBoard))
    }
}

/// A board that has been found, but not read yet.
pub(super) struct Drawing<'a> {
    pub notation: Notation,
    pub rows: Lines<'a>,
    pub size: Size,
}

/// All that is remembered between boards. It can turn a board into an error, but not into another.
#[derive(Clone, Copy)]
pub(super) struct Drawings {
    from: Format,
    /// The last board had a size line, so `0 0` may close the file.
    after_size_line: bool,
    /// A row of empty cells ended the last board.
    after_spacer: bool,
}

impl Drawings {
    pub const fn new(from: Format) -> Self {
        Self { from, after_size_line: false, after_spacer: false }
    }

    /// Moves past the next board, or past at least one line that is no part of a board.
    pub fn next<'a>(&mut self, lines: &mut Lines<'a>) -> Result<Option<Drawing<'a>>, ReadError> {
        let after_spacer = mem::take(&mut self.after_spacer);
        let titles = take_titles(lines)?;
        let (above, has_spaces) = (lines.clone(), self.from == Format::Spaces);
        let is_row =
            |line: Line<'_>| if has_spaces { !line.text.is_empty() } else { !line.is_bare() };
        if !has_spaces && !skip_blanks_above(lines) {
            return self.only_empty_cells(&above.until(lines), &titles);
        }
        let Some(top_row) = lines.peek().filter(|&line| is_row(line)) else {
            lines.next();
            return Ok(None);
        };
        if mem::take(&mut self.after_size_line) && closes(lines)? {
            return Ok(None);
        }
        if !has_spaces && let Some((rows, cols)) = take_size_line(lines, self.from)? {
            let size = Size::new(rows, cols).map_err(|error| top_row.start().error(error))?;
            self.after_size_line = true;
            return self.sized(lines, size).map(Some);
        }

        let block = Block::take(above, top_row, lines, is_row);
        if lines.is_cut_short() {
            return Ok(None);
        }
        self.after_spacer = block.ends_at_spacer;
        let (notation, rows) = block.notation(self.from)?;
        if notation.delimiter.is_some() {
            let starts_empty = rows.lines().next().is_some_and(Line::is_bare);
            let is_doubtful = titles.lines().any(Line::is_bare) || (titles.len > 0 && starts_empty);
            if (after_spacer && titles.len == 0) || (is_doubtful && self.from != Format::Csv) {
                return Err(rows.from.place().error(SPACER_OR_ROW));
            }
        }
        let cols = notation.width(rows.from.peek().unwrap_or(top_row))?;
        let board = Below { top_row, notation, marks: block.marks, width: cols };
        for title in titles.lines().filter(|line| !line.is_bare()) {
            match title.is_lone_hash() {
                true if cols == 1 => return Err(title.start().error(COMMENT_OR_MINE)),
                false if board.could_be_row(title) => {
                    return Err(title.start().error(TITLE_OR_ROW));
                }
                _ => {}
            }
        }
        let size = Size::new(rows.len, cols).map_err(|error| top_row.start().error(error))?;
        Ok(Some(Drawing { notation, rows: rows.from.clone(), size }))
    }

    /// Rows of empty cells and nothing else are a board without mines, unless they are white space.
    fn only_empty_cells<'a>(
        self,
        rows: &Span<'a>,
        titles: &Span<'_>,
    ) -> Result<Option<Drawing<'a>>, ReadError> {
        if let Some(row) =
            titles.lines().find(|line| line.is_bare() && !line.text.trim().is_empty())
        {
            return Err(row.start().error(SPACER_OR_ROW));
        }
        let Some(first) = rows.lines().next() else { return Ok(None) };
        let (delimiter, is_csv) = (first.marks().delimiter(), self.from == Format::Csv);
        if delimiter.is_none_or(|delimiter| delimiter == b'\t' && !is_csv) {
            return Ok(None);
        }
        if titles.len > 0 && !is_csv {
            return Err(first.start().error(SPACER_OR_ROW));
        }
        let notation = Notation { delimiter, ..Notation::GRID };
        let size = Size::new(rows.len, notation.width(first)?)
            .map_err(|error| first.start().error(error))?;
        Ok(Some(Drawing { notation, rows: rows.from.clone(), size }))
    }

    /// Takes the rows that a size line announces.
    fn sized<'a>(self, lines: &mut Lines<'a>, size: Size) -> Result<Drawing<'a>, ReadError> {
        let rows = take_rows(lines, size.rows)?;
        while lines.next_if(Line::is_empty_cells).is_some() {}
        let is_row =
            |line: &Line<'_>| !line.is_bare() && two_numbers(*line).is_none() && !is_title(*line);
        if let Some(extra) = lines.peek().filter(is_row) {
            return Err(extra.start().error("the board has more rows than its size line says"));
        }
        let marks = rows.lines().fold(Marks::default(), |marks, line| marks | line.marks());
        let mut notation = letters(marks, self.from);
        let has_blanks =
            |_: &u8| rows.lines().any(|line| notation.squares(line).count() < size.cols);
        notation.delimiter = marks.delimiter().filter(has_blanks);
        Ok(Drawing { notation, rows: rows.from, size })
    }
}

/// Takes the bare lines that may be a board's top rows, and tells whether a row follows.
fn skip_blanks_above(lines: &mut Lines<'_>) -> bool {
    if lines.next_if(Line::is_empty_cells).is_some() {
        while lines.next_if(Line::is_empty_cells).is_some() {}
    } else if let Some(blank) = lines.next_if(Line::is_bare) {
        let starts_titles =
            || take_titles(&mut lines.clone()).map_or(true, |titles| titles.len > 0);
        if blank.text.is_empty() || starts_titles() {
            return false;
        }
    }
    lines.peek().is_some_and(|line| !line.is_bare() && !is_fence(line.text))
}

/// Takes the `0 0` that closes a file of boards with size lines, if it is next.
fn closes(lines: &mut Lines<'_>) -> Result<bool, ReadError> {
    let mut rest = lines.clone();
    if rest.next().and_then(two_numbers) != Some((0, 0)) {
        return Ok(false);
    }
    let is_alone = rest.peek().is_none_or(|line| line.is_bare() || is_title(line));
    match rest.find(|&line| !line.is_bare() && !is_title(line)) {
        // It is the top row of a board two squares wide.
        Some(line) if !is_alone && Notation::GRID.width(line) == Ok(2) => Ok(false),
        Some(line) => Err(line.start().error("nothing may follow the closing `0 0`")),
        None => {
            *lines = rest;
            Ok(true)
        }
    }
}
