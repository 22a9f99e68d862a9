//! Searching the windows again and again, in time that follows the changes and not the area.
//!
//! The last tile of a row begins no window, so its links are free to hold the range of that row's
//! windows that have changed since a search passed them.

use super::{END, Field};

impl Field<'_> {
    /// Counts every window as changed, and follows changes until the next load.
    pub fn watch(&mut self) {
        self.first_changed_row = Some(0);
        for row in 0..self.size.rows.div_ceil(4) {
            *self.changed(row) = [0, self.stride as u32 - 1];
        }
    }

    /// The first window, row by row, in which `look` finds something. It must find nothing in a
    /// window without undecided squares, nor in one where it found nothing and nothing has changed.
    pub fn find<T>(&mut self, look: fn(&Self, usize) -> Option<T>) -> Option<(usize, T)> {
        for row in self.first_changed_row?..self.size.rows.div_ceil(4) {
            let [start, end] = *self.changed(row);
            for col in start..end {
                let at = row * self.stride + col as usize;
                if let Some(found) = look(self, at) {
                    (self.first_changed_row, *self.changed(row)) = (Some(row), [col, end]);
                    return Some((at, found));
                }
            }
            *self.changed(row) = [END, 0];
        }
        None
    }

    #[inline]
    pub(super) fn note_change(&mut self, at: usize) {
        let Some(first) = self.first_changed_row else { return };
        let (row, col) = (at / self.stride, (at % self.stride) as u32);
        self.first_changed_row = Some(first.min(row));
        let [start, end] = self.changed(row);
        (*start, *end) = (col.min(*start), (col + 1).max(*end));
    }

    fn changed(&mut self, row: usize) -> &mut [u32; 2] {
        &mut self.tiles[(row + 1) * self.stride - 1].links
    }
}
