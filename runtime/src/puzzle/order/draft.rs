//! The puzzle that is being changed, and how far it is from the order.

use rand_pcg::Pcg64Mcg;

use super::budget::Budget;
use super::endings::Endings;
use crate::clues::{MINE, count_clues};
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::plan::{Order, PuzzlePlan};
use crate::proof::stalls::Solve;
use crate::proof::workspace::Workspace;
use crate::rating::Stalls;
use crate::size::Position;

/// A mine goes from one of these squares to the other.
pub(super) type Swap = [Position; 2];

#[derive(Clone, Copy, Default)]
pub(super) struct Figures {
    pub stalls: Stalls,
    pub bbbv: u32,
}

pub(super) struct Draft<'a, 't, 'w> {
    pub plan: &'a PuzzlePlan,
    pub order: &'a Order,
    /// Mines and zeros.
    pub squares: &'a mut [i8],
    pub figures: Figures,
    pub random: &'a mut Pcg64Mcg,
    /// Where a sweep has come to.
    pub solve: &'a mut Solve<'t>,
    /// Where a swap is tried out.
    pub trial: &'a mut Solve<'t>,
    pub workspace: &'a mut Workspace<'w>,
    pub budget: &'a mut Budget,
    pub endings: &'a mut Endings,
}

impl Draft<'_, '_, '_> {
    #[inline]
    pub fn is_mine(&self, position: Position) -> bool {
        self.squares[self.plan.board.size.index(position)] == MINE
    }

    #[inline]
    pub fn flip(&mut self, square: Position) {
        self.squares[self.plan.board.size.index(square)] ^= MINE;
    }

    #[inline]
    pub fn swap(&mut self, [first, second]: Swap) {
        self.flip(first);
        self.flip(second);
    }

    /// Measures the board afresh.
    #[inline]
    pub fn measure(&mut self) -> Result<(), Failure> {
        let stalls = self.stalls(&[])?.ok_or(Failure::NoPuzzle)?;
        let bbbv = self.bbbv();
        self.set_figures(Figures { stalls, bbbv });
        Ok(())
    }

    /// Plays the whole board with no ending recalled, so that no result rests on a hash.
    #[inline]
    pub fn is_proven(&mut self) -> Result<bool, Failure> {
        self.trial.begin(self.squares, self.plan.start);
        let is_solved = self.trial.finish(self.order.strongest, self.workspace)?;
        Ok(is_solved && self.trial.stalls == self.figures.stalls)
    }

    #[inline]
    fn set_figures(&mut self, figures: Figures) {
        self.figures = figures;
        self.budget.note_distance(self.distance(figures));
    }

    #[inline]
    pub fn bbbv(&mut self) -> u32 {
        self.budget.spend(2 * self.trial.prover.tiles.end());
        count_clues(self.squares, self.plan.board.size);
        let clicks = self.trial.prover.clicks(self.squares);
        // Only a mine has its top bit set.
        self.squares.iter_mut().for_each(|square| *square >>= 7);
        clicks.bbbv as u32
    }

    /// The stalls, or `None` if the reasoning that the order allows does not finish the board.
    #[inline]
    pub fn stalls(&mut self, swapped: &[Position]) -> Result<Option<Stalls>, Failure> {
        self.trial.begin(self.squares, self.plan.start);
        self.play_on(swapped)
    }

    /// The same, from where the trial is.
    #[inline]
    pub fn play_on(&mut self, swapped: &[Position]) -> Result<Option<Stalls>, Failure> {
        let (before, undecided) = (self.trial.stalls, self.trial.prover.tiles.undecided());
        let whole = self.play_until_known(swapped)?;
        self.endings.end(whole);
        let (after, windows, is_solved) =
            (self.trial.stalls, self.trial.prover.tiles.end(), whole.is_some());
        let (decided, deep) =
            (undecided - self.trial.prover.tiles.undecided(), (after.deep - before.deep) as usize);
        let counted = if self.order.strongest == Difficulty::Hard {
            deep + usize::from(!is_solved)
        } else {
            0
        };
        // Fitted to measured times, from 9x9 to 100x100.
        let pairs = (after.pair - before.pair) as usize;
        self.budget.spend(16 + (windows + decided) / 6 + 10 * pairs + counted * (windows + 160));
        Ok(whole)
    }

    #[inline]
    fn play_until_known(&mut self, swapped: &[Position]) -> Result<Option<Stalls>, Failure> {
        loop {
            self.trial.play_easily();
            let tiles = &self.trial.prover.tiles;
            if !swapped.iter().any(|&square| tiles.is_undecided(square))
                && let Some(whole) = self.endings.recall(tiles, self.trial.stalls)
            {
                return Ok(Some(whole));
            }
            if self.trial.get_past_stall(self.order.strongest, self.workspace)?.is_none() {
                return Ok(self.trial.prover.tiles.is_solved().then_some(self.trial.stalls));
            }
        }
    }

    /// How far some figures are from the order. It is 0 only if they meet it.
    #[inline]
    pub fn distance(&self, Figures { stalls, bbbv }: Figures) -> u64 {
        self.order.distance(stalls, self.plan.difficulty)
            + u64::from(self.order.bbbv.distance(bbbv))
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.distance(self.figures) == 0 || self.budget.is_spent()
    }

    /// Keeps a swap that has been made, if its board is solvable and no farther from the order.
    #[inline]
    pub fn keep_if_no_worse(&mut self, squares: Swap, stalls: Option<Stalls>) -> bool {
        // With a stall, the first move cannot win, and that is all that most orders ask of the 3BV.
        let mut figures = |stalls: Stalls| {
            let matters = stalls.rating() == 0 || self.order.bbbv != Order::ANY_BBBV;
            Figures { stalls, bbbv: if matters { self.bbbv() } else { Order::ANY_BBBV.low } }
        };
        let kept = stalls
            .map(&mut figures)
            .filter(|&after| self.distance(after) <= self.distance(self.figures));
        match kept {
            Some(figures) => self.set_figures(figures),
            None => self.swap(squares),
        }
        kept.is_some()
    }
}
