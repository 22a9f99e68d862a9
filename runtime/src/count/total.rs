//! What the number of mines settles, beyond the clues.
//!
//! Each part can hold certain numbers of mines. A number is possible if the other parts and the
//! squares off the frontier can make up the rest. Only whether it is possible matters here, so a
//! set of numbers is a row of bits.

use super::diagram::{Diagram, follower};
use super::layouts::Parts;
use super::room::Halt;
use crate::size::Position;
use crate::verdict::Verdict;

/// Calls `found` for squares of the frontier that are certain when `mines` of the `undecided`
/// squares are mines. Gives the verdict on all those off the frontier.
#[inline]
pub(crate) fn settle(
    parts: Parts<'_>,
    (undecided, mines): (usize, usize),
    free: &mut [u32],
    found: &mut dyn FnMut(Position, Verdict),
) -> Result<Option<Verdict>, Halt> {
    let (elsewhere, mut free) = (undecided - parts.squares, Free(free));
    if is_loose(parts.squares, (undecided, mines)) {
        return Ok(None);
    }
    let spans = free.take(2 * parts.diagrams().count())?.as_chunks_mut().0;
    let (mut fewest, mut slack, mut flexible) = (0, 0, 0);
    for (diagram, span) in parts.diagrams().zip(&mut *spans) {
        let [low, high] = mines_in(diagram, free.0)?;
        *span = [low, high];
        (fewest, slack) = (fewest + low as usize, slack + (high - low) as usize);
        flexible += usize::from(high > low);
    }
    // From here on, a number counts the mines beyond the fewest.
    let most = mines.checked_sub(fewest).ok_or(Halt::Contradiction)?;
    let least = most.saturating_sub(elsewhere);
    if slack < most && most < elsewhere {
        return Ok(None);
    }
    let flexible_parts = || parts.diagrams().zip(&*spans).filter(|(_, [low, high])| high > low);
    let stride = slack / 32 + 1;

    // Row `k` starts as the numbers of part `k`. Then it becomes the numbers that the parts before
    // it may have, so that it and those after it can finish. The last row is the goal.
    let fits = free.take((flexible + 1).saturating_mul(stride))?;
    for ((diagram, &[low, high]), row) in flexible_parts().zip(fits.chunks_mut(stride)) {
        add_shifted(row, Numbers::of(diagram, high, free.0)?.at(0), -(low as isize));
    }
    (least..=most.min(slack)).for_each(|number| insert(&mut fits[flexible * stride..], number));
    let (own, reached, next) = (free.take(stride)?, free.take(stride)?, free.take(stride)?);
    for part in (0..flexible).rev() {
        let (row, later) = fits[part * stride..].split_at_mut(stride);
        own.copy_from_slice(row);
        row.fill(0);
        members(own).for_each(|number| add_shifted(row, &later[..stride], -(number as isize)));
    }
    if fits[0] & 1 == 0 {
        return Err(Halt::Contradiction);
    }

    reached[0] = 1;
    for ((diagram, &[low, high]), goal) in flexible_parts().zip(fits.chunks(stride).skip(1)) {
        let mut numbers = Numbers::of(diagram, high, free.0)?;
        let (possible, mut is_narrowed) = (core::mem::take(&mut numbers.possible), false);
        next.fill(0);
        for number in members(numbers.at(0)) {
            let extra = (number - low as usize) as isize;
            if meets_shifted(goal, reached, extra) {
                insert(possible, number);
                add_shifted(next, reached, extra);
            } else {
                is_narrowed = true;
            }
        }
        reached
            .iter_mut()
            .zip(next.iter().zip(goal))
            .for_each(|(word, (next, goal))| *word = next & goal);
        if is_narrowed {
            numbers.settle(possible, found);
        }
    }
    let can_be_safe = members(reached).any(|extra| most - extra < elsewhere);
    Ok(Verdict::only(can_be_safe, members(reached).any(|extra| extra < most)))
}

/// Whether the number surely settles nothing: even a frontier full of mines, or one with none, leaves
/// both mines and safe squares elsewhere.
pub(crate) const fn is_loose(frontier: usize, (undecided, mines): (usize, usize)) -> bool {
    frontier < mines && mines < undecided - frontier
}

/// The fewest and the most mines of a part.
#[inline]
fn mines_in(diagram: Diagram<'_>, free: &mut [u32]) -> Result<[u32; 2], Halt> {
    let pairs = free.as_chunks_mut::<2>().0;
    let (mut later, mut here) = pairs.split_at_mut(pairs.len() / 2);
    *later.first_mut().ok_or(Halt::NoRoom)? = [0, 0];
    for layer in diagram.layers().rev() {
        let spans = here.get_mut(..layer.nodes.len()).ok_or(Halt::NoRoom)?;
        for (span, &node) in spans.iter_mut().zip(layer.nodes) {
            let after = |mines| {
                follower(node, mines)
                    .map_or([u32::MAX, 0], |next| later[next].map(|count| count + mines as u32))
            };
            let (safe, mine) = (after(0), after(1));
            *span = [safe[0].min(mine[0]), safe[1].max(mine[1])];
        }
        (later, here) = (here, later);
    }
    Ok(later[0])
}

