//! Playing the board once, and moving mines just ahead of the player.
//!
//! Play goes in waves. Before a wave of safe squares opens, the unseen squares next to it can still
//! be changed, and those choose the clues that it shows.

use super::draft::{Draft, Swap};
use super::lone_clues::gained_by_flip;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::proof::window::{BLOCK, INNER, Mask, Window, around, bits, grow};
use crate::random::{pick, pick_in};
use crate::size::Position;

/// The swaps tried for each unseen square. A rough one is cheap, and a large board gets one sweep.
const EXACT_TRIES: u32 = 3;
const ROUGH_TRIES: u32 = 16;

/// A rough sweep costs about this much at each front. That counts only while it is far behind.
const ROUGH_WORK: usize = 1000;

/// The pace at which gains are due all through a solve. At twice this, they are due by half way.
const EVEN_PACE: u32 = 8;

/// How far a mine moves, and the picks allowed to find it a place.
const REACH: usize = 4;
const PICKS: u32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sweep {
    /// For more stalls, with each swap measured. The number is how many such sweeps came before.
    Exact(u32),
    /// For more stalls on a large board.
    Rough,
    /// For a 3BV that is so much higher, on a large board.
    Clicks(i64),
}

/// Where a wave is about to open.
struct Front {
    at: usize,
    block: Position,
    /// As it will be then.
    window: Window,
    /// The unseen squares next to the wave.
    unseen: Mask,
}

