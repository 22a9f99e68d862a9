//! From clues to groups of interchangeable squares, in an order that keeps few clues half done.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::{Position, Size};

/// Up to eight indexes: all that can touch one square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[self.len as usize] = item as u32;
        self.len += 1;
    }

    pub fn len(&self) -> u8 {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..self.len as usize].iter().map(|&item| item as usize)
    }
}

pub(super) struct Clue {
    pub position: Position,
    /// The mines among its undecided neighbors.
    pub lacks: u8,
    /// The number of its undecided neighbors.
    pub squares: u8,
    groups: Few,
}

/// Undecided squares that touch exactly the same clues.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub squares: Few,
    pub clues: Few,
}

/// The clues to be satisfied.
pub(crate) struct Clues {
    pub(super) size: Size,
    pub(super) list: Vec<Clue>,
    /// A square's index in the high half, and a clue that touches it in the low half.
    touches: Vec<u64>,
}

impl Clues {
    pub fn new(size: Size) -> Self {
        Self { size, list: Vec::with_capacity(64), touches: Vec::with_capacity(256) }
    }

    /// Adds a clue that lacks at most as many mines as it has undecided neighbors.
    pub fn add(
        &mut self,
        position: Position,
        lacks: u8,
        undecided: impl Iterator<Item = Position>,
    ) {
        let (clue, before) = (self.list.len() as u64, self.touches.len());
        self.touches.extend(undecided.map(|square| (self.size.index(square) as u64) << 32 | clue));
        let squares = (self.touches.len() - before) as u8;
        self.list.push(Clue { position, lacks, squares, groups: Few::default() });
    }

    /// All the groups, and the range of each independent part among them.
    pub(super) fn split(&mut self) -> (Vec<Group>, Vec<Range<usize>>) {
        let groups = self.merge_squares();
        let (mut ordered, mut parts) = (Vec::with_capacity(groups.len()), Vec::new());
        let mut taken = vec![false; groups.len()];
        let mut groups_left: Vec<u8> = self.list.iter().map(|clue| clue.groups.len()).collect();
        let mut begun = Vec::new();
        for first in 0..groups.len() {
            let part_start = ordered.len();
            let mut next = (!taken[first]).then_some(first);
            while let Some(group) = next {
                taken[group] = true;
                ordered.push(groups[group]);
                for clue in groups[group].clues.iter() {
                    if groups_left[clue] == self.list[clue].groups.len() {
                        begun.push(clue);
                    }
                    groups_left[clue] -= 1;
                }
                begun.retain(|&clue| groups_left[clue] > 0);
                // The diagram's width grows with the begun clues, so finish one as soon as can be.
                let closest =
                    begun.iter().take(super::diagram::SLOTS).min_by_key(|&&clue| groups_left[clue]);
                next = closest
                    .and_then(|&clue| self.list[clue].groups.iter().find(|&group| !taken[group]));
            }
            if ordered.len() > part_start {
                parts.push(part_start..ordered.len());
            }
        }
        (ordered, parts)
    }

    fn merge_squares(&mut self) -> Vec<Group> {
        self.touches.sort_unstable();
        let mut groups: Vec<Group> = Vec::with_capacity(self.list.len() * 2);
        for touches in self.touches.chunk_by(|a, b| a >> 32 == b >> 32) {
            let mut clues = Few::default();
            for &touch in touches {
                clues.push(touch as u32 as usize);
            }
            let known = self.list[clues.items[0] as usize].groups;
            let group =
                known.iter().find(|&group| groups[group].clues == clues).unwrap_or_else(|| {
                    for clue in clues.iter() {
                        self.list[clue].groups.push(groups.len());
                    }
                    groups.push(Group { squares: Few::default(), clues });
                    groups.len() - 1
                });
            groups[group].squares.push((touches[0] >> 32) as usize);
        }
        groups
    }
}
