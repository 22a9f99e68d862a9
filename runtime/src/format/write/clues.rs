//! The clues of a paper puzzle or a problem, as text.

use std::io::{self, Write};

use super::code::{self, Contents};
use super::rows::RowStyle;
use crate::board::squares::{BoardBuf, CLUE_FIELDS};
use crate::format::names::Format;
use crate::paper::puzzle::NO_CLUE;
use crate::size::Size;

/// The most squares without a clue that one letter of an address stands for.
const LONGEST_RUN: usize = 20;

pub(super) fn write(
    out: &mut dyn Write,
    contents: &Contents<'_>,
    clues: &BoardBuf,
    mines: usize,
) -> io::Result<()> {
    let Size { rows, cols } = clues.size();
    match contents.format {
        Format::Text => const { RowStyle::lines(CLUE_FIELDS) }.write(out, clues),
        Format::Grid => const { RowStyle::lines("012345678.") }.write(out, clues),
        Format::Mine => {
            writeln!(out, "{cols}x{rows}x{mines}")?;
            const { RowStyle::lines("012345678H") }.write(out, clues)
        }
        Format::Puzzlink => puzzlink(out, clues),
        _ => code::board(out, contents, clues),
    }
}

fn puzzlink(out: &mut dyn Write, clues: &BoardBuf) -> io::Result<()> {
    write!(out, "https://puzz.link/p?mines/{}/{}/", clues.size().cols, clues.size().rows)?;
    let runs = clues.as_slice().chunk_by(|&a, &b| a == NO_CLUE && b == NO_CLUE);
    for run in runs.flat_map(|run| run.chunks(LONGEST_RUN)) {
        out.write_all(&[if run[0] == NO_CLUE {
            b'f' + run.len() as u8
        } else {
            b'0' + run[0] as u8
        }])?;
    }
    writeln!(out)
}
