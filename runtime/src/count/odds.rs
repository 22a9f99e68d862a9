//! The chance of a mine on each square, by counting the paths through the diagrams.

use alloc::vec;
use alloc::vec::Vec;

use super::diagram::{Diagram, follower};
use super::layouts::Parts;
use super::product::Product;
use super::room::Halt;
use super::weight::{Count, Odds, Weight, dot};
use crate::size::Position;

/// The counts that the diagrams may need in all, beyond a few for each square. At 16 bytes each
/// that is 64 MB, and as much again for the largest part.
const MOST_COUNTS: usize = 1 << 22;
const COUNTS_PER_SQUARE: usize = 16;

/// Calls `found` with the chance of each square of the frontier, and gives that of the others.
/// Without a number of mines, every layout of the whole board is equally likely.
pub(crate) fn chances(
    parts: Parts<'_>,
    (undecided, mines): (usize, Option<usize>),
    found: &mut dyn FnMut(Position, f64),
) -> Result<f64, Halt> {
    /// The bits of an `f64`'s exponent that are spent on either side of 1, with some to spare.
    const EXPONENT: usize = 900;
    let elsewhere = undecided - parts.squares;
    let mut budget = parts.squares.saturating_mul(COUNTS_PER_SQUARE).saturating_add(MOST_COUNTS);
    let spans = parts
        .diagrams()
        .map(|diagram| Spans::of(diagram, &mut budget))
        .collect::<Result<Vec<_>, _>>()?;
    // Each square doubles the layouts at most, and each mine more changes those elsewhere by a
    // factor of at most their squares.
    let slack: usize = spans.iter().map(|spans| spans.whole().len() - 1).sum();
    if parts.squares + slack * (elsewhere.max(1).ilog2() as usize + 1) < EXPONENT {
        weigh::<f64>(&spans, elsewhere, mines, found)
    } else {
        weigh::<Weight>(&spans, elsewhere, mines, found)
    }
}

fn weigh<T: Count>(
    parts: &[Spans<'_>],
    elsewhere: usize,
    mines: Option<usize>,
    found: &mut dyn FnMut(Position, f64),
) -> Result<f64, Halt> {
    let paths: Vec<Vec<T>> = parts.iter().map(Spans::count_paths).collect();
    let Some(mines) = mines else {
        for (part, paths) in parts.iter().zip(&paths) {
            part.weigh(paths, &vec![T::ONE; part.whole().len()], found);
        }
        return Ok(0.5);
    };
    let layouts =
        parts.iter().zip(&paths).map(|(part, paths)| &paths[part.whole().start as usize..]);
    let product = Product::new(layouts)?;

    // Only the ratios of these binomial coefficients matter, so the first that is not 0 is 1.
    let fewest: usize = parts.iter().map(|part| part.whole().fewest as usize).sum();
    let mut off_frontier = vec![T::ZERO; product.total().len()];
    let (mut ways, mut total, mut odds) = (T::ONE, T::ZERO, Odds::NONE);
    for (extra, &layouts) in product.total().iter().enumerate() {
        let Some(left) = mines.checked_sub(fewest + extra).filter(|&left| left <= elsewhere) else {
            continue;
        };
        off_frontier[extra] = ways;
        total = total + layouts * ways;
        odds.add(1, (layouts * ways).times(left as f64));
        odds.add(0, (layouts * ways).times((elsewhere - left) as f64));
        ways = ways.times(left as f64 / (elsewhere - left + 1) as f64);
    }
    if total.is_zero() {
        return Err(Halt::Contradiction);
    }
    let rests = product.rest_of_board(&off_frontier);
    for (index, (part, paths)) in parts.iter().zip(&paths).enumerate() {
        part.weigh(paths, &rests[product.range(index)], found);
    }
    Ok(odds.chance())
}

/// The fewest and the most mines on the paths to a node, and where its counts begin.
#[derive(Clone, Copy)]
struct Span {
    fewest: u32,
    most: u32,
    start: u32,
}

impl Span {
    const UNREACHED: Self = Self { fewest: u32::MAX, most: 0, start: 0 };

    fn len(self) -> usize {
        (self.most + 1).saturating_sub(self.fewest) as usize
    }
}

/// A diagram with the span of each node.
struct Spans<'a> {
    diagram: Diagram<'a>,
    spans: Vec<Span>,
}

