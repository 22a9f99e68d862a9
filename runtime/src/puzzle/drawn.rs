//! Proving people's own levels, and helping where that fails. The macros call this.

use super::proven::Proven;
use crate::board::squares::{Board, BoardRef};
use crate::clues::MINE;
use crate::difficulty::Difficulty;
use crate::error::Error;
use crate::proof::workspace::Workspace;
use crate::size::Position;
use crate::storage::{Allocated, Flat};

/// [`Proven::new`], with the macros' memory.
///
/// # Errors
///
/// As for that.
pub fn prove<B: Allocated>(board: BoardRef<'_>, start: Position) -> Result<Proven<Flat<B>>, Error> {
    let stalls = Workspace::on_heap::<B, _>(|workspace| workspace.stalls(board, start))?;
    Ok(Proven::rated(board.try_copy()?, start, stalls.ok_or(Error::NeedsGuess)?))
}

/// Plays from a safe square, sets the squares that logic decides to 1, and tells whether it wins.
///
/// # Errors
///
/// Complete reasoning reaches its work limit.
pub fn mark_decided<B: Allocated>(
    board: BoardRef<'_>,
    start: Position,
    marks: &mut [i8],
) -> Result<bool, Error> {
    let (Board(Flat { size, squares }), strongest) = (board, Difficulty::Hard);
    let is_solved = Workspace::on_heap::<B, _>(|workspace| {
        workspace.with_prover(size, |prover, workspace| {
            let solved = prover.solve(squares, start, strongest, workspace)?;
            for (mark, position) in marks.iter_mut().zip(size.positions()) {
                let (at, bit) = prover.tiles.locate(position);
                *mark |= i8::from(prover.tiles.window(at).undecided >> bit & 1 == 0);
            }
            Ok(solved.is_some())
        })
    });
    Ok(is_solved?)
}

/// A start from which logic alone finishes a board, and one that opens an area if there is such.
///
/// # Errors
///
/// The search reaches its work limit.
pub fn working_start<B: Allocated>(board: BoardRef<'_>) -> Result<Option<Position>, Error> {
    /// The squares played through in all, which takes about a second in a macro.
    const WORK: u32 = 1 << 23;
    let size = board.size();
    let (mut reached, mut tries_left) =
        (B::zeroed(size.area()), (WORK / size.area() as u32).max(2));
    let zeros = board.squares().filter(|&(_, square)| square == 0);
    for (start, _) in zeros.chain(board.squares().filter(|&(_, square)| square != MINE)) {
        // A square that a failed start led to can lead no farther.
        if reached.as_ref()[size.index(start)] == 0 {
            tries_left = tries_left.checked_sub(1).ok_or(Error::WorkLimit)?;
            if mark_decided::<B>(board, start, reached.as_mut())? {
                return Ok(Some(start));
            }
        }
    }
    Ok(None)
}
