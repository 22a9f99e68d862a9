//! From lines of squares to a board, for the formats that draw one.

use super::ReadError;
use super::error::Cause;
use super::lines::{DELIMITERS, Line, Lines, SEPARATORS};
use crate::{Board, MINE, Owned, Size};

/// A safe square that shows no clue.
pub(super) const BLANK: i8 = 9;
/// A mine that is only the player's flag, where the text is a position in play.
#[cfg(feature = "alloc")]
pub(super) const FLAGGED: i8 = -2;
const SEPARATOR: i8 = 10;
const UNKNOWN: i8 = 11;

/// What each byte stands for: a clue, a negative number for a mine, or one of the values above.
pub(super) struct Alphabet {
    meanings: [i8; 256],
    help: &'static str,
}

impl Alphabet {
    pub const fn new(mut letters: &[(u8, i8)], help: &'static str) -> Self {
        let mut meanings = [UNKNOWN; 256];
        let mut index = 0;
        while index < 9 {
            meanings[b'0' as usize + index] = index as i8;
            if index < SEPARATORS.len() && SEPARATORS[index].is_ascii() {
                meanings[SEPARATORS[index] as usize] = SEPARATOR;
            }
            index += 1;
        }
        while let [(letter, meaning), rest @ ..] = letters {
            meanings[letter.to_ascii_lowercase() as usize] = *meaning;
            meanings[letter.to_ascii_uppercase() as usize] = *meaning;
            letters = rest;
        }
        Self { meanings, help }
    }

    pub fn knows(&self, letter: char) -> bool {
        letter.is_ascii() && self.meanings[letter as usize] != UNKNOWN
    }
}

/// How a file writes its rows.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub alphabet: &'static Alphabet,
    /// Set where each cell between these is one square, and an empty cell is safe.
    pub delimiter: Option<char>,
}

impl Rows {
    pub fn is_blank(self, line: Line<'_>) -> bool {
        line.trimmed().is_empty()
            && self.delimiter.is_none_or(|delimiter| !line.text.contains(delimiter))
    }

    /// The number of squares on a line.
    pub fn width(self, line: Line<'_>) -> Result<usize, ReadError> {
        self.scan(line, |_, _, _| {})
    }

    /// Gives each square's column, meaning and byte offset to `visit`, and counts them.
    #[inline]
    fn scan(
        self,
        line: Line<'_>,
        mut visit: impl FnMut(usize, i8, usize),
    ) -> Result<usize, ReadError> {
        let Some(delimiter) = self.delimiter else {
            return self.scan_part(line, 0, line.text.len(), visit);
        };
        if let (false, Some(offset)) = (line.text.contains(delimiter), line.text.find(DELIMITERS)) {
            return Err(line
                .at(offset)
                .error("the other rows have another separator; use the same throughout"));
        }
        let (mut col, mut start) = (0, 0);
        for cell in line.text.split(delimiter) {
            let mut square = (BLANK, start);
            if self.scan_part(line, start, start + cell.len(), |_, meaning, offset| {
                square = (meaning, offset);
            })? > 1
            {
                return Err(line.at(start).error("this cell holds more than one square"));
            }
            visit(col, square.0, square.1);
            (col, start) = (col + 1, start + cell.len() + 1);
        }
        Ok(col)
    }

    #[inline]
    fn scan_part(
        self,
        line: Line<'_>,
        mut offset: usize,
        end: usize,
        mut visit: impl FnMut(usize, i8, usize),
    ) -> Result<usize, ReadError> {
        let (bytes, mut col) = (&line.text.as_bytes()[..end], 0);
        while offset < bytes.len() {
            let meaning = self.alphabet.meanings[bytes[offset] as usize];
            if meaning < SEPARATOR {
                visit(col, meaning, offset);
                col += 1;
            } else if meaning == UNKNOWN {
                // The two things that take two bytes.
                match bytes[offset..] {
                    [b'-', b'1', ..] => {
                        visit(col, MINE, offset);
                        col += 1;
                    }
                    [0xC2, 0xA0, ..] => {}
                    _ => {
                        let found = line.text[offset..].chars().next().unwrap_or_default();
                        return Err(line
                            .at(offset)
                            .error(Cause::UnknownSquare { found, help: self.alphabet.help }));
                    }
                }
                offset += 1;
            }
            offset += 1;
        }
        Ok(col)
    }

    /// Takes the rows that a header announces, without reading their squares yet.
    pub fn take<'a>(self, lines: &mut Lines<'a>, rows: usize) -> Result<Lines<'a>, ReadError> {
        lines.pass_over(|line| self.is_blank(line));
        let first = lines.clone();
        for found in 0..rows {
            let place = lines.end();
            if lines.next().is_none_or(|line| self.is_blank(line)) {
                return Err(place.error(Cause::Count { of: "rows", expected: rows, found }));
            }
        }
        Ok(first)
    }

    /// Gives every row to `visit` as [`Self::scan`] does, and checks its length.
    #[inline]
    pub fn scan_row(
        self,
        line: Line<'_>,
        cols: usize,
        mut visit: impl FnMut(usize, i8, usize),
    ) -> Result<(), ReadError> {
        let mut excess = line.text.len();
        let found = self.scan(line, |col, meaning, offset| {
            if col < cols {
                visit(col, meaning, offset);
            } else if col == cols {
                excess = offset;
            }
        })?;
        if found == cols {
            return Ok(());
        }
        Err(line.at(excess).error(Cause::Count {
            of: "squares in this row",
            expected: cols,
            found,
        }))
    }

    /// Reads a board from its first line on, and checks the clues that are written out.
    pub fn board<S: Owned>(self, lines: &Lines<'_>, size: Size) -> Result<Board<S>, ReadError> {
        let place = lines.peek().map_or(lines.end(), Line::start);
        let mut storage = S::zeroed(size).map_err(|error| place.error(error))?;
        let has_clues = self.read_mines(lines.clone(), size, storage.squares_mut())?;
        let board = Board::with_clues(storage);
        if has_clues {
            self.check_clues(lines.clone(), size, board.as_slice())?;
        }
        Ok(board)
    }

    fn read_mines(
        self,
        lines: Lines<'_>,
        size: Size,
        squares: &mut [i8],
    ) -> Result<bool, ReadError> {
        let mut has_clues = false;
        for (row, line) in squares.chunks_exact_mut(size.cols).zip(lines) {
            self.scan_row(line, row.len(), |col, meaning, _| {
                row[col] = meaning >> 7;
                has_clues |= is_clue(meaning);
            })?;
        }
        Ok(has_clues)
    }

    fn check_clues(self, lines: Lines<'_>, size: Size, squares: &[i8]) -> Result<(), ReadError> {
        for (row, line) in squares.chunks_exact(size.cols).zip(lines) {
            let mut wrong = None;
            self.scan_row(line, row.len(), |col, found, offset| {
                // A mine equals its square too, so neither test is hard to predict.
                if found.max(MINE) != row[col] && found != BLANK {
                    wrong.get_or_insert((offset, Cause::WrongClue { found, mines: row[col] }));
                }
            })?;
            if let Some((offset, cause)) = wrong {
                return Err(line.at(offset).error(cause));
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn is_clue(meaning: i8) -> bool {
    meaning as u8 <= 8
}
