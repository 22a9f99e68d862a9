//! A range of whole numbers, however it was written.

use core::fmt;
use core::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

/// The values that an option allows. It is made from one number or any range, and it is printed and
/// parsed as Rust writes those.
///
/// ```
/// # use const_minefield::Bounds;
/// assert_eq!("20..31".parse(), Ok(Bounds::from(20..=30)));
/// assert!(Bounds::from(5..).contains(7) && !Bounds::from(5).contains(7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bounds {
    /// The least value.
    pub low: u32,
    /// The greatest, or `u32::MAX` for no limit.
    pub high: u32,
}

impl Bounds {
    pub(crate) const ANY: Self = Self { low: 0, high: u32::MAX };

    /// Whether a value is allowed.
    pub const fn contains(self, value: u32) -> bool {
        self.low <= value && value <= self.high
    }

    /// How far a value is from being allowed.
    pub(crate) const fn distance(self, value: u32) -> u32 {
        self.low.saturating_sub(value) + value.saturating_sub(self.high)
    }
}

impl From<u32> for Bounds {
    fn from(value: u32) -> Self {
        Self { low: value, high: value }
    }
}

impl From<RangeInclusive<u32>> for Bounds {
    fn from(range: RangeInclusive<u32>) -> Self {
        Self { low: *range.start(), high: *range.end() }
    }
}

impl From<Range<u32>> for Bounds {
    fn from(Range { start, end }: Range<u32>) -> Self {
        // `0..0` has no last value, but must stay empty.
        if end == 0 {
            Self { low: start.max(1), high: 0 }
        } else {
            Self { low: start, high: end - 1 }
        }
    }
}

impl From<RangeFrom<u32>> for Bounds {
    fn from(range: RangeFrom<u32>) -> Self {
        Self { low: range.start, ..Self::ANY }
    }
}

impl From<RangeTo<u32>> for Bounds {
    fn from(range: RangeTo<u32>) -> Self {
        (0..range.end).into()
    }
}

impl From<RangeToInclusive<u32>> for Bounds {
    fn from(range: RangeToInclusive<u32>) -> Self {
        Self { high: range.end, ..Self::ANY }
    }
}

impl From<RangeFull> for Bounds {
    fn from(_: RangeFull) -> Self {
        Self::ANY
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { low, high } if low == high => write!(f, "{low}"),
            Self { low, high: u32::MAX } => write!(f, "{low}.."),
            Self { low: 0, high } => write!(f, "..={high}"),
            Self { low, high } => write!(f, "{low}..={high}"),
        }
    }
}
