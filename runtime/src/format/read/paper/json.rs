//! Reading a paper puzzle from JSON: an object with `clues`, or those rows alone.

use alloc::vec::Vec;

use crate::format::error::{Cause, ReadError};
use crate::format::read::json::{place, value};
use crate::format::read::lines::Lines;
use crate::format::serde::clue_solver;
use crate::solver::player::SolverBuf;

/// Only `clues` is needed, and `cells` is never looked at.
#[derive(Default, serde::Deserialize)]
#[serde(expecting = "an object with `clues`")]
struct Object {
    rows: Option<usize>,
    cols: Option<usize>,
    mines: Option<usize>,
    clues: Vec<Vec<Option<i8>>>,
}

pub(super) fn read(lines: &mut Lines<'_>) -> Result<SolverBuf, ReadError> {
    let start = place(lines);
    let object = if lines.rest.starts_with('[') {
        Object { clues: value(lines)?, ..Object::default() }
    } else {
        value(lines)?
    };
    object.solver().map_err(|cause| start.error(cause))
}

impl Object {
    fn solver(&self) -> Result<SolverBuf, Cause> {
        let solver = clue_solver(&self.clues, self.mines)?;
        let size = solver.size();
        Cause::check_count("rows", self.rows.unwrap_or(size.rows), size.rows)?;
        Cause::check_count("columns", self.cols.unwrap_or(size.cols), size.cols)?;
        Ok(solver)
    }
}
