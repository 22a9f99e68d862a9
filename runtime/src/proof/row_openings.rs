//! Openings and 3BV where a row fits a word, which takes half the time that tiles do.

use crate::size::Size;

/// The most rows and columns. A set of either is then a word, with room for a margin.
const MOST: usize = 62;

/// The openings, and the clues that none of them shows. `None` if the board is too large, or the
/// machine too narrow to gain.
#[inline]
pub(super) fn count(squares: &[i8], Size { rows, cols }: Size) -> Option<(usize, usize)> {
    if usize::BITS < 64 || rows > MOST || cols > MOST || squares.len() < 8 {
        return None;
    }
    let (mut zeros, mut clues) = ([0; MOST + 2], [0; MOST + 2]);
    for row in 0..rows {
        (zeros[row + 1], clues[row + 1]) =
            read_row(bytemuck::must_cast_slice(squares), row * cols, cols);
    }
    let lone = |row: usize| {
        (clues[row] & !widen(zeros[row - 1] | zeros[row] | zeros[row + 1])).count_ones() as usize
    };
    let (lone, mut openings, mut touched) = ((1..=rows).map(lone).sum(), 0, [0; MOST + 2]);
    for row in 1..=rows {
        while zeros[row] != 0 {
            openings += 1;
            touched[row] = zeros[row] & zeros[row].wrapping_neg();
            flood(&mut zeros, &mut touched, row);
        }
    }
    Some((openings, lone))
}

/// A row's zeros, and its other clues.
#[inline]
fn read_row(squares: &[u8], start: usize, cols: usize) -> (u64, u64) {
    const TOPS: u64 = 0x8080_8080_8080_8080;
    // The product has the eight top bits side by side at its top.
    let gather = |bytes: u64| (bytes & TOPS).wrapping_mul(0x0002_0408_1020_4081) >> 56;
    let (mut mines, mut filled, mut col) = (0, 0, 0);
    while col < cols {
        let word = |bytes: Option<&[u8; 8]>| bytes.map(|&bytes| u64::from_le_bytes(bytes));
        let rest = &squares[start + col..];
        let eight = word(rest.first_chunk())
            .or_else(|| Some(word(squares.last_chunk())? >> (64 - 8 * rest.len())))
            .unwrap_or(0);
        mines |= gather(eight) << col;
        filled |= gather((eight & !TOPS) + !TOPS) << col;
        col += 8;
    }
    let row = (1 << cols) - 1;
    (row & !filled, row & filled & !mines)
}

/// Removes the opening that is touched in one row, and leaves nothing touched.
#[inline]
fn flood(zeros: &mut [u64; MOST + 2], touched: &mut [u64; MOST + 2], first: usize) {
    let mut waiting_rows = 1_u64 << first;
    while waiting_rows != 0 {
        let row = (waiting_rows.trailing_zeros() as usize).clamp(1, MOST);
        waiting_rows &= waiting_rows - 1;
        let runs = whole_runs(zeros[row], core::mem::take(&mut touched[row]));
        zeros[row] ^= runs;
        for other in [row - 1, row + 1] {
            touched[other] |= zeros[other] & widen(runs);
            waiting_rows |= u64::from(touched[other] != 0) << other;
        }
    }
}

#[inline]
const fn widen(squares: u64) -> u64 {
    squares | squares << 1 | squares >> 1
}

/// The runs of a row that hold some of its squares.
#[inline]
const fn whole_runs(row: u64, mut some: u64) -> u64 {
    // Downward a step at a time, since nearly all runs are short, and then upward by one carry.
    loop {
        some |= row & some >> 1;
        some |= row & row >> 1 & some >> 2;
        if row & some >> 1 & !some == 0 {
            break;
        }
    }
    some | row & (row ^ (row + some))
}