impl Draft<'_, '_, '_> {
    /// The deep stalls to aim for. One is the surest way to make a puzzle hard.
    #[inline]
    pub fn deep_wanted(&self) -> u32 {
        self.order
            .deep
            .low
            .max((self.plan.difficulty == Some(Difficulty::Hard)).into())
            .min(self.order.deep.high)
    }

    #[inline]
    pub fn sweep(&mut self, sweep: Sweep) -> Result<(), Failure> {
        let safe = (self.plan.board.size.area() - self.plan.mines) as u128;
        // Gains are spread over the solve, but come sooner where that would not be enough.
        let pace = u128::from(EVEN_PACE)
            + match sweep {
                Sweep::Exact(earlier) => 4 * u128::from(earlier),
                Sweep::Rough => {
                    1000 * u128::from(self.order.rating.low) / self.plan.board.size.area() as u128
                }
                Sweep::Clicks(_) => 1,
            };
        let (mut opened, mut clicks_gained) = (0, 0);
        self.trial.prover.shut();
        self.solve.begin(self.squares, self.plan.start);
        while !self.solve.waiting.is_empty() {
            let is_due = |have: u64, wanted: u64| {
                have < wanted
                    && u128::from(2 * have + 1) * u128::from(EVEN_PACE) * safe
                        <= 2 * u128::from(wanted) * opened * pace
            };
            let stalls = self.solve.stalls;
            let lacks_deep = self.figures.stalls.deep < self.deep_wanted();
            let wants_deep = sweep != Sweep::Rough
                && lacks_deep
                && is_due(stalls.deep.into(), self.deep_wanted().into());
            let wants_pair = is_due(stalls.rating().into(), self.order.rating.low.into());
            let is_far_behind = sweep == Sweep::Rough
                && 2 * u128::from(stalls.rating()) * safe
                    < u128::from(self.order.rating.low) * opened;
            self.solve.waiting.sort();
            let mut from = 0;
            while let Some(at) = self.solve.waiting.next_window(&self.solve.prover.tiles, from) {
                from = at + 1;

                match sweep {
                    Sweep::Clicks(wanted) if is_due(clicks_gained, wanted.unsigned_abs()) => {
                        clicks_gained += self
                            .front(at)
                            .map_or(0, |front| self.change_clicks(&front, wanted.signum()));
                    }
                    Sweep::Exact(_) | Sweep::Rough if wants_deep || wants_pair => {
                        if let Some(front) = self.front(at) {
                            self.resist(front, wants_deep, sweep == Sweep::Rough)?;
                            self.budget.spend(if is_far_behind { ROUGH_WORK } else { 0 });
                        }
                    }
                    _ => break,
                }
            }
            if self.budget.is_spent() || (matches!(sweep, Sweep::Exact(_)) && self.is_done()) {
                break;
            }
            opened += u128::from(self.solve.open_wave(self.order.strongest, self.workspace)?);
            self.budget.spend(32);
        }
        Ok(())
    }

    #[inline]
    fn front(&self, at: usize) -> Option<Front> {
        let tiles = &self.solve.prover.tiles;
        let (waiting, block) =
            (self.solve.waiting.in_window(tiles, at), (at / tiles.stride, at % tiles.stride));
        if waiting & BLOCK == 0 || !tiles.blocks().contains(block) {
            return None;
        }
        let closed = tiles.window(at);
        let unseen = closed.undecided & INNER & grow(waiting & BLOCK) & !grow(closed.open());
        (unseen != 0).then_some(Front {
            at,
            block,
            window: Window { mines: closed.mines ^ waiting, ..closed },
            unseen,
        })
    }

    /// Tries swaps that leave reasoning less to find in a window: medium reasoning, and unless a deep
    /// stall is the aim, easy reasoning too.
    #[inline]
    fn resist(
        &mut self,
        mut front: Front,
        is_for_deep: bool,
        is_rough: bool,
    ) -> Result<(), Failure> {
        let openings = |window: Window| {
            let safe = window.undecided & !window.mines;
            let found = |reasoning| (safe & !window.after_hidden(reasoning)).count_ones();
            found(Difficulty::Medium) + if is_for_deep { 0 } else { found(Difficulty::Easy) }
        };
        let mut least = openings(front.window);
        for _ in 0..front.unseen.count_ones() * if is_rough { ROUGH_TRIES } else { EXACT_TRIES } {
            if least == 0 || (!is_rough && self.is_done()) {
                break;
            }
            self.budget.spend(if is_rough { 0 } else { 16 });

            let Some(swap @ [first, second]) = self.pick_swap(&front) else { continue };
            let tiles = &self.solve.prover.tiles;
            let mines =
                front.window.mines ^ tiles.mask(front.at, first) ^ tiles.mask(front.at, second);
            let after = openings(Window { mines, ..front.window });
            // Measuring makes it safe to wander, and a search that cannot wander soon sticks.
            let is_kept = if is_rough {
                after < least && self.try_roughly(swap, front.block)
            } else {
                after <= least && self.try_exactly(swap)?
            };
            if is_kept {
                (front.window.mines, least) = (mines, after);
            }
        }
        Ok(())
    }

    /// Tries a swap for each unseen square, and gives about how far the 3BV has gone the right way.
    #[inline]
    fn change_clicks(&mut self, front: &Front, direction: i64) -> u64 {
        let (size, mut gained) = (self.plan.board.size, 0);
        for _ in 0..front.unseen.count_ones() {
            let Some(swap @ [first, second]) = self.pick_swap(front) else { continue };
            let mut gain = gained_by_flip(self.squares, size, first);
            self.flip(first);
            gain += gained_by_flip(self.squares, size, second);
            self.flip(first);
            if i64::from(gain) * direction > 0 && self.try_roughly(swap, front.block) {
                gained += u64::from(gain.unsigned_abs());
            }
        }
        gained
    }

    /// An unseen square of the front, and one of the other kind near it.
    #[inline]
    fn pick_swap(&mut self, front: &Front) -> Option<Swap> {
        let (tiles, board) = (&self.solve.prover.tiles, &self.plan.board);
        let bit = bits(front.unseen).nth(pick(self.random, front.unseen.count_ones()) as usize)?;
        let first =
            Some(tiles.position(front.at, bit)).filter(|&first| !board.clear.contains(first))?;
        let (patch, is_mine) = (board.size.around(first, REACH), self.is_mine(first));
        let mut picks = 0;
        while picks < PICKS {
            let second = pick_in(self.random, patch);
            if self.is_mine(second) != is_mine && !board.clear.contains(second) {
                let (at, bit) = tiles.locate(second);
                let window = tiles.window(at);
                if window.undecided >> bit & 1 != 0 && window.open() & around(bit) == 0 {
                    return Some([first, second]);
                }
            }
            picks += 1;
        }
        None
    }
}
