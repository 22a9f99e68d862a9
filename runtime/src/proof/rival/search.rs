//! Flipping squares depth first, and backing out to the flip that is to blame.

use super::note::{Change, Choice, Note};
use crate::count::room::Halt;
use crate::proof::tiles::Tiles;
use crate::proof::window::{around, grow};
use crate::size::{Patch, Position, min};

/// A search that needs more is given up. The unit is about a nanosecond.
const MOST_WORK: u32 = 1 << 30;
/// The work that one flip is given at first, and how many times less a probe is.
const FIRST_PATIENCE: u32 = 1 << 17;
const PROBE_SHARE: u32 = 64;

/// The choices that led to a dead end, with the latest as bit 0. The sign stands for all the oldest.
type Blame = i64;

/// Whether a second layout differs at or next to a square, going by the windows of some blocks.
#[inline]
pub fn exists(
    tiles: &Tiles<'_>,
    blocks: Patch,
    square: Position,
    words: &mut [u32],
) -> Result<bool, Halt> {
    let (width, height) =
        (4 * (blocks.right - blocks.left) + 6, 4 * (blocks.bottom - blocks.top) + 6);
    let (squares, rest) = words.split_at_mut_checked(width * height).ok_or(Halt::NoRoom)?;
    let (upset, choices) = rest.split_at_mut(rest.len() / 3);
    squares.fill(Note::EMPTY.0);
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
            // Windows overlap, so a square may have been seen.
            if rivals.note(at).is_clue() || rivals.note(at).is_free() {
                continue;
            }
            if clues >> bit & 1 != 0 {
                Change::CLUE.apply(&mut rivals.squares[at]);
            } else {
                let (own, each) = Choice::flipping(at, window.mines >> bit & 1 != 0).while_free();
                rivals.add(at, own, each);
            }
        }
    }
    rivals.exists_around((square.0 + 3 - 4 * blocks.top) * width + square.1 + 3 - 4 * blocks.left)
}

/// Whether no clue touches some undecided square at or next to this one, so that it can be either.
#[inline]
pub fn is_plain(tiles: &Tiles<'_>, square: Position) -> bool {
    let (at, bit) = tiles.locate(square);
    let window = tiles.window(at);
    window.undecided & around(bit) & !grow(window.open()) != 0
}

