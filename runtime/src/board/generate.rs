//! From options and a seed to a board, in each kind of storage.

use rand_core::Rng;

use super::squares::{Board, BoardMut};
use crate::clues::count_clues;
use crate::error::Error;
use crate::options::Options;
use crate::place::steps::place;
use crate::plan::BoardPlan;
use crate::random::generator;
use crate::size::Size;
use crate::storage::{Flat, Owned};

impl<S: Owned> Board<S> {
    /// The board that `minefield!` gives for the same options and seed.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, they ask for a puzzle, or the [`Minefield`](super::squares::Minefield) has another size.
    #[inline]
    pub fn generate(options: &Options, seed: u64) -> Result<Self, Error> {
        let mut storage = S::for_options(options)?;
        let size = storage.size();
        generate_sized(options, seed, size, storage.squares_mut())?;
        Ok(Self(storage))
    }

    /// A board drawn from the caller's own generator.
    ///
    /// # Errors
    ///
    /// As [`generate`](Self::generate), or the generator is stuck on a few values.
    pub fn generate_with<G: Rng + ?Sized>(
        options: &Options,
        random: &mut G,
    ) -> Result<Self, Error> {
        let plan = options.plan_board()?;
        let mut storage = S::zeroed(plan.size)?;
        // A sound generator needs more words than this with a chance below 2^-100.
        let mut words = (0..(plan.size.area() as u64 + 16) * 64).map(|_| random.next_u64());
        place(storage.squares_mut(), &plan, || words.next()).ok_or(Error::NotRandom)?;
        Ok(Self::with_clues(storage))
    }
}

impl<'a> BoardMut<'a> {
    /// [`generate`](Board::generate), at the front of a buffer and with no other memory.
    ///
    /// ```
    /// # use const_minefield::{BoardMut, Options};
    /// let mut buffer = [0; 480];
    /// for options in [Options::BEGINNER, Options::EXPERT] {
    ///     let board = BoardMut::generate_in(&options, 7, &mut buffer)?;
    ///     assert_eq!(Some(board.mine_count()), options.mines);
    /// }
    /// # Ok::<(), const_minefield::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, or the buffer is too small.
    #[inline]
    pub fn generate_in(options: &Options, seed: u64, buffer: &'a mut [i8]) -> Result<Self, Error> {
        let plan = options.plan_board()?;
        let storage = Flat::lent(plan.size, buffer)?;
        generate(storage.squares, &plan, seed);
        Ok(Self(storage))
    }
}

/// All that depends on the type is its size, so each further type costs little more than a call.
fn generate_sized(
    options: &Options,
    seed: u64,
    size: Size,
    squares: &mut [i8],
) -> Result<(), Error> {
    let plan = options.plan_board()?;
    size.check_same(plan.size)?;
    generate(squares, &plan, seed);
    Ok(())
}

#[inline]
pub(crate) fn generate(squares: &mut [i8], plan: &BoardPlan, seed: u64) {
    let mut random = generator(seed);
    place(squares, plan, || Some(random.next_u64()));
    count_clues(squares, plan.size);
}
