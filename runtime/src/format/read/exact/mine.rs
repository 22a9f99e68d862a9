//! Reading `mine`: a line `WIDTHxHEIGHTxMINES`, the rows, and then any remarks.

use crate::format::error::ReadError;
use crate::format::read::alphabet::{BOARD, GAME, PLAIN};
use crate::format::read::grid::Grid;
use crate::format::read::header::Header;
use crate::format::read::lines::{Line, Lines, number};
use crate::format::read::notation::Notation;
use crate::format::read::titles::is_title;
use crate::size::Size;

#[inline]
fn header(line: Line<'_>) -> Option<[usize; 3]> {
    let mut numbers = line.trimmed().split(['x', 'X']).map(|word| number(word.trim()));
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}

/// Whether the next lines are in this format. `1x2x1` is a row of a drawing too, but no row that
/// has a letter of this format can follow it there, nor one of another length.
#[inline]
pub fn starts_here(lines: &Lines<'_>) -> bool {
    let mut lines = lines.clone();
    let Some((line, [cols, ..])) = lines.next().and_then(|line| Some((line, header(line)?))) else {
        return false;
    };
    let drawn = Notation::of(line, &BOARD);
    drawn.check(line, drawn.width(line)).is_err()
        || lines.find(|next| !next.is_bare()).is_some_and(|next| {
            let has_letter = next.text.contains(['H', 'h', 'F', 'f', 'M', 'm', '?']);
            let fits = Notation::of(next, &GAME).check(next, cols).is_ok();
            has_letter && !is_title(next, &BOARD)
                || fits && next.number == line.number + 1 && drawn.width(line) != cols
        })
}

#[inline]
pub fn take<'a>(lines: &mut Lines<'a>) -> Result<Grid<'a>, ReadError> {
    let place = lines.peek().map_or(lines.place(), Line::start);
    let [cols, rows, mines] = lines
        .next()
        .and_then(header)
        .ok_or(place.error("expected a line WIDTHxHEIGHTxMINES, such as 9x9x10"))?;
    let size = Size::new(rows, cols).map_err(|error| place.error(error))?;
    while lines.next_if(Line::is_bare).is_some() {}
    let rows = lines.take_rows(rows)?;
    let notation = Notation::of(rows.from.peek().expect("a size has a row"), &GAME);
    while let Some(remark) = lines.next_if(|line| !line.is_bare() && header(line).is_none()) {
        let letters = || remark.words().flat_map(str::bytes);
        let squares = letters().filter(|&letter| GAME.meanings[usize::from(letter)] <= PLAIN);
        if 2 * squares.count() >= letters().count()
            && (!is_title(remark, &BOARD) || remark.text.contains("HH"))
        {
            return Err(remark.start().error("there are more rows than the size above them says"));
        }
    }
    Ok(Grid {
        notation,
        size,
        header: Some(Header { place, size, mines: Some(mines) }),
        lines: rows,
    })
}
