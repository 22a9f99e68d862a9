//! One board of a pack, and how it is packed.

use core::fmt;
use core::marker::PhantomData;

use super::layout::{Kind, Layout};
use crate::board::squares::{Board, BoardMut, Minefield};
use crate::clues::{MINE, count_clues};
use crate::difficulty::Difficulty;
use crate::error::{Error, const_try};
use crate::paper::puzzle::{NO_CLUE, Paper, PaperMut, PaperPuzzle, lend_twice};
use crate::puzzle::proven::{Proven, Puzzle, PuzzleMut};
use crate::size::{Position, Size};
use crate::storage::{Flat, Storage};

/// One board of a pack, still packed. Name it as a [`Level`] or a [`LevelRef`].
///
/// ```
/// # use const_minefield::{minefield, pack};
/// let level = pack!(10, 9, 9, 7, mines = 10).get(2).unwrap();
/// assert_eq!(level.board(), minefield!(9, 9, 9, mines = 10));
/// ```
pub struct PackedLevel<'a, S> {
    pub(super) bytes: &'a [u8],
    pub(super) layout: &'a Layout,
    pub(super) storage: PhantomData<S>,
}

/// A level whose size is part of its type.
pub type Level<const R: usize, const C: usize> = PackedLevel<'static, [[i8; C]; R]>;

/// A level of any size.
pub type LevelRef<'a> = PackedLevel<'a, Flat<&'a [i8]>>;

impl<'a, S: Storage> PackedLevel<'a, S> {
    /// The number of rows and columns.
    pub const fn size(&self) -> Size {
        self.layout.size::<S>()
    }

    /// The start square of a puzzle, or of a board packed with `start`.
    pub const fn start(&self) -> Option<Position> {
        if self.layout.has_own_starts {
            Some(self.size().position(self.word(self.layout.start_at::<S>()) as usize))
        } else {
            self.layout.start
        }
    }

    /// The rating, if the level was made to order or proven from a drawing.
    pub const fn rating(&self) -> Option<u32> {
        if self.layout.is_rated { Some(self.word(self.layout.rating_at::<S>())) } else { None }
    }

    const fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes([
            self.bytes[at],
            self.bytes[at + 1],
            self.bytes[at + 2],
            self.bytes[at + 3],
        ])
    }

    /// The difficulty, if the level is a puzzle.
    pub const fn difficulty(&self) -> Option<Difficulty> {
        if self.layout.has_difficulty() {
            Some(Difficulty::ALL[self.bytes[self.layout.mine_bytes::<S>()] as usize])
        } else {
            None
        }
    }

    /// The number of mines.
    pub const fn mine_count(&self) -> usize {
        let (mut mines, mut at) = (0, 0);
        while at < self.layout.mine_bytes::<S>() {
            mines += self.bytes[at].count_ones() as usize;
            at += 1;
        }
        mines
    }

    /// One square, read from the packed bits, or `None` off the board.
    pub const fn get(&self, position: Position) -> Option<i8> {
        if self.size().contains(position) {
            Some(square(self.bytes, self.size(), position))
        } else {
            None
        }
    }

    /// The same level, without its size in the type.
    pub const fn view(&self) -> LevelRef<'a> {
        PackedLevel { bytes: self.bytes, layout: self.layout, storage: PhantomData }
    }

    /// Unpacks the board at the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub const fn board_in<'b>(&self, buffer: &'b mut [i8]) -> Result<BoardMut<'b>, Error> {
        let storage = const_try!(Flat::lent(self.size(), buffer));
        unpack(self.bytes, storage.size, storage.squares);
        Ok(Board(storage))
    }

    /// Unpacks the puzzle at the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small, or the level is a plain board.
    pub const fn puzzle_in<'b>(&self, buffer: &'b mut [i8]) -> Result<PuzzleMut<'b>, Error> {
        let (Some(start), Some(difficulty)) = (self.start(), self.difficulty()) else {
            return Err(Error::OtherKindOfLevel);
        };
        Ok(Proven {
            board: const_try!(self.board_in(buffer)),
            start,
            difficulty,
            rating: self.rating(),
        })
    }

    /// The clue that a square of a paper puzzle shows, straight from the pack.
    pub const fn clue(&self, position: Position) -> Option<i8> {
        if matches!(self.layout.kind, Kind::Papers)
            && self.size().contains(position)
            && self.is_shown(self.size().index(position))
        {
            self.get(position)
        } else {
            None
        }
    }

    const fn is_shown(&self, index: usize) -> bool {
        self.bytes[self.layout.clues_at::<S>() + index / 8] >> (index % 8) & 1 == 0
    }

    /// Unpacks a paper puzzle into a buffer of two bytes for each square.
    ///
    /// # Errors
    ///
    /// The pack holds no paper puzzles, or the buffer is too small.
    pub const fn paper_in<'b>(&self, buffer: &'b mut [i8]) -> Result<PaperMut<'b>, Error> {
        let [solution, clues] = const_try!(lend_twice(self.size(), buffer));
        let Some(difficulty) = self.unpack_paper(solution.squares, clues.squares) else {
            return Err(Error::OtherKindOfLevel);
        };
        Ok(PaperPuzzle { solution: Board(solution), clues: Board(clues), difficulty })
    }

    const fn unpack_paper(&self, solution: &mut [i8], clues: &mut [i8]) -> Option<Difficulty> {
        if !matches!(self.layout.kind, Kind::Papers) {
            return None;
        }
        unpack(self.bytes, self.size(), solution);
        let mut at = 0;
        while at < clues.len() {
            clues[at] = if self.is_shown(at) { solution[at] } else { NO_CLUE };
            at += 1;
        }
        self.difficulty()
    }
}

