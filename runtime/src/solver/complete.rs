//! Reasoning from many clues together, and from the number of mines, in memory that is lent.

use super::knowledge::{Knowledge, Rule};
use super::sentence::Grounds;
use crate::count::diagram::Diagram;
use crate::count::layouts::{Layouts, Parts};
use crate::count::room::{Halt, Room, slide};
use crate::count::total;
use crate::count::view::{Filtered, Packing, View, positions};
use crate::rating::Stall;
use crate::size::Position;
use crate::verdict::Verdict;

/// A reason with more clues than this is beyond reading, so trimming it is not worth the time.
const MOST_CLUES_TO_TRIM: usize = 64;

/// A deduction whose positions are at the front of the room: its clues, and then its squares.
#[derive(Clone, Copy)]
pub(crate) struct Finding {
    pub verdict: Verdict,
    pub grounds: Grounds,
    pub clues: usize,
    pub squares: usize,
}

impl Knowledge<'_> {
    /// Makes the next deduction, with the simplest reason first.
    #[inline]
    pub fn step(&mut self, strongest: Stall, room: &mut dyn Room) -> Result<Option<Finding>, Halt> {
        let packing = Packing::of(self.size);
        let found = match self.by_simple_rules()? {
            Some(step) => Some(room.run(self.size, |words| {
                let (clues, squares) = (step.reason.clues(), step.squares());
                packing.list(clues.iter().chain(squares).copied(), words)?;
                Ok(Finding {
                    verdict: step.verdict,
                    grounds: step.reason.grounds(),
                    clues: clues.len(),
                    squares: squares.len(),
                })
            })?),
            None if strongest == Stall::Pair => None,
            None => match self.by_all_clues(room)? {
                None if strongest == Stall::Count && self.progress.knows_count => {
                    self.by_mine_count(room)?
                }
                found => found,
            },
        };
        Ok(found.inspect(|&found| self.record_finding(found, room)))
    }

    #[inline]
    pub fn record_finding(&mut self, found: Finding, room: &mut dyn Room) {
        let (squares, packing) =
            (&room.words()[found.clues..][..found.squares], Packing::of(self.size));
        self.record(squares.iter().map(|&word| packing.unpack(word)), found.verdict);
    }

    /// What the clues of one part settle together.
    #[inline]
    fn by_all_clues(&mut self, room: &mut dyn Room) -> Result<Option<Finding>, Halt> {
        while let Some(clue) = self.first_stale(Rule::AllClues) {
            if self.need(clue)?.is_some()
                && let Some(found) = room.run(self.size, |words| self.by_part(clue, words))?
            {
                return Ok(Some(found));
            }
            self.mark_fresh(clue, Rule::AllClues);
        }
        Ok(None)
    }

    #[inline]
    fn by_part(&mut self, clue: Position, words: &mut [u32]) -> Result<Option<Finding>, Halt> {
        let (diagram, _) = Diagram::outline(self, clue, words)?;
        if let Some(target) = diagram.certain().min_by_key(|&(_, verdict)| verdict) {
            return explain(self, target, words).map(Some);
        }
        for layer in diagram.layers() {
            for clue in positions(layer.square, self.clues_around(layer.square)) {
                self.mark_fresh(clue, Rule::AllClues);
            }
        }
        Ok(None)
    }

    /// What only the number of mines settles.
    #[inline]
    fn by_mine_count(&self, room: &mut dyn Room) -> Result<Option<Finding>, Halt> {
        room.run(self.size, |words| {
            let (packing, total_words) = (Packing::of(self.size), words.len());
            let (parts, free) = self.parts(self.size.positions(), words)?;
            let (first, mut len) = (total_words - free.len(), 0);
            let (list, free) = free.split_at_mut_checked(parts.squares).ok_or(Halt::NoRoom)?;
            // A safe square is worth more to a player, so the first one drops the mines.
            let mut best = Verdict::Mine;
            let left = (self.progress.undecided, self.progress.mines_left);
            let elsewhere = total::settle(parts, left, free, &mut |square, verdict| {
                (best, len) = if verdict < best { (verdict, 0) } else { (best, len) };
                list[len] = packing.pack(square);
                len += usize::from(verdict == best);
            })?;
            slide(words, first, len, 0);
            if let Some(verdict) = elsewhere.filter(|&verdict| verdict <= best) {
                (best, len) = if verdict < best { (verdict, 0) } else { (best, len) };
                for square in self
                    .size
                    .positions()
                    .filter(|&square| self.is_undecided(square) && self.clues_around(square) == 0)
                {
                    *words.get_mut(len).ok_or(Halt::NoRoom)? = packing.pack(square);
                    len += 1;
                }
            }
            sort(&mut words[..len]);
            Ok((len > 0).then_some(Finding {
                verdict: best,
                grounds: Grounds::MineCount { left: left.1 },
                clues: 0,
                squares: len,
            }))
        })
    }

    /// The diagrams of the whole frontier, and the words that are left. `clues` holds every live one.
    pub fn parts<'a>(
        &self,
        clues: impl Iterator<Item = Position>,
        words: &'a mut [u32],
    ) -> Result<(Parts<'a>, &'a mut [u32]), Halt> {
        let mut layouts = Layouts::new(self.size, words)?;
        for clue in clues {
            if let Some(need) = self.need(clue)? {
                layouts.add(self, clue, need.undecided)?;
            }
        }
        Ok(layouts.finish())
    }
}

