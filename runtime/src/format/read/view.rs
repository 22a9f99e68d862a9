//! From a grid to a solver that has seen it.

use super::alphabet::{SAFE, is_clue};
use super::grid::Grid;
use crate::clues::MINE;
use crate::format::error::ReadError;
use crate::solver::player::Solver;
use crate::storage::Owned;
use crate::verdict::Verdict;

impl Grid<'_> {
    pub fn view<S: Owned>(&self) -> Result<Solver<S>, ReadError> {
        self.check()?;
        let mut solver =
            Solver::for_paper(self.size).map_err(|error| self.lines.from.place().error(error))?;
        let squares = self.rows().flat_map(|line| self.notation.squares(line));
        for (position, (meaning, _)) in self.size.positions().zip(squares) {
            match meaning {
                SAFE => solver.mark_on_board(position, Verdict::Safe),
                _ if meaning == MINE || is_clue(meaning) => {
                    solver.reveal_on_board(position, meaning);
                }
                _ => {}
            }
        }
        self.header.and_then(|header| header.mines).inspect(|&mines| solver.set_mine_count(mines));
        Ok(solver)
    }
}
