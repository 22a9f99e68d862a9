//! What all the layouts of a frontier have in common.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::Budget;
use super::diagram::{Diagram, Progress, Span};
use super::parts::{Clues, Group};
use super::product::Product;
use super::weight::{Odds, Weight};
use crate::{Position, Stuck, Verdict};

/// Every way to satisfy some clues.
pub(crate) struct Layouts {
    clues: Clues,
    groups: Vec<Group>,
    parts: Vec<Part>,
}

/// Groups that share no clue with any other.
pub(crate) struct Part {
    groups: Range<usize>,
    diagram: Diagram,
}

/// The odds of every undecided square.
pub(crate) struct BoardOdds {
    /// The squares that touch a clue.
    pub frontier: Vec<(Position, Odds)>,
    /// Each of the others.
    pub elsewhere: Odds,
}

impl Layouts {
    pub fn new(mut clues: Clues) -> Result<Self, Stuck> {
        let (groups, ranges) = clues.split();
        let mut budget = budget(&groups, 1 << 21);
        let mut progress: Vec<_> = clues.list.iter().map(Progress::new).collect();
        let parts = ranges.into_iter().map(|range| {
            let diagram =
                Diagram::new(&groups[range.clone()], &clues.list, &mut progress, &mut budget)?;
            Ok(Part { groups: range, diagram })
        });
        let parts = parts.collect::<Result<_, _>>()?;
        Ok(Self { clues, groups, parts })
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The positions of a part's clues, row by row.
    pub fn clues_in(&self, part: &Part) -> Vec<Position> {
        let clues = self.groups[part.groups.clone()].iter().flat_map(|group| group.clues.iter());
        let mut positions: Vec<_> = clues.map(|clue| self.clues.list[clue].position).collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// The squares that a part's clues settle, whatever the number of mines.
    pub fn certain_in(&self, part: &Part) -> impl Iterator<Item = (Position, Verdict)> {
        let groups = self.groups[part.groups.clone()].iter().zip(part.diagram.verdicts());
        groups
            .filter_map(|(group, verdict)| Some((group, verdict?)))
            .flat_map(|(group, verdict)| self.squares(group).map(move |square| (square, verdict)))
    }

    /// [`Self::odds`], or `None` where the count plainly settles nothing that the clues do not.
    pub fn odds_if_count_matters(
        &self,
        undecided: usize,
        mines: usize,
    ) -> Result<Option<BoardOdds>, Stuck> {
        let (Span { fewest, most }, elsewhere) = (self.mines(), self.elsewhere(undecided));
        let every_layout_fits = most <= mines && mines <= fewest + elsewhere;
        let elsewhere_is_open = elsewhere == 0 || (fewest < mines && mines < most + elsewhere);
        if every_layout_fits && elsewhere_is_open {
            Ok(None)
        } else {
            self.odds(undecided, mines).map(Some)
        }
    }

    /// The odds on a board that has `mines` among its `undecided` squares.
    pub fn odds(&self, undecided: usize, mines: usize) -> Result<BoardOdds, Stuck> {
        let mut budget = budget(&self.groups, 1 << 23);
        let paths = self.parts.iter().map(|part| part.diagram.count(&mut budget));
        let paths = paths.collect::<Result<Vec<_>, _>>()?;
        let product = Product::new(
            paths.iter().map(|paths| paths.layouts().to_vec()).collect(),
            &mut budget,
        )?;

        // Only the ratios of these binomial coefficients matter, so the first that is not 0 is 1.
        let (fewest, squares) = (self.mines().fewest, self.elsewhere(undecided));
        let mut off_frontier = vec![Weight::ZERO; product.total().len()];
        let (mut ways, mut total, mut elsewhere) = (Weight::ONE, Weight::ZERO, Odds::NONE);
        for (extra, &layouts) in product.total().iter().enumerate() {
            let Some(left) = mines.checked_sub(fewest + extra).filter(|&left| left <= squares)
            else {
                continue;
            };
            off_frontier[extra] = ways;
            total += layouts * ways;
            elsewhere.add(layouts * ways, left, squares);
            ways = ways * (left as f64 / (squares - left + 1) as f64);
        }
        if total.is_zero() {
            return Err(Stuck::Contradiction);
        }

        let mut odds = vec![Odds::NONE; self.groups.len()];
        for ((part, paths), rest) in
            self.parts.iter().zip(paths).zip(product.rest_of_board(off_frontier))
        {
            paths.weigh(&rest, &mut odds[part.groups.clone()]);
        }
        let groups = self.groups.iter().zip(odds);
        let frontier =
            groups.flat_map(|(group, odds)| self.squares(group).map(move |square| (square, odds)));
        Ok(BoardOdds { frontier: frontier.collect(), elsewhere })
    }

    fn squares(&self, group: &Group) -> impl Iterator<Item = Position> {
        group.squares.iter().map(|index| self.clues.size.position(index))
    }

    /// The mines that the frontier can hold.
    fn mines(&self) -> Span {
        let parts = || self.parts.iter().map(|part| part.diagram.mines());
        Span {
            fewest: parts().map(|span| span.fewest).sum(),
            most: parts().map(|span| span.most).sum(),
        }
    }

    /// How many of the undecided squares touch no clue.
    fn elsewhere(&self, undecided: usize) -> usize {
        undecided - self.groups.iter().map(|group| group.squares.len() as usize).sum::<usize>()
    }
}

/// Enough for any frontier that is merely long, and `tangle` steps more.
fn budget(groups: &[Group], tangle: u32) -> Budget {
    Budget(groups.len().saturating_mul(64).saturating_add(tangle.try_into().unwrap_or(usize::MAX)))
}
