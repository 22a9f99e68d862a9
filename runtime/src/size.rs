//! The shape of a board, and the squares on it.

use core::fmt;

/// A square's `(row, col)`, counted from 0.
pub type Position = (usize, usize);

/// A number of rows and columns that a board can have.
///
/// ```
/// # use const_minefield::Size;
/// let size = Size::new(2, 3)?;
/// assert!(size.neighbors((0, 0)).eq([(0, 1), (1, 0), (1, 1)]));
/// assert!(Size::new(0, 3).is_err());
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    /// The most squares on a board: 2<sup>28</sup>, or 32,767 where `usize` has 16 bits.
    pub const MAX_AREA: usize = if usize::BITS < 32 { 0x7FFF } else { (1_u32 << 28) as usize };

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether a position is on the board.
    pub const fn contains(self, (row, col): Position) -> bool {
        row < self.rows && col < self.cols
    }

    /// Every position, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        self.whole().positions()
    }

    /// The up to eight positions that touch a square, row by row. A square off the board has none.
    pub fn neighbors(self, position: Position) -> impl Iterator<Item = Position> + Clone {
        let patch = if self.contains(position) { self.around(position, 1) } else { Patch::EMPTY };
        patch.positions().filter(move |&other| other != position)
    }

    #[inline(always)]
    pub(crate) const fn index(self, (row, col): Position) -> usize {
        row * self.cols + col
    }

    pub(crate) const fn position(self, index: usize) -> Position {
        (index / self.cols, index % self.cols)
    }

    pub(crate) const fn whole(self) -> Patch {
        Patch { top: 0, left: 0, bottom: self.rows, right: self.cols }
    }

    /// The squares within `reach` steps of one that is on the board, itself included.
    pub(crate) const fn around(self, (row, col): Position, reach: usize) -> Patch {
        Patch {
            top: row.saturating_sub(reach),
            left: col.saturating_sub(reach),
            bottom: min(row + reach + 1, self.rows),
            right: min(col + reach + 1, self.cols),
        }
    }
}

/// Prints `ROWSxCOLS`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A rectangle of squares. `bottom` and `right` lie just outside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Patch {
    pub const EMPTY: Self = Self { top: 0, left: 0, bottom: 0, right: 0 };

    pub const fn area(self) -> usize {
        (self.bottom - self.top) * (self.right - self.left)
    }

    pub fn contains(self, (row, col): Position) -> bool {
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&col)
    }

    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        let (mut row, mut col) = (self.top, self.left);
        core::iter::from_fn(move || {
            let position = (row < self.bottom).then_some((row, col))?;
            (row, col) = if col + 1 < self.right { (row, col + 1) } else { (row + 1, self.left) };
            Some(position)
        })
    }
}

/// `Ord::min`, for a `const fn`.
#[inline(always)]
pub(crate) const fn min(a: usize, b: usize) -> usize {
    if a < b { a } else { b }
}
