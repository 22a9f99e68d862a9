//! A board of any size as overlapping windows, with a work list of those that changed.
//!
//! The board is cut into 4x4 blocks, and each block is the middle of a window. Any two clues that
//! share a square then fit in one window with all their neighbors. A window is stored as the four
//! 4x4 tiles that it shares with the windows around it, and is named by the index of its first.

use super::window::{Squares, Window};
use crate::{Position, Size};

/// The low half of each byte of a window: the part that its two left tiles hold.
const LEFT: Squares = 0x0F0F_0F0F_0F0F_0F0F;
const TOP: Squares = 0xFFFF_FFFF;

/// A link of a window that is not in that list.
const IDLE: u32 = u32::MAX;
/// The end of a list. A tile that begins no window keeps this link, so it is never listed.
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

pub(crate) struct Field<'a> {
    pub size: Size,
    tiles: &'a mut [Tile],
    /// The tiles in a row.
    stride: usize,
    heads: [u32; 2],
    /// No window before this one has changed since it was last raised.
    pub first_changed: usize,
}

impl<'a> Field<'a> {
    pub fn new(size: Size, tiles: &'a mut [Tile]) -> Self {
        Self { size, tiles, stride: size.cols.div_ceil(4) + 1, heads: [END; 2], first_changed: 0 }
    }

    /// Starts over with every square undecided. Any square but 0 counts as a mine if `nonzero`,
    /// and otherwise only a negative one does.
    #[inline(always)]
    pub fn load(&mut self, squares: &[i8], nonzero: bool) {
        // Adding 0x7F to a clue from 1 to 8 sets the top bit, which a mine has already.
        self.load_with_bias(
            bytemuck::must_cast_slice(squares),
            if nonzero { 0x7F7F_7F7F } else { 0 },
        );
    }

    #[inline(never)]
    fn load_with_bias(&mut self, squares: &[u8], bias: u32) {
        let (Size { rows, cols }, stride) = (self.size, self.stride);
        let (mut at, mut col) = (0, 0);
        while at < self.tiles.len() {
            col = if col == stride { 1 } else { col + 1 };
            let link = if col < stride && at + stride < self.tiles.len() { IDLE } else { END };
            self.tiles[at] = Tile { bits: Tile::OFF_BOARD, links: [link, link] };
            at += 1;
        }
        (self.heads, self.first_changed) = ([END; 2], 0);

        let mut row = 0;
        while row < rows {
            let line = &squares[row * cols..][..cols];
            let tiles = &mut self.tiles[(row + 2) / 4 * stride..][..stride];
            let shift = (row + 2) % 4 * 8;
            let mut tile = 0;
            while tile < stride {
                // The tile holds the four columns before `end`.
                let end = 4 * tile + 2;
                let (on_board, four) = if tile > 0 && end <= cols {
                    (
                        0xF,
                        u32::from_le_bytes([
                            line[end - 4],
                            line[end - 3],
                            line[end - 2],
                            line[end - 1],
                        ]),
                    )
                } else {
                    edge_of_line(line, end)
                };
                let tops = (four | ((four & 0x7F7F_7F7F) + bias)) & 0x8080_8080;
                let mines = tops.wrapping_mul(0x0020_4081) >> 28;
                tiles[tile].bits ^= (on_board | (on_board ^ mines) << 4) << shift;
                tile += 1;
            }
            row += 1;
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
        self.toggle(at, squares, 0);
        self.push(List::OneClue, at);
    }

    /// Swaps mine and safe.
    pub fn flip(&mut self, at: usize, squares: Squares) {
        self.toggle(at, squares, 4);
        self.push(List::OneClue, at);
    }

    /// Toggles one half of the squares' bytes, and lists the other windows that see them.
    #[inline]
    fn toggle(&mut self, at: usize, squares: Squares, half: u32) {
        let (left, right) = ((squares & LEFT) << half, (squares >> 4 & LEFT) << half);
        let (above, below) = (at.wrapping_sub(self.stride), at + self.stride);
        self.tiles[at].bits ^= left as u32;
        self.tiles[at + 1].bits ^= right as u32;
        self.tiles[below].bits ^= (left >> 32) as u32;
        self.tiles[below + 1].bits ^= (right >> 32) as u32;

        let corner = if at > self.stride { above - 1 } else { 0 };
        if corner < self.first_changed {
            self.first_changed = corner;
        }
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
                self.toggle(at, undecided ^ window.undecided, 0);
            }
            self.push(List::TwoClues, at);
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

    /// Decides everything that touches an open square, and so on.
    pub fn flood(&mut self) {
        while self.heads[List::OneClue as usize] != END {
            let at = self.pop(List::OneClue);
            let window = self.window(at);
            let reached = window.undecided ^ window.after_flood();
            if reached != 0 {
                self.toggle(at, reached, 0);
            }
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

/// Which of the four columns before `end` are on the board, and their squares.
fn edge_of_line(line: &[u8], end: usize) -> (u32, u32) {
    let (mut on_board, mut four, mut nth) = (0, 0, 0);
    while nth < 4 {
        let col = (end + nth).wrapping_sub(4);
        if col < line.len() {
            on_board |= 1 << nth;
            four |= (line[col] as u32) << (8 * nth);
        }
        nth += 1;
    }
    (on_board, four)
}
