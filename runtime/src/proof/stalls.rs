//! Where easy reasoning stalls, and what it takes to go on.

use super::hidden::Waiting;
use super::prover::{Open, Prover};
use super::tiles::Tiles;
use super::workspace::Workspace;
use crate::board::squares::{Board, BoardRef};
use crate::count::room::Lent;
use crate::difficulty::Difficulty;
use crate::error::{Error, Failure};
use crate::rating::{Stall, Stalls};
use crate::size::{Position, Size};
use crate::storage::Storage;

impl<S: Storage> Board<S> {
    /// The stalls of a player who opens `start` first, or `None` if a guess is needed. [`Stalls`]
    /// has an example.
    ///
    /// # Errors
    ///
    /// As for [`grade`](Self::grade).
    pub fn stalls(&self, start: Position) -> Result<Option<Stalls>, Error> {
        Workspace::by_default(|workspace| workspace.stalls(self.into(), start))
    }

    /// [`stalls`](Self::stalls), with complete reasoning in memory that you lend.
    ///
    /// # Errors
    ///
    /// As for [`grade_in`](Self::grade_in).
    pub fn stalls_in(&self, start: Position, scratch: &mut [u8]) -> Result<Option<Stalls>, Error> {
        Workspace::lent(&mut Lent::new(scratch)).stalls(self.into(), start)
    }
}

impl Workspace<'_> {
    #[inline]
    pub fn stalls(
        &mut self,
        board: BoardRef<'_>,
        start: Position,
    ) -> Result<Option<Stalls>, Error> {
        board.check_start(start)?;
        Ok(self.with_solves(board.size(), |[solve], workspace| {
            solve.begin(board.as_slice(), start);
            Ok(solve.finish(Difficulty::Hard, workspace)?.then_some(solve.stalls))
        })?)
    }

    /// Runs a job on so many solves of this size.
    pub fn with_solves<const N: usize, T>(
        &mut self,
        size: Size,
        mut job: impl FnMut(&mut [Solve<'_>; N], &mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        // The waiting squares take two of the three words of a tile.
        let own = Tiles::needed(size);
        let each = own + (2 * own).div_ceil(3);
        self.with_tiles(N * each, |mut tiles, workspace| {
            let solve = |_| {
                let (own, waiting) =
                    tiles.split_off_mut(..each).unwrap_or_default().split_at_mut(own);
                Solve {
                    prover: Prover::new(size, own),
                    waiting: Waiting::new(waiting.as_flattened_mut()),
                    stalls: Stalls::default(),
                }
            };
            job(&mut core::array::from_fn(solve), workspace)
        })
    }
}

/// A proof that counts its stalls.
pub(crate) struct Solve<'a> {
    pub prover: Prover<'a>,
    pub waiting: Waiting<'a>,
    pub stalls: Stalls,
}

impl Solve<'_> {
    /// Starts over, with the start square waiting to be opened.
    #[inline]
    pub fn begin(&mut self, squares: &[i8], start: Position) {
        self.waiting.clear();
        self.prover.begin(squares, start, &mut self.waiting);
        self.stalls = Stalls::default();
    }

    /// Plays on with no reasoning above `strongest`, and tells whether that solves the board.
    #[inline]
    pub fn finish(
        &mut self,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<bool, Failure> {
        loop {
            if self.play_to_stall(strongest, workspace)?.is_none() {
                return Ok(self.prover.tiles.is_solved());
            }
        }
    }

    /// Opens all that easy reasoning leads to. What the next stall finds is left waiting.
    #[inline]
    pub fn play_to_stall(
        &mut self,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<Stall>, Failure> {
        self.play_easily();
        self.get_past_stall(strongest, workspace)
    }

    /// Opens the waiting squares, and all that easy reasoning leads to.
    #[inline]
    pub fn play_easily(&mut self) {
        self.waiting.open(&mut self.prover);
        self.prover.apply_one_clue(&mut Open);
    }

    /// Opens the waiting squares and counts them. Those that come next are left waiting.
    #[inline]
    pub fn open_wave(
        &mut self,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<u32, Failure> {
        let opened = self.waiting.open(&mut self.prover);
        self.prover.apply_one_clue(&mut self.waiting);
        if self.waiting.is_empty() {
            self.get_past_stall(strongest, workspace)?;
        }
        Ok(opened)
    }

    /// Decides all that the weakest reasoning proves which finds a safe square, and leaves those
    /// waiting. Easy reasoning must be stuck.
    #[inline]
    pub fn get_past_stall(
        &mut self,
        strongest: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<Stall>, Failure> {
        if strongest >= Difficulty::Medium {
            self.prover.apply_two_clues(&mut self.waiting);
        }
        let stall = if !self.waiting.is_empty() {
            Some(Stall::Pair)
        } else if strongest == Difficulty::Hard && !self.prover.tiles.is_solved() {
            workspace.complete()?.decide(&mut self.prover, Some(&mut self.waiting))?
        } else {
            None
        };
        Ok(stall.inspect(|&stall| self.stalls.add(stall)))
    }
}
