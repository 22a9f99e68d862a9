//! A game as bytes. `docs/game.md` gives the format, which is fixed.

use core::fmt;

use super::referee::{CHANGED, CONTENT, FLAG, OPEN, START, Tally};
use super::session::{ArrayGame, Game};
use crate::size::{Patch, Position, Size};
use crate::storage::{Owned, Storage, StorageMut};

const MAGIC: [u8; 3] = *b"MSV";
const VERSION: u8 = 1;
const CHECKSUM_LEN: usize = 4;
/// The CRC of any bytes that end in their own CRC.
const INTACT: u32 = 0x2144_DF1C;

/// The three bits of a square: the lowest for a mine, and above it the two that a game keeps.
const MINE_BIT: u8 = 1;
const OPEN_BIT: u8 = 2;
const SHIFT: u32 = 3;
/// No square is both open and flagged, so those bits stand for the start.
const START_BITS: u8 = 6;

/// Why a game was not saved or restored.
///
/// ```
/// # use const_minefield::{Game, SaveError, parse_minefield};
/// let mut game = Game::new(parse_minefield!("*.."));
/// assert_eq!(game.restore(&[0xFF; 64]), Err(SaveError::NotASave));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SaveError {
    /// The buffer is shorter than [`Size::save_len`].
    BufferTooSmall,
    /// The bytes do not begin as a save does. Blank flash is the usual cause.
    NotASave,
    /// The save has a version that this release does not know.
    UnknownVersion,
    /// The bytes end before the save does.
    CutShort,
    /// The checksum does not match.
    Damaged,
    /// The save is of a game of another size.
    OtherSize,
    /// No moves lead to the saved state.
    Impossible,
}

impl fmt::Display for SaveError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BufferTooSmall => "the buffer is too small for the save; see `Size::save_len`",
            Self::NotASave => "this is blank, or is not a saved game",
            Self::UnknownVersion => "the save has an unknown version, perhaps of a later release",
            Self::CutShort => "the save is cut short",
            Self::Damaged => "the save is damaged",
            Self::OtherSize => "the save is of a board of another size",
            Self::Impossible => "the save holds a state that no game can reach",
        })
    }
}

impl core::error::Error for SaveError {}

impl Size {
    /// The bytes that a saved game of this size takes: 190 for expert.
    #[inline]
    pub const fn save_len(self) -> usize {
        MAGIC.len()
            + 1
            + side_len(self.rows)
            + side_len(self.cols)
            + self.squares_len()
            + CHECKSUM_LEN
    }

    const fn squares_len(self) -> usize {
        (3 * self.area() as u32).div_ceil(8) as usize
    }
}

impl<const R: usize, const C: usize> ArrayGame<R, C> {
    /// [`Size::save_len`], for the length of an array.
    pub const SAVE_LEN: usize = Size { rows: R, cols: C }.save_len();
}

impl<S: Storage> Game<S> {
    /// Writes the whole game, mines included, to the front of a buffer, and gives those bytes. They
    /// are the same on every target, and every later release restores them. Serde stores them too.
    ///
    /// | Bytes | Hold |
    /// |---|---|
    /// | 4 | `MSV`, and the version: the byte 1 |
    /// | 1 to 5, twice | The rows, and the columns. Each is seven bits to a byte, lowest first, with the top bit set in all but its last byte. |
    /// | 3/8 of the squares, rounded up | Three bits for each square, row by row, from the lowest bit of each byte up. Unused bits are 0. |
    /// | 4 | The CRC-32 of all that, as in zlib and PNG, lowest byte first |
    ///
    /// A square is 0 if hidden, 2 if open and 4 if flagged, plus 1 for a mine. The start, which is open, is 6.
    ///
    /// ```
    /// # use const_minefield::{ArrayGame, Game, Minefield, puzzle};
    /// let game = Game::from_puzzle(puzzle!(16, 30, 7, mines = 99));
    /// let mut bytes = [0; ArrayGame::<16, 30>::SAVE_LEN];
    /// let saved = game.save(&mut bytes)?;
    ///
    /// let mut later = Game::new(Minefield::<16, 30>::default());
    /// later.restore(saved)?;
    /// assert_eq!(later, game);
    /// # Ok::<(), const_minefield::SaveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The buffer is shorter than [`Size::save_len`].
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
        write(self.size(), self.squares.as_slice(), buffer)
    }
}

