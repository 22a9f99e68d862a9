//! Every layout of one part, as the paths through a layered graph.
//!
//! Each layer decides one square. A node is what the begun clues still lack, so partial layouts with
//! the same future share it, and the graph grows with the part's length and not with its number of
//! layouts.
//!
//! A diagram is a run of words. Each layer has a word for each node, with the node that follows if
//! the square is safe in its low half, and if it is a mine in its high half. Then come the square,
//! and the widths of this layer and the next.

use super::room::{Halt, slide};
use super::sequence::{Sequence, State, Turn};
use super::view::{Packing, View};
use crate::size::Position;
use crate::verdict::Verdict;

/// In a half of a node: no layout goes on that way. It is thus one more than the widest layer.
pub(super) const DEAD_END: u32 = 0xFFFF;
const DEAD_NODE: u32 = u32::MAX;
const LAYER_WORDS: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Diagram<'a> {
    words: &'a [u32],
    packing: Packing,
}

#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub square: Position,
    pub nodes: &'a [u32],
    /// The number of nodes in the next layer.
    pub next_width: usize,
}

impl Layer<'_> {
    /// What all the layouts agree on.
    #[inline]
    pub fn verdict(self) -> Option<Verdict> {
        let (mut ends, mut node) = (DEAD_NODE, 0);
        while node < self.nodes.len() {
            ends &= self.nodes[node];
            node += 1;
        }
        Verdict::only(ends & DEAD_END != DEAD_END, ends >> 16 != DEAD_END)
    }
}

/// The node that follows another if its square holds so many mines, 0 or 1.
#[inline(always)]
pub(super) const fn follower(node: u32, mines: usize) -> Option<usize> {
    let next = node >> (16 * mines) & DEAD_END;
    if next == DEAD_END { None } else { Some(next as usize) }
}

impl<'a> Diagram<'a> {
    pub(super) const fn new(words: &'a [u32], packing: Packing) -> Self {
        Self { words, packing }
    }

    /// Makes the diagram of the part that a live clue is in, at the front of `words`.  It also gives
    /// the words that are left.
    #[inline]
    pub fn build(
        view: &dyn View,
        clue: Position,
        words: &'a mut [u32],
    ) -> Result<(Self, &'a mut [u32]), Halt> {
        let packing = Packing::of(view.size());
        let mut sequence = Sequence::IDLE;
        sequence.start(view, clue)?;
        // The states of the last layer stay at the far end of the words, in rising order.
        let (mut len, mut width) = (0, 1);
        words.last_chunk_mut::<2>().ok_or(Halt::NoRoom)?.fill(0);
        let mut turn = Turn::NONE;
        while sequence.advance(view, &mut turn)? {
            let states_at = words.len() - 2 * width;
            let (front, states) = words.split_at_mut(states_at);
            let (layer, free) =
                front[len..].split_at_mut_checked(width + LAYER_WORDS).ok_or(Halt::NoRoom)?;
            let next_width = turn.branch(states.as_chunks().0, layer, free.as_chunks_mut().0)?;

            (layer[width], layer[width + 1]) =
                (packing.pack(turn.square), width as u32 | (next_width as u32) << 16);
            (len, width) = (len + width + LAYER_WORDS, next_width);
            slide(words, len, 2 * width, words.len() - 2 * width);
        }
        let (words, free) = words.split_at_mut(len);
        drop_dead_ends(words);
        Ok((Self { words, packing }, free))
    }

    /// [`build`](Self::build), for a caller that only asks what each square can be. Where the diagram
    /// does not fit, this gives its *outline*: one node to a layer, with the same verdicts.
    #[inline]
    pub fn outline(
        view: &dyn View,
        clue: Position,
        words: &'a mut [u32],
    ) -> Result<(Self, &'a mut [u32]), Halt> {
        let len = match Diagram::build(view, clue, words) {
            Err(Halt::NoRoom) => outline_in_passes(view, clue, words)?,
            whole => whole?.0.len(),
        };
        let (words, free) = words.split_at_mut(len);
        Ok((Self::new(words, Packing::of(view.size())), free))
    }

    /// The words that it takes.
    pub const fn len(self) -> usize {
        self.words.len()
    }

    pub fn layers(self) -> Layers<'a> {
        Layers { rest: self, first_width: 1 }
    }

    /// The squares that the clues settle, whatever the number of mines.
    pub fn certain(self) -> impl Iterator<Item = (Position, Verdict)> {
        self.layers().filter_map(|layer| Some((layer.square, layer.verdict()?)))
    }
}

pub(crate) struct Layers<'a> {
    rest: Diagram<'a>,
    first_width: usize,
}

impl<'a> Iterator for Layers<'a> {
    type Item = Layer<'a>;

    #[inline]
    fn next(&mut self) -> Option<Layer<'a>> {
        let (nodes, rest) = self.rest.words.split_at_checked(self.first_width)?;
        let [square, widths, rest @ ..] = rest else { return None };
        (self.rest.words, self.first_width) = (rest, (widths >> 16) as usize);
        Some(Layer {
            square: self.rest.packing.unpack(*square),
            nodes,
            next_width: self.first_width,
        })
    }
}

impl<'a> DoubleEndedIterator for Layers<'a> {
    #[inline]
    fn next_back(&mut self) -> Option<Layer<'a>> {
        let [rest @ .., square, widths] = self.rest.words else { return None };
        let (rest, nodes) = rest.split_at(rest.len() - (widths & DEAD_END) as usize);
        self.rest.words = rest;
        Some(Layer {
            square: self.rest.packing.unpack(*square),
            nodes,
            next_width: (widths >> 16) as usize,
        })
    }
}

