//! The one-clue and two-clue rules, as a player applies them.

use super::deduction::Squares;
use super::sheet::{Need, Rule, Sheet, positions};
use super::{Deduction, Reason, Stuck, Verdict};
use crate::Position;

impl Sheet<'_> {
    pub fn by_one_clue(&mut self) -> Result<Option<Deduction>, Stuck> {
        self.search(Rule::OneClue, |_, clue, Need { lacks, undecided }| {
            let verdict = match lacks {
                0 => Verdict::Safe,
                _ if lacks == undecided.count_ones() => Verdict::Mine,
                _ => return Ok(None),
            };
            Ok(Some(deduce(clue, undecided, verdict, Reason::Clue(clue))))
        })
    }

    pub fn by_two_clues(&mut self) -> Result<Option<Deduction>, Stuck> {
        self.search(Rule::TwoClues, |sheet, clue, need| {
            for other in sheet.size.around(clue, 2).positions() {
                let Some(other_need) = sheet.need(other)? else { continue };
                let (a, b) = ((clue, need), (other, other_need));
                if let Some(deduction) = compare(a, b).or_else(|| compare(b, a)) {
                    return Ok(Some(deduction));
                }
            }
            Ok(None)
        })
    }
}

/// When A lacks k more mines than B, and exactly k undecided squares touch A but not B, those are
/// mines, and the ones that touch only B are safe.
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
fn seen_from(viewer: Position, owner: Position, squares: u64) -> u64 {
    let offset = 8 * (owner.0 + 2 - viewer.0) + (owner.1 + 2 - viewer.1);
    squares << offset >> (8 * 2 + 2)
}

fn deduce(clue: Position, neighbors: u64, verdict: Verdict, reason: Reason) -> Deduction {
    let (mut squares, mut len) = ([(0, 0); 8], 0);
    for position in positions(clue, neighbors) {
        squares[len] = position;
        len += 1;
    }
    Deduction { squares: Squares::Few(squares, len), verdict, reason }
}
