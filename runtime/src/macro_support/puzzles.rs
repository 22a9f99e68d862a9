//! What the expansions of puzzles and packs call.

use crate::board::squares::{Board, Minefield};
use crate::difficulty::Difficulty;
use crate::needs::Needs;
use crate::pack::layout::Layout;
use crate::pack::packed::{Pack, Packed};
use crate::paper::puzzle::{Paper, PaperPuzzle};
use crate::problem::posed::{Posed, Problem};
use crate::puzzle::proven::{Proven, Puzzle};
use crate::size::Position;

/// Wraps a puzzle that the macro proved.
pub const fn puzzle<const R: usize, const C: usize>(
    board: Minefield<R, C>,
    start: Position,
    difficulty: Difficulty,
    rating: Option<u32>,
) -> Puzzle<R, C> {
    Proven { board, start, difficulty, rating }
}

/// Wraps a paper puzzle that the macro proved.
pub const fn paper<const R: usize, const C: usize>(
    solution: Minefield<R, C>,
    clues: Minefield<R, C>,
    difficulty: Difficulty,
) -> Paper<R, C> {
    PaperPuzzle { solution, clues, difficulty }
}

/// A paper puzzle's clues, with -1 where there is none.
pub const fn clue_table<S>(paper: &PaperPuzzle<S>) -> &Board<S> {
    &paper.clues
}

/// Wraps a problem that the macro posed.
pub const fn problem<const R: usize, const C: usize>(
    solution: Minefield<R, C>,
    notes: Minefield<R, C>,
    needs: Needs,
) -> Problem<R, C> {
    Posed { solution, notes, needs }
}

/// A problem's view and key.
pub const fn note_table<S>(problem: &Posed<S>) -> &Board<S> {
    &problem.notes
}

/// Wraps levels that the macro packed.
pub const fn pack<const R: usize, const C: usize>(
    bytes: &'static [u8],
    layout: &'static Layout,
) -> Pack<R, C> {
    Packed::new(bytes, layout)
}
