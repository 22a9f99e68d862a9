//! What each line around a grid of clues is. A line that may be a row is never skipped.

use alloc::vec::Vec;

use super::address;
use crate::format::read::lines::{Line, Lines, SEPARATORS, number};
use crate::format::read::one_line::opens_json;
use crate::format::read::title::{has_word, is_fence, is_title};
use crate::size::Size;

/// Whether a line is more than empty, a comment or a title.
pub(super) fn is_content(line: Line<'_>) -> bool {
    let text = line.trimmed();
    let holds_only_squares =
        || line.words().all(|word| word.bytes().all(|byte| b"#.-?012345678".contains(&byte)));
    let is_comment = text == "#" || text.starts_with('#') && !holds_only_squares();
    let is_underline = text.bytes().all(|byte| byte == b'=');
    let is_prose = text.starts_with("//") || is_fence(text) || has_word(text) && is_title(line);
    address::is_on(line) || !(line.is_bare() || is_comment || is_underline || is_prose)
}

pub(super) fn is_row(line: Line<'_>) -> bool {
    is_content(line) && !address::is_on(line) && !opens_json(line.text)
}

/// A label is a rule, a date, a size or a puzzle's number: `---`, `2024-05-01`, `5x5`, `1.` or `# 1`.
/// Many are rows too.
pub(super) fn is_label(line: Line<'_>) -> bool {
    let text = line.trimmed().trim_start_matches(['#', ' ']);
    let mut numbers = text.trim_end_matches(['.', ')', ':']).split(['-', '/', 'x']);
    text.bytes().all(|byte| byte == b'-') || numbers.all(|part| number(part).is_some())
}

/// Whether a line is more than a square too long or too short to be a row.
pub(super) fn misfits(line: Line<'_>, cols: usize) -> bool {
    width(line).abs_diff(cols) > 1
}

fn width(line: Line<'_>) -> usize {
    line.words().map(str::len).sum()
}

/// Whether a label is written with something that a row beside it does not use.
pub(super) fn is_unlike(label: Line<'_>, row: Line<'_>) -> bool {
    ['#', '-', '/', 'x', ')', ':']
        .iter()
        .any(|&mark| label.text.contains(mark) && !row.text.contains(mark))
}

/// Whether the next line is a label that is no part of the puzzle below, or else of the one above.
pub(super) fn is_stray_label(lines: &Lines<'_>, cols_above: Option<usize>) -> bool {
    let mut ahead = lines.clone();
    let Some(label) = ahead.next_if(|line| is_row(line) && is_label(line)) else { return false };
    if header(&mut lines.clone()).is_some() {
        return false;
    }
    let is_dashes = |line: Line<'_>| line.trimmed().bytes().all(|byte| byte == b'-');
    let underline = ahead.next_if(|line| !line.is_bare() && is_dashes(line)).unwrap_or(label);
    let header_cols = header(&mut ahead.clone()).map(|(size, _)| size.cols);
    match ahead.find(|&line| is_content(line)) {
        Some(row) if is_row(row) => {
            let is_apart = row.number > underline.number + 1 || is_unlike(underline, row);
            is_apart && misfits(label, header_cols.unwrap_or_else(|| width(row)))
        }
        Some(_) => true,
        None => cols_above.is_some_and(|cols| misfits(label, cols)),
    }
}

/// The rows, the columns and any mines, on one line, or the first two on a line each.
pub(super) fn header(lines: &mut Lines<'_>) -> Option<(Size, Option<usize>)> {
    let mut numbers = || {
        let line =
            lines.find(|&line| is_content(line)).filter(|&line| empty_cell(line).is_none())?;
        line.words().take(4).map(number).collect::<Option<Vec<_>>>()
    };
    let (rows, cols, mines) = match *numbers()? {
        [rows, cols] => (rows, cols, None),
        [rows, cols, mines] => (rows, cols, Some(mines)),
        [rows] => (rows, *<[usize; 1]>::try_from(numbers()?).ok()?.first()?, None),
        _ => return None,
    };
    Some((Size::new(rows, cols).ok()?, mines))
}

/// One that comes before something. It may be a square or a margin.
pub(super) fn empty_cell(line: Line<'_>) -> Option<&str> {
    let mut cells = line.text.trim_end_matches(SEPARATORS).split([',', ';', '\t']);
    cells.find(|cell| cell.trim_matches(SEPARATORS).is_empty())
}
