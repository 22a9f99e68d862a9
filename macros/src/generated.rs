//! `minefield!`.

use minefield_runtime::Error;
use syn::Result;

use crate::arguments::Arguments;
use crate::expand::{Constant, Krate};
use crate::heap::HeapBoard;
use crate::request::{Request, Signature};

const MINEFIELD: Signature = Signature {
    usage: "minefield!(rows, cols, seed)",
    leading: 0,
    options: &["mines", "density", "safe", "start"],
};

pub fn minefield(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    let request = Request::new(arguments, &MINEFIELD)?;
    let options = request.options()?;
    if let (Some(seed), None) = (request.seed.known, request.first_expression()) {
        let board = HeapBoard::generate(&options, seed).map_err(|error| request.blame(error))?;
        return Ok(krate.board(&board));
    }
    // Whatever is wrong with the known values alone is still best reported on its token.
    let knows_size = request.rows.known.is_some() && request.cols.known.is_some();
    let knows_start = request.start.as_ref().is_none_or(|start| start.known.is_some());
    let knows_density = request.density.iter().flatten().all(|side| side.known.is_some());
    let certain = |error: &Error| match error {
        Error::MinesAndDensity | Error::SafeAndStart => true,
        Error::Density { .. } => knows_density,
        _ => knows_size && knows_start,
    };
    match options.check().err().filter(certain) {
        Some(error) => Err(request.blame(error)),
        None => Ok(krate.const_evaluation(&request)),
    }
}
