//! Deductions and probabilities, from the player's view alone.

#[cfg(feature = "alloc")]
mod complete;
mod deduction;
mod rules;
mod sheet;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

pub use deduction::{Deduction, Reason, Stuck, Verdict};
pub use sheet::Known;
use sheet::{Notes, Sheet};

use crate::storage::{Flat, Owned, Storage, StorageMut};
use crate::{Error, Game, Position, Size, Square};

/// Reasons from the open squares and the number of mines. It never sees a flag or a hidden square.
///
/// It takes a byte per square, and remembers what it has deduced, so each step is new.
///
/// ```
/// # use minefield_runtime::{Size, Solver};
/// // The row `1HHHH`, with one mine.
/// let mut solver = Solver::<[[i8; 5]; 1]>::new(Size::new(1, 5)?, 1)?;
/// solver.reveal((0, 0), 1)?;
/// let step = solver.simple_step()?.unwrap();
/// assert_eq!(step.to_string(), "(0, 1) is a mine: the clue at (0, 0) has no other place for its mines");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver<S> {
    squares: S,
    notes: Notes,
}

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
        Ok(Self { squares: S::zeroed(size)?, notes: Notes::new(size, mines) })
    }
}

impl<'a> SolverMut<'a> {
    /// [`new`](Solver::new), at the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn new_in(size: Size, mines: usize, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let squares = Flat::lent(size, buffer)?;
        squares.squares.fill(0);
        Ok(Self { squares, notes: Notes::new(size, mines) })
    }
}

impl<S: StorageMut + Clone> Game<S> {
    /// A solver that has seen this game's open squares.
    pub fn solver(&self) -> Solver<S> {
        let mut squares = self.squares.clone();
        squares.squares_mut().fill(0);
        let mut solver = Solver { squares, notes: Notes::new(self.size(), self.mine_count()) };
        solver.sheet().observe(self);
        solver
    }
}

impl<S: Storage> Game<S> {
    /// [`solver`](Self::solver), at the front of a buffer. This suits a game in a lent buffer too.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn solver_in<'a>(&self, buffer: &'a mut [i8]) -> Result<SolverMut<'a>, Error> {
        let mut solver = Solver::new_in(self.size(), self.mine_count(), buffer)?;
        solver.sheet().observe(self);
        Ok(solver)
    }
}

impl Sheet<'_> {
    fn observe<S: Storage>(&mut self, game: &Game<S>) {
        for (position, square) in game.squares() {
            if let Square::Open(clue) = square {
                self.reveal(position, clue);
            }
        }
    }

    fn simple_step(&mut self) -> Result<Option<Deduction>, Stuck> {
        self.check_count()?;
        let found = match self.by_one_clue()? {
            None => self.by_two_clues()?,
            found => found,
        };
        Ok(found.inspect(|deduction| self.record(deduction)))
    }

    #[cfg(feature = "alloc")]
    fn step(&mut self) -> Result<Option<Deduction>, Stuck> {
        if let Some(deduction) = self.simple_step()? {
            return Ok(Some(deduction));
        }
        match self.by_all_clues()? {
            None if self.notes.undecided > 0 && self.notes.safe_but_hidden == 0 => {
                Err(Stuck::GuessNeeded)
            }
            found => Ok(found.inspect(|deduction| self.record(deduction))),
        }
    }
}

impl<S: StorageMut> Solver<S> {
    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// What is known of a square, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<Known> {
        self.squares.get(position).map(Known::from_byte)
    }

    /// Tells the solver that a square shows this clue, or is a [`MINE`](crate::MINE) for certain.
    /// A value that cannot be true makes the next step a [`Stuck::Contradiction`].
    ///
    /// # Errors
    ///
    /// The position is off the board.
    pub fn reveal(&mut self, position: Position, square: i8) -> Result<(), Error> {
        self.size().check(position)?;
        self.sheet().reveal(position, square);
        Ok(())
    }

    /// [Reveals](Self::reveal) every open square of a game.
    ///
    /// # Errors
    ///
    /// The game has another size.
    pub fn observe<T: Storage>(&mut self, game: &Game<T>) -> Result<(), Error> {
        self.size().check_same(game.size())?;
        self.sheet().observe(game);
        Ok(())
    }

    /// The next deduction from one clue or else from two, or `None` if those rules see nothing.
    /// This finishes every easy and medium puzzle, and needs no allocator.
    ///
    /// # Errors
    ///
    /// [`Stuck::Contradiction`], once the reasoning runs into one.
    pub fn simple_step(&mut self) -> Result<Option<Deduction>, Stuck> {
        self.sheet().simple_step()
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
        self.sheet().step()
    }

    /// The chance that each square is a mine, row after row, or `None` for an open square. Every
    /// layout that fits counts equally. A chance is 0 or 1 only when that is certain.
    ///
    /// # Errors
    ///
    /// The position contradicts itself, or the work limit is reached.
    #[cfg(feature = "alloc")]
    pub fn probabilities(&self) -> Result<Vec<Option<f64>>, Stuck> {
        let (squares, notes) = (&mut self.squares.squares().to_vec(), &mut self.notes.clone());
        Sheet { size: self.size(), squares, notes }.probabilities()
    }

    fn sheet(&mut self) -> Sheet<'_> {
        Sheet { size: self.size(), squares: self.squares.squares_mut(), notes: &mut self.notes }
    }
}

impl<S: Storage> fmt::Debug for Solver<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("size", &self.squares.size())
            .field("undecided", &self.notes.undecided)
            .field("mines_left", &self.notes.mines_left)
            .finish_non_exhaustive()
    }
}
