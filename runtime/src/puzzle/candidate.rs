//! The board that a search is working on.

use rand_pcg::Pcg64Mcg;

use crate::clues::MINE;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::plan::PuzzlePlan;
use crate::proof::prover::{Open, Prover};
use crate::proof::workspace::Workspace;

/// What a proof costs beyond its windows, and a mend in all, in windows solved.
const WORK_PER_PROOF: u32 = 4;
pub(super) const WORK_PER_MEND: u32 = 6;

pub(super) struct Candidate<'a, 'w> {
    pub plan: &'a PuzzlePlan,
    /// Mines and zeros.
    pub squares: &'a mut [i8],
    pub random: Pcg64Mcg,
    pub work_left: u32,
    pub workspace: &'a mut Workspace<'w>,
}

impl Candidate<'_, '_> {
    /// A clean pass from the start square. Nothing else declares a puzzle solvable. One that fails may
    /// stop early, unless it is to be repaired from where it ends.
    #[inline]
    pub fn prove(
        &mut self,
        prover: &mut Prover<'_>,
        may_stop: bool,
    ) -> Result<Option<Difficulty>, Failure> {
        self.spend(prover.tiles.end() as u32 + WORK_PER_PROOF);
        prover.begin(self.squares, self.plan.start, &mut Open);
        // With few mines, looking costs more than it saves. A small chip would pay for it in flash.
        let is_worth_a_look = usize::BITS >= 64 && 6 * self.plan.mines > self.squares.len();
        if may_stop && is_worth_a_look && prover.is_hopeless() {
            return Ok(None);
        }
        prover.finish(self.plan.strongest(), self.workspace)
    }

    /// Counts work, and tells whether any is left.
    #[inline]
    pub fn spend(&mut self, work: u32) -> bool {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_left > 0
    }

    /// Flips a square, and gives the change in the number of mines.
    #[inline]
    pub fn flip(&mut self, index: usize) -> isize {
        self.squares[index] ^= MINE;
        if self.squares[index] == MINE { 1 } else { -1 }
    }
}
