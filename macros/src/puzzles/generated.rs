//! `puzzle!`, `paper!`, `problem!` and `pack!`.

use std::num::NonZero;
use std::sync::Mutex;
use std::thread;

use minefield_runtime::macro_support::{Layout, MACRO_LIMIT, Made};
use minefield_runtime::{Error, Flat, Options};
use syn::Result;

use crate::arguments::{Arguments, Role};
use crate::expand::{Constant, Krate};
use crate::heap::Heap;
use crate::request::{Request, Signature, out_of_reach};

const PUZZLE: Signature = Signature {
    usage: "puzzle!(rows, cols, seed, mines = 10)",
    leading: 0,
    options: &["mines", "start", "no_guess", "difficulty", "rating", "deep", "bbbv"],
};
const PAPER: Signature = Signature {
    usage: "paper!(rows, cols, seed, mines = 25)",
    leading: 0,
    options: &["mines", "difficulty", "rating", "deep"],
};
const PROBLEM: Signature = Signature {
    usage: "problem!(rows, cols, seed, mines = 10, needs = pair)",
    leading: 0,
    options: &["mines", "needs", "start"],
};
const PACK: Signature = Signature {
    usage: "pack!(count, rows, cols, seed)",
    leading: 1,
    options: &[
        "mines",
        "density",
        "safe",
        "start",
        "no_guess",
        "difficulty",
        "rating",
        "deep",
        "bbbv",
        "rising",
        "paper",
    ],
};

pub fn puzzle(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    let request = Request::new(arguments, &PUZZLE)?;
    let (options, seed) = request.known()?;
    made(krate, &request, &options.no_guess(), seed)
}

pub fn paper(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    let request = Request::new(arguments, &PAPER)?;
    let (options, seed) = request.known()?;
    made(krate, &request, &options.paper(), seed)
}

pub fn problem(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    let request = Request::new(arguments, &PROBLEM)?;
    let (options, seed) = request.known()?;
    options.needs.ok_or_else(|| request.blame(Error::IncompleteProblem))?;
    made(krate, &request, &options, seed)
}

fn made(krate: &Krate, request: &Request, options: &Options, seed: u64) -> Result<Constant> {
    Ok(krate.made(&Made::generate(options, seed).map_err(|error| request.blame(error))?))
}

pub fn pack(krate: &Krate, arguments: &Arguments<'_>) -> Result<Constant> {
    let request = Request::new(arguments, &PACK)?;
    let count =
        arguments.number::<usize>(arguments.pieces[0].clone(), Role("the count", 100, "_"))?;
    let (options, seed) = request.known()?;
    let size = options.check().map_err(|error| request.blame(error))?;

    let most = MACRO_LIMIT as usize / size.area();
    let len = count.known.ok_or_else(|| out_of_reach(&count.tokens))?;
    if !(1..=most).contains(&len) {
        return Err(count.tokens.error(format!("a pack holds from 1 to {most} boards of {size}")));
    }
    let layout = Layout::of_options(&options);
    let seed_of = |index: usize| seed.wrapping_add(index as u64);
    let bytes = levels(layout, len, &|index| {
        Made::generate(&options.level(index as u64, len as u64), seed_of(index))
    })
    .map_err(|(index, error)| {
        let message = format!("level {index}, from seed {}: {error}", seed_of(index));
        syn::Error::new(request.blame(error).span(), message)
    })?;
    Ok(krate.pack(&bytes, layout))
}

type MakeLevel<'a> = &'a (dyn Fn(usize) -> std::result::Result<Made<Heap>, Error> + Sync);

/// Packs the levels on every core, since macros run unoptimised. An error is the first level's that
/// has one.
fn levels(
    layout: Layout,
    len: usize,
    make: MakeLevel<'_>,
) -> std::result::Result<Vec<u8>, (usize, Error)> {
    let stride = layout.stride::<Flat<Heap>>();
    let mut bytes = vec![0; len * stride];
    let queue = Mutex::new((bytes.chunks_mut(stride).enumerate(), None));
    let lock = || queue.lock().expect("generation does not panic");
    let next = || Some(lock()).filter(|queue| queue.1.is_none())?.0.next();
    let work = || {
        while let Some((index, bytes)) = next() {
            match make(index) {
                Ok(level) => layout.write(&level, bytes),
                Err(error) => {
                    let first = &mut lock().1;
                    *first = first.filter(|&(earlier, _)| earlier < index).or(Some((index, error)));
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..len.min(thread::available_parallelism().map_or(1, NonZero::get)) {
            scope.spawn(work);
        }
        work();
    });
    let failure = lock().1;
    failure.map_or(Ok(bytes), Err)
}
