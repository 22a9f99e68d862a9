//! Where a rule has to look again.

use core::ops::Range;

/// The [ranks](super::knowledge::Knowledge::rank) that hold all of a rule's stale clues.
///
/// They are a range with a gap, because a long board is solved towards both ends at once, and
/// every search would else cross all that lies between.
#[derive(Clone)]
pub(super) struct Stale {
    range: Range<usize>,
    gap: Range<usize>,
    /// The gap's length, less what searches have passed without it since.
    worth: usize,
}

impl Stale {
    /// Inside out, so that the first addition sets both ends.
    const NONE: Range<usize> = Range { start: usize::MAX, end: 0 };

    #[inline]
    pub const fn all(area: usize) -> Self {
        Self { range: 0..area, gap: 0..0, worth: 0 }
    }

    #[inline]
    pub fn add(&mut self, start: usize, end: usize) {
        let Self { range, gap, .. } = self;
        *range = range.start.min(start)..range.end.max(end);
        if start < gap.end && gap.start < end {
            // The longer side of the gap stays.
            if start + end > gap.start + gap.end {
                gap.end = start;
            } else {
                gap.start = end;
            }
        }
    }

    /// The first stale rank, given a way to `find` the first in a range. No later search passes those
    /// before it.
    #[inline]
    pub fn first(&mut self, find: impl Fn(Range<usize>) -> Option<usize>) -> Option<usize> {
        let Range { start, end } = self.range;
        let found =
            find(start..end.min(self.gap.start)).or_else(|| find(start.max(self.gap.end)..end));
        let passed = start..found.unwrap_or(end);
        self.worth = self.worth.saturating_sub(passed.len());
        if self.worth == 0 {
            (self.worth, self.gap) = (passed.len(), passed);
        }

        self.range = found.map_or(Self::NONE, |rank| rank..end);
        found
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::Stale;
    use crate::random::{generator, pick};

    const AREA: usize = 2000;

    /// Takes the first stale rank, as a plain search would, and counts the ranks that it looks at.
    fn take(stale: &mut Stale, marks: &mut [bool; AREA], looks: &Cell<usize>) -> Option<usize> {
        let found = stale
            .first(|ranks| ranks.inspect(|_| looks.set(looks.get() + 1)).find(|&rank| marks[rank]));
        assert_eq!(found, marks.iter().position(|&is_stale| is_stale));
        found.inspect(|&rank| marks[rank] = false)
    }

    #[test]
    fn finds_what_a_plain_search_finds() {
        let (mut stale, mut marks, random) = (Stale::all(AREA), [false; AREA], &mut generator(1));
        for _ in 0..5000 {
            let start = pick(random, AREA as u32 - 40) as usize;
            let end = start + 1 + pick(random, 40) as usize;
            stale.add(start, end);
            (marks[start], marks[end - 1]) = (true, true);
            for _ in 0..pick(random, 6) {
                take(&mut stale, &mut marks, &Cell::new(0));
            }
        }
    }

    #[test]
    fn two_fronts_cost_no_more_than_their_way() {
        let (mut stale, mut marks, looks) = (Stale::all(AREA), [false; AREA], Cell::new(0));
        for way in 1..AREA / 2 {
            for rank in [AREA / 2 - way, AREA / 2 + way] {
                stale.add(rank, rank + 1);
                marks[rank] = true;
            }
            while take(&mut stale, &mut marks, &looks).is_some() {}
        }
        assert!(looks.get() < 8 * AREA, "{looks:?}");
    }
}
