//! Playing ordinary boards until one comes to a view of the kind asked for.
//!
//! Every choice here is part of what a seed means, and depends only on where reasoning ends.

use super::posed::{CERTAIN_MINE, CERTAINLY_SAFE};
use crate::clues::{MINE, count_clues};
use crate::difficulty::Difficulty;
use crate::error::{Error, Failure};
use crate::needs::Needs;
use crate::paper::puzzle::NO_CLUE;
use crate::place::steps::place_exactly;
use crate::plan::ProblemPlan;
use crate::proof::stalls::Solve;
use crate::proof::tiles::Tiles;
use crate::proof::workspace::Workspace;
use crate::random::{generator, pick};

/// The windows that a search may play through, so that a hopeless one ends within 2 s in a macro.
const MOST_WORK: u32 = 2_000_000;
const WORK_PER_DRAW: u32 = 8;
const FEWEST_DRAWS: u32 = 16;
/// Views with fewer open squares would repeat from seed to seed. Small boards ask for a third.
const FEWEST_OPEN: usize = 21;

impl ProblemPlan {
    /// Leaves a board in `squares`, and its view and key in `notes`.
    #[inline]
    pub(super) fn search(
        &self,
        seed: u64,
        squares: &mut [i8],
        notes: &mut [i8],
        workspace: &mut Workspace<'_>,
    ) -> Result<(), Error> {
        workspace.complete()?;
        let (size, random) = (self.board.size, &mut generator(seed));
        let draws = FEWEST_DRAWS.max(MOST_WORK / (Tiles::windows(size) as u32 + WORK_PER_DRAW));
        let safe = size.area() - self.mines;
        let fewest = FEWEST_OPEN.min(safe / 3);
        let is_found = workspace.with_solves(size, |[played, fresh], workspace| {
            for _ in 0..draws {
                place_exactly(squares, &self.board, self.mines, random);
                let aim = fewest + pick(random, (safe - fewest) as u32) as usize;
                let opened = self.play_to(aim, squares, played, workspace)?;
                let Some(opened) = opened.filter(|&opened| opened >= fewest) else { continue };
                // With no view that far in, the last one will do. A guess is where play ends anyway.
                if opened < aim && self.needs != Needs::Guess {
                    self.play_to(opened, squares, played, workspace)?;
                }
                count_clues(squares, size);
                fresh.begin_from_view(squares, &mut played.prover);
                if fresh.judge(workspace)? == Some(self.needs) {
                    return write_notes(fresh, squares, notes, workspace).map(|()| true);
                }
            }
            Ok(false)
        })?;
        if is_found { Ok(()) } else { Err(Error::NoProblem) }
    }

    /// Plays to the first view of the kind that has `aim` open squares or more, and counts those. If
    /// there is none, it counts those of the last such view.
    #[inline]
    fn play_to(
        &self,
        aim: usize,
        squares: &[i8],
        solve: &mut Solve<'_>,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<usize>, Failure> {
        let strongest =
            if self.needs <= Needs::Pair { Difficulty::Medium } else { Difficulty::Hard };
        let (mut last, mut in_waves) = (None, 0);
        solve.begin(squares, self.start);
        while !solve.waiting.is_empty() && last < Some(aim) {
            if self.needs == Needs::Easy {
                let before = solve.stalls;
                in_waves += solve.open_wave(strongest, workspace)? as usize;
                if solve.stalls == before && !solve.waiting.is_empty() {
                    last = Some(in_waves);
                }
            } else if solve.play_to_stall(strongest, workspace)?.map(Needs::from)
                == Some(self.needs)
            {
                last = Some(solve.prover.tiles.opened());
            }
        }
        let tiles = &solve.prover.tiles;
        Ok(if self.needs == Needs::Guess && !tiles.is_solved() {
            Some(tiles.opened())
        } else {
            last
        })
    }
}

/// Notes the open squares of a view that has been judged, and all that is certain of the others.
#[inline]
pub(super) fn write_notes(
    solve: &mut Solve<'_>,
    squares: &[i8],
    notes: &mut [i8],
    workspace: &mut Workspace<'_>,
) -> Result<(), Failure> {
    solve.decide_all(workspace)?;
    let (tiles, mut index) = (&solve.prover.tiles, 0);
    while index < squares.len() {
        let (row, col) = tiles.size.position(index);
        let (at, bit) = tiles.locate((row, col));
        // The rest of the block's row is in the same window.
        let (window, len) = (tiles.window(at), (tiles.size.cols - col).min(4));
        let (undecided, hidden, end) =
            (window.undecided >> bit, !window.open() >> bit, index + len);
        let mut mask = 1;
        while index < end {
            let certain = if squares[index] == MINE { CERTAIN_MINE } else { CERTAINLY_SAFE };
            let note = if undecided & mask == 0 { certain } else { NO_CLUE };
            notes[index] = if hidden & mask == 0 { squares[index] } else { note };
            (index, mask) = (index + 1, mask << 1);
        }
    }
    Ok(())
}
