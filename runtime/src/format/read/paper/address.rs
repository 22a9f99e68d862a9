//! Reading a puzz.link address.

use alloc::vec::Vec;

use crate::format::error::{Cause, ReadError};
use crate::format::read::lines::{Line, number};
use crate::size::Size;
use crate::solver::player::SolverBuf;
use crate::verdict::Verdict;

pub(super) fn is_on(line: Line<'_>) -> bool {
    after_genre(line).is_some()
}

/// What follows `mines/`, at the start of a line or in a puzz.link address.
fn after_genre(line: Line<'_>) -> Option<&str> {
    let text = line.trimmed();
    let after_name = |query| {
        let (name, rest) = str::split_once(query, '/')?;
        ["mines", "mines_edit"].iter().any(|known| name.eq_ignore_ascii_case(known)).then_some(rest)
    };
    let rest = text.split('?').find_map(after_name).filter(|_| !text.starts_with('#'))?;
    rest.split([' ', ')', '>']).next()
}

pub(super) fn read(line: Line<'_>) -> Result<SolverBuf, ReadError> {
    let mut parts = after_genre(line).unwrap_or_default().trim_end_matches('/').splitn(3, '/');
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
    Cause::check_count("squares", size.area(), squares)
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
