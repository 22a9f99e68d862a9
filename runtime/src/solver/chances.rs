//! The chance of a mine on each square.

use alloc::vec::Vec;

use super::knowledge::{Knowledge, Known, Rule};
use super::player::Solver;
use super::rules::one_clue;
use crate::count::odds;
use crate::count::room::{Growing, Halt, Room};
use crate::count::view::positions;
use crate::size::Position;
use crate::storage::Storage;
use crate::verdict::{Stuck, Verdict};

impl<S: Storage> Solver<S> {
    /// The chance that each square is a mine, row after row, or `None` for an open square. Every
    /// layout that fits counts equally. A chance is 0 or 1 only when that is certain.
    ///
    /// # Errors
    ///
    /// The position contradicts itself, or the work limit is reached.
    pub fn probabilities(&self) -> Result<Vec<Option<f64>>, Stuck> {
        let (squares, progress) =
            (&mut self.squares.as_slice().to_vec(), &mut self.progress.clone());
        Ok(Knowledge { size: self.size(), squares, progress }.chances()?)
    }

    /// The first hidden square of those least likely to be a mine, and that chance. It is `None`
    /// if all are mines.
    ///
    /// # Errors
    ///
    /// As for [`probabilities`](Self::probabilities).
    pub fn safest_guess(&self) -> Result<Option<(Position, f64)>, Stuck> {
        let squares = self.size().positions().zip(self.probabilities()?);
        let hidden = squares.filter_map(|(position, chance)| Some((position, chance?)));
        Ok(hidden.filter(|&(_, chance)| chance < 1.0).min_by(|a, b| a.1.total_cmp(&b.1)))
    }
}

impl Knowledge<'_> {
    fn chances(&mut self) -> Result<Vec<Option<f64>>, Halt> {
        // What one clue settles is cheap to find, and splits the frontier into smaller parts.
        while let Some(clue) = self.first_stale(Rule::OneClue) {
            self.mark_fresh(clue, Rule::OneClue);
            if let Some(need) = self.need(clue)?
                && let Some(verdict) = one_clue(need)
            {
                self.record(positions(clue, need.undecided), verdict);
            }
        }
        self.check_count()?;
        (&mut Growing::<Vec<i8>>::new() as &mut dyn Room).run(self.size, |words| {
            let (parts, mut frontier) = (self.parts(words)?.0, Vec::new());
            frontier.reserve(parts.squares);
            let left = (
                self.progress.undecided,
                self.progress.knows_count.then_some(self.progress.mines_left),
            );
            let elsewhere =
                odds::chances(parts, left, &mut |square, chance| frontier.push((square, chance)))?;
            let chance = |&byte: &i8| match Known::from_byte(byte) {
                Known::Undecided => Some(elsewhere),
                Known::Decided(verdict) => Some(f64::from(verdict == Verdict::Mine)),
                Known::Open(_) => None,
            };
            let mut chances: Vec<_> = self.squares.iter().map(chance).collect();
            for (square, chance) in frontier {
                chances[self.size.index(square)] = Some(chance);
            }
            Ok(chances)
        })
    }
}
