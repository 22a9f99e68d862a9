//! Showing every clue of a board, and then hiding each one that is not needed.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::puzzle::NO_CLUE;
use crate::board::generate::generate;
use crate::clues::{MINE, count_clues};
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::plan::PaperPlan;
use crate::proof::blind::Shown;
use crate::proof::workspace::Workspace;
use crate::random::{generator, pick};
use crate::size::Position;

/// The squares that a search may draw in all, beyond four boards. Hard 6x6 puzzles are the rarest, at
/// one draw in 40, and this allows them 7,000.
const MOST_WORK: u32 = 400_000;
const WORK_PER_DRAW: u32 = 16;

/// On a crowded board, moving buried mines can go in a circle.
const MOST_PASSES: u32 = 64;

/// Clues are tried in rounds. Until then, a clue's square holds this plus its round.
const UNTRIED: i8 = 16;
const ROUNDS: i8 = 8;

impl PaperPlan {
    /// Leaves a solution in `squares` and its shown clues in `clues`, and gives their difficulty.
    #[inline]
    pub(super) fn search(
        &self,
        seed: u64,
        squares: &mut [i8],
        clues: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<Difficulty, Failure> {
        let reasoning = self.difficulty.unwrap_or(Difficulty::Medium);
        if reasoning == Difficulty::Hard {
            workspace.complete()?;
        }
        let (size, random) = (self.board.size, &mut generator(seed));
        let area = size.area() as u32;
        let mut work_left = 4 * area + MOST_WORK;
        loop {
            generate(squares, &self.board, random.next_u64());
            let mut passes = 0;
            while passes < MOST_PASSES && self.free_buried_mines(squares, random) {
                work_left = work_left.checked_sub(area / 8 + 1).ok_or(Failure::NoPuzzle)?;
                passes += 1;
            }
            if passes == MOST_PASSES {
                continue;
            }
            self.choose_rounds(squares, clues, random);
            let difficulty = workspace.with_shown(size, squares, |shown, workspace| {
                self.hide_needless(clues, squares, shown, workspace)?;
                let weaker = if reasoning == Difficulty::Hard {
                    Difficulty::Medium
                } else {
                    Difficulty::Easy
                };
                Ok(if reasoning == weaker || shown.is_solvable(weaker) {
                    weaker
                } else {
                    reasoning
                })
            })?;
            if self.difficulty.is_none_or(|wanted| wanted == difficulty) {
                return Ok(difficulty);
            }
            work_left =
                work_left.checked_sub(area + WORK_PER_DRAW).ok_or(Failure::OnlyEasierPuzzles)?;
        }
    }

    /// Moves each mine that no clue could touch, and tells whether there was one.
    #[inline]
    fn free_buried_mines(&self, squares: &mut [i8], random: &mut Pcg64Mcg) -> bool {
        let (size, mut has_moved, mut at) = (self.board.size, false, 0);
        while at < squares.len() {
            let is_mine = |position| squares[size.index(position)] == MINE;

            if squares[at] == MINE && size.around(size.position(at), 1).positions().all(is_mine) {
                let mut target = at;
                while squares[target] == MINE {
                    target = pick(random, size.area() as u32) as usize;
                }
                squares.swap(at, target);
                has_moved = true;
            }
            at += 1;
        }
        if has_moved {
            for square in &mut *squares {
                *square = (*square).min(0);
            }
            count_clues(squares, size);
        }
        has_moved
    }

    /// Clues that tell little go early, which leaves fewer in the end: those on the border, and in an
    /// easy puzzle also those from 1 to 3.
    #[inline]
    fn choose_rounds(&self, squares: &[i8], clues: &mut [i8], random: &mut Pcg64Mcg) {
        let (size, is_easy) = (self.board.size, self.difficulty == Some(Difficulty::Easy));
        let is_inside =
            |(row, col): Position| 0 < row && row + 1 < size.rows && 0 < col && col + 1 < size.cols;
        for ((position, &square), clue) in size.positions().zip(squares).zip(clues) {
            let delays =
                i8::from(is_inside(position)) + i8::from(is_easy && !matches!(square, 1..=3));
            *clue =
                if square == MINE { NO_CLUE } else { UNTRIED + pick(random, 4) as i8 + 2 * delays };
        }
    }

    /// Reasoning never gains from having fewer clues, so one that was needed once is needed for good.
    #[inline]
    fn hide_needless(
        &self,
        clues: &mut [i8],
        squares: &[i8],
        shown: &mut Shown<'_>,
        workspace: &mut Workspace<'_>,
    ) -> Result<(), Failure> {
        let reasoning = self.difficulty.unwrap_or(Difficulty::Medium);
        for untried in UNTRIED..UNTRIED + ROUNDS {
            let mut at = 0;
            while at < clues.len() {
                if clues[at] == untried {
                    let is_hidden =
                        shown.try_hiding(self.board.size.position(at), reasoning, workspace)?;
                    clues[at] = if is_hidden { NO_CLUE } else { squares[at] };
                }
                at += 1;
            }
        }
        Ok(())
    }
}
