//! Reading `mine`: a line `WIDTHxHEIGHTxMINES`, the rows, and then any remarks.

use super::heading::take_rows;
use super::lines::{Line, Lines, Span, number};
use super::rows::{Alphabet, Notation, SAFE, UNFOUND_MINE};
use super::title::has_word;

use crate::clues::{MINE, count_mines};
use crate::format::error::{Cause, Place, ReadError};
use crate::format::found::Found;
use crate::size::Size;
#[cfg(feature = "alloc")]
use crate::solver::player::SolverBuf;
use crate::storage::{Allocated, Flat};

const ROWS: Notation = Notation::of(&Alphabet::new(
    &[("Hh.", SAFE), ("Ff?m", UNFOUND_MINE), ("M", MINE)],
    "write 0 to 8 for an open square, H for a hidden one, F for a flag, or M for a known mine",
));

fn header(line: Line<'_>) -> Option<[usize; 3]> {
    let mut numbers = line.trimmed().split(['x', 'X']).map(|word| number(word.trim()));
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}

/// Whether the next lines are in this format. `1x2x1` is a row of a drawing too, but no row that
/// has a letter of this format can follow it there, nor one of another length.
pub(super) fn starts_here(lines: &Lines<'_>) -> bool {
    let mut lines = lines.clone();
    let Some((line, [cols, ..])) = lines.next().and_then(|line| Some((line, header(line)?))) else {
        return false;
    };
    let is_attached = lines.peek().is_some_and(|next| !next.is_bare());
    lines.skip_bare();
    let drawn_width = Notation::GRID.width(line);
    drawn_width.is_err()
        || lines.next().is_some_and(|next| {
            let has_letter =
                next.text.contains(['H', 'h', 'F', 'f', 'M', 'm', '?']) && !has_word(next.text);
            has_letter || (is_attached && ROWS.width(next) == Ok(cols) && drawn_width != Ok(cols))
        })
}

struct Saved<'a> {
    header: Place,
    size: Size,
    mines: usize,
    rows: Span<'a>,
}

impl<'a> Saved<'a> {
    fn take(lines: &mut Lines<'a>) -> Result<Self, ReadError> {
        let place = lines.peek().map_or(lines.place(), Line::start);
        let [cols, rows, mines] = lines
            .next()
            .and_then(header)
            .ok_or(place.error("expected a line WIDTHxHEIGHTxMINES, such as 9x9x10"))?;
        let size = Size::new(rows, cols).map_err(|error| place.error(error))?;
        lines.skip_bare();
        let rows = take_rows(lines, rows)?;
        ROWS.check_room(&rows.from, size)?;
        while let Some(remark) = lines.next_if(|line| !line.is_bare() && header(line).is_none()) {
            if !is_remark(remark) {
                return Err(remark
                    .start()
                    .error("the board has more rows than its first line says"));
            }
        }
        Ok(Self { header: place, size, mines, rows })
    }
}

/// Whether a line after the last row is far from being one more.
pub(super) fn is_remark(line: Line<'_>) -> bool {
    let letters = || line.words().flat_map(str::chars);
    let squares = letters().filter(|letter| "012345678HhFfMm?.*#_xX".contains(*letter)).count();
    let is_prose = has_word(line.text) && !line.text.contains("HH") && !line.text.contains("..");
    header(line).is_none() && (is_prose || 2 * squares < letters().count())
}

pub(super) fn board<B: Allocated>(lines: &mut Lines<'_>) -> Result<Found<B>, ReadError> {
    let Saved { header, size, mines, rows } = Saved::take(lines)?;
    let board = ROWS.board::<Flat<B>>(&rows.from, size);
    // A game in play fails at a clue too, but its count tells the cause.
    let recount = || {
        rows.lines().flat_map(|line| ROWS.squares(line)).filter(|&(square, _)| square < 0).count()
    };
    let found =
        board.as_ref().map_or_else(|_| recount(), |board| count_mines(board.0.squares.as_ref()));
    if found != mines {
        rows.lines().try_for_each(|line| ROWS.check_width(line, size.cols))?;
        let of = "mines (F, M or ?) for a whole board";
        return Err(header.error(Cause::Count { of, expected: mines, found }));
    }
    Ok(board?.into())
}

#[cfg(feature = "alloc")]
pub(super) fn position(lines: &mut Lines<'_>) -> Result<SolverBuf, ReadError> {
    let Saved { header, size, mines, rows } = Saved::take(lines)?;
    let mut solver = SolverBuf::new(size, mines).map_err(|error| header.error(error))?;
    let mut squares = alloc::vec![0; size.cols];
    for (row, line) in rows.lines().enumerate() {
        ROWS.scan_row(line, &mut squares, |square, meaning| {
            *square = meaning;
            false
        })?;
        for (col, &square) in squares.iter().enumerate() {
            if (MINE..SAFE).contains(&square) {
                solver.reveal((row, col), square).map_err(|error| header.error(error))?;
            }
        }
    }
    Ok(solver)
}
