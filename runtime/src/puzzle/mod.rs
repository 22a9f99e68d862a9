//! Boards that logic alone can finish.

mod repair;
pub(crate) mod search;
mod strip;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::storage::{Flat, Owned, Storage, StorageMut};
use crate::{Board, Difficulty, Error, Options, Position};
use search::Request;

/// A board and a start square from which logic alone opens every safe square, in any [`Storage`].
///
/// Name it as a [`Puzzle`], a [`PuzzleRef`], a [`PuzzleMut`] or a `PuzzleBuf`.
///
/// ```
/// # use minefield_runtime::{Grade, Options, Puzzle};
/// let puzzle = Puzzle::<16, 30>::generate(&Options::EXPERT, 7)?;
/// assert_eq!(puzzle.start(), (8, 15));
/// assert_eq!(puzzle.board().grade(puzzle.start())?, Grade::Solvable(puzzle.difficulty()));
/// # Ok::<(), minefield_runtime::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Proven<S> {
    pub(crate) board: Board<S>,
    pub(crate) start: Position,
    pub(crate) difficulty: Difficulty,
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

    /// The square to open first. It opens an area.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The weakest reasoning that finishes the puzzle.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The mines and clues, by value.
    pub fn into_board(self) -> Board<S> {
        self.board
    }
}

impl<const R: usize, const C: usize> Puzzle<R, C> {
    /// Borrows the puzzle, without its size in the type.
    pub const fn view(&self) -> PuzzleRef<'_> {
        Proven { board: self.board.view(), start: self.start, difficulty: self.difficulty }
    }
}

impl<B: AsRef<[i8]>> Proven<Flat<B>> {
    /// Borrows the puzzle, without its storage in the type.
    pub fn view(&self) -> PuzzleRef<'_> {
        Proven { board: self.board.view(), start: self.start, difficulty: self.difficulty }
    }
}

impl<S: StorageMut> Proven<S> {
    #[inline]
    fn search(request: &Request, seed: u64, mut storage: S) -> Result<Self, Error> {
        let difficulty = request.search(seed, storage.squares_mut())?;
        Ok(Self { board: Board(storage), start: request.start, difficulty })
    }
}

impl<S: Owned> Proven<S> {
    /// The puzzle that `puzzle!` gives for the same options and seed.
    ///
    /// # Errors
    ///
    /// [`Options::check_puzzle`] fails, the [`Puzzle`] has another size, the search reaches its
    /// work limit, or a hard puzzle is asked for without the `alloc` feature.
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let request = Request::new(options)?;
        Self::search(&request, seed, S::zeroed(request.plan.size)?)
    }
}

impl<'a> PuzzleMut<'a> {
    /// [`generate`](Proven::generate), at the front of a buffer.
    ///
    /// # Errors
    ///
    /// As [`generate`](Proven::generate), or the buffer is too small.
    #[inline]
    pub fn generate_in(options: &Options, seed: u64, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let request = Request::new(options)?;
        Self::search(&request, seed, Flat::lent(request.plan.size, buffer)?)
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
