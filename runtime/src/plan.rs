//! The one place that checks options, and what it makes of them.

use crate::bounds::Bounds;
use crate::difficulty::Difficulty;
use crate::error::{Error, Missed, const_try};
use crate::needs::Needs;
use crate::options::Options;
use crate::rating::{Stall, Stalls};
use crate::size::{Patch, Position, Size};

/// Options that have passed the check.
#[derive(Clone, Copy)]
pub(crate) enum Plan {
    Board(BoardPlan),
    Puzzle(PuzzlePlan),
    Paper(PaperPlan),
    Problem(ProblemPlan),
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
    pub order: Option<Order>,
}

#[derive(Clone, Copy)]
pub(crate) struct PaperPlan {
    pub board: BoardPlan,
    pub difficulty: Option<Difficulty>,
    pub order: Option<Order>,
}

#[derive(Clone, Copy)]
pub(crate) struct ProblemPlan {
    pub board: BoardPlan,
    pub start: Position,
    pub mines: usize,
    pub needs: Needs,
}

/// The figures that a puzzle must have.
#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub rating: Bounds,
    pub deep: Bounds,
    pub bbbv: Bounds,
    /// The strongest reasoning that it may need.
    pub strongest: Difficulty,
}

impl Order {
    /// A 3BV of 1 is a win at the first move.
    pub const ANY_BBBV: Bounds = Bounds { low: 2, ..Bounds::ANY };

    /// How far some stalls are from the order. It is 0 only if they meet it.
    #[inline]
    pub fn distance(&self, stalls: Stalls, difficulty: Option<Difficulty>) -> u64 {
        self.rating.distance(stalls.rating()) as u64
            + self.deep.distance(stalls.deep) as u64 * Stall::Deep.points() as u64
            + matches!(difficulty, Some(wanted) if wanted != stalls.difficulty()) as u64
    }

    /// The error for a search whose closest puzzle had these figures.
    pub const fn out_of_reach(&self, stalls: Stalls, bbbv: u32) -> Error {
        let (rating, deep) = (stalls.rating(), stalls.deep);
        let missed = match () {
            () if deep < self.deep.low => Missed::MoreDeep,
            () if deep > self.deep.high => Missed::FewerDeep,
            () if rating < self.rating.low => Missed::HigherRating,
            () if rating > self.rating.high => Missed::LowerRating,
            () if bbbv < self.bbbv.low => Missed::HigherBbbv,
            () if bbbv > self.bbbv.high => Missed::LowerBbbv,
            () => Missed::Difficulty,
        };
        Error::OutOfReach { missed, rating, deep, bbbv }
    }
}

impl PuzzlePlan {
    #[inline(always)]
    pub fn strongest(&self) -> Difficulty {
        match (self.order, self.difficulty) {
            (Some(Order { strongest, .. }), _) | (None, Some(strongest)) => strongest,
            (None, None) => Difficulty::Medium,
        }
    }
}

impl Options {
    /// Checks the options for what they ask for, a board or a puzzle, and gives its size.
    ///
    /// # Errors
    ///
    /// The options conflict or do not fit the size. Or a puzzle has `safe`, or its `mines` is
    /// missing or hopelessly high.
    #[inline]
    pub const fn check(&self) -> Result<Size, Error> {
        match const_try!(self.plan()) {
            Plan::Board(board)
            | Plan::Puzzle(PuzzlePlan { board, .. })
            | Plan::Problem(ProblemPlan { board, .. })
            | Plan::Paper(PaperPlan { board, .. }) => Ok(board.size),
        }
    }

    #[inline]
    pub(crate) const fn plan(&self) -> Result<Plan, Error> {
        Ok(if self.needs.is_some() {
            Plan::Problem(const_try!(self.plan_problem()))
        } else if self.paper {
            Plan::Paper(const_try!(self.plan_paper()))
        } else if self.is_puzzle() {
            Plan::Puzzle(const_try!(self.plan_puzzle()))
        } else {
            Plan::Board(const_try!(self.plan_board()))
        })
    }

    #[inline]
    pub(crate) const fn plan_board(&self) -> Result<BoardPlan, Error> {
        match (self.safe, self.start) {
            _ if self.paper || self.is_puzzle() || self.needs.is_some() => {
                Err(Error::NotAPlainBoard)
            }
            (Some(_), Some(_)) => Err(Error::SafeAndStart),
            (safe, start) => self
                .plan_around(if start.is_some() { start } else { safe }, start.is_some() as usize),
        }
    }

