//! Reading anyone's paper puzzle: a grid of clues, a puzz.link address, or JSON.

use alloc::vec::Vec;

use super::lines::{Line, Lines, SEPARATORS, number};
use super::one_line::opens_json;
use super::reader::Grammar;
use super::title::{has_word, is_fence, is_title};
use crate::error::Error;
use crate::format::error::{Cause, Place, ReadError};
use crate::size::Size;
use crate::solver::player::SolverBuf;
use crate::verdict::Verdict;

const HELP: &str =
    "a paper puzzle has 0 to 8 for a clue, and `.`, `-` or `?` for a square without one";
const EMPTY_CELL: &str = "a cell is empty; write `.` for a square without a clue";
const HEADER_OR_CLUES: &str =
    "the first numbers may be the size, or clues; write the rows without spaces between squares";
const ONE_OR_MANY: &str = "these rows may be one puzzle, or one each; remove the empty lines, or put a line `rows cols` over each puzzle";

#[derive(Clone, Copy, Default)]
pub(super) struct Papers {
    #[cfg(feature = "json")]
    list: super::json::List,
}

impl Grammar for Papers {
    type Entry = SolverBuf;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<SolverBuf>, ReadError> {
        #[cfg(feature = "json")]
        if !self.is_complete() || opens_json(lines.rest) {
            return Ok(self
                .list
                .next(lines, super::json::value::<json::Paper>)?
                .map(|paper| paper.0));
        }
        if opens_json(lines.rest) {
            return Err(lines
                .place()
                .error(Cause::Unsupported("reading JSON needs the `json` feature")));
        }
        if lines.next_if(|line| !is_content(line)).is_some() {
            return Ok(None);
        }
        match lines.next_if(|line| address_in(line).is_some()) {
            Some(line) => address(line),
            None => grid(lines),
        }
        .map(Some)
    }

    #[cfg(feature = "json")]
    fn is_complete(&self) -> bool {
        self.list == super::json::List::Outside
    }
}

/// Whether a line is more than empty, a comment or a title. Dashes are squares here, and no rule.
fn is_content(line: Line<'_>) -> bool {
    let text = line.trimmed();
    let is_comment = text.starts_with('#') || text.starts_with("//") || is_fence(text);
    address_in(line).is_some()
        || !(line.is_bare() || is_comment || (has_word(text) && is_title(line)))
}

fn is_row(line: Line<'_>) -> bool {
    is_content(line) && address_in(line).is_none() && !opens_json(line.text)
}

/// What follows `mines/`, at the start of a line or in an address.
fn address_in(line: Line<'_>) -> Option<&str> {
    let text = line.trimmed();
    let rest = text.strip_prefix("mines/").or_else(|| Some(text.split_once("?mines/")?.1));
    rest.filter(|_| !text.starts_with('#'))?.split([' ', ')', '>']).next()
}

fn address(line: Line<'_>) -> Result<SolverBuf, ReadError> {
    let mut parts = address_in(line).unwrap_or_default().trim_end_matches('/').splitn(3, '/');
    let (Some(cols), Some(rows), Some(body)) =
        (parts.next().and_then(number), parts.next().and_then(number), parts.next())
    else {
        return Err(line.start().error("an address ends in `mines/COLS/ROWS/` and then the clues"));
    };
    let size = Size::new(rows, cols).map_err(|error| line.start().error(error))?;
    let (mut shown, mut squares) = (Vec::new(), 0);
    for (at, letter) in body.char_indices() {
        match letter.to_ascii_lowercase() {
            '0'..='8' | '.' => shown.push((squares, letter.to_digit(9))),
            run @ 'g'..='z' => squares += run as usize - 'g' as usize,
            _ => {
                let help = "an address has 0 to 8, `.`, and the letters from g to z";
                return Err(line
                    .place_of(&body[at..])
                    .error(Cause::UnknownSquare { found: letter, help }));
            }
        }
        squares += 1;
    }
    check_count("squares", size.area(), squares)
        .map_err(|cause| line.place_of(body).error(cause))?;
    let mut solver = SolverBuf::for_paper(size).map_err(|error| line.start().error(error))?;
    for (index, clue) in shown {
        match clue {
            Some(clue) => solver.reveal_on_board(size.position(index), clue as i8),
            None => solver.mark_on_board(size.position(index), Verdict::Safe),
        }
    }
    Ok(solver)
}

