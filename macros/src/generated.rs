//! The macros that take a seed.

use std::num::NonZero;
use std::thread;

use minefield_runtime::macro_support::{MACRO_LIMIT, push_level};
use minefield_runtime::{BoardBuf, Error, Options, PuzzleBuf};
use syn::Result;

use crate::call::Arguments;
use crate::expand::{Constant, Krate};
use crate::request::{Request, Signature};
use crate::value;

const MINEFIELD: Signature = Signature {
    usage: "minefield!(rows, cols, seed)",
    options: &["mines", "density", "safe", "start"],
};
const PUZZLE: Signature = Signature {
    usage: "puzzle!(rows, cols, seed, mines = 10)",
    options: &["mines", "start", "no_guess", "difficulty"],
};
const PACK: Signature = Signature {
    usage: "pack!(count, rows, cols, seed)",
    options: &["mines", "density", "safe", "start", "no_guess", "difficulty"],
};

pub fn minefield(krate: &Krate, arguments: &Arguments) -> Result<Constant> {
    let request = Request::new(&arguments.pieces, arguments.span, &MINEFIELD)?;
    let options = request.options()?;
    if let (Some(seed), None) = (request.seed.literal, request.first_expression()) {
        let board = BoardBuf::generate(&options, seed).map_err(|error| request.blame(error))?;
        return Ok(krate.board(&board));
    }
    // Whatever is wrong with the literals alone is still best reported on its token.
    let knows_size = request.rows.literal.is_some() && request.cols.literal.is_some();
    let knows_start = request.start.as_ref().is_none_or(|start| start.literal.is_some());
    let knows_density = request.density.iter().flatten().all(|side| side.literal.is_some());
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

pub fn puzzle(krate: &Krate, arguments: &Arguments) -> Result<Constant> {
    let request = Request::new(&arguments.pieces, arguments.span, &PUZZLE)?;
    let (options, seed) = literals(&request)?;
    let puzzle = PuzzleBuf::generate(&options, seed).map_err(|error| request.blame(error))?;
    Ok(krate.puzzle(&puzzle))
}

pub fn pack(krate: &Krate, arguments: &Arguments) -> Result<Constant> {
    let request =
        Request::new(arguments.pieces.get(1..).unwrap_or_default(), arguments.span, &PACK)?;
    let count = value::number::<usize>(arguments.pieces[0].clone(), "the count", 100)?;
    let (options, seed) = literals(&request)?;
    let no_guess = request.has("no_guess") || request.has("difficulty");
    let size = if no_guess { options.check_puzzle() } else { options.check() }
        .map_err(|error| request.blame(error))?;

    let most = MACRO_LIMIT as usize / size.area();
    let len = count.literal.ok_or_else(|| count.tokens.error(NEEDS_LITERAL))?;
    if !(1..=most).contains(&len) {
        return Err(count.tokens.error(format!("a pack holds from 1 to {most} boards of {size}")));
    }
    let start = if no_guess { Some(options.puzzle_start()) } else { options.start };
    let bytes = levels(&options, seed, len, no_guess).map_err(|(index, error)| {
        let (blamed, seed) = (request.blame(error), seed.wrapping_add(index as u64));
        syn::Error::new(blamed.span(), format!("level {index}, from seed {seed}: {error}"))
    })?;
    Ok(krate.pack(&bytes, len, size, start, no_guess))
}

/// Packs the levels on every core, since macros run unoptimised.
fn levels(
    options: &Options,
    seed: u64,
    len: usize,
    no_guess: bool,
) -> std::result::Result<Vec<u8>, (usize, Error)> {
    let share = len.div_ceil(thread::available_parallelism().map_or(1, NonZero::get));
    let pack_share = move |first: usize| {
        let mut bytes = Vec::new();
        for index in first..len.min(first + share) {
            let (seed, at_level) = (seed.wrapping_add(index as u64), |error| (index, error));
            if no_guess {
                let puzzle = PuzzleBuf::generate(options, seed).map_err(at_level)?;
                push_level(&mut bytes, puzzle.board().as_slice(), Some(puzzle.difficulty()));
            } else {
                push_level(
                    &mut bytes,
                    BoardBuf::generate(options, seed).map_err(at_level)?.as_slice(),
                    None,
                );
            }
        }
        Ok(bytes)
    };
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..len).step_by(share).map(|first| scope.spawn(move || pack_share(first))).collect();
        let shares =
            workers.into_iter().map(|worker| worker.join().expect("generation does not panic"));
        shares.collect::<std::result::Result<Vec<_>, _>>().map(|shares| shares.concat())
    })
}

const NEEDS_LITERAL: &str =
    "write a literal here; only `minefield!` takes named constants and arithmetic";

fn literals(request: &Request) -> Result<(Options, u64)> {
    match request.first_expression() {
        Some(expression) => Err(expression.error(NEEDS_LITERAL)),
        None => Ok((request.options()?, request.seed.literal.unwrap_or_default())),
    }
}
