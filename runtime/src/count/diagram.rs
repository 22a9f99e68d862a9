//! Every layout of one part, as the paths through a layered graph.
//!
//! Each layer chooses the number of mines in one group. A node is what the begun clues still lack,
//! so partial layouts with the same future share it, and the graph grows with the part's length
//! and not with its number of layouts.

use alloc::vec;
use alloc::vec::Vec;

use super::Budget;
use super::parts::{Clue, Group};
use super::weight::{Odds, Weight, dot};
use crate::{Stuck, Verdict};

/// What each begun clue lacks, in a slot of four bits.
type State = u128;

/// The most clues that can be begun but not finished.
pub(super) const SLOTS: usize = State::BITS as usize / 4;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    /// The group, counted within the part.
    group: u32,
    mines: u8,
    squares: u8,
}

impl Edge {
    /// The ways to put the mines on the group's squares.
    fn ways(&self) -> f64 {
        (0..self.mines as u32)
            .fold(1, |ways, placed| ways * (self.squares as u32 - placed) / (placed + 1))
            as f64
    }
}

/// The fewest and the most mines on the paths that reach a node.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub fewest: usize,
    pub most: usize,
}

impl Span {
    pub fn len(self) -> usize {
        self.most - self.fewest + 1
    }
}

pub(super) struct Diagram {
    /// Only the edges of whole layouts, layer by layer.
    edges: Vec<Edge>,
    /// The first node is the source, and the last is the sink.
    nodes: Vec<Span>,
}

/// A clue, while the layers pass its groups.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    shift: u32,
    squares_left: u8,
}

impl Progress {
    pub fn new(clue: &Clue) -> Self {
        Self { shift: 0, squares_left: clue.squares }
    }
}

impl Diagram {
    pub fn new(
        groups: &[Group],
        clues: &[Clue],
        progress: &mut [Progress],
        budget: &mut Budget,
    ) -> Result<Self, Stuck> {
        let mut diagram = Self {
            edges: Vec::with_capacity(4 * groups.len()),
            nodes: Vec::with_capacity(4 * groups.len()),
        };
        diagram.nodes.push(Span { fewest: 0, most: 0 });
        let (mut layer, mut moves) = (vec![0], Vec::new());
        let mut free_slots = u32::MAX;
        for (index, group) in groups.iter().enumerate() {
            let squares = group.squares.len();
            let (mut begun, mut one_mine): (State, State) = (0, 0);
            for clue in group.clues.iter() {
                let progress = &mut progress[clue];
                if progress.squares_left == clues[clue].squares {
                    if free_slots == 0 {
                        return Err(Stuck::WorkLimit);
                    }
                    progress.shift = 4 * free_slots.trailing_zeros();
                    free_slots &= free_slots - 1;
                    begun |= (clues[clue].lacks as State) << progress.shift;
                }
                progress.squares_left -= squares;
                one_mine |= 1 << progress.shift;
            }

            let first_node = diagram.nodes.len() - layer.len();
            for (node, state) in layer.drain(..).enumerate() {
                let state = state | begun;
                let (mut fewest, mut most) = (0, squares);
                for clue in group.clues.iter() {
                    let lacks = (state >> progress[clue].shift) as u8 & 0xF;
                    fewest = fewest.max(lacks.saturating_sub(progress[clue].squares_left));
                    most = most.min(lacks);
                }
                for mines in fewest..=most {
                    moves.push((
                        state - one_mine * mines as State,
                        (first_node + node) as u32,
                        mines,
                    ));
                }
            }
            if moves.is_empty() {
                return Err(Stuck::Contradiction);
            }
            budget.spend(moves.len())?;

            moves.sort_unstable_by_key(|&(state, ..)| state);
            for (state, from, mines) in moves.drain(..) {
                let is_new = layer.last() != Some(&state);
                if is_new {
                    layer.push(state);
                }
                diagram.connect(is_new, Edge { from, to: 0, group: index as u32, mines, squares });
            }
            // A finished clue lacks nothing, so its slot is already 0.
            for clue in group.clues.iter().filter(|&clue| progress[clue].squares_left == 0) {
                free_slots |= 1 << (progress[clue].shift / 4);
            }
        }
        diagram.drop_dead_ends();
        Ok(diagram)
    }

