//! A finished board, and the ways to look at it.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Index;
use core::slice::ChunksExact;

use crate::clues::count_clues;
use crate::storage::{Flat, Owned, Storage, StorageMut};
use crate::{Error, Position, Size};

/// The value of a square that holds a mine. Any other square holds its clue, from 0 to 8.
pub const MINE: i8 = -1;

/// Mines and their clues, in any [`Storage`]. No method changes a square, so the clues are always
/// right.
///
/// Name it as a [`Minefield`], a [`BoardRef`], a [`BoardMut`] or a `BoardBuf`.
///
/// ```
/// # use minefield_runtime::{MINE, Minefield};
/// let board = Minefield::try_from([[MINE, 2, 1], [1, 2, MINE], [0, 1, 1]])?;
/// assert_eq!((board[(0, 1)], board[2][0], board.get((3, 0))), (2, 0, None));
/// assert!(board.mines().eq([(0, 0), (1, 2)]));
/// assert_eq!(board.to_string(), "  #  2  1\n  1  2  #\n  _  1  1");
/// # Ok::<(), minefield_runtime::Error>(())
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

    /// The squares, by value.
    pub const fn into_array(self) -> [[i8; C]; R] {
        self.0
    }

    /// Borrows the board, without its size in the type.
    pub const fn view(&self) -> BoardRef<'_> {
        Board(Flat { size: Size { rows: R, cols: C }, squares: self.0.as_flattened() })
    }
}

impl<B: AsRef<[i8]>> Board<Flat<B>> {
    /// Borrows the board, without its storage in the type.
    pub fn view(&self) -> BoardRef<'_> {
        self.into()
    }
}

impl<'a, S: Storage> From<&'a Board<S>> for BoardRef<'a> {
    fn from(board: &'a Board<S>) -> Self {
        Self(Flat { size: board.size(), squares: board.as_slice() })
    }
}

impl<S: Storage> Board<S> {
    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Every square, row after row.
    pub fn as_slice(&self) -> &[i8] {
        self.0.squares()
    }

    /// A square, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<i8> {
        self.0.get(position)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> ChunksExact<'_, i8> {
        self.as_slice().chunks_exact(self.size().cols)
    }

    /// The positions of the mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Position> {
        let squares = self.size().positions().zip(self.as_slice());
        squares.filter_map(|(position, &square)| (square == MINE).then_some(position))
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        // Summing in bytes lets the compiler add a whole vector of squares at a time.
        let count = |run: &[i8]| run.iter().map(|&square| u8::from(square == MINE)).sum::<u8>();
        self.as_slice().chunks(224).map(|run| usize::from(count(run))).sum()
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
        let mut storage = T::zeroed(self.size())?;
        storage.squares_mut().copy_from_slice(self.as_slice());
        Ok(Board(storage))
    }

    /// Copies the board to the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<BoardMut<'a>, Error> {
        let storage = Flat::lent(self.size(), buffer)?;
        storage.squares.copy_from_slice(self.as_slice());
        Ok(Board(storage))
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

impl<S: Owned> Board<S> {
    /// A board with mines at these positions. A position may be repeated.
    ///
    /// # Errors
    ///
    /// A position is off the board, or the [`Minefield`] has another size.
    pub fn from_mines(
        size: Size,
        mines: impl IntoIterator<Item = Position>,
    ) -> Result<Self, Error> {
        let mut storage = S::zeroed(size)?;
        for position in mines {
            size.check(position)?;
            storage.squares_mut()[size.index(position)] = MINE;
        }
        Ok(Self::with_clues(storage))
    }

    /// A board with these squares, row after row, if its clues are right.
    pub(crate) fn checked(size: Size, squares: &[i8]) -> Result<Self, Error> {
        let mut storage = S::zeroed(size)?;
        for (mine, &square) in storage.squares_mut().iter_mut().zip(squares) {
            *mine = if square == MINE { MINE } else { 0 };
        }
        let board = Self::with_clues(storage);
        match board.as_slice().iter().zip(squares).position(|(right, given)| right != given) {
            None => Ok(board),
            Some(at) => Err(Error::WrongClue {
                position: size.position(at),
                expected: board.as_slice()[at] as u8,
            }),
        }
    }
}

/// A board without mines.
impl<const R: usize, const C: usize> Default for Minefield<R, C> {
    fn default() -> Self {
        const { assert!(Size::new(R, C).is_ok(), "a board cannot have this size") };
        Self([[0; C]; R])
    }
}

/// Checks every clue.
impl<const R: usize, const C: usize> TryFrom<[[i8; C]; R]> for Minefield<R, C> {
    type Error = Error;

    fn try_from(squares: [[i8; C]; R]) -> Result<Self, Error> {
        Self::checked(Size::new(R, C)?, squares.as_flattened())
    }
}

impl<const R: usize, const C: usize> From<Minefield<R, C>> for [[i8; C]; R] {
    fn from(board: Minefield<R, C>) -> Self {
        board.0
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

impl<S: Storage> Hash for Board<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.as_slice()).hash(state);
    }
}

/// One line per row, and three columns per square: `#` for a mine, `_` for 0, or the digit.
impl<S: Storage> fmt::Display for Board<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self.as_slice(), self.size().cols, f)
    }
}

/// How each clue is shown, and then a mine. A table keeps integer formatting out of firmware.
pub(crate) const FIELDS: &str = "  _  1  2  3  4  5  6  7  8  #";

fn display(squares: &[i8], cols: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut col = 0;
    for &square in squares {
        if col == cols {
            f.write_str("\n")?;
            col = 0;
        }
        let field = usize::from((square as u8).min(9)) * 3;
        f.write_str(FIELDS.get(field..field + 3).unwrap_or_default())?;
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