impl<'a> Spans<'a> {
    fn of(diagram: Diagram<'a>, budget: &mut usize) -> Result<Self, Halt> {
        *budget = budget.checked_sub(diagram.len() / 2).ok_or(Halt::WorkLimit)?;
        let mut spans = Vec::with_capacity(diagram.len());
        spans.push(Span { fewest: 0, most: 0, start: 0 });
        let mut total = 1;
        for layer in diagram.layers() {
            let end = spans.len();
            spans.resize(end + layer.next_width, Span::UNREACHED);
            let (here, next) = spans[end - layer.nodes.len()..].split_at_mut(layer.nodes.len());
            for (from, &node) in here.iter().zip(layer.nodes) {
                for mines in 0..2 {
                    let Some(to) = follower(node, mines as usize) else { continue };
                    next[to].fewest = next[to].fewest.min(from.fewest + mines);
                    next[to].most = next[to].most.max(from.most + mines);
                }
            }
            for span in next {
                span.start = total as u32;
                total += span.len();
            }
            if total > *budget {
                return Err(Halt::WorkLimit);
            }
        }
        *budget -= total;
        Ok(Self { diagram, spans })
    }

    /// The span of the whole part.
    fn whole(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    /// Gives each edge of a layer to `visit`, with its mines, where the counts that it carries are
    /// at its two ends, and how many there are.
    #[inline]
    fn edges(
        &self,
        first: usize,
        nodes: &[u32],
        mut visit: impl FnMut(usize, usize, usize, usize),
    ) {
        let (here, next) = self.spans[first..].split_at(nodes.len());
        for (from, &node) in here.iter().zip(nodes) {
            for mines in 0..2 {
                let Some(to) = follower(node, mines).map(|to| next[to]) else { continue };
                let arrival = to.start + from.fewest + mines as u32 - to.fewest;
                visit(mines, from.start as usize, arrival as usize, from.len());
            }
        }
    }

    /// Counts the paths to each node, by number of mines.
    fn count_paths<T: Count>(&self) -> Vec<T> {
        let (mut paths, mut first) =
            (vec![T::ZERO; self.whole().start as usize + self.whole().len()], 0);
        paths[0] = T::ONE;
        for layer in self.diagram.layers() {
            self.edges(first, layer.nodes, |_, from, to, len| {
                let (earlier, later) = paths.split_at_mut(to);
                later
                    .iter_mut()
                    .zip(&earlier[from..from + len])
                    .for_each(|(sum, &count)| *sum = *sum + count);
            });
            first += layer.nodes.len();
        }
        paths
    }

    /// Finds each square's chance, given the ways to lay the rest of the board for each number of
    /// mines in this part.
    fn weigh<T: Count>(
        &self,
        paths: &[T],
        rest_of_board: &[T],
        found: &mut dyn FnMut(Position, f64),
    ) {
        let (mut onward, mut first) = (vec![T::ZERO; paths.len()], self.spans.len() - 1);
        onward[self.whole().start as usize..].copy_from_slice(rest_of_board);
        for layer in self.diagram.layers().rev() {
            let mut odds = Odds::NONE;
            first -= layer.nodes.len();
            self.edges(first, layer.nodes, |mines, from, to, len| {
                let (earlier, later) = onward.split_at_mut(to);
                odds.add(mines, dot(&paths[from..from + len], later));
                earlier[from..from + len]
                    .iter_mut()
                    .zip(later)
                    .for_each(|(sum, count)| *sum = *sum + *count);
            });
            found(layer.square, odds.chance());
        }
    }
}