    #[inline(always)]
    pub(crate) const fn plan_puzzle(&self) -> Result<PuzzlePlan, Error> {
        /// Past this area, repairs outgrow the work limit near 3/8 mines, which is slow to find out.
        const LARGE: u32 = 256 * 256;
        if self.needs.is_some() {
            return Err(Error::ProblemConflict);
        }
        if self.paper {
            return Err(Error::PaperConflict);
        }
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
        let order = if self.is_rated() { Some(const_try!(self.plan_order())) } else { None };
        Ok(PuzzlePlan { board, start, mines, difficulty: self.difficulty, order })
    }

    #[inline]
    pub(crate) const fn plan_paper(&self) -> Result<PaperPlan, Error> {
        if self.needs.is_some() {
            return Err(Error::ProblemConflict);
        }
        if self.safe.is_some() || self.start.is_some() || self.bbbv.is_some() {
            return Err(Error::PaperConflict);
        }
        let board = const_try!(self.plan_around(None, 0));
        let Some(mines) = self.mines else { return Err(Error::PuzzleNeedsMines) };
        // Each mine must touch a clue.
        let fit = board.size.area() - board.size.area().div_ceil(9);
        if mines > fit {
            return Err(Error::TooManyMines { mines, fit });
        }
        // Each change solves the whole draft again, so the time grows with the square of the area.
        if self.is_rated() && board.size.area() > 50 * 50 {
            return Err(Error::PaperTooLarge);
        }
        let order =
            if self.is_rated() { Some(const_try!(self.paper().plan_order())) } else { None };
        Ok(PaperPlan { board, difficulty: self.difficulty, order })
    }

    #[inline]
    pub(crate) const fn plan_problem(&self) -> Result<ProblemPlan, Error> {
        if self.paper || self.is_puzzle() || self.safe.is_some() || self.density.is_some() {
            return Err(Error::ProblemConflict);
        }
        let start = self.puzzle_start();
        let board = const_try!(self.plan_around(Some(start), 1));
        match (self.mines, self.needs) {
            (Some(mines), Some(needs)) => Ok(ProblemPlan { board, start, mines, needs }),
            _ => Err(Error::IncompleteProblem),
        }
    }

    #[inline]
    const fn plan_order(&self) -> Result<Order, Error> {
        const fn or_any(bounds: Option<Bounds>) -> Bounds {
            if let Some(bounds) = bounds { bounds } else { Bounds::ANY }
        }
        let (mut rating, deep, mut bbbv) =
            (or_any(self.rating), or_any(self.deep), or_any(self.bbbv));
        if rating.low > rating.high || deep.low > deep.high || bbbv.low > bbbv.high {
            return Err(Error::EmptyRange);
        }
        if self.rising && rating.high == u32::MAX {
            return Err(Error::RisingNeedsRange);
        }
        // One puzzle alone is the first of its levels.
        rating.high = if self.rising { rating.low } else { rating.high };
        bbbv.low = if bbbv.low < Order::ANY_BBBV.low { Order::ANY_BBBV.low } else { bbbv.low };
        let strongest = match self.difficulty {
            Some(difficulty) => difficulty,
            None if rating.high == 0 => Difficulty::Easy,
            None if self.deep.is_some() && deep.high > 0 => Difficulty::Hard,
            None => Difficulty::Medium,
        };
        let stalls_fit = match strongest {
            Difficulty::Easy => rating.low == 0 && deep.low == 0,
            Difficulty::Medium => rating.high > 0 && deep.low == 0,
            // On paper, only a deep stall makes a puzzle hard.
            Difficulty::Hard if self.paper && self.difficulty.is_some() && deep.low == 0 => {
                deep.high > 0 && rating.high >= Stall::Deep.points()
            }
            Difficulty::Hard => rating.high > 0 && deep.low <= rating.high / Stall::Deep.points(),
        };
        match (stalls_fit, bbbv.low <= bbbv.high) {
            (false, _) => Err(Error::StallsConflict),
            (_, false) => Err(Error::WonAtOnce),
            _ => Ok(Order { rating, deep, bbbv, strongest }),
        }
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
