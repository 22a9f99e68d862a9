//! The solver, in each kind of storage.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::complete::Finding;
use super::deduction::Deduction;
use super::hint::{Hint, HintError};
use super::knowledge::{Knowledge, Known, Progress};
#[cfg(feature = "alloc")]
use crate::count::room::Growing;
use crate::count::room::{Halt, Lent, Room};
use crate::count::view::Packing;
use crate::error::Error;
use crate::rating::Stall;
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, StorageMut};
use crate::verdict::Stuck;

/// Reasons from the open squares and the number of mines. It never sees a flag or a hidden square.
///
/// It takes a byte per square, and remembers what it has deduced, so each step is new.
///
/// Steps report a contradiction when they run into it; `probabilities` always checks
/// the whole position. The work limit takes clues scattered over a wide area, as in a lattice, which
/// play by logic does not lead to. Probabilities try harder than steps, and answer for scattered clicks too.
///
/// Memory is bounded. A step or a grade takes at most 32 MB, and 16 bytes for each square. Probabilities take
/// at most 130 MB more, and 600 bytes for each hidden square that touches a clue. Ordinary play takes 16 KB.
///
/// ```
/// # use const_minefield::{ArraySolver, Size};
/// // The row `1HHHH`, with one mine.
/// let mut solver = ArraySolver::<1, 5>::new(Size::new(1, 5)?, 1)?;
/// solver.reveal((0, 0), 1)?;
/// let step = solver.simple_step()?.unwrap();
/// assert_eq!(step.to_string(), "(0, 1) is a mine: the clue at (0, 0) has no other place for its mines");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver<S> {
    pub(super) squares: S,
    pub(super) progress: Progress,
}

/// A solver whose size is part of its type.
pub type ArraySolver<const R: usize, const C: usize> = Solver<[[i8; C]; R]>;

/// A solver in a buffer that the caller lent.
pub type SolverMut<'a> = Solver<Flat<&'a mut [i8]>>;

/// A solver on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type SolverBuf = Solver<Flat<Vec<i8>>>;

impl<S: Owned> Solver<S> {
    /// A solver for a board with this many mines, and nothing open yet.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn new(size: Size, mines: usize) -> Result<Self, Error> {
        Ok(Self { squares: S::zeroed(size)?, progress: Progress::new(size, mines) })
    }
}

impl<'a> SolverMut<'a> {
    /// [`new`](Solver::new), at the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    #[inline]
    pub fn new_in(size: Size, mines: usize, buffer: &'a mut [i8]) -> Result<Self, Error> {
        Ok(Self::in_storage(Flat::lent(size, buffer)?, mines))
    }
}

impl<S: Storage> Solver<S> {
    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// The number of mines on the whole board. A paper puzzle may not give it.
    pub const fn mine_count(&self) -> Option<usize> {
        if self.progress.knows_count { Some(self.progress.mines) } else { None }
    }

    /// What is known of a square, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<Known> {
        self.squares.get(position).map(Known::from_byte)
    }

    /// What is known of every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Known)> {
        self.size().positions().zip(self.squares.as_slice().iter().copied().map(Known::from_byte))
    }

    /// Copies the solver into an [`ArraySolver`] or a `SolverBuf`.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<Solver<T>, Error> {
        Ok(Solver { squares: self.squares.try_copy()?, progress: self.progress.clone() })
    }

    /// Copies the solver to the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<SolverMut<'a>, Error> {
        Ok(Solver { squares: self.squares.copy_in(buffer)?, progress: self.progress.clone() })
    }
}

impl<S: StorageMut> Solver<S> {
    /// A new solver in storage that may hold anything.
    pub(crate) fn in_storage(mut squares: S, mines: usize) -> Self {
        squares.squares_mut().fill(0);
        Self { progress: Progress::new(squares.size(), mines), squares }
    }

    /// Tells the solver that a square shows this clue, or is a [`MINE`](crate::clues::MINE) for certain.
    /// A value that cannot be true makes the next step a [`Stuck::Contradiction`].
    ///
    /// # Errors
    ///
    /// The position is off the board.
    pub fn reveal(&mut self, position: Position, square: i8) -> Result<(), Error> {
        self.size().check(position)?;
        self.reveal_on_board(position, square);
        Ok(())
    }

