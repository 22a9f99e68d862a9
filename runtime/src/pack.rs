//! Many boards in one bit per square.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::clues::count_clues;
use crate::storage::Flat;
use crate::{Board, BoardMut, Difficulty, Error, MINE, Minefield, Position, Proven, Puzzle, Size};

/// Boards or puzzles that `pack!` built. Level `i` is the one for `seed + i`.
///
/// A level takes one bit per square, rounded up to whole bytes, and a puzzle takes one byte more.
#[derive(Clone, Copy)]
pub struct Pack<const R: usize, const C: usize> {
    /// For each level, its mines from the lowest bit up, and then a puzzle's difficulty.
    pub(crate) bytes: &'static [u8],
    pub(crate) len: usize,
    pub(crate) start: Option<Position>,
    pub(crate) holds_puzzles: bool,
}

impl<const R: usize, const C: usize> Pack<R, C> {
    /// The number of levels.
    #[expect(clippy::len_without_is_empty, reason = "a pack always has a level")]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// A level, or `None` past the last.
    pub fn get(&self, index: usize) -> Option<Level<R, C>> {
        let mine_bytes = (R * C).div_ceil(8);
        let stride = mine_bytes + usize::from(self.holds_puzzles);
        let entry = (index < self.len).then(|| &self.bytes[index * stride..][..stride])?;
        let (mines, rest) = entry.split_at(mine_bytes);
        let difficulty = rest.first().map(|&byte| Difficulty::ALL[usize::from(byte)]);
        Some(Level { mines, start: self.start, difficulty })
    }

    /// The levels, in order.
    pub const fn iter(&self) -> Levels<R, C> {
        Levels { pack: *self, indexes: 0..self.len }
    }
}

impl<const R: usize, const C: usize> IntoIterator for &Pack<R, C> {
    type Item = Level<R, C>;
    type IntoIter = Levels<R, C>;

    fn into_iter(self) -> Levels<R, C> {
        self.iter()
    }
}

impl<const R: usize, const C: usize> fmt::Debug for Pack<R, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pack of {} levels, {R}x{C}", self.len)
    }
}

/// The iterator over a [`Pack`].
#[derive(Clone, Debug)]
pub struct Levels<const R: usize, const C: usize> {
    pack: Pack<R, C>,
    indexes: Range<usize>,
}

impl<const R: usize, const C: usize> Iterator for Levels<R, C> {
    type Item = Level<R, C>;

    fn next(&mut self) -> Option<Level<R, C>> {
        self.pack.get(self.indexes.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl<const R: usize, const C: usize> ExactSizeIterator for Levels<R, C> {}
impl<const R: usize, const C: usize> FusedIterator for Levels<R, C> {}

/// One board of a [`Pack`], still packed.
#[derive(Clone, Copy, Debug)]
pub struct Level<const R: usize, const C: usize> {
    mines: &'static [u8],
    start: Option<Position>,
    difficulty: Option<Difficulty>,
}

impl<const R: usize, const C: usize> Level<R, C> {
    const SIZE: Size = Size { rows: R, cols: C };

    /// The start square of a puzzle, or of a board packed with `start`.
    pub const fn start(&self) -> Option<Position> {
        self.start
    }

    /// The difficulty, if the level is a puzzle.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// One square, read from the packed bits, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<i8> {
        square(self.mines, Self::SIZE, position)
    }

    /// Unpacks the board.
    pub fn board(&self) -> Minefield<R, C> {
        let mut squares = [[0; C]; R];
        unpack(self.mines, Self::SIZE, squares.as_flattened_mut());
        Board(squares)
    }

    /// Unpacks the board at the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn board_in<'a>(&self, buffer: &'a mut [i8]) -> Result<BoardMut<'a>, Error> {
        let storage = Flat::lent(Self::SIZE, buffer)?;
        unpack(self.mines, Self::SIZE, storage.squares);
        Ok(Board(storage))
    }

    /// Unpacks the level, if it is a puzzle.
    pub fn puzzle(&self) -> Option<Puzzle<R, C>> {
        Some(Proven { start: self.start?, difficulty: self.difficulty?, board: self.board() })
    }
}

/// Appends a level to the bytes of a pack.
#[cfg(feature = "alloc")]
pub fn push_level(bytes: &mut Vec<u8>, squares: &[i8], difficulty: Option<Difficulty>) {
    let byte =
        |eight: &[i8]| eight.iter().rfold(0, |byte, &square| byte << 1 | u8::from(square == MINE));
    bytes.extend(squares.chunks(8).map(byte));
    bytes.extend(difficulty.map(|difficulty| difficulty as u8));
}

fn unpack(mines: &[u8], size: Size, squares: &mut [i8]) {
    let spread = |squares: &mut [i8], byte: u8| {
        for (bit, square) in squares.iter_mut().enumerate() {
            *square = -i8::from(byte & 1 << bit != 0);
        }
    };
    let (eights, rest) = squares.as_chunks_mut::<8>();
    for (eight, &byte) in eights.iter_mut().zip(mines) {
        spread(eight, byte);
    }
    spread(rest, mines.last().copied().unwrap_or(0));
    count_clues(squares, size);
}

fn square(mines: &[u8], size: Size, position: Position) -> Option<i8> {
    let is_mine = |position| mines[size.index(position) / 8] >> (size.index(position) % 8) & 1 != 0;
    size.contains(position).then(|| {
        if is_mine(position) {
            MINE
        } else {
            size.neighbors(position).filter(|&other| is_mine(other)).count() as i8
        }
    })
}