/// For the nodes of a diagram, the numbers of mines on the paths from there to the end. Where those of
/// all the nodes do not fit, it keeps a stretch of them in a ring, and works the next one out again.
struct Numbers<'a> {
    diagram: Diagram<'a>,
    ring: &'a mut [u32],
    /// The nodes in the ring, which is a power of two.
    capacity: usize,
    stride: usize,
    /// The first node of the stretch, counted over all layers, and the one after the last layer.
    first: usize,
    end: usize,
    /// Room to work in: for one set, and for those of two layers.
    possible: &'a mut [u32],
    layers: [&'a mut [u32]; 2],
}

impl<'a> Numbers<'a> {
    /// Past this many stretches, more memory is the better answer.
    const MOST_STRETCHES: usize = 8;

    #[inline]
    fn of(diagram: Diagram<'a>, most: u32, words: &'a mut [u32]) -> Result<Self, Halt> {
        let (stride, mut free) = (most as usize / 32 + 1, Free(words));
        let (mut end, mut widest) = (0, 1);
        for layer in diagram.layers() {
            (end, widest) = (end + layer.nodes.len(), widest.max(layer.nodes.len()));
        }
        let possible = free.take(stride)?;
        let layers =
            [free.take(widest.saturating_mul(stride))?, free.take(widest.saturating_mul(stride))?];
        let mut capacity = 1;
        while capacity <= end && 2 * capacity * stride <= free.0.len() {
            capacity *= 2;
        }
        if capacity <= end && capacity < (2 * widest).max(end / Self::MOST_STRETCHES) {
            return Err(Halt::NoRoom);
        }
        let ring = free.take(capacity * stride)?;
        let mut numbers = Self { diagram, ring, capacity, stride, first: 0, end, possible, layers };
        numbers.work_back_to(0);
        Ok(numbers)
    }

    /// Begins the stretch at the first node of a layer.
    #[inline]
    fn work_back_to(&mut self, first: usize) {
        let (mut later, last) = (self.end, self.place(self.end));
        self.ring[last..][..self.stride].fill(0);
        self.ring[last] = 1;
        let mut layers = self.diagram.layers();
        while later > first
            && let Some(layer) = layers.next_back()
        {
            let here = later - layer.nodes.len();
            for (at, &node) in (here..).zip(layer.nodes) {
                for word in 0..self.stride {
                    let after = |mines| {
                        follower(node, mines).map_or(0, |next| {
                            shifted_word(self.at(later + next), mines as isize, word)
                        })
                    };
                    self.ring[self.place(at) + word] = after(0) | after(1);
                }
            }
            later = here;
        }
        self.first = first;
    }

    const fn place(&self, node: usize) -> usize {
        (node & (self.capacity - 1)) * self.stride
    }

    fn at(&self, node: usize) -> &[u32] {
        &self.ring[self.place(node)..][..self.stride]
    }

    /// Finds what the layouts with a `possible` number of mines agree on.
    #[inline]
    fn settle(mut self, possible: &[u32], found: &mut dyn FnMut(Position, Verdict)) {
        // For each node of a layer, the numbers that the paths from there must have.
        let [mut wanted, mut later] = core::mem::take(&mut self.layers);
        let (stride, mut first) = (self.stride, 0);
        wanted[..stride].copy_from_slice(possible);
        for layer in self.diagram.layers() {
            first += layer.nodes.len();
            if first + layer.next_width > self.first + self.capacity {
                self.work_back_to(first);
            }
            later[..layer.next_width * stride].fill(0);
            let mut can_hold = [false; 2];
            for (at, &node) in layer.nodes.iter().enumerate() {
                let set = &wanted[at * stride..][..stride];
                for (mines, can_hold) in can_hold.iter_mut().enumerate() {
                    let Some(next) = follower(node, mines) else { continue };
                    *can_hold |= meets_shifted(set, self.at(first + next), mines as isize);
                    add_shifted(&mut later[next * stride..][..stride], set, -(mines as isize));
                }
            }
            Verdict::only(can_hold[0], can_hold[1])
                .inspect(|&verdict| found(layer.square, verdict));
            (wanted, later) = (later, wanted);
        }
    }
}

/// The words that are not in use.
struct Free<'a>(&'a mut [u32]);

impl<'a> Free<'a> {
    /// Takes zeroed words off the front.
    #[inline]
    fn take(&mut self, len: usize) -> Result<&'a mut [u32], Halt> {
        let words = self.0.split_off_mut(..len).ok_or(Halt::NoRoom)?;
        words.fill(0);
        Ok(words)
    }
}

fn insert(set: &mut [u32], number: usize) {
    set[number / 32] |= 1 << (number % 32);
}

#[inline]
fn members(set: &[u32]) -> impl Iterator<Item = usize> {
    let words = set.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
    (0..32 * words).filter(|number| set[number / 32] >> (number % 32) & 1 != 0)
}

/// A word of the set that has `shift` added to each member.
#[inline]
fn shifted_word(set: &[u32], shift: isize, index: usize) -> u32 {
    let first = 32 * index as isize - shift;
    let word = |index: isize| set.get(index as usize).copied().unwrap_or(0);
    let bit = (first & 31) as u32;
    word(first >> 5) >> bit | word((first >> 5) + 1).unbounded_shl(32 - bit)
}

#[inline]
fn add_shifted(set: &mut [u32], other: &[u32], shift: isize) {
    for (index, word) in set.iter_mut().enumerate() {
        *word |= shifted_word(other, shift, index);
    }
}

fn meets_shifted(set: &[u32], other: &[u32], shift: isize) -> bool {
    set.iter().enumerate().any(|(index, word)| word & shifted_word(other, shift, index) != 0)
}
