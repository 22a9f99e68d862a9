//! A proven puzzle, and the ways to look at it.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::board::squares::Board;
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::rating::Stalls;
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, convert_between_storages, in_each_storage};

/// A board and a start square from which logic alone opens every safe square, in any [`Storage`].
///
/// Name it as a [`Puzzle`], a [`PuzzleRef`], a [`PuzzleMut`] or a `PuzzleBuf`.
///
/// ```
/// # use const_minefield::{Grade, Options, Puzzle};
/// let puzzle = Puzzle::<16, 30>::generate(&Options::EXPERT, 7)?;
/// assert_eq!(puzzle.start(), (8, 15));
/// assert_eq!(puzzle.board().grade(puzzle.start())?, Grade::Solvable(puzzle.difficulty()));
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Proven<S> {
    pub(crate) board: Board<S>,
    pub(crate) start: Position,
    pub(crate) difficulty: Difficulty,
    pub(crate) rating: Option<u32>,
}

/// A puzzle whose size is part of its type.
pub type Puzzle<const R: usize, const C: usize> = Proven<[[i8; C]; R]>;

/// A borrowed view of any puzzle, so that mixed sizes can share one table.
pub type PuzzleRef<'a> = Proven<Flat<&'a [i8]>>;

/// A puzzle in a buffer that the caller lent.
pub type PuzzleMut<'a> = Proven<Flat<&'a mut [i8]>>;

/// A puzzle on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type PuzzleBuf = Proven<Flat<Vec<i8>>>;

impl<S> Proven<S> {
    /// The mines and clues.
    pub const fn board(&self) -> &Board<S> {
        &self.board
    }

    /// The square to open first. That of a generated puzzle opens an area.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The weakest reasoning that finishes the puzzle.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The rating, if the puzzle was made to order or proven from a drawing. [`Board::stalls`]
    /// measures any other.
    pub const fn rating(&self) -> Option<u32> {
        self.rating
    }

    /// The mines and clues, by value.
    pub fn into_board(self) -> Board<S> {
        self.board
    }
}

in_each_storage!(Proven {
    /// Borrows the puzzle, without its storage in the type.
    pub const fn view(&self) -> PuzzleRef<'_> {
        self.on(self.board.view())
    }

    /// The number of rows and columns.
    pub const fn size(&self) -> Size {
        self.board.size()
    }
});

impl<S: Storage> Proven<S> {
    /// Proves that logic alone finishes a board from a start square.
    ///
    /// # Errors
    ///
    /// It does not, or [`Board::stalls`] fails.
    pub fn new(board: Board<S>, start: Position) -> Result<Self, Error> {
        let stalls = board.stalls(start)?.ok_or(Error::NeedsGuess)?;
        Ok(Self::rated(board, start, stalls))
    }

    pub(crate) const fn rated(board: Board<S>, start: Position, stalls: Stalls) -> Self {
        Self { board, start, difficulty: stalls.difficulty(), rating: Some(stalls.rating()) }
    }

    /// Copies the puzzle into a [`Puzzle`] or a `PuzzleBuf`.
    ///
    /// # Errors
    ///
    /// The [`Puzzle`] has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<Proven<T>, Error> {
        Ok(self.on(self.board.try_copy()?))
    }

    /// Copies the puzzle to the front of a buffer, where a game can start from it.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<PuzzleMut<'a>, Error> {
        Ok(self.on(self.board.copy_in(buffer)?))
    }

    /// The same puzzle on a copy of its board.
    const fn on<T>(&self, board: Board<T>) -> Proven<T> {
        Proven { board, start: self.start, difficulty: self.difficulty, rating: self.rating }
    }
}

convert_between_storages!(Proven);

impl<'a, S: Storage> From<&'a Proven<S>> for PuzzleRef<'a> {
    fn from(puzzle: &'a Proven<S>) -> Self {
        puzzle.on((&puzzle.board).into())
    }
}

impl<S: Storage, T: Storage> PartialEq<Proven<T>> for Proven<S> {
    fn eq(&self, other: &Proven<T>) -> bool {
        self.start == other.start && self.board == other.board
    }
}

impl<S: Storage> Eq for Proven<S> {}

impl<S: Storage> Hash for Proven<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.board, self.start).hash(state);
    }
}

/// Prints the board.
impl<S: Storage> fmt::Display for Proven<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}

impl<S: Storage> fmt::Debug for Proven<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle ({}, from {:?}) on {:?}", self.difficulty, self.start, self.board)
    }
}
