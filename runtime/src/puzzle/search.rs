//! Drawing boards until one is proven.
//!
//! Every choice here is part of what a seed means. Choices depend only on where reasoning ends,
//! never on the order in which it worked.

use rand_pcg::Pcg64Mcg;

use crate::clues::count_clues;
use crate::error::Failure;
use crate::options::Plan;
use crate::place::place_exactly;
use crate::proof::{Field, with_field};
use crate::random::generator;
use crate::{Difficulty, Error, Options, Position, Size};

/// Repairs can undo one another for ever, so a draw is abandoned after this many.
const REPAIRS_PER_DRAW: u32 = 64;

/// The work allowed, in units of about one window solved. It is set so that a hopeless request
/// fails within 2 s in the unoptimised build that macros run in. It decides which strips are
/// joined from pieces, so for those it can never change, and nor can the cost of any step.
const FIXED_WORK: u32 = 400_000;
const WORK_PER_WINDOW: u32 = 64;
/// A request that is sure to succeed gets about 500 draws of a large board, though it needs few.
const SURE_WORK_PER_WINDOW: u32 = 12_800;

/// A failed draw costs this much more for each window past the first so many, so that a hopeless
/// request for a large board ends after a few.
const SURCHARGE: u32 = 24;
const FREE_WINDOWS: u32 = 1024;

impl Options {
    /// Where a puzzle starts: at [`start`](Self::start()), or else at `(rows / 2, cols / 2)`.
    pub fn puzzle_start(&self) -> Position {
        self.start.unwrap_or((self.rows / 2, self.cols / 2))
    }

    /// Checks the options for a puzzle, and gives its size.
    ///
    /// # Errors
    ///
    /// `mines` is missing or hopelessly high, `safe` is given, or the options conflict or do not
    /// fit the size.
    pub fn check_puzzle(&self) -> Result<Size, Error> {
        Ok(Request::new(self)?.plan.size)
    }
}

/// Options that have passed the check for a puzzle.
pub(crate) struct Request {
    pub plan: Plan,
    pub start: Position,
    pub(super) mines: usize,
    pub(super) difficulty: Option<Difficulty>,
}

impl Request {
    #[inline]
    pub fn new(options: &Options) -> Result<Self, Error> {
        if options.safe.is_some() {
            return Err(Error::PuzzleNeedsStart);
        }
        let start = options.puzzle_start();
        let plan = options.plan_around(Some(start), 1)?;
        let mines = options.mines.ok_or(Error::PuzzleNeedsMines)?;
        if cfg!(not(feature = "alloc")) && options.difficulty == Some(Difficulty::Hard) {
            return Err(Error::NeedsAlloc);
        }
        // On a large board, repairs outgrow the work limit near this density, which is slow to find out.
        let area = plan.size.area() as u32;
        if area > 1 << 16 && mines as u32 > area / 8 * 3 {
            return Err(Error::NoPuzzle);
        }
        Ok(Self { plan, start, mines, difficulty: options.difficulty })
    }

    /// Leaves a proven board in `squares`, and gives its difficulty.
    #[inline]
    pub fn search(&self, seed: u64, squares: &mut [i8]) -> Result<Difficulty, Failure> {
        match self.draw_and_repair(seed, squares) {
            Err(_) if self.is_strip() => self.join(seed, squares),
            found => found,
        }
    }

    pub(super) fn draw_and_repair(
        &self,
        seed: u64,
        squares: &mut [i8],
    ) -> Result<Difficulty, Failure> {
        let per_window = if self.is_sure() { SURE_WORK_PER_WINDOW } else { WORK_PER_WINDOW };
        let difficulty = with_field(self.plan.size, |field| {
            let work_left =
                (field.end() as u32).saturating_mul(per_window).saturating_add(FIXED_WORK);
            Search { request: self, squares, random: generator(seed), work_left }.run(field)
        })?;
        count_clues(squares, self.plan.size);
        Ok(difficulty)
    }

    /// How many draws are taken as they come, before draws are repaired.
    ///
    /// Waiting for a solvable draw makes every such board equally likely, but only pays on boards
    /// like the presets. On those, 1,024 draws all fail with a chance below 10^-40.
    fn plain_draws(&self) -> u32 {
        let area = self.plan.size.area() as u32;
        match (area <= 512 && self.mines as u32 * 100 <= area * 21, self.difficulty) {
            (false, _) => 0,
            (true, Some(_)) => 64,
            (true, None) => 1024,
        }
    }

    /// Whether a good share of the draws succeed at any difficulty: the board is at least 9x9, with
    /// from a ninth to a quarter of its squares mined.
    fn is_sure(&self) -> bool {
        let size = self.plan.size;
        size.rows.min(size.cols) >= 9
            && 9 * self.mines as u32 >= size.area() as u32
            && self.has_at_most_a_quarter()
    }

    #[inline]
    pub(super) fn has_at_most_a_quarter(&self) -> bool {
        self.mines <= self.plan.size.area().div_ceil(4)
    }

    pub(super) fn strongest(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Medium)
    }
}

pub(super) struct Search<'a> {
    pub request: &'a Request,
    /// The candidate, as mines and zeros.
    pub squares: &'a mut [i8],
    pub random: Pcg64Mcg,
    work_left: u32,
}

impl Search<'_> {
    fn run(&mut self, field: &mut Field<'_>) -> Result<Difficulty, Failure> {
        let request = self.request;
        let mut plain_draws = request.plain_draws();
        let mut failure = Failure::NoPuzzle;
        while self.work_left > 0 {
            place_exactly(self.squares, &request.plan, request.mines, &mut self.random);
            let mut solved = self.prove(field)?;
            if plain_draws > 0 {
                plain_draws -= 1;
            } else {
                for _ in 0..REPAIRS_PER_DRAW {
                    if solved.is_some() || !self.repair(field)? {
                        break;
                    }
                    solved = self.prove(field)?;
                }
            }
            match solved {
                Some(found) if request.difficulty.is_none_or(|wanted| wanted == found) => {
                    return Ok(found);
                }
                Some(_) => failure = Failure::OnlyEasierPuzzles,
                None => {}
            }

            self.spend((field.end() as u32).saturating_sub(FREE_WINDOWS).saturating_mul(SURCHARGE));
        }
        Err(failure)
    }

    /// A clean pass from the start square. Nothing else declares a puzzle solvable.
    fn prove(&mut self, field: &mut Field<'_>) -> Result<Option<Difficulty>, Failure> {
        self.spend(field.end() as u32 + 4);
        field.solve(self.squares, self.request.start, self.request.strongest())
    }

    /// Counts work, and tells whether any is left.
    pub fn spend(&mut self, work: u32) -> bool {
        self.work_left = self.work_left.saturating_sub(work);
        self.work_left > 0
    }
}

/// The weakest reasoning that finishes a board, if that is easy or medium.
pub(super) fn prove(
    squares: &[i8],
    size: Size,
    start: Position,
) -> Result<Option<Difficulty>, Failure> {
    with_field(size, |field| field.solve(squares, start, Difficulty::Medium))
}
