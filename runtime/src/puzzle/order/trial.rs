//! Whether to keep a swap of two *unseen* squares: undecided ones that touch no open square.
//!
//! Such a swap changes nothing that has happened so far, so only the rest needs playing again.

use super::draft::{Draft, Swap};
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::proof::prover::Open;
use crate::proof::tiles::Tiles;
use crate::proof::window::around;
use crate::size::{Patch, Position};

/// How many blocks to each side a rough trial sees. The first is a quick try. Fewer than the last would
/// refuse most swaps that block a way, since play must get round to the far side.
const NEARBY_BLOCKS: [usize; 2] = [2, 5];

impl Draft<'_, '_, '_> {
    /// Plays all the rest, and keeps a swap that leaves the board no farther from the order.
    #[inline]
    pub fn try_exactly(&mut self, squares: Swap) -> Result<bool, Failure> {
        self.swap(squares);
        self.trial.stalls = self.solve.stalls;
        self.trial.prover.copy_whole(&self.solve.prover);
        self.solve.waiting.open_in(&mut self.trial.prover);
        self.trial.prover.flip_unseen(squares);
        let stalls = self.play_on(&squares)?;
        let is_kept = self.keep_if_no_worse(squares, stalls);
        if is_kept {
            self.solve.prover.flip_unseen(squares);
        }
        Ok(is_kept)
    }

    /// Keeps a swap that surely leaves the board solvable, whatever it does to the figures. That is
    /// so if reasoning nearby decides both squares, and the neighbors of the one whose clue is gone:
    /// the rest of the old solution then holds too. The cost does not grow with the board.
    #[inline]
    pub fn try_roughly(&mut self, squares: Swap, block: Position) -> bool {
        self.swap(squares);
        let is_kept = NEARBY_BLOCKS.iter().any(|&reach| {
            self.decides_swap(squares, self.solve.prover.tiles.blocks().around(block, reach))
        });
        if is_kept {
            self.solve.prover.flip_unseen(squares);
        } else {
            self.swap(squares);
        }
        is_kept
    }

    #[inline]
    fn decides_swap(&mut self, squares: Swap, blocks: Patch) -> bool {
        let needed = squares.map(|square| {
            let (at, bit) = self.trial.prover.tiles.locate(square);
            (at, if self.is_mine(square) { around(bit) } else { 1 << bit })
        });
        let is_met = |tiles: &Tiles<'_>| {
            needed.iter().all(|&(at, squares)| tiles.window(at).undecided & squares == 0)
        };
        let prover = &mut self.trial.prover;
        prover.copy_blocks(&self.solve.prover.tiles, Some(&self.solve.waiting), blocks);
        prover.flip_unseen(squares);
        prover.apply_one_clue(&mut Open);
        let is_decided = is_met(&prover.tiles)
            || self.order.strongest > Difficulty::Easy
                && prover.apply_two_clues_until(&mut Open, is_met);
        prover.shut_blocks(blocks);
        is_decided
    }
}
