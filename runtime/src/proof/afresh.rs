//! Judging a view by itself, with none of what earlier reasoning found.

use super::load::Blocking;
use super::prover::{Open, Prover};
use super::stalls::Solve;
use super::tiles::{BITS, LEFT, MINE_HALF};
use super::window::BLOCK;
use super::workspace::Workspace;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::needs::Needs;
use crate::rating::{Stall, Stalls};
use crate::size::Position;

impl Solve<'_> {
    /// Starts over from the open squares of another proof, and all that their zeros open. That
    /// proof is used up. `squares` has its clues.
    #[inline]
    pub fn begin_from_view(&mut self, squares: &[i8], played: &mut Prover<'_>) {
        self.load(squares);
        for (tile, played) in self.prover.tiles.all.iter_mut().zip(&*played.tiles.all) {
            tile[BITS] &= played[BITS] | played[BITS] >> MINE_HALF | !LEFT as u32;
        }
        played.load(squares, Blocking::AllButZeros);
        for at in 0..played.tiles.end() {
            let window = played.tiles.window(at);
            let zeros =
                self.prover.tiles.window(at).open() & window.undecided & !window.mines & BLOCK;
            if zeros != 0 {
                played.flood(at, zeros);
            }
        }
        for at in 0..played.tiles.all.len() {
            self.prover.tiles.all[at][BITS] &= played.tiles.all[at][BITS] | !LEFT as u32;
            self.prover.wake(at);
        }
    }

    /// Starts over with some safe squares open.
    #[inline]
    pub fn begin_from_squares(&mut self, squares: &[i8], open: &mut dyn Iterator<Item = Position>) {
        self.load(squares);
        for square in open {
            let (at, bit) = self.prover.tiles.locate(square);
            self.prover.decide(at, 1 << bit, &mut Open);
        }
    }

    #[inline]
    pub(crate) fn load(&mut self, squares: &[i8]) {
        self.waiting.clear();
        self.prover.load(squares, Blocking::Mines);
        self.stalls = Stalls::default();
    }

    /// What the view needs, unless every safe square is open. Nothing opens.
    #[inline]
    pub fn judge(&mut self, workspace: &mut Workspace<'_>) -> Result<Option<Needs>, Failure> {
        self.prover.apply_one_clue(&mut self.waiting);
        if !self.waiting.is_empty() {
            return Ok(Some(Needs::Easy));
        }
        let stall = self.get_past_stall(Difficulty::Hard, workspace)?;
        Ok(stall.map(Needs::from).or((!self.prover.tiles.is_solved()).then_some(Needs::Guess)))
    }

    /// Goes on to decide every square that is certain.
    #[inline]
    pub fn decide_all(&mut self, workspace: &mut Workspace<'_>) -> Result<(), Failure> {
        loop {
            self.prover.apply_two_clues(&mut self.waiting);
            // Only when the clues find no safe square does the number of mines have its say.
            if workspace.complete()?.decide(&mut self.prover, Some(&mut self.waiting))?
                != Some(Stall::Deep)
            {
                return Ok(());
            }
        }
    }
}
