//! Mending a board where reasoning sticks, for boards too dense or too large to wait for.
//!
//! At the first place that is stuck, the fewest squares are flipped that leave one clue with only
//! mines or only safe squares around it, and reasoning goes on. Each mend leans towards the count
//! asked for, so mines are added about as often as they are removed, and none are pushed ahead to
//! pile up at the border.

use super::candidate::{Candidate, WORK_PER_MEND};
use crate::clues::MINE;
use crate::difficulty::Difficulty;
use crate::error::Failure;
use crate::proof::prover::Prover;
use crate::proof::tiles::Tiles;
use crate::proof::window::{BLOCK, Mask, around, bits, grow};
use crate::random::pick;

impl Candidate<'_, '_> {
    /// Flips squares until reasoning reaches them all, and then restores the count. That can
    /// spoil earlier steps, so the board is not proven yet. Gives `false` to abandon the board.
    #[inline]
    pub(super) fn repair(&mut self, prover: &mut Prover<'_>) -> Result<bool, Failure> {
        let (mut surplus, mut mends) = (0, 0_u32);
        prover.watch();
        while let Some((at, walls)) = prover.find(obstacle) {
            if !self.spend(WORK_PER_MEND) {
                return Ok(false);
            }
            let squares = self.choose_flips(&prover.tiles, at, walls, surplus);
            prover.flip(at, squares);
            for bit in bits(squares) {
                surplus += self.flip(prover.tiles.size.index(prover.tiles.position(at, bit)));
            }
            // Complete reasoning looks at the whole frontier, so it is asked ever more rarely.
            mends += 1;
            let limit = if mends.is_power_of_two() { Difficulty::Hard } else { Difficulty::Medium };
            prover.reason(self.plan.strongest().min(limit), self.workspace)?;
        }
        if !prover.tiles.is_solved() {
            return Ok(false);
        }
        self.restore_count(surplus);
        Ok(true)
    }

    #[inline]
    fn choose_flips(&mut self, tiles: &Tiles<'_>, at: usize, walls: Mask, surplus: isize) -> Mask {
        let window = tiles.window(at);
        if window.live_clues() == 0 {
            let wall = bits(walls).nth(pick(&mut self.random, walls.count_ones()) as usize);
            return wall.map_or(0, |bit| 1 << bit);
        }
        // Mines on the border are in nobody's way, so they would collect there without this lean.
        let near_border = tiles.on_board(at) != Mask::MAX;
        let remove = surplus + pick(&mut self.random, 2) as isize + near_border as isize > 0;
        let flippable = window.undecided & if remove { window.mines } else { !window.mines };
        let choices = bits(window.live_clues()).map(|clue| around(clue) & flippable);
        choices.min_by_key(|squares| squares.count_ones()).unwrap_or(0)
    }

    /// Flips random squares anywhere but around the start.
    #[inline]
    fn restore_count(&mut self, mut surplus: isize) {
        let plan = self.plan.board;
        while surplus != 0 {
            let index = pick(&mut self.random, self.squares.len() as u32) as usize;
            let helps = (self.squares[index] == MINE) == (surplus > 0);
            if helps && !plan.clear.contains(plan.size.position(index)) {
                surplus += self.flip(index);
            }
        }
    }
}

/// The decided squares next to the undecided safe ones of a window's block, if there are any. Where
/// the window has no live clue, they are mines that wall the way.
#[inline]
fn obstacle(tiles: &Tiles<'_>, at: usize) -> Option<Mask> {
    let window = tiles.window(at);
    let decided = grow(window.undecided & !window.mines & BLOCK) & !window.undecided;
    let walls = if decided == 0 { 0 } else { decided & tiles.on_board(at) };
    (walls != 0).then_some(walls)
}