impl<const R: usize, const C: usize> Level<R, C> {
    /// Unpacks the board.
    pub const fn board(&self) -> Minefield<R, C> {
        let mut squares = [[0; C]; R];
        unpack(self.bytes, self.size(), squares.as_flattened_mut());
        Board(squares)
    }

    /// Unpacks the level, if it is a puzzle.
    pub const fn puzzle(&self) -> Option<Puzzle<R, C>> {
        let (Some(start), Some(difficulty)) = (self.start(), self.difficulty()) else {
            return None;
        };
        Some(Proven { board: self.board(), start, difficulty, rating: self.rating() })
    }

    /// The paper puzzle, if the pack holds those.
    pub const fn paper(&self) -> Option<Paper<R, C>> {
        let (mut solution, mut clues) = ([[0; C]; R], [[0; C]; R]);
        let Some(difficulty) =
            self.unpack_paper(solution.as_flattened_mut(), clues.as_flattened_mut())
        else {
            return None;
        };
        Some(PaperPuzzle { solution: Board(solution), clues: Board(clues), difficulty })
    }
}

impl<S> Clone for PackedLevel<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for PackedLevel<'_, S> {}

impl<S, T> PartialEq<PackedLevel<'_, T>> for PackedLevel<'_, S> {
    fn eq(&self, other: &PackedLevel<'_, T>) -> bool {
        (self.layout, self.bytes) == (other.layout, other.bytes)
    }
}

impl<S> Eq for PackedLevel<'_, S> {}

impl<S: Storage> fmt::Debug for PackedLevel<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level of {} with {} mines", self.size(), self.mine_count())
    }
}

const fn unpack(mines: &[u8], size: Size, squares: &mut [i8]) {
    const fn spread(squares: &mut [i8], byte: u8) {
        let mut bit = 0;
        while bit < squares.len() {
            squares[bit] = -((byte & 1 << bit != 0) as i8);
            bit += 1;
        }
    }
    let ((eights, rest), mut at) = (squares.as_chunks_mut::<8>(), 0);
    while at < eights.len() && at < mines.len() {
        spread(&mut eights[at], mines[at]);
        at += 1;
    }
    if at < mines.len() {
        spread(rest, mines[at]);
    }
    count_clues(squares, size);
}

const fn square(mines: &[u8], size: Size, position: Position) -> i8 {
    const fn mines_at(mines: &[u8], index: usize) -> i8 {
        (mines[index / 8] >> (index % 8) & 1) as i8
    }
    let (mut patch, mut clue) = (size.around(position, 1), 0);
    while patch.top < patch.bottom {
        let mut col = patch.left;
        while col < patch.right {
            clue += mines_at(mines, size.index((patch.top, col)));
            col += 1;
        }
        patch.top += 1;
    }
    if mines_at(mines, size.index(position)) == 1 { MINE } else { clue }
}
