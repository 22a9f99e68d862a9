//! The one-clue and two-clue rules, on 8x8 squares at once.
//!
//! A proof knows where the mines are, so it needs no counting: it asks whether a rule would fire,
//! and a sound rule can only give the true verdict. `solver::rules` states the same rules as a
//! player applies them, and a test holds the two equal.

use crate::difficulty::Difficulty;

/// A set of squares in a window. Bit `8 * row + col` is the square at `(row, col)`.
pub(crate) type Mask = u64;

/// The 6x6 squares whose neighbors are all in the window.
pub(crate) const INNER: Mask = 0x007E_7E7E_7E7E_7E00;

/// The 4x4 squares in the middle. These blocks tile the board.
pub(crate) const BLOCK: Mask = 0x0000_3C3C_3C3C_0000;

/// Adds every neighbor. What wraps around a side lands outside [`INNER`].
#[inline(always)]
pub(crate) const fn grow(squares: Mask) -> Mask {
    let wide = squares | squares << 1 | squares >> 1;
    wide | wide << 8 | wide >> 8
}

/// The 3x3 squares around a bit of [`INNER`].
#[inline(always)]
pub(crate) const fn around(bit: u32) -> Mask {
    0x07_0707 << (bit - 9)
}

/// The bits of a set, lowest first.
#[inline]
pub(crate) fn bits(mut squares: Mask) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = (squares != 0).then(|| squares.trailing_zeros())?;
        squares &= squares - 1;
        Some(bit)
    })
}

/// A square off the board counts as a decided mine: it is no clue, and no clue waits for it.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub undecided: Mask,
    pub mines: Mask,
}

impl Window {
    #[inline(always)]
    pub const fn open(self) -> Mask {
        !(self.undecided | self.mines)
    }

    /// The open squares that touch an undecided one.
    #[inline(always)]
    pub const fn live_clues(self) -> Mask {
        self.open() & INNER & grow(self.undecided)
    }

    /// What stays undecided once the one-clue rule has nothing more to say.
    ///
    /// A clue decides its neighbors unless they are a mix of mines and safe squares. If it `opens`
    /// the safe ones, they are clues in their turn.
    #[inline(always)]
    pub const fn after_one_clue(self, opens: bool) -> Mask {
        let (mut undecided, mines, safe) = (self.undecided, self.mines, !self.mines);
        let clues = INNER & if opens { safe } else { self.open() };
        loop {
            let mixed = grow(undecided & mines) & grow(undecided & safe);
            let decided = undecided & grow(clues & !(undecided | mixed));
            if decided == 0 {
                return undecided;
            }
            undecided ^= decided;
        }
    }

    /// What stays undecided after the two-clue rule has seen each pair once.
    ///
    /// A pair decides the squares it does not share when one clue's own squares are all mines, and
    /// the other's are all safe.
    #[inline(always)]
    pub const fn after_two_clues(self) -> Mask {
        let (mut undecided, mines, safe) = (self.undecided, self.mines, !self.mines);
        let mut clues = self.live_clues();
        while clues != 0 {
            let first = around(clues.trailing_zeros()) & self.undecided;
            clues &= clues - 1;
            let mut partners = clues & grow(first);
            while partners != 0 {
                let second = around(partners.trailing_zeros()) & self.undecided;
                partners &= partners - 1;
                let unshared = first ^ second;
                let misfits = unshared & (first & safe | second & mines);
                // No misfits, or none with the two clues swapped.
                if misfits == 0 || misfits == unshared {
                    undecided &= !unshared;
                }
            }
        }
        undecided
    }

    /// What stays undecided once easy or medium reasoning has nothing more to say, if nothing opens.
    #[inline(always)]
    pub const fn after_hidden(mut self, reasoning: Difficulty) -> Mask {
        loop {
            let undecided = self.after_one_clue(false);
            self = Self { undecided, mines: self.mines | self.undecided ^ undecided };
            let undecided = if matches!(reasoning, Difficulty::Easy) {
                undecided
            } else {
                self.after_two_clues()
            };
            if undecided == self.undecided {
                return undecided;
            }
            self = Self { undecided, mines: self.mines | self.undecided ^ undecided };
        }
    }

    /// Whether the block begins a pair or a 2x2 square that can swap its mines with no clue changing.
    /// Only mines touch it unevenly, so no reasoning ever decides it.
    #[inline(always)]
    pub const fn has_coin_toss(self) -> bool {
        let Self { undecided, mines } = self;
        let across = (mines ^ mines >> 1) & undecided & undecided >> 1;
        let down = (mines ^ mines >> 8) & undecided & undecided >> 8;
        let (columns, rows) = (mines & mines << 8 & mines >> 8, mines & mines << 1 & mines >> 1);
        let corners = mines << 9 & mines << 6 & mines >> 15 & mines >> 18;
        let pairs = across & columns << 1 & columns >> 2 | down & rows << 8 & rows >> 16;
        (pairs | across & across >> 8 & down & corners) & BLOCK != 0
    }

    /// What stays undecided once every open square has decided its neighbors, whatever they are.
    #[inline(always)]
    pub const fn after_flood(self) -> Mask {
        let mut undecided = self.undecided;
        loop {
            let reached = undecided & grow(INNER & !(undecided | self.mines));
            if reached == 0 {
                return undecided;
            }
            undecided ^= reached;
        }
    }
}
