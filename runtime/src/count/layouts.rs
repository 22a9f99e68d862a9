//! The diagrams of all the parts of a position, one after another in the same words.

use super::diagram::Diagram;
use super::room::Halt;
use super::view::{Around, Packing, View, take_first};
use crate::size::{Position, Size};

/// The parts found so far.
pub(crate) struct Layouts<'a> {
    size: Size,
    /// A bit for each square that is in one of them.
    taken: &'a mut [u32],
    /// For each, its length and then its diagram.
    words: &'a mut [u32],
    len: usize,
    squares: usize,
}

impl<'a> Layouts<'a> {
    pub fn new(size: Size, words: &'a mut [u32]) -> Result<Self, Halt> {
        let (taken, words) =
            words.split_at_mut_checked(size.area().div_ceil(32)).ok_or(Halt::NoRoom)?;
        taken.fill(0);
        Ok(Self { size, taken, words, len: 0, squares: 0 })
    }

    /// Adds the part of a live clue, unless it is there already.
    pub fn add(
        &mut self,
        view: &dyn View,
        clue: Position,
        mut undecided: Around,
    ) -> Result<(), Halt> {
        let size = self.size;
        let first = size.index(take_first(clue, &mut undecided));
        if self.taken[first / 32] >> (first % 32) & 1 != 0 {
            return Ok(());
        }
        let (len, words) = self.words[self.len..].split_first_mut().ok_or(Halt::NoRoom)?;
        let (diagram, _) = Diagram::build(view, clue, words, usize::MAX)?;
        for layer in diagram.layers() {
            let index = size.index(layer.square);
            self.taken[index / 32] |= 1 << (index % 32);
            self.squares += 1;
        }
        *len = diagram.len() as u32;
        self.len += 1 + diagram.len();
        Ok(())
    }

    /// Ends the adding, and gives the words that are left too.
    pub fn finish(self) -> (Parts<'a>, &'a mut [u32]) {
        let (words, free) = self.words.split_at_mut(self.len);
        (Parts { words, size: self.size, taken: self.taken, squares: self.squares }, free)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    words: &'a [u32],
    size: Size,
    taken: &'a [u32],
    /// The undecided squares that touch a clue. These are the *frontier*.
    pub squares: usize,
}

impl<'a> Parts<'a> {
    pub fn holds(self, square: Position) -> bool {
        let index = self.size.index(square);
        self.taken[index / 32] >> (index % 32) & 1 != 0
    }

    pub fn diagrams(mut self) -> impl Iterator<Item = Diagram<'a>> + Clone {
        core::iter::from_fn(move || {
            let (&len, rest) = self.words.split_first()?;
            let (words, rest) = rest.split_at(len as usize);
            self.words = rest;
            Some(Diagram::new(words, Packing::of(self.size)))
        })
    }
}
