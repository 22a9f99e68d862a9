//! Applying the rules to a whole board, with work lists of the windows that changed.

use super::tiles::{LEFT, MINE_HALF, TOP, Tile, Tiles, UNDECIDED_HALF};
use super::window::{INNER, Mask, Window};
use crate::size::{Position, Size};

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

/// What becomes of a square that is decided to be safe.
pub(crate) trait Safe {
    /// Whether it opens at once, and is a clue.
    const OPEN: bool;

    /// Is told of those that do not.
    fn note(&mut self, _: &Tiles<'_>, _at: usize, _squares: Mask) {}
}

pub(crate) struct Open;

impl Safe for Open {
    const OPEN: bool = true;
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
    pub fn decide<S: Safe>(&mut self, at: usize, squares: Mask, safe: &mut S) {
        self.mark_decided(at, squares, safe);
        self.wake(at);
    }

    #[inline(always)]
    fn mark_decided<S: Safe>(&mut self, at: usize, squares: Mask, safe: &mut S) {
        self.tiles.toggle(at, squares, UNDECIDED_HALF);
        if !S::OPEN
            && let hidden @ 1.. = squares & !self.tiles.window(at).mines
        {
            self.tiles.toggle(at, hidden, MINE_HALF);
            safe.note(&self.tiles, at, hidden);
        }
        self.wake_around(at, squares);
    }

    /// Swaps mine and safe.
    #[inline]
    pub fn flip(&mut self, at: usize, squares: Mask) {
        self.tiles.toggle(at, squares, MINE_HALF);
        self.wake_around(at, squares);
        self.push(List::OneClue, at);
    }

    /// Swaps mine and safe on squares that no clue touches, so that no rule needs to know.
    #[inline]
    pub fn flip_unseen(&mut self, squares: [Position; 2]) {
        for square in squares {
            let (at, bit) = self.tiles.locate(square);
            self.tiles.toggle(at, 1 << bit, MINE_HALF);
        }
    }

    #[inline(always)]
    pub(super) fn wake(&mut self, at: usize) {
        self.push(List::OneClue, at);
    }

    /// Lists the four windows that share a tile.
    #[inline]
    pub(super) fn wake_at_tile(&mut self, tile: usize) {
        let above = tile.wrapping_sub(self.tiles.stride);
        self.wake(above.wrapping_sub(1));
        self.wake(above);
        self.wake(tile.wrapping_sub(1));
        self.wake(tile);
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
        if at < self.tiles.all.len() {
            let (link, head) =
                (&mut self.tiles.all[at][list as usize], &mut self.heads[list as usize - 1]);
            let is_idle = *link == IDLE;
            (*link, *head) = if is_idle { (*head, at as u32) } else { (*link, *head) };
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
    pub fn apply_one_clue<S: Safe>(&mut self, safe: &mut S) {
        while self.heads[List::OneClue as usize - 1] != END {
            let at = self.pop(List::OneClue);
            let window = self.tiles.window(at);
            if window.undecided == 0 {
                continue;
            }
            let undecided = window.after_one_clue(S::OPEN);
            if undecided != window.undecided {
                self.mark_decided(at, undecided ^ window.undecided, safe);
            }
            if undecided != 0 {
                self.push(List::TwoClues, at);
            }
            self.note_change(at);
        }
    }

    /// Applies both rules until they have nothing more to say.
    pub fn apply_two_clues<S: Safe>(&mut self, safe: &mut S) {
        self.apply_two_clues_until(safe, |_| false);
    }

    /// The same, but it stops early once a goal is met, and tells whether it was.
    #[inline(always)]
    pub fn apply_two_clues_until<S: Safe>(
        &mut self,
        safe: &mut S,
        is_met: impl Fn(&Tiles<'_>) -> bool,
    ) -> bool {
        loop {
            self.apply_one_clue(safe);
            if is_met(&self.tiles) {
                return true;
            }
            loop {
                if self.heads[List::TwoClues as usize - 1] == END {
                    return false;
                }
                let at = self.pop(List::TwoClues);
                let window = self.tiles.window(at);
                let decided = window.undecided ^ window.after_two_clues();
                if decided != 0 {
                    self.decide(at, decided, safe);
                    break;
                }
            }
        }
    }

    /// Notes what the two-clue rule would decide now, and decides none of it.
    #[inline]
    pub(super) fn find_by_two_clues(&mut self, found: &mut impl Safe) {
        while self.heads[List::TwoClues as usize - 1] != END {
            let at = self.pop(List::TwoClues);
            let window = self.tiles.window(at);
            if let decided @ 1.. = window.undecided ^ window.after_two_clues() {
                found.note(&self.tiles, at, decided);
            }
        }
    }

    /// Opens a square, and then decides everything that touches an open square, and so on.
    #[inline]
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

    #[inline]
    fn note_change(&mut self, at: usize) {
        let Some(first) = self.first_changed_row else { return };
        let (row, col) = (at / self.tiles.stride, at % self.tiles.stride);
        self.first_changed_row = Some(first.min(row));
        self.tiles.changed_in(row).add(col as u32);
    }
}