/// Finds a few clues that prove a verdict, and every square that they prove the same of.
#[inline]
pub(super) fn explain(
    view: &dyn View,
    (target, verdict): (Position, Verdict),
    words: &mut [u32],
) -> Result<Finding, Halt> {
    let packing = Packing::of(view.size());
    let distance = |(row, col): Position| row.abs_diff(target.0) + col.abs_diff(target.1);
    let mut reach = 2;
    let mut clues = loop {
        let nearby = Filtered { view, sees: &|clue| distance(clue) <= reach };
        if let Some((diagram, free)) = proof_of(target, &nearby, words)? {
            // Each clue is listed with its first square.
            let clues = diagram.layers().flat_map(|layer| {
                let is_first = move |&clue: &Position| {
                    positions(clue, view.need(clue).undecided).next() == Some(layer.square)
                };
                positions(layer.square, nearby.clues_around(layer.square)).filter(is_first)
            });
            let (first, len) = (diagram.len(), packing.list(clues, free)?);
            slide(words, first, len, 0);
            break len;
        }
        reach += reach / 2;
    };

    // The clues before `needed` are known to be so. Of the others, the farthest is tried first.
    let mut needed = if clues > MOST_CLUES_TO_TRIM { clues } else { 0 };
    while let Some(farthest) =
        (needed..clues).max_by_key(|&index| distance(packing.unpack(words[index])))
    {
        words.swap(farthest, clues - 1);
        let (kept, free) = words.split_at_mut(clues);
        let others =
            Filtered { view, sees: &|clue| kept[..clues - 1].contains(&packing.pack(clue)) };
        if proof_of(target, &others, free)?.is_some() {
            clues -= 1;
        } else {
            words.swap(needed, clues - 1);
            needed += 1;
        }
    }

    let (kept, free) = words.split_at_mut(clues);
    sort(kept);
    let chosen = Filtered { view, sees: &|clue| kept.binary_search(&packing.pack(clue)).is_ok() };
    let (diagram, rest) = proof_of(target, &chosen, free)?.ok_or(Halt::Contradiction)?;
    let alike = diagram.certain().filter(|&(_, other)| other == verdict).map(|(square, _)| square);
    let (first, squares) = (diagram.len(), packing.list(alike, rest)?);
    slide(free, first, squares, 0);
    sort(&mut free[..squares]);
    Ok(Finding { verdict, grounds: Grounds::Clues, clues, squares })
}

/// The diagram around a square, if it settles that square, and the words that are left.
#[inline]
fn proof_of<'a>(
    target: Position,
    view: &dyn View,
    words: &'a mut [u32],
) -> Result<Option<(Diagram<'a>, &'a mut [u32])>, Halt> {
    let Some(clue) = positions(target, view.clues_around(target)).next() else { return Ok(None) };
    let (diagram, free) = Diagram::outline(view, clue, words)?;
    Ok(diagram.certain().any(|(square, _)| square == target).then_some((diagram, free)))
}

/// Shell's sort. The one in `core` would take a third of the flash that hints may have.
#[inline]
fn sort(words: &mut [u32]) {
    let mut gap = words.len();
    while gap > 1 {
        gap = (gap / 4) | 1;
        for mut at in gap..words.len() {
            while at >= gap && words[at - gap] > words[at] {
                words.swap(at - gap, at);
                at -= gap;
            }
        }
    }
}