    /// Adds an edge to the last node, or to a new one.
    fn connect(&mut self, is_new: bool, edge: Edge) {
        if is_new {
            self.nodes.push(Span { fewest: usize::MAX, most: 0 });
        }
        let (from, to) = (self.nodes[edge.from as usize], self.nodes.len() - 1);
        let span = &mut self.nodes[to];
        span.fewest = span.fewest.min(from.fewest + edge.mines as usize);
        span.most = span.most.max(from.most + edge.mines as usize);
        self.edges.push(Edge { to: to as u32, ..edge });
    }

    fn drop_dead_ends(&mut self) {
        let mut reaches_sink = vec![false; self.nodes.len()];
        reaches_sink[self.nodes.len() - 1] = true;
        for edge in self.edges.iter().rev() {
            reaches_sink[edge.from as usize] |= reaches_sink[edge.to as usize];
        }
        self.edges.retain(|edge| reaches_sink[edge.to as usize]);
    }

    /// The mines that the part can hold.
    pub fn mines(&self) -> Span {
        self.nodes[self.nodes.len() - 1]
    }

    /// For each group, what all the layouts agree on.
    pub fn verdicts(&self) -> impl Iterator<Item = Option<Verdict>> {
        self.edges.chunk_by(|a, b| a.group == b.group).map(|edges| {
            let can_be_safe = edges.iter().any(|edge| edge.mines < edge.squares);
            Verdict::only(can_be_safe, edges.iter().any(|edge| edge.mines > 0))
        })
    }

    /// Counts the paths to each node, by number of mines.
    pub fn count(&self, budget: &mut Budget) -> Result<Paths<'_>, Stuck> {
        let mut starts = Vec::with_capacity(self.nodes.len());
        let mut total = 0;
        for node in &self.nodes {
            starts.push(total);
            total += node.len();
            budget.spend(node.len())?;
        }
        let mut paths = Paths { diagram: self, starts, counts: vec![Weight::ZERO; total] };
        paths.counts[0] = Weight::ONE;
        for edge in &self.edges {
            let ((from, to, len), ways) = (paths.ends(edge), edge.ways());
            for extra in 0..len {
                let arriving = paths.counts[from + extra] * ways;
                paths.counts[to + extra] += arriving;
            }
        }
        Ok(paths)
    }
}

pub(super) struct Paths<'a> {
    diagram: &'a Diagram,
    /// Where each node's counts begin. They run from its fewest mines to its most.
    starts: Vec<usize>,
    counts: Vec<Weight>,
}

impl Paths<'_> {
    /// Where the counts that an edge carries are at its two ends, and how many there are.
    fn ends(&self, edge: &Edge) -> (usize, usize, usize) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let nodes = &self.diagram.nodes;
        let offset = nodes[from].fewest + edge.mines as usize - nodes[to].fewest;
        (self.starts[from], self.starts[to] + offset, nodes[from].len())
    }

    /// The part's layouts, from its fewest mines to its most.
    pub fn layouts(&self) -> &[Weight] {
        &self.counts[self.counts.len() - self.diagram.mines().len()..]
    }

    /// Fills in each group's odds, given the ways to lay the rest of the board for each entry of
    /// [`Self::layouts`].
    pub fn weigh(&self, rest_of_board: &[Weight], odds: &mut [Odds]) {
        let mut onward = vec![Weight::ZERO; self.counts.len()];
        onward[self.counts.len() - rest_of_board.len()..].copy_from_slice(rest_of_board);
        for edge in self.diagram.edges.iter().rev() {
            let ((from, to, len), ways) = (self.ends(edge), edge.ways());
            let through = dot(&self.counts[from..from + len], &onward[to..]) * ways;
            odds[edge.group as usize].add(through, edge.mines as usize, edge.squares as usize);
            for extra in 0..len {
                let leaving = onward[to + extra] * ways;
                onward[from + extra] += leaving;
            }
        }
    }
}
