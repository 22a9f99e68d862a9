//! Reading `text` and `grid`: boards as people draw, type and export them.

use core::str::FromStr;

use super::error::Cause;
use super::lines::{Line, Lines, SEPARATORS, number};
use super::rows::{Alphabet, BLANK, Rows};
use super::{Place, ReadError};
use crate::{Board, MINE, Owned, Size};

static ALPHABET: Alphabet = Alphabet::new(
    &[(b'*', MINE), (b'#', MINE), (b'x', MINE), (b'.', BLANK), (b'_', BLANK)],
    "write * for a mine, and . or its clue for a safe square",
);

/// Separators mean nothing: the squares are whatever stands between them.
static LOOSE: Rows = Rows { alphabet: &ALPHABET, delimiter: None };

/// Reads one board, as `Display` prints it or as rows of `*` and `.`.
impl<S: Owned> FromStr for Board<S> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = GridReader::new(text);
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
    pub fn new(text: &'a str) -> Self {
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&mark| text.contains(mark) && empty_cells_count(text, mark));
        Self { lines: Lines::new(text), rows: Rows { delimiter, ..LOOSE }, saw_header: false }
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
                Ok(Some((start, size(height, rows.width(first)?)?)))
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
    let words = || line.text.split(SEPARATORS).filter(|word| !word.is_empty());
    let square_words = words().filter(|word| {
        is_mine(word) || (word.len() == 1 && word.chars().all(|letter| ALPHABET.knows(letter)))
    });
    let is_spaced_row = words().count() == width && square_words.count() * 2 >= width;
    let has_mine_cell = rows.delimiter.is_some_and(|mark| {
        line.text.split(mark).any(|cell| is_mine(cell.trim_matches(SEPARATORS)))
    });
    if is_spaced_row || has_mine_cell || LOOSE.width(line).is_ok() || two_numbers(line).is_some() {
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

fn two_numbers(line: Line<'_>) -> Option<(usize, usize)> {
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

fn is_mine(word: &str) -> bool {
    matches!(word, "*" | "#" | "x" | "X" | "-1")
}

/// Whether the text is a spreadsheet's export in which an empty cell is a safe square.
///
/// Empty cells are a margin instead (indentation, or a trailing comma) where every row has the same
/// ones at its ends, none between, and the text shows that it writes its safe squares out.
fn empty_cells_count(text: &str, delimiter: char) -> bool {
    let is_row = |&line: &Line<'_>| !line.trimmed().is_empty() && LOOSE.width(line).is_ok();
    let (mut margin, mut only_margins, mut has_cells) = (None, true, false);
    let (mut has_blanks, mut has_clues, mut mine_at_margin) = (false, false, false);
    for line in Lines::new(text).filter(is_row) {
        let cells = || line.text.split(delimiter).map(|cell| cell.trim_matches(SEPARATORS));
        if cells().any(|cell| cell.len() > 1 && cell != "-1") {
            // Only a size line may hold more than a square in a cell.
            if two_numbers(line).is_none() {
                return false;
            }
            continue;
        }
        let is_empty = |cell: &&str| cell.is_empty();
        let (left, right) =
            (cells().take_while(is_empty).count(), cells().rev().take_while(is_empty).count());
        only_margins &= *margin.get_or_insert((left, right)) == (left, right);
        only_margins &= cells().filter(is_empty).count() == left + right;
        has_cells |=
            if delimiter == '\t' { line.text.trim_start() } else { line.text }.contains(delimiter);

        has_blanks |= line.text.contains(['.', '_', '0']);
        has_clues |= cells().any(|cell| number(cell).is_some());
        mine_at_margin |= left > 0 && cells().nth(left).is_some_and(is_mine);
        mine_at_margin |= right > 0 && cells().nth_back(right).is_some_and(is_mine);
    }
    // Where clues are written, an empty cell is a 0, and so cannot touch a mine.
    let written_out = has_blanks || (has_clues && mine_at_margin);
    let is_all_empty = margin.is_none() && delimiter != '\t';
    is_all_empty || (has_cells && !(written_out && only_margins))
}
