//! Checking sizes, positions and names.

use core::str::FromStr;

use crate::bounds::Bounds;
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::needs::Needs;
use crate::size::{Position, Size};

impl Size {
    /// Checks a size.
    ///
    /// # Errors
    ///
    /// A side is 0, or there are more than [`Self::MAX_AREA`] squares.
    #[inline(always)]
    pub const fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        match rows.checked_mul(cols) {
            Some(0) => Err(Error::Empty { rows, cols }),
            Some(..=Self::MAX_AREA) => Ok(Self { rows, cols }),
            _ => Err(Error::TooLarge { rows, cols, limit: Self::MAX_AREA }),
        }
    }

    pub(crate) const fn check(self, position: Position) -> Result<(), Error> {
        if self.contains(position) { Ok(()) } else { Err(Error::OffBoard { position, size: self }) }
    }

    pub(crate) fn check_same(self, found: Self) -> Result<(), Error> {
        if self == found { Ok(()) } else { Err(Error::WrongSize { expected: self, found }) }
    }
}

/// Reads a [name](Difficulty::name), in any letter case.
impl FromStr for Difficulty {
    type Err = Error;

    #[inline]
    fn from_str(name: &str) -> Result<Self, Error> {
        let named =
            Self::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(name));
        named.ok_or(Error::UnknownDifficulty)
    }
}

/// Reads a [name](Needs::name), in any letter case.
impl FromStr for Needs {
    type Err = Error;

    #[inline]
    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|needs| needs.name().eq_ignore_ascii_case(name));
        named.ok_or(Error::UnknownNeeds)
    }
}

/// Reads one number, or a range as Rust writes it.
impl FromStr for Bounds {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| Error::NotARange);
        let Some((low, high)) = text.split_once("..") else { return number(text).map(Self::from) };
        let low = if low.trim().is_empty() { 0 } else { number(low)? };
        match high.strip_prefix('=') {
            Some(high) => Ok((low..=number(high)?).into()),
            None if high.trim().is_empty() => Ok((low..).into()),
            None => Ok((low..number(high)?).into()),
        }
    }
}
