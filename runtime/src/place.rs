//! Placing mines: scatter them by chance, then throw darts until the count is exact.
//!
//! Neither step favors any square, so every layout with that count is equally likely. Both are
//! `const fn`s that are fed random words, so the runtime and const evaluation share them.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use crate::MINE;
use crate::options::{Fill, Plan};
use crate::random::{ConstPcg, Digits, below};

/// On boards smaller than this, darts alone are quicker than a scatter and darts.
const SCATTER_FROM_AREA: usize = 1024;

/// Marks the squares that must stay clear, so that darts miss them.
const RESERVED: i8 = 1;

/// Sets every square to [`MINE`] or 0. Gives `None` if the words run out first.
#[inline]
pub(crate) fn place(
    squares: &mut [i8],
    plan: &Plan,
    mut next_word: impl FnMut() -> Option<u64>,
) -> Option<()> {
    let mut scatter = Scatter::new(squares, plan);
    while !scatter.is_done(squares) {
        scatter.feed(squares, next_word()?);
    }
    let mut darts = Darts::new(squares, plan, scatter.placed);
    while !darts.is_done() {
        darts.feed(squares, next_word()?);
    }
    fill_clear_patch(squares, plan, 0);
    Some(())
}

/// [`place`] with the generator that a seed names.
pub(crate) fn place_seeded(squares: &mut [i8], plan: &Plan, random: &mut Pcg64Mcg) {
    place(squares, plan, || Some(random.next_u64()));
}

/// [`place`] for const evaluation.
pub(crate) const fn place_const(squares: &mut [i8], plan: &Plan, random: &mut ConstPcg) {
    let mut scatter = Scatter::new(squares, plan);
    while !scatter.is_done(squares) {
        scatter.feed(squares, random.next_u64());
    }
    let mut darts = Darts::new(squares, plan, scatter.placed);
    while !darts.is_done() {
        darts.feed(squares, random.next_u64());
    }
    fill_clear_patch(squares, plan, 0);
}

/// Makes each square a mine with an exact chance, 64 squares at a time.
///
/// Each word settles the squares whose bit is set, and they take the next binary digit of the
/// chance as their fate. Digit `n` is thus taken with probability 2^-n, which sums to the chance.
struct Scatter {
    chance: Digits,
    /// The digits that this block has not used yet.
    digits: Digits,
    unsettled: u64,
    mines: u64,
    written: usize,
    placed: usize,
}

impl Scatter {
    #[inline(always)]
    const fn new(squares: &mut [i8], plan: &Plan) -> Self {
        let chance = match plan.fill {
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
        Self { chance, digits: chance, unsettled: !0, mines: 0, written, placed }
    }

    #[inline(always)]
    const fn is_done(&self, squares: &[i8]) -> bool {
        self.written >= squares.len()
    }

    #[inline(always)]
    const fn feed(&mut self, squares: &mut [i8], word: u64) {
        if self.digits.next() {
            self.mines |= self.unsettled & word;
        }
        self.unsettled &= !word;
        if self.unsettled == 0 || self.digits.are_zeros() {
            self.placed += spread(self.mines, squares.split_at_mut(self.written).1);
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
    let rounded =
        if area < SCATTER_FROM_AREA { 0 } else { Digits::new(rarer as u32, area as u32).take(6) };
    if dense { 64 - rounded } else { rounded }
}

/// Writes up to 64 bits as squares, and counts the mines written. Square `8 * i + j` takes bit
/// `8 * j + i`, so that one mask picks out eight squares.
#[inline(always)]
const fn spread(mut bits: u64, squares: &mut [i8]) -> usize {
    // Only a 64-bit machine gains by it, and others would pay in flash.
    if usize::BITS >= 64
        && let Some(block) = squares.first_chunk_mut::<64>()
    {
        let block: &mut [[u8; 8]; 8] = bytemuck::must_cast_mut(block);
        let mut eighth = 0;
        while eighth < 8 {
            block[eighth] = ((bits >> eighth & 0x0101_0101_0101_0101) * 0xFF).to_le_bytes();
            eighth += 1;
        }
        return bits.count_ones() as usize;
    }
    let (mut at, mut mines) = (0, 0);
    while at < 64 && at < squares.len() {
        squares[at] = -(bits as i8 & 1);
        mines += bits as usize & 1;
        at += 1;
        bits = bits.rotate_right(8) >> (at % 8 == 0) as u32;
    }
    mines
}

/// Flips random squares of one kind until the board has the exact number of mines.
struct Darts {
    target: i8,
    hits_wanted: usize,
}

impl Darts {
    #[inline(always)]
    const fn new(squares: &mut [i8], plan: &Plan, scattered: usize) -> Self {
        let Fill::Exactly(mines) = plan.fill else { return Self { target: 0, hits_wanted: 0 } };
        let placed = scattered - fill_clear_patch(squares, plan, RESERVED);
        Self { target: if placed > mines { MINE } else { 0 }, hits_wanted: placed.abs_diff(mines) }
    }

    #[inline(always)]
    const fn is_done(&self) -> bool {
        self.hits_wanted == 0
    }

    #[inline(always)]
    const fn feed(&mut self, squares: &mut [i8], mut word: u64) {
        let mut halves = 2;
        while halves > 0 && !self.is_done() {
            self.throw(squares, word as u32);
            (word, halves) = (word >> 32, halves - 1);
        }
    }

    #[inline(always)]
    const fn throw(&mut self, squares: &mut [i8], bits: u32) {
        if let Some(at) = below(squares.len() as u32, bits) {
            // No branch here: whether a dart hits cannot be predicted.
            let square = &mut squares[at as usize];
            let hit = *square == self.target;
            *square ^= -(hit as i8);
            self.hits_wanted -= hit as usize;
        }
    }
}

/// Overwrites the squares that must stay clear, and counts the mines that were there.
#[inline]
const fn fill_clear_patch(squares: &mut [i8], plan: &Plan, value: i8) -> usize {
    let (mut row, mut mines) = (plan.clear.top, 0);
    while row < plan.clear.bottom {
        let mut col = plan.clear.left;
        while col < plan.clear.right {
            let square = &mut squares[plan.size.index((row, col))];
            mines += (*square == MINE) as usize;
            *square = value;
            col += 1;
        }
        row += 1;
    }
    mines
}
