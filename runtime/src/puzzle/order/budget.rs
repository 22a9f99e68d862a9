//! When a search gives up. That is final, so it only ever turns a result into an error.

use crate::proof::tiles::Tiles;
use crate::size::Size;

/// Work is counted in units of about 30 ns of an optimised build. This much, for each square up to
/// those of 20x30, is more than the slowest of 1,000 seeds takes for `deep = 20..` there.
const WORK_PER_SQUARE: u64 = 50_000;
const MOST_SQUARES: u64 = 600;
/// On top of that, about a hundred solves.
const WORK_PER_WINDOW: u64 = 2000;

/// A search that has not come half the way after this share of its work is hopeless.
const EARLY_SHARE: u64 = 6;

pub(super) struct Budget {
    allowed: u64,
    spent: u64,
    /// How far the first board was from the order, and the closest one.
    first: Option<u64>,
    closest: u64,
}

impl Budget {
    pub fn new(size: Size) -> Self {
        let allowed = WORK_PER_SQUARE * MOST_SQUARES.min(size.area() as u64)
            + WORK_PER_WINDOW * Tiles::windows(size) as u64;
        Self { allowed, spent: 0, first: None, closest: u64::MAX }
    }

    pub fn note_distance(&mut self, distance: u64) {
        self.first.get_or_insert(distance);
        self.closest = self.closest.min(distance);
    }

    pub fn spend(&mut self, work: usize) {
        self.spent += work as u64;
        if self.spent > self.allowed / EARLY_SHARE
            && self.closest > self.first.unwrap_or(0).div_ceil(2)
        {
            self.allowed = 0;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent > self.allowed
    }
}
