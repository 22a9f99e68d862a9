//! A board of any size as overlapping windows, with a work list of those that changed.
//!
//! The board is cut into 4x4 blocks, and each block is the middle of a window. Any two clues that
//! share a square then fit in one window with all their neighbors. A window is stored as the four
//! 4x4 tiles that it shares with the windows around it, and is named by the index of its first.

mod watch;

use super::window::{INNER, Squares, Window};
use crate::{Position, Size};

/// The low half of each byte of a window: the part that its two left tiles hold.
const LEFT: Squares = 0x0F0F_0F0F_0F0F_0F0F;
const TOP: Squares = 0xFFFF_FFFF;

/// The shift of each half of a byte of a [`Tile`].
const UNDECIDED_HALF: u32 = 0;
const MINE_HALF: u32 = 4;

/// A link of a window that is not in that list.
const IDLE: u32 = u32::MAX;
/// The end of a list. A tile that begins no window is never [`IDLE`], so it is never listed.
const END: u32 = u32::MAX - 1;

#[derive(Clone, Copy)]
pub(crate) struct Tile {
    /// A byte per row: the undecided squares in the low half, and the mines in the high half.
    bits: u32,
    /// The next window in each [`List`].
    links: [u32; 2],
}

impl Tile {
    pub const UNLOADED: Self = Self { bits: 0, links: [0; 2] };
    const OFF_BOARD: u32 = 0xF0F0_F0F0;

    pub const fn needed(size: Size) -> usize {
        (size.rows.div_ceil(4) + 1).saturating_mul(size.cols.div_ceil(4) + 1)
    }
}

/// The windows that a rule has yet to see.
#[derive(Clone, Copy)]
pub(crate) enum List {
    OneClue,
    TwoClues,
}

/// The squares that a field takes for mines.
#[derive(Clone, Copy)]
pub(crate) enum Blocking {
    Mines = 0,
    /// Adding this to a clue from 1 to 8 sets its top bit, which a mine has already.
    AllButZeros = 0x7F,
}

impl Blocking {
    /// From four squares to a bit for each that blocks.
    #[inline(always)]
    fn among(self, four: u32) -> u32 {
        let tops = (four | ((four & 0x7F7F_7F7F) + self as u32 * 0x0101_0101)) & 0x8080_8080;
        // The product has the four top bits side by side at its top.
        tops.wrapping_mul(0x0020_4081) >> 28
    }
}

