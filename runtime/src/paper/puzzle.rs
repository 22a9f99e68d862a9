//! A paper puzzle, and the ways to look at it.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::board::squares::{Board, display};
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, convert_between_storages, in_each_storage};

/// In the clues: the square shows none.
pub(crate) const NO_CLUE: i8 = -1;

/// A puzzle as books print it: some clues are shown, nothing opens, and the clues alone leave exactly
/// one layout. Name it as a [`Paper`], a [`PaperRef`], a [`PaperMut`] or a `PaperBuf`.
///
/// `Display` shows the clues.
///
/// ```
/// # use const_minefield::{Difficulty, Options, Paper};
/// let puzzle = Paper::<10, 10>::generate(&Options::new(10, 10).mines(25), 7)?;
/// assert_eq!(puzzle.solution().mine_count(), 25);
/// assert!(puzzle.clues().all(|(position, clue)| puzzle.solution()[position] == clue));
/// assert!(puzzle.difficulty() <= Difficulty::Medium);
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct PaperPuzzle<S> {
    pub(crate) solution: Board<S>,
    /// Laid out as a board is, but with [`NO_CLUE`] in most squares.
    pub(crate) clues: Board<S>,
    pub(crate) difficulty: Difficulty,
}

/// A paper puzzle whose size is part of its type.
pub type Paper<const R: usize, const C: usize> = PaperPuzzle<[[i8; C]; R]>;

/// A borrowed view of any paper puzzle, so that mixed sizes can share one table.
pub type PaperRef<'a> = PaperPuzzle<Flat<&'a [i8]>>;

/// A paper puzzle in a buffer that the caller lent.
pub type PaperMut<'a> = PaperPuzzle<Flat<&'a mut [i8]>>;

/// A paper puzzle on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type PaperBuf = PaperPuzzle<Flat<Vec<i8>>>;

impl<S> PaperPuzzle<S> {
    /// The only layout that fits, with all its clues.
    pub const fn solution(&self) -> &Board<S> {
        &self.solution
    }

    /// The weakest reasoning that solves it.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }
}

in_each_storage!(PaperPuzzle {
    /// Borrows the puzzle, without its storage in the type.
    pub const fn view(&self) -> PaperRef<'_> {
        let (solution, clues) = (self.solution.view(), self.clues.view());
        PaperPuzzle { solution, clues, difficulty: self.difficulty }
    }

    /// The number of rows and columns.
    pub const fn size(&self) -> Size {
        self.solution.size()
    }

    /// The clue that a square shows, if any.
    pub const fn clue(&self, position: Position) -> Option<i8> {
        match self.clues.get(position) {
            Some(NO_CLUE) => None,
            clue => clue,
        }
    }
});

impl<S: Storage> PaperPuzzle<S> {
    /// The shown clues, row by row.
    pub fn clues(&self) -> impl Iterator<Item = (Position, i8)> {
        let squares = self.clues.0.size().positions().zip(self.clues.0.as_slice().iter().copied());
        squares.filter(|&(_, clue)| clue != NO_CLUE)
    }

    /// Copies the puzzle into a [`Paper`] or a `PaperBuf`.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<PaperPuzzle<T>, Error> {
        Ok(PaperPuzzle {
            solution: self.solution.try_copy()?,
            clues: self.clues.try_copy()?,
            difficulty: self.difficulty,
        })
    }

    /// Copies the puzzle to the front of a buffer of two bytes for each square.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<PaperMut<'a>, Error> {
        let [solution, clues] = lend_twice(self.clues.0.size(), buffer)?;
        Ok(PaperPuzzle {
            solution: self.solution.copy_in(solution.squares)?,
            clues: self.clues.copy_in(clues.squares)?,
            difficulty: self.difficulty,
        })
    }
}

convert_between_storages!(PaperPuzzle);

impl<'a, S: Storage> From<&'a PaperPuzzle<S>> for PaperRef<'a> {
    fn from(PaperPuzzle { solution, clues, difficulty }: &'a PaperPuzzle<S>) -> Self {
        Self { solution: solution.into(), clues: clues.into(), difficulty: *difficulty }
    }
}

/// Room for a solution and its clues, at the front of a buffer.
#[inline]
pub(crate) const fn lend_twice(
    size: Size,
    buffer: &mut [i8],
) -> Result<[Flat<&mut [i8]>; 2], Error> {
    let (len, needed) = (buffer.len(), 2 * size.area());
    let Some((both, _)) = buffer.split_at_mut_checked(needed) else {
        return Err(Error::BufferTooSmall { len, needed });
    };
    let (solution, clues) = both.split_at_mut(size.area());
    Ok([Flat { size, squares: solution }, Flat { size, squares: clues }])
}

/// The clues leave one solution, so they are all that is compared.
impl<S: Storage, T: Storage> PartialEq<PaperPuzzle<T>> for PaperPuzzle<S> {
    fn eq(&self, other: &PaperPuzzle<T>) -> bool {
        self.clues == other.clues
    }
}

impl<S: Storage> Eq for PaperPuzzle<S> {}

impl<S: Storage> Hash for PaperPuzzle<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.clues.hash(state);
    }
}

/// As a board prints, with `0` for a zero and `.` for a square without a clue.
impl<S: Storage> fmt::Display for PaperPuzzle<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display::<true>(self.clues.0.as_slice(), self.clues.0.size().cols, f)
    }
}

impl<S: Storage> fmt::Debug for PaperPuzzle<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Paper {} ({}) [\n{self}\n]", self.clues.0.size(), self.difficulty)
    }
}
