//! What counting needs to know of a position.

use super::room::Halt;
use crate::size::{Position, Size};

/// Some of the 3x3 squares around one. Bit `8 * row + col` is the square at `(row, col)` of those.
pub(crate) type Around = u32;

/// The squares of such a set, row by row.
#[inline]
pub(crate) fn positions(center: Position, mut squares: Around) -> impl Iterator<Item = Position> {
    core::iter::from_fn(move || (squares != 0).then(|| take_first(center, &mut squares)))
}

/// Takes the first square out of a set that is not empty.
#[inline(always)]
pub(crate) fn take_first((row, col): Position, squares: &mut Around) -> Position {
    let bit = squares.trailing_zeros() as usize;
    *squares &= *squares - 1;
    (row + bit / 8 - 1, col + bit % 8 - 1)
}

/// What a clue still asks of its neighbors.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    /// The mines among them. It is never more than there are squares for.
    pub lacks: u32,
    pub undecided: Around,
}

pub(crate) trait View {
    fn size(&self) -> Size;

    /// The clues around an undecided square.
    fn clues_around(&self, square: Position) -> Around;

    fn need(&self, clue: Position) -> Need;
}

/// A view that sees only some of the clues of another.
pub(crate) struct Filtered<'a> {
    pub view: &'a dyn View,
    pub sees: &'a dyn Fn(Position) -> bool,
}

impl View for Filtered<'_> {
    fn size(&self) -> Size {
        self.view.size()
    }

    #[inline]
    fn clues_around(&self, square: Position) -> Around {
        let (mut rest, mut seen) = (self.view.clues_around(square), 0);
        while rest != 0 {
            let bit = rest & rest.wrapping_neg();
            seen |= if (self.sees)(take_first(square, &mut rest)) { bit } else { 0 };
        }
        seen
    }

    fn need(&self, clue: Position) -> Need {
        self.view.need(clue)
    }
}

/// Positions as single words, in the same order, and with no division to get them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packing {
    col_bits: u32,
}

impl Packing {
    pub const fn of(size: Size) -> Self {
        Self { col_bits: u32::BITS - (size.cols as u32 - 1).leading_zeros() }
    }

    #[inline(always)]
    pub const fn pack(self, (row, col): Position) -> u32 {
        (row as u32) << self.col_bits | col as u32
    }

    /// Packs positions into words, and counts them.
    pub fn list(
        self,
        mut positions: impl Iterator<Item = Position>,
        words: &mut [u32],
    ) -> Result<usize, Halt> {
        positions.try_fold(0, |len, position| {
            *words.get_mut(len).ok_or(Halt::NoRoom)? = self.pack(position);
            Ok(len + 1)
        })
    }

    #[inline(always)]
    pub const fn unpack(self, word: u32) -> Position {
        ((word >> self.col_bits) as usize, (word & ((1 << self.col_bits) - 1)) as usize)
    }
}
