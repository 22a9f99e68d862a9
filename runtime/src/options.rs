//! What was asked for.

use crate::difficulty::Difficulty;
use crate::size::{Position, Size};

/// Describes a board or a puzzle. Together with a seed, it names the same one for good.
///
/// With neither [`mines`](Self::mines) nor [`density`](Self::density), each square is a mine with
/// chance 1 in `rows - 3`, or 1 in 2 below 5 rows.
///
/// ```
/// # use const_minefield::{Minefield, Options};
/// let board = Minefield::<9, 9>::generate(&Options::BEGINNER.start((4, 4)), 42)?;
/// assert_eq!((board.mine_count(), board[(4, 4)]), (10, 0));
/// # Ok::<(), const_minefield::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Options {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// See [`Self::mines()`].
    pub mines: Option<usize>,
    /// See [`Self::density()`].
    pub density: Option<(u32, u32)>,
    /// See [`Self::safe()`].
    pub safe: Option<Position>,
    /// See [`Self::start()`].
    pub start: Option<Position>,
    /// See [`Self::difficulty()`].
    pub difficulty: Option<Difficulty>,
    /// See [`Self::no_guess()`].
    #[cfg_attr(feature = "serde", serde(default))]
    pub no_guess: bool,
}

impl Options {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self::new(9, 9).mines(10);
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::new(16, 16).mines(40);
    /// 16x30 with 99 mines.
    pub const EXPERT: Self = Self::new(16, 30).mines(99);

    /// A board of this size, with the default fill.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            mines: None,
            density: None,
            safe: None,
            start: None,
            difficulty: None,
            no_guess: false,
        }
    }

    /// Exactly this many mines, with every layout equally likely.
    #[must_use]
    pub const fn mines(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// Each square is a mine, independently, with this chance.
    #[must_use]
    pub const fn density(self, numerator: u32, denominator: u32) -> Self {
        Self { density: Some((numerator, denominator)), ..self }
    }

    /// This square is not a mine.
    #[must_use]
    pub const fn safe(self, position: Position) -> Self {
        Self { safe: Some(position), ..self }
    }

    /// Neither this square nor a neighbor is a mine, so it opens an area. A puzzle starts at
    /// `(rows / 2, cols / 2)` by default.
    #[must_use]
    pub const fn start(self, position: Position) -> Self {
        Self { start: Some(position), ..self }
    }

    /// The exact difficulty of a puzzle. Without it, a puzzle is easy or medium.
    #[must_use]
    pub const fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Asks for a puzzle that logic alone can finish. A difficulty implies this.
    #[must_use]
    pub const fn no_guess(self) -> Self {
        Self { no_guess: true, ..self }
    }

    /// The same options around a player's first move, in place of any `safe` or `start`. The move
    /// opens an area, or on a plain board is merely safe if the mines leave no room for that.
    #[must_use]
    pub const fn first_move(self, position: Position) -> Self {
        let options = Self { safe: None, start: None, ..self };
        let size = Size { rows: self.rows, cols: self.cols };
        let has_room = match self.mines {
            Some(mines) if size.contains(position) => {
                mines <= self.rows.saturating_mul(self.cols) - size.around(position, 1).area()
            }
            _ => true,
        };
        if has_room || self.is_puzzle() { options.start(position) } else { options.safe(position) }
    }

    /// Whether the options ask for a puzzle, and not for a plain board.
    pub const fn is_puzzle(&self) -> bool {
        self.no_guess || self.difficulty.is_some()
    }

    /// Where a puzzle starts: at [`start`](Self::start()), or else at `(rows / 2, cols / 2)`.
    pub const fn puzzle_start(&self) -> Position {
        if let Some(start) = self.start { start } else { (self.rows / 2, self.cols / 2) }
    }

    /// The square to open first on what the options make, if it has one.
    pub const fn first_square(&self) -> Option<Position> {
        if self.is_puzzle() { Some(self.puzzle_start()) } else { self.start }
    }
}
