//! What stands above a board's rows: titles, and then a line `rows cols`.

use super::lines::{Line, Lines, Span, number};
use super::marks::Marks;
use super::one_line::opens_json;
use super::rows::Notation;
use super::title::{is_fence, is_title, next_title};
use crate::clues::MINE;
use crate::format::error::{Cause, ReadError};
use crate::format::names::Format;

pub(super) const COMMENT_OR_MINE: Cause =
    Cause::Ambiguous("if this `#` is a mine, write `*`; if it is an empty comment, remove it");
const SIZE_OR_CLUES: Cause = Cause::Ambiguous(
    "if this line is a row of clues, say `from = text`; if it is the size, remove it",
);

/// Takes the titles, with the empty comments and the rows of empty cells among them.
pub(super) fn take_titles<'a>(lines: &mut Lines<'a>) -> Result<Span<'a>, ReadError> {
    let (from, mut ahead) = (lines.clone(), lines.clone());
    let (mut in_comment, mut after_hash) = (false, false);
    // JSON may be one endless line.
    while !opens_json(ahead.rest) {
        if let Some(title) = next_title(&mut ahead) {
            in_comment = title.text.starts_with('#');
            let passed_any = title.number > lines.cursor.lines + 1;
            if (after_hash && !in_comment) || (passed_any && is_fence(title.text)) {
                break;
            }
            (*lines, after_hash) = (ahead.clone(), false);
        } else if let Some(hash) = ahead.next_if(Line::is_lone_hash) {
            match (in_comment, ahead.peek().is_none_or(Line::is_bare)) {
                (true, true) => return Err(hash.start().error(COMMENT_OR_MINE)),
                (true, false) => *lines = ahead.clone(),
                (false, _) => after_hash = true,
            }
        } else if ahead.next_if(Line::is_empty_cells).is_none() {
            break;
        }
    }
    Ok(from.until(lines))
}

pub(super) fn two_numbers(line: Line<'_>) -> Option<(usize, usize)> {
    // The first test keeps this from reading all of a long row.
    let is_near = line.text.trim_start().starts_with(|first: char| !"*.#_".contains(first));
    let mut words = is_near.then(|| line.words())?;
    let numbers = (number(words.next()?)?, number(words.next()?)?);
    words.next().is_none().then_some(numbers)
}

/// Takes a line `rows cols`. Two numbers can also be the top row of a board two squares wide.
pub(super) fn take_size_line(
    lines: &mut Lines<'_>,
    from: Format,
) -> Result<Option<(usize, usize)>, ReadError> {
    let mut below = lines.clone();
    let Some((line, numbers)) = below.next().and_then(|line| Some((line, two_numbers(line)?)))
    else {
        return Ok(None);
    };
    let is_size = match numbers {
        (0, 0 | 1) | (1, 0) => false,
        (1, 1) => holds_one_square(below.clone()),
        (2, 2) => holds_two_by_two(line, below.clone(), from)?,
        _ => true,
    };
    if is_size {
        *lines = below;
    }
    Ok(is_size.then_some(numbers))
}

/// Below `1 1`. A lone bit after an empty line is a board of its own.
fn holds_one_square(mut lines: Lines<'_>) -> bool {
    let is_attached = lines.peek().is_some_and(|line| !line.is_bare());
    lines.skip_bare();
    lines.next().is_some_and(|line| {
        Notation::GRID.width(line) == Ok(1) && (is_attached || number(line.trimmed()).is_none())
    })
}

/// Below `2 2`. As clues, those stand over two mines written apart, and no dot follows.
fn holds_two_by_two(
    numbers: Line<'_>,
    mut lines: Lines<'_>,
    from: Format,
) -> Result<bool, ReadError> {
    let is_two_mines = |line: Line<'_>| {
        line.words().count() == 2
            && Notation::GRID.squares(line).map(|(square, _)| square).eq([MINE; 2])
    };
    if lines.next_if(is_two_mines).is_none() || lines.peek().is_some_and(Line::is_empty_cells) {
        return Ok(true);
    }
    let is_row = |line: Line<'_>| !line.is_bare() && !is_title(line);
    let Some(second) = lines.next_if(is_row) else { return Ok(false) };
    // What `Display` prints always reads as itself.
    let is_text = from == Format::Text || numbers.text == "  2  2";
    match second.marks().any(Marks::DOT) {
        false if !is_text && lines.next_if(is_row).is_none() => {
            Err(numbers.start().error(SIZE_OR_CLUES))
        }
        has_dot => Ok(has_dot),
    }
}

/// Takes the rows that a header announces, without reading their squares yet.
pub(super) fn take_rows<'a>(lines: &mut Lines<'a>, rows: usize) -> Result<Span<'a>, ReadError> {
    let is_empty = |line: Line<'_>| line.text.trim_start_matches(' ').is_empty();
    while lines.next_if(is_empty).is_some() {}
    let from = lines.clone();
    for found in 0..rows {
        if lines.next_if(|line| !is_empty(line)).is_none() {
            return Err(lines.place().error(Cause::Count { of: "rows", expected: rows, found }));
        }
    }
    Ok(from.until(lines))
}
