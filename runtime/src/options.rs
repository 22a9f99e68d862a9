//! What was asked for.

use crate::bounds::Bounds;
use crate::difficulty::Difficulty;
use crate::needs::Needs;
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
    /// See [`Self::rating()`].
    pub rating: Option<Bounds>,
    /// See [`Self::deep()`].
    pub deep: Option<Bounds>,
    /// See [`Self::bbbv()`].
    pub bbbv: Option<Bounds>,
    /// See [`Self::rising()`].
    #[cfg_attr(feature = "serde", serde(default))]
    pub rising: bool,
    /// See [`paper`](Self::paper()).
    #[cfg_attr(feature = "serde", serde(default))]
    pub paper: bool,
    /// See [`Self::needs()`].
    pub needs: Option<Needs>,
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
            rating: None,
            deep: None,
            bbbv: None,
            rising: false,
            paper: false,
            needs: None,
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

    /// Asks for a puzzle that logic alone can finish. A difficulty implies this, and so do the
    /// next three.
    #[must_use]
    pub const fn no_guess(self) -> Self {
        Self { no_guess: true, ..self }
    }

    /// The [rating](crate::rating::Stalls::rating) of a puzzle, as one number or any range. With this
    /// or either of the next two, a puzzle is never won by its first move.
    #[must_use]
    pub fn rating(self, rating: impl Into<Bounds>) -> Self {
        Self { rating: Some(rating.into()), ..self }
    }

    /// The number of [deep stalls](crate::rating::Stall::Deep). More than none makes a puzzle hard.
    #[must_use]
    pub fn deep(self, stalls: impl Into<Bounds>) -> Self {
        Self { deep: Some(stalls.into()), ..self }
    }

    /// The 3BV of a puzzle: the fewest clicks that open every safe square.
    #[must_use]
    pub fn bbbv(self, bbbv: impl Into<Bounds>) -> Self {
        Self { bbbv: Some(bbbv.into()), ..self }
    }

    /// [`rating`](Self::rating()) with both ends included, for a constant.
    ///
    /// ```
    /// # use const_minefield::Options;
    /// const BOSS: Options = Options::EXPERT.rating_between(20, 20).deep_between(2, u32::MAX);
    /// assert_eq!(BOSS, Options::EXPERT.rating(20).deep(2..));
    /// ```
    #[must_use]
    pub const fn rating_between(self, low: u32, high: u32) -> Self {
        Self { rating: Some(Bounds { low, high }), ..self }
    }

    /// The same for [`deep`](Self::deep()).
    #[must_use]
    pub const fn deep_between(self, low: u32, high: u32) -> Self {
        Self { deep: Some(Bounds { low, high }), ..self }
    }

    /// The same for [`bbbv`](Self::bbbv()).
    #[must_use]
    pub const fn bbbv_between(self, low: u32, high: u32) -> Self {
        Self { bbbv: Some(Bounds { low, high }), ..self }
    }

    /// Each [level](Self::level) is harder than the last, from one end of `rating` to the other.
    #[must_use]
    pub const fn rising(self) -> Self {
        Self { rising: true, ..self }
    }

    /// Asks for a [paper puzzle](crate::paper::puzzle::PaperPuzzle). It needs [`mines`](Self::mines()), and may have a
    /// [`difficulty`](Self::difficulty()), a [`rating`](Self::rating()) and [`deep`](Self::deep()) stalls.
    #[must_use]
    pub const fn paper(self) -> Self {
        Self { paper: true, ..self }
    }

    /// Asks for a problem: a game in play that needs just this reasoning, with its answer key. It needs
    /// [`mines`](Self::mines()), and may have a [`start`](Self::start()).
    #[must_use]
    pub const fn needs(self, needs: Needs) -> Self {
        Self { needs: Some(needs), ..self }
    }

    /// The options for level `index` of `count`, whose seed is `index` more than the first level's.
    /// If they are [`rising`](Self::rising()), its rating is `low + index * (high - low) / (count - 1)`.
    ///
    /// ```
    /// # use const_minefield::Options;
    /// let levels = Options::EXPERT.rating(10..=50).rising();
    /// assert_eq!(levels.level(1, 5), Options::EXPERT.rating(20));
    /// ```
    #[must_use]
    pub fn level(self, index: u64, count: u64) -> Self {
        let ends =
            self.rating.filter(|ends| self.rising && ends.low <= ends.high && ends.high < u32::MAX);
        let Some(Bounds { low, high }) = ends else { return self };
        let last = count.saturating_sub(1).max(1);
        let rise = u128::from(index.min(last)) * u128::from(high - low) / u128::from(last);
        Self { rising: false, ..self.rating(low + rise as u32) }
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
        !self.paper && (self.no_guess || self.difficulty.is_some() || self.is_rated())
    }

    /// Whether they ask for a rating, deep stalls or a 3BV.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn is_rated(&self) -> bool {
        self.rating.is_some() || self.deep.is_some() || self.bbbv.is_some() || self.rising
    }

    /// Where a puzzle starts: at [`start`](Self::start()), or else at `(rows / 2, cols / 2)`.
    #[doc(hidden)]
    pub const fn puzzle_start(&self) -> Position {
        if let Some(start) = self.start { start } else { (self.rows / 2, self.cols / 2) }
    }

    /// The square to open first on what the options make, if it has one.
    #[doc(hidden)]
    pub const fn first_square(&self) -> Option<Position> {
        if self.is_puzzle() || self.needs.is_some() {
            Some(self.puzzle_start())
        } else {
            self.start
        }
    }
}
