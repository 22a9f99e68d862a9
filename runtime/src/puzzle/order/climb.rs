//! Moving random mines, and playing the whole board again after each move.

use super::draft::Draft;
use crate::error::Failure;
use crate::random::pick;
use crate::size::Position;

/// The moves of one climb.
const MOVES: u32 = 8;
/// A board may have no square of one kind, so the picks for one are limited.
const PICKS: u32 = 64;

impl Draft<'_, '_, '_> {
    #[inline]
    pub fn climb(&mut self) -> Result<(), Failure> {
        for _ in 0..MOVES {
            if self.is_done() {
                break;
            }
            let (Some(from), Some(to)) = (self.pick_square(true), self.pick_square(false)) else {
                continue;
            };
            self.swap([from, to]);
            // 3BV is the quicker to count, so while it is off, only a move that mends it is played.
            let (bounds, before) = (self.order.bbbv, self.figures.bbbv);
            let is_promising =
                bounds.contains(before) || bounds.distance(self.bbbv()) < bounds.distance(before);
            let stalls = if is_promising { self.stalls(&[from, to])? } else { None };
            self.keep_if_no_worse([from, to], stalls);
        }
        Ok(())
    }

    /// A random mine or safe square that is not around the start.
    #[inline]
    fn pick_square(&mut self, is_mine: bool) -> Option<Position> {
        let board = &self.plan.board;
        for _ in 0..PICKS {
            self.budget.spend(1);
            let square = board.size.position(pick(self.random, board.size.area() as u32) as usize);
            if self.is_mine(square) == is_mine && !board.clear.contains(square) {
                return Some(square);
            }
        }
        None
    }
}
