//! Reading a puzz.link address as pzprjs does: `mines/[v:RULES/][FLAGS/]COLS/ROWS/BODY`.

use super::looks;
use crate::format::error::{Cause, ReadError};
use crate::format::read::lines::{Line, number};
use crate::size::Size;
use crate::solver::player::SolverBuf;
use crate::verdict::Verdict;

pub fn read(line: Line<'_>) -> Result<SolverBuf, ReadError> {
    let (genre, rest) = looks::address(line).unwrap_or_default();
    let unsupported =
        |name: &str, why| Err(line.place_of(name).error(Cause::Named(name.into(), why)));
    if !genre.eq_ignore_ascii_case("mines") {
        return unsupported(genre, "is another kind of address; only `mines` is read");
    }
    let mut parts = rest.split('/').peekable();
    if let Some(rules) = parts.next_if(|part| part.starts_with("v:")) {
        return unsupported(rules, "marks variant rules, and only the usual ones are solved");
    }
    // No flag changes this kind of puzzle.
    parts.next_if(|part| number(part).is_none());
    let (Some(cols), Some(rows), Some(body)) =
        (parts.next().and_then(number), parts.next().and_then(number), parts.next())
    else {
        return Err(line.start().error("an address ends in `mines/COLS/ROWS/` and then the clues"));
    };
    let in_size = |error| line.start().error(error);
    let size = Size::new(rows, cols).map_err(in_size)?;
    let (mut solver, mut index) = (SolverBuf::for_paper(size).map_err(in_size)?, 0);
    for (at, letter) in body.char_indices() {
        match letter.to_ascii_lowercase() {
            _ if index >= size.area() => break,
            clue @ '0'..='8' => {
                solver.reveal_on_board(size.position(index), clue as i8 - b'0' as i8);
            }
            '.' => solver.mark_on_board(size.position(index), Verdict::Safe),
            run @ 'g'..='z' => index += run as usize - 'g' as usize,
            _ => {
                let help = "an address has 0 to 8, `.`, and the letters from g to z";
                return Err(line
                    .place_of(&body[at..])
                    .error(Cause::UnknownSquare { found: letter, help }));
            }
        }
        index += 1;
    }
    Ok(solver)
}