    pub(crate) fn reveal_on_board(&mut self, position: Position, square: i8) {
        self.knowledge().reveal(position, square);
    }

    /// The next deduction from one clue or else from two, or `None` if those rules see nothing.
    /// This finishes every easy and medium puzzle, and needs no allocator.
    ///
    /// # Errors
    ///
    /// [`Stuck::Contradiction`], once the reasoning runs into one.
    pub fn simple_step(&mut self) -> Result<Option<Deduction>, Stuck> {
        let mut knowledge = self.knowledge();
        Ok(knowledge
            .by_simple_rules()?
            .inspect(|step| knowledge.record(step.squares().iter().copied(), step.verdict)))
    }

    /// The next deduction, with the simplest reason first. If a square is certain, a step finds it.
    ///
    /// `None` means that every square is decided, or that more will follow only once the safe
    /// squares found so far are revealed.
    ///
    /// # Errors
    ///
    /// A guess is needed, the reasoning has run into a contradiction, or the work limit is reached.
    #[cfg(feature = "alloc")]
    pub fn step(&mut self) -> Result<Option<Deduction>, Stuck> {
        self.step_up_to(Stall::Count)?
            .map_or_else(|| self.progress.when_stuck().map(|()| None), |step| Ok(Some(step)))
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn easy_step(&mut self) -> Result<Option<Deduction>, Stuck> {
        let mut knowledge = self.knowledge();
        Ok(knowledge
            .by_one_clue()?
            .inspect(|step| knowledge.record(step.squares().iter().copied(), step.verdict)))
    }

    /// The next deduction by no reasoning above that of a kind of stall.
    #[cfg(feature = "alloc")]
    pub(crate) fn step_up_to(&mut self, strongest: Stall) -> Result<Option<Deduction>, Stuck> {
        // Most steps are simple, and those need no memory.
        if let Some(step) = self.simple_step()? {
            return Ok(Some(step));
        }
        let room = &mut Growing::<Vec<i8>>::new();
        let found = self.knowledge().step_with_nearby(strongest, room)?;
        Ok(found.map(|found| Hint::new(found, room.words(), Packing::of(self.size())).into()))
    }

    /// `step`, in memory that you lend. 4 KB is enough for an expert game.
    ///
    /// # Errors
    ///
    /// As for `step`, or `scratch` is too small. That changes nothing, so try again with more.
    pub fn step_in<'a>(&mut self, scratch: &'a mut [u8]) -> Result<Option<Hint<'a>>, HintError> {
        let mut room = Lent::new(scratch);
        let Some(found) = self.knowledge().step_with_nearby(Stall::Count, &mut room)? else {
            return self.progress.when_stuck().map(|()| None).map_err(HintError::Stuck);
        };
        Ok(Some(Hint::new(found, room.0, Packing::of(self.size()))))
    }

    /// A step of a game, which links nothing of paper puzzles.
    pub(crate) fn step_with(&mut self, room: &mut dyn Room) -> Result<Option<Finding>, Halt> {
        self.knowledge().step(Stall::Count, room)
    }

    pub(super) fn knowledge(&mut self) -> Knowledge<'_> {
        Knowledge {
            size: self.size(),
            squares: self.squares.squares_mut(),
            progress: &mut self.progress,
        }
    }
}

impl<S: Storage> fmt::Debug for Solver<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("size", &self.squares.size())
            .field("undecided", &self.progress.undecided)
            .field("mines_left", &self.progress.knows_count.then_some(self.progress.mines_left))
            .finish_non_exhaustive()
    }
}

/// The player's view in the `mine` format, with nothing that has been deduced. Without the number of
/// mines, it is a grid of clues.
impl<S: Storage> fmt::Display for Solver<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Size { rows, cols }, mines) = (self.size(), self.mine_count());
        mines.map_or(Ok(()), |mines| writeln!(f, "{cols}x{rows}x{mines}"))?;
        let hidden = if mines.is_some() { 'H' } else { '.' };
        for ((row, col), known) in self.squares() {
            f.write_str(if row > 0 && col == 0 { "\n" } else { "" })?;
            f.write_char(known.clue().map_or(hidden, |clue| char::from(b'0' + clue as u8)))?;
        }
        Ok(())
    }
}
