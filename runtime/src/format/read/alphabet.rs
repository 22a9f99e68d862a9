//! What the characters of a grid stand for. This is all that sets boards and grids of clues apart.

use super::marks::Marks;
use crate::clues::MINE;

/// A square that shows no clue. On a board, it is safe.
pub(super) const PLAIN: i8 = 9;
/// In a grid of clues, a square that is safe.
pub(super) const SAFE: i8 = 10;
/// A square that is not written at all: a space, or an empty cell.
pub(super) const BLANK: i8 = 11;
pub(super) const SEPARATOR: i8 = 12;
pub(super) const UNKNOWN: i8 = 13;
/// In a game in play, a mine that the player does not know of.
const UNFOUND_MINE: i8 = -2;

pub(super) struct Alphabet {
    /// For each byte: a clue, a negative number for a mine, or one of the values above.
    pub meanings: [i8; 256],
    /// The ways to write a mine, and a [`PLAIN`] square. One grid uses only one of each.
    pub mines: Marks,
    pub plain: Marks,
    /// All that a row may hold.
    pub all: Marks,
    pub help: &'static str,
}

pub(super) static BOARD: Alphabet =
    Alphabet::drawn(b"*#xX-", b"._", "write * for a mine, and . or its clue for a safe square");
pub(super) static SPACES: Alphabet = Alphabet::drawn(
    b"*#xX-",
    b"._",
    "write * for a mine, and a space or its clue for a safe square",
)
.with(b" ", BLANK)
.with(b"\t,;\"", UNKNOWN);
pub(super) static BITS: Alphabet = Alphabet::new("write 1 for a mine, and 0 for a safe square")
    .with(b"1", MINE)
    .with(b"0", PLAIN)
    .with(b"2345678", UNKNOWN);
pub(super) static GAME: Alphabet = Alphabet::new(
    "write 0 to 8 for an open square, H for a hidden one, F for a flag, or M for a known mine",
)
.with(b"Hh.", PLAIN)
.with(b"Ff?m", UNFOUND_MINE)
.with(b"M", MINE);
pub(super) static CLUES: Alphabet = Alphabet {
    all: Marks::all(b"012 ,;\t\".-?xo"),
    ..Alphabet::drawn(
        b"",
        b".-?xX",
        "write 0 to 8 for a clue, . for a square without one, and o for one that is safe",
    )
    .with(b"oO", SAFE)
};

impl Alphabet {
    /// Digits are clues.
    #[inline]
    const fn new(help: &'static str) -> Self {
        let (mut meanings, mut clue) = ([UNKNOWN; 256], 0);
        while clue <= 8 {
            meanings[b'0' as usize + clue] = clue as i8;
            clue += 1;
        }
        let all = Marks::all(b"012 ,;\t\"*#x-._");
        Self { meanings, mines: Marks::NONE, plain: Marks::NONE, all, help }
            .with(b" \t,;\"", SEPARATOR)
    }

    #[inline]
    const fn drawn(mines: &[u8], plain: &[u8], help: &'static str) -> Self {
        // A minus is a mine only before a 1.
        let letters = Self::new(help).with(mines, MINE).with(b"-", UNKNOWN).with(plain, PLAIN);
        Self { mines: Marks::all(mines), plain: Marks::all(plain), ..letters }
    }

    #[inline]
    const fn with(mut self, mut letters: &[u8], meaning: i8) -> Self {
        while let [letter, rest @ ..] = letters {
            (self.meanings[*letter as usize], letters) = (meaning, rest);
        }
        self
    }

    pub fn has_mines(&self) -> bool {
        self.mines != Marks::NONE
    }

    /// Whether a grid with these marks may leave squares blank. One that writes them does not.
    pub fn may_have_blanks(&self, marks: Marks) -> bool {
        !marks.any(self.plain) && (!self.has_mines() || !marks.any(const { Marks::all(b"0") }))
    }

    /// What one more row of a grid with these marks could hold.
    #[inline]
    pub fn in_step_with(&self, marks: Marks) -> Marks {
        let mines = if marks.any(self.mines) { Marks::NONE } else { self.mines };
        let plain = if self.may_have_blanks(marks) { self.plain } else { Marks::NONE };
        // A board that writes a dot beside a mine has no clues.
        let has_clues = marks.any(Marks::DIGITS) || !(self.has_mines() && marks.any(self.plain));
        let digits = if has_clues { Marks::DIGITS } else { Marks::NONE };
        (marks | mines | plain | digits) & !Marks::SEPARATORS
    }
}

#[inline(always)]
pub(super) const fn is_clue(meaning: i8) -> bool {
    meaning as u8 <= 8
}
