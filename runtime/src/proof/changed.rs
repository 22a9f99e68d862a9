//! Which windows of a row have changed since a search passed them.

use core::ops::Range;

use super::tiles::Tiles;

/// A range of columns, as its two ends.
///
/// It takes no memory of its own, which a small chip could not spare. The last tile of a row begins no
/// window, so it is on no work list, and this has the place of its links.
pub(super) struct Changed<'a>(&'a mut [u32; 2]);

impl Tiles<'_> {
    #[inline]
    pub(super) fn changed_in(&mut self, row: usize) -> Changed<'_> {
        let [_, links @ ..] = &mut self.all[(row + 1) * self.stride - 1];
        Changed(links)
    }
}

impl Changed<'_> {
    /// Inside out, so that the first addition sets both ends. Neither end can pass for an idle link.
    pub const NONE: Range<u32> = Range { start: u32::MAX - 1, end: 0 };

    #[inline]
    pub fn get(self) -> Range<u32> {
        self.0[0]..self.0[1]
    }

    #[inline]
    pub fn set(self, cols: Range<u32>) {
        *self.0 = [cols.start, cols.end];
    }

    #[inline]
    pub fn add(self, col: u32) {
        *self.0 = [col.min(self.0[0]), (col + 1).max(self.0[1])];
    }
}
