//! From a grid to a solver that has seen it.

use core::str::FromStr;

use super::alphabet::{CLUES, SAFE, is_clue};
use super::board::only_entry;
use super::exact::mine;
use super::grid::Grid;
use crate::clues::MINE;
use crate::format::error::ReadError;
use crate::format::names::Format;
use crate::solver::knowledge::Known;
use crate::solver::player::Solver;
use crate::storage::Owned;
use crate::verdict::Verdict;

const NUMBERED: &str = "these digits number the rows or the columns, and are no clues; remove them";

/// Reads the player's view in the `mine` format, or as a grid of clues.
impl<S: Owned> FromStr for Solver<S> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only_entry(text, &CLUES, |lines, titles| {
            let grid = if mine::starts_here(lines) {
                Some(mine::take(lines)?)
            } else {
                Grid::take(lines, titles, &CLUES, Format::Grid)?
            };
            let is_game = grid
                .as_ref()
                .is_some_and(|grid| grid.header.is_some_and(|header| header.mines.is_some()));
            grid.map(|grid| Ok(grid.view()?.in_play(is_game))).transpose()
        })
    }
}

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
        // No layout fits such a line, since its last clue is in a corner.
        let counts_up = |len: usize, (down, right): (usize, usize), first: i8| {
            let shows =
                |at| solver.get((at * down, at * right)) == Some(Known::Open(first + at as i8));
            (3..=9).contains(&len) && (0..len).all(shows)
        };
        if (0..2).any(|first| {
            counts_up(self.size.cols, (0, 1), first) || counts_up(self.size.rows, (1, 0), first)
        }) {
            return Err(self.lines.from.place().error(NUMBERED));
        }
        Ok(solver)
    }
}
