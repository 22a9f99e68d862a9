//! A deduction of any strength, in memory that the caller lent.

use core::fmt;

use super::complete::Finding;
#[cfg(feature = "alloc")]
use super::deduction::{Decided, Deduction, Reason};
use super::sentence::{Grounds, Sentence};
use crate::count::room::{Halt, Lent};
use crate::count::view::Packing;
use crate::size::{Position, Size};
use crate::verdict::{Stuck, Verdict};

/// A [`Deduction`](super::deduction::Deduction) that borrows the scratch memory it was found in, so that
/// it needs no allocator. With one, `Deduction::from` converts it.
///
/// ```
/// # use const_minefield::{Game, Grounds, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*.."));
/// game.open((0, 0))?;
///
/// let mut scratch = [0; 256];
/// let hint = game.hint_in(&mut scratch)?;
/// assert_eq!((hint.square(), hint.grounds()), ((0, 2), Grounds::MineCount { left: 0 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hint<'a> {
    squares: &'a [u32],
    clues: &'a [u32],
    verdict: Verdict,
    grounds: Grounds,
    packing: Packing,
}

impl<'a> Hint<'a> {
    #[inline]
    pub(crate) fn new(finding: Finding, words: &'a [u32], packing: Packing) -> Self {
        let (clues, squares) = words[..finding.clues + finding.squares].split_at(finding.clues);
        Self { squares, clues, verdict: finding.verdict, grounds: finding.grounds, packing }
    }

    /// That a square is safe, because it shows a clue.
    #[inline]
    pub(crate) fn at_clue(
        clue: Position,
        size: Size,
        scratch: &'a mut [u8],
    ) -> Result<Self, HintError> {
        let (words, packing) = (Lent::new(scratch).0, Packing::of(size));
        packing.list([clue; 2].into_iter(), words)?;
        let found =
            Finding { verdict: Verdict::Safe, grounds: Grounds::Shown, clues: 1, squares: 1 };
        Ok(Self::new(found, words, packing))
    }

    /// The first of the squares that it decides.
    #[inline]
    pub const fn square(&self) -> Position {
        self.packing.unpack(self.squares[0])
    }

    /// The squares that it decides, row by row.
    #[inline]
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Position> + Clone + use<'a> {
        unpacked(self.squares, self.packing)
    }

    /// What those squares are. A game's hint is always [`Verdict::Safe`].
    #[inline]
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why.
    #[inline]
    pub const fn grounds(&self) -> Grounds {
        self.grounds
    }

    /// The clues that the reason names.
    #[inline]
    pub fn clues(&self) -> impl ExactSizeIterator<Item = Position> + Clone + use<'a> {
        unpacked(self.clues, self.packing)
    }

    /// The sentence, for a screen that counts rows and columns from 1.
    #[inline]
    pub fn counted_from_one(&self) -> impl fmt::Display + use<'a> {
        self.sentence(1)
    }

    #[inline]
    fn sentence(&self, origin: usize) -> impl fmt::Display + use<'a> {
        let (squares, clues) =
            (unpacked(self.squares, self.packing), unpacked(self.clues, self.packing));
        Sentence { squares, verdict: self.verdict, clues, grounds: self.grounds, origin }
    }
}

#[cfg(feature = "alloc")]
impl From<Hint<'_>> for Deduction {
    #[inline]
    fn from(hint: Hint<'_>) -> Self {
        let clue = |index: usize| hint.packing.unpack(hint.clues[index]);
        let reason = match hint.grounds {
            Grounds::Clue => Reason::Clue(clue(0)),
            Grounds::Shown => Reason::Shown(clue(0)),
            Grounds::TwoClues => Reason::TwoClues([clue(0), clue(1)]),
            Grounds::Clues => Reason::Clues(hint.clues().collect()),
            Grounds::MineCount { left } => Reason::MineCount { left },
        };
        let (mut few, len) = ([(0, 0); 8], hint.squares.len());
        few.iter_mut().zip(hint.squares()).for_each(|(place, square)| *place = square);
        let squares = if len <= few.len() {
            Decided::Few(few, len)
        } else {
            Decided::Many(hint.squares().collect())
        };
        Self { squares, verdict: hint.verdict, reason }
    }
}

#[inline]
fn unpacked(words: &[u32], packing: Packing) -> impl ExactSizeIterator<Item = Position> + Clone {
    words.iter().map(move |&word| packing.unpack(word))
}

impl fmt::Display for Hint<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence(0).fmt(f)
    }
}

impl fmt::Debug for Hint<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hint({self})")
    }
}

/// Why there is no [`Hint`].
///
/// ```
/// # use const_minefield::{Game, HintError, Stuck, parse_minefield};
/// let game = Game::new(parse_minefield!("*."));
/// assert_eq!(game.hint_in(&mut [0; 256]), Err(HintError::Stuck(Stuck::GuessNeeded)));
/// assert_eq!(game.hint_in(&mut [0; 1]), Err(HintError::ScratchTooSmall));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum HintError {
    /// Reasoning has no answer.
    Stuck(Stuck),
    /// It needs more memory than it was lent.
    ScratchTooSmall,
    /// The game is won or lost, or the paper puzzle is filled in.
    GameOver,
}

impl From<Halt> for HintError {
    #[inline]
    fn from(halt: Halt) -> Self {
        if halt == Halt::NoRoom { Self::ScratchTooSmall } else { Self::Stuck(halt.into()) }
    }
}

impl fmt::Display for HintError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stuck(stuck) => stuck.fmt(f),
            Self::ScratchTooSmall => {
                f.write_str("complete reasoning ran out of scratch memory; lend it more")
            }
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl core::error::Error for HintError {}