impl<S: StorageMut> Game<S> {
    /// Becomes the game that was [saved](Self::save) at the front of `bytes`. The squares that now
    /// look different count as [changed](Self::changes), so this is also how to undo a move.
    ///
    /// # Errors
    ///
    /// The bytes are not a whole and sound save of this size. Nothing changes.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        Saved::read(bytes)?.restore(self.size(), self.squares.squares_mut(), &mut self.tally)
    }
}

impl<S: Owned> Game<S> {
    /// The game that was [saved](Self::save) at the front of `bytes`. A `GameBuf` takes any size.
    ///
    /// # Errors
    ///
    /// As for [`restore`](Self::restore).
    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        let saved = Saved::read(bytes)?;
        let mut squares = S::zeroed(saved.size).map_err(|_| SaveError::OtherSize)?;
        let mut game = Self { tally: Tally::hide(saved.size, squares.squares_mut()), squares };
        saved.restore(game.size(), game.squares.squares_mut(), &mut game.tally).map(|()| game)
    }
}

#[inline]
fn write<'a>(size: Size, squares: &[i8], buffer: &'a mut [u8]) -> Result<&'a [u8], SaveError> {
    let save = buffer.get_mut(..size.save_len()).ok_or(SaveError::BufferTooSmall)?;
    let mut out = Out { places: save.iter_mut(), crc: !0 };
    for byte in [MAGIC[0], MAGIC[1], MAGIC[2], VERSION] {
        out.push(byte);
    }
    out.push_side(size.rows);
    out.push_side(size.cols);
    let (mut pending, mut count) = (0_u32, 0);
    for &byte in squares {
        let look =
            if byte & START == 0 { (byte & (OPEN | FLAG)) as u8 >> SHIFT } else { START_BITS };
        pending |= u32::from(look | u8::from(byte & CONTENT == CONTENT)) << count;
        count += 3;
        if count >= 8 {
            out.push(pending as u8);
            (pending, count) = (pending >> 8, count - 8);
        }
    }
    if count > 0 {
        out.push(pending as u8);
    }
    let mut checksum = !out.crc;
    for place in out.places {
        (*place, checksum) = (checksum as u8, checksum >> 8);
    }
    Ok(save)
}

struct Out<'a> {
    places: core::slice::IterMut<'a, u8>,
    crc: u32,
}

impl Out<'_> {
    #[inline]
    fn push(&mut self, byte: u8) {
        if let Some(place) = self.places.next() {
            (*place, self.crc) = (byte, crc_step(self.crc, byte));
        }
    }

    #[inline]
    fn push_side(&mut self, mut side: usize) {
        while side >= 0x80 {
            self.push(side as u8 | 0x80);
            side >>= 7;
        }
        self.push(side as u8);
    }
}

#[inline]
const fn side_len(mut side: usize) -> usize {
    let mut len = 1;
    while side >= 0x80 {
        (side, len) = (side >> 7, len + 1);
    }
    len
}

/// Takes a side from the front. One that is too long for any board comes out as 0.
#[inline]
fn take_side(bytes: &mut &[u8]) -> Result<usize, SaveError> {
    let (mut side, mut shift) = (0, 0);
    while shift < usize::BITS.min(32) {
        let byte = usize::from(*bytes.split_off_first().ok_or(SaveError::CutShort)?);
        side |= (byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(if side >> shift == byte { side } else { 0 });
        }
        shift += 7;
    }
    Ok(0)
}

