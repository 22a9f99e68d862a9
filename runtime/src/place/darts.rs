//! Making the count exact.

use crate::clues::MINE;
use crate::plan::{BoardPlan, Fill};
use crate::random::below;
use crate::size::Patch;

/// Flips random squares of one kind until the board has the exact number of mines.
pub(super) struct Darts {
    target: i8,
    hits_wanted: usize,
}

impl Darts {
    #[inline(always)]
    pub const fn new(squares: &mut [i8], plan: &BoardPlan, fill: Fill, scattered: usize) -> Self {
        let Fill::Exactly(mines) = fill else { return Self { target: 0, hits_wanted: 0 } };
        let placed = scattered - fill_patch(squares, plan.size.cols, plan.clear, 0);
        let target = if placed > mines { MINE } else { 0 };
        // Until the end, the squares that must stay clear pose as ones that darts miss.
        fill_patch(squares, plan.size.cols, plan.clear, !target);
        Self { target, hits_wanted: placed.abs_diff(mines) }
    }

    #[inline(always)]
    pub const fn is_done(&self) -> bool {
        self.hits_wanted == 0
    }

    #[inline(always)]
    pub const fn feed(&mut self, squares: &mut [i8], word: u64) {
        self.throw(squares, word as u32);
        if !self.is_done() {
            self.throw(squares, (word >> 32) as u32);
        }
    }

    #[inline(always)]
    pub const fn finish(squares: &mut [i8], plan: &BoardPlan) {
        fill_patch(squares, plan.size.cols, plan.clear, 0);
    }

    #[inline(always)]
    const fn throw(&mut self, squares: &mut [i8], bits: u32) {
        if let Some(at) = below(squares.len() as u32, bits) {
            // No branch here: whether a dart hits cannot be predicted.
            let square = &mut squares[at as usize];
            self.hits_wanted -= (*square == self.target) as usize;
            *square = !self.target;
        }
    }
}

/// Overwrites a patch, and counts the mines that were there.
#[inline(always)]
const fn fill_patch(
    squares: &mut [i8],
    cols: usize,
    Patch { mut top, left, bottom, right }: Patch,
    value: i8,
) -> usize {
    let mut mines = 0;
    while top < bottom {
        let mut col = left;
        while col < right {
            mines += (squares[top * cols + col] == MINE) as usize;
            squares[top * cols + col] = value;
            col += 1;
        }
        top += 1;
    }
    mines
}
