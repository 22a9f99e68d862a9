//! The clues of a paper puzzle, as text.

use std::io::{self, Write};

use super::code::{self, Contents};
use super::rows::RowStyle;
use crate::board::squares::CLUE_FIELDS;
use crate::format::names::Format;
use crate::paper::puzzle::{NO_CLUE, PaperBuf};

/// The most squares without a clue that one letter of an address stands for.
const LONGEST_RUN: usize = 20;

pub(super) fn clues(
    out: &mut dyn Write,
    contents: &Contents<'_>,
    puzzle: &PaperBuf,
) -> io::Result<()> {
    match contents.format {
        Format::Text => const { RowStyle::lines(CLUE_FIELDS) }.write(out, &puzzle.clues),
        Format::Grid => const { RowStyle::lines("012345678.") }.write(out, &puzzle.clues),
        Format::Puzzlink => puzzlink(out, puzzle),
        _ => code::board(out, contents, &puzzle.clues),
    }
}

fn puzzlink(out: &mut dyn Write, puzzle: &PaperBuf) -> io::Result<()> {
    write!(out, "https://puzz.link/p?mines/{}/{}/", puzzle.size().cols, puzzle.size().rows)?;
    let runs = puzzle.clues.as_slice().chunk_by(|&a, &b| a == NO_CLUE && b == NO_CLUE);
    for run in runs.flat_map(|run| run.chunks(LONGEST_RUN)) {
        out.write_all(&[if run[0] == NO_CLUE {
            b'f' + run.len() as u8
        } else {
            b'0' + run[0] as u8
        }])?;
    }
    writeln!(out)
}
