//! Checking a player's marks, and helping with the next.

use super::puzzle::PaperPuzzle;
use crate::clues::MINE;
use crate::size::Position;
use crate::solver::hint::{Hint, HintError};
use crate::solver::player::{Solver, SolverMut};
use crate::storage::{Flat, Storage, StorageMut};
use crate::verdict::Verdict;

/// How a player's marks on a paper puzzle stand.
///
/// ```
/// # use const_minefield::{MINE, Marking, Verdict, paper};
/// let puzzle = paper!(6, 6, 1, mines = 9);
/// assert_eq!(puzzle.check(|_| None), Marking::Unfinished);
/// let copied = |square| (puzzle.solution()[square] == MINE).then_some(Verdict::Mine);
/// assert_eq!(puzzle.check(copied), Marking::Solved);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Marking {
    /// Every mark is right, and every mine has one.
    Solved,
    /// Every mark is right so far.
    Unfinished,
    /// This is the first square whose mark is wrong.
    Wrong(Position),
}

impl<S: Storage> PaperPuzzle<S> {
    /// Checks a player's marks. `marks` gives the one on each square, if any.
    pub fn check(&self, mut marks: impl FnMut(Position) -> Option<Verdict>) -> Marking {
        let mut marking = Marking::Solved;
        for (position, truth) in self.verdicts() {
            match marks(position) {
                Some(mark) if mark != truth => return Marking::Wrong(position),
                None if truth == Verdict::Mine => marking = Marking::Unfinished,
                _ => {}
            }
        }
        marking
    }

    /// The next step from the marks that are right, and its reason, in memory that you lend. 4 KB is
    /// enough at 10x10. With less, it may be another step. A clue that is marked as a mine comes first.
    ///
    /// ```
    /// # use std::collections::HashMap;
    /// # use const_minefield::{Marking, paper};
    /// let (puzzle, mut marks) = (paper!(6, 6, 1, mines = 9), HashMap::new());
    /// while puzzle.check(|square| marks.get(&square).copied()) != Marking::Solved {
    ///     let mut scratch = [0; 4096];
    ///     let hint = puzzle.hint_in(|square| marks.get(&square).copied(), &mut scratch)?;
    ///     marks.extend(hint.squares().map(|square| (square, hint.verdict())));
    /// }
    /// # Ok::<(), const_minefield::HintError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Every square is decided, or `scratch` is too small.
    pub fn hint_in<'a>(
        &self,
        mut marks: impl FnMut(Position) -> Option<Verdict>,
        scratch: &'a mut [u8],
    ) -> Result<Hint<'a>, HintError> {
        let size = self.clues.0.size();
        let (squares, scratch) =
            scratch.split_at_mut_checked(size.area()).ok_or(HintError::ScratchTooSmall)?;
        let mut solver: SolverMut<'_> =
            self.solver_on(Flat { size, squares: bytemuck::must_cast_slice_mut(squares) });
        for (position, truth) in
            self.verdicts().filter(|&(position, truth)| marks(position) == Some(truth))
        {
            solver.mark_on_board(position, truth);
        }
        // Reasoning never comes to a square that shows a clue.
        let is_marked_mine =
            |&(position, _): &(Position, i8)| marks(position) == Some(Verdict::Mine);
        match self.clues().find(is_marked_mine) {
            Some((clue, _)) => Hint::at_clue(clue, size, scratch),
            None => solver.step_in(scratch)?.ok_or(HintError::GameOver),
        }
    }

    /// A solver that has seen the clues, and not the number of mines.
    pub fn solver(&self) -> Solver<S>
    where
        S: StorageMut + Clone,
    {
        self.solver_on(self.clues.0.clone())
    }

    fn solver_on<T: StorageMut>(&self, storage: T) -> Solver<T> {
        let mut solver = Solver::paper_in_storage(storage);
        self.clues().for_each(|(position, clue)| solver.reveal_on_board(position, clue));
        solver
    }

    fn verdicts(&self) -> impl Iterator<Item = (Position, Verdict)> {
        let verdict = |&square: &i8| if square == MINE { Verdict::Mine } else { Verdict::Safe };
        self.solution.0.size().positions().zip(self.solution.0.as_slice().iter().map(verdict))
    }
}
