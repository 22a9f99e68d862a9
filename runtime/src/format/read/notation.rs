//! From a line to its squares.

use super::alphabet::{Alphabet, BLANK, SEPARATOR, UNKNOWN};
use super::lines::Line;
use super::marks::Marks;
use crate::clues::MINE;
use crate::format::error::{Cause, ReadError};

/// A square that is not parted from the last as the notation says.
const MISPLACED: i8 = UNKNOWN + 1;

pub(super) const EMPTY_CELL: &str = "a cell is empty; write every square, as in `.,1,.`";

/// How a grid's rows are written.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub alphabet: &'static Alphabet,
    /// What stands between two squares, unless they touch.
    pub separator: Option<u8>,
    /// The empty cells before each row. Without a margin, blanks are squares.
    pub margin: Option<usize>,
}

impl Notation {
    /// That of a row whose squares are all written.
    #[inline]
    pub fn of(row: Line<'_>, alphabet: &'static Alphabet) -> Self {
        let marks = Marks::of(row.trimmed());
        let separator = marks.delimiter().or(marks.any(Marks::SPACE).then_some(b' '));
        let notation = Self { alphabet, separator, margin: None };
        Self { margin: Some(notation.margin_of(row)), ..notation }
    }

    /// Tabs only indent, unless they part the squares.
    #[inline]
    pub fn margin_of(self, row: Line<'_>) -> usize {
        let before = row.text.bytes().take(row.offset_of(row.trimmed()));
        before.filter(|&byte| matches!(byte, b',' | b';') || Some(byte) == self.delimiter()).count()
    }

    fn delimiter(self) -> Option<u8> {
        self.separator.filter(|&byte| byte != b' ')
    }

    /// The part of a line that holds its squares.
    #[inline]
    fn text_of(self, line: Line<'_>) -> &str {
        if self.margin.is_some() {
            return line.trimmed();
        }
        // Quotes keep an editor from trimming the spaces that are squares.
        let quoted =
            line.text.trim_ascii_start().strip_prefix('"').filter(|_| self.separator.is_none());
        let row = quoted.and_then(|row| row.trim_end_matches([',', ' ']).strip_suffix('"'));
        row.unwrap_or(line.text)
    }

