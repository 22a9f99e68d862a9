//! The rules of play, for any front end.

mod deal;
mod moves;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;

pub use moves::MoveError;
use moves::{Table, Tally};

use crate::storage::{Flat, Storage, StorageMut};
use crate::{Board, Position, Proven, Size};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Safe squares are still hidden.
    Playing,
    /// Every safe square is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// What the player sees of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Nothing.
    Hidden,
    /// The player's flag.
    Flagged,
    /// A clue.
    Open(i8),
    /// A mine, shown because the game is lost.
    Mine,
    /// A mine that the player opened.
    Exploded,
}

/// A game in play. It lives in its board's own bytes and seven words, and never allocates or
/// recurses.
///
/// ```
/// # use minefield_runtime::{Game, Minefield, Square, State};
/// let mut game = Game::new("*...".parse::<Minefield<1, 4>>()?);
/// assert_eq!(game.open((0, 1))?, State::Playing);
/// assert!(game.changes().eq([((0, 1), Square::Open(1))]));
/// assert_eq!(game.open((0, 3))?, State::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game<S> {
    pub(crate) squares: S,
    tally: Tally,
}

/// A game in a buffer that the caller lent.
pub type GameMut<'a> = Game<Flat<&'a mut [i8]>>;

/// A game on the heap, sized at run time.
#[cfg(feature = "alloc")]
pub type GameBuf = Game<Flat<Vec<i8>>>;

impl<S: Storage> Game<S> {
    /// The number of rows and columns.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// How the game stands.
    pub fn state(&self) -> State {
        self.tally.state()
    }

    /// The number of mines on the board.
    pub fn mine_count(&self) -> usize {
        self.tally.mines
    }

    /// The mines less the flags. Too many flags make it negative.
    pub fn mines_left(&self) -> isize {
        self.tally.mines as isize - self.tally.flags as isize
    }

    /// What the player sees of a square, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<Square> {
        self.squares.get(position).map(|byte| self.tally.show(byte))
    }

    /// What the player sees of every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Square)> {
        self.size()
            .positions()
            .zip(self.squares.squares().iter().map(|&byte| self.tally.show(byte)))
    }
}

impl<S: StorageMut> Game<S> {
    /// Starts a game with every square hidden. A `static` board is copied; for a view, see
    /// [`Board::copy_in`].
    #[inline]
    pub fn new(Board(mut squares): Board<S>) -> Self {
        Self { tally: Tally::hide(squares.squares_mut()), squares }
    }

    /// Starts a puzzle, with its start square open.
    pub fn from_puzzle(puzzle: Proven<S>) -> Self {
        let mut game = Self::new(puzzle.board);
        game.open_first(puzzle.start);
        game
    }

    /// Hides every square again, on the same board. Every square counts as
    /// [changed](Self::changes).
    pub fn restart(&mut self) {
        self.tally = Tally::hide(self.squares.squares_mut());
        self.table().mark_changed(0);
    }

    fn open_first(&mut self, position: Position) {
        let opened = self.open(position);
        debug_assert!(opened.is_ok(), "the square is hidden and safe");
    }

    /// Opens a square. A zero opens its whole area, but leaves flags where they are.
    ///
    /// # Errors
    ///
    /// The game is over, or the square is off the board, open or flagged. Nothing changes.
    pub fn open(&mut self, position: Position) -> Result<State, MoveError> {
        self.table().open(position)
    }

    /// Puts a flag on a hidden square or takes it off, and gives what the square now shows.
    ///
    /// # Errors
    ///
    /// The game is over, or the square is off the board or open. Nothing changes.
    pub fn toggle_flag(&mut self, position: Position) -> Result<Square, MoveError> {
        self.table().toggle_flag(position)
    }

    /// Opens the unflagged neighbors of a clue that touches as many flags as it shows.
    ///
    /// # Errors
    ///
    /// The game is over, the square is not an open clue, the flags do not match it, or it has
    /// nothing left to open. Nothing changes.
    pub fn chord(&mut self, position: Position) -> Result<State, MoveError> {
        self.table().chord(position)
    }

    /// The squares whose look has changed since this last yielded them, row by row.
    pub fn changes(&mut self) -> impl Iterator<Item = (Position, Square)> {
        self.table().changes()
    }

    fn table(&mut self) -> Table<'_> {
        Table { size: self.size(), squares: self.squares.squares_mut(), tally: &mut self.tally }
    }
}

/// Shows only what the player knows.
impl<S: Storage> fmt::Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("size", &self.size())
            .field("state", &self.state())
            .field("mines_left", &self.mines_left())
            .finish_non_exhaustive()
    }
}
