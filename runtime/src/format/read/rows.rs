//! From lines of squares to a board, for the formats that draw one.

use super::lines::{Line, Lines};
use crate::board::squares::Board;
use crate::clues::MINE;
use crate::clues::count_clues;
use crate::format::error::{Cause, ReadError};
use crate::size::Size;
use crate::storage::Owned;

/// A safe square that shows no clue.
pub(super) const SAFE: i8 = 9;
/// A safe square that is not written at all: a space, or an empty cell.
pub(super) const BLANK: i8 = 10;
/// A mine that the player does not know of, where the text is a position in play.
pub(super) const UNFOUND_MINE: i8 = -2;
const SEPARATOR: i8 = 11;
const UNKNOWN: i8 = 12;
/// A second square in one cell.
const CROWDED: i8 = 13;

/// What each byte stands for: a clue, a negative number for a mine, or one of the values above.
pub(super) struct Alphabet {
    meanings: [i8; 256],
    help: &'static str,
}

impl Alphabet {
    /// Digits are clues, and separators nothing, unless `letters` says otherwise.
    pub const fn new(letters: &[(&str, i8)], help: &'static str) -> Self {
        let mut alphabet = Self { meanings: [UNKNOWN; 256], help };
        let mut clue = 0;
        while clue <= 8 {
            alphabet.meanings[b'0' as usize + clue] = clue as i8;
            clue += 1;
        }
        alphabet.with(&[(" \t,;\"", SEPARATOR)]).with(letters)
    }

    const fn with(mut self, mut letters: &[(&str, i8)]) -> Self {
        while let [(spellings, meaning), rest @ ..] = letters {
            let mut spellings = spellings.as_bytes();
            while let [spelling, others @ ..] = spellings {
                (self.meanings[*spelling as usize], spellings) = (*meaning, others);
            }
            letters = rest;
        }
        self
    }
}

/// How a board's rows are written.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    pub alphabet: &'static Alphabet,
    /// Set where each cell between these is one square, and an empty cell is [`BLANK`].
    pub delimiter: Option<u8>,
}

impl Notation {
    const MARKS: [(&str, i8); 2] = [("*#xX", MINE), ("._", SAFE)];
    const HELP: &str = "write * for a mine, and . or its clue for a safe square";

    /// Separators mean nothing: the squares are whatever stands between them.
    pub const GRID: Self = Self::of(&Alphabet::new(&Self::MARKS, Self::HELP));
    pub const SPACES: Self = Self::of(
        &Alphabet::new(
            &Self::MARKS,
            "write * for a mine, and a space or its clue for a safe square",
        )
        .with(&[(" ", BLANK), ("\t,;\"", UNKNOWN)]),
    );
    pub const BITS: Self = Self::of(&Alphabet::new(
        &[("1", MINE), ("0", SAFE), ("2345678", UNKNOWN)],
        "write 1 for a mine, and 0 for a safe square",
    ));

    pub const fn of(alphabet: &'static Alphabet) -> Self {
        Self { alphabet, delimiter: None }
    }

    const fn has_spaces(self) -> bool {
        self.alphabet.meanings[b' ' as usize] == BLANK
    }

    /// Whether a safe square may be left unwritten.
    pub const fn has_blanks(self) -> bool {
        self.delimiter.is_some() || self.has_spaces()
    }

