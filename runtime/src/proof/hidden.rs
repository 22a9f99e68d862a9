//! Deciding safe squares without opening them.
//!
//! Such a square is no clue, and no clue waits for it. A decided mine is just the same, so it poses
//! as one until it is opened.

use super::prover::{Prover, Safe};
use super::tiles::{BITS, LEFT, MINE_HALF, Tiles};
use super::window::Mask;

/// The squares that are known to be safe, and wait to be opened.
pub(crate) struct Waiting<'a> {
    /// For each tile, in the place of its mines.
    tiles: &'a mut [u32],
    /// Starts with the `count` tiles that have any. On a long board, they are far apart.
    listed: &'a mut [u32],
    count: usize,
}

impl<'a> Waiting<'a> {
    /// Takes two words for each tile.
    #[inline]
    pub fn new(words: &'a mut [u32]) -> Self {
        let (tiles, listed) = words.split_at_mut(words.len() / 2);
        tiles.fill(0);
        Self { tiles, listed, count: 0 }
    }

    #[inline]
    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Takes out a tile's squares.
    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, u32)> {
        if self.count == 0 {
            return None;
        }
        self.count -= 1;
        let tile = self.listed[self.count] as usize;
        Some((tile, core::mem::take(&mut self.tiles[tile])))
    }

    #[inline(always)]
    fn add(&mut self, tile: usize, squares: u32) {
        if squares != 0 && self.tiles[tile] == 0 {
            self.listed[self.count] = tile as u32;
            self.count += 1;
        }
        self.tiles[tile] |= squares;
    }

    #[inline]
    pub(super) fn in_tile(&self, tile: usize) -> u32 {
        self.tiles[tile]
    }

    #[inline]
    pub fn in_window(&self, tiles: &Tiles<'_>, at: usize) -> Mask {
        let side =
            |at: usize| self.tiles[at] as Mask | (self.tiles[at + tiles.stride] as Mask) << 32;
        side(at) >> MINE_HALF | side(at + 1)
    }

    /// Comes before [`next_window`](Self::next_window).
    #[inline]
    pub fn sort(&mut self) {
        self.listed[..self.count].sort_unstable();
    }

    /// The first window from `at` on that sees any.
    #[inline]
    pub fn next_window(&self, tiles: &Tiles<'_>, at: usize) -> Option<usize> {
        let listed = &self.listed[..self.count];
        let seen_from = |offset: usize| {
            let tile = listed.get(listed.partition_point(|&tile| (tile as usize) < at + offset));
            tile.map_or(usize::MAX, |&tile| at.max((tile as usize - offset).saturating_sub(1)))
        };
        Some(seen_from(0).min(seen_from(tiles.stride))).filter(|&next| next < tiles.end())
    }

    /// Opens them all, and counts them.
    #[inline]
    pub fn open(&mut self, prover: &mut Prover<'_>) -> u32 {
        let mut opened = 0;
        while let Some((tile, squares)) = self.pop() {
            opened += squares.count_ones();
            prover.open_in_tile(tile, squares);
        }
        opened
    }

    /// Opens them in a copy of the proof, and leaves them waiting here.
    #[inline]
    pub fn open_in(&self, copy: &mut Prover<'_>) {
        for &tile in &self.listed[..self.count] {
            copy.open_in_tile(tile as usize, self.tiles[tile as usize]);
        }
    }

    /// On paper, they are squares of either kind that a round has found. This decides them.
    #[inline]
    pub(super) fn decide_unopened(&mut self, prover: &mut Prover<'_>) {
        while let Some((tile, squares)) = self.pop() {
            let bits = &mut prover.tiles.all[tile][BITS];
            *bits = *bits & !(squares >> MINE_HALF) | squares;
            prover.wake_at_tile(tile);
        }
    }
}

impl Prover<'_> {
    #[inline(always)]
    pub(super) fn open_in_tile(&mut self, tile: usize, squares: u32) {
        self.tiles.all[tile][BITS] ^= squares;
        self.wake_at_tile(tile);
    }
}

impl Safe for Waiting<'_> {
    const OPEN: bool = false;

    #[inline]
    fn note(&mut self, tiles: &Tiles<'_>, at: usize, squares: Mask) {
        let (left, right, below) =
            ((squares & LEFT) << MINE_HALF, squares & !LEFT, at + tiles.stride);
        self.add(at, left as u32);
        self.add(at + 1, right as u32);
        self.add(below, (left >> 32) as u32);
        self.add(below + 1, (right >> 32) as u32);
    }
}
