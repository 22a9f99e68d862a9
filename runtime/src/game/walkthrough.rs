//! Playing a board through by logic, a step at a time.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use core::iter::FusedIterator;

use super::outcome::{Square, State};
use super::session::{Game, GameBuf};
use crate::board::squares::{Board, BoardRef};
use crate::error::Error;
use crate::rating::Stall;
use crate::size::Position;
use crate::solver::deduction::Deduction;
use crate::solver::player::SolverBuf;
use crate::solver::step::Step;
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
        let game = Game::new(BoardRef::from(self).into());
        let (solver, opened, ahead) = (game.solver(), Vec::new(), VecDeque::new());
        let mut steps = Walkthrough { game, solver, opened, ahead, is_stuck: false };
        steps.open(start);
        Ok(steps)
    }
}

/// The steps that solve a board. They end with the game won, or with the reason why it is not.
///
/// ```
/// # use const_minefield::{Stuck, parse_minefield};
/// let board = parse_minefield!("..*\n...");
/// assert_eq!(board.walkthrough((0, 0))?.last(), Some(Err(Stuck::GuessNeeded)));
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walkthrough {
    game: GameBuf,
    solver: SolverBuf,
    /// The clues that the solver has not been shown yet.
    opened: Vec<(Position, i8)>,

    /// The steps that have been played, but not yet yielded.
    ahead: VecDeque<Result<Step, Stuck>>,
    is_stuck: bool,
}

impl Walkthrough {
    /// The game so far. The steps of a stall are all played before the first is yielded.
    pub const fn game(&self) -> &GameBuf {
        &self.game
    }

    /// Plays one easy step, or all that a stall proves.
    fn play(&mut self) -> Result<(), Stuck> {
        for (position, clue) in self.opened.drain(..) {
            self.solver.reveal_on_board(position, clue);
        }

        if let Some(deduction) = self.solver.easy_step()? {
            self.take(deduction);
            return Ok(());
        }
        for stall in [Stall::Pair, Stall::Deep, Stall::Count] {
            let mut found_safe = false;
            // The solver is shown none of what opens until the stall is over.
            while self.game.state() == State::Playing
                && let Some(deduction) = self.solver.step_up_to(stall)?
            {
                found_safe |= self.take(deduction);
            }
            if let (true, Some(Ok(first))) = (found_safe, self.ahead.front_mut()) {
                first.stall = Some(stall);
                return Ok(());
            }
        }
        Err(Stuck::GuessNeeded)
    }

    /// Acts on a deduction, and tells whether its squares are safe.
    fn take(&mut self, deduction: Deduction) -> bool {
        let is_safe = deduction.verdict() == Verdict::Safe;
        for &square in deduction.squares().iter().filter(|_| is_safe) {
            self.open(square);
        }
        self.ahead.push_back(Ok(deduction.into()));
        is_safe
    }

    fn open(&mut self, square: Position) {
        self.game.open_known_safe(square);
        // Changes are quick to find while they are close together.
        for (position, square) in self.game.changes() {
            if let Square::Open(clue) = square {
                self.opened.push((position, clue));
            }
        }
    }
}

impl Iterator for Walkthrough {
    type Item = Result<Step, Stuck>;

    fn next(&mut self) -> Option<Self::Item> {
        let may_play =
            self.ahead.is_empty() && self.game.state() == State::Playing && !self.is_stuck;
        if may_play && let Err(stuck) = self.play() {
            self.ahead.push_back(Err(stuck));
            self.is_stuck = true;
        }
        self.ahead.pop_front()
    }
}

impl FusedIterator for Walkthrough {}
