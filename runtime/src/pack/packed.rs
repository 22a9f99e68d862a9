//! A pack, and the iterator over its levels.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use super::layout::Layout;
use super::level::PackedLevel;
use crate::size::Size;
use crate::storage::{Flat, Storage};

/// Boards or puzzles that `pack!` built. Level `i` is the one for `seed + i`. Name it as a [`Pack`]
/// or a [`PackRef`].
///
/// A level takes one bit per square, rounded up to whole bytes, and a puzzle takes one byte more.
/// A rating takes four, and so does a start square where the levels have different ones. A paper
/// puzzle takes a second bit per square.
///
/// ```
/// # use const_minefield::{Game, PackRef, pack};
/// pack! {
///     static SMALL = (10, 9, 9, 1, mines = 10, no_guess);
///     static LARGE = (20, 16, 30, 1, mines = 99, no_guess);
/// }
/// static CAMPAIGN: [PackRef<'static>; 2] = [SMALL.view(), LARGE.view()];
///
/// let mut buffer = [0; 16 * 30];
/// let last = CAMPAIGN.iter().flatten().next_back().unwrap();
/// let game = Game::from_puzzle(last.puzzle_in(&mut buffer)?);
/// assert_eq!(game.mine_count(), 99);
/// # Ok::<(), const_minefield::Error>(())
/// ```
pub struct Packed<'a, S> {
    bytes: &'a [u8],
    len: usize,
    layout: &'a Layout,
    storage: PhantomData<S>,
}

/// A pack whose size is part of its type.
pub type Pack<const R: usize, const C: usize> = Packed<'static, [[i8; C]; R]>;

/// A pack of any size, so that mixed sizes can share one table.
pub type PackRef<'a> = Packed<'a, Flat<&'a [i8]>>;

impl<'a, S: Storage> Packed<'a, S> {
    pub(crate) const fn new(bytes: &'a [u8], layout: &'a Layout) -> Self {
        Self { bytes, len: bytes.len() / layout.stride::<S>(), layout, storage: PhantomData }
    }

    /// The number of levels.
    #[expect(clippy::len_without_is_empty, reason = "a pack always has a level")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// The number of rows and columns of each level.
    pub const fn size(&self) -> Size {
        self.layout.size
    }

    /// A level, or `None` past the last.
    pub const fn get(&self, index: usize) -> Option<PackedLevel<'a, S>> {
        if index >= self.len {
            return None;
        }
        let stride = self.layout.stride::<S>();
        let bytes = self.bytes.split_at(index * stride).1.split_at(stride).0;
        Some(PackedLevel { bytes, layout: self.layout, storage: PhantomData })
    }

    /// The levels, in order.
    pub const fn iter(&self) -> PackedLevels<'a, S> {
        PackedLevels { pack: *self, indexes: 0..self.len }
    }

    /// The same pack, without its size in the type.
    pub const fn view(&self) -> PackRef<'a> {
        Packed { bytes: self.bytes, len: self.len, layout: self.layout, storage: PhantomData }
    }
}

impl<S> Clone for Packed<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Packed<'_, S> {}

impl<S, T> PartialEq<Packed<'_, T>> for Packed<'_, S> {
    fn eq(&self, other: &Packed<'_, T>) -> bool {
        (self.layout, self.bytes) == (other.layout, other.bytes)
    }
}

impl<S> Eq for Packed<'_, S> {}

impl<S: Storage> fmt::Debug for Packed<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pack of {} levels, {}", self.len, self.size())
    }
}

impl<'a, S: Storage> IntoIterator for &Packed<'a, S> {
    type Item = PackedLevel<'a, S>;
    type IntoIter = PackedLevels<'a, S>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, S: Storage> IntoIterator for Packed<'a, S> {
    type Item = PackedLevel<'a, S>;
    type IntoIter = PackedLevels<'a, S>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The iterator over a [`Packed`]. It skips in constant time, from either end.
///
/// ```
/// # use const_minefield::{pack};
/// let levels = pack!(10, 9, 9, 7, mines = 10);
/// assert_eq!(levels.iter().rev().nth(2), levels.get(7));
/// ```
#[derive(Clone, Debug)]
pub struct PackedLevels<'a, S: Storage> {
    pack: Packed<'a, S>,
    indexes: Range<usize>,
}

impl<'a, S: Storage> Iterator for PackedLevels<'a, S> {
    type Item = PackedLevel<'a, S>;

    fn next(&mut self) -> Option<Self::Item> {
        self.pack.get(self.indexes.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.pack.get(self.indexes.nth(skipped)?)
    }
}

impl<S: Storage> DoubleEndedIterator for PackedLevels<'_, S> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.pack.get(self.indexes.next_back()?)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        self.pack.get(self.indexes.nth_back(skipped)?)
    }
}

impl<S: Storage> ExactSizeIterator for PackedLevels<'_, S> {}
impl<S: Storage> FusedIterator for PackedLevels<'_, S> {}
