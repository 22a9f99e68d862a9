//! What one square does to the 3BV, nearly: the clues that touch no zero each take a click.

use crate::clues::MINE;
use crate::size::{Position, Size};

/// The 9x9 squares around one, with a spare column so that nothing wraps around.
type Nearby = u128;
const REACH: usize = 4;
const STRIDE: usize = 2 * REACH + 2;

#[inline]
const fn grow(squares: Nearby) -> Nearby {
    let wide = squares | squares << 1 | squares >> 1;
    wide | wide << STRIDE | wide >> STRIDE
}

/// How many more such clues there are once a square is flipped.
#[inline]
pub(super) fn gained_by_flip(squares: &[i8], size: Size, center: Position) -> i32 {
    let (mut on_board, mut mines): (Nearby, Nearby) = (0, 0);
    for (row, col) in size.around(center, REACH).positions() {
        let bit = 1 << ((row + REACH - center.0) * STRIDE + col + REACH - center.1);
        on_board |= bit;
        mines |= if squares[size.index((row, col))] == MINE { bit } else { 0 };
    }
    // A flip changes zeros within one square, and so lone clues within two.
    let flipped = 1 << (REACH * STRIDE + REACH);
    let lone = |mines: Nearby| {
        (grow(grow(flipped)) & on_board & !mines & !grow(on_board & !grow(mines))).count_ones()
            as i32
    };
    lone(mines ^ flipped) - lone(mines)
}
