//! The numbered lines of a text, however it was saved, and whether or not all of it has arrived.

use core::cell::Cell;

use super::marks::Marks;
use crate::format::error::{Cause, Place, ReadError};

/// What may stand between squares. Spreadsheets put quotes around cells.
pub(super) const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '"', '\u{A0}'];

pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The place of a byte of this line.
    #[inline]
    pub fn at(self, offset: usize) -> Place {
        let column = self.text.char_indices().take_while(|&(index, _)| index < offset).count() + 1;
        Place::Text { line: self.number, column }
    }

    /// Where a part of this line's text starts.
    pub fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn place_of(self, part: &str) -> Place {
        self.at(self.offset_of(part))
    }

    /// The place of the first thing on this line.
    pub fn start(self) -> Place {
        self.at(self.text.find(|letter| !SEPARATORS.contains(&letter)).unwrap_or(0))
    }

    /// Without the separators at its ends.
    #[inline]
    pub fn unpadded(self) -> &'a str {
        let is_padding = |byte: &u8| Marks::of_byte(*byte).any(Marks::SEPARATORS);
        let ends = [self.text.as_bytes().first(), self.text.as_bytes().last()];
        if ends.into_iter().flatten().any(is_padding) {
            self.text.trim_matches(SEPARATORS)
        } else {
            self.text
        }
    }

    /// The same, and without brackets around it.
    #[inline]
    pub fn trimmed(self) -> &'a str {
        let text = self.unpadded();
        if !text.starts_with(['[', ']']) {
            return text;
        }
        text.trim_matches(|letter| SEPARATORS.contains(&letter) || matches!(letter, '[' | ']'))
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self.text.as_bytes().trim_ascii_start(), [b'[' | b']', ..])
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(SEPARATORS).filter(|word| !word.is_empty())
    }

    pub fn marks(self) -> Marks {
        Marks::of(if self.is_bracketed() { self.trimmed() } else { self.text })
    }

    /// Whether it holds nothing but separators.
    pub fn is_bare(self) -> bool {
        self.text.bytes().all(|byte| Marks::of_byte(byte).any(Marks::SEPARATORS))
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub fn is_empty_cells(self) -> bool {
        self.is_bare() && self.marks().any(!Marks::SPACE)
    }

    /// Whether it only keeps rows apart, or holds them together as a bracket does.
    #[inline]
    pub fn is_filler(self) -> bool {
        self.text.bytes().all(|byte| byte == b' ')
            || self.is_bracketed() && self.trimmed().is_empty()
    }

    /// Whether it is spaced as `Display` prints.
    #[inline]
    pub fn is_printed(self) -> bool {
        let (fields, rest) = self.text.as_bytes().as_chunks();
        rest.is_empty()
            && fields
                .iter()
                .all(|field| matches!(field, [b' ', b' ', b'#' | b'_' | b'.' | b'0'..=b'8']))
    }
}

/// How far a reader has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// The whole lines that are behind it.
    pub lines: usize,
    /// The characters behind it on its own line. Only JSON stops within a line.
    #[cfg(feature = "json")]
    pub column: usize,
}

#[derive(Clone)]
pub(super) struct Lines<'a> {
    pub rest: &'a str,
    pub cursor: Cursor,
    /// While more text may follow, this is set as soon as anyone looks at the end of `rest`. What
    /// they make of the text is then thrown away, so no result depends on where a text was cut.
    cut_short: Option<&'a Cell<bool>>,
}

impl<'a> Lines<'a> {
    pub fn new(rest: &'a str, cursor: Cursor, cut_short: Option<&'a Cell<bool>>) -> Self {
        Self { rest, cursor, cut_short }
    }

    pub fn note_end(&self) {
        self.cut_short.inspect(|cut_short| cut_short.set(true));
    }

    pub fn is_cut_short(&self) -> bool {
        self.cut_short.is_some_and(Cell::get)
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }

    pub fn next_if(&mut self, take: impl FnOnce(Line<'a>) -> bool) -> Option<Line<'a>> {
        let mut ahead = self.clone();
        let line = ahead.next().filter(|&line| take(line))?;
        *self = ahead;
        Some(line)
    }

    /// Takes the bare lines up to an empty one, and gives the first.
    #[inline]
    pub fn take_bare(&mut self) -> Option<Line<'a>> {
        let is_taken = |line: Line<'_>| line.is_bare() && !line.text.is_empty();
        let first = self.next_if(is_taken)?;
        while self.next_if(is_taken).is_some() {}
        Some(first)
    }

    /// Takes the rows that a header announces, with any empty lines among them.
    #[inline]
    pub fn take_rows(&mut self, expected: usize) -> Result<Span<'a>, ReadError> {
        let from = self.clone();
        let found = self.by_ref().filter(|line| !line.is_filler()).take(expected).count();
        Cause::check_count("rows", expected, found).map_err(|cause| self.place().error(cause))?;
        Ok(from.until(self))
    }

    /// The lines from here up to a later place.
    pub fn until(self, end: &Self) -> Span<'a> {
        Span { len: end.cursor.lines - self.cursor.lines, from: self }
    }

    /// The start of the next line.
    pub fn place(&self) -> Place {
        Place::Text { line: self.cursor.lines + 1, column: 1 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        let (text, rest) = self.rest.split_at(line_len(self.rest.as_bytes()));
        let ending = match rest.as_bytes() {
            // The longest is what a CRLF file becomes when it is converted once more.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            undecided @ ([] | [b'\r'] | [b'\r', b'\r']) => {
                self.note_end();
                undecided.len().min(1)
            }
            _ => 1,
        };
        if self.rest.is_empty() {
            return None;
        }
        self.rest = &rest[ending..];
        self.cursor = Cursor {
            lines: self.cursor.lines + 1,
            #[cfg(feature = "json")]
            column: 0,
        };
        // Files that were joined have a mark at each start.
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Some(Line { number: self.cursor.lines, text })
    }
}

/// Some lines that follow one another.
#[derive(Clone)]
pub(super) struct Span<'a> {
    pub from: Lines<'a>,
    pub len: usize,
}

impl<'a> Span<'a> {
    pub fn lines(&self) -> core::iter::Take<Lines<'a>> {
        self.from.clone().take(self.len)
    }

    pub fn marks(&self) -> Marks {
        self.lines().fold(Marks::NONE, |marks, line| marks | line.marks())
    }
}

/// The bytes before the first CR or LF.
#[inline]
fn line_len(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 0xFF;
    let (words, mut word) = (bytes.as_chunks().0, 0);
    while word < words.len() {
        let eight = u64::from_le_bytes(words[word]);
        let (cr, lf) = (eight ^ (ONES * b'\r' as u64), eight ^ (ONES * b'\n' as u64));
        // Taking 1 from each byte sets a clear top bit first where the byte was 0.
        let found = (cr.wrapping_sub(ONES) & !cr | lf.wrapping_sub(ONES) & !lf) & ONES << 7;
        if found != 0 {
            return 8 * word + found.trailing_zeros() as usize / 8;
        }
        word += 1;
    }
    8 * word + bytes[8 * word..].iter().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count()
}

/// A number written in digits alone. One too large to count with reads as the largest there is.
#[inline]
pub(super) fn number(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}
