//! From an ordinary puzzle to the one that was ordered.

use rand_core::Rng;

use super::budget::Budget;
use super::draft::{Draft, Figures};
use super::endings::Endings;
use super::sweep::Sweep;
use crate::difficulty::Difficulty;
use crate::error::{Error, Failure};
use crate::plan::{Order, PuzzlePlan};
use crate::proof::workspace::Workspace;
use crate::random::generator;
use crate::rating::Stalls;

/// Past this area, playing the rest of the board for each swap is too slow to do all the work.
const LARGE: usize = 1024;
const ROUGH_SWEEPS_FOR_CLICKS: u32 = 8;
/// A rough sweep would overshoot a smaller gap.
const NEAR: u32 = 8;
/// An ordinary puzzle takes about as long as four solves.
const WORK_PER_WINDOW_OF_A_DRAW: usize = 80;

impl PuzzlePlan {
    /// Leaves the mines of a puzzle that meets the order in `squares`.
    #[inline]
    pub(crate) fn fill_order(
        &self,
        order: &Order,
        seed: u64,
        squares: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Stalls, Error> {
        let (size, random) = (self.board.size, &mut generator(seed));
        let (budget, endings) = (&mut Budget::for_puzzle(self, order), &mut Endings::new());
        let difficulty = (order.strongest == Difficulty::Easy).then_some(Difficulty::Easy);
        let mut ordinary = Self { difficulty, order: None, ..*self };
        let mut closest = (u64::MAX, Figures::default());
        while !budget.is_spent() && closest.0 > 0 {
            ordinary.find(random.next_u64(), squares, workspace)?;
            workspace.with_solves(size, |[solve, trial], workspace| {
                let figures = Figures::default();
                budget.spend(WORK_PER_WINDOW_OF_A_DRAW * solve.prover.tiles.end());
                let mut draft = Draft {
                    plan: self,
                    order,
                    squares,
                    figures,
                    random,
                    solve,
                    trial,
                    workspace,
                    budget,
                    endings,
                };
                draft.measure()?;
                // Stalls are far easier to add than to take away.
                if draft.figures.stalls.rating() > order.rating.high
                    && ordinary.difficulty.is_none()
                {
                    ordinary.difficulty = Some(Difficulty::Easy);
                } else {
                    draft.improve()?;
                }
                let distance = draft.distance(draft.figures);
                if distance < closest.0 && draft.is_proven()? {
                    closest = (distance, Figures { bbbv: draft.bbbv(), ..draft.figures });
                }
                Ok(())
            })?;
        }
        match closest {
            // Work that was cut short must not lead to a result.
            (0, Figures { stalls, .. }) if !budget.is_spent() => Ok(stalls),
            (_, Figures { stalls, bbbv }) => Err(order.out_of_reach(stalls, bbbv)),
        }
    }
}

impl Draft<'_, '_, '_> {
    /// Works on one board until it meets the order, or is stuck.
    #[inline]
    fn improve(&mut self) -> Result<(), Failure> {
        if self.plan.board.size.area() > LARGE {
            self.improve_roughly()?;
        }
        // The larger a board, the rarer a move that helps.
        let patience = 12 + self.plan.board.size.area() / 32;
        let (mut sweeps, mut rounds_in_vain) = (0, 0);
        while !self.is_done() && rounds_in_vain < patience {
            let (before, stalls) = (self.distance(self.figures), self.figures.stalls);
            let lacks_stalls =
                stalls.rating() < self.order.rating.low || stalls.deep < self.deep_wanted();
            if lacks_stalls && self.order.bbbv.contains(self.figures.bbbv) {
                self.sweep(Sweep::Exact(sweeps))?;
                sweeps += 1;
            }
            self.climb()?;
            rounds_in_vain =
                if self.distance(self.figures) < before { 0 } else { rounds_in_vain + 1 };
        }
        Ok(())
    }

    #[inline]
    fn improve_roughly(&mut self) -> Result<(), Failure> {
        if self.order.rating.low.saturating_sub(self.figures.stalls.rating()) > NEAR {
            self.sweep(Sweep::Rough)?;
            self.measure()?;
        }
        for _ in 0..ROUGH_SWEEPS_FOR_CLICKS {
            let (bounds, bbbv) = (self.order.bbbv, self.figures.bbbv);
            if bounds.distance(bbbv) <= NEAR {
                break;
            }
            self.sweep(Sweep::Clicks(
                i64::from(bbbv.clamp(bounds.low, bounds.high)) - i64::from(bbbv),
            ))?;
            self.measure()?;
        }
        Ok(())
    }
}
