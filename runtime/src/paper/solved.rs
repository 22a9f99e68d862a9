//! A paper puzzle from its clues alone.

use super::puzzle::{NO_CLUE, PaperBuf};
use crate::board::squares::BoardBuf;
use crate::difficulty::Difficulty;
use crate::solver::deduction::Reason;
use crate::solver::knowledge::Known;
use crate::solver::player::SolverBuf;
use crate::verdict::{Stuck, Verdict};

impl PaperBuf {
    /// Each step has the simplest reason there is, so the hardest of them is the difficulty.
    /// A paper solver ends without an error only when every square is decided.
    pub(crate) fn solved_by(mut solver: SolverBuf) -> Result<Self, Stuck> {
        let mut difficulty = Difficulty::Easy;
        while let Some(step) = solver.step()? {
            difficulty = difficulty.max(match step.reason() {
                Reason::Clue(_) => Difficulty::Easy,
                Reason::TwoClues(_) => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
        }
        let is_mine = |position| solver.get(position) == Some(Known::Decided(Verdict::Mine));
        let solution =
            BoardBuf::from_fn(solver.size(), is_mine).expect("a `Vec` can have any size");
        let mut clues = solution.clone();
        for ((_, known), clue) in solver.squares().zip(&mut clues.0.squares) {
            *clue = if let Known::Open(shown) = known { shown } else { NO_CLUE };
        }
        Ok(Self { solution, clues, difficulty })
    }
}
