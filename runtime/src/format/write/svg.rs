//! A picture of a board.

use std::io::{self, Write};

use crate::clues::MINE;
use crate::format::record::Record;

/// The side of a square, and the margin around the board, in pixels.
const SIDE: u64 = 24;
const MARGIN: u64 = 6;

/// The classic color of each clue from 1 to 8.
const COLORS: [&str; 8] =
    ["#1d4ed8", "#15803d", "#dc2626", "#1e1b6b", "#7f1d1d", "#0f766e", "#111827", "#6b7280"];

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

pub(super) fn board(out: &mut dyn Write, record: &Record) -> io::Result<()> {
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
    for ((row, col), &square) in size.positions().zip(record.board.as_slice()) {
        let (x, y) = (pixels(col), pixels(row));
        match square {
            0 => {}
            MINE => writeln!(out, r##"<use href="#mine" x="{x}" y="{y}"/>"##)?,
            clue => writeln!(out, r##"<use href="#c{clue}" x="{x}" y="{y}"/>"##)?,
        }
    }
    writeln!(out, "</g>\n</svg>")
}
