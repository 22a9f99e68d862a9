//! The one place that checks options, and what it makes of them.

use crate::difficulty::Difficulty;
use crate::error::{Error, const_try};
use crate::options::Options;
use crate::size::{Patch, Position, Size};

/// Options that have passed the check.
#[derive(Clone, Copy)]
pub(crate) enum Plan {
    Board(BoardPlan),
    Puzzle(PuzzlePlan),
}

#[derive(Clone, Copy)]
pub(crate) struct BoardPlan {
    pub size: Size,
    pub fill: Fill,
    /// The squares that must not be mines.
    pub clear: Patch,
}

#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Exactly(usize),
    Chance(u32, u32),
}

#[derive(Clone, Copy)]
pub(crate) struct PuzzlePlan {
    pub board: BoardPlan,
    pub start: Position,
    pub mines: usize,
    pub difficulty: Option<Difficulty>,
}

impl PuzzlePlan {
    #[inline]
    pub fn strongest(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Medium)
    }
}

impl Options {
    /// Checks the options for what they ask for, a board or a puzzle, and gives its size.
    ///
    /// # Errors
    ///
    /// The options conflict or do not fit the size. Or a puzzle has `safe`, or its `mines` is
    /// missing or hopelessly high.
    pub const fn check(&self) -> Result<Size, Error> {
        match const_try!(self.plan()) {
            Plan::Board(board) | Plan::Puzzle(PuzzlePlan { board, .. }) => Ok(board.size),
        }
    }

    /// [`check`](Self::check), with [`no_guess`](Self::no_guess()) implied.
    ///
    /// # Errors
    ///
    /// As for that.
    pub const fn check_puzzle(&self) -> Result<Size, Error> {
        self.no_guess().check()
    }

    #[inline]
    pub(crate) const fn plan(&self) -> Result<Plan, Error> {
        Ok(if self.is_puzzle() {
            Plan::Puzzle(const_try!(self.plan_puzzle()))
        } else {
            Plan::Board(const_try!(self.plan_board()))
        })
    }

    #[inline]
    pub(crate) const fn plan_board(&self) -> Result<BoardPlan, Error> {
        match (self.safe, self.start) {
            _ if self.is_puzzle() => Err(Error::NotAPuzzle),
            (Some(_), Some(_)) => Err(Error::SafeAndStart),
            (safe, start) => self
                .plan_around(if start.is_some() { start } else { safe }, start.is_some() as usize),
        }
    }

    #[inline(always)]
    pub(crate) const fn plan_puzzle(&self) -> Result<PuzzlePlan, Error> {
        /// Past this area, repairs outgrow the work limit near 3/8 mines, which is slow to find out.
        const LARGE: u32 = 256 * 256;
        if self.safe.is_some() {
            return Err(Error::PuzzleNeedsStart);
        }
        let start = self.puzzle_start();
        let board = const_try!(self.plan_around(Some(start), 1));
        let Some(mines) = self.mines else { return Err(Error::PuzzleNeedsMines) };
        let area = board.size.area() as u32;
        if area > LARGE && mines as u32 > area / 8 * 3 {
            return Err(Error::NoPuzzle);
        }
        Ok(PuzzlePlan { board, start, mines, difficulty: self.difficulty })
    }

    /// Plans a board without mines within `reach` steps of `kept`.
    #[inline(always)]
    const fn plan_around(&self, kept: Option<Position>, reach: usize) -> Result<BoardPlan, Error> {
        let size = const_try!(Size::new(self.rows, self.cols));
        let mut clear = Patch::EMPTY;
        if let Some(position) = kept {
            const_try!(size.check(position));
            clear = size.around(position, reach);
        }
        let fit = size.area() - clear.area();
        let fill = match (self.mines, self.density) {
            (Some(_), Some(_)) => return Err(Error::MinesAndDensity),
            (Some(mines), None) if mines > fit => return Err(Error::TooManyMines { mines, fit }),
            (Some(mines), None) => Fill::Exactly(mines),
            (None, Some((numerator, denominator))) => {
                if denominator == 0 || numerator > denominator {
                    return Err(Error::Density { numerator, denominator });
                }
                Fill::Chance(numerator, denominator)
            }
            (None, None) => Fill::Chance(1, if size.rows < 5 { 2 } else { size.rows as u32 - 3 }),
        };
        Ok(BoardPlan { size, fill, clear })
    }
}
