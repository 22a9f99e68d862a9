//! Openings and 3BV.

use super::load::Blocking;
use super::prover::Prover;
use super::row_openings;
use super::window::BLOCK;
use super::workspace::Workspace;
use crate::board::squares::{Board, BoardRef};
use crate::clues::count_mines;
use crate::error::Error;
use crate::storage::Storage;

/// How much clicking a board takes.
///
/// ```
/// # use const_minefield::{Clicks, parse_minefield};
/// assert_eq!(parse_minefield!(".*..").clicks()?, Clicks { bbbv: 2, openings: 1 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Clicks {
    /// 3BV: the fewest clicks that open every safe square.
    pub bbbv: usize,
    /// The number of separate areas of zeros. One click opens each.
    pub openings: usize,
}

impl<S: Storage> Board<S> {
    /// Counts the board's 3BV and openings.
    ///
    /// # Errors
    ///
    /// The board is past about 1000x1000 squares, and the `alloc` feature is off.
    pub fn clicks(&self) -> Result<Clicks, Error> {
        clicks(self.into())
    }
}

#[inline]
fn clicks(board: BoardRef<'_>) -> Result<Clicks, Error> {
    if let Some((openings, lone)) = row_openings::count(board.as_slice(), board.size()) {
        return Ok(Clicks { bbbv: openings + lone, openings });
    }
    let count =
        |prover: &mut Prover<'_>, _: &mut Workspace<'_>| Ok(prover.clicks(board.as_slice()));
    Ok(Workspace::by_default(|workspace| workspace.with_prover(board.size(), count))?)
}

impl Prover<'_> {
    #[inline]
    pub fn clicks(&mut self, squares: &[i8]) -> Clicks {
        // With every clue but 0 loaded as a mine, a flood opens just what a click would.
        self.load(squares, Blocking::AllButZeros);
        let mut openings = 0;
        for at in 0..self.tiles.end() {
            loop {
                let window = self.tiles.window(at);
                let zeros = window.undecided & !window.mines & BLOCK;
                if zeros == 0 {
                    break;
                }
                openings += 1;
                self.flood(at, zeros & zeros.wrapping_neg());
            }
        }
        Clicks { bbbv: openings + self.tiles.undecided() - count_mines(squares), openings }
    }
}
