//! Laying the mines at the first move.

use super::session::Game;
use crate::board::generate::generate;
use crate::count::room::Lent;
use crate::error::Error;
use crate::options::Options;
use crate::proof::workspace::Workspace;
use crate::size::Position;
use crate::storage::StorageMut;

impl<S: StorageMut> Game<S> {
    /// Starts over on a new board that is laid around the first move, and plays that move.
    ///
    /// The options that come back are those for that [`first_move`](Options::first_move), and name
    /// the board with the seed. Every square counts as [changed](Self::changes).
    ///
    /// ```
    /// # use const_minefield::{Game, Minefield, Options, Square};
    /// let mut game = Game::new(Minefield::<9, 9>::default());
    /// game.deal(&Options::BEGINNER, 7, (2, 3))?;
    /// assert_eq!((game.mine_count(), game.get((2, 3))), (10, Some(Square::Open(0))));
    /// # Ok::<(), const_minefield::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, they ask for a puzzle, or the game has another size. Nothing changes.
    pub fn deal(
        &mut self,
        options: &Options,
        seed: u64,
        first: Position,
    ) -> Result<Options, Error> {
        let options = options.first_move(first);
        let plan = options.plan_board()?;
        self.size().check_same(plan.size)?;
        generate(self.squares.squares_mut(), &plan, seed);
        self.restart();
        self.open_start(first);
        Ok(options)
    }

    /// [`deal`](Self::deal), for a puzzle that logic can finish from the first move.
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails or the game has another size, and nothing changes. Or the
    /// search fails, which leaves a hidden board without mines.
    #[inline(always)]
    pub fn deal_puzzle(
        &mut self,
        options: &Options,
        seed: u64,
        first: Position,
    ) -> Result<Options, Error> {
        Workspace::by_default(|workspace| {
            self.deal_puzzle_with(options.no_guess().first_move(first), seed, workspace)
        })
    }

    /// [`deal_puzzle`](Self::deal_puzzle), with complete reasoning in memory that you lend, so that hard
    /// puzzles need no allocator. 4 KB is nearly always enough for an expert one.
    ///
    /// # Errors
    ///
    /// As for that, or `scratch` is too small, which fails the search.
    #[inline(always)]
    pub fn deal_puzzle_in(
        &mut self,
        options: &Options,
        seed: u64,
        first: Position,
        scratch: &mut [u8],
    ) -> Result<Options, Error> {
        self.deal_puzzle_with(
            options.no_guess().first_move(first),
            seed,
            &mut Workspace::lent(&mut Lent::new(scratch)),
        )
    }

    #[inline(always)]
    fn deal_puzzle_with(
        &mut self,
        options: Options,
        seed: u64,
        workspace: &mut Workspace<'_>,
    ) -> Result<Options, Error> {
        let plan = options.plan_puzzle()?;
        self.size().check_same(plan.board.size)?;
        plan.check_workspace(workspace)?;
        let found = plan.search(seed, self.squares.squares_mut(), workspace);
        if found.is_err() {
            self.squares.squares_mut().fill(0);
        }
        self.restart();
        found?;
        self.open_start(plan.start);
        Ok(options)
    }
}
