//! Telling which kind of paper puzzle comes next.

use super::kinds::{is_content, is_stray_label};
use super::{address, grid};
use crate::format::error::{Cause, ReadError};
#[cfg(feature = "json")]
use crate::format::read::json::List;
use crate::format::read::lines::Lines;
use crate::format::read::one_line::opens_json;
use crate::format::read::reader::Grammar;
use crate::solver::player::SolverBuf;

#[derive(Clone, Copy, Default)]
pub(crate) struct Papers {
    above: grid::Above,
    #[cfg(feature = "json")]
    list: List,
}

impl Grammar for Papers {
    type Entry = SolverBuf;

    fn next(&mut self, lines: &mut Lines<'_>) -> Result<Option<SolverBuf>, ReadError> {
        #[cfg(feature = "json")]
        if !self.is_complete() || opens_json(lines.rest) {
            return self.list.next(lines, super::json::read);
        }
        if opens_json(lines.rest) {
            let cause = Cause::Unsupported("reading JSON needs the `json` feature");
            return Err(lines.place().error(cause));
        }
        let is_label = is_stray_label(lines, self.above.cols);
        if let Some(line) = lines.next_if(|line| is_label || !is_content(line)) {
            self.above.is_title = !line.is_bare() && !is_label;
            return Ok(None);
        }
        let solver = match lines.next_if(address::is_on) {
            Some(line) => address::read(line),
            None => grid::read(lines, self.above),
        }?;
        self.above = grid::Above { cols: Some(solver.size().cols), is_title: false };
        Ok(Some(solver))
    }

    #[cfg(feature = "json")]
    fn is_complete(&self) -> bool {
        self.list == List::Outside
    }
}
