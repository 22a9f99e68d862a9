//! Looking for a second layout, by what it changes in the known one.
//!
//! If the layout was the only one before a clue was hidden, a rival differs next to that clue. Flipping
//! a square there upsets some clues, mending those upsets others, and so on. The search thus stays
//! as near as the changes do, however large the board is.

use super::tiles::Tiles;
use super::window::{around, grow};
use crate::count::room::Halt;
use crate::size::{Patch, Position, min};

/// A square is a word. From its lowest bits up, it counts its neighbors that may still be flipped, safe
/// ones and mines, and the mines around it beyond the known layout's. Then come what it is itself, and,
/// once it is chosen, the number of its choice.
const FREE_SAFE_AROUND: u32 = 1;
const FREE_MINES_AROUND: u32 = 1 << 4;
const SURPLUS: u32 = 1 << 8;
const NO_SURPLUS: u32 = 8;
const CLUE: u32 = 1 << 13;
const FREE_SAFE: u32 = 1 << 14;
const FREE_MINE: u32 = 1 << 15;
const CHOICE: u32 = 1 << 16;

/// Beside a chosen square's index. One that is not flipped is fixed.
const WAS_MINE: u32 = 1 << 31;
const FLIPPED: u32 = 1 << 30;

/// A search that needs more is given up. The unit is about a nanosecond.
const MOST_WORK: u32 = 1 << 30;
/// The work that one flip is given at first, and how many times less a probe is.
const FIRST_PATIENCE: u32 = 1 << 17;
const PROBE_SHARE: u32 = 64;

/// The choices that led to a dead end, with the latest as bit 0. The sign stands for all the oldest.
type Blame = i64;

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
    let (upset, choices) = rest.split_at_mut(rest.len() / 3);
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
                let Effects { own, free, .. } =
                    Effects::of(WAS_MINE * (window.mines >> bit & 1) as u32);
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

struct Rivals<'a> {
    /// With a margin, which is neither free nor a clue.
    squares: &'a mut [u32],
    width: usize,
    /// For each: the square, the clues listed before it, and the [`Blame`] that fixed it.
    choices: &'a mut [[u32; 4]],
    depth: usize,
    /// Holds every clue that is upset.
    upset: &'a mut [u32],
    listed: usize,
    work: u32,
}

