//! Proofs on paper, where nothing opens.

use super::load::Blocking;
use super::prover::{Prover, Safe};
use super::tiles::{BITS, LEFT, MINE_HALF, Tiles, UNDECIDED_HALF};
use super::window::around;
use super::workspace::Workspace;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::size::{Patch, Position, Size};

/// A safe square never shows its clue.
pub(super) struct Blind;

impl Safe for Blind {
    const OPEN: bool = false;
}

/// A paper puzzle's shown clues, and room to reason from them.
pub(crate) struct Shown<'a> {
    /// Nothing is ever decided here. A shown clue is an open square.
    given: Prover<'a>,
    trial: Prover<'a>,
    /// Those of the last trial.
    blocks: Patch,
}

impl Workspace<'_> {
    /// Runs a job on a board with every clue shown.
    pub fn with_shown<T>(
        &mut self,
        size: Size,
        squares: &[i8],
        mut job: impl FnMut(&mut Shown<'_>, &mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_tiles(2 * Tiles::needed(size), |tiles, workspace| {
            let (given, trial) = tiles.split_at_mut(Tiles::needed(size));
            let (mut given, mut trial) = (Prover::new(size, given), Prover::new(size, trial));
            given.load(squares, Blocking::Mines);
            for [bits, ..] in &mut *given.tiles.all {
                *bits &= *bits >> MINE_HALF | !LEFT as u32;
            }
            given.wake_all();
            trial.shut();
            job(&mut Shown { given, trial, blocks: Patch::EMPTY }, workspace)
        })
    }
}

impl Shown<'_> {
    /// Hides a clue if the puzzle is still solvable without it, and tells whether it is.
    #[inline]
    pub fn try_hiding(
        &mut self,
        clue: Position,
        reasoning: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<bool, Failure> {
        let (at, bit) = self.given.tiles.locate(clue);
        self.given.tiles.toggle(at, 1 << bit, UNDECIDED_HALF);
        let is_needless = self.does_without(clue, reasoning, workspace)?;
        if !is_needless {
            self.given.tiles.toggle(at, 1 << bit, UNDECIDED_HALF);
        }
        Ok(is_needless)
    }

    /// Whether easy or medium reasoning decides every square.
    #[inline]
    pub fn is_solvable(&mut self, reasoning: Difficulty) -> bool {
        self.begin_trial(self.given.tiles.blocks().whole());
        self.reason(reasoning, |_| false);
        self.trial.tiles.undecided() == 0
    }

    /// Whether reasoning decides a hidden clue's square and its neighbors. The clue can then tell
    /// nothing, so a puzzle that was solvable with it still is.
    ///
    /// It looks ever farther, until what lies beyond makes no difference.
    #[inline]
    fn does_without(
        &mut self,
        clue: Position,
        reasoning: Difficulty,
        workspace: &mut Workspace<'_>,
    ) -> Result<bool, Failure> {
        let (at, bit) = self.given.tiles.locate(clue);
        let window = self.given.tiles.window(at);
        if window.after_one_clue(false) & around(bit) == 0
            || window.after_hidden(reasoning) & around(bit) == 0
        {
            return Ok(true);
        }
        let (size, all) = (self.given.tiles.size, self.given.tiles.blocks().whole());
        let is_met = |tiles: &Tiles<'_>| tiles.window(at).undecided & around(bit) == 0;
        let mut decides = |shown: &mut Self| {
            Ok::<_, Failure>(
                shown.reason(reasoning, is_met)
                    || (reasoning == Difficulty::Hard
                        && !workspace.complete()?.has_rival(
                            &shown.trial.tiles,
                            shown.blocks,
                            clue,
                        )?),
            )
        };
        let mut reach = 1;
        loop {
            let Patch { top, left, bottom, right } = size.around(clue, reach);
            let blocks = Patch {
                top: top / 4,
                left: left / 4,
                bottom: bottom.div_ceil(4),
                right: right.div_ceil(4),
            };
            if reach > 1 && 2 * blocks.area() > all.area() {
                self.begin_trial(all);
                return decides(self);
            }
            // What these blocks decide alone, the whole proof decides too.
            self.begin_trial(blocks);
            if reach > 1 && self.reason(reasoning, is_met) {
                return Ok(true);
            }
            // What they cannot with all beyond them decided, the whole proof cannot either.
            self.trial.decide_beyond(blocks);
            if !decides(self)? {
                return Ok(false);
            }
            // The search for a rival comes last, since it can run out of room.
            if reach > 1 && reasoning == Difficulty::Hard {
                self.begin_trial(blocks);
                if decides(self)? {
                    return Ok(true);
                }
            }
            reach = 2 * reach + 2;
        }
    }

    #[inline]
    fn begin_trial(&mut self, blocks: Patch) {
        self.trial.shut_blocks(core::mem::replace(&mut self.blocks, blocks));
        self.trial.copy_blocks(&self.given.tiles, None, blocks);
    }

    /// Applies the easy or the medium rules in the trial, and tells whether that meets a goal.
    fn reason(&mut self, reasoning: Difficulty, is_met: impl Fn(&Tiles<'_>) -> bool) -> bool {
        let trial = &mut self.trial;
        if reasoning == Difficulty::Easy {
            trial.apply_one_clue(&mut Blind);
            return is_met(&trial.tiles);
        }
        trial.apply_two_clues_until(&mut Blind, is_met)
    }
}

/// What a square of a paper puzzle is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Clue = 0,
    Blank = 1,
    Mine = 0x11,
}

impl Tiles<'_> {
    #[inline(always)]
    const fn place(&self, (row, col): Position) -> (usize, usize) {
        ((row + 2) / 4 * self.stride + (col + 2) / 4, (row + 2) % 4 * 8 + (col + 2) % 4)
    }

    #[inline(always)]
    pub fn is_undecided(&self, square: Position) -> bool {
        let (tile, bit) = self.place(square);
        self.all[tile][BITS] >> bit & 1 != 0
    }

    /// Before anything is decided.
    #[inline(always)]
    pub fn role(&self, square: Position) -> Role {
        let (tile, bit) = self.place(square);
        match self.all[tile][BITS] >> bit & Role::Mine as u32 {
            0 => Role::Clue,
            1 => Role::Blank,
            _ => Role::Mine,
        }
    }

    #[inline(always)]
    pub fn set_role(&mut self, square: Position, role: Role) {
        let (tile, bit) = self.place(square);
        let bits = &mut self.all[tile][BITS];
        *bits = *bits & !((Role::Mine as u32) << bit) | (role as u32) << bit;
    }
}

impl Prover<'_> {
    /// Decides the squares that the windows of some blocks see past those blocks.
    #[inline]
    fn decide_beyond(&mut self, Patch { top, left, bottom, right }: Patch) {
        let mut decide = |row: usize, col: usize, squares: u32| {
            let tile = row * self.tiles.stride + col;
            let bits = &mut self.tiles.all[tile][BITS];
            *bits = *bits & !squares | (*bits & squares) << MINE_HALF;
            self.wake(row.min(bottom - 1) * self.tiles.stride + col.min(right - 1));
        };
        for col in left..=right {
            decide(top, col, 0x0000_0F0F);
            decide(bottom, col, 0x0F0F_0000);
        }
        for row in top..=bottom {
            decide(row, left, 0x0303_0303);
            decide(row, right, 0x0C0C_0C0C);
        }
    }
}
