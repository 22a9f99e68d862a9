//! Trying something out on a few blocks of a proof, at a cost that does not grow with the board.

use super::hidden::Waiting;
use super::prover::{END, IDLE, Prover};
use super::tiles::{BITS, Tiles};
use crate::size::Patch;

impl Prover<'_> {
    /// Readies new tiles for [`Self::copy_blocks`]: no window takes part.
    #[inline]
    pub fn shut(&mut self) {
        self.tiles.all.fill([0, END, END]);
    }

    /// Copies the windows of some blocks, with any waiting squares opened. Until
    /// [`Self::shut_blocks`], reasoning goes on in those windows alone.
    #[inline]
    pub fn copy_blocks(&mut self, from: &Tiles<'_>, waiting: Option<&Waiting<'_>>, blocks: Patch) {
        self.heads = [END; 2];
        let mut row = blocks.top;
        while row <= blocks.bottom {
            let (mut at, last) =
                (row * from.stride + blocks.left, row * from.stride + blocks.right);
            while at <= last {
                let opened = if let Some(waiting) = waiting { waiting.in_tile(at) } else { 0 };
                let is_window = row < blocks.bottom && at < last;
                let unlisted = if is_window { IDLE } else { END };
                self.tiles.all[at] = [from.all[at][BITS] ^ opened, unlisted, unlisted];
                self.wake(at);
                at += 1;
            }
            row += 1;
        }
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
