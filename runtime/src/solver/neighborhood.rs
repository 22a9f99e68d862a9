//! Testing nine bytes at once.

use crate::count::view::Around;

/// The bytes of 3x3 squares, with a row in the low three bytes of each word. A set of them has the
/// same shape, with a 1 for each member.
#[derive(Clone, Copy)]
pub(super) struct Neighborhood(pub [u32; 3]);

impl Neighborhood {
    const ONES: u32 = 0x01_0101;

    /// The squares whose content is less than a value. Adding the rest of 16 carries in the others.
    #[inline]
    pub fn below(self, content: i8) -> [u32; 3] {
        self.0.map(|row| {
            !((row & (Self::ONES * 0xF)) + Self::ONES * (16 - content as u32)) >> 4 & Self::ONES
        })
    }

    #[inline]
    pub fn count([top, middle, bottom]: [u32; 3]) -> u32 {
        (top + middle + bottom).wrapping_mul(Self::ONES) >> 16 & 0xF
    }

    /// The product has a row's three bits side by side.
    #[inline]
    pub fn gather(set: [u32; 3]) -> Around {
        let [top, middle, bottom] = set.map(|row| (row * 0x4081) >> 14 & 0b111);
        top | middle << 8 | bottom << 16
    }
}
