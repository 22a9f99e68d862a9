//! Puzzles on long narrow boards, joined from short ones.
//!
//! The longer a strip is, the surer it is to have one place that no repair gets past. So it is cut
//! into pieces with two empty lines on each side of a cut. The zeros there carry play across, and
//! keep each piece's clues from seeing the next.

use rand_core::Rng;

use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::options::Options;
use crate::plan::PuzzlePlan;
use crate::proof::workspace::Workspace;
use crate::random::generator;
use crate::size::Size;

/// The fewest lines of a piece. One has fewer than twice as many.
const PIECE: usize = 64;
const EMPTY_LINES: usize = 2;
/// A wider board has enough ways around a wall.
const WIDEST: usize = 8;
/// About one puzzle in three is still solvable between its empty lines.
const TRIES_PER_PIECE: u32 = 1000;

impl PuzzlePlan {
    /// Leaves the mines of an ordinary puzzle in `squares`, and gives its difficulty.
    #[inline(always)]
    pub(super) fn find(
        &self,
        seed: u64,
        squares: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Difficulty, Failure> {
        let is_strip = self.is_strip();
        match self.draw_and_repair(seed, squares, workspace) {
            Err(_) if is_strip => self.join_pieces(seed, squares, workspace),
            found => found,
        }
    }

    /// Whether [`Self::join_pieces`] takes over when the search gives up.
    #[inline(always)]
    fn is_strip(&self) -> bool {
        let Size { rows, cols } = self.board.size;
        let (width, length) = if rows < cols { (rows, cols) } else { (cols, rows) };
        matches!((width, length / PIECE, self.difficulty), (3..=WIDEST, 2.., None))
            && 4 * self.mines as u32 <= (rows * cols) as u32 + 3
    }

    #[inline]
    fn join_pieces(
        &self,
        seed: u64,
        squares: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Difficulty, Failure> {
        // Each piece is made upright, so that its lines are rows.
        let size = self.board.size;
        let upright = |(row, col)| if size.rows < size.cols { (col, row) } else { (row, col) };
        let ((length, width), start) = (upright((size.rows, size.cols)), upright(self.start));
        let (count, mut random) = (length / PIECE, generator(seed));
        let share =
            |total: usize, index: usize| (total as u64 * index as u64 / count as u64) as usize;
        for index in 0..count {
            let (first, end) = (share(length, index), share(length, index + 1));
            let piece = Piece {
                size: Size { rows: end - first, cols: width },
                above: if index == 0 { 0 } else { EMPTY_LINES },
                below: if index + 1 == count { 0 } else { EMPTY_LINES },
                mines: share(self.mines, index + 1) - share(self.mines, index),
                start: (start.0.clamp(first, end - 1) - first, start.1),
            };
            let buffer = &mut [0; 2 * PIECE * WIDEST][..piece.size.area()];
            (0..TRIES_PER_PIECE)
                .find(|_| piece.make(random.next_u64(), buffer, workspace))
                .ok_or(Failure::NoPuzzle)?;
            for ((line, across), &square) in piece.size.positions().zip(&*buffer) {
                squares[size.index(upright((first + line, across)))] = square;
            }
        }
        workspace.solve(squares, size, self.start, Difficulty::Medium)?.ok_or(Failure::NoPuzzle)
    }
}

struct Piece {
    size: Size,
    /// The empty lines at its top and its bottom.
    above: usize,
    below: usize,
    mines: usize,
    /// The square that is nearest to the strip's start.
    start: (usize, usize),
}

impl Piece {
    /// Puts a puzzle between the empty lines, and tells whether logic finishes the whole piece.
    #[inline]
    fn make(&self, seed: u64, squares: &mut [i8], workspace: &mut Workspace<'_>) -> bool {
        let (rows, cols) = (self.size.rows - self.above - self.below, self.size.cols);
        let start = (self.start.0.saturating_sub(self.above).min(rows - 1), self.start.1);
        let inside = &mut squares[self.above * cols..][..rows * cols];
        let plan = Options::new(rows, cols).mines(self.mines).start(start).plan_puzzle();
        plan.is_ok_and(|plan| plan.draw_and_repair(seed, inside, workspace).is_ok())
            && matches!(
                workspace.solve(squares, self.size, self.start, Difficulty::Medium),
                Ok(Some(_))
            )
    }
}