impl Rivals<'_> {
    #[inline(always)]
    const fn around(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    #[inline(always)]
    fn add(&mut self, at: usize, own: u32, each: u32) {
        let (around, squares, mut side) = (self.around(at), &mut *self.squares, 0);
        squares[at] = squares[at].wrapping_add(own);
        while side < 8 {
            squares[around[side]] = squares[around[side]].wrapping_add(each);
            side += 1;
        }
    }

    fn is_free(&self, at: usize) -> bool {
        self.squares[at] & (FREE_SAFE | FREE_MINE) != 0
    }

    fn exists_around(&mut self, center: usize) -> Result<bool, Halt> {
        let mut patience = FIRST_PATIENCE;
        while self.work < MOST_WORK {
            let mut is_settled = true;
            for at in [center].into_iter().chain(self.around(center)) {
                match self.exists_with_flip(at, patience)? {
                    Some(true) => return Ok(true),
                    found => is_settled &= found.is_some(),
                }
            }
            if is_settled {
                return Ok(false);
            }
            self.probe(patience / PROBE_SHARE)?;
            patience *= 2;
        }
        Err(Halt::WorkLimit)
    }

    /// Fixes the squares that are quick to prove certain. A long search proves them over and over.
    fn probe(&mut self, patience: u32) -> Result<(), Halt> {
        let (mut at, mut in_vain) = (0, 0);
        while in_vain < self.squares.len() && self.work < MOST_WORK {
            let is_news = self.is_free(at) && self.exists_with_flip(at, patience)? == Some(false);
            in_vain = if is_news { 0 } else { in_vain + 1 };
            at = if at + 1 < self.squares.len() { at + 1 } else { 0 };
        }
        Ok(())
    }

    /// `None` if that takes too long to tell. If there is none, the square stays fixed for good.
    fn exists_with_flip(&mut self, first: usize, patience: u32) -> Result<Option<bool>, Halt> {
        if !self.is_free(first) {
            return Ok(Some(false));
        }
        let give_up_at = self.work.saturating_add(patience).min(MOST_WORK);
        self.flip(first)?;
        let exists = loop {
            match self.tightest() {
                None => break Some(true),
                Some(_) if self.work > give_up_at => break None,
                Some((clue, 0..)) => self.flip(self.gentlest(clue))?,
                Some((clue, _)) => self.back_out(self.blame(clue)),
            }
            if self.depth == 1 {
                break Some(false);
            }
        };
        self.squares[first] -= CHOICE;
        if exists != Some(false) {
            self.back_out(0);
            let Effects { own, free, .. } = Effects::of(self.choices[0][0]);
            self.add(first, own, free);
        }
        self.depth = 0;
        Ok(exists)
    }

    /// The upset clue with the fewest flips to spare, and that number.
    fn tightest(&mut self) -> Option<(usize, i32)> {
        let (mut tightest, mut least, mut at) = (0, i32::MAX, self.listed);
        while at > 0 {
            at -= 1;
            let word = self.squares[self.upset[at] as usize];
            let spare = match surplus(word) {
                0 => i32::MAX,
                more @ 1.. => (word / FREE_MINES_AROUND % 16) as i32 - more,
                fewer => (word % 16) as i32 + fewer,
            };
            if spare < least {
                (tightest, least) = (self.upset[at] as usize, spare);
            }
        }
        self.work += 64 + self.listed as u32;
        (least < i32::MAX).then_some((tightest, least))
    }

    /// Of the flips that help a clue, the one that upsets the fewest clues, less those it mends.
    fn gentlest(&self, clue: usize) -> usize {
        let sign = surplus(self.squares[clue]).signum();
        let (kind, around) = (if sign > 0 { FREE_MINE } else { FREE_SAFE }, self.around(clue));
        let (mut gentlest, mut least, mut side) = (clue, i32::MAX, 0);
        while side < 8 {
            if self.squares[around[side]] & kind != 0 {
                let (others, mut harm, mut other) = (self.around(around[side]), 0, 0);
                while other < 8 {
                    let word = self.squares[others[other]];
                    harm +=
                        (word & CLUE != 0) as i32 * if surplus(word) * sign > 0 { -1 } else { 1 };
                    other += 1;
                }
                if harm < least {
                    (gentlest, least) = (around[side], harm);
                }
            }
            side += 1;
        }
        gentlest
    }

    /// The choices that gave a clue what it has too many of: mines, or safe squares.
    fn blame(&self, clue: usize) -> Blame {
        let (has_too_many, around) = (surplus(self.squares[clue]) > 0, self.around(clue));
        let (mut blame, mut side) = (0, 0);
        while side < 8 {
            if let number @ 1.. = (self.squares[around[side]] / CHOICE) as usize {
                let choice = self.choices[number - 1][0];
                let is_mine = (choice & WAS_MINE != 0) != (choice & FLIPPED != 0);
                blame |= ((is_mine == has_too_many) as Blame) << min(self.depth - number, 63);
            }
            side += 1;
        }
        blame
    }

    /// Fixes the latest flip that is to blame. Later ones are not worth trying the other way.
    fn back_out(&mut self, mut blame: Blame) {
        loop {
            let (is_blamed, [choice, listed, reason @ ..]) =
                (blame & 1 != 0, &mut self.choices[self.depth - 1]);
            let (was_flipped, Effects { at, own, free, flip }) =
                (*choice & FLIPPED != 0, Effects::of(*choice));
            let flip_back = if was_flipped { flip.wrapping_neg() } else { 0 };
            blame >>= 1;
            if was_flipped {
                self.listed = *listed as usize;
            }
            if was_flipped && (is_blamed || self.depth == 1) {
                (*choice, *reason) = (*choice ^ FLIPPED, bytemuck::must_cast(blame));
                return self.add(at, 0, flip_back);
            }
            blame |= if is_blamed { bytemuck::must_cast(*reason) } else { 0 };
            self.add(
                at,
                own.wrapping_sub(self.depth as u32 * CHOICE),
                free.wrapping_add(flip_back),
            );
            self.depth -= 1;
        }
    }

    fn flip(&mut self, at: usize) -> Result<(), Halt> {
        if self.depth == (u32::MAX / CHOICE) as usize {
            return Err(Halt::WorkLimit);
        }
        let choice =
            at as u32 | FLIPPED | if self.squares[at] & FREE_MINE == 0 { 0 } else { WAS_MINE };
        *self.choices.get_mut(self.depth).ok_or(Halt::NoRoom)? = [choice, self.listed as u32, 0, 0];
        self.depth += 1;
        let (around, mut side) = (self.around(at), 0);
        let room = self.upset[self.listed..].first_chunk_mut::<8>().ok_or(Halt::NoRoom)?;
        let mut newly = 0;
        while side < 8 {
            let word = self.squares[around[side]];
            room[newly] = around[side] as u32;
            newly += (word & CLUE != 0 && surplus(word) == 0) as usize;
            side += 1;
        }
        self.listed += newly;
        let Effects { own, free, flip, .. } = Effects::of(choice);
        self.add(at, (self.depth as u32 * CHOICE).wrapping_sub(own), flip.wrapping_sub(free));
        Ok(())
    }
}

#[inline(always)]
const fn surplus(word: u32) -> i32 {
    (word / SURPLUS % 32) as i32 - NO_SURPLUS as i32
}

/// What a square adds to the words.
struct Effects {
    at: usize,
    /// While it is free: to its own, and to each neighbor's.
    own: u32,
    free: u32,
    /// While it is flipped, to each neighbor's.
    flip: u32,
}

impl Effects {
    #[inline(always)]
    const fn of(choice: u32) -> Self {
        let at = (choice & !(WAS_MINE | FLIPPED)) as usize;
        if choice & WAS_MINE == 0 {
            Self { at, own: FREE_SAFE, free: FREE_SAFE_AROUND, flip: SURPLUS }
        } else {
            Self { at, own: FREE_MINE, free: FREE_MINES_AROUND, flip: SURPLUS.wrapping_neg() }
        }
    }
}
