//! Applying the rules to a whole board, with work lists of the windows that changed.

use super::tiles::{LEFT, MINE_HALF, TOP, Tile, Tiles, UNDECIDED_HALF};
use super::window::{INNER, Mask, Window};
use crate::size::Size;

/// A link of a window that is not in that list.
pub(super) const IDLE: u32 = u32::MAX;
/// The end of a list. A tile that begins no window is never [`IDLE`], so it is never listed.
pub(super) const END: u32 = u32::MAX - 1;

/// The windows that a rule has yet to see. Each is the index of its link in a tile.
#[derive(Clone, Copy)]
enum List {
    OneClue = 1,
    TwoClues = 2,
}

/// A proof under way.
pub(crate) struct Prover<'a> {
    pub tiles: Tiles<'a>,
    /// The first window of each [`List`].
    pub(super) heads: [u32; 2],
    /// While changes are [watched](Self::watch), no row of windows before this one has any.
    pub(super) first_changed_row: Option<usize>,
}

impl<'a> Prover<'a> {
    #[inline(always)]
    pub fn new(size: Size, tiles: &'a mut [Tile]) -> Self {
        Self { tiles: Tiles::new(size, tiles), heads: [END; 2], first_changed_row: None }
    }

    /// Marks undecided squares as decided.
    pub fn decide(&mut self, at: usize, squares: Mask) {
        self.tiles.toggle(at, squares, UNDECIDED_HALF);
        self.wake_around(at, squares);
        self.push(List::OneClue, at);
    }

    /// Swaps mine and safe.
    pub fn flip(&mut self, at: usize, squares: Mask) {
        self.tiles.toggle(at, squares, MINE_HALF);
        self.wake_around(at, squares);
        self.push(List::OneClue, at);
    }

    /// Lists the other windows that see these squares.
    #[inline]
    fn wake_around(&mut self, at: usize, squares: Mask) {
        let (above, below) = (at.wrapping_sub(self.tiles.stride), at + self.tiles.stride);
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
    fn wake_sides(&mut self, at: usize, squares: Mask) {
        if squares & LEFT != 0 {
            self.push(List::OneClue, at.wrapping_sub(1));
        }
        if squares & !LEFT != 0 {
            self.push(List::OneClue, at.wrapping_add(1));
        }
    }

    #[inline]
    fn push(&mut self, list: List, at: usize) {
        if at < self.tiles.all.len() && self.tiles.all[at][list as usize] == IDLE {
            self.tiles.all[at][list as usize] = self.heads[list as usize - 1];
            self.heads[list as usize - 1] = at as u32;
        }
    }

    #[inline(always)]
    fn pop(&mut self, list: List) -> usize {
        let at = self.heads[list as usize - 1] as usize;
        let link = &mut self.tiles.all[at][list as usize];
        (self.heads[list as usize - 1], *link) = (*link, IDLE);
        at
    }

    /// Applies the one-clue rule until it has nothing more to say.
    pub fn apply_one_clue(&mut self) {
        while self.heads[List::OneClue as usize - 1] != END {
            let at = self.pop(List::OneClue);
            let window = self.tiles.window(at);
            if window.undecided == 0 {
                continue;
            }
            let undecided = window.after_one_clue();
            if undecided != window.undecided {
                self.tiles.toggle(at, undecided ^ window.undecided, UNDECIDED_HALF);
                self.wake_around(at, undecided ^ window.undecided);
            }
            self.push(List::TwoClues, at);
            self.note_change(at);
        }
    }

    /// Applies both rules until they have nothing more to say.
    pub fn apply_two_clues(&mut self) {
        self.apply_one_clue();
        while self.heads[List::TwoClues as usize - 1] != END {
            let at = self.pop(List::TwoClues);
            let window = self.tiles.window(at);
            let decided = window.undecided ^ window.after_two_clues();
            if decided != 0 {
                self.decide(at, decided);
                self.apply_one_clue();
            }
        }
    }

    /// Opens a square, and then decides everything that touches an open square, and so on.
    pub fn flood(&mut self, mut at: usize, mut clicked: Mask) {
        loop {
            let window = self.tiles.window(at);
            let after = Window { undecided: window.undecided & !clicked, ..window }.after_flood();
            self.tiles.toggle(at, window.undecided ^ after, UNDECIDED_HALF);
            // Only an open square on the rim has neighbors that this window could not reach.
            let unfinished = (window.undecided ^ after) & !window.mines & !INNER;
            if unfinished != 0 {
                self.wake_around(at, unfinished);
            }
            if self.heads[List::OneClue as usize - 1] == END {
                return;
            }
            (at, clicked) = (self.pop(List::OneClue), 0);
        }
    }

    /// The last tile of a row begins no window, so its links are free to hold the range of that
    /// row's windows that have changed since a search passed them.
    pub(super) fn changed(&mut self, row: usize) -> &mut [u32; 2] {
        let [_, links @ ..] = &mut self.tiles.all[(row + 1) * self.tiles.stride - 1];
        links
    }

    #[inline]
    fn note_change(&mut self, at: usize) {
        let Some(first) = self.first_changed_row else { return };
        let (row, col) = (at / self.tiles.stride, (at % self.tiles.stride) as u32);
        self.first_changed_row = Some(first.min(row));
        let [start, end] = self.changed(row);
        (*start, *end) = (col.min(*start), (col + 1).max(*end));
    }
}