    /// Each square of a line, with its byte offset.
    #[inline(always)]
    pub fn squares(self, line: Line<'_>) -> Squares<'_> {
        let (mut text, mut offset) = (line.text, 0);
        // Quotes keep an editor from trimming the spaces that are squares.
        if self.has_spaces()
            && let Some((indent, quoted)) = text.split_once('"')
            && let Some(row) = quoted.trim_end_matches([',', ' ']).strip_suffix('"')
            && indent.trim().is_empty()
        {
            offset = indent.len() + 1;
            text = &text[..offset + row.len()];
        }
        Squares { notation: self, bytes: text.as_bytes(), offset }
    }

    /// The number of squares on a line.
    pub fn width(self, line: Line<'_>) -> Result<usize, ReadError> {
        let mut width = 0;
        for (meaning, offset) in self.squares(line) {
            if meaning >= UNKNOWN {
                let found = line.text[offset..].chars().next().unwrap_or_default();
                return Err(line.at(offset).error(match meaning {
                    CROWDED => "this cell holds more than one square".into(),
                    _ => Cause::UnknownSquare { found, help: self.alphabet.help },
                }));
            }
            width += 1;
        }
        Ok(width)
    }

    pub fn check_width(self, line: Line<'_>, expected: usize) -> Result<(), ReadError> {
        let found = self.width(line)?;
        if found == expected {
            return Ok(());
        }
        let excess = self.squares(line).nth(expected).map_or(line.text.len(), |(_, offset)| offset);
        Err(line.at(excess).error(Cause::Count { of: "squares in this row", expected, found }))
    }

    /// Checks the length of a line, and tells whether `visit` held for any of its squares.
    #[inline]
    pub fn scan_row(
        self,
        line: Line<'_>,
        row: &mut [i8],
        visit: impl Fn(&mut i8, i8) -> bool,
    ) -> Result<bool, ReadError> {
        // The usual row has a byte for each square. No branch here depends on which square it is.
        let (bytes, meanings) = (line.text.as_bytes(), &self.alphabet.meanings);
        let (mut at, mut col, mut is_usual, mut held) = (0, 0, true, false);
        if let Some(delimiter) = self.delimiter {
            while at < bytes.len() && col < row.len() {
                let (byte, has_square) = (bytes[at], bytes[at] != delimiter);
                let meaning = [BLANK, meanings[byte as usize]][has_square as usize];
                held |= visit(&mut row[col], meaning);
                at += has_square as usize;
                is_usual &= meaning <= BLANK && (at == bytes.len() || bytes[at] == delimiter);
                (at, col) = (at + 1, col + 1);
            }
            if at == bytes.len() && col + 1 == row.len() {
                held |= visit(&mut row[col], BLANK);
                (at, col) = (at + 1, col + 1);
            }
            is_usual &= at == bytes.len() + 1;
        } else {
            // What `Display` prints is taken a field at a time.
            if bytes.len() == 3 * row.len() && !self.has_spaces() {
                let fields = bytes.as_chunks::<3>().0;
                while col < fields.len()
                    && fields[col][0] == b' '
                    && fields[col][1] == b' '
                    && meanings[fields[col][2] as usize] <= SAFE
                {
                    held |= visit(&mut row[col], meanings[fields[col][2] as usize]);
                    col += 1;
                }
                at = 3 * col;
            }
            while at < bytes.len() && is_usual {
                let meaning = meanings[bytes[at] as usize];
                if meaning <= BLANK && col < row.len() {
                    held |= visit(&mut row[col], meaning);
                    col += 1;
                } else {
                    is_usual = meaning == SEPARATOR;
                }
                at += 1;
            }
        }
        if is_usual && col == row.len() {
            return Ok(held);
        }
        self.check_width(line, row.len())?;
        Ok(row
            .iter_mut()
            .zip(self.squares(line))
            .fold(false, |held, (square, (meaning, _))| held | visit(square, meaning)))
    }

    /// Refuses rows that are too short, so that the text bounds what is allocated for them.
    pub fn check_room(self, lines: &Lines<'_>, size: Size) -> Result<(), ReadError> {
        // A small board is not worth another pass.
        let rows = if size.area() > usize::from(u16::MAX) { size.rows } else { 0 };
        let mut short = lines.clone().take(rows).filter(|line| line.text.len() + 1 < size.cols);
        short.try_for_each(|line| self.check_width(line, size.cols))
    }

    /// Reads a board from its first line on, and checks the clues that are written out.
    pub fn board<S: Owned>(self, lines: &Lines<'_>, size: Size) -> Result<Board<S>, ReadError> {
        self.check_room(lines, size)?;
        let mut storage = S::zeroed(size).map_err(|error| lines.place().error(error))?;
        self.fill(lines, size, storage.squares_mut())?;
        Ok(Board(storage))
    }

    fn fill(self, lines: &Lines<'_>, size: Size, squares: &mut [i8]) -> Result<(), ReadError> {
        let mut has_clues = false;
        for (row, line) in squares.chunks_exact_mut(size.cols).zip(lines.clone()) {
            has_clues |= self.scan_row(line, row, |square, meaning| {
                *square = meaning >> 7;
                is_clue(meaning)
            })?;
        }
        count_clues(squares, size);
        if !has_clues {
            return Ok(());
        }
        #[expect(clippy::needless_bitwise_bool, reason = "a branch would be mispredicted")]
        let is_wrong = |square: &mut i8, meaning: i8| is_clue(meaning) & (meaning != *square);
        for (row, line) in squares.chunks_exact_mut(size.cols).zip(lines.clone()) {
            if self.scan_row(line, row, is_wrong)? {
                for (mines, (found, offset)) in row.iter_mut().zip(self.squares(line)) {
                    if is_wrong(mines, found) {
                        return Err(line
                            .at(offset)
                            .error(Cause::WrongClue { found, mines: *mines }));
                    }
                }
            }
        }
        Ok(())
    }
}

pub(super) struct Squares<'a> {
    notation: Notation,
    bytes: &'a [u8],
    offset: usize,
}

impl Squares<'_> {
    /// Moves past one character, and gives its meaning.
    #[inline(always)]
    fn letter(&mut self) -> i8 {
        let meanings = &self.notation.alphabet.meanings;
        let (meaning, len) = match self.bytes[self.offset..] {
            [b'-', b'1', ..] if meanings[b'1' as usize] == 1 => (MINE, 2),
            // A no-break space.
            [0xC2, 0xA0, ..] => (meanings[b' ' as usize], 2),
            _ => (meanings[self.bytes[self.offset] as usize], 1),
        };
        self.offset += len;
        meaning
    }
}

impl Iterator for Squares<'_> {
    type Item = (i8, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(i8, usize)> {
        let Some(delimiter) = self.notation.delimiter else {
            while self.offset < self.bytes.len() {
                let (offset, meaning) = (self.offset, self.letter());
                if meaning != SEPARATOR {
                    return Some((meaning, offset));
                }
            }
            return None;
        };
        if self.offset > self.bytes.len() {
            return None;
        }
        let mut cell = (BLANK, self.offset);
        while self.offset < self.bytes.len() && self.bytes[self.offset] != delimiter {
            cell = match (cell.0, self.offset, self.letter()) {
                (UNKNOWN, ..) | (.., SEPARATOR) => cell,
                (BLANK, offset, meaning) | (_, offset, meaning @ UNKNOWN) => (meaning, offset),
                _ => (CROWDED, cell.1),
            };
        }
        self.offset += 1;
        Some(cell)
    }
}

#[inline(always)]
pub(super) const fn is_clue(meaning: i8) -> bool {
    meaning as u8 <= 8
}

/// Whether it is a square at all.
pub(super) const fn is_square(meaning: i8) -> bool {
    meaning <= BLANK
}
