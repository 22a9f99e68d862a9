//! Whether the gaps in a drawn board mean anything.

use super::ReadError;
use super::grid::{LOOSE, is_mine, two_numbers};
use super::lines::{DELIMITERS, Line, Lines, SEPARATORS, number};

/// The delimiter, if the text is a spreadsheet's export in which an empty cell is a safe square.
pub(super) fn cell_delimiter(text: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&mark| text.contains(mark) && empty_cells_count(text, mark))
}

/// Empty cells are a margin instead (indentation, or a trailing comma) where every row has the same
/// ones at its ends, none between, and the text shows that it writes its safe squares out.
fn empty_cells_count(text: &str, delimiter: char) -> bool {
    let (mut margin, mut only_margins, mut has_rows, mut has_cells) = (None, true, false, false);
    let (mut has_blanks, mut has_clues, mut mine_at_margin) = (false, false, false);
    let (mut after_empty_row, mut after_mine) = (false, false);
    for line in Lines::new(text).filter(|&line| LOOSE.width(line).is_ok()) {
        let cells = || line.text.split(delimiter).map(|cell| cell.trim_matches(SEPARATORS));
        let is_empty = |cell: &&str| cell.is_empty();
        let (is_delimited, has_mine) = (line.text.contains(delimiter), cells().any(is_mine));
        let is_empty_row = is_delimited && line.trimmed().is_empty();
        mine_at_margin |= (has_mine && after_empty_row) || (is_empty_row && after_mine);
        (after_empty_row, after_mine) = (is_empty_row, has_mine);
        if line.trimmed().is_empty() {
            continue;
        }
        has_rows = true;

        let left = cells().take_while(is_empty).count();
        let right = cells().rev().take_while(is_empty).count();
        let has_gap = cells().filter(is_empty).count() > left + right;
        // Drawn rows and size lines put several squares between delimiters, and need no margin.
        let is_drawn = cells().any(|cell| cell.len() > 1 && cell != "-1");
        if is_drawn && (!has_gap || two_numbers(line).is_some()) {
            continue;
        }
        only_margins &= !has_gap && *margin.get_or_insert((left, right)) == (left, right);
        has_cells |= is_delimited && (delimiter != '\t' || line.text.trim_start().contains('\t'));
        has_blanks |= line.text.contains(['.', '_', '0']);
        has_clues |= cells().any(|cell| number(cell).is_some());
        mine_at_margin |= left > 0 && cells().nth(left).is_some_and(is_mine);
        mine_at_margin |= right > 0 && cells().nth_back(right).is_some_and(is_mine);
    }
    // Where clues are written, an empty cell is a 0, and so cannot touch a mine.
    let written_out = has_blanks || (has_clues && mine_at_margin);
    (!has_rows && delimiter != '\t') || (has_cells && !(written_out && only_margins))
}

/// Refuses a drawing in which spaces seem to stand for safe squares. Dropping them as separators
/// would give a smaller board that is all mines.
pub(super) fn refuse_spaces_as_squares(text: &str) -> Result<(), ReadError> {
    let lines = || Lines::new(text).filter(|line| !line.has_word());
    let is_bare = |line: Line<'_>| line.text.bytes().all(|byte| byte == b'*' || byte == b' ');
    if !(text.contains('*') && text.contains(' ') && lines().all(is_bare)) {
        return Ok(());
    }
    let Some(first) = lines().find(|line| line.text.contains('*')) else { return Ok(()) };
    // The first line of a string in source code has no indentation, and the last may have only that.
    let indent = lines().skip(1).find(|line| line.text.contains('*')).map(Line::indent);
    let mut lines = lines().peekable();
    while let Some(line) = lines.next() {
        let is_regular = match line.trimmed() {
            "" => line.text.is_empty() || lines.peek().is_none(),
            row => {
                let is_aligned = indent.is_none_or(|indent| indent == line.indent())
                    || (line.start() == first.start() && line.indent() == 0);
                let is_even = !row.contains(' ') || row.split(' ').all(|word| word == "*");
                is_aligned
                    && is_even
                    && row.contains(' ') == first.trimmed().contains(' ')
                    && !line.text.ends_with(' ')
            }
        };
        if !is_regular {
            return Err(line
                .at(line.text.find(' ').unwrap_or(0))
                .error("a space is not a square; write . for a safe one"));
        }
    }
    Ok(())
}
