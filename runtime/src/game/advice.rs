//! Showing a game to a solver.

use super::outcome::{Square, State};
use super::session::{Game, GameRef};
use crate::count::room::Lent;
use crate::count::view::Packing;
use crate::error::Error;
use crate::solver::hint::{Hint, HintError};
use crate::solver::player::{Solver, SolverMut};
use crate::storage::{Flat, Storage, StorageMut};
use crate::verdict::{Stuck, Verdict};

impl<S: StorageMut + Clone> Game<S> {
    /// A solver that has seen this game's open squares.
    pub fn solver(&self) -> Solver<S> {
        let mut solver = Solver::in_storage(self.squares.clone(), self.mine_count());
        solver.reveal_open_squares(self);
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
        solver.reveal_open_squares(self);
        Ok(solver)
    }

    /// The next squares that are certainly safe, and why, by complete reasoning in memory that you
    /// lend. 4 KB is enough for an expert game. Flags count for nothing, so a safe square may have
    /// one. [`Hint`] has an example.
    ///
    /// # Errors
    ///
    /// The game is over, a guess is needed, or `scratch` is too small.
    pub fn hint_in<'a>(&self, scratch: &'a mut [u8]) -> Result<Hint<'a>, HintError> {
        self.view().find_hint(scratch)
    }
}

impl GameRef<'_> {
    #[inline]
    fn find_hint<'a>(&self, scratch: &'a mut [u8]) -> Result<Hint<'a>, HintError> {
        if self.state() != State::Playing {
            return Err(HintError::GameOver);
        }
        let size = self.size();
        let (squares, scratch) =
            scratch.split_at_mut_checked(size.area()).ok_or(HintError::ScratchTooSmall)?;
        let squares = Flat { size, squares: bytemuck::must_cast_slice_mut(squares) };
        let (mut solver, mut room) =
            (SolverMut::in_storage(squares, self.mine_count()), Lent::new(scratch));
        solver.reveal_open_squares(self);
        loop {
            let found = solver.step_with(&mut room)?.ok_or(HintError::Stuck(Stuck::GuessNeeded))?;
            if found.verdict == Verdict::Safe {
                return Ok(Hint::new(found, room.0, Packing::of(size)));
            }
        }
    }
}

impl<S: StorageMut> Solver<S> {
    /// [Reveals](Self::reveal) every open square of a game.
    ///
    /// # Errors
    ///
    /// The game has another size.
    pub fn observe<T: Storage>(&mut self, game: &Game<T>) -> Result<(), Error> {
        self.size().check_same(game.size())?;
        self.reveal_open_squares(game);
        Ok(())
    }

    fn reveal_open_squares<T: Storage>(&mut self, game: &Game<T>) {
        for (position, square) in game.squares() {
            if let Square::Open(clue) = square {
                self.reveal_on_board(position, clue);
            }
        }
    }
}
