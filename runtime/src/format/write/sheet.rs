//! Paper puzzles on pages to print, in black alone. Lengths are in millimeters.

use std::io::{self, Write};

use super::code::{Contents, Side};
use crate::paper::puzzle::PaperBuf;

/// A4. What is drawn also fits the shorter US Letter.
const PAGE: (f64, f64) = (210.0, 297.0);
const AREA: (f64, f64) = (190.0, 246.0);
const CORNER: (f64, f64) = (10.0, 25.0);
/// Around each puzzle, with its caption above it.
const GAP: f64 = 10.0;
/// The side of a square. A pencil needs the first, and more than the second looks odd.
const ROOMY: f64 = 6.0;
const LARGEST: f64 = 12.0;
/// The columns and rows of puzzles that a page may have.
const GRIDS: [(u64, u64); 4] = [(1, 1), (1, 2), (2, 2), (2, 3)];

pub(super) const RULES: &str = "Find the mines. A number counts those in the eight squares around it, and is never one itself.";

/// In a square of side 10.
pub(super) const MINE: &str = r##"<g id="mine"><circle cx="5" cy="5" r="2.3"/><path d="M5 1.7v6.6M1.7 5h6.6M2.7 2.7l4.6 4.6M7.3 2.7l-4.6 4.6" stroke="#000" stroke-width=".6" stroke-linecap="round"/></g>"##;

#[derive(Clone, Copy)]
struct Page {
    across: u64,
    puzzles: u64,
    slot: (f64, f64),
    square: f64,
}

impl Page {
    /// As many puzzles as are wanted and leave room to write.
    fn of(&Contents { count, size, .. }: &Contents<'_>) -> Self {
        let [mut page, fuller @ ..] = GRIDS.map(|(across, down)| {
            let slot = (AREA.0 / across as f64, AREA.1 / down as f64);
            let square = ((slot.0 - GAP) / size.cols as f64).min((slot.1 - GAP) / size.rows as f64);
            Self { across, puzzles: across * down, slot, square: square.min(LARGEST) }
        });
        for other in fuller {
            if page.puzzles < count && other.square >= ROOMY {
                page = other;
            }
        }
        page
    }
}

pub(super) fn head(out: &mut dyn Write, contents: &Contents<'_>) -> io::Result<()> {
    let (width, height) =
        (PAGE.0, PAGE.1 * contents.count.div_ceil(Page::of(contents).puzzles) as f64);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, 'DejaVu Sans', sans-serif">
<title>Minesweeper puzzles, {}</title>
<defs>{MINE}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>"##,
        contents.size
    )
}

pub(super) fn puzzle(
    out: &mut dyn Write,
    contents: &Contents<'_>,
    index: u64,
    puzzle: &PaperBuf,
) -> io::Result<()> {
    let (page, size, is_answer) =
        (Page::of(contents), contents.size, contents.side == Some(Side::Solution));
    let (top, place) = (PAGE.1 * (index / page.puzzles) as f64, index % page.puzzles);
    if place == 0 {
        let (title, x) =
            (if is_answer { "Minesweeper: answers" } else { "Minesweeper" }, PAGE.0 / 2.0);
        writeln!(
            out,
            r#"<g text-anchor="middle"><text x="{x}" y="{}" font-size="7" font-weight="bold">{title}</text>
<text x="{x}" y="{}" font-size="3.2">{RULES}</text></g>"#,
            top + 16.0,
            top + 22.0
        )?;
    }
    let x = CORNER.0 + page.slot.0 * ((place % page.across) as f64 + 0.5)
        - page.square * size.cols as f64 / 2.0;
    let y = top + CORNER.1 + page.slot.1 * (place / page.across) as f64 + GAP;
    let (number, mines) = (index + 1, puzzle.solution.mine_count());
    writeln!(
        out,
        r#"<text x="{x:.2}" y="{:.2}" font-size="3.2"><tspan font-weight="bold">{number}.</tspan> {}, mines: {mines}</text>"#,
        y - 2.0,
        puzzle.difficulty
    )?;

    write!(
        out,
        r#"<g transform="translate({x:.2} {y:.2}) scale({:.6})" font-size="6.5" text-anchor="middle">"#,
        page.square / 10.0
    )?;
    grid(out, puzzle, is_answer)?;
    writeln!(out, "</g>")
}

/// Draws squares of side 10, with the clues as text, and perhaps with each [`MINE`].
pub(super) fn grid(out: &mut dyn Write, puzzle: &PaperBuf, is_answer: bool) -> io::Result<()> {
    let size = puzzle.size();
    let (width, height) = (10 * size.cols as u64, 10 * size.rows as u64);
    write!(out, "\n<path stroke=\"#000\" stroke-width=\".2\" d=\"M0 0")?;
    (1..size.rows).try_for_each(|row| write!(out, "M0 {row}0h{width}"))?;
    (1..size.cols).try_for_each(|col| write!(out, "M{col}0 0v{height}"))?;
    writeln!(
        out,
        r##""/><rect width="{width}" height="{height}" fill="none" stroke="#000" stroke-width=".8"/>"##
    )?;
    for ((row, col), clue) in puzzle.clues() {
        writeln!(
            out,
            r#"<text x="{}" y="{}.3">{clue}</text>"#,
            10 * col as u64 + 5,
            10 * row as u64 + 7
        )?;
    }
    for (row, col) in puzzle.solution.mines().filter(|_| is_answer) {
        writeln!(out, r##"<use href="#mine" x="{}" y="{}"/>"##, 10 * col as u64, 10 * row as u64)?;
    }
    Ok(())
}
