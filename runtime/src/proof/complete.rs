//! Complete reasoning on a field.

use super::Field;
use super::window::{BLOCK, around, bits, grow};
use crate::Stuck;
use crate::count::{Clues, Layouts};

impl Field<'_> {
    /// Decides every square that the open clues and the mine count settle, and so on.
    pub(super) fn apply_complete(&mut self) -> Result<(), Stuck> {
        loop {
            self.apply_two_clues();
            let (clues, undecided, mines) = self.frontier();
            let layouts = Layouts::new(clues)?;
            let mut opened = false;
            for part in layouts.parts() {
                for (position, _) in layouts.certain_in(part) {
                    opened |= self.decide_at(position);
                }
            }
            if opened {
                continue;
            }
            let Some(odds) = layouts.odds_if_count_matters(undecided, mines)? else {
                return Ok(());
            };
            if odds.elsewhere.verdict().is_some() {
                opened |= self.decide_beyond_frontier();
            }
            for (position, odds) in odds.frontier {
                opened |= odds.verdict().is_some() && self.decide_at(position);
            }
            if !opened {
                return Ok(());
            }
        }
    }

    /// What the player sees: the live clues, the undecided squares, and the mines among them.
    fn frontier(&self) -> (Clues, usize, usize) {
        let (mut clues, mut undecided, mut mines) = (Clues::new(self.size), 0, 0);
        for at in 0..self.end() {
            let window = self.window(at);
            if window.undecided == 0 {
                continue;
            }
            undecided += (window.undecided & BLOCK).count_ones() as usize;
            mines += (window.undecided & window.mines & BLOCK).count_ones() as usize;
            for clue in bits(window.live_clues() & BLOCK) {
                let squares = around(clue) & window.undecided;
                let lacks = (squares & window.mines).count_ones() as u8;
                clues.add(
                    self.position(at, clue),
                    lacks,
                    bits(squares).map(|bit| self.position(at, bit)),
                );
            }
        }
        (clues, undecided, mines)
    }

    /// Decides a square, and tells whether that opened it.
    fn decide_at(&mut self, position: crate::Position) -> bool {
        let (at, square) = self.locate(position);
        let window = self.window(at);
        self.decide(at, square & window.undecided);
        square & window.undecided & !window.mines != 0
    }

    /// Decides the squares that touch no clue, and tells whether that opened any.
    fn decide_beyond_frontier(&mut self) -> bool {
        let beyond = |at| {
            let window = self.window(at);
            (at, window.undecided & BLOCK & !grow(window.open()), window.mines)
        };
        let found: alloc::vec::Vec<_> =
            (0..self.end()).map(beyond).filter(|found| found.1 != 0).collect();
        for &(at, squares, _) in &found {
            self.decide(at, squares);
        }
        found.iter().any(|&(_, squares, mines)| squares & !mines != 0)
    }
}
