//! Complete reasoning on a board whose mines are known.

use super::hidden::Waiting;
use super::prover::{Open, Prover};
use super::rival::search as rival;
use super::tiles::Tiles;
use super::window::{BLOCK, around, bits};
use crate::count::diagram::Diagram;
use crate::count::layouts::{Frontier, Layouts, Parts};
use crate::count::room::{Halt, Room, slide};
use crate::count::total;
use crate::count::view::{Around, Need, Packing, View};
use crate::rating::Stall;
use crate::size::{Patch, Position, Size};

/// Any memory can reason completely. The trait keeps that code out of programs that lend none.
pub(crate) trait Complete {
    /// Decides every square that the open clues settle together. If none is safe, it goes on with
    /// the number of mines. Safe squares open, unless they are to be `waiting`. Tells which of the
    /// two found one.
    fn decide(
        &mut self,
        prover: &mut Prover<'_>,
        waiting: Option<&mut Waiting<'_>>,
    ) -> Result<Option<Stall>, Halt>;

    /// Whether a second layout differs at or next to a square, going by the windows of some blocks.
    fn has_rival(
        &mut self,
        tiles: &Tiles<'_>,
        blocks: Patch,
        square: Position,
    ) -> Result<bool, Halt>;
}

impl<R: Room> Complete for R {
    fn has_rival(
        &mut self,
        tiles: &Tiles<'_>,
        blocks: Patch,
        square: Position,
    ) -> Result<bool, Halt> {
        Ok(rival::is_plain(tiles, square)
            || (self as &mut dyn Room)
                .run(tiles.size, |words| rival::exists(tiles, blocks, square, words))?)
    }

    fn decide(
        &mut self,
        prover: &mut Prover<'_>,
        mut waiting: Option<&mut Waiting<'_>>,
    ) -> Result<Option<Stall>, Halt> {
        (self as &mut dyn Room).run(prover.tiles.size, |words| {
            prover.decide_by_counting(waiting.as_deref_mut(), words)
        })
    }
}

impl View for Tiles<'_> {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn clues_around(&self, square: Position) -> Around {
        let (at, bit) = self.locate(square);
        ((self.window(at).open() & around(bit)) >> (bit - 9)) as Around
    }

    #[inline]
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
    #[inline]
    fn decide_by_counting(
        &mut self,
        mut waiting: Option<&mut Waiting<'_>>,
        words: &mut [u32],
    ) -> Result<Option<Stall>, Halt> {
        let (parts, free) = match self.tiles.parts(words) {
            Err(Halt::NoRoom) => return self.decide_part_by_part(waiting, words),
            parts => parts?,
        };
        let left = (self.tiles.undecided(), self.tiles.mines_left());
        let mut found_safe = false;
        for diagram in parts.diagrams() {
            diagram
                .certain()
                .for_each(|(square, _)| found_safe |= self.decide_at(square, &mut waiting));
        }
        if found_safe {
            return Ok(Some(Stall::Deep));
        }
        let found = &mut |square, _| found_safe |= self.decide_at(square, &mut waiting);
        if total::settle(parts, left, free, found)?.is_some() {
            for at in 0..self.tiles.end() {
                for bit in bits(self.tiles.window(at).undecided & BLOCK) {
                    let square = self.tiles.position(at, bit);
                    found_safe |= !parts.holds(square) && self.decide_at(square, &mut waiting);
                }
            }
        }
        Ok(found_safe.then_some(Stall::Count))
    }

    /// The same where the parts do not fit together. It cannot use the number of mines.
    #[inline]
    fn decide_part_by_part(
        &mut self,
        mut waiting: Option<&mut Waiting<'_>>,
        words: &mut [u32],
    ) -> Result<Option<Stall>, Halt> {
        let (mut frontier, words) = Frontier::new(self.tiles.size, words)?;
        // Nothing is decided until every part has been done, so that a retry starts afresh.
        let (packing, mut certain) = (Packing::of(self.tiles.size), 0);
        for (clue, undecided) in self.tiles.live_clues() {
            if !frontier.holds_part(clue, undecided) {
                let (diagram, free) = Diagram::outline(&self.tiles, clue, &mut words[certain..])?;
                frontier.insert(diagram);
                let (first, len) = (
                    certain + diagram.len(),
                    packing.list(diagram.certain().map(|(square, _)| square), free)?,
                );
                slide(words, first, len, certain);
                certain += len;
            }
        }
        let left = (self.tiles.undecided(), self.tiles.mines_left());
        let mut found_safe = false;
        for &square in &words[..certain] {
            found_safe |= self.decide_at(packing.unpack(square), &mut waiting);
        }
        match (found_safe, total::is_loose(frontier.squares, left)) {
            (true, _) => Ok(Some(Stall::Deep)),
            (false, true) => Ok(None),
            (false, false) => Err(Halt::NoRoom),
        }
    }

    /// Decides a square unless it is decided, and tells whether that found it safe.
    #[inline]
    fn decide_at(&mut self, position: Position, waiting: &mut Option<&mut Waiting<'_>>) -> bool {
        let (at, bit) = self.tiles.locate(position);
        let window = self.tiles.window(at);
        let square = window.undecided & 1 << bit;
        match waiting {
            _ if square == 0 => {}
            Some(waiting) => self.decide(at, square, *waiting),
            None => self.decide(at, square, &mut Open),
        }
        square & !window.mines != 0
    }
}

impl Tiles<'_> {
    /// The diagrams of the frontier, and the words that are left.
    #[inline]
    fn parts<'a>(&self, words: &'a mut [u32]) -> Result<(Parts<'a>, &'a mut [u32]), Halt> {
        let mut layouts = Layouts::new(self.size, words)?;
        self.live_clues().try_for_each(|(clue, undecided)| layouts.add(self, clue, undecided))?;
        Ok(layouts.finish())
    }

    /// Each clue that has undecided neighbors, and those.
    #[inline]
    pub(super) fn live_clues(&self) -> impl Iterator<Item = (Position, Around)> {
        let (mut blocks, mut block) = (self.blocks().positions(), (0, 0));
        let (mut undecided, mut clues) = (0, 0);
        core::iter::from_fn(move || {
            while clues == 0 {
                block = blocks.next()?;
                let window = self.window(block.0 * self.stride + block.1);
                (undecided, clues) = (window.undecided, window.live_clues() & BLOCK);
            }
            let clue = clues.trailing_zeros();
            clues &= clues - 1;
            let position =
                (4 * block.0 + clue as usize / 8 - 2, 4 * block.1 + clue as usize % 8 - 2);
            Some((position, ((undecided & around(clue)) >> (clue - 9)) as Around))
        })
    }
}
