//! Paper puzzles as one web page that prints as a book. Lengths are in millimeters.

use std::io::{self, Write};

use super::code::{Contents, Side};
use super::sheet::{MINE, RULES, grid};
use crate::paper::puzzle::PaperBuf;
use crate::size::Size;

/// The side of a square. Six puzzles of 10x10 or two of 17x17 then fit both A4 and Letter.
const PUZZLE_SQUARE: f64 = 6.5;
const ANSWER_SQUARE: f64 = 3.6;
/// The largest grid that fits below the title on both.
const LARGEST: (f64, f64) = (170.0, 205.0);

const STYLE: &str = "@page { margin: 13mm 14mm; @bottom-center { content: counter(page); font: 3mm sans-serif } }
body { max-width: 182mm; margin: auto; text-align: center; color: #000; background: #fff; font: 3.2mm Helvetica, Arial, 'DejaVu Sans', sans-serif }
h1, h2 { margin: 0; font-size: 7mm; overflow-wrap: anywhere }
h2 { break-before: page }
p { margin: 1.5mm 0 0 }
figure { display: inline-block; vertical-align: top; margin: 4mm 3mm 0; break-inside: avoid }
.puzzles figure { margin-inline: 5mm }
figcaption { margin-bottom: 1mm; text-align: left }
svg { display: block; font-size: 6.5px; text-anchor: middle }";

/// The puzzles begin the page, and the answers go on from them.
pub(super) fn head(out: &mut dyn Write, contents: &Contents<'_>) -> io::Result<()> {
    if contents.side == Some(Side::Solution) {
        return writeln!(out, "<section>\n<h2>Answers</h2>");
    }
    let title =
        Some(contents.name.trim()).filter(|title| !title.is_empty()).unwrap_or("Minesweeper");
    let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(
        out,
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{title}</title>
<style>
{STYLE}
</style>
<svg width="0" height="0"><defs>{MINE}</defs></svg>
<section class="puzzles">
<h1 dir="auto">{title}</h1>
<p>{RULES}</p>"#
    )
}

pub(super) fn puzzle(
    out: &mut dyn Write,
    contents: &Contents<'_>,
    index: u64,
    puzzle: &PaperBuf,
) -> io::Result<()> {
    let (Size { rows, cols }, is_answer) = (puzzle.size(), contents.side == Some(Side::Solution));
    write!(out, "<figure><figcaption><b>{}.</b>", index + 1)?;
    if !is_answer {
        let rating = puzzle.stalls().map_err(io::Error::other)?.rating();
        write!(out, " rating {rating}, mines: {}", puzzle.solution.mine_count())?;
    }
    let fitting = (LARGEST.0 / cols as f64).min(LARGEST.1 / rows as f64).min(PUZZLE_SQUARE);
    let square = if is_answer { fitting * ANSWER_SQUARE / PUZZLE_SQUARE } else { fitting };
    // The frame reaches a little past the squares.
    let (width, height) = (10 * cols as u64 + 2, 10 * rows as u64 + 2);
    let [wide, tall] = [width, height].map(|length| length as f64 * square / 10.0);
    write!(
        out,
        r#"</figcaption><svg width="{wide:.2}mm" height="{tall:.2}mm" viewBox="-1 -1 {width} {height}">"#
    )?;
    grid(out, puzzle, is_answer)?;
    writeln!(out, "</svg></figure>")
}
