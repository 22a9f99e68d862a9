//! A deduction in words.

use core::fmt;

use crate::size::Position;
use crate::verdict::Verdict;

/// A `Reason` without its clues.
///
/// ```
/// # use const_minefield::{Game, Grounds, parse_minefield};
/// let mut game = Game::new(parse_minefield!(".*."));
/// game.open((0, 0))?;
/// assert_eq!(game.hint_in(&mut [0; 256])?.grounds(), Grounds::MineCount { left: 0 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Grounds {
    /// One clue.
    Clue,
    /// Two clues.
    TwoClues,
    /// Several clues together.
    Clues,
    /// The clues and the number of mines.
    MineCount {
        /// The mines not found yet.
        left: usize,
    },
    /// The square itself shows a clue, so a paper puzzle's mark there is wrong.
    Shown,
}

pub(super) struct Sentence<P> {
    pub squares: P,
    pub verdict: Verdict,
    pub clues: P,
    pub grounds: Grounds,
    /// The number of the first row and column.
    pub origin: usize,
}

impl<P: ExactSizeIterator<Item = Position> + Clone> fmt::Display for Sentence<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |positions: &P, skip, most| List {
            positions: positions.clone().skip(skip).take(most),
            origin: self.origin,
        };
        let claim = match (self.verdict, self.squares.len()) {
            (Verdict::Safe, 1) => "is safe",
            (Verdict::Safe, _) => "are safe",
            (Verdict::Mine, 1) => "is a mine",
            (Verdict::Mine, _) => "are mines",
        };
        write!(f, "{} {claim}: ", list(&self.squares, 0, usize::MAX))?;
        let (first, second) = (list(&self.clues, 0, 1), list(&self.clues, 1, 1));
        match (self.grounds, self.verdict) {
            (Grounds::Clue, Verdict::Safe) => write!(f, "the clue at {first} needs no more mines"),
            (Grounds::Clue, Verdict::Mine) => {
                write!(f, "the clue at {first} has no other place for its mines")
            }
            (Grounds::TwoClues, Verdict::Safe) => {
                write!(
                    f,
                    "the clue at {first} puts every mine that {second} still needs on the squares they share"
                )
            }
            (Grounds::TwoClues, Verdict::Mine) => {
                write!(
                    f,
                    "the clue at {first} needs more mines than {second} allows on the squares they share"
                )
            }
            (Grounds::Shown, _) => f.write_str("it shows a clue"),
            (Grounds::Clues, _) => {
                write!(
                    f,
                    "nothing else fits the clues at {} together",
                    list(&self.clues, 0, usize::MAX)
                )
            }
            (Grounds::MineCount { left }, _) => {
                write!(f, "nothing else fits the mine count, with {left} left to find")
            }
        }
    }
}

struct List<P> {
    positions: P,
    origin: usize,
}

impl<P: ExactSizeIterator<Item = Position> + Clone> fmt::Display for List<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (row, col)) in self.positions.clone().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.positions.len() { " and " } else { ", " })?;
            }
            write!(f, "({}, {})", row + self.origin, col + self.origin)?;
        }
        Ok(())
    }
}
