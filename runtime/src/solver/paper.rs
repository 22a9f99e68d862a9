//! Solving anyone's paper puzzle.

use super::knowledge::{Known, Progress};
use super::player::Solver;
use crate::error::Error;
use crate::size::{Position, Size};
use crate::storage::{Owned, StorageMut};
#[cfg(feature = "alloc")]
use crate::verdict::Stuck;
use crate::verdict::Verdict;

/// How many layouts fit a paper puzzle.
///
/// ```
/// # use const_minefield::{Solutions, format::read_papers};
/// let mut solver = read_papers(b".1.").next().unwrap()?;
/// assert_eq!(solver.solve()?, Solutions::Several);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Solutions {
    /// The clues contradict one another, or the number of mines.
    None,
    /// Exactly one.
    One,
    /// Two or more.
    Several,
}

impl<S: Owned> Solver<S> {
    /// A solver for a paper puzzle, with no clue shown yet. It does not know the number of mines, and
    /// does not wait for safe squares to open.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn for_paper(size: Size) -> Result<Self, Error> {
        S::zeroed(size).map(Self::paper_in_storage)
    }

    /// One that has seen a clue or none for each square, row by row.
    #[cfg(feature = "alloc")]
    pub(crate) fn with_clues(
        size: Size,
        clues: impl Iterator<Item = Option<i8>>,
        mines: Option<usize>,
    ) -> Result<Self, Error> {
        let mut solver = Self::for_paper(size)?;
        for (position, clue) in size.positions().zip(clues) {
            clue.inspect(|&clue| solver.reveal_on_board(position, clue));
        }
        mines.inspect(|&mines| solver.set_mine_count(mines));
        Ok(solver)
    }
}

impl<S: StorageMut> Solver<S> {
    pub(crate) fn paper_in_storage(squares: S) -> Self {
        let area = squares.size().area();
        let Self { squares, progress } = Self::in_storage(squares, area);
        Self { squares, progress: Progress { knows_count: false, is_paper: true, ..progress } }
    }

    /// The same solver, for a game in which safe squares will open, or else for paper.
    #[cfg(feature = "formats")]
    pub(crate) fn in_play(mut self, is_game: bool) -> Self {
        self.progress.is_paper = !is_game;
        self
    }

    /// Tells the solver the number of mines on the whole board, in place of any that it had.
    pub fn set_mine_count(&mut self, mines: usize) {
        let found =
            self.squares().filter(|&(_, known)| known == Known::Decided(Verdict::Mine)).count();
        // Too few is as impossible as too many.
        self.progress.mines_left = mines.checked_sub(found).unwrap_or(usize::MAX);
        (self.progress.mines, self.progress.knows_count) = (mines, true);
    }

    /// Tells the solver that a square is certainly a mine, or is safe with its clue unseen.
    ///
    /// # Errors
    ///
    /// The position is off the board.
    pub fn mark(&mut self, position: Position, verdict: Verdict) -> Result<(), Error> {
        self.size().check(position).map(|()| self.mark_on_board(position, verdict))
    }

    pub(crate) fn mark_on_board(&mut self, position: Position, verdict: Verdict) {
        self.knowledge().mark(position, verdict);
    }

    /// Takes every step that is left. What all the solutions agree on is then in
    /// [`squares`](Self::squares).
    ///
    /// # Errors
    ///
    /// [`Stuck::WorkLimit`].
    #[cfg(feature = "alloc")]
    pub fn solve(&mut self) -> Result<Solutions, Stuck> {
        loop {
            match self.step() {
                Ok(Some(_)) => {}
                Ok(None) if self.progress.undecided == 0 => return Ok(Solutions::One),
                Ok(None) | Err(Stuck::GuessNeeded) => return Ok(Solutions::Several),
                Err(Stuck::Contradiction) => return Ok(Solutions::None),
                Err(stuck) => return Err(stuck),
            }
        }
    }
}
