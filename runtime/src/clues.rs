//! Counting clues in place, as a 3x3 box sum: first down each column of three, and then across.
//!
//! The board is treated as one long line, so that many squares are summed at once whatever the
//! width of a row. That lets the end of a row see the start of the next, which is then taken back.

use crate::size::{Size, min};

/// The value of a square that holds a mine. Any other square holds its clue, from 0 to 8.
pub const MINE: i8 = -1;

/// The squares done at a time. Their buffer must be cleared first, and a small chip has little stack.
const RUN: usize = if usize::BITS < 64 { 6 } else { 512 };
/// For a large board. Const evaluation pays mostly for calls, and each run takes hundreds.
const LONG_RUN: usize = 8192;

/// Gives each 0 its clue, on a board that holds only mines and zeros.
pub(crate) const fn count_clues(squares: &mut [i8], size: Size) {
    if usize::BITS >= 64 && squares.len() > LONG_RUN {
        count_in_long_runs(squares, size);
    } else {
        count_in_runs(squares, size, &mut [0; RUN + 2]);
    }
}

#[inline(never)]
const fn count_in_long_runs(squares: &mut [i8], size: Size) {
    count_in_runs(squares, size, &mut [0; LONG_RUN + 2]);
}

#[inline(always)]
const fn count_in_runs<const N: usize>(squares: &mut [i8], size: Size, columns: &mut [u8; N]) {
    let squares: &mut [u8] = bytemuck::must_cast_slice_mut(squares);
    // One column has the same bytes as one row, which has no row ends to mend.
    let cols = if size.cols == 1 { size.rows } else { size.cols };
    // `columns[i]` counts the mines at, above and below square `start + i - 1`.
    let (mut start, mut next_row) = (0, 0);
    while start < squares.len() {
        let len = min(N - 2, squares.len() - start);
        let (mut from, to) = (start.saturating_sub(1), min(start + len + 1, squares.len()));
        while from < to {
            let out = columns.split_at_mut(to + 1 - start).0.split_at_mut(from + 1 - start).1;
            from += sum_columns::<N>(out, squares, from, cols);
        }

        let run = squares.split_at_mut(start).1.split_at_mut(len).0;
        let across = [columns.as_slice(), columns.split_at(1).1, columns.split_at(2).1];
        Sum::Across.apply::<N>(run, across);

        while next_row <= start + len {
            let at = next_row - start;
            if at > 0 {
                take_back(&mut run[at - 1], columns[at + 1]);
            }
            if at == len {
                break;
            }
            take_back(&mut run[at], columns[at]);
            next_row += cols;
        }
        start += len;
    }
}

/// Sums the columns around the squares from `from` on, but stops where the top row ends or the
/// bottom row begins. Gives the number done.
#[inline(always)]
const fn sum_columns<const N: usize>(
    columns: &mut [u8],
    squares: &[u8],
    from: usize,
    cols: usize,
) -> usize {
    let (has_above, has_below) = (from >= cols, from + cols < squares.len());
    let here = squares.split_at(from).1;
    // A missing row is read from this one, and not counted.
    let above =
        if has_above { squares.split_at(from - cols).1 } else { here.split_at(cols - from).0 };
    let below = if has_below { here.split_at(cols).1 } else { here };
    Sum::Down { above: ONES * has_above as Lanes, below: ONES * has_below as Lanes }
        .apply::<N>(columns, [above, here, below])
}

/// One square in each byte. No sum passes 9, so none carries into the next.
type Lanes = usize;
const LANES: usize = size_of::<Lanes>();
const ONES: Lanes = Lanes::MAX / 0xFF;

#[derive(Clone, Copy)]
enum Sum {
    /// From three rows of squares to the mines in each column. The mask of a missing row is 0.
    Down { above: Lanes, below: Lanes },
    /// From three columns to a clue.
    Across,
}

impl Sum {
    #[inline(always)]
    const fn of(self, old: Lanes, a: Lanes, b: Lanes, c: Lanes) -> Lanes {
        match self {
            // Only a mine has its top bit set.
            Self::Down { above, below } => (a >> 7 & above) + (b >> 7 & ONES) + (c >> 7 & below),
            // A mine has every bit set, so it stays a mine.
            Self::Across => old | (a + b + c),
        }
    }

