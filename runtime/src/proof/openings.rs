//! Openings and 3BV.

use super::field::Blocking;
use super::window::BLOCK;
use super::with_field;
use crate::{Board, BoardRef, Error, Storage};

/// How much clicking a board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

fn clicks(board: BoardRef<'_>) -> Result<Clicks, Error> {
    let clicks = with_field(board.size(), |field| {
        // With every clue but 0 loaded as a mine, a flood opens just what a click would.
        field.load(board.as_slice(), Blocking::AllButZeros);
        let mut openings = 0;
        for at in 0..field.end() {
            loop {
                let window = field.window(at);
                let zeros = window.undecided & !window.mines & BLOCK;
                if zeros == 0 {
                    break;
                }
                openings += 1;
                field.flood(at, zeros & zeros.wrapping_neg());
            }
        }
        Ok(Clicks { bbbv: openings + field.undecided() - board.mine_count(), openings })
    });
    Ok(clicks?)
}
