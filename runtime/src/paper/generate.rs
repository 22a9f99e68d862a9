//! From options and a seed to a paper puzzle, in each kind of storage.

use super::puzzle::{PaperMut, PaperPuzzle, lend_twice};
use crate::board::squares::Board;
use crate::count::room::Lent;
use crate::error::Error;
use crate::options::Options;
use crate::plan::PaperPlan;
use crate::proof::workspace::Workspace;
use crate::storage::{Owned, StorageMut};

impl<S: StorageMut> PaperPuzzle<S> {
    pub(crate) fn search(
        plan: &PaperPlan,
        seed: u64,
        [mut solution, mut clues]: [S; 2],
        workspace: &mut Workspace<'_>,
    ) -> Result<Self, Error> {
        let (squares, shown) = (solution.squares_mut(), clues.squares_mut());
        let difficulty = match &plan.order {
            Some(order) => plan.fill_order(order, seed, squares, shown, workspace)?.difficulty(),
            None => plan.search(seed, squares, shown, workspace)?,
        };
        Ok(Self { solution: Board(solution), clues: Board(clues), difficulty })
    }
}

impl<S: Owned> PaperPuzzle<S> {
    /// The puzzle that `paper!` gives for the same options and seed. It implies
    /// [`paper`](Options::paper()).
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, the array has another size, the search reaches its work limit, or a
    /// hard puzzle is asked for without the `alloc` feature.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let plan = options.plan_paper()?;
        let storage = [S::zeroed(plan.board.size)?, S::zeroed(plan.board.size)?];
        Workspace::by_default(|workspace| Self::search(&plan, seed, storage, workspace))
    }
}

impl<'a> PaperMut<'a> {
    /// [`generate`](PaperPuzzle::generate), in a buffer of two bytes for each square.
    ///
    /// # Errors
    ///
    /// As for that, or the buffer is too small.
    #[inline]
    pub fn generate_in(options: &Options, seed: u64, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let plan = options.plan_paper()?;
        let storage = lend_twice(plan.board.size, buffer)?;
        Workspace::by_default(|workspace| Self::search(&plan, seed, storage, workspace))
    }

    /// [`generate_in`](Self::generate_in), with complete reasoning in memory that you lend, so that
    /// hard puzzles need no allocator. 4 KB is enough at 10x10.
    ///
    /// # Errors
    ///
    /// As for that, or `scratch` is too small.
    #[inline]
    pub fn search_in(
        options: &Options,
        seed: u64,
        buffer: &'a mut [i8],
        scratch: &mut [u8],
    ) -> Result<Self, Error> {
        let plan = options.plan_paper()?;
        let storage = lend_twice(plan.board.size, buffer)?;
        Self::search(&plan, seed, storage, &mut Workspace::lent(&mut Lent::new(scratch)))
    }
}