/// The CRC-32 of zlib and PNG, bit by bit, because a table would outweigh the rest of this file.
#[inline]
fn crc_step(crc: u32, byte: u8) -> u32 {
    let mut crc = crc ^ u32::from(byte);
    for _ in 0..8 {
        crc = (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    }
    crc
}

/// A save whose checksum matches.
struct Saved<'a> {
    size: Size,
    /// The squares, and the checksum.
    body: &'a [u8],
}

impl<'a> Saved<'a> {
    #[inline]
    fn read(bytes: &'a [u8]) -> Result<Self, SaveError> {
        let mut body = bytes;
        for expected in MAGIC {
            if *body.split_off_first().ok_or(SaveError::CutShort)? != expected {
                return Err(SaveError::NotASave);
            }
        }
        if *body.split_off_first().ok_or(SaveError::CutShort)? != VERSION {
            return Err(SaveError::UnknownVersion);
        }
        let size = Size::new(take_side(&mut body)?, take_side(&mut body)?)
            .map_err(|_| SaveError::Damaged)?;
        let len = bytes.len() - body.len() + size.squares_len() + CHECKSUM_LEN;
        let save = bytes.get(..len).ok_or(SaveError::CutShort)?;
        if !save.iter().fold(!0, |crc, &byte| crc_step(crc, byte)) != INTACT {
            return Err(SaveError::Damaged);
        }
        Ok(Self { size, body })
    }

    #[inline]
    fn bits(&self, position: Position) -> u8 {
        let first = 3 * self.size.index(position) as u32;
        let at = (first / 8) as usize;
        (u16::from_le_bytes([self.body[at], self.body[at + 1]]) >> (first % 8)) as u8 & 7
    }

    /// How many squares of a patch have each value of the three bits.
    #[inline]
    fn census(&self, patch: Patch) -> [usize; 8] {
        let mut counts = [0; 8];
        for position in patch.positions() {
            counts[usize::from(self.bits(position))] += 1;
        }
        counts
    }

    /// Only a chord opens several mines, and it takes as many wrong flags.
    #[inline]
    fn has_chord_onto(&self, mines: usize) -> bool {
        self.size.positions().any(|position| {
            let [hidden, hidden_mines, _, exploded, wrong_flags, ..] =
                self.census(self.size.around(position, 1));
            matches!(self.bits(position), OPEN_BIT | START_BITS)
                && hidden + hidden_mines == 0
                && (exploded, wrong_flags) == (mines, mines)
        })
    }

    /// Flags can stop a flood anywhere, so any safe squares may be the open ones.
    #[inline]
    fn tally(&self) -> Option<Tally> {
        let [hidden, hidden_mines, open, exploded, wrong_flags, right_flags, starts @ 0..=1, 0] =
            self.census(self.size.whole())
        else {
            return None;
        };
        let safe_left = hidden + wrong_flags;
        let is_possible = match exploded {
            // A board of mines alone is won before any move.
            0 => open + starts + safe_left > 0 || right_flags == 0,
            1 => safe_left > 0,
            _ => self.has_chord_onto(exploded),
        };
        is_possible.then_some(Tally {
            mines: hidden_mines + exploded + right_flags,
            flags: wrong_flags + right_flags,
            safe_left: if exploded > 0 { Tally::LOST } else { safe_left },
            changed: self.size.whole(),
        })
    }

    #[inline]
    fn restore(&self, size: Size, squares: &mut [i8], tally: &mut Tally) -> Result<(), SaveError> {
        if self.size != size {
            return Err(SaveError::OtherSize);
        }
        let restored = self.tally().ok_or(SaveError::Impossible)?;
        for (position, old) in size.positions().zip(squares) {
            let (bits, around) = (self.bits(position), self.census(size.around(position, 1)));
            let look = if bits == START_BITS {
                START | OPEN
            } else {
                (bits as i8) << SHIFT & (OPEN | FLAG)
            };
            let new = look
                | if bits & MINE_BIT == 0 {
                    (around[1] + around[3] + around[5]) as i8
                } else {
                    CONTENT
                };
            *old =
                new | if tally.show(*old) == restored.show(new) { *old & CHANGED } else { CHANGED };
        }
        *tally = restored;
        Ok(())
    }
}
