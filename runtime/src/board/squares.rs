//! A finished board, and the ways to look at it.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, Index};
use core::slice::ChunksExact;

use crate::clues::{MINE, count_clues, count_mines};
use crate::error::Error;
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, StorageMut, in_each_storage};

/// Mines and their clues, in any [`Storage`]. No method changes a square, so the clues are always
/// right.
///
/// Name it as a [`Minefield`], a [`BoardRef`], a [`BoardMut`] or a `BoardBuf`.
///
/// ```
/// # use const_minefield::{MINE, Minefield};
/// let board = Minefield::try_from([[MINE, 2, 1], [1, 2, MINE], [0, 1, 1]])?;
/// assert_eq!((board[(0, 1)], board[2][0], board.get((3, 0))), (2, 0, None));
/// assert!(board.mines().eq([(0, 0), (1, 2)]));
/// assert_eq!(board.to_string(), "  #  2  1\n  1  2  #\n  _  1  1");
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Board<S>(pub(crate) S);

/// A board whose size is part of its type. It takes exactly `R * C` bytes.
pub type Minefield<const R: usize, const C: usize> = Board<[[i8; C]; R]>;

/// A borrowed view of any board, so that mixed sizes can share one table.
pub type BoardRef<'a> = Board<Flat<&'a [i8]>>;

/// A board in a buffer that the caller lent.
pub type BoardMut<'a> = Board<Flat<&'a mut [i8]>>;

/// A board on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type BoardBuf = Board<Flat<Vec<i8>>>;

impl<const R: usize, const C: usize> Minefield<R, C> {
    /// The squares, by reference.
    pub const fn as_array(&self) -> &[[i8; C]; R] {
        &self.0
    }

    /// The squares, by value: the plain array.
    pub const fn into_array(self) -> [[i8; C]; R] {
        self.0
    }

    /// Borrows the board, without its size in the type.
    pub const fn view(&self) -> BoardRef<'_> {
        Board(Flat { size: Size { rows: R, cols: C }, squares: self.0.as_flattened() })
    }
}

impl<'a> BoardRef<'a> {
    /// The same view, for code that takes any board.
    #[must_use]
    pub const fn view(&self) -> BoardRef<'a> {
        *self
    }
}

impl BoardMut<'_> {
    /// Borrows the board, without its storage in the type.
    pub const fn view(&self) -> BoardRef<'_> {
        Board(Flat { size: self.0.size, squares: self.0.squares })
    }
}

#[cfg(feature = "alloc")]
impl BoardBuf {
    /// Borrows the board, without its storage in the type.
    pub const fn view(&self) -> BoardRef<'_> {
        Board(Flat { size: self.0.size, squares: self.0.squares.as_slice() })
    }
}

in_each_storage!(Board {
    /// The number of rows and columns.
    pub const fn size(&self) -> Size {
        self.view().0.size
    }

    /// Every square, row after row.
    pub const fn as_slice(&self) -> &[i8] {
        self.view().0.squares
    }

    /// A square, or `None` off the board.
    pub const fn get(&self, position: Position) -> Option<i8> {
        let size = self.size();
        if size.contains(position) { Some(self.as_slice()[size.index(position)]) } else { None }
    }

    /// The number of mines.
    pub const fn mine_count(&self) -> usize {
        count_mines(self.as_slice())
    }
});

/// Code that is generic over the storage finds `size`, `as_slice`, `get` and `mine_count` this way.
impl<S: Storage> Deref for Board<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}

/// The same for code that is generic over the buffer.
#[doc(hidden)]
impl<B: AsRef<[i8]>> Flat<B> {
    pub fn view(&self) -> BoardRef<'_> {
        Board(Flat { size: self.size, squares: self.squares.as_ref() })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn as_slice(&self) -> &[i8] {
        self.squares.as_ref()
    }

    pub fn get(&self, position: Position) -> Option<i8> {
        self.view().get(position)
    }

    pub fn mine_count(&self) -> usize {
        self.view().mine_count()
    }
}

impl<'a, S: Storage> From<&'a Board<S>> for BoardRef<'a> {
    fn from(board: &'a Board<S>) -> Self {
        Self(Flat { size: board.size(), squares: board.as_slice() })
    }
}

