//! A paper puzzle from its clues alone.

use super::puzzle::{NO_CLUE, PaperBuf};
use crate::board::squares::BoardBuf;
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::solver::deduction::Reason;
use crate::solver::knowledge::Known;
use crate::solver::player::SolverBuf;
use crate::verdict::{Stuck, Verdict};

/// The puzzle of the clues that a solver has seen, which alone must leave one solution.
impl TryFrom<SolverBuf> for PaperBuf {
    type Error = Error;

    fn try_from(seen: SolverBuf) -> Result<Self, Error> {
        let clues = seen.squares().map(|(_, known)| known.clue());
        let (mut solver, mut difficulty) =
            (SolverBuf::with_clues(seen.size(), clues, None)?, Difficulty::Easy);
        let refusal = |stuck| match stuck {
            Stuck::GuessNeeded => Error::SeveralSolutions,
            Stuck::Contradiction => Error::NoSolution,
            Stuck::WorkLimit => Error::WorkLimit,
        };
        // Each step has the simplest reason there is, so the hardest of them is the difficulty.
        while let Some(step) = solver.step().map_err(refusal)? {
            difficulty = difficulty.max(match step.reason() {
                Reason::Clue(_) => Difficulty::Easy,
                Reason::TwoClues(_) => Difficulty::Medium,
                _ => Difficulty::Hard,
            });
        }
        let is_mine = |position| solver.get(position) == Some(Known::Decided(Verdict::Mine));
        let solution = BoardBuf::from_fn(solver.size(), is_mine)?;
        let mut clues = solution.clone();
        for ((_, known), clue) in solver.squares().zip(&mut clues.0.squares) {
            *clue = known.clue().unwrap_or(NO_CLUE);
        }
        Ok(Self { solution, clues, difficulty })
    }
}
