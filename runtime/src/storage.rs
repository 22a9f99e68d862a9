//! Where the squares live. Boards, puzzles, games and solvers are generic over it, and forward to
//! functions over a flat slice, so that ten sizes cost the code of one.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};

use crate::error::Error;
use crate::options::Options;
use crate::size::Size;

/// A byte for each square: `[[i8; C]; R]`, or a [`Flat`] slice or `Vec`.
///
/// ```
/// # use const_minefield::{Board, Storage, minefield};
/// fn density<S: Storage>(board: &Board<S>) -> f64 {
///     board.mine_count() as f64 / board.size().area() as f64
/// }
/// assert_eq!(density(&minefield!(4, 5, 1, mines = 5)), 0.25);
/// ```
pub trait Storage: sealed::Read {}
impl<S: sealed::Read> Storage for S {}

/// [`Storage`] that can be written: any but a shared slice.
///
/// ```
/// # use const_minefield::{Game, State, StorageMut, parse_minefield};
/// fn gamble<S: StorageMut>(game: &mut Game<S>) -> bool {
///     game.open((0, 0)) == Ok(State::Lost)
/// }
/// assert!(gamble(&mut Game::new(parse_minefield!("*."))));
/// ```
pub trait StorageMut: Storage + sealed::Write {}
impl<S: sealed::Write> StorageMut for S {}

/// [`Storage`] that needs no lent buffer: an array or a `Vec`.
///
/// ```
/// # use const_minefield::{Board, BoardBuf, Options, Owned};
/// fn daily<S: Owned>(day: u64) -> Board<S> {
///     Board::generate(&Options::BEGINNER, day).unwrap()
/// }
/// let on_the_heap: BoardBuf = daily(1);
/// assert_eq!(on_the_heap, daily::<[[i8; 9]; 9]>(1));
/// ```
pub trait Owned: StorageMut + sealed::Create {}
impl<S: sealed::Create> Owned for S {}

/// Squares laid out row after row, with a size chosen at run time.
///
/// ```
/// # use const_minefield::{Board, Flat, parse_minefield};
/// let board = parse_minefield!("*.");
/// let view: Board<Flat<&[i8]>> = board.view();
/// assert_eq!(view.as_slice(), [-1, 1]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Flat<B> {
    pub(crate) size: Size,
    pub(crate) squares: B,
}

impl<'a> Flat<&'a mut [i8]> {
    /// Takes the front of a buffer, whatever it holds.
    pub(crate) const fn lent(size: Size, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let (len, needed) = (buffer.len(), size.area());
        match buffer.split_at_mut_checked(needed) {
            Some((squares, _)) => Ok(Self { size, squares }),
            None => Err(Error::BufferTooSmall { len, needed }),
        }
    }
}

pub(crate) mod sealed {
    use super::Flat;
    use crate::clues::count_mines;
    use crate::error::Error;
    use crate::options::Options;
    use crate::size::{Position, Size};

    pub trait Read {
        /// The size, where it is part of the type.
        const SIZE: Option<Size> = None;

        fn size(&self) -> Size;
        fn as_slice(&self) -> &[i8];

        fn mine_count(&self) -> usize {
            count_mines(self.as_slice())
        }

        fn try_copy<T: Create>(&self) -> Result<T, Error> {
            let mut storage = T::zeroed(self.size())?;
            storage.squares_mut().copy_from_slice(self.as_slice());
            Ok(storage)
        }

        #[inline]
        fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<Flat<&'a mut [i8]>, Error> {
            let storage = Flat::lent(self.size(), buffer)?;
            storage.squares.copy_from_slice(self.as_slice());
            Ok(storage)
        }

        fn get(&self, position: Position) -> Option<i8> {
            self.size().contains(position).then(|| self.as_slice()[self.size().index(position)])
        }
    }

    pub trait Write: Read {
        fn squares_mut(&mut self) -> &mut [i8];
    }

    pub trait Create: Write + Sized {
        fn zeroed(size: Size) -> Result<Self, Error>;

        /// Storage that fits the options, or has a fixed size for the caller to check.
        fn for_options(options: &Options) -> Result<Self, Error> {
            Self::zeroed(options.plan_board()?.size)
        }
    }
}

