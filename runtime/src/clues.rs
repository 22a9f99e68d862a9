//! Counting clues in place, as a 3x3 box sum.
//!
//! The board is treated as one long line, in plain loops that the compiler turns into vector code
//! whatever the width of a row. That lets the end of a row see the start of the next, which is
//! then taken back.

use crate::Size;
use crate::size::min;

/// The squares summed at a time. A small chip has no vector unit, and little stack to spare.
const RUN: usize = if usize::BITS < 64 { 6 } else { 512 };

/// Gives each 0 its clue, on a board that holds only mines and zeros.
pub(crate) const fn count_clues(squares: &mut [i8], size: Size) {
    // One column has the same bytes as one row, which has no row ends to mend.
    let cols = if size.cols == 1 { size.rows } else { size.cols };
    let (mut start, mut next_row) = (0, 0);
    while start < squares.len() {
        let len = min(RUN, squares.len() - start);

        // `columns[i]` counts the mines at, above and below square `start + i - 1`.
        let mut columns = [0; RUN + 2];
        let columns = columns.split_at_mut(len + 2).0;
        add_mines(columns, squares, start + cols, 1);
        add_mines(columns, squares, start, 1);
        add_mines(columns, squares, start, cols + 1);

        let run = squares.split_at_mut(start).1.split_at_mut(len).0;
        let mut at = 0;
        while at < len {
            // A mine has every bit set, so it stays a mine.
            run[at] |= columns[at] + columns[at + 1] + columns[at + 2];
            at += 1;
        }

        while next_row <= start + len {
            let at = next_row - start;
            if at > 0 {
                take_back(&mut run[at - 1], columns[at + 1]);
            }
            if at == len {
                break;
            }
            take_back(&mut run[at], columns[at]);
            next_row += cols;
        }
        start += len;
    }
}

/// Adds 1 to `columns[i]` where square `from + i - back` exists and is a mine.
#[inline]
const fn add_mines(columns: &mut [i8], squares: &[i8], from: usize, back: usize) {
    let columns = columns.split_at_mut(min(back.saturating_sub(from), columns.len())).1;
    let squares = squares.split_at(min(from.saturating_sub(back), squares.len())).1;
    let (mut at, len) = (0, min(columns.len(), squares.len()));
    while at < len {
        columns[at] += (squares[at] < 0) as i8;
        at += 1;
    }
}

#[inline(always)]
const fn take_back(square: &mut i8, mines: i8) {
    let is_mine = *square >> 7;
    *square -= mines & !is_mine;
}
