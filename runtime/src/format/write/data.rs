//! The formats that can be read back.

use std::io::{self, Write};

use super::key;
use super::rows::{RowStyle, Word};
use crate::board::squares::FIELDS;
use crate::clues::MINE;
use crate::format::names::LINK_PRESETS;
use crate::format::record::Record;
use crate::size::Size;

pub(super) fn text(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    const { RowStyle::lines(FIELDS) }.write(out, &record.board)
}

pub(super) fn grid(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    const { RowStyle::lines(".........*") }.write(out, &record.board)
}

pub(super) fn spaces(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    const { RowStyle::lines("         *") }.write(out, &record.board)
}

pub(super) fn bits(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    const { RowStyle { separator: 1, ..RowStyle::lines("0 0 0 0 0 0 0 0 0 1 ") } }
        .write(out, &record.board)
}

pub(super) fn csv(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    // A spreadsheet would drop the empty cells at the edges.
    const { RowStyle { separator: 1, ..RowStyle::lines(".,.,.,.,.,.,.,.,.,*,") } }
        .write(out, &record.board)
}

pub(super) fn mine(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let size = record.board.size();
    writeln!(out, "{}x{}x{}", size.cols, size.rows, record.board.mine_count())?;
    const { RowStyle::lines("HHHHHHHHHF") }.write(out, &record.board)
}

pub(super) fn json(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    const CELLS: RowStyle = RowStyle {
        squares: Word::all("0,1,2,3,4,5,6,7,8,-1,"),
        separator: 1,
        open: Word::new("["),
        close: Word::new("],"),
        close_last: Word::new("]]"),
    };
    let (size, mines) = (record.board.size(), record.board.mine_count());
    write!(out, r#"{{"rows":{},"cols":{},"mines":{mines},"#, size.rows, size.cols)?;
    match record.seed {
        Some(seed) => write!(out, r#""seed":"{seed}","#)?,
        None => write!(out, r#""seed":null,"#)?,
    }
    match record.start {
        Some((row, col)) => write!(out, r#""start":[{row},{col}],"cells":["#)?,
        None => write!(out, r#""start":null,"cells":["#)?,
    }
    CELLS.write(out, &record.board)?;
    if let Some(clues) = record.clues() {
        out.write_all(br#","clues":["#)?;
        const { RowStyle { squares: Word::all("0,1,2,3,4,5,6,7,8,null,"), ..CELLS } }
            .write(out, clues)?;
    }
    record.problem.iter().try_for_each(|problem| key::json(out, problem))?;
    out.write_all(b"}\n")
}

/// The writer has checked that each side fits a byte, so the count fits two.
pub(super) fn mbf(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let size = record.board.size();
    let [high, low] = (record.board.mine_count() as u16).to_be_bytes();
    out.write_all(&[size.cols as u8, size.rows as u8, high, low])?;
    record.board.mines().try_for_each(|(row, col)| out.write_all(&[col as u8, row as u8]))
}

/// The plain form, which the game accepts as it does its own masked one.
pub(super) fn tatham(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let size = record.board.size();
    write!(out, "{}x{}:", size.cols, size.rows)?;
    if let Some((row, col)) = record.start {
        write!(out, "{col},{row},")?;
    }
    out.write_all(b"u")?;
    mines_as_digits::<4>(out, record)
}

pub(super) fn link(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let Size { rows, cols } = record.board.size();
    let len = rows.max(cols).ilog10() as usize + 1;
    match LINK_PRESETS.iter().find(|(_, sides)| *sides == (rows, cols)) {
        Some((name, _)) => write!(out, "?b={name}&m=")?,
        None => write!(out, "?b={cols:0len$}{rows:0len$}&m=")?,
    }
    mines_as_digits::<5>(out, record)
}

/// Ends a line with the mines, `BITS` to a digit, the first in its highest bit.
fn mines_as_digits<const BITS: usize>(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let mut digits = [0; 256];
    for run in record.board.as_slice().chunks(BITS * digits.len()) {
        for (digit, squares) in digits.iter_mut().zip(run.chunks(BITS)) {
            let bits =
                squares.iter().fold(0, |bits, &square| bits << 1 | usize::from(square == MINE));
            *digit = b"0123456789abcdefghijklmnopqrstuv"[bits << (BITS - squares.len())];
        }
        out.write_all(&digits[..run.len().div_ceil(BITS)])?;
    }
    out.write_all(b"\n")
}
