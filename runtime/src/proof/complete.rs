//! Complete reasoning on a board whose mines are known.

use super::prover::Prover;
use super::tiles::Tiles;
use super::window::{BLOCK, around, bits};
use crate::count::layouts::Layouts;
use crate::count::room::{Halt, Room};
use crate::count::total;
use crate::count::view::{Around, Need, View};
use crate::size::{Position, Size};

/// Any memory can reason completely. The trait keeps that code out of programs that lend none.
pub(crate) trait Complete {
    /// Decides every square that the open clues settle together. If none is safe, it goes on with
    /// the number of mines. Tells whether a square was opened.
    fn decide(&mut self, prover: &mut Prover<'_>) -> Result<bool, Halt>;
}

impl<R: Room> Complete for R {
    fn decide(&mut self, prover: &mut Prover<'_>) -> Result<bool, Halt> {
        (self as &mut dyn Room).run(prover.tiles.size, |words| prover.decide_by_counting(words))
    }
}

impl View for Tiles<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn clues_around(&self, square: Position) -> Around {
        let (at, bit) = self.locate(square);
        ((self.window(at).open() & around(bit)) >> (bit - 9)) as Around
    }

    fn need(&self, clue: Position) -> Need {
        let (at, bit) = self.locate(clue);
        let window = self.window(at);
        let undecided = window.undecided & around(bit);
        Need {
            lacks: (((undecided & window.mines) >> (bit - 9)) as Around).count_ones(),
            undecided: (undecided >> (bit - 9)) as Around,
        }
    }
}

impl Prover<'_> {
    fn decide_by_counting(&mut self, words: &mut [u32]) -> Result<bool, Halt> {
        let tiles = &self.tiles;
        let mut layouts = Layouts::new(tiles.size, words)?;
        for at in 0..tiles.end() {
            let window = tiles.window(at);
            for clue in bits(window.live_clues() & BLOCK) {
                let undecided = (window.undecided & around(clue)) >> (clue - 9);
                layouts.add(tiles, tiles.position(at, clue), undecided as Around)?;
            }
        }
        let (parts, free) = layouts.finish();
        let left = (tiles.undecided(), tiles.mines_left());
        let mut opened = false;
        for diagram in parts.diagrams() {
            diagram.certain().for_each(|(square, _)| opened |= self.decide_at(square));
        }
        if opened {
            return Ok(true);
        }
        let found = &mut |square, _| opened |= self.decide_at(square);
        if total::settle(parts, left, free, found)?.is_some() {
            for at in 0..self.tiles.end() {
                for bit in bits(self.tiles.window(at).undecided & BLOCK) {
                    let square = self.tiles.position(at, bit);
                    opened |= !parts.holds(square) && self.decide_at(square);
                }
            }
        }
        Ok(opened)
    }

    /// Decides a square unless it is decided, and tells whether that opened it.
    fn decide_at(&mut self, position: Position) -> bool {
        let (at, bit) = self.tiles.locate(position);
        let window = self.tiles.window(at);
        let square = window.undecided & 1 << bit;
        if square != 0 {
            self.decide(at, square);
        }
        square & !window.mines != 0
    }
}
