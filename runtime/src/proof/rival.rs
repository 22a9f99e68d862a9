//! Looking for a second layout, by what it changes in the known one.
//!
//! If the layout was the only one before a clue was hidden, a rival differs next to that clue. Flipping
//! a square there upsets some clues, mending those upsets others, and so on. The search thus stays
//! as near as the changes do, however large the board is.

use super::tiles::Tiles;
use super::window::{around, grow};
use crate::count::room::Halt;
use crate::size::{Patch, Position};

/// A square is a word. Its low bytes count its neighbors that may still be flipped, safe ones and
/// mines, and then the mines around it beyond the known layout's. Its top byte is its own state.
const FREE_SAFE_AROUND: u32 = 1;
const FREE_MINES_AROUND: u32 = 1 << 8;
const SURPLUS: u32 = 1 << 16;
const NO_SURPLUS: u32 = 16;
const CLUE: u32 = 1 << 24;
const FREE_SAFE: u32 = FREE_SAFE_AROUND << 25;
const FREE_MINE: u32 = FREE_SAFE << 1;

/// A chosen square has had a part in a dead end.
const BLAMED: u32 = FREE_MINE << 1;

/// A choice is a square's index, and these.
const WAS_MINE: u32 = 1 << 31;
const FLIPPED: u32 = 1 << 30;

struct Rivals<'a> {
    /// With a margin of one square, which is neither free nor a clue.
    squares: &'a mut [u32],
    width: usize,
    /// The squares that are flipped or fixed, each with how many clues were listed before it.
    choices: &'a mut [[u32; 2]],
    depth: usize,
    /// Holds every clue that is upset.
    upset: &'a mut [u32],
    listed: usize,
    work: u32,
}

/// A search that needs more is given up. The unit is about a nanosecond.
const MOST_WORK: u32 = 1 << 29;

/// Whether a second layout differs at or next to a square, going by the windows of some blocks.
pub(super) fn exists(
    tiles: &Tiles<'_>,
    blocks: Patch,
    square: Position,
    words: &mut [u32],
) -> Result<bool, Halt> {
    let (width, height) =
        (4 * (blocks.right - blocks.left) + 6, 4 * (blocks.bottom - blocks.top) + 6);
    let (squares, rest) = words.split_at_mut_checked(width * height).ok_or(Halt::NoRoom)?;
    let (choices, upset) = rest.split_at_mut(rest.len() / 2);
    squares.fill(NO_SURPLUS * SURPLUS);
    let mut rivals = Rivals {
        squares,
        width,
        choices: choices.as_chunks_mut().0,
        depth: 0,
        upset,
        listed: 0,
        work: 0,
    };
    for (row, col) in blocks.positions() {
        let window = tiles.window(row * tiles.stride + col);
        let corner = (4 * (row - blocks.top) + 1) * width + 4 * (col - blocks.left) + 1;
        let clues = window.live_clues();
        let mut rest = clues | window.undecided & grow(clues);
        while rest != 0 {
            let bit = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let at = corner + bit / 8 * width + bit % 8;
            if clues >> bit & 1 != 0 {
                rivals.squares[at] |= CLUE;
            } else if rivals.squares[at] < CLUE {
                let (_, own, free, _) = effects(WAS_MINE * (window.mines >> bit & 1) as u32);
                rivals.add(at, own, free);
            }
        }
    }
    rivals.exists_around((square.0 + 3 - 4 * blocks.top) * width + square.1 + 3 - 4 * blocks.left)
}

/// Whether no clue touches some undecided square at or next to this one, so that it can be either.
pub(super) fn is_plain(tiles: &Tiles<'_>, square: Position) -> bool {
    let (at, bit) = tiles.locate(square);
    let window = tiles.window(at);
    window.undecided & around(bit) & !grow(window.open()) != 0
}

