//! Where the squares live. Boards, puzzles, games and solvers are generic over it, and forward to
//! functions over a flat slice, so that ten sizes cost the code of one.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};

use crate::{Error, Options, Size};

/// A byte for each square: `[[i8; C]; R]`, or a [`Flat`] slice or `Vec`.
pub trait Storage: sealed::Read {}
impl<S: sealed::Read> Storage for S {}

/// [`Storage`] that can be written: any but a shared slice.
pub trait StorageMut: Storage + sealed::Write {}
impl<S: sealed::Write> StorageMut for S {}

/// [`Storage`] that needs no lent buffer: an array or a `Vec`.
pub trait Owned: StorageMut + sealed::Create {}
impl<S: sealed::Create> Owned for S {}

/// Squares laid out row after row, with a size chosen at run time.
#[derive(Clone, Copy)]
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
    use crate::{Error, Options, Position, Size};

    pub trait Read {
        fn size(&self) -> Size;
        fn squares(&self) -> &[i8];

        fn get(&self, position: Position) -> Option<i8> {
            self.size().contains(position).then(|| self.squares()[self.size().index(position)])
        }
    }

    pub trait Write: Read {
        fn squares_mut(&mut self) -> &mut [i8];
    }

    pub trait Create: Write + Sized {
        fn zeroed(size: Size) -> Result<Self, Error>;

        /// Storage that fits the options, or has a fixed size for the caller to check.
        fn for_options(options: &Options) -> Result<Self, Error> {
            Self::zeroed(options.check()?)
        }
    }
}

impl<const R: usize, const C: usize> sealed::Read for [[i8; C]; R] {
    fn size(&self) -> Size {
        Size { rows: R, cols: C }
    }

    fn squares(&self) -> &[i8] {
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

    fn squares(&self) -> &[i8] {
        self.squares.as_ref()
    }
}

impl<B: AsRef<[i8]> + AsMut<[i8]>> sealed::Write for Flat<B> {
    fn squares_mut(&mut self) -> &mut [i8] {
        self.squares.as_mut()
    }
}

#[cfg(feature = "alloc")]
impl sealed::Create for Flat<Vec<i8>> {
    fn zeroed(size: Size) -> Result<Self, Error> {
        Ok(Self { size, squares: vec![0; size.area()] })
    }
}