pub(crate) struct Field<'a> {
    pub size: Size,
    tiles: &'a mut [Tile],
    /// The tiles in a row.
    stride: usize,
    heads: [u32; 2],
    /// While changes are [watched](Self::watch), no row of windows before this one has any.
    first_changed_row: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn new(size: Size, tiles: &'a mut [Tile]) -> Self {
        Self {
            size,
            tiles,
            stride: size.cols.div_ceil(4) + 1,
            heads: [END; 2],
            first_changed_row: None,
        }
    }

    /// Starts over with every square undecided, and those that are `blocking` as its mines.
    #[inline(never)]
    pub fn load(&mut self, squares: &[i8], blocking: Blocking) {
        let (Size { rows, cols }, squares) = (self.size, bytemuck::must_cast_slice(squares));
        (self.heads, self.first_changed_row) = ([END; 2], None);
        // A tile holds the four rows before `bottom`, and the four columns before `right`.
        let (mut at, mut bottom, mut right) = (0, 2_usize, 2_usize);
        while at < self.tiles.len() {
            let on_board =
                (if right == 2 { 0xC } else { 0xF }) & 0xF >> right.saturating_sub(cols).min(4);
            let (mut bits, mut line) = (0, 0);
            while line < 4 {
                let row = (bottom + line).wrapping_sub(4);
                if row < rows {
                    let blocked = blocking.among(four_before(squares, row * cols + right));
                    bits |= (on_board | (on_board & !blocked) << 4) << (8 * line);
                }
                line += 1;
            }
            let (is_last_col, is_last_row) = (right - 2 >= cols, bottom - 2 >= rows);
            let next = if is_last_col || is_last_row { END } else { IDLE };
            self.tiles[at] = Tile { bits: bits ^ Tile::OFF_BOARD, links: [next; 2] };
            (bottom, right) = if is_last_col { (bottom + 4, 2) } else { (bottom, right + 4) };
            at += 1;
        }
    }

    /// One past the last window.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.tiles.len() - self.stride - 1
    }

    /// The squares of a window that are on the board.
    pub fn on_board(&self, at: usize) -> Squares {
        let lines = |block: usize, count: usize| {
            let first = if block == 0 { 2 } else { 0 };
            (first, (count + 2).saturating_sub(4 * block).min(8))
        };
        let (top, bottom) = lines(at / self.stride, self.size.rows);
        let (left, right) = lines(at % self.stride, self.size.cols);
        let row = (1 << right) - (1 << left);
        (top..bottom).fold(0, |squares, line| squares | row << (8 * line))
    }

    #[inline]
    pub fn window(&self, at: usize) -> Window {
        let (tiles, below) = (&*self.tiles, at + self.stride);
        let left = tiles[at].bits as u64 | (tiles[below].bits as u64) << 32;
        let right = tiles[at + 1].bits as u64 | (tiles[below + 1].bits as u64) << 32;
        Window {
            undecided: left & LEFT | (right & LEFT) << 4,
            mines: left >> 4 & LEFT | right & !LEFT,
        }
    }

    /// The window whose block holds a position, and the position's bit in it.
    pub fn locate(&self, (row, col): Position) -> (usize, Squares) {
        (row / 4 * self.stride + col / 4, 1 << ((row % 4 + 2) * 8 + col % 4 + 2))
    }

    /// The position of a bit that is on the board.
    pub fn position(&self, at: usize, bit: u32) -> Position {
        (at / self.stride * 4 + bit as usize / 8 - 2, at % self.stride * 4 + bit as usize % 8 - 2)
    }

    /// Marks undecided squares as decided.
    pub fn decide(&mut self, at: usize, squares: Squares) {
        self.toggle(at, squares, UNDECIDED_HALF);
        self.wake_around(at, squares);
        self.push(List::OneClue, at);
    }

    /// Swaps mine and safe.
    pub fn flip(&mut self, at: usize, squares: Squares) {
        self.toggle(at, squares, MINE_HALF);
        self.wake_around(at, squares);
        self.push(List::OneClue, at);
    }

    #[inline]
    fn toggle(&mut self, at: usize, squares: Squares, half: u32) {
        let (left, right) = ((squares & LEFT) << half, (squares >> 4 & LEFT) << half);
        let below = at + self.stride;
        self.tiles[at].bits ^= left as u32;
        self.tiles[at + 1].bits ^= right as u32;
        self.tiles[below].bits ^= (left >> 32) as u32;
        self.tiles[below + 1].bits ^= (right >> 32) as u32;
    }

    /// Lists the other windows that see these squares.
    #[inline]
    fn wake_around(&mut self, at: usize, squares: Squares) {
        let (above, below) = (at.wrapping_sub(self.stride), at + self.stride);
        if squares & TOP != 0 {
            self.wake_sides(above, squares & TOP);
            self.push(List::OneClue, above);
        }
        if squares & !TOP != 0 {
            self.wake_sides(below, squares & !TOP);
            self.push(List::OneClue, below);
        }
        self.wake_sides(at, squares);
    }

    #[inline]
    fn wake_sides(&mut self, at: usize, squares: Squares) {
        if squares & LEFT != 0 {
            self.push(List::OneClue, at.wrapping_sub(1));
        }
        if squares & !LEFT != 0 {
            self.push(List::OneClue, at.wrapping_add(1));
        }
    }

    #[inline]
    fn push(&mut self, list: List, at: usize) {
        if at < self.tiles.len() && self.tiles[at].links[list as usize] == IDLE {
            self.tiles[at].links[list as usize] = self.heads[list as usize];
            self.heads[list as usize] = at as u32;
        }
    }

    #[inline(always)]
    fn pop(&mut self, list: List) -> usize {
        let at = self.heads[list as usize] as usize;
        let link = &mut self.tiles[at].links[list as usize];
        (self.heads[list as usize], *link) = (*link, IDLE);
        at
    }

    /// Applies the one-clue rule until it has nothing more to say.
    pub fn apply_one_clue(&mut self) {
        while self.heads[List::OneClue as usize] != END {
            let at = self.pop(List::OneClue);
            let window = self.window(at);
            if window.undecided == 0 {
                continue;
            }
            let undecided = window.after_one_clue();
            if undecided != window.undecided {
                self.toggle(at, undecided ^ window.undecided, UNDECIDED_HALF);
                self.wake_around(at, undecided ^ window.undecided);
            }
            self.push(List::TwoClues, at);
            self.note_change(at);
        }
    }

    /// Applies both rules until they have nothing more to say.
    pub fn apply_two_clues(&mut self) {
        self.apply_one_clue();
        while self.heads[List::TwoClues as usize] != END {
            let at = self.pop(List::TwoClues);
            let window = self.window(at);
            let decided = window.undecided ^ window.after_two_clues();
            if decided != 0 {
                self.decide(at, decided);
                self.apply_one_clue();
            }
        }
    }

    /// Opens a square, and then decides everything that touches an open square, and so on.
    pub fn flood(&mut self, mut at: usize, mut clicked: Squares) {
        loop {
            let window = self.window(at);
            let after = Window { undecided: window.undecided & !clicked, ..window }.after_flood();
            self.toggle(at, window.undecided ^ after, UNDECIDED_HALF);
            // Only an open square on the rim has neighbors that this window could not reach.
            let unfinished = (window.undecided ^ after) & !window.mines & !INNER;
            if unfinished != 0 {
                self.wake_around(at, unfinished);
            }
            if self.heads[List::OneClue as usize] == END {
                return;
            }
            (at, clicked) = (self.pop(List::OneClue), 0);
        }
    }

    /// Whether every safe square is open.
    pub fn is_solved(&self) -> bool {
        let mut at = 0;
        while at < self.tiles.len() {
            let bits = self.tiles[at].bits;
            if bits & !(bits >> 4) & LEFT as u32 != 0 {
                return false;
            }
            at += 1;
        }
        true
    }

    /// The number of undecided squares.
    pub fn undecided(&self) -> usize {
        self.tiles.iter().map(|tile| (tile.bits & LEFT as u32).count_ones() as usize).sum()
    }
}

/// The four squares before `end`, with 0 for any that do not exist.
#[inline]
fn four_before(squares: &[u8], end: usize) -> u32 {
    if end >= 4 && end <= squares.len() {
        return u32::from_le_bytes([
            squares[end - 4],
            squares[end - 3],
            squares[end - 2],
            squares[end - 1],
        ]);
    }
    let square = |back| squares.get(end.wrapping_sub(back)).map_or(0, |&square| u32::from(square));
    (1..5).fold(0, |four, back| four << 8 | square(back))
}
