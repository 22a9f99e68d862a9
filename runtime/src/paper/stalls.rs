//! The stalls of a finished paper puzzle.

use super::puzzle::{PaperPuzzle, PaperRef};
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::proof::workspace::Workspace;
use crate::rating::Stalls;
use crate::storage::Storage;

impl<S: Storage> PaperPuzzle<S> {
    /// How often the easy rule gets stuck. At each stall, one round decides all that each two clues do
    /// together (`pair`), or else each three (`deep`), or else all of them (`deep`).
    ///
    /// ```
    /// # use const_minefield::paper;
    /// assert_eq!(paper!(10, 10, 7, mines = 25, rating = 8).stalls()?.rating(), 8);
    /// # Ok::<(), const_minefield::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The puzzle is larger than about 450x450, and the `alloc` feature is off.
    pub fn stalls(&self) -> Result<Stalls, Error> {
        Workspace::by_default(|workspace| PaperRef::from(self).stalls_with(workspace))
    }
}

impl PaperRef<'_> {
    #[inline]
    pub(crate) fn stalls_with(self, workspace: &mut Workspace<'_>) -> Result<Stalls, Error> {
        Ok(workspace.with_solves(self.size(), |[given, solve, spare], _| {
            given.begin_from_squares(
                self.solution.as_slice(),
                &mut self.clues().map(|(square, _)| square),
            );
            given.prover.wake_all();
            solve.solve_on_paper(&given.prover, &mut spare.prover.tiles, Difficulty::Hard);
            // There is one solution, so all clues together decide whatever is left.
            let last = u32::from(solve.prover.tiles.undecided() > 0);
            Ok(Stalls { deep: solve.stalls.deep + last, ..solve.stalls })
        })?)
    }
}
