//! Trying something out on a few blocks of a proof, at a cost that does not grow with the board.

use super::hidden::Waiting;
use super::prover::{END, IDLE, Prover};
use super::tiles::Tiles;
use crate::size::Patch;

impl Prover<'_> {
    /// Readies new tiles for [`Self::copy_blocks`]: no window takes part.
    #[inline]
    pub fn shut(&mut self) {
        self.tiles.all.fill([0, END, END]);
    }

    /// Copies the windows of some blocks, lists those that are listed there, and opens any waiting
    /// squares. Until [`Self::shut_blocks`], reasoning goes on in those windows alone.
    #[inline]
    pub fn copy_blocks(&mut self, from: &Tiles<'_>, waiting: Option<&Waiting<'_>>, blocks: Patch) {
        self.heads = [END; 2];
        let mut row = blocks.top;
        while row <= blocks.bottom {
            let (mut at, last) =
                (row * from.stride + blocks.left, row * from.stride + blocks.right);
            while at <= last {
                let [bits, one_clue, two_clues] = from.all[at];
                let unlisted = if row < blocks.bottom && at < last { IDLE } else { END };
                self.tiles.all[at] = [bits, unlisted, unlisted];
                if one_clue & two_clues != IDLE {
                    self.wake(at);
                }
                if let Some(waiting) = waiting
                    && let squares @ 1.. = waiting.in_tile(at)
                {
                    self.open_in_tile(at, squares);
                }
                at += 1;
            }
            row += 1;
        }
    }

    /// Copies a whole proof, with its work lists.
    #[inline]
    pub fn copy_whole(&mut self, from: &Prover<'_>) {
        self.tiles.all.copy_from_slice(from.tiles.all);
        self.heads = from.heads;
    }

    #[inline]
    pub fn wake_all(&mut self) {
        (0..self.tiles.end()).for_each(|at| self.wake(at));
    }

    #[inline]
    pub fn shut_blocks(&mut self, blocks: Patch) {
        let stride = self.tiles.stride;
        for row in blocks.top..blocks.bottom {
            self.tiles.all[row * stride + blocks.left..row * stride + blocks.right]
                .fill([0, END, END]);
        }
    }
}
