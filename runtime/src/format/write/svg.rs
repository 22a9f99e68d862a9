//! A picture of a board.

use alloc::vec::Vec;
use std::io::{self, Write};

use crate::board::squares::BoardBuf;
use crate::clues::MINE;
use crate::format::record::Record;
use crate::paper::puzzle::NO_CLUE;
use crate::problem::posed::{CERTAIN_MINE, CERTAINLY_SAFE};
use crate::rating::Stall;
use crate::size::Position;
use crate::solver::step::Step;
use crate::verdict::{Stuck, Verdict};

/// The side of a square, and the margin around the board, in pixels.
const SIDE: u64 = 24;
const MARGIN: u64 = 6;

/// The classic color of each clue from 1 to 8.
const COLORS: [&str; 8] =
    ["#1d4ed8", "#15803d", "#dc2626", "#1e1b6b", "#7f1d1d", "#0f766e", "#111827", "#6b7280"];

/// Among the squares that are shown.
const HIDDEN: i8 = i8::MIN;

/// The color of each kind of stall.
const STALL_COLORS: [&str; 3] = ["#d97706", "#7c3aed", "#0284c7"];

const SHAPES: &str = r##"<pattern id="tiles" width="24" height="24" patternUnits="userSpaceOnUse">
<rect x="1" y="1" width="22" height="22" rx="3" fill="#f8fafc"/>
</pattern>
<g id="mine">
<rect x="1" y="1" width="22" height="22" rx="3" fill="#fecaca"/>
<path d="M12 4v16M4 12h16M6.5 6.5l11 11M17.5 6.5l-11 11" stroke="#1f2937" stroke-width="1.5" stroke-linecap="round"/>
<circle cx="12" cy="12" r="5.5" fill="#1f2937"/>
<circle cx="10.2" cy="10.2" r="1.4" fill="#fff"/>
</g>
<rect id="start" x="2" y="2" width="20" height="20" rx="3" fill="#bbf7d0" stroke="#16a34a" stroke-width="2"/>"##;

const VIEW_SHAPES: &str = r##"<rect id="hidden" x="1" y="1" width="22" height="22" rx="3" fill="#94a3b8"/>
<g id="safe">
<rect x="1" y="1" width="22" height="22" rx="3" fill="#86efac"/>
<path d="M7 12.5l3.5 3.5 6.5-8" fill="none" stroke="#14532d" stroke-width="2" stroke-linecap="round"/>
</g>"##;

/// Draws a board as the `svg` format does, with each stall of its solve numbered on the first square
/// that it proves safe: amber for a pair, violet for a deep stall, and blue for the count.
///
/// # Errors
///
/// The stream fails. Or the record has no start square, or complete reasoning reaches its work limit.
#[doc(hidden)]
pub fn write_stalls(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let start = record.start.ok_or_else(|| io::Error::other("stalls need a start square"))?;
    let (mut stalls, mut unmarked) = (Vec::new(), None);
    for step in record.board.walkthrough(start).map_err(io::Error::other)? {
        if step == Err(Stuck::GuessNeeded) {
            break;
        }
        let Step { deduction, stall } = step.map_err(io::Error::other)?;
        unmarked = unmarked.or(stall);
        let found = unmarked.take_if(|_| deduction.verdict() == Verdict::Safe);
        stalls.extend(found.map(|stall| (deduction.squares()[0], stall)));
    }
    draw(out, record, &record.board, &stalls)
}

pub(super) fn board(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    draw(out, record, &record.board, &[])
}

/// The player's view of a problem, with its key or without.
pub(super) fn view(
    out: &mut dyn Write,
    record: &Record,
    notes: &BoardBuf,
    has_key: bool,
) -> io::Result<()> {
    let mut shown = notes.clone();
    for note in shown.0.squares.iter_mut().filter(|note| **note < 0) {
        *note = if has_key && *note != NO_CLUE { *note } else { HIDDEN };
    }
    draw(out, &Record::from(record.board.clone()), &shown, &[])
}

fn draw(
    out: &mut dyn Write,
    record: &Record,
    shown: &BoardBuf,
    stalls: &[(Position, Stall)],
) -> io::Result<()> {
    let size = record.board.size();
    let pixels = |squares: usize| squares as u64 * SIDE;
    let (width, height) = (pixels(size.cols), pixels(size.rows));
    let (outer_width, outer_height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    let outer = alloc::format!(r#"width="{outer_width}" height="{outer_height}""#);

    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {outer} viewBox="-{MARGIN} -{MARGIN} {outer_width} {outer_height}">"#
    )?;
    writeln!(
        out,
        "<title>Minesweeper board, {size}, mines: {}</title>",
        record.board.mine_count()
    )?;
    writeln!(out, "<defs>\n{SHAPES}")?;
    for (clue, color) in (1..).zip(COLORS) {
        writeln!(out, r#"<text id="c{clue}" x="12" y="17.5" fill="{color}">{clue}</text>"#)?;
    }
    if shown.as_slice().iter().any(|&square| square < MINE) {
        writeln!(out, "{VIEW_SHAPES}")?;
    }
    writeln!(out, "</defs>")?;
    writeln!(out, r##"<rect x="-{MARGIN}" y="-{MARGIN}" {outer} rx="8" fill="#cbd5e1"/>"##)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="url(#tiles)"/>"#)?;
    writeln!(
        out,
        r#"<g font-family="Verdana, 'DejaVu Sans', sans-serif" font-size="15" font-weight="bold" text-anchor="middle">"#
    )?;
    if let Some((row, col)) = record.start {
        writeln!(out, r##"<use href="#start" x="{}" y="{}"/>"##, pixels(col), pixels(row))?;
    }
    for ((row, col), &square) in size.positions().zip(shown.as_slice()) {
        let (x, y) = (pixels(col), pixels(row));
        match square {
            0 => {}
            HIDDEN => writeln!(out, r##"<use href="#hidden" x="{x}" y="{y}"/>"##)?,
            CERTAINLY_SAFE => writeln!(out, r##"<use href="#safe" x="{x}" y="{y}"/>"##)?,
            MINE | CERTAIN_MINE => writeln!(out, r##"<use href="#mine" x="{x}" y="{y}"/>"##)?,
            clue => writeln!(out, r##"<use href="#c{clue}" x="{x}" y="{y}"/>"##)?,
        }
    }
    for (number, &((row, col), stall)) in (1..).zip(stalls) {
        let (x, y, color) = (pixels(col), pixels(row), STALL_COLORS[stall as usize]);
        writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" rx="4" fill="{color}" fill-opacity="0.2" stroke="{color}" stroke-width="2"/>"#
        )?;
        writeln!(out, r#"<circle cx="{}" cy="{y}" r="6.5" fill="{color}"/>"#, x + SIDE)?;
        writeln!(
            out,
            r##"<text x="{}" y="{}" font-size="8" fill="#fff">{number}</text>"##,
            x + SIDE,
            y + 3
        )?;
    }
    writeln!(out, "</g>\n</svg>")
}
