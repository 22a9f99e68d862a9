//! Placing mines by chance.

use crate::clues::{MINE, count_mines};
use crate::plan::Fill;
use crate::random::Digits;

/// The fewest squares of a large board. From here on, scattering first is quicker than darts alone.
pub(super) const LARGE: usize = 1024;

/// Makes each square a mine with an exact chance, 64 squares at a time.
///
/// Each word settles the squares whose bit is set, and they take the next binary digit of the
/// chance as their fate. Digit `n` is thus taken with probability 2^-n, which sums to the chance.
pub(super) struct Scatter<'a> {
    /// The board is cut just once, because const evaluation pays dearly for each cut.
    blocks: &'a mut [[i8; 64]],
    rest: &'a mut [i8],
    in_blocks: usize,
    len: usize,
    chance: Digits,
    /// The digits that this block has not used yet.
    digits: Digits,
    unsettled: u64,
    mines: u64,
    written: usize,
    pub placed: usize,
}

impl<'a> Scatter<'a> {
    #[inline(always)]
    pub const fn new(squares: &'a mut [i8], asked_for: Fill) -> Self {
        let chance = match asked_for {
            Fill::Chance(numerator, denominator) => Digits::new(numerator, denominator),
            Fill::Exactly(mines) => Digits::new(rough_sixty_fourths(mines, squares.len()), 64),
        };
        let (mut written, mut placed) = (0, 0);
        if chance.are_zeros() {
            written = fill(squares, 0);
        } else if chance.are_ones() {
            written = fill(squares, MINE);
            placed = written;
        }
        // Only a 64-bit machine gains by whole blocks, and others would pay for them in flash.
        let len = squares.len();
        let (blocks, rest): (&mut [_], _) =
            if usize::BITS < 64 { (&mut [], squares) } else { squares.as_chunks_mut() };
        Self {
            in_blocks: 64 * blocks.len(),
            blocks,
            rest,
            len,
            chance,
            digits: chance,
            unsettled: !0,
            mines: 0,
            written,
            placed,
        }
    }

    #[inline(always)]
    pub const fn is_done(&self) -> bool {
        self.written >= self.len
    }

    #[inline(always)]
    pub const fn feed(&mut self, word: u64) {
        if self.digits.next() {
            self.mines |= self.unsettled & word;
        }
        self.unsettled &= !word;
        if self.unsettled == 0 || self.digits.are_zeros() {
            self.placed += if usize::BITS < 64 {
                spread(self.mines, self.rest.split_at_mut(self.written).1)
            } else if self.written < self.in_blocks {
                self.blocks[self.written / 64] = block(self.mines);
                self.mines.count_ones() as usize
            } else {
                self.rest.copy_from_slice(block(self.mines).split_at(self.rest.len()).0);
                count_mines(self.rest)
            };
            self.written += 64;
            (self.digits, self.unsettled, self.mines) = (self.chance, !0, 0);
        }
    }
}

/// `slice::fill`, for a `const fn`. Gives the length.
#[inline]
const fn fill(squares: &mut [i8], value: i8) -> usize {
    let mut at = 0;
    while at < squares.len() {
        squares[at] = value;
        at += 1;
    }
    at
}

/// A short chance near `mines / area`. It is rounded away from one half, which leaves the darts to
/// aim at the commoner kind of square.
#[inline]
const fn rough_sixty_fourths(mines: usize, area: usize) -> u32 {
    let dense = mines > area / 2;
    let rarer = if dense { area - mines } else { mines };
    let rounded = if area < LARGE { 0 } else { Digits::new(rarer as u32, area as u32).take(6) };
    if dense { 64 - rounded } else { rounded }
}

/// Writes up to 64 bits as squares, and counts the mines written. Square `8 * i + j` takes bit
/// `8 * j + i`, so that one mask picks out eight squares.
#[inline(always)]
const fn spread(mut bits: u64, squares: &mut [i8]) -> usize {
    let (mut at, mut mines) = (0, 0);
    while at < 64 && at < squares.len() {
        squares[at] = -(bits as i8 & 1);
        mines += bits as usize & 1;
        at += 1;
        bits = bits.rotate_right(8) >> (at % 8 == 0) as u32;
    }
    mines
}

/// The same for a whole block, with those masks.
#[inline(always)]
const fn block(bits: u64) -> [i8; 64] {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    let (bytes, mut words, mut at) = (bits.to_le(), [0; 8], 0);
    while at < 8 {
        words[at] = (bytes >> at & LOW_BITS) * 0xFF;
        at += 1;
    }
    bytemuck::must_cast(words)
}
