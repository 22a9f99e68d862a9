//! Searching the windows again and again, in time that follows the changes and not the area.

use super::changed::Changed;
use super::prover::Prover;
use super::tiles::Tiles;

impl Prover<'_> {
    /// Counts every window as changed, and follows changes until the next load.
    #[inline]
    pub fn watch(&mut self) {
        self.first_changed_row = Some(0);
        for row in 0..self.tiles.size.rows.div_ceil(4) {
            let cols = self.tiles.blocks().cols as u32;
            self.tiles.changed_in(row).set(0..cols);
        }
    }

    /// The first window, row by row, in which `look` finds something. It must find nothing in a
    /// window without undecided squares, nor in one where it found nothing and nothing has changed.
    pub fn find<T>(&mut self, look: fn(&Tiles<'_>, usize) -> Option<T>) -> Option<(usize, T)> {
        for row in self.first_changed_row?..self.tiles.size.rows.div_ceil(4) {
            let cols = self.tiles.changed_in(row).get();
            for col in cols.clone() {
                let at = row * self.tiles.stride + col as usize;
                if let Some(found) = look(&self.tiles, at) {
                    self.first_changed_row = Some(row);
                    self.tiles.changed_in(row).set(col..cols.end);
                    return Some((at, found));
                }
            }
            self.tiles.changed_in(row).set(Changed::NONE);
        }
        None
    }
}
