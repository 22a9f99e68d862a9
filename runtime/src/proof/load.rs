//! From a board's squares to tiles.

use super::prover::{END, IDLE, Prover};
use super::tiles::MINE_HALF;
use crate::size::Size;

/// The squares that a prover takes for mines.
#[derive(Clone, Copy)]
pub(super) enum Blocking {
    Mines = 0,
    /// Adding this to a clue from 1 to 8 sets its top bit, which a mine has already.
    AllButZeros = 0x7F,
}

impl Blocking {
    /// From four squares to a bit for each that blocks.
    #[inline(always)]
    fn among(self, four: u32) -> u32 {
        let tops = (four | ((four & 0x7F7F_7F7F) + self as u32 * 0x0101_0101)) & 0x8080_8080;
        // The product has the four top bits side by side at its top.
        tops.wrapping_mul(0x0020_4081) >> 28
    }
}

/// A tile of decided mines, as squares off the board count.
const OFF_BOARD: u32 = 0xF0F0_F0F0;

impl Prover<'_> {
    /// Starts over with every square undecided, and those that are `blocking` as its mines.
    #[inline(never)]
    pub(super) fn load(&mut self, squares: &[i8], blocking: Blocking) {
        let (Size { rows, cols }, squares) = (self.tiles.size, bytemuck::must_cast_slice(squares));
        (self.heads, self.first_changed_row) = ([END; 2], None);
        // A tile holds the four rows before `bottom`, and the four columns before `right`.
        let (mut at, mut bottom, mut right) = (0, 2_usize, 2_usize);
        while at < self.tiles.all.len() {
            let on_board = columns_on_board(right, cols);
            let (mut bits, mut line) = (0, 0);
            while line < 4 {
                let row = (bottom + line).wrapping_sub(4);
                if row < rows {
                    let safe = on_board & !blocking.among(four_before(squares, row * cols + right));
                    bits |= (on_board | safe << MINE_HALF) << (8 * line);
                }
                line += 1;
            }
            let (is_last_col, is_last_row) = (right - 2 >= cols, bottom - 2 >= rows);
            let unlisted = if is_last_col || is_last_row { END } else { IDLE };
            self.tiles.all[at] = [bits ^ OFF_BOARD, unlisted, unlisted];
            (bottom, right) = if is_last_col { (bottom + 4, 2) } else { (bottom, right + 4) };
            at += 1;
        }
    }
}

/// A bit for each of the four columns before `right` that exists.
#[inline(always)]
fn columns_on_board(right: usize, cols: usize) -> u32 {
    let past_left_edge = if right == 2 { 0b1100 } else { 0b1111 };
    past_left_edge & 0b1111 >> right.saturating_sub(cols).min(4)
}

/// The four squares before `end`, with 0 for any that do not exist.
#[inline]
fn four_before(squares: &[u8], end: usize) -> u32 {
    if end >= 4 && end <= squares.len() {
        return u32::from_le_bytes([
            squares[end - 4],
            squares[end - 3],
            squares[end - 2],
            squares[end - 1],
        ]);
    }
    let square = |back| squares.get(end.wrapping_sub(back)).map_or(0, |&square| u32::from(square));
    (1..5).fold(0, |four, back| four << 8 | square(back))
}
