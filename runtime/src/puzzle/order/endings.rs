//! How earlier trials ended. Once a trial is past its swap, it soon comes to a stall that one of them
//! has had, and the rest need not be played again.

use crate::proof::tiles::Tiles;
use crate::proof::window::{BLOCK, grow};
use crate::rating::Stalls;

/// A small chip has no room to spare.
const SLOTS: usize = if usize::BITS >= 64 { 512 } else { 1 };

/// A hash of all that the rest of a solve depends on. It is never 0.
type Key = u64;

pub(super) struct Endings {
    /// The stalls that came after each.
    known: [(Key, Stalls); SLOTS],
    /// The first `len` are those of the trial under way, with the stalls up to each.
    passed: [(Key, Stalls); SLOTS],
    len: usize,
}

impl Endings {
    #[inline]
    pub fn new() -> Self {
        let empty = [(0, Stalls::default()); SLOTS];
        Self { known: empty, passed: empty, len: 0 }
    }

    /// The stalls of the whole solve, if the rest is known from this one on.
    #[inline]
    pub fn recall(&mut self, tiles: &Tiles<'_>, so_far: Stalls) -> Option<Stalls> {
        let key = key(tiles);
        let (known, rest) = self.known[(key >> 32) as usize % SLOTS];
        if known == key {
            return Some(so_far.zip(rest, u32::wrapping_add));
        }
        if self.len < SLOTS {
            self.passed[self.len] = (key, so_far);
            self.len += 1;
        }
        None
    }

    /// Ends a trial, with its stalls if it was solved.
    #[inline]
    pub fn end(&mut self, whole: Option<Stalls>) {
        let passed = &self.passed[..core::mem::take(&mut self.len)];
        let Some(whole) = whole else { return };
        for &(key, so_far) in passed {
            self.known[(key >> 32) as usize % SLOTS] = (key, whole.zip(so_far, u32::wrapping_sub));
        }
    }
}

impl Stalls {
    #[inline]
    fn zip(self, other: Self, join: fn(u32, u32) -> u32) -> Self {
        let (pair, deep) = (join(self.pair, other.pair), join(self.deep, other.deep));
        Self { pair, deep, count: join(self.count, other.count) }
    }
}

/// The rest depends on the undecided squares, and on the mines among and around them.
#[inline]
fn key(tiles: &Tiles<'_>) -> Key {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let (mut key, mut at, end) = (0_u64, 0, tiles.end());
    while at < end {
        let window = tiles.window(at);
        let undecided = window.undecided & BLOCK;
        let mines = window.mines & grow(undecided);
        let product = (undecided ^ ODD.wrapping_mul(at as u64 + 1)) as u128 * (mines ^ ODD) as u128;
        key = key.wrapping_add(product as u64 ^ (product >> 64) as u64);
        at += 1;
    }
    key | 1
}
