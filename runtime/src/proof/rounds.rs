//! The stalls of a paper puzzle. Each is one round of reasoning, all from the state at the stall.

use super::blind::Blind;
use super::prover::{Prover, Safe};
use super::stalls::Solve;
use super::tiles::Tiles;
use super::window::{INNER, Mask, Window, around, grow};
use crate::count::triple::{Demand, Possible};
use crate::difficulty::Difficulty;
use crate::rating::{Stall, Stalls};
use crate::size::Position;

impl Solve<'_> {
    /// Starts over from the clues that are open in `given`, whose windows are all listed, and goes as far as one clue at a time gets,
    /// or two for medium, or three for hard. `spare` is room for a copy.
    #[inline]
    pub fn solve_on_paper(
        &mut self,
        given: &Prover<'_>,
        spare: &mut Tiles<'_>,
        strongest: Difficulty,
    ) {
        self.prover.copy_whole(given);
        self.stalls = Stalls::default();
        loop {
            self.prover.apply_one_clue(&mut Blind);
            if !matches!(strongest, Difficulty::Easy) {
                self.prover.find_by_two_clues(&mut self.waiting);
            }
            let stall = if self.waiting.is_empty() { Stall::Deep } else { Stall::Pair };
            if matches!((stall, strongest), (Stall::Deep, Difficulty::Hard)) {
                self.find_by_three_clues((self.stalls.deep > 0).then_some(spare));
                spare.all.copy_from_slice(self.prover.tiles.all);
            }
            if self.waiting.is_empty() {
                return;
            }
            self.waiting.decide_unopened(&mut self.prover);
            self.stalls.add(stall);
        }
    }

    /// It skips the clues around which all is as it was in the round `before`.
    #[inline]
    fn find_by_three_clues(&mut self, before: Option<&Tiles<'_>>) {
        let tiles = &self.prover.tiles;
        for ((row, col), _) in tiles.live_clues() {
            // This corner is three squares before the clue, and two before the board at most.
            let corner = (row.max(1) - 1, col.max(1) - 1);
            let middle = 8 * (row + 2 - corner.0) + col + 2 - corner.1;
            let (window, reach) = (tiles.window_from(corner), grow(grow(around(middle as u32))));
            if before.is_some_and(|before| {
                (before.window_from(corner).undecided ^ window.undecided) & reach == 0
            }) {
                continue;
            }
            let mut found = window.by_three_clues(middle as u32);
            while found != 0 {
                let bit = found.trailing_zeros() as usize;
                found &= found - 1;
                let (at, bit) = tiles.locate((corner.0 + bit / 8 - 2, corner.1 + bit % 8 - 2));
                self.waiting.note(tiles, at, 1 << bit);
            }
        }
    }
}

impl Tiles<'_> {
    /// 7x7 squares that need not be a block's. The corner counts from two squares before the board.
    #[inline]
    fn window_from(&self, (row, col): Position) -> Window {
        let (at, up, left) = (row / 4 * self.stride + col / 4, 8 * (row % 4), col % 4);
        let kept = 0x0101_0101_0101_0101 * (0xFF >> left);
        let mut seen = Window { undecided: 0, mines: 0 };
        let mut add = |at: usize, shift: &dyn Fn(Mask) -> Mask| {
            let window = self.window(at);
            seen.undecided |= shift(window.undecided);
            seen.mines |= shift(!window.mines);
        };
        let (has_right, has_below) =
            (left > 1 && col / 4 + 2 < self.stride, up > 8 && at + self.stride < self.end());
        add(at, &|bits| (bits >> left & kept) >> up);
        if has_right {
            add(at + 1, &|bits| (bits << (4 - left) & !kept) >> up);
        }
        if has_below {
            add(at + self.stride, &|bits| (bits >> left & kept) << (32 - up));
        }
        if has_right && has_below {
            add(at + self.stride + 1, &|bits| (bits << (4 - left) & !kept) << (32 - up));
        }
        // What was gathered is the safe squares, so that all past the board are mines.
        Window { mines: !seen.mines, ..seen }
    }
}

impl Window {
    /// What a clue settles with any two that share a square with it.
    #[inline]
    fn by_three_clues(self, middle: u32) -> Mask {
        let demand = |clue: u32| {
            let squares = around(clue) & self.undecided;
            Demand { squares, lacks: (squares & self.mines).count_ones() as i32 }
        };
        let (own, mut found) = (demand(middle), 0);
        let mut partners = self.open() & INNER & grow(own.squares) & !(1 << middle);
        let (mut earlier, mut count) = ([Demand::default(); 24], 0);
        // From the last, so that three clues which all overlap are tried only from the first of them.
        while partners != 0 {
            let clue = partners.ilog2();
            let (partner, mut index) = (demand(clue), 0);
            while index < count {
                if clue > middle || partner.squares & earlier[index].squares == 0 {
                    found |= Possible::under([partner, own, earlier[index]]).certain();
                }
                index += 1;
            }
            (earlier[count], count, partners) = (partner, count + 1, partners ^ 1 << clue);
        }
        found
    }
}