/// Numbers at the top are a header if only that reading fits, and clues if only the other does.
fn grid(lines: &mut Lines<'_>) -> Result<SolverBuf, ReadError> {
    let (mut below, top) = (lines.clone(), lines.peek());
    let with_header = header(&mut below).map(|header| under_header(header, &mut below));
    match (with_header, without_header(lines)) {
        (Some(Ok(_)), Ok(rows)) if rows.has_blanks() && !rows.is_own_output(top) => {
            Err(rows.start.error(Cause::Ambiguous(HEADER_OR_CLUES)))
        }
        (Some(Ok(_)), Ok(rows)) if rows.has_blanks() => rows.solver(None),
        (None, Ok(rows)) => rows.solver(None),
        (Some(Err(_)), Ok(rows)) if rows.has_blanks() || rows.is_own_output(top) => {
            rows.solver(None)
        }
        (Some(solver), _) => {
            *lines = below;
            solver
        }
        (None, Err(error)) => Err(error),
    }
}

/// The rows, the columns and any mines, on one line, or the first two on a line each.
fn header(lines: &mut Lines<'_>) -> Option<(Size, Option<usize>)> {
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

fn under_header(
    (size, mines): (Size, Option<usize>),
    lines: &mut Lines<'_>,
) -> Result<SolverBuf, ReadError> {
    let mut rows = Rows::new(lines, Some(size.cols));
    while rows.count < size.rows {
        lines.skip_bare();
        let Some(line) = lines.next_if(is_row) else { break };
        rows.push(line)?;
    }
    // A row too many would otherwise begin another puzzle.
    let extra = lines
        .clone()
        .take_while(|&line| is_row(line) && line.words().any(|word| number(word).is_none()))
        .count();
    check_count("rows", size.rows, rows.count + extra).map_err(|cause| rows.start.error(cause))?;
    rows.solver(mines)
}

fn without_header(lines: &mut Lines<'_>) -> Result<Rows, ReadError> {
    let mut rows = Rows::new(lines, None);
    while let Some(line) = lines.next_if(is_row) {
        rows.push(line)?;
    }
    let mut ahead = lines.clone();
    if ahead.peek().is_some_and(|line| !line.is_bare() && !is_content(line))
        && ahead.nth(1).is_some_and(|line| rows.could_take(line))
    {
        return Err(lines
            .place()
            .error("words stand between two rows; put an empty line between puzzles"));
    }
    let mut ahead = lines.clone();
    if let Some(line) = ahead.next_if(Line::is_empty_cells)
        && ahead.any(is_row)
    {
        return Err(line.start().error(EMPTY_CELL));
    }
    let mut ahead = lines.clone();
    ahead.skip_bare();
    let is_next_alike = ahead.next().is_some_and(|line| rows.could_take(line));
    if is_next_alike && (rows.count == 1 || !ahead.next().is_some_and(is_row)) {
        return Err(rows.start.error(Cause::Ambiguous(ONE_OR_MANY)));
    }
    Ok(rows)
}

/// One that comes before something. It may be a square or a margin.
fn empty_cell(line: Line<'_>) -> Option<&str> {
    let mut cells = line.text.trim_end_matches(SEPARATORS).split([',', ';', '\t']);
    cells.find(|cell| cell.trim_matches(SEPARATORS).is_empty())
}

struct Rows {
    start: Place,
    clues: Vec<Option<i8>>,
    cols: Option<usize>,
    count: usize,
}

impl Rows {
    fn new(lines: &Lines<'_>, cols: Option<usize>) -> Self {
        Self { start: lines.place(), clues: Vec::new(), cols, count: 0 }
    }

    fn push(&mut self, line: Line<'_>) -> Result<(), ReadError> {
        if let Some(cell) = empty_cell(line) {
            return Err(line.place_of(cell).error(EMPTY_CELL));
        }
        let (before, is_spaced) = (self.clues.len(), line.words().nth(1).is_some());
        for word in line.words() {
            for (at, found) in word.char_indices() {
                let place = || line.place_of(&word[at..]);
                self.clues.push(match found {
                    '.' | '-' | '?' => None,
                    '0'..='8' => Some(found as i8 - b'0' as i8),
                    _ => return Err(place().error(Cause::UnknownSquare { found, help: HELP })),
                });
                if is_spaced && at > 0 {
                    return Err(
                        place().error("some squares of this row are apart, and some together")
                    );
                }
            }
        }
        let found = self.clues.len() - before;
        self.count += 1;
        check_count("squares in this row", *self.cols.get_or_insert(found), found)
            .map_err(|cause| line.start().error(cause))
    }

    fn could_take(&self, line: Line<'_>) -> bool {
        is_row(line) && Self { clues: Vec::new(), ..*self }.push(line).is_ok()
    }

    fn has_blanks(&self) -> bool {
        self.clues.contains(&None)
    }

    /// What `text` and `grid` print always reads as itself.
    fn is_own_output(&self, top: Option<Line<'_>>) -> bool {
        top.is_some_and(|line| {
            self.cols == Some(line.text.len())
                || (line.text.starts_with("  ") && self.cols == Some(line.text.len() / 3))
        })
    }

    fn solver(&self, mines: Option<usize>) -> Result<SolverBuf, ReadError> {
        let size = Size::new(self.count, self.cols.unwrap_or(0));
        size.and_then(|size| solver(size, self.clues.iter().copied(), mines))
            .map_err(|error| self.start.error(error))
    }
}

fn solver(
    size: Size,
    clues: impl Iterator<Item = Option<i8>>,
    mines: Option<usize>,
) -> Result<SolverBuf, Error> {
    let mut solver = SolverBuf::for_paper(size)?;
    for (position, clue) in size.positions().zip(clues) {
        clue.inspect(|&clue| solver.reveal_on_board(position, clue));
    }
    mines.inspect(|&mines| solver.set_mine_count(mines));
    Ok(solver)
}

fn check_count(of: &'static str, expected: usize, found: usize) -> Result<(), Cause> {
    if expected == found { Ok(()) } else { Err(Cause::Count { of, expected, found }) }
}

#[cfg(feature = "json")]
mod json {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use super::{Cause, Size, SolverBuf, check_count, solver};

    #[derive(serde::Deserialize)]
    #[serde(try_from = "Object")]
    pub struct Paper(pub SolverBuf);

    /// Only `clues` is needed, and `cells` is never looked at.
    #[derive(serde::Deserialize)]
    #[serde(expecting = "an object with `clues`")]
    struct Object {
        rows: Option<usize>,
        cols: Option<usize>,
        mines: Option<usize>,
        clues: Vec<Vec<Option<u8>>>,
    }

    impl Object {
        fn solver(&self) -> Result<SolverBuf, Cause> {
            let size = Size::new(
                self.clues.len(),
                self.cols.or(self.clues.first().map(Vec::len)).unwrap_or(0),
            )?;
            check_count("rows", self.rows.unwrap_or(size.rows), size.rows)?;
            self.clues
                .iter()
                .try_for_each(|row| check_count("squares in a row", size.cols, row.len()))?;
            let clues = self.clues.iter().flatten();
            if clues.clone().any(|&clue| clue > Some(8)) {
                return Err("a clue is a number from 0 to 8, or null".into());
            }
            Ok(solver(size, clues.map(|clue| clue.map(u8::cast_signed)), self.mines)?)
        }
    }

    impl TryFrom<Object> for Paper {
        type Error = String;

        fn try_from(object: Object) -> Result<Self, String> {
            object.solver().map(Self).map_err(|cause| cause.to_string())
        }
    }
}
