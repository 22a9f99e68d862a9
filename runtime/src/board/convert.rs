//! Boards from the user's own types, and back.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use super::squares::{Board, Minefield};
use crate::clues::{MINE, count_clues};
use crate::error::{Error, const_try};
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, convert_between_storages};

impl<const R: usize, const C: usize> Minefield<R, C> {
    /// A board with these squares. Unlike `try_from`, it can make a constant.
    ///
    /// ```
    /// # use const_minefield::Minefield;
    /// const ROW: Minefield<1, 3> = match Minefield::from_array([[-1, 1, 0]]) {
    ///     Ok(board) => board,
    ///     Err(_) => panic!("a clue is wrong"),
    /// };
    /// assert_eq!(ROW.map(|square| square < 0), [[true, false, false]]);
    /// ```
    ///
    /// # Errors
    ///
    /// A clue is wrong, or no board can have the size.
    pub const fn from_array(squares: [[i8; C]; R]) -> Result<Self, Error> {
        let (size, mut board) = (const_try!(Size::new(R, C)), [[0; C]; R]);
        const_try!(copy_checked(squares.as_flattened(), size, board.as_flattened_mut()));
        Ok(Self(board))
    }

    /// A board with a mine wherever an array has `true`.
    pub const fn from_bools(mines: [[bool; C]; R]) -> Self {
        const { assert!(Size::new(R, C).is_ok(), "a board cannot have this size") };
        let size = Size { rows: R, cols: C };
        let (mut squares, mut at) = ([[0; C]; R], 0);
        while at < size.area() {
            squares.as_flattened_mut()[at] = -(mines.as_flattened()[at] as i8);
            at += 1;
        }
        count_clues(squares.as_flattened_mut(), size);
        Self(squares)
    }

    /// An array of what a function makes of each square.
    pub fn map<T>(&self, mut convert: impl FnMut(i8) -> T) -> [[T; C]; R] {
        self.0.each_ref().map(|row| row.map(&mut convert))
    }
}

#[cfg(feature = "alloc")]
impl<B: AsRef<[i8]>> Board<Flat<B>> {
    /// Rows of what a function makes of each square.
    pub fn map<T>(&self, mut convert: impl FnMut(i8) -> T) -> Vec<Vec<T>> {
        self.rows().map(|row| row.iter().copied().map(&mut convert).collect()).collect()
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

    /// A board with a mine wherever a function says so.
    ///
    /// # Errors
    ///
    /// The [`Minefield`] has another size.
    pub fn from_fn(size: Size, mut is_mine: impl FnMut(Position) -> bool) -> Result<Self, Error> {
        Self::from_mines(size, size.positions().filter(|&position| is_mine(position)))
    }

    /// A board with these squares, row after row, if its clues are right.
    #[cfg(feature = "alloc")]
    pub(crate) fn checked(size: Size, squares: &[i8]) -> Result<Self, Error> {
        let mut storage = S::zeroed(size)?;
        copy_checked(squares, size, storage.squares_mut())?;
        Ok(Self(storage))
    }
}

/// Copies the mines, works out the clues, and compares them with those given.
#[inline]
const fn copy_checked(given: &[i8], size: Size, squares: &mut [i8]) -> Result<(), Error> {
    let (given, mut at) = (given.split_at(squares.len()).0, 0);
    while at < squares.len() {
        squares[at] = if given[at] == MINE { MINE } else { 0 };
        at += 1;
    }
    count_clues(squares, size);
    at = 0;
    while at < squares.len() && squares[at] == given[at] {
        at += 1;
    }
    if at == squares.len() {
        Ok(())
    } else {
        Err(Error::WrongClue { position: size.position(at), expected: squares[at] as u8 })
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
        Self::from_array(squares)
    }
}

/// Checks the length of each row, and every clue.
#[cfg(feature = "alloc")]
impl<S: Owned> TryFrom<Vec<Vec<i8>>> for Board<S> {
    type Error = Error;

    fn try_from(rows: Vec<Vec<i8>>) -> Result<Self, Error> {
        Self::checked(size_of_rows(&rows)?, &rows.concat())
    }
}

/// `true` is a mine. Checks the length of each row.
#[cfg(feature = "alloc")]
impl<S: Owned> TryFrom<Vec<Vec<bool>>> for Board<S> {
    type Error = Error;

    fn try_from(rows: Vec<Vec<bool>>) -> Result<Self, Error> {
        Self::from_fn(size_of_rows(&rows)?, |(row, col)| rows[row][col])
    }
}

#[cfg(feature = "alloc")]
fn size_of_rows<T>(rows: &[Vec<T>]) -> Result<Size, Error> {
    let expected = rows.first().map_or(0, Vec::len);
    match rows.iter().position(|row| row.len() != expected) {
        Some(row) => Err(Error::Ragged { row, expected, found: rows[row].len() }),
        None => Size::new(rows.len(), expected),
    }
}

impl<const R: usize, const C: usize> From<Minefield<R, C>> for [[i8; C]; R] {
    fn from(board: Minefield<R, C>) -> Self {
        board.0
    }
}

/// Every square, row after row.
impl<S: Storage> AsRef<[i8]> for Board<S> {
    fn as_ref(&self) -> &[i8] {
        self.as_slice()
    }
}

convert_between_storages!(Board);