impl<S: Storage> Board<S> {
    /// The rows, from the top.
    pub fn rows(&self) -> ChunksExact<'_, i8> {
        self.as_slice().chunks_exact(self.size().cols)
    }

    /// Every square with its position, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Position, i8)> + Clone {
        self.size().positions().zip(self.as_slice().iter().copied())
    }

    /// The positions of the mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Position> {
        self.squares().filter_map(|(position, square)| (square == MINE).then_some(position))
    }

    /// The up to eight positions that touch a square, row by row.
    pub fn neighbors(&self, position: Position) -> impl Iterator<Item = Position> + use<S> {
        self.size().neighbors(position)
    }

    pub(crate) fn check_start(&self, position: Position) -> Result<(), Error> {
        self.size().check(position)?;
        if self[position] == MINE { Err(Error::StartIsMine { position }) } else { Ok(()) }
    }

    /// Copies the board into a [`Minefield`] or a `BoardBuf`.
    ///
    /// # Errors
    ///
    /// The [`Minefield`] has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<Board<T>, Error> {
        self.0.try_copy().map(Board)
    }

    /// Copies the board to the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<BoardMut<'a>, Error> {
        self.0.copy_in(buffer).map(Board)
    }
}

impl<S: StorageMut> Board<S> {
    /// Finishes storage that holds only mines and zeros.
    pub(crate) fn with_clues(mut storage: S) -> Self {
        let size = storage.size();
        count_clues(storage.squares_mut(), size);
        Self(storage)
    }
}

/// `board[(row, col)]` is a square. It panics off the board.
impl<S: Storage> Index<Position> for Board<S> {
    type Output = i8;

    #[track_caller]
    fn index(&self, (row, col): Position) -> &i8 {
        &self[row][col]
    }
}

/// `board[row]` is a row, so `board[row][col]` is a square. It panics off the board.
impl<S: Storage> Index<usize> for Board<S> {
    type Output = [i8];

    #[track_caller]
    fn index(&self, row: usize) -> &[i8] {
        let Size { rows, cols } = self.size();
        assert!(row < rows, "row {row} is off a board of {rows} rows");
        &self.as_slice()[row * cols..][..cols]
    }
}

impl<S: Storage, T: Storage> PartialEq<Board<T>> for Board<S> {
    fn eq(&self, other: &Board<T>) -> bool {
        self.size() == other.size() && self.as_slice() == other.as_slice()
    }
}

impl<S: Storage> Eq for Board<S> {}

impl<S: Storage, const R: usize, const C: usize> PartialEq<[[i8; C]; R]> for Board<S> {
    fn eq(&self, squares: &[[i8; C]; R]) -> bool {
        self.size() == Size { rows: R, cols: C } && self.as_slice() == squares.as_flattened()
    }
}

impl<S: Storage, const R: usize, const C: usize> PartialEq<Board<S>> for [[i8; C]; R] {
    fn eq(&self, board: &Board<S>) -> bool {
        board == self
    }
}

impl<S: Storage> Hash for Board<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.as_slice()).hash(state);
    }
}

/// One line per row, and three columns per square: `#` for a mine, `_` for 0, or the digit.
impl<S: Storage> fmt::Display for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display::<false>(self.as_slice(), self.size().cols, f)
    }
}

/// How each clue is shown, and then a mine. A table keeps integer formatting out of firmware.
pub(crate) const FIELDS: &str = "  _  1  2  3  4  5  6  7  8  #";

/// The same for the clues of a paper puzzle, and then a square without one.
pub(crate) const CLUE_FIELDS: &str = "  0  1  2  3  4  5  6  7  8  .";

pub(crate) fn display<const IS_PAPER: bool>(
    squares: &[i8],
    cols: usize,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let (fields, mut col) = (if IS_PAPER { CLUE_FIELDS } else { FIELDS }, 0);
    for &square in squares {
        if col == cols {
            f.write_str("\n")?;
            col = 0;
        }
        let field = usize::from((square as u8).min(9)) * 3;
        f.write_str(fields.get(field..field + 3).unwrap_or_default())?;
        col += 1;
    }
    Ok(())
}

/// The size and the picture, so that a failed `assert_eq!` shows both boards.
impl<S: Storage> fmt::Debug for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {} [\n{self}\n]", self.size())
    }
}
