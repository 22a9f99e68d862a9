//! Drawing boards until one is proven.
//!
//! Every choice here is part of what a seed means. Choices depend only on where reasoning ends,
//! never on the order in which it worked.

use super::candidate::Candidate;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::place::steps::place_exactly;
use crate::plan::PuzzlePlan;
use crate::proof::prover::Prover;
use crate::proof::tiles::Tiles;
use crate::proof::workspace::Workspace;
use crate::random::generator;

/// Repairs can undo one another for ever, so a draw is abandoned after this many.
const REPAIRS_PER_DRAW: u32 = 64;

/// The work allowed, in units of about one window solved. It is set so that a hopeless request
/// fails within 2 s in the unoptimised build that macros run in. It decides which strips are
/// joined from pieces, so for those it can never change, and nor can the cost of any step.
const FIXED_WORK: u32 = 400_000;
const WORK_PER_WINDOW: u32 = 64;
/// A request that is sure to succeed gets about 500 draws of a large board, though it needs few.
const SURE_WORK_PER_WINDOW: u32 = 12_800;

/// A failed draw costs this much more for each window past the first so many, so that a hopeless
/// request for a large board ends after a few.
const SURCHARGE: u32 = 24;
const FREE_WINDOWS: u32 = 1024;

impl PuzzlePlan {
    /// Leaves the mines of a proven board in `squares`, and gives its difficulty.
    #[inline]
    pub(super) fn draw_and_repair(
        &self,
        seed: u64,
        squares: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Difficulty, Failure> {
        let per_window = if self.is_sure() { SURE_WORK_PER_WINDOW } else { WORK_PER_WINDOW };
        let work_left = (Tiles::windows(self.board.size) as u32)
            .saturating_mul(per_window)
            .saturating_add(FIXED_WORK);
        workspace.with_prover(self.board.size, |prover, workspace| {
            Candidate { plan: self, squares, random: generator(seed), work_left, workspace }
                .search(prover)
        })
    }

    /// How many draws are taken as they come, before draws are repaired.
    ///
    /// Waiting for a solvable draw makes every such board equally likely, but only pays on boards
    /// like the presets: no larger than 16x32, and with up to 21% mines. On those, 1,024 draws all
    /// fail with a chance below 10^-40. One difficulty can be much rarer, so it gets fewer.
    #[inline]
    fn plain_draws(&self) -> u32 {
        let area = self.board.size.area() as u32;
        match (area <= 512 && self.mines as u32 * 100 <= area * 21, self.difficulty) {
            (false, _) => 0,
            (true, Some(_)) => 64,
            (true, None) => 1024,
        }
    }

    /// Whether a good share of the draws succeed at any difficulty: the board is at least 9x9, with
    /// from a ninth to a quarter of its squares mined.
    #[inline]
    pub(super) fn is_sure(&self) -> bool {
        let (size, mines) = (self.board.size, self.mines as u32);
        size.rows.min(size.cols) >= 9
            && (4 * mines..=9 * mines + 3).contains(&(size.area() as u32 + 3))
    }
}

impl Candidate<'_, '_> {
    #[inline]
    fn search(&mut self, prover: &mut Prover<'_>) -> Result<Difficulty, Failure> {
        let plan = self.plan;
        let mut plain_draws = plan.plain_draws();
        let mut failure = Failure::NoPuzzle;
        while self.work_left > 0 {
            place_exactly(self.squares, &plan.board, plan.mines, &mut self.random);
            let mut solved = self.prove(prover, plain_draws > 0)?;
            if plain_draws > 0 {
                plain_draws -= 1;
            } else {
                for _ in 0..REPAIRS_PER_DRAW {
                    if solved.is_some() || !self.repair(prover)? {
                        break;
                    }
                    solved = self.prove(prover, false)?;
                }
            }
            match solved {
                Some(found) if plan.difficulty.is_none_or(|wanted| wanted == found) => {
                    return Ok(found);
                }
                Some(_) => failure = Failure::OnlyEasierPuzzles,
                None => {}
            }
            self.spend(
                (prover.tiles.end() as u32).saturating_sub(FREE_WINDOWS).saturating_mul(SURCHARGE),
            );
        }
        Err(failure)
    }
}
