//! The diagrams of all the parts of a position, one after another in the same words.

use super::diagram::Diagram;
use super::room::Halt;
use super::view::{Around, Packing, View, take_first};
use crate::size::{Position, Size};

/// The undecided squares that touch a clue, as far as their parts have been found.
pub(crate) struct Frontier<'a> {
    size: Size,
    /// A bit for each square.
    taken: &'a mut [u32],
    pub squares: usize,
}

impl<'a> Frontier<'a> {
    /// Also gives the words that are left.
    #[inline]
    pub fn new(size: Size, words: &'a mut [u32]) -> Result<(Self, &'a mut [u32]), Halt> {
        let (taken, words) =
            words.split_at_mut_checked(size.area().div_ceil(32)).ok_or(Halt::NoRoom)?;
        taken.fill(0);
        Ok((Self { size, taken, squares: 0 }, words))
    }

    pub fn holds_part(&self, clue: Position, mut undecided: Around) -> bool {
        holds(self.taken, self.size.index(take_first(clue, &mut undecided)))
    }

    #[inline]
    pub fn insert(&mut self, diagram: Diagram<'_>) {
        for layer in diagram.layers() {
            let index = self.size.index(layer.square);
            self.taken[index / 32] |= 1 << (index % 32);
            self.squares += 1;
        }
    }
}

fn holds(taken: &[u32], index: usize) -> bool {
    taken[index / 32] >> (index % 32) & 1 != 0
}

/// The parts found so far.
pub(crate) struct Layouts<'a> {
    frontier: Frontier<'a>,
    /// For each, its length and then its diagram.
    words: &'a mut [u32],
    len: usize,
}

impl<'a> Layouts<'a> {
    pub fn new(size: Size, words: &'a mut [u32]) -> Result<Self, Halt> {
        Frontier::new(size, words).map(|(frontier, words)| Self { frontier, words, len: 0 })
    }

    /// Adds the part of a live clue, unless it is there already.
    #[inline]
    pub fn add(&mut self, view: &dyn View, clue: Position, undecided: Around) -> Result<(), Halt> {
        if !self.frontier.holds_part(clue, undecided) {
            let (len, words) = self.words[self.len..].split_first_mut().ok_or(Halt::NoRoom)?;
            let (diagram, _) = Diagram::build(view, clue, words)?;
            self.frontier.insert(diagram);
            *len = diagram.len() as u32;
            self.len += 1 + diagram.len();
        }
        Ok(())
    }

    /// Ends the adding, and gives the words that are left too.
    #[inline]
    pub fn finish(self) -> (Parts<'a>, &'a mut [u32]) {
        let (words, free) = self.words.split_at_mut(self.len);
        let Frontier { size, taken, squares } = self.frontier;
        (Parts { words, size, taken, squares }, free)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Parts<'a> {
    words: &'a [u32],
    size: Size,
    taken: &'a [u32],
    /// Those of the frontier.
    pub squares: usize,
}

impl<'a> Parts<'a> {
    pub fn holds(self, square: Position) -> bool {
        holds(self.taken, self.size.index(square))
    }

    #[inline]
    pub fn diagrams(mut self) -> impl Iterator<Item = Diagram<'a>> + Clone {
        core::iter::from_fn(move || {
            let (&len, rest) = self.words.split_first()?;
            let (words, rest) = rest.split_at(len as usize);
            self.words = rest;
            Some(Diagram::new(words, Packing::of(self.size)))
        })
    }
}
