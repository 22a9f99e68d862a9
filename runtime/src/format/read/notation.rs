//! Which notation a drawing is in. Where two would give different boards, that is an error.

use super::block::{Block, Shape};
use super::lines::{Line, Span, number};
use super::marks::Marks;
use super::rows::{BLANK, Notation, is_clue, is_square};
use crate::format::error::{Cause, ReadError};
use crate::format::names::Format;

const SPACES_OR_TEXT: Cause = Cause::Ambiguous(
    "if its spaces are safe squares, say `from = spaces`; if they only separate or indent, say `from = text`",
);
const CELLS_OR_MARGIN: Cause = Cause::Ambiguous(
    "if the empty cells around it are safe squares, say `from = csv`; if they are a margin, remove them",
);
const NUMBERS_OR_SQUARES: Cause = Cause::Ambiguous(
    "if these are numbers, write them as -1 and 0 to 8; if each character is a square, say `from = text`",
);

impl<'a> Block<'a> {
    /// The notation, and the lines that are rows in it.
    pub fn notation(&self, from: Format) -> Result<(Notation, &Span<'a>), ReadError> {
        if from == Format::Spaces {
            return Ok((Notation::SPACES, &self.rows));
        }
        let refuse = |cause| Err(self.top_row.start().error(cause));
        let plain = letters(self.marks, from);
        plain.width(self.top_row)?;
        let writes_safe_squares = self.marks.any(Marks::WRITTEN_SAFE);
        if from == Format::Grid && !writes_safe_squares && self.spaces_could_be_squares() {
            return refuse(SPACES_OR_TEXT);
        }
        let cells = Notation { delimiter: self.marks.delimiter(), ..plain };
        let is_indented = || self.rows.lines().all(|line| !line.text.trim().contains('\t'));
        let has_margin = self.shape != Shape::Framed(0, 0) || self.with_blanks.len > self.rows.len;
        let blanks_count = match self.shape {
            Shape::Free => false,
            _ if writes_safe_squares && cells.delimiter == Some(b'\t') && is_indented() => false,
            Shape::Gapped => true,
            Shape::Framed(..) if writes_safe_squares || !has_margin => false,
            Shape::Framed(..) => match clues_with_blanks(cells, &self.with_blanks) {
                Clues::Wrong => false,
                _ if from == Format::Csv => true,
                Clues::None if cells.delimiter != Some(b'\t') || !self.could_be_indented() => true,
                _ => return refuse(CELLS_OR_MARGIN),
            },
        };
        if blanks_count {
            Ok((cells, &self.with_blanks))
        } else if from != Format::Text && self.could_be_numbers() {
            refuse(NUMBERS_OR_SQUARES)
        } else {
            Ok((plain, &self.rows))
        }
    }

    fn could_be_indented(&self) -> bool {
        matches!(self.shape, Shape::Framed(_, 0))
            && self.with_blanks.len == self.rows.len
            && self.top_row.words().count() == 1
    }

    fn spaces_could_be_squares(&self) -> bool {
        // What `Display` prints always reads as itself.
        let is_printed = |line: Line<'_>| {
            let (fields, rest) = line.text.as_bytes().as_chunks();
            rest.is_empty()
                && fields.iter().all(|field| matches!(field, [b' ', b' ', b'#' | b'1'..=b'8']))
        };
        let has_blank = |line| Notation::SPACES.squares(line).any(|(square, _)| square == BLANK);
        // Bits that hold no 0 are all mines, and so the same in every row.
        let is_uneven = || {
            self.rows
                .lines()
                .any(|line| line.trimmed() != self.top_row.trimmed() || line.text.ends_with(' '))
        };
        self.with_blanks.lines().any(has_blank)
            && !self.rows.lines().all(is_printed)
            && (clues_with_blanks(Notation::SPACES, &self.with_blanks) != Clues::Wrong
                || self.marks.only(Marks::ONE | Marks::SPACE) && is_uneven())
    }

    /// Whether characters that touch could be one number, such as `0.0` or a row's own.
    fn could_be_numbers(&self) -> bool {
        let is_long = |word: &str| word.len() > 1 && word != "-1";
        let is_decimal = |line: Line<'_>| {
            let parts = line.trimmed().trim_start_matches('-').split_once('.');
            parts.is_some_and(|(whole, zeros)| {
                whole.len() == 1 && number(whole).is_some() && number(zeros) == Some(0)
            })
        };
        self.marks.any(Marks::DIGIT)
            && (self.top_row.words().nth(1).is_some() && self.top_row.words().any(is_long)
                || self.marks.any(Marks::DOT) && self.rows.lines().all(is_decimal))
    }
}

pub(super) fn letters(marks: Marks, from: Format) -> Notation {
    if marks.is_bits() || from == Format::Bits { Notation::BITS } else { Notation::GRID }
}

#[derive(PartialEq, Eq)]
enum Clues {
    None,
    Right,
    Wrong,
}

/// How the clues stand if blanks are squares. A writer of clues leaves only zeros blank, and an
/// editor may trim the spaces that end a row.
fn clues_with_blanks(notation: Notation, rows: &Span<'_>) -> Clues {
    let (mut has_clue, mut is_wrong) = (false, false);
    let (mut above, mut lines) = (None, rows.lines().peekable());
    while let Some(line) = lines.next() {
        let mut rows = [above, Some(line), lines.peek().copied()]
            .map(|line| line.map(|line| notation.squares(line)));
        // The mines in a column of the three rows, and the square in its middle.
        let mut column = || {
            let squares = rows.each_mut().map(|row| row.as_mut()?.next().map(|(square, _)| square));
            (squares.iter().flatten().filter(|&&square| square < 0).count() as i8, squares[1])
        };
        let (mut left, mut here) = (0, column());
        while let (mines, Some(square)) = here {
            here = column();
            let expected = if square == BLANK { 0 } else { square };
            has_clue |= is_clue(square);
            is_wrong |= is_clue(expected) && expected != left + mines + here.0;
            if !is_square(square) || (has_clue && is_wrong) {
                return Clues::Wrong;
            }
            left = mines;
        }
        above = Some(line);
    }
    if has_clue { Clues::Right } else { Clues::None }
}
