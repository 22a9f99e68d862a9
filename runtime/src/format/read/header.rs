//! The numbers that may stand above a grid: `rows cols`, with the mines or not, or a line for each.

use super::alphabet::Alphabet;
use super::lines::{Line, Lines, number};
use super::marks::Marks;
use super::notation::Notation;
use super::titles::is_title;
use crate::format::error::{Cause, Place, ReadError};
use crate::format::names::Format;
use crate::size::Size;

const SIZE_OR_ROW: Cause = Cause::Ambiguous(
    "if this line is the size, remove it; if it is a row, write the rows without spaces",
);

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub place: Place,
    pub size: Size,
    pub mines: Option<usize>,
}

/// Up to three numbers, and how many. Only spaces part them, since a spreadsheet has no header.
#[inline]
pub(super) fn numbers(line: Line<'_>) -> Option<([usize; 3], usize)> {
    /// This keeps it from reading all of a long row.
    const LONGEST: usize = 100;
    let text = Some(line.text).filter(|text| text.len() < LONGEST)?;
    let (mut numbers, mut len) = ([0; 3], 0);
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        *numbers.get_mut(len)? = number(word.trim())?;
        len += 1;
    }
    (len > 0).then_some((numbers, len))
}

/// Takes a header, if one is next. Numbers that can be the top row too are one only if they fit the
/// rows below and nothing else does.
#[inline]
pub(super) fn take(
    lines: &mut Lines<'_>,
    alphabet: &'static Alphabet,
    from: Format,
) -> Result<Option<Header>, ReadError> {
    let mut below = lines.clone();
    let Some((line, ([rows, mut cols, mines], len))) =
        below.next().and_then(|line| Some((line, numbers(line)?)))
    else {
        return Ok(None);
    };
    let width = |row| Notation::of(row, alphabet).width(row);
    if len == 1 {
        let second = below.next().and_then(|second| Some((numbers(second)?, width(second))));
        let third = below.clone().find(|row| !row.is_bare()).map(width);
        match second {
            Some((([number, ..], 1), digits)) if third == Some(number) && digits != number => {
                cols = number;
            }
            _ => return Ok(None),
        }
    } else if rows.min(cols) == 0
        || width(line) == len && is_top_row(line, &below, (rows, cols), alphabet, from)?
    {
        return Ok(None);
    }
    let size = Size::new(rows, cols).map_err(|error| line.start().error(error))?;
    *lines = below;
    Ok(Some(Header { place: line.start(), size, mines: (len == 3).then_some(mines) }))
}

/// For a line of two or three digits.
#[inline]
fn is_top_row(
    line: Line<'_>,
    below: &Lines<'_>,
    size: (usize, usize),
    alphabet: &'static Alphabet,
    from: Format,
) -> Result<bool, ReadError> {
    let rows = below
        .clone()
        .take_while(|&row| !row.is_bare() && !is_title(row, alphabet))
        .take(size.0 + 1);
    let (own, is_bits) =
        (Notation::of(line, alphabet), line.marks().is_bits() && alphabet.has_mines());
    let Some(next) = rows.clone().next() else {
        let next = below.clone().find(|row| !row.is_bare()).filter(|&row| !is_title(row, alphabet));
        return match next.filter(|&row| Notation::of(row, alphabet).width(row) == size.1) {
            Some(row) if is_bits && !row.marks().is_bits() => Err(line.start().error(SIZE_OR_ROW)),
            row => Ok(is_bits || row.is_none()),
        };
    };
    let marks = rows.clone().fold(Marks::NONE, |marks, row| marks | row.marks());
    let has_clues = alphabet.in_step_with(marks).any(Marks::DIGITS)
        && !(alphabet.has_mines() && marks.is_bits());
    if !(has_clues || is_bits)
        || Notation::of(next, alphabet).separator != own.separator
        || own.width(next) != own.width(line)
    {
        return Ok(false);
    }
    // What `Display` prints always reads as itself.
    if (rows.count(), own.width(line)) != size || from == Format::Text || line.is_printed() {
        return Ok(true);
    }
    Err(line.start().error(SIZE_OR_ROW))
}