/// Trades time for memory, with a pass for each 16 squares. Gives the outline's length.
#[inline]
fn outline_in_passes(view: &dyn View, clue: Position, words: &mut [u32]) -> Result<usize, Halt> {
    // For a longer part, more memory is the better answer.
    let mut passes = [0; 16];
    let (mut done, mut layers) = (0, 1);
    while 16 * done < layers {
        let values = passes.get_mut(done).filter(|_| layers <= 16 * 16).ok_or(Halt::NoRoom)?;
        (*values, layers) = values_of_16(view, clue, 16 * done, words)?;
        done += 1;
    }
    let mut sequence = Sequence::IDLE;
    let (mut turn, mut layer) = (Turn::NONE, 0);
    sequence.start(view, clue)?;
    while sequence.advance(view, &mut turn)? {
        let node = (!passes[layer / 16] >> (layer % 16) & (1 | 1 << 16)) * DEAD_END;
        let place = words.as_chunks_mut().0.get_mut(layer).ok_or(Halt::NoRoom)?;
        *place = [node, Packing::of(view.size()).pack(turn.square), 1 | 1 << 16];
        layer += 1;
    }
    Ok(layers * (1 + LAYER_WORDS))
}

/// Which of the 16 squares from layer `first` on can be safe, in the low half, and which can be mines.
/// It keeps just one layer, whose states carry those bits along. It also counts the layers.
#[inline]
fn values_of_16(
    view: &dyn View,
    clue: Position,
    first: usize,
    words: &mut [u32],
) -> Result<(u32, usize), Halt> {
    let mut sequence = Sequence::IDLE;
    let mut turn = Turn::NONE;
    sequence.start(view, clue)?;
    // The last layer stays at the far end: its states, and then what they carry.
    let (mut layers, mut width) = (0_usize, 1);
    *words.last_chunk_mut().ok_or(Halt::NoRoom)? = [0; 3];
    while sequence.advance(view, &mut turn)? {
        let (front, last) = words.split_at_mut(words.len() - 3 * width);
        let (states, carried) = last.split_at(2 * width);
        let (nodes, next) = front.split_at_mut_checked(width).ok_or(Halt::NoRoom)?;
        let next_width = turn.branch(states.as_chunks().0, nodes, next.as_chunks_mut().0)?;
        let next_carried = next.get_mut(2 * next_width..3 * next_width).ok_or(Halt::NoRoom)?;
        next_carried.fill(0);
        let bit = if (first..first + 16).contains(&layers) { 1 << (layers - first) } else { 0 };
        for (&node, &values) in nodes.iter().zip(carried) {
            for mines in 0..2 {
                let Some(next) = follower(node, mines) else { continue };
                next_carried[next] |= values | bit << (16 * mines);
            }
        }
        slide(words, width, 3 * next_width, words.len() - 3 * next_width);
        (layers, width) = (layers + 1, next_width);
    }
    Ok((words[words.len() - 1], layers))
}

/// Leaves only the edges of whole layouts.
#[inline]
fn drop_dead_ends(mut words: &mut [u32]) {
    let mut later: &[u32] = &[0];
    while let [rest @ .., _, widths] = words {
        let (rest, nodes) = rest.split_at_mut(rest.len() - (*widths & DEAD_END) as usize);
        let mut at = 0;
        while at < nodes.len() {
            let (safe, mine) = ((nodes[at] & DEAD_END) as usize, (nodes[at] >> 16) as usize);
            nodes[at] |= if safe < later.len() && later[safe] == DEAD_NODE { DEAD_END } else { 0 };
            nodes[at] |=
                if mine < later.len() && later[mine] == DEAD_NODE { DEAD_END << 16 } else { 0 };
            at += 1;
        }
        (words, later) = (rest, nodes);
    }
}

impl Turn {
    /// Fills in the nodes of a layer and the states of the next, and counts those.
    #[inline]
    fn branch(
        &self,
        states: &[[u32; 2]],
        nodes: &mut [u32],
        next: &mut [[u32; 2]],
    ) -> Result<usize, Halt> {
        let state = |node: usize| bytemuck::must_cast::<_, State>(states[node]) | self.begun;
        let mut node = 0;
        while node < states.len() {
            let (state, mut ends, mut clue) = (state(node), 0, 0);
            while clue < self.touched {
                let (field, full) = self.fields[clue];
                ends |= (state & field == full) as u32 * DEAD_END;
                ends |= (state & field == 0) as u32 * (DEAD_END << 16);
                clue += 1;
            }
            nodes[node] = ends;
            node += 1;
        }
        // Each choice keeps the states in order, so merging the two lists finds the equal ones.
        let (mut safe, mut mine, mut width) = (0, 0, 0);
        loop {
            while safe < states.len() && nodes[safe] & DEAD_END == DEAD_END {
                safe += 1;
            }
            while mine < states.len() && nodes[mine] >> 16 == DEAD_END {
                mine += 1;
            }
            let if_safe = if safe < states.len() { state(safe) } else { State::MAX };
            let if_mine =
                if mine < states.len() { state(mine) - self.one_mine } else { State::MAX };
            let lower = if if_safe < if_mine { if_safe } else { if_mine };
            if lower == State::MAX {
                return if width == 0 { Err(Halt::Contradiction) } else { Ok(width) };
            }
            if width == DEAD_END as usize {
                return Err(Halt::WorkLimit);
            }
            if width >= next.len() {
                return Err(Halt::NoRoom);
            }
            next[width] = bytemuck::must_cast(lower);
            if if_safe == lower {
                nodes[safe] |= width as u32 & DEAD_END;
                safe += 1;
            }
            if if_mine == lower {
                nodes[mine] |= (width as u32) << 16;
                mine += 1;
            }
            width += 1;
        }
    }
}
