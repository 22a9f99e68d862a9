//! The one-clue and two-clue rules, as a player applies them.

use super::deduction::{Decided, Deduction, Reason};
use super::knowledge::{Knowledge, Rule};
use crate::count::room::Halt;
use crate::count::view::{Around, Need, positions};
use crate::size::Position;
use crate::verdict::Verdict;

impl Knowledge<'_> {
    /// The first deduction that `look` makes from a clue that is stale for this rule.
    fn search(
        &mut self,
        rule: Rule,
        look: impl Fn(&Self, Position, Need) -> Result<Option<Deduction>, Halt>,
    ) -> Result<Option<Deduction>, Halt> {
        while let Some(position) = self.first_stale(rule) {
            if let Some(need) = self.need(position)?
                && let Some(deduction) = look(self, position, need)?
            {
                return Ok(Some(deduction));
            }
            self.mark_fresh(position, rule);
        }
        Ok(None)
    }

    #[inline]
    pub fn by_simple_rules(&mut self) -> Result<Option<Deduction>, Halt> {
        self.check_count()?;
        self.by_one_clue()?.map_or_else(|| self.by_two_clues(), |found| Ok(Some(found)))
    }

    #[inline]
    pub fn by_one_clue(&mut self) -> Result<Option<Deduction>, Halt> {
        self.search(Rule::OneClue, |_, clue, need| {
            Ok(one_clue(need)
                .map(|verdict| deduce(clue, need.undecided, verdict, Reason::Clue(clue))))
        })
    }

    #[inline]
    fn by_two_clues(&mut self) -> Result<Option<Deduction>, Halt> {
        self.search(Rule::TwoClues, |knowledge, clue, need| {
            for other in knowledge.size.around(clue, 2).positions() {
                let Some(other_need) = knowledge.need(other)? else { continue };
                let (a, b) = ((clue, need), (other, other_need));
                if let Some(deduction) = compare(a, b).or_else(|| compare(b, a)) {
                    return Ok(Some(deduction));
                }
            }
            Ok(None)
        })
    }
}

/// A clue that lacks no mine has only safe squares left, and one that lacks them all only mines.
#[inline]
pub(super) fn one_clue(Need { lacks, undecided }: Need) -> Option<Verdict> {
    Verdict::only(lacks < undecided.count_ones(), lacks > 0)
}

/// When A lacks k more mines than B, and exactly k undecided squares touch A but not B, those are
/// mines, and the ones that touch only B are safe.
#[inline]
fn compare((a, a_need): (Position, Need), (b, b_need): (Position, Need)) -> Option<Deduction> {
    let only_a = a_need.undecided & !seen_from(a, b, b_need.undecided);
    let only_b = b_need.undecided & !seen_from(b, a, a_need.undecided);
    if a_need.lacks != b_need.lacks + only_a.count_ones() {
        None
    } else if only_b != 0 {
        Some(deduce(b, only_b, Verdict::Safe, Reason::TwoClues([a, b])))
    } else {
        (only_a != 0).then(|| deduce(a, only_a, Verdict::Mine, Reason::TwoClues([a, b])))
    }
}

/// Restates the neighbors of `owner` as bits around `viewer`, at most two steps away.
#[inline]
fn seen_from(viewer: Position, owner: Position, squares: Around) -> Around {
    let offset = 8 * (owner.0 + 2 - viewer.0) + (owner.1 + 2 - viewer.1);
    (u64::from(squares) << offset >> (8 * 2 + 2)) as Around
}

#[inline]
fn deduce(clue: Position, neighbors: Around, verdict: Verdict, reason: Reason) -> Deduction {
    let (mut squares, mut len) = ([(0, 0); 8], 0);
    for position in positions(clue, neighbors) {
        squares[len] = position;
        len += 1;
    }
    Deduction { squares: Decided::Few(squares, len), verdict, reason }
}
