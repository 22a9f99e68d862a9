//! The steps of a paper puzzle, in the rounds that its rating counts.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::deduction::{Decided, Deduction, Reason};
use super::knowledge::{Knowledge, Rule};
use super::player::Solver;
use super::step::Step;
use crate::count::room::Halt;
use crate::count::triple::{Demand, Possible};
use crate::count::view::Need;
use crate::rating::Stall;
use crate::size::Position;
use crate::storage::StorageMut;
use crate::verdict::{Stuck, Verdict};

impl<S: StorageMut> Solver<S> {
    /// Takes every step that is left of a paper puzzle, and marks its stalls. Where three clues are
    /// enough, a reason names no more. [`solve`](Self::solve) then tells how it ended.
    ///
    /// ```
    /// # use const_minefield::{Stall, format::read_papers};
    /// let mut solver = read_papers(b"...\n121").next().unwrap()?;
    /// assert_eq!(solver.paper_steps().next().unwrap().stall, Some(Stall::Pair));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn paper_steps(&mut self) -> impl Iterator<Item = Step> {
        let mut rounds = Rounds { ahead: VecDeque::new(), changed: None, is_in_last: false };
        core::iter::from_fn(move || rounds.next(self).ok()?)
    }
}

struct Rounds {
    /// The steps of a round, which have all been taken.
    ahead: VecDeque<Step>,
    /// The clues whose neighbors have changed since three were last tried together, if they have been.
    changed: Option<Vec<Position>>,
    /// Once all clues together have been needed, all that they decide belongs to that round.
    is_in_last: bool,
}

impl Rounds {
    fn next<S: StorageMut>(&mut self, solver: &mut Solver<S>) -> Result<Option<Step>, Stuck> {
        if let Some(step) = self.ahead.pop_front() {
            return Ok(Some(step));
        }
        if let Some(deduction) = solver.easy_step()? {
            return Ok(Some(deduction.into()));
        }
        let stall = self.play_round(&mut solver.knowledge())?;
        if let Some(first) = self.ahead.pop_front() {
            return Ok(Some(Step { stall: (!self.is_in_last).then_some(stall), ..first }));
        }
        Ok(solver.step()?.map(|deduction| {
            let stall = match deduction.reason() {
                Reason::MineCount { .. } => Some(Stall::Count),
                _ => (!self.is_in_last).then_some(Stall::Deep),
            };
            self.is_in_last = true;
            Step { deduction, stall }
        }))
    }

    /// Decides all that two clues do, or else three.
    #[inline]
    fn play_round(&mut self, knowledge: &mut Knowledge<'_>) -> Result<Stall, Halt> {
        let (mut found, mut stall) = (Vec::new(), Stall::Pair);
        while let Some(clue) = knowledge.first_stale(Rule::TwoClues) {
            if let [own, partners @ ..] = &knowledge.linked_to(clue)?[..] {
                for other in partners {
                    deduce(&[*own, *other], &mut found);
                }
                self.changed.iter_mut().for_each(|changed| changed.push(clue));
            }
            knowledge.mark_fresh(clue, Rule::TwoClues);
        }
        if found.is_empty() {
            stall = Stall::Deep;
            for middle in self.take_middles(knowledge)? {
                let [own, partners @ ..] = &knowledge.linked_to(middle)?[..] else { continue };
                for (index, first) in partners.iter().enumerate() {
                    partners[..index]
                        .iter()
                        .for_each(|other| deduce(&[*own, *first, *other], &mut found));
                }
            }
        }
        for (mut squares, verdict, reason) in found {
            squares.retain(|&square| knowledge.is_undecided(square));
            if !squares.is_empty() {
                knowledge.record(squares.iter().copied(), verdict);
                let deduction = Deduction { squares: Decided::Many(squares), verdict, reason };
                self.ahead.push_back(deduction.into());
            }
        }
        Ok(stall)
    }

    /// The clues that may link two others to some new effect.
    #[inline]
    fn take_middles(&mut self, knowledge: &Knowledge<'_>) -> Result<Vec<Position>, Halt> {
        let Some(changed) = self.changed.replace(Vec::new()) else {
            let is_live = |&clue: &Position| matches!(knowledge.need(clue), Ok(Some(_)));
            return Ok(knowledge.size.positions().filter(is_live).collect());
        };
        let mut middles = Vec::new();
        for clue in changed {
            middles.extend(knowledge.linked_to(clue)?.iter().map(|&(linked, _)| linked));
        }
        middles.sort_unstable();
        middles.dedup();
        Ok(middles)
    }
}

impl Knowledge<'_> {
    /// A live clue, and then those that share a square with it. Their frame has it at `(3, 3)`.
    #[inline]
    fn linked_to(&self, middle: Position) -> Result<Vec<(Position, Demand)>, Halt> {
        let demand = |clue: Position| {
            let offset = 8 * (clue.0 + 2 - middle.0) + clue.1 + 2 - middle.1;
            let framed = |Need { lacks, undecided }| Demand {
                squares: u64::from(undecided) << offset,
                lacks: lacks as i32,
            };
            self.need(clue).map(|need| need.map(framed))
        };
        let Some(own) = demand(middle)? else { return Ok(Vec::new()) };
        let mut linked = alloc::vec![(middle, own)];
        for clue in self.size.around(middle, 2).positions().filter(|&clue| clue != middle) {
            linked.extend(
                demand(clue)?
                    .filter(|other| other.squares & own.squares != 0)
                    .map(|other| (clue, other)),
            );
        }
        Ok(linked)
    }
}

/// Adds what two or three clues settle, in the frame of the first.
#[inline]
fn deduce(group: &[(Position, Demand)], found: &mut Vec<(Vec<Position>, Verdict, Reason)>) {
    let demands =
        core::array::from_fn(|index| group.get(index).map(|clue| clue.1).unwrap_or_default());
    let (possible, ((row, col), own)) = (Possible::under(demands), group[0]);
    for (verdict, squares) in [(Verdict::Safe, possible.safe), (Verdict::Mine, possible.mines)] {
        let squares @ 1.. = squares & possible.certain() else { continue };
        let mut clues: Vec<_> = group.iter().map(|&(clue, _)| clue).collect();
        let reason = match clues[..] {
            // The clue that lacks more comes first. Its own squares are the mines.
            [a, b] if (squares & own.squares != 0) == (verdict == Verdict::Mine) => {
                Reason::TwoClues([a, b])
            }
            [a, b] => Reason::TwoClues([b, a]),
            _ => {
                clues.sort_unstable();
                Reason::Clues(clues)
            }
        };
        let bits = (0..64).filter(|bit| squares >> bit & 1 != 0);
        found.push((
            bits.map(|bit| (row + bit / 8 - 3, col + bit % 8 - 3)).collect(),
            verdict,
            reason,
        ));
    }
}
