//! Deciding safe squares without opening them.
//!
//! Such a square is no clue, and no clue waits for it. A decided mine is just the same, so it poses
//! as one until it is opened.

use core::ops::Range;

use super::prover::{Prover, Safe};
use super::tiles::{BITS, LEFT, MINE_HALF, Tiles};
use super::window::Mask;

/// The squares that are known to be safe, and wait to be opened.
pub(crate) struct Waiting<'a> {
    /// For each tile, in the place of its mines.
    tiles: &'a mut [u32],
    /// Holds every tile that has any.
    range: Range<usize>,
}

impl<'a> Waiting<'a> {
    const NONE: Range<usize> = Range { start: usize::MAX, end: 0 };

    pub fn new(tiles: &'a mut [u32]) -> Self {
        tiles.fill(0);
        Self { tiles, range: Self::NONE }
    }

    pub fn clear(&mut self) {
        let range = core::mem::replace(&mut self.range, Self::NONE);
        self.tiles.get_mut(range).unwrap_or_default().fill(0);
    }

    pub fn is_empty(&self) -> bool {
        self.range.end == 0
    }

    pub(super) fn in_tile(&self, tile: usize) -> u32 {
        self.tiles[tile]
    }

    pub fn in_window(&self, tiles: &Tiles<'_>, at: usize) -> Mask {
        let side =
            |at: usize| self.tiles[at] as Mask | (self.tiles[at + tiles.stride] as Mask) << 32;
        side(at) >> MINE_HALF | side(at + 1)
    }

    /// Holds every window that sees any.
    pub fn windows(&self, tiles: &Tiles<'_>) -> Range<usize> {
        self.range.start.saturating_sub(tiles.stride + 1)..self.range.end.min(tiles.end())
    }

    /// Opens them all, and counts them.
    pub fn open(&mut self, prover: &mut Prover<'_>) -> u32 {
        let (Range { mut start, end }, mut opened) =
            (core::mem::replace(&mut self.range, Self::NONE), 0);
        while start < end {
            if self.tiles[start] != 0 {
                opened += self.tiles[start].count_ones();
                prover.tiles.all[start][BITS] ^= core::mem::take(&mut self.tiles[start]);
                prover.wake_at_tile(start);
            }
            start += 1;
        }
        opened
    }
}

impl Safe for Waiting<'_> {
    const OPEN: bool = false;

    fn note(&mut self, tiles: &Tiles<'_>, at: usize, squares: Mask) {
        let (left, right, below) =
            ((squares & LEFT) << MINE_HALF, squares & !LEFT, at + tiles.stride);
        self.tiles[at] |= left as u32;
        self.tiles[at + 1] |= right as u32;
        self.tiles[below] |= (left >> 32) as u32;
        self.tiles[below + 1] |= (right >> 32) as u32;
        self.range = self.range.start.min(at)..self.range.end.max(below + 2);
    }
}