    /// Sums as far as the shortest slice goes, and gives that length.
    #[inline(always)]
    const fn apply<const N: usize>(self, out: &mut [u8], [a, b, c]: [&[u8]; 3]) -> usize {
        let len = min(min(out.len(), a.len()), min(b.len(), c.len()));
        let (out, a, b, c) =
            (out.split_at_mut(len).0, a.split_at(len).0, b.split_at(len).0, c.split_at(len).0);
        let mut at = 0;
        // A small chip cannot load a word from just any address, so it goes byte by byte.
        if usize::BITS < 64 || len < LANES {
            while at < len {
                out[at] =
                    self.of(out[at] as Lanes, a[at] as Lanes, b[at] as Lanes, c[at] as Lanes) as u8;
                at += 1;
            }
            return len;
        }
        // The last word may overlap the one before it, which is quicker than finishing in bytes.
        let last = self.of(last_word(out), last_word(a), last_word(b), last_word(c));
        if N > LONG_RUN {
            at = self.apply_to_blocks(out, [a, b, c]);
        }
        let (words, a, b, c) =
            (out.as_chunks_mut().0, a.as_chunks().0, b.as_chunks().0, c.as_chunks().0);
        while at < words.len() {
            words[at] =
                self.of(word(words[at]), word(a[at]), word(b[at]), word(c[at])).to_ne_bytes();
            at += 1;
        }
        *out.last_chunk_mut().unwrap() = last.to_ne_bytes();
        len
    }

    /// Does whole blocks of words, with a few calls for each, and counts those words.
    #[inline(always)]
    const fn apply_to_blocks(self, out: &mut [u8], [a, b, c]: [&[u8]; 3]) -> usize {
        use bytemuck::must_cast;
        const WORDS: usize = 32;
        type Bytes = [u8; WORDS * LANES];
        type Words = [Lanes; WORDS];
        let (blocks, a, b, c): (&mut [Bytes], &[Bytes], &[Bytes], &[Bytes]) =
            (out.as_chunks_mut().0, a.as_chunks().0, b.as_chunks().0, c.as_chunks().0);
        let (mut block, len) = (0, blocks.len());
        while block < len {
            let (mut sums, a, b, c): (Words, Words, Words, Words) = (
                must_cast(blocks[block]),
                must_cast(a[block]),
                must_cast(b[block]),
                must_cast(c[block]),
            );
            let mut at = 0;
            while at < WORDS {
                sums[at] = self.of(sums[at], a[at], b[at], c[at]);
                at += 1;
            }
            blocks[block] = must_cast(sums);
            block += 1;
        }
        block * WORDS
    }
}

#[inline(always)]
const fn word(bytes: [u8; LANES]) -> Lanes {
    Lanes::from_ne_bytes(bytes)
}

#[inline(always)]
const fn last_word(bytes: &[u8]) -> Lanes {
    word(*bytes.last_chunk().unwrap())
}

#[inline(always)]
const fn take_back(square: &mut u8, mines: u8) {
    let is_mine = (*square as i8 >> 7) as u8;
    *square -= mines & !is_mine;
}

/// The number of mines among some squares.
pub(crate) const fn count_mines(mut squares: &[i8]) -> usize {
    /// The most whole vectors of 32 squares whose mines a byte can count. Summing in bytes lets the
    /// compiler add a vector at a time.
    const RUN: usize = 7 * 32;
    let mut mines = 0;
    while !squares.is_empty() {
        let (run, rest) = squares.split_at(min(RUN, squares.len()));
        let (mut sum, mut at) = (0_u8, 0);
        while at < run.len() {
            sum += (run[at] == MINE) as u8;
            at += 1;
        }
        (mines, squares) = (mines + sum as usize, rest);
    }
    mines
}

/// Up to eight squares as a bit each, from the lowest bit up.
pub(crate) fn mine_bits(squares: &[i8]) -> u8 {
    squares.iter().rfold(0, |byte, &square| byte << 1 | u8::from(square == MINE))
}
