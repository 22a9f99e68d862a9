//! Laying the mines at the first move.

use super::Game;
use crate::generate::generate;
use crate::puzzle::search::Request;
use crate::{Error, Options, Position, StorageMut};

impl<S: StorageMut> Game<S> {
    /// Starts over on a new board that is laid around the first move, and plays that move.
    ///
    /// The move opens an area, or is merely safe if the mines leave no room for that. It replaces
    /// any `safe` or `start` in the options. The options that come back name the board, with the
    /// seed. Every square counts as [changed](Self::changes).
    ///
    /// ```
    /// # use minefield_runtime::{Game, Minefield, Options, Square};
    /// let mut game = Game::new(Minefield::<9, 9>::default());
    /// game.deal(&Options::BEGINNER, 7, (2, 3))?;
    /// assert_eq!((game.mine_count(), game.get((2, 3))), (10, Some(Square::Open(0))));
    /// # Ok::<(), minefield_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Options::check`] fails, or the game has another size. Nothing changes.
    pub fn deal(
        &mut self,
        options: &Options,
        seed: u64,
        first: Position,
    ) -> Result<Options, Error> {
        let options = Options { safe: None, start: None, ..*options };
        let options = match options.start(first).check() {
            Err(Error::TooManyMines { .. }) => options.safe(first),
            _ => options.start(first),
        };
        let plan = options.plan()?;
        self.size().check_same(plan.size)?;
        generate(self.squares.squares_mut(), &plan, seed);
        self.restart();
        self.open_first(first);
        Ok(options)
    }

    /// [`deal`](Self::deal), for a puzzle that logic can finish from the first move.
    ///
    /// # Errors
    ///
    /// [`Options::check_puzzle`] fails or the game has another size, and nothing changes. Or the
    /// search fails, which leaves a hidden board without mines.
    pub fn deal_puzzle(
        &mut self,
        options: &Options,
        seed: u64,
        first: Position,
    ) -> Result<Options, Error> {
        let options = Options { safe: None, ..options.start(first) };
        let request = Request::new(&options)?;
        self.size().check_same(request.plan.size)?;
        let found = request.search(seed, self.squares.squares_mut());
        if found.is_err() {
            self.squares.squares_mut().fill(0);
        }
        self.restart();
        found?;
        self.open_first(first);
        Ok(options)
    }
}
