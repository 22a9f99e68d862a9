//! When a search gives up. That is final, so it only ever turns a result into an error.

use crate::plan::{Order, PuzzlePlan};
use crate::proof::tiles::Tiles;
use crate::rating::Stall;

/// Work is counted in units of about 30 ns of an optimised build. This much, for each square up to
/// those of 20x30, is more than the slowest of 1,000 seeds takes for `deep = 20..` there.
const WORK_PER_SQUARE: u64 = 50_000;
const MOST_SQUARES: u64 = 600;
/// On top of that, about a hundred solves.
const WORK_PER_WINDOW: u64 = 2000;

/// A search that has not come half the way after this share of its work is hopeless.
const EARLY_SHARE: u64 = 6;

/// A low rating is within reach of any usual board, but an exact one can take many draws. So a search
/// that comes this near to one has so many times the work.
const LOW_RATING: u32 = 16;
const NEAR: u64 = 8;
const PATIENCE: u64 = 24;

pub(crate) struct Budget {
    allowed: u64,
    spent: u64,
    is_modest: bool,
    is_spent: bool,
    /// How far the first board was from the order, and the closest one.
    first: Option<u64>,
    closest: u64,
}

impl Budget {
    #[inline]
    pub const fn new(allowed: u64) -> Self {
        Self {
            allowed,
            spent: 0,
            is_modest: false,
            is_spent: false,
            first: None,
            closest: u64::MAX,
        }
    }

    #[inline]
    pub fn for_puzzle(plan: &PuzzlePlan, order: &Order) -> Self {
        let size = plan.board.size;
        let points = order.rating.low.max(order.deep.low.saturating_mul(Stall::Deep.points()));
        let is_modest = plan.is_sure()
            && size.area() <= 128 * 128
            && order.bbbv == Order::ANY_BBBV
            && points <= LOW_RATING.min(plan.mines as u32 / 4);
        let allowed = WORK_PER_SQUARE * MOST_SQUARES.min(size.area() as u64)
            + WORK_PER_WINDOW * Tiles::windows(size) as u64;
        Self { is_modest, ..Self::new(allowed) }
    }

    #[inline]
    pub fn note_distance(&mut self, distance: u64) {
        self.first.get_or_insert(distance);
        self.closest = self.closest.min(distance);
    }

    #[inline]
    pub fn spend(&mut self, work: usize) {
        self.spent += work as u64;
        let allowed = if self.is_modest && self.closest <= NEAR {
            self.allowed * PATIENCE
        } else if self.closest > self.first.unwrap_or(0).div_ceil(2) {
            self.allowed / EARLY_SHARE
        } else {
            self.allowed
        };
        self.is_spent |= self.spent > allowed;
    }

    #[inline]
    pub const fn is_spent(&self) -> bool {
        self.is_spent
    }
}
