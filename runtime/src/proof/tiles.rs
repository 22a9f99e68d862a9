//! A board of any size as overlapping windows.
//!
//! The board is cut into 4x4 blocks, and each block is the middle of a window. Any two clues that
//! share a square then fit in one window with all their neighbors. A window is stored as the four
//! 4x4 tiles that it shares with the windows around it, and is named by the index of its first.

use super::window::{Mask, Window};
use crate::size::{Position, Size};

/// The tile's [`BITS`], and then a link for each work list. Only plain arrays can be made from
/// borrowed bytes.
pub(crate) type Tile = [u32; 3];

/// A byte per row of the tile: the undecided squares in the low half, and the mines in the high.
pub(super) const BITS: usize = 0;

/// The shift of each half of those bytes.
pub(super) const UNDECIDED_HALF: u32 = 0;
pub(super) const MINE_HALF: u32 = 4;

/// The low half of each byte of a window: the part that its two left tiles hold.
pub(super) const LEFT: Mask = 0x0F0F_0F0F_0F0F_0F0F;
/// The part that its two upper tiles hold.
pub(super) const TOP: Mask = 0xFFFF_FFFF;

pub(crate) struct Tiles<'a> {
    pub size: Size,
    pub(super) all: &'a mut [Tile],
    /// The tiles in a row.
    pub stride: usize,
}

impl<'a> Tiles<'a> {
    #[inline]
    pub const fn needed(size: Size) -> usize {
        (size.rows.div_ceil(4) + 1).saturating_mul(size.cols.div_ceil(4) + 1)
    }

    /// [`Self::end`], before there are tiles.
    #[inline]
    pub const fn windows(size: Size) -> usize {
        size.rows.div_ceil(4) * (size.cols.div_ceil(4) + 1) - 1
    }

    #[inline]
    pub fn new(size: Size, all: &'a mut [Tile]) -> Self {
        Self { size, all, stride: size.cols.div_ceil(4) + 1 }
    }

    /// The rows and columns of blocks.
    #[inline]
    pub const fn blocks(&self) -> Size {
        Size { rows: self.size.rows.div_ceil(4), cols: self.stride - 1 }
    }

    /// One past the last window.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.all.len() - self.stride - 1
    }

    /// The squares of a window that are on the board.
    #[inline]
    pub fn on_board(&self, at: usize) -> Mask {
        let lines = |block: usize, count: usize| {
            let first = if block == 0 { 2 } else { 0 };
            (first, (count + 2).saturating_sub(4 * block).min(8))
        };
        let (top, bottom) = lines(at / self.stride, self.size.rows);
        let (left, right) = lines(at % self.stride, self.size.cols);
        let row = (1 << right) - (1 << left);
        (top..bottom).fold(0, |squares, line| squares | row << (8 * line))
    }

    #[inline]
    pub fn window(&self, at: usize) -> Window {
        let (tiles, below) = (&*self.all, at + self.stride);
        let left = tiles[at][BITS] as u64 | (tiles[below][BITS] as u64) << 32;
        let right = tiles[at + 1][BITS] as u64 | (tiles[below + 1][BITS] as u64) << 32;
        Window {
            undecided: left & LEFT | (right & LEFT) << 4,
            mines: left >> 4 & LEFT | right & !LEFT,
        }
    }

    /// The window whose block holds a position, and the position's bit in it.
    #[inline]
    pub fn locate(&self, (row, col): Position) -> (usize, u32) {
        (row / 4 * self.stride + col / 4, ((row % 4 + 2) * 8 + col % 4 + 2) as u32)
    }

    /// The position of a bit that is on the board.
    #[inline]
    pub fn position(&self, at: usize, bit: u32) -> Position {
        (at / self.stride * 4 + bit as usize / 8 - 2, at % self.stride * 4 + bit as usize % 8 - 2)
    }

    /// A position's bit in a window, or none if it is outside.
    #[inline]
    pub fn mask(&self, at: usize, (row, col): Position) -> Mask {
        let (row, col) = (
            (row + 2).wrapping_sub(at / self.stride * 4),
            (col + 2).wrapping_sub(at % self.stride * 4),
        );
        if row < 8 && col < 8 { 1 << (8 * row + col) } else { 0 }
    }

    #[inline]
    pub(super) fn toggle(&mut self, at: usize, squares: Mask, half: u32) {
        let (left, right) = ((squares & LEFT) << half, (squares >> 4 & LEFT) << half);
        let below = at + self.stride;
        self.all[at][BITS] ^= left as u32;
        self.all[at + 1][BITS] ^= right as u32;
        self.all[below][BITS] ^= (left >> 32) as u32;
        self.all[below + 1][BITS] ^= (right >> 32) as u32;
    }

    /// Whether every safe square is decided.
    #[inline]
    pub fn is_solved(&self) -> bool {
        let mut at = 0;
        while at < self.all.len() {
            let bits = self.all[at][BITS];
            if bits & !(bits >> MINE_HALF) & LEFT as u32 != 0 {
                return false;
            }
            at += 1;
        }
        true
    }

    /// The number of undecided squares.
    #[inline]
    pub fn undecided(&self) -> usize {
        self.all.iter().map(|tile| (tile[BITS] & LEFT as u32).count_ones() as usize).sum()
    }

    /// The number of open squares.
    #[inline]
    pub fn opened(&self) -> usize {
        let open = |bits: u32| (!(bits | bits >> MINE_HALF) & LEFT as u32).count_ones() as usize;
        self.all.iter().map(|tile| open(tile[BITS])).sum()
    }

    /// The number of undecided mines.
    #[inline]
    pub fn mines_left(&self) -> usize {
        let mines = |bits: u32| (bits & bits >> MINE_HALF & LEFT as u32).count_ones() as usize;
        self.all.iter().map(|tile| mines(tile[BITS])).sum()
    }
}