    /// The meaning of each square of a line, with its byte offset.
    #[inline]
    pub fn squares(self, line: Line<'_>) -> Squares<'_> {
        let text = self.text_of(line);
        let (offset, delimiter) = (line.offset_of(text), self.delimiter());
        let bytes = &line.text.as_bytes()[..offset + text.len()];
        Squares { notation: self, delimiter, bytes, offset, is_parted: true }
    }

    #[inline]
    pub fn width(self, line: Line<'_>) -> usize {
        self.squares(line).count()
    }

    /// Fails at the first thing that keeps a line from being a row of this width.
    #[inline]
    pub fn check(self, line: Line<'_>, expected: usize) -> Result<(), ReadError> {
        let first = |is_wrong: &dyn Fn(i8) -> bool| {
            self.squares(line).find(|&(meaning, _)| is_wrong(meaning)).map(|(_, offset)| offset)
        };
        let (offset, cause) = if let Some(offset) = first(&|meaning| meaning == UNKNOWN) {
            let found = line.text[offset..].chars().next().unwrap_or_default();
            (offset, Cause::UnknownSquare { found, help: self.alphabet.help })
        } else if let Some(offset) = first(&|meaning| meaning == MISPLACED) {
            let before = line.text[..offset].trim_end_matches('"').bytes().next_back();
            let [own, found] = [self.separator, before]
                .map(|byte| byte.map_or(Marks::NONE, Marks::of_byte) & Marks::SEPARATORS);
            (offset, Cause::Mixed([own.name(), found.name()]))
        } else if self.margin.is_some_and(|margin| margin != self.margin_of(line)) {
            (0, EMPTY_CELL.into())
        } else if let Some(offset) = self.margin.and_then(|_| first(&|meaning| meaning == BLANK)) {
            (offset, EMPTY_CELL.into())
        } else {
            let excess = self.squares(line).nth(expected).map(|(_, offset)| offset);
            match Cause::check_count("squares in this row", expected, self.width(line)) {
                Ok(()) => return Ok(()),
                Err(cause) => (excess.unwrap_or(line.text.len()), cause),
            }
        };
        Err(line.at(offset).error(cause))
    }

    /// [Checks](Self::check) a line, and tells whether `visit` held for any square and its meaning.
    #[inline]
    pub fn read(
        self,
        line: Line<'_>,
        row: &mut [i8],
        visit: impl Fn(&mut i8, i8) -> bool + Copy,
    ) -> Result<bool, ReadError> {
        let (bytes, gaps) = (self.text_of(line).as_bytes(), row.len() - 1);
        let evenly = match (self.separator, bytes.len().wrapping_sub(gaps + 1)) {
            (None, 0) => self.read_evenly::<1>(bytes, row, visit),
            (Some(_), extra) if extra == gaps => self.read_evenly::<2>(bytes, row, visit),
            (Some(_), extra) if extra == 2 * gaps => self.read_evenly::<3>(bytes, row, visit),
            _ => None,
        };
        let (mut held, mut is_right) = (evenly == Some(true), true);
        if evenly.is_none() {
            let (mut squares, most) = (self.squares(line), BLANK - i8::from(self.margin.is_some()));
            for square in &mut *row {
                let (meaning, _) = squares.next().unwrap_or((UNKNOWN, 0));
                (held, is_right) = (held | visit(square, meaning), is_right && (meaning <= most));
            }
            is_right &= squares.next().is_none();
        }
        if !is_right || self.margin.is_some_and(|margin| margin != self.margin_of(line)) {
            self.check(line, row.len())?;
        }
        Ok(held)
    }

    /// The usual row has a square at every first, second or third byte, and needs no branch.
    #[inline]
    fn read_evenly<const STEP: usize>(
        self,
        bytes: &[u8],
        row: &mut [i8],
        visit: impl Fn(&mut i8, i8) -> bool,
    ) -> Option<bool> {
        let (meanings, separator) = (&self.alphabet.meanings, self.separator.unwrap_or(0));
        let ((first, row), meaning) = (row.split_first_mut()?, meanings[bytes[0] as usize]);
        let (fields, len) = (&bytes[1..].as_chunks::<STEP>().0[..row.len()], row.len());
        let (mut is_right, mut held, mut at) = (meaning <= BLANK, visit(first, meaning), 0);
        while at < len {
            let (field, meaning) = (&fields[at], meanings[fields[at][STEP - 1] as usize]);
            is_right &= meaning <= BLANK;
            is_right &= STEP < 2 || field[0] == separator;
            is_right &= STEP < 3 || field[1] == b' ';
            held |= visit(&mut row[at], meaning);
            at += 1;
        }
        is_right.then_some(held)
    }
}

pub(super) struct Squares<'a> {
    notation: Notation,
    delimiter: Option<u8>,
    bytes: &'a [u8],
    offset: usize,
    /// Whether the line or a cell has just begun.
    is_parted: bool,
}

impl Iterator for Squares<'_> {
    type Item = (i8, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(i8, usize)> {
        let (Notation { alphabet, separator, .. }, mut gap) = (self.notation, None);
        while self.offset < self.bytes.len() {
            let (offset, byte) = (self.offset, self.bytes[self.offset]);
            let (meaning, len, byte) =
                match (alphabet.meanings[byte as usize], &self.bytes[offset..]) {
                    (UNKNOWN, [b'-', b'1', ..]) if alphabet.has_mines() => (MINE, 2, byte),
                    (UNKNOWN, [0xC2, 0xA0, ..]) => (alphabet.meanings[b' ' as usize], 2, b' '),
                    (meaning, _) => (meaning, 1, byte),
                };
            self.offset += len;
            if meaning != SEPARATOR {
                let is_parted = core::mem::take(&mut self.is_parted) || gap == separator;
                return Some((
                    if is_parted || meaning == UNKNOWN { meaning } else { MISPLACED },
                    offset,
                ));
            } else if Some(byte) == self.delimiter {
                if core::mem::replace(&mut self.is_parted, true) {
                    return Some((BLANK, offset));
                }
            } else if byte != b'"' && gap.is_none_or(|gap| gap == b' ') {
                gap = Some(byte);
            }
        }
        (self.delimiter.is_some() && core::mem::take(&mut self.is_parted))
            .then_some((BLANK, self.offset))
    }
}
