//! Reading `text` and `grid`: boards as people draw, type and export them.

use core::str::FromStr;

use super::error::Cause;
use super::lines::{Line, Lines, SEPARATORS, number};
use super::rows::{Alphabet, BLANK, Rows};
use super::spacing::{cell_delimiter, refuse_spaces_as_squares};
use super::{Place, ReadError};
use crate::{Board, MINE, Owned, Size};

static ALPHABET: Alphabet = Alphabet::new(
    &[(b'*', MINE), (b'#', MINE), (b'x', MINE), (b'.', BLANK), (b'_', BLANK)],
    "write * for a mine, and . or its clue for a safe square",
);

/// Separators mean nothing: the squares are whatever stands between them.
pub(super) static LOOSE: Rows = Rows { alphabet: &ALPHABET, delimiter: None };

/// Reads one board, as `Display` prints it or as rows of `*` and `.`.
impl<S: Owned> FromStr for Board<S> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = GridReader::new(text)?;
        let board = reader.next_board()?.ok_or(Place::START.error(Cause::NO_BOARD))?;
        match reader.next_extent()? {
            None => Ok(board),
            Some((lines, _)) => {
                Err(lines.end().error("a second board starts here, but one was expected"))
            }
        }
    }
}

pub(super) struct GridReader<'a> {
    lines: Lines<'a>,
    rows: Rows,
    saw_header: bool,
}

impl<'a> GridReader<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        refuse_spaces_as_squares(text)?;
        let rows = Rows { delimiter: cell_delimiter(text), ..LOOSE };
        Ok(Self { lines: Lines::new(text), rows, saw_header: false })
    }

    pub fn next_board<S: Owned>(&mut self) -> Result<Option<Board<S>>, ReadError> {
        self.next_extent()?.map(|(lines, size)| self.rows.board(&lines, size)).transpose()
    }

    /// Finds the next board's first row and its size, and moves past it.
    fn next_extent(&mut self) -> Result<Option<(Lines<'a>, Size)>, ReadError> {
        let rows = self.rows;
        self.skip_titles();
        let start = self.lines.clone();
        let Some(first) = self.lines.next() else { return Ok(None) };
        let size = |rows, cols| Size::new(rows, cols).map_err(|error| first.start().error(error));
        match two_numbers(first) {
            Some((0, 0)) if self.saw_header => {
                match self.lines.find(|line| !line.trimmed().is_empty()) {
                    Some(line) => Err(line.start().error("nothing may follow the closing `0 0`")),
                    None => Ok(None),
                }
            }
            Some(numbers @ (height, width)) if !is_top_row(numbers, self.lines.clone()) => {
                self.saw_header = true;
                let size = size(height, width)?;
                let lines = rows.take(&mut self.lines, height)?;
                match self
                    .lines
                    .peek()
                    .filter(|&line| !rows.is_blank(line) && two_numbers(line).is_none())
                {
                    Some(line) => {
                        Err(line.start().error("the board has more rows than its size line says"))
                    }
                    None => Ok(Some((lines, size))),
                }
            }
            _ => {
                let height =
                    1 + self.lines.by_ref().take_while(|&line| !rows.is_blank(line)).count();
                let width = rows.width(first).map_err(ReadError::in_first_row)?;
                Ok(Some((start, size(height, width)?)))
            }
        }
    }

    /// Moves past empty lines and titles, but not past a line that could be a mistyped row.
    fn skip_titles(&mut self) {
        let rows = self.rows;
        self.lines.pass_over(|line| rows.is_blank(line));
        let mut ahead = self.lines.clone().filter(|&line| !rows.is_blank(line));
        let width = ahead.find_map(|line| {
            two_numbers(line).map(|(_, cols)| cols).or_else(|| rows.width(line).ok())
        });
        if let Some(width) = width {
            self.lines.pass_over(|line| rows.is_blank(line) || is_title(line, rows, width));
        }
    }
}

/// Whether a line is far from any row of `width` squares.
fn is_title(line: Line<'_>, rows: Rows, width: usize) -> bool {
    if LOOSE.width(line).is_ok() || two_numbers(line).is_some() {
        return false;
    }
    let words = || line.text.split(SEPARATORS).filter(|word| !word.is_empty());
    let square_words = words().filter(|word| {
        is_mine(word) || (word.len() == 1 && word.chars().all(|letter| ALPHABET.knows(letter)))
    });
    let is_spaced_row = words().count() == width && square_words.count() * 2 >= width;
    let has_mine_cell = rows.delimiter.is_some_and(|mark| {
        line.text.split(mark).any(|cell| is_mine(cell.trim_matches(SEPARATORS)))
    });
    if is_spaced_row || has_mine_cell {
        return false;
    }
    let count = |keep: fn(char) -> bool| {
        words().flat_map(str::chars).filter(|&letter| keep(letter)).count()
    };
    let (len, known, drawn) = (
        count(|_| true),
        count(|letter| ALPHABET.knows(letter)),
        count(|letter| "*#._".contains(letter)),
    );
    match (line.has_word(), len == width) {
        (true, true) => drawn == 0 && known * 2 < len,
        (true, false) => drawn * 2 < len,
        (false, _) => known * 2 < len && len.abs_diff(width) > 1,
    }
}

pub(super) fn two_numbers(line: Line<'_>) -> Option<(usize, usize)> {
    // The length keeps this from reading all of a long row.
    let text = Some(line.trimmed()).filter(|text| text.len() < 64)?;
    let mut words = text.split(SEPARATORS).filter(|word| !word.is_empty());
    let numbers = (number(words.next()?)?, number(words.next()?)?);
    words.next().is_none().then_some(numbers)
}

/// Whether two numbers are clues in a board's top row, and not a `rows cols` line.
fn is_top_row(numbers: (usize, usize), mut below: Lines<'_>) -> bool {
    let second = below.next().filter(|line| !line.trimmed().is_empty());
    match (numbers, second) {
        ((0, 0), _) => true,
        ((1, 1), Some(second)) => LOOSE.width(second) != Ok(1),
        // Both readings can be whole boards. Clues in the top row are written like those below it.
        ((2, 2), Some(second)) => {
            let mut squares = second.trimmed().split(SEPARATORS).filter(|word| !word.is_empty());
            squares.next().is_some_and(is_mine)
                && squares.next().is_some_and(is_mine)
                && below.next().is_none_or(|third| !third.text.contains('.'))
        }
        _ => false,
    }
}

pub(super) fn is_mine(word: &str) -> bool {
    matches!(word, "*" | "#" | "x" | "X" | "-1")
}