impl<const R: usize, const C: usize> sealed::Read for [[i8; C]; R] {
    const SIZE: Option<Size> = Some(Size { rows: R, cols: C });

    fn size(&self) -> Size {
        Size { rows: R, cols: C }
    }

    fn as_slice(&self) -> &[i8] {
        self.as_flattened()
    }
}

impl<const R: usize, const C: usize> sealed::Write for [[i8; C]; R] {
    fn squares_mut(&mut self) -> &mut [i8] {
        self.as_flattened_mut()
    }
}

impl<const R: usize, const C: usize> sealed::Create for [[i8; C]; R] {
    #[inline]
    fn zeroed(size: Size) -> Result<Self, Error> {
        Size::new(R, C)?.check_same(size)?;
        Ok([[0; C]; R])
    }

    #[inline]
    fn for_options(_: &Options) -> Result<Self, Error> {
        Ok([[0; C]; R])
    }
}

impl<B: AsRef<[i8]>> sealed::Read for Flat<B> {
    fn size(&self) -> Size {
        self.size
    }

    fn as_slice(&self) -> &[i8] {
        self.squares.as_ref()
    }
}

impl<B: AsRef<[i8]> + AsMut<[i8]>> sealed::Write for Flat<B> {
    fn squares_mut(&mut self) -> &mut [i8] {
        self.squares.as_mut()
    }
}

/// Bytes on the heap. The macros bring their own, so that they need no feature of this crate, and a
/// plain build compiles it once for both them and the user.
pub trait Allocated: AsRef<[i8]> + AsMut<[i8]> + 'static {
    /// So many zeros.
    fn zeroed(len: usize) -> Self;
}

#[cfg(feature = "alloc")]
impl Allocated for Vec<i8> {
    fn zeroed(len: usize) -> Self {
        vec![0; len]
    }
}

impl<B: Allocated> sealed::Create for Flat<B> {
    fn zeroed(size: Size) -> Result<Self, Error> {
        Ok(Self { size, squares: B::zeroed(size.area()) })
    }
}

/// Gives a type the same methods in each storage. A `const fn` cannot be generic over it.
macro_rules! in_each_storage {
    ($name:ident { $($methods:tt)* }) => {
        impl<const R: usize, const C: usize> $name<[[i8; C]; R]> { $($methods)* }
        impl $name<$crate::storage::Flat<&[i8]>> { $($methods)* }
        impl $name<$crate::storage::Flat<&mut [i8]>> { $($methods)* }
        #[cfg(feature = "alloc")]
        impl $name<$crate::storage::Flat<alloc::vec::Vec<i8>>> { $($methods)* }
    };
}
pub(crate) use in_each_storage;

/// Implements `From` and `TryFrom` for a type that has `try_copy`.
macro_rules! convert_between_storages {
    ($name:ident) => {
        /// Checks the size.
        impl<B: AsRef<[i8]>, const R: usize, const C: usize> TryFrom<$name<Flat<B>>> for $name<[[i8; C]; R]> {
            type Error = $crate::error::Error;

            fn try_from(other: $name<Flat<B>>) -> Result<Self, Self::Error> {
                other.try_copy()
            }
        }
        convert_between_storages!($name from [[i8; C]; R], const R: usize, const C: usize);
        convert_between_storages!($name from Flat<&[i8]>,);
        convert_between_storages!($name from Flat<&mut [i8]>,);
    };
    ($name:ident from $storage:ty, $($generics:tt)*) => {
        #[cfg(feature = "alloc")]
        impl<$($generics)*> From<$name<$storage>> for $name<Flat<alloc::vec::Vec<i8>>> {
            fn from(other: $name<$storage>) -> Self {
                other.try_copy().expect("a `Vec` can have any size")
            }
        }
    };
}
pub(crate) use convert_between_storages;
