//! From options and a seed to a problem, or from a view that is given.

use super::posed::{Posed, ProblemMut};
use crate::board::squares::Board;
use crate::count::room::Lent;
use crate::error::Error;
use crate::options::Options;
use crate::paper::puzzle::lend_twice;
use crate::plan::ProblemPlan;
use crate::proof::workspace::Workspace;
use crate::storage::{Owned, StorageMut};
#[cfg(feature = "serde")]
use crate::{board::squares::BoardBuf, size::Position};

impl<S: StorageMut> Posed<S> {
    pub(crate) fn search(
        plan: &ProblemPlan,
        seed: u64,
        [mut solution, mut notes]: [S; 2],
        workspace: &mut Workspace<'_>,
    ) -> Result<Self, Error> {
        plan.search(seed, solution.squares_mut(), notes.squares_mut(), workspace)?;
        Ok(Self { solution: Board(solution), notes: Board(notes), needs: plan.needs })
    }
}

impl<S: Owned> Posed<S> {
    /// The problem that `problem!` gives for the same options and seed.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, they lack [`needs`](Options::needs()), the array has another size, the
    /// search reaches its work limit, or the `alloc` feature is off.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let plan = options.plan_problem()?;
        let storage = [S::zeroed(plan.board.size)?, S::zeroed(plan.board.size)?];
        Workspace::by_default(|workspace| Self::search(&plan, seed, storage, workspace))
    }
}

impl<'a> ProblemMut<'a> {
    /// [`generate`](Posed::generate) with no allocator, in a buffer of two bytes for each square.
    ///
    /// # Errors
    ///
    /// As for that, or `buffer` or `scratch` is too small.
    #[inline]
    pub fn search_in(
        options: &Options,
        seed: u64,
        buffer: &'a mut [i8],
        scratch: &mut [u8],
    ) -> Result<Self, Error> {
        let plan = options.plan_problem()?;
        let storage = lend_twice(plan.board.size, buffer)?;
        Self::search(&plan, seed, storage, &mut Workspace::lent(&mut Lent::new(scratch)))
    }
}

#[cfg(feature = "serde")]
impl super::posed::ProblemBuf {
    /// Works out the key for some open squares, which are safe. It is `None` if they are all that are.
    pub(crate) fn of_view(solution: BoardBuf, open: &[Position]) -> Result<Option<Self>, Error> {
        let (squares, mut notes) = (solution.as_slice(), solution.clone());
        let needs = Workspace::by_default(|workspace| {
            workspace.with_solves(solution.size(), |[solve], workspace| {
                solve.begin_from_squares(squares, &mut open.iter().copied());
                let needs = solve.judge(workspace)?;
                super::search::write_notes(solve, squares, &mut notes.0.squares, workspace)?;
                Ok(needs)
            })
        })?;
        Ok(needs.map(|needs| Self { solution, notes, needs }))
    }
}
