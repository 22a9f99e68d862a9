//! A game, in each kind of storage.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::moves::Move;
use super::outcome::{MoveError, Square, State};
use super::referee::{Referee, START, Tally, content, lasting};
use crate::board::squares::{Board, BoardMut, FIELDS};
use crate::error::Error;
use crate::puzzle::proven::Proven;
use crate::size::{Position, Size};
use crate::storage::{Flat, Owned, Storage, StorageMut};

/// A game in play. It lives in its board's own bytes and seven words, and never allocates or
/// recurses.
///
/// ```
/// # use const_minefield::{Game, Minefield, Square, State};
/// let mut game = Game::new("*...".parse::<Minefield<1, 4>>()?);
/// assert_eq!(game.changes().count(), 4);
/// assert_eq!(game.open((0, 1))?, State::Playing);
/// assert!(game.changes().eq([((0, 1), Square::Open(1))]));
/// assert_eq!(game.open((0, 3))?, State::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game<S> {
    pub(super) squares: S,
    pub(super) tally: Tally,
}

/// A game whose size is part of its type.
pub type ArrayGame<const R: usize, const C: usize> = Game<[[i8; C]; R]>;

/// A borrowed view of any game, so that one function can draw them all.
pub type GameRef<'a> = Game<Flat<&'a [i8]>>;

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
    pub const fn state(&self) -> State {
        self.tally.state()
    }

    /// The number of mines on the board.
    pub const fn mine_count(&self) -> usize {
        self.tally.mines
    }

    /// The mines less the flags. Too many flags make it negative.
    pub const fn mines_left(&self) -> isize {
        self.tally.mines as isize - self.tally.flags as isize
    }

    /// The square that was opened for the player: a puzzle's start, or the first move of a deal.
    pub fn start(&self) -> Option<Position> {
        let index = self.squares.as_slice().iter().position(|byte| byte & START != 0)?;
        Some(self.size().position(index))
    }

    /// What the player sees of a square, or `None` off the board.
    pub fn get(&self, position: Position) -> Option<Square> {
        self.squares.get(position).map(|byte| self.tally.show(byte))
    }

    /// What the player sees of every square, row by row. A lost game shows its mines.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Square)> {
        self.size()
            .positions()
            .zip(self.squares.as_slice().iter().map(|&byte| self.tally.show(byte)))
    }

    /// Borrows the game, without its storage in the type.
    pub fn view(&self) -> GameRef<'_> {
        Game {
            squares: Flat { size: self.size(), squares: self.squares.as_slice() },
            tally: self.tally.clone(),
        }
    }

    /// Copies the game into an [`ArrayGame`] or a `GameBuf`.
    ///
    /// # Errors
    ///
    /// The array has another size.
    pub fn try_copy<T: Owned>(&self) -> Result<Game<T>, Error> {
        Ok(Game { squares: self.squares.try_copy()?, tally: self.tally.clone() })
    }

    /// Copies the game to the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn copy_in<'a>(&self, buffer: &'a mut [i8]) -> Result<GameMut<'a>, Error> {
        Ok(Game { squares: self.squares.copy_in(buffer)?, tally: self.tally.clone() })
    }

    /// Copies the mines and clues to the front of a buffer.
    ///
    /// # Errors
    ///
    /// The buffer is too small.
    pub fn board_in<'a>(&self, buffer: &'a mut [i8]) -> Result<BoardMut<'a>, Error> {
        Ok(self.copy_in(buffer)?.into_board())
    }

    fn bytes(&self) -> impl Iterator<Item = i8> {
        self.squares.as_slice().iter().copied().map(lasting)
    }
}

impl<S: StorageMut> Game<S> {
    /// Starts a game with every square hidden, and [changed](Self::changes). A `static` board is
    /// copied; for a view, see [`Board::copy_in`].
    #[inline]
    pub fn new(Board(mut squares): Board<S>) -> Self {
        Self { tally: Tally::hide(squares.size(), squares.squares_mut()), squares }
    }

    /// Starts a puzzle, with its start square open.
    pub fn from_puzzle(puzzle: Proven<S>) -> Self {
        let mut game = Self::new(puzzle.board);
        game.open_start(puzzle.start);
        game
    }

