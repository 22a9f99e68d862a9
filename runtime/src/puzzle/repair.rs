//! Mending a board where reasoning sticks, for boards too dense or too large to wait for.
//!
//! At the first place that is stuck, the fewest squares are flipped that leave one clue with only
//! mines or only safe squares around it, and reasoning goes on. Each mend leans towards the count
//! asked for, so mines are added about as often as they are removed, and none are pushed ahead to
//! pile up at the border.

use rand_core::Rng;

use super::search::Search;
use crate::error::Failure;
use crate::proof::Field;
use crate::proof::window::{BLOCK, Squares, around, bits, grow};
use crate::random::below;
use crate::{Difficulty, MINE};

const WORK_PER_MEND: u32 = 6;

impl Search<'_> {
    /// Flips squares until reasoning reaches them all, and then restores the count. That can
    /// spoil earlier steps, so the board is not proven yet. Gives `false` to abandon the board.
    pub(super) fn repair(&mut self, field: &mut Field<'_>) -> Result<bool, Failure> {
        let (mut surplus, mut mends) = (0, 0_u32);
        field.watch();
        while let Some((at, walls)) = field.find(obstacle) {
            if !self.spend(WORK_PER_MEND) {
                return Ok(false);
            }
            let squares = self.choose_flips(field, at, walls, surplus);
            field.flip(at, squares);
            for bit in bits(squares) {
                surplus += self.flip(field.size.index(field.position(at, bit)));
            }
            // Complete reasoning looks at the whole frontier, so it is asked ever more rarely.
            mends += 1;
            let limit = if mends.is_power_of_two() { Difficulty::Hard } else { Difficulty::Medium };
            field.reason(self.request.strongest().min(limit))?;
        }
        if !field.is_solved() {
            return Ok(false);
        }
        self.restore_count(surplus);
        Ok(true)
    }

    fn choose_flips(
        &mut self,
        field: &Field<'_>,
        at: usize,
        walls: Squares,
        surplus: isize,
    ) -> Squares {
        let window = field.window(at);
        if window.live_clues() == 0 {
            let wall = bits(walls).nth(self.draw(walls.count_ones()) as usize);
            return wall.map_or(0, |bit| 1 << bit);
        }
        // Mines on the border are in nobody's way, so they would collect there without this lean.
        let near_border = field.on_board(at) != Squares::MAX;
        let remove = surplus + self.draw(2) as isize + near_border as isize > 0;
        let flippable = window.undecided & if remove { window.mines } else { !window.mines };
        let choices = bits(window.live_clues()).map(|clue| around(clue) & flippable);
        choices.min_by_key(|squares| squares.count_ones()).unwrap_or(0)
    }

    /// Flips random squares anywhere but around the start.
    fn restore_count(&mut self, mut surplus: isize) {
        let plan = self.request.plan;
        while surplus != 0 {
            let index = self.draw(self.squares.len() as u32) as usize;
            let helps = (self.squares[index] == MINE) == (surplus > 0);
            if helps && !plan.clear.contains(plan.size.position(index)) {
                surplus += self.flip(index);
            }
        }
    }

    /// Flips a square, and gives the change in the number of mines.
    fn flip(&mut self, index: usize) -> isize {
        self.squares[index] ^= MINE;
        if self.squares[index] == MINE { 1 } else { -1 }
    }

    fn draw(&mut self, bound: u32) -> u32 {
        loop {
            if let Some(choice) = below(bound, self.random.next_u64() as u32) {
                return choice;
            }
        }
    }
}

/// The decided squares next to the undecided safe ones of a window's block, if there are any. Where
/// the window has no live clue, they are mines that wall the way.
fn obstacle(field: &Field<'_>, at: usize) -> Option<Squares> {
    let window = field.window(at);
    let decided = grow(window.undecided & !window.mines & BLOCK) & !window.undecided;
    let walls = if decided == 0 { 0 } else { decided & field.on_board(at) };
    (walls != 0).then_some(walls)
}
