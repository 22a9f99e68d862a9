//! Reasoning from many clues and from the mine count, and probabilities.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::deduction::Squares;
use super::sheet::{Known, Sheet, positions};
use super::{Deduction, Reason, Stuck, Verdict};
use crate::Position;
use crate::count::{BoardOdds, Clues, Layouts, Odds};

/// A reason with more clues than this is beyond reading, so trimming it is not worth the time.
const MOST_CLUES_TO_TRIM: usize = 64;

impl Sheet<'_> {
    /// Whatever still follows once the simple rules have nothing to say.
    pub fn by_all_clues(&mut self) -> Result<Option<Deduction>, Stuck> {
        loop {
            while let Some(lead) = self.notes.leads.last() {
                if let Some(deduction) = self.by_these_clues(lead)? {
                    return Ok(Some(deduction));
                }
                self.notes.leads.pop();
            }
            let layouts = self.layouts(self.size.positions())?;
            let fruitful =
                layouts.parts().iter().filter(|part| layouts.certain_in(part).next().is_some());
            self.notes.leads.extend(fruitful.map(|part| layouts.clues_in(part)));
            self.notes.leads.sort_by_key(|lead| Reverse(lead.len()));
            if self.notes.leads.is_empty() {
                return self.by_mine_count(&layouts);
            }
        }
    }

    fn by_these_clues(&self, clues: &[Position]) -> Result<Option<Deduction>, Stuck> {
        let Some(&(target, verdict)) =
            self.certain(clues)?.iter().min_by_key(|(_, verdict)| *verdict)
        else {
            return Ok(None);
        };
        let mut clues = self.fewest_clues(clues.to_vec(), target);
        clues.sort_unstable();
        let certain = self.certain(&clues)?.into_iter().filter(|(_, other)| *other == verdict);
        let mut squares: Vec<_> = certain.map(|(square, _)| square).collect();
        squares.sort_unstable();
        Ok(Some(Deduction {
            squares: Squares::Many(squares),
            verdict,
            reason: Reason::Clues(clues),
        }))
    }

    /// Drops the clues that the verdict on `target` does not need, the farthest first.
    fn fewest_clues(&self, mut clues: Vec<Position>, target: Position) -> Vec<Position> {
        let settle = |clues: &[Position]| {
            self.certain(clues)
                .is_ok_and(|certain| certain.iter().any(|(square, _)| *square == target))
        };
        clues.sort_by_key(|(row, col)| row.abs_diff(target.0) + col.abs_diff(target.1));
        let mut nearest = 4;
        while nearest < clues.len() && !settle(&clues[..nearest]) {
            nearest *= 2;
        }
        clues.truncate(nearest);
        if clues.len() <= MOST_CLUES_TO_TRIM {
            for index in (0..clues.len()).rev() {
                let clue = clues.remove(index);
                if !settle(&clues) {
                    clues.insert(index, clue);
                }
            }
        }
        clues
    }

    fn by_mine_count(&self, layouts: &Layouts) -> Result<Option<Deduction>, Stuck> {
        let left = self.notes.mines_left;
        let Some(odds) = layouts.odds_if_count_matters(self.notes.undecided, left)? else {
            return Ok(None);
        };
        let verdicts = self.for_every_square(odds, Odds::verdict, |_| None);
        Ok(verdicts.iter().flatten().min().map(|&verdict| {
            let squares =
                self.size.positions().zip(&verdicts).filter(|(_, other)| **other == Some(verdict));
            let squares = Squares::Many(squares.map(|(square, _)| square).collect());
            Deduction { squares, verdict, reason: Reason::MineCount { left } }
        }))
    }

    pub fn probabilities(&mut self) -> Result<Vec<Option<f64>>, Stuck> {
        // What one clue settles is cheap to find, and splits the frontier into smaller parts.
        while let Some(deduction) = self.by_one_clue()? {
            self.record(&deduction);
        }
        self.check_count()?;
        let odds = self
            .layouts(self.size.positions())?
            .odds(self.notes.undecided, self.notes.mines_left)?;
        let certain = |known| match known {
            Known::Decided(verdict) => Some(f64::from(verdict == Verdict::Mine)),
            _ => None,
        };
        Ok(self.for_every_square(odds, |odds| Some(odds.probability()), certain))
    }

    fn for_every_square<T: Copy>(
        &self,
        odds: BoardOdds,
        undecided: impl Fn(Odds) -> T,
        otherwise: impl Fn(Known) -> T,
    ) -> Vec<T> {
        let mut values = vec![undecided(odds.elsewhere); self.size.area()];
        for (value, known) in
            values.iter_mut().zip(self.squares.iter().map(|&byte| Known::from_byte(byte)))
        {
            if known != Known::Undecided {
                *value = otherwise(known);
            }
        }
        for (square, odds) in odds.frontier {
            values[self.size.index(square)] = undecided(odds);
        }
        values
    }

    fn certain(&self, clues: &[Position]) -> Result<Vec<(Position, Verdict)>, Stuck> {
        let layouts = self.layouts(clues.iter().copied())?;
        Ok(layouts.parts().iter().flat_map(|part| layouts.certain_in(part)).collect())
    }

    /// The layouts that satisfy those of these squares that are live clues.
    fn layouts(&self, squares: impl Iterator<Item = Position>) -> Result<Layouts, Stuck> {
        let mut clues = Clues::new(self.size);
        for square in squares {
            if let Some(need) = self.need(square)? {
                clues.add(square, need.lacks as u8, positions(square, need.undecided));
            }
        }
        Layouts::new(clues)
    }
}
