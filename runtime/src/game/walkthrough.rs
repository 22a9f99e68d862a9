//! Playing a board through by logic, a step at a time.

use core::iter::FusedIterator;

use super::outcome::{Square, State};
use super::session::{Game, GameBuf};
use crate::board::squares::{Board, BoardRef};
use crate::error::Error;
use crate::size::Position;
use crate::solver::deduction::Deduction;
use crate::solver::player::SolverBuf;
use crate::storage::Storage;
use crate::verdict::{Stuck, Verdict};

impl<S: Storage> Board<S> {
    /// The steps of a player who opens `start`, and then only squares that are certainly safe.
    ///
    /// # Errors
    ///
    /// `start` is off the board or a mine.
    pub fn walkthrough(&self, start: Position) -> Result<Walkthrough, Error> {
        self.check_start(start)?;
        let mut game = Game::new(BoardRef::from(self).into());
        let solver = game.solver();
        game.open_known_safe(start);
        Ok(Walkthrough { game, solver, is_stuck: false })
    }
}

/// The steps that solve a board. They end with the game won, or with the reason why it is not.
///
/// ```
/// # use const_minefield::{Minefield, Stuck};
/// let board: Minefield<2, 3> = "..*\n...".parse()?;
/// assert_eq!(board.walkthrough((0, 0))?.last(), Some(Err(Stuck::GuessNeeded)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    game: GameBuf,
    solver: SolverBuf,
    is_stuck: bool,
}

impl Walkthrough {
    /// The game after the steps so far.
    pub const fn game(&self) -> &GameBuf {
        &self.game
    }

    fn step(&mut self) -> Result<Deduction, Stuck> {
        for (position, square) in self.game.changes() {
            if let Square::Open(clue) = square {
                self.solver.reveal_on_board(position, clue);
            }
        }
        let step = self.solver.step()?.ok_or(Stuck::GuessNeeded)?;
        if step.verdict() == Verdict::Safe {
            step.squares().iter().for_each(|&square| self.game.open_known_safe(square));
        }
        Ok(step)
    }
}

impl Iterator for Walkthrough {
    type Item = Result<Deduction, Stuck>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = (self.game.state() == State::Playing && !self.is_stuck).then(|| self.step())?;
        self.is_stuck = step.is_err();
        Some(step)
    }
}

impl FusedIterator for Walkthrough {}
