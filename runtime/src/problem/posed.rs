//! A problem, and the ways to look at it.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::board::squares::{Board, display};
use crate::error::Error;
use crate::needs::Needs;
use crate::paper::puzzle::lend_twice;
use crate::size::{Position, Size};
use crate::solver::player::Solver;
use crate::storage::{Flat, Owned, Storage, StorageMut, convert_between_storages, in_each_storage};
use crate::verdict::Verdict;

/// In the notes: the square is hidden, but certain.
pub(crate) const CERTAINLY_SAFE: i8 = -2;
pub(crate) const CERTAIN_MINE: i8 = -3;

/// A game in play, with its answer key. Name it as a [`Problem`], a [`ProblemRef`], a [`ProblemMut`] or a
/// `ProblemBuf`.
///
/// `Display` shows the player's view.
///
/// ```
/// # use const_minefield::{Needs, Options, Problem};
/// let problem = Problem::<9, 9>::generate(&Options::BEGINNER.needs(Needs::Pair), 7)?;
/// let step = problem.solver().step()?.unwrap();
/// assert_eq!(problem.answer(step.squares()[0]), Some(step.verdict()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Posed<S> {
    pub(crate) solution: Board<S>,
    /// The clue of each open square, as in a paper puzzle, or else what is certain of it.
    pub(crate) notes: Board<S>,
    pub(crate) needs: Needs,
}

/// A problem whose size is part of its type.
pub type Problem<const R: usize, const C: usize> = Posed<[[i8; C]; R]>;

/// A borrowed view of any problem, so that mixed sizes can share one table.
pub type ProblemRef<'a> = Posed<Flat<&'a [i8]>>;

/// A problem in a buffer that the caller lent.
pub type ProblemMut<'a> = Posed<Flat<&'a mut [i8]>>;

/// A problem on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type ProblemBuf = Posed<Flat<Vec<i8>>>;

impl<S> Posed<S> {
    /// The board behind the view. It may need a guess later.
    pub const fn solution(&self) -> &Board<S> {
        &self.solution
    }

    /// The weakest reasoning that proves a hidden square safe.
    pub const fn needs(&self) -> Needs {
        self.needs
    }
}

in_each_storage!(Posed {
    /// Borrows the problem, without its storage in the type.
    pub const fn view(&self) -> ProblemRef<'_> {
        Posed { solution: self.solution.view(), notes: self.notes.view(), needs: self.needs }
    }

    /// The number of rows and columns.
    pub const fn size(&self) -> Size {
        self.solution.size()
    }

    /// The clue of an open square.
    pub const fn clue(&self, position: Position) -> Option<i8> {
        match self.notes.get(position) {
            Some(clue @ 0..) => Some(clue),
            _ => None,
        }
    }

    /// What complete reasoning says of a hidden square. It is `None` for one that can be either.
    pub const fn answer(&self, position: Position) -> Option<Verdict> {
        match self.notes.get(position) {
            Some(CERTAINLY_SAFE) => Some(Verdict::Safe),
            Some(CERTAIN_MINE) => Some(Verdict::Mine),
            _ => None,
        }
    }
});

impl<S: Storage> Posed<S> {
    /// The open squares, row by row.
    pub fn clues(&self) -> impl Iterator<Item = (Position, i8)> {
        self.notes.squares().filter(|&(_, note)| note >= 0)
    }

    /// A solver that has seen the view and the number of mines.
    pub fn solver(&self) -> Solver<S>
    where
        S: StorageMut + Clone,
    {
        let mut solver = Solver::in_storage(self.notes.0.clone(), self.solution.0.mine_count());
        self.clues().for_each(|(position, clue)| solver.reveal_on_board(position, clue));
        solver
    }

    /// Copies the problem into a [`Problem`] or a `ProblemBuf`.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<Posed<T>, Error> {
        Ok(Posed {
            solution: self.solution.try_copy()?,
            notes: self.notes.try_copy()?,
            needs: self.needs,
        })
    }

    /// Copies the problem to the front of a buffer of two bytes for each square.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<ProblemMut<'a>, Error> {
        let [solution, notes] = lend_twice(self.notes.0.size(), buffer)?;
        let (solution, notes) =
            (self.solution.copy_in(solution.squares)?, self.notes.copy_in(notes.squares)?);
        Ok(Posed { solution, notes, needs: self.needs })
    }
}

convert_between_storages!(Posed);

impl<S: Storage, T: Storage> PartialEq<Posed<T>> for Posed<S> {
    fn eq(&self, other: &Posed<T>) -> bool {
        self.solution == other.solution && self.notes == other.notes
    }
}

impl<S: Storage> Eq for Posed<S> {}

impl<S: Storage> Hash for Posed<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.notes.hash(state);
    }
}

/// As a paper puzzle prints, with `.` for a hidden square.
impl<S: Storage> fmt::Display for Posed<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display::<true>(self.notes.0.as_slice(), self.notes.0.size().cols, f)
    }
}

impl<S: Storage> fmt::Debug for Posed<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, mines) = (self.notes.0.size(), self.solution.0.mine_count());
        write!(f, "Problem {size} ({}, {mines} mines) [\n{self}\n]", self.needs)
    }
}