struct Rivals<'a> {
    /// A [`Note`] for each. There is a margin, which is neither free nor a clue.
    squares: &'a mut [u32],
    width: usize,
    /// For each: the [`Choice`], the clues listed before it, and the [`Blame`] that fixed it.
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
    fn note(&self, at: usize) -> Note {
        Note(self.squares[at])
    }

    #[inline(always)]
    fn add(&mut self, at: usize, own: Change, each: Change) {
        let (around, squares, mut side) = (self.around(at), &mut *self.squares, 0);
        own.apply(&mut squares[at]);
        while side < 8 {
            each.apply(&mut squares[around[side]]);
            side += 1;
        }
    }

    #[inline]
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
    #[inline]
    fn probe(&mut self, patience: u32) -> Result<(), Halt> {
        let (mut at, mut in_vain) = (0, 0);
        while in_vain < self.squares.len() && self.work < MOST_WORK {
            let is_news =
                self.note(at).is_free() && self.exists_with_flip(at, patience)? == Some(false);
            in_vain = if is_news { 0 } else { in_vain + 1 };
            at = if at + 1 < self.squares.len() { at + 1 } else { 0 };
        }
        Ok(())
    }

    /// `None` if that takes too long to tell. If there is none, the square stays fixed for good.
    #[inline]
    fn exists_with_flip(&mut self, first: usize, patience: u32) -> Result<Option<bool>, Halt> {
        if !self.note(first).is_free() {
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
        Change::chosen(1).undone().apply(&mut self.squares[first]);
        if exists != Some(false) {
            self.back_out(0);
            let (own, each) = Choice(self.choices[0][0]).while_free();
            self.add(first, own, each);
        }
        self.depth = 0;
        Ok(exists)
    }

    /// The upset clue with the fewest flips to spare, and that number.
    #[inline]
    fn tightest(&mut self) -> Option<(usize, i32)> {
        let (mut tightest, mut least, mut at) = (0, i32::MAX, self.listed);
        while at > 0 {
            at -= 1;
            let spare = self.note(self.upset[at] as usize).spare_flips();
            if spare < least {
                (tightest, least) = (self.upset[at] as usize, spare);
            }
        }
        self.work += 64 + self.listed as u32;
        (least < i32::MAX).then_some((tightest, least))
    }

    /// Of the flips that help a clue, the one that upsets the fewest clues, less those it mends.
    #[inline]
    fn gentlest(&self, clue: usize) -> usize {
        let sign = self.note(clue).surplus().signum();
        let around = self.around(clue);
        let (mut gentlest, mut least, mut side) = (clue, i32::MAX, 0);
        while side < 8 {
            if self.note(around[side]).is_free_as(sign > 0) {
                let (others, mut harm, mut other) = (self.around(around[side]), 0, 0);
                while other < 8 {
                    let note = self.note(others[other]);
                    harm += note.is_clue() as i32 * if note.surplus() * sign > 0 { -1 } else { 1 };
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
    #[inline]
    fn blame(&self, clue: usize) -> Blame {
        let (has_too_many, around) = (self.note(clue).surplus() > 0, self.around(clue));
        let (mut blame, mut side) = (0, 0);
        while side < 8 {
            if let number @ 1.. = self.note(around[side]).choice() {
                let is_mine = Choice(self.choices[number - 1][0]).is_mine_now();
                blame |= ((is_mine == has_too_many) as Blame) << min(self.depth - number, 63);
            }
            side += 1;
        }
        blame
    }

    /// Fixes the latest flip that is to blame. Later ones are not worth trying the other way.
    #[inline]
    fn back_out(&mut self, mut blame: Blame) {
        loop {
            let [word, listed, reason @ ..] = &mut self.choices[self.depth - 1];
            let (is_blamed, choice) = (blame & 1 != 0, Choice(*word));
            blame >>= 1;
            if choice.is_flipped() {
                self.listed = *listed as usize;
            }
            if choice.is_flipped() && (is_blamed || self.depth == 1) {
                (*word, *reason) = (choice.fixed().0, bytemuck::must_cast(blame));
                return self.add(choice.at(), Change::NONE, choice.surplus().undone());
            }
            blame |= if is_blamed { bytemuck::must_cast(*reason) } else { 0 };
            let (own, each) = choice.while_free();
            let own = own.and(Change::chosen(self.depth).undone());
            self.add(choice.at(), own, each.and(choice.surplus().undone()));
            self.depth -= 1;
        }
    }

    #[inline]
    fn flip(&mut self, at: usize) -> Result<(), Halt> {
        if self.depth == Note::MOST_CHOICES {
            return Err(Halt::WorkLimit);
        }
        let choice = Choice::flipping(at, self.note(at).is_free_as(true));
        *self.choices.get_mut(self.depth).ok_or(Halt::NoRoom)? =
            [choice.0, self.listed as u32, 0, 0];
        self.depth += 1;
        let (around, mut side) = (self.around(at), 0);
        let room = self.upset[self.listed..].first_chunk_mut::<8>().ok_or(Halt::NoRoom)?;
        let mut newly = 0;
        while side < 8 {
            let note = Note(self.squares[around[side]]);
            room[newly] = around[side] as u32;
            newly += (note.is_clue() && note.surplus() == 0) as usize;
            side += 1;
        }
        self.listed += newly;
        let (own, each) = choice.while_free();
        self.add(
            at,
            Change::chosen(self.depth).and(own.undone()),
            choice.surplus().and(each.undone()),
        );
        Ok(())
    }
}
