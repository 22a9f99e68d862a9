//! Reasoning from the clues near one. On paper, clues lie all over the board, so one part is often too
//! wide to count through, while each step needs only a few of them.

use super::complete::{Finding, explain};
use super::knowledge::{Knowledge, Round};
use crate::count::diagram::Diagram;
use crate::count::room::{Halt, Room};
use crate::count::view::Filtered;
use crate::rating::Stall;
use crate::size::Position;

/// The most words for the diagram around one clue, and for all that are made in vain.
const MOST_WORDS: usize = 1 << if usize::BITS < 32 { 13 } else { 19 };
const MOST_WORDS_IN_VAIN: u32 = 1 << 25;
/// A look costs about this much beyond its words.
const WORDS_PER_LOOK: u32 = 256;
/// Each is how far a look reaches, once a whole round with the one before has found nothing.
const REACHES: [usize; 6] = [2, 3, 4, 6, 8, 11];

impl Knowledge<'_> {
    /// [`step`](Self::step), which turns to nearby clues if a part is too wide. On paper, it begins there.
    #[inline]
    pub fn step_with_nearby(
        &mut self,
        strongest: Stall,
        room: &mut dyn Room,
    ) -> Result<Option<Finding>, Halt> {
        if !self.progress.is_paper || self.by_simple_rules()?.is_some() {
            match self.step(strongest, room) {
                Err(Halt::WorkLimit) => {}
                found => return found,
            }
        }
        match self.by_nearby_clues(room)? {
            Some(found) => {
                self.record_finding(found, room);
                Ok(Some(found))
            }
            None if self.progress.is_paper => self.step(strongest, room),
            None => Err(Halt::WorkLimit),
        }
    }

    /// A deduction that needs no whole part. If there is none, those may still have one.
    #[inline]
    pub fn by_nearby_clues(&mut self, room: &mut dyn Room) -> Result<Option<Finding>, Halt> {
        let Round { mut next, reach, .. } = self.progress.round;
        // A puzzle is worth the wait for each step, and a game only once.
        if self.progress.is_paper {
            self.progress.round.in_vain = 0;
        }
        for (level, &reach) in (0..).zip(&REACHES).skip(reach.into()) {
            for _ in 0..self.size.area() {
                let clue = self.size.position(next);
                if self.need(clue)?.is_some() {
                    let (found, words) = room
                        .run(self.size, |words| self.look(clue, reach, words))
                        .or_else(skip_if_no_room)?;
                    if found.is_some() {
                        // Far looks are slow and rarely needed, so the next search begins nearer.
                        (self.progress.round.next, self.progress.round.reach) =
                            (next, level.min(2));
                        return Ok(found);
                    }
                    let in_vain = &mut self.progress.round.in_vain;
                    *in_vain = in_vain.saturating_add(words as u32 + WORDS_PER_LOOK);
                    if *in_vain > MOST_WORDS_IN_VAIN {
                        return Ok(None);
                    }
                }
                next = if next + 1 < self.size.area() { next + 1 } else { 0 };
            }
            if reach >= self.size.rows.max(self.size.cols) {
                break;
            }
        }
        Ok(None)
    }

    /// Also gives the words that it took.
    #[inline]
    fn look(
        &self,
        center: Position,
        reach: usize,
        words: &mut [u32],
    ) -> Result<(Option<Finding>, usize), Halt> {
        let patch = self.size.around(center, reach);
        let (nearby, len) = (
            Filtered { view: self, sees: &|clue| patch.contains(clue) },
            words.len().min(MOST_WORDS),
        );
        let diagram = match Diagram::build(&nearby, center, &mut words[..len]) {
            Err(Halt::NoRoom) if len == MOST_WORDS => return Ok((None, len)),
            Err(Halt::WorkLimit) => return Ok((None, len)),
            diagram => diagram?.0,
        };
        let (target, len) = (diagram.certain().min_by_key(|&(_, verdict)| verdict), diagram.len());
        Ok((target.map(|target| explain(&nearby, target, words)).transpose()?, len))
    }
}

/// Another look, or a whole part's outline, may still fit.
#[inline]
fn skip_if_no_room(halt: Halt) -> Result<(Option<Finding>, usize), Halt> {
    if halt == Halt::NoRoom { Ok((None, 0)) } else { Err(halt) }
}
