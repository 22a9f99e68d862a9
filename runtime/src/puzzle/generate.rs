//! From options and a seed to a puzzle, in each kind of storage.

use super::proven::{Proven, PuzzleMut};
use crate::board::squares::Board;
use crate::clues::count_clues;
use crate::count::room::Lent;
use crate::difficulty::Difficulty;
use crate::error::{Error, Failure};
use crate::options::Options;
use crate::plan::PuzzlePlan;
use crate::proof::workspace::Workspace;
use crate::storage::{Flat, Owned, StorageMut};

// All this is inlined, so that firmware with constant options links only the search that they need.
impl PuzzlePlan {
    /// Leaves a proven board in `squares`, and gives its difficulty and any rating.
    #[inline(always)]
    pub(crate) fn search(
        &self,
        seed: u64,
        squares: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<(Difficulty, Option<u32>), Error> {
        self.check_workspace(workspace)?;
        let size = self.board.size;
        let found = match &self.order {
            Some(order) => self
                .fill_order(order, seed, squares, workspace)
                .map(|stalls| (stalls.difficulty(), Some(stalls.rating())))?,
            None => (self.find(seed, squares, workspace)?, None),
        };
        count_clues(squares, size);
        Ok(found)
    }

    #[inline(always)]
    pub(crate) fn check_workspace(&self, workspace: &Workspace<'_>) -> Result<(), Failure> {
        if self.strongest() < Difficulty::Hard || workspace.can_count() {
            Ok(())
        } else {
            Err(Failure::NeedsAlloc)
        }
    }
}

impl<S: StorageMut> Proven<S> {
    #[inline(always)]
    pub(crate) fn search(
        plan: &PuzzlePlan,
        seed: u64,
        mut storage: S,
        workspace: &mut Workspace<'_>,
    ) -> Result<Self, Error> {
        let (difficulty, rating) = plan.search(seed, storage.squares_mut(), workspace)?;
        Ok(Self { board: Board(storage), start: plan.start, difficulty, rating })
    }
}

impl<S: Owned> Proven<S> {
    /// The puzzle that `puzzle!` gives for the same options and seed. It implies
    /// [`no_guess`](Options::no_guess()).
    ///
    /// Small boards with up to 21% mines, like the presets, are drawn again until one is solvable. Without a
    /// difficulty, every easy or medium board is then equally likely. Larger and denser boards are repaired
    /// where reasoning sticks. That is quick but not uniform; at 16x30/170 and 30x30/300, the border's density
    /// stays within 0.03 of the board's.
    ///
    /// From 12% to 25% mines, a puzzle without a difficulty succeeds even on a board 3 wide,
    /// where a long one is joined from short ones with a few empty
    /// lines between. 9x9/35, 16x30/170 and 30x30/300 succeed too. These end in an error that says what to change:
    ///
    /// - most boards under 3 squares wide, and most with well over half their squares mined;
    /// - boards of more than 65,536 squares with more than 3/8 mined, which are refused at once;
    /// - a difficulty that boards of that density hardly ever have, such as `hard` at 1% mines.
    ///
    /// Without `alloc`, proofs keep their notes on the stack: 540 bytes up to expert size, and up to 768 KB
    /// for the largest board allowed then, about 1000x1000. Counting stalls takes 5/3 as much, and
    /// making a puzzle to order 10/3, so their boards are that much smaller.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, the [`Puzzle`](super::proven::Puzzle) has another size, the search
    /// reaches its work limit, or a hard puzzle is asked for without the `alloc` feature.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let plan = options.plan_puzzle()?;
        let storage = S::zeroed(plan.board.size)?;
        Workspace::by_default(|workspace| Self::search(&plan, seed, storage, workspace))
    }
}

impl<'a> PuzzleMut<'a> {
    /// [`generate`](Proven::generate), at the front of a buffer.
    ///
    /// # Errors
    ///
    /// As [`generate`](Proven::generate), or the buffer is too small.
    #[inline(always)]
    pub fn generate_in(options: &Options, seed: u64, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let plan = options.plan_puzzle()?;
        let storage = Flat::lent(plan.board.size, buffer)?;
        Workspace::by_default(|workspace| Self::search(&plan, seed, storage, workspace))
    }

    /// [`generate_in`](Self::generate_in), with complete reasoning in memory that you lend, so that
    /// hard puzzles need no allocator. 4 KB is nearly always enough for an expert one.
    ///
    /// # Errors
    ///
    /// As for that, or `scratch` is too small.
    #[inline(always)]
    pub fn search_in(
        options: &Options,
        seed: u64,
        buffer: &'a mut [i8],
        scratch: &mut [u8],
    ) -> Result<Self, Error> {
        let plan = options.plan_puzzle()?;
        let storage = Flat::lent(plan.board.size, buffer)?;
        Self::search(&plan, seed, storage, &mut Workspace::lent(&mut Lent::new(scratch)))
    }
}