    /// Hides every square again, on the same board, which then has no [`start`](Self::start). Every
    /// square counts as [changed](Self::changes).
    pub fn restart(&mut self) {
        self.tally = Tally::hide(self.size(), self.squares.squares_mut());
    }

    /// [`restart`](Self::restart), but with the [`start`](Self::start) open again, if there is one.
    pub fn restart_puzzle(&mut self) {
        let start = self.start();
        self.restart();
        if let Some(start) = start {
            self.open_start(start);
        }
    }

    /// A copy of the mines and clues.
    pub fn board(&self) -> Board<S>
    where
        S: Clone,
    {
        self.clone().into_board()
    }

    /// Ends the game, and gives its mines and clues back.
    pub fn into_board(mut self) -> Board<S> {
        for byte in self.squares.squares_mut() {
            *byte = content(*byte);
        }
        Board(self.squares)
    }

    /// Opens a safe square, unless it is open already.
    pub(super) fn open_known_safe(&mut self, position: Position) {
        let opened = self.open(position);
        debug_assert!(opened != Ok(State::Lost), "the square is safe");
    }

    pub(super) fn open_start(&mut self, start: Position) {
        self.open_known_safe(start);
        let index = self.size().index(start);
        self.squares.squares_mut()[index] |= START;
    }

    /// Makes any move, and gives how the game then stands.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open), [`toggle_flag`](Self::toggle_flag) and [`chord`](Self::chord).
    pub fn play(&mut self, played: Move) -> Result<State, MoveError> {
        match played {
            Move::Open(square) => self.open(square),
            Move::Flag(square) => self.toggle_flag(square).map(|_| self.state()),
            Move::Chord(square) => self.chord(square),
        }
    }

    /// Opens a square. A zero opens its whole area, but leaves flags where they are.
    ///
    /// # Errors
    ///
    /// The game is over, or the square is off the board, open or flagged. Nothing changes.
    pub fn open(&mut self, position: Position) -> Result<State, MoveError> {
        self.referee().open(position)
    }

    /// Puts a flag on a hidden square or takes it off, and gives what the square now shows.
    ///
    /// # Errors
    ///
    /// The game is over, or the square is off the board or open. Nothing changes.
    pub fn toggle_flag(&mut self, position: Position) -> Result<Square, MoveError> {
        self.referee().toggle_flag(position)
    }

    /// Opens the unflagged neighbors of a clue that touches as many flags as it shows.
    ///
    /// # Errors
    ///
    /// The game is over, the square is not an open clue, the flags do not match it, or it has
    /// nothing left to open. Nothing changes.
    pub fn chord(&mut self, position: Position) -> Result<State, MoveError> {
        self.referee().chord(position)
    }

    /// The squares whose look has changed since this last yielded them, row by row.
    pub fn changes(&mut self) -> impl Iterator<Item = (Position, Square)> {
        self.referee().changes()
    }

    pub(super) fn referee(&mut self) -> Referee<'_> {
        Referee { size: self.size(), squares: self.squares.squares_mut(), tally: &mut self.tally }
    }
}

/// Games are equal if they have the same mines, open squares and flags.
impl<S: Storage, T: Storage> PartialEq<Game<T>> for Game<S> {
    fn eq(&self, other: &Game<T>) -> bool {
        self.size() == other.size() && self.bytes().eq(other.bytes())
    }
}

impl<S: Storage> Eq for Game<S> {}

impl<S: Storage> Hash for Game<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        self.bytes().for_each(|byte| byte.hash(state));
    }
}

/// What the player sees, as a board prints, with `.` for a hidden square, `F` for a flag, and `X`
/// for a mine that was opened.
impl<S: Storage> fmt::Display for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, col), square) in self.squares() {
            if row > 0 && col == 0 {
                f.write_str("\n")?;
            }
            f.write_str(match square {
                Square::Hidden => "  .",
                Square::Flagged => "  F",
                Square::Open(clue) => &FIELDS[3 * clue as usize..][..3],
                Square::Mine => "  #",
                Square::Exploded => "  X",
            })?;
        }
        Ok(())
    }
}

/// Shows only what the player knows.
impl<S: Storage> fmt::Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Game {} ({:?}, {} mines left) [\n{self}\n]",
            self.size(),
            self.state(),
            self.mines_left()
        )
    }
}
