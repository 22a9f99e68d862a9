//! What a player sees, as rows of a number or null.

use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::squares::BoardBuf;
use crate::format::error::Cause;
use crate::format::record::Record;
use crate::needs::Needs;
use crate::paper::puzzle::{PaperBuf, PaperPuzzle};
use crate::problem::posed::ProblemBuf;
use crate::size::Size;
use crate::solver::knowledge::Known;
use crate::solver::player::{Solver, SolverBuf};
use crate::storage::{Owned, Storage};

pub type Clues = Vec<Vec<Option<i8>>>;

/// The same key as in the `json` format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Paper")]
struct StoredPaper {
    clues: Clues,
}

/// Writes the shown clues, and not the solution. A square without one is -1, since TOML has no null.
impl<S: Storage> Serialize for PaperPuzzle<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let row = |row: &[i8]| row.iter().copied().map(Some).collect();
        StoredPaper { clues: self.clues.rows().map(row).collect() }.serialize(serializer)
    }
}

/// Solves the puzzle again.
impl<'de, S: Owned> Deserialize<'de> for PaperPuzzle<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPaper { clues } = StoredPaper::deserialize(deserializer)?;
        let solver = clue_solver(&clues, None).map_err(D::Error::custom)?;
        let puzzle = PaperBuf::try_from(solver).map_err(D::Error::custom)?;
        puzzle.try_copy().map_err(D::Error::custom)
    }
}

/// A solver that has seen a paper puzzle's rows.
pub fn clue_solver(rows: &[Vec<Option<i8>>], mines: Option<usize>) -> Result<SolverBuf, Cause> {
    let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len))?;
    rows.iter().try_for_each(|row| Cause::check_count("squares in a row", size.cols, row.len()))?;
    let clues = rows.iter().flatten().map(|clue| clue.filter(|&clue| clue >= 0));
    if clues.clone().flatten().any(|clue| clue > 8) {
        return Err("a clue is a number from 0 to 8, or null".into());
    }
    Ok(SolverBuf::with_clues(size, clues, mines)?)
}

/// The paper puzzle of some clues, or the problem if they come with what it `needs`.
pub fn with_clues(
    board: Option<BoardBuf>,
    clues: &Clues,
    needs: Option<Needs>,
) -> Result<Record, Cause> {
    const MISFIT: &str = "`cells` is not the solution of `clues`";
    let seen = clue_solver(clues, None)?;
    let Some(needs) = needs else {
        let record = Record::from(PaperBuf::try_from(seen)?);
        return if board.is_none_or(|board| board == record.board) {
            Ok(record)
        } else {
            Err(MISFIT.into())
        };
    };
    let board = board.filter(|board| board.size() == seen.size()).ok_or(MISFIT)?;
    let open = seen.squares().filter(|&(_, known)| known != Known::Undecided);
    let open =
        open.map(|(position, known)| (known == Known::Open(board[position])).then_some(position));
    let open = open.collect::<Option<Vec<_>>>().ok_or(MISFIT)?;
    let problem = ProblemBuf::of_view(board, &open)?.filter(|problem| problem.needs == needs);
    Ok(problem.ok_or("`needs` is not what these `clues` need")?.into())
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Solver")]
struct View {
    mines: Option<usize>,
    clues: Clues,
}

/// Writes the player's view, and nothing that has been deduced. A server may send it to a player.
impl<S: Storage> Serialize for Solver<S> {
    fn serialize<T: Serializer>(&self, serializer: T) -> Result<T::Ok, T::Error> {
        let Size { rows, cols } = self.size();
        let row = |row| (0..cols).map(|col| self.get((row, col))?.clue()).collect();
        View { mines: self.mine_count(), clues: (0..rows).map(row).collect() }.serialize(serializer)
    }
}

/// With `mines` it is for a game, and without for a paper puzzle.
impl<'de, S: Owned> Deserialize<'de> for Solver<S> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let View { mines, clues } = View::deserialize(deserializer)?;
        let solver = clue_solver(&clues, mines).map_err(D::Error::custom)?;
        solver.in_play(mines.is_some()).try_copy().map_err(D::Error::custom)
    }
}