impl Rivals<'_> {
    #[inline(always)]
    const fn around(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    #[inline(always)]
    fn add(&mut self, at: usize, own: u32, around: u32) {
        self.squares[at] = self.squares[at].wrapping_add(own);
        for other in self.around(at) {
            self.squares[other] = self.squares[other].wrapping_add(around);
        }
    }

    fn exists_around(&mut self, center: usize) -> Result<bool, Halt> {
        for at in [center].into_iter().chain(self.around(center)) {
            if self.squares[at] & (FREE_SAFE | FREE_MINE) != 0 && self.exists_with_flip(at)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// If there is none, the square is left fixed.
    fn exists_with_flip(&mut self, first: usize) -> Result<bool, Halt> {
        let root = self.depth;
        self.flip(first)?;
        while let Some((clue, slack)) = self.tightest() {
            if self.work > MOST_WORK {
                return Err(Halt::WorkLimit);
            }
            if slack >= 0 {
                let kind = if surplus(self.squares[clue]) > 0 { FREE_MINE } else { FREE_SAFE };
                self.flip(self.gentlest(clue, kind))?;
                continue;
            }
            // Choices that had no part in it are not worth trying the other way.
            for at in self.around(clue) {
                self.squares[at] |= BLAMED;
            }
            while let choice = self.choices[self.depth - 1][0]
                && (choice & FLIPPED == 0 || self.squares[effects(choice).0] & BLAMED == 0)
            {
                self.free_last();
            }
            self.flip_last_back();
            if self.depth == root + 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The upset clue with the fewest flips to spare, and that number.
    fn tightest(&mut self) -> Option<(usize, i32)> {
        let (mut tightest, mut least, mut at) = (0, i32::MAX, self.listed);
        while at > 0 {
            at -= 1;
            let word = self.squares[self.upset[at] as usize];
            let slack = match surplus(word) {
                0 => i32::MAX,
                more @ 1.. => (word >> 8 & 0xFF) as i32 - more,
                fewer => (word & 0xFF) as i32 + fewer,
            };
            if slack < least {
                (tightest, least) = (self.upset[at] as usize, slack);
            }
        }
        self.work += 64 + self.listed as u32;
        (least < i32::MAX).then_some((tightest, least))
    }

    /// The square of a kind next to a clue whose flip upsets the fewest clues, less those it mends.
    fn gentlest(&self, clue: usize, kind: u32) -> usize {
        let (mut gentlest, mut least) = (clue, i32::MAX);
        for at in self.around(clue) {
            if self.squares[at] & kind != 0 {
                let mut harm = 0;
                for other in self.around(at) {
                    let word = self.squares[other];
                    let mends =
                        if kind == FREE_MINE { surplus(word) > 0 } else { surplus(word) < 0 };
                    harm += i32::from(word & CLUE != 0) * if mends { -1 } else { 1 };
                }
                if harm < least {
                    (gentlest, least) = (at, harm);
                }
            }
        }
        gentlest
    }

    fn flip(&mut self, at: usize) -> Result<(), Halt> {
        self.squares[at] &= !BLAMED;
        let was_mine = self.squares[at] & FREE_MINE != 0;
        let choice = at as u32 | FLIPPED | if was_mine { WAS_MINE } else { 0 };
        *self.choices.get_mut(self.depth).ok_or(Halt::NoRoom)? = [choice, self.listed as u32];
        self.depth += 1;
        for other in self.around(at) {
            *self.upset.get_mut(self.listed).ok_or(Halt::NoRoom)? = other as u32;
            self.listed += usize::from(
                self.squares[other] & (CLUE | (0xFF * SURPLUS)) == CLUE | (NO_SURPLUS * SURPLUS),
            );
        }
        let (_, own, free, gain) = effects(choice);
        self.add(at, own.wrapping_neg(), gain.wrapping_sub(free));
        Ok(())
    }

    /// The square stays fixed.
    fn flip_last_back(&mut self) {
        let [choice, listed] = &mut self.choices[self.depth - 1];
        (*choice, self.listed) = (*choice ^ FLIPPED, *listed as usize);
        let (at, _, _, gain) = effects(*choice);
        self.add(at, 0, gain.wrapping_neg());
    }

    fn free_last(&mut self) {
        if self.choices[self.depth - 1][0] & FLIPPED != 0 {
            self.flip_last_back();
        }
        self.depth -= 1;
        let (at, own, free, _) = effects(self.choices[self.depth][0]);
        self.add(at, own, free);
    }
}

const fn surplus(word: u32) -> i32 {
    (word >> 16 & 0xFF) as i32 - NO_SURPLUS as i32
}

/// A choice's square, what being free adds to it and to its neighbors, and what a flip adds to those.
const fn effects(choice: u32) -> (usize, u32, u32, u32) {
    let at = (choice & !(WAS_MINE | FLIPPED)) as usize;
    if choice & WAS_MINE == 0 {
        (at, FREE_SAFE, FREE_SAFE_AROUND, SURPLUS)
    } else {
        (at, FREE_MINE, FREE_MINES_AROUND, SURPLUS.wrapping_neg())
    }
}
