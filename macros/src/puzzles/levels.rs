//! Drawn boards as puzzles, and as packs.

use minefield_runtime::macro_support::{Found, Layout, Made};
use minefield_runtime::{Error, Flat, Position};

use super::proof::prove_or_explain;
use crate::drawn::boards::{Read, Settings, Target};
use crate::expand::{Constant, Krate};
use crate::heap::Heap;

pub const PUZZLE: Target = Target {
    type_name: "Puzzle",
    options: &["from", "start"],
    takes_several: false,
    build: |krate, boards, settings| Ok(krate.made(&level(&boards[0], settings.start, true)?)),
};

pub const PACK: Target = Target {
    type_name: "Pack",
    options: &["from", "start", "no_guess"],
    takes_several: true,
    build: pack,
};

fn level(found: &Found<Heap>, start: Option<Position>, no_guess: bool) -> Read<Made<Heap>> {
    let (board, start) = (found.board.view(), start.or(found.start));
    if no_guess {
        return prove_or_explain(board, start).map(Made::Puzzle);
    }
    match start.map(|position| (position, board.get(position))) {
        Some((position, None)) => Err(format!("{position:?} is off this {} board", board.size())),
        Some((position, Some(..0))) => Err(Error::StartIsMine { position }.to_string()),
        _ => Ok(Made::Board(board.try_copy().map_err(|error| error.to_string())?, start)),
    }
}

fn pack(krate: &Krate, boards: &[Found<Heap>], settings: &Settings) -> Read<Constant> {
    let (size, has_starts) =
        (boards[0].board.size(), boards.iter().any(|found| found.start.is_some()));
    let mut levels = Vec::new();
    for (index, found) in boards.iter().enumerate() {
        let level = match found.board.size() {
            other if other != size => {
                Err(format!("it is {other}, but level 0 is {size}; a pack's boards have one size"))
            }
            _ if has_starts && !settings.no_guess && settings.start.or(found.start).is_none() => {
                Err("it has no start square, but others do; give all of them one, or none".into())
            }
            _ => level(found, settings.start, settings.no_guess),
        };
        levels.push(level.map_err(|error| format!("level {index}: {error}"))?);
    }
    let layout = Layout::of_levels(&levels[0], &levels[1..]);
    let stride = layout.stride::<Flat<Heap>>();
    let mut bytes = vec![0; stride * levels.len()];
    levels
        .iter()
        .zip(bytes.chunks_mut(stride))
        .for_each(|(level, bytes)| layout.write(level, bytes));
    Ok(krate.pack(&bytes, layout))
}
