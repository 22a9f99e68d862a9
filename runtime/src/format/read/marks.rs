//! Which kinds of character a text holds.

use core::ops::{BitAnd, BitOr, Not};

/// A set of kinds of character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marks(u32);

/// The characters of each kind, and what a message calls it. Any other is of one last kind.
const KINDS: [(&[u8], &str); 17] = [
    (b"*", "`*`"),
    (b"#", "`#`"),
    (b"xX", "`x`"),
    (b"-", "`-`"),
    (b".", "`.`"),
    (b"_", "`_`"),
    (b"?", "`?`"),
    (b"oO", "`o`"),
    (b"0", "`0`"),
    (b"1", "`1`"),
    (b"2345678", "clues"),
    // The two bytes of a no-break space make up no other character.
    (b" \xC2\xA0", "spaces between squares"),
    (b",", "commas between squares"),
    (b";", "semicolons between squares"),
    (b"\t", "tabs between squares"),
    (b"\"", "quotes"),
    (b"HhFfMm", "letters"),
];

static KIND_OF: [u32; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < table.len() {
        table[byte] = Marks::all(&[byte as u8]).0;
        byte += 1;
    }
    table
};

impl Marks {
    pub const NONE: Self = Self(0);
    pub const DIGITS: Self = Self::all(b"012");
    pub const SPACE: Self = Self::all(b" ");
    /// Spreadsheets put quotes around cells.
    pub const SEPARATORS: Self = Self::all(b" ,;\t\"");

    /// The kinds of these characters, for a constant.
    #[inline]
    pub const fn all(mut bytes: &[u8]) -> Self {
        let mut marks = 0;
        while let [byte, rest @ ..] = bytes {
            let (mut kind, mut at) = (0, 0);
            while kind < KINDS.len() && KINDS[kind].0[at] != *byte {
                (kind, at) =
                    if at + 1 < KINDS[kind].0.len() { (kind, at + 1) } else { (kind + 1, 0) };
            }
            (marks, bytes) = (marks | 1 << kind, rest);
        }
        Self(marks)
    }

    #[inline]
    pub fn of(text: &str) -> Self {
        let ((fours, rest), mut marks, mut at) = (text.as_bytes().as_chunks(), 0, 0);
        while at < fours.len() {
            let [a, b, c, d]: [u8; 4] = fours[at];
            marks |= KIND_OF[a as usize] | KIND_OF[b as usize];
            marks |= KIND_OF[c as usize] | KIND_OF[d as usize];
            at += 1;
        }
        Self(rest.iter().fold(marks, |marks, &byte| marks | KIND_OF[byte as usize]))
    }

    #[inline(always)]
    pub fn of_byte(byte: u8) -> Self {
        Self(KIND_OF[byte as usize])
    }

    #[inline(always)]
    pub const fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    pub const fn are_several(self) -> bool {
        self.0.count_ones() > 1
    }

    /// Ones and zeros alone are bits, since a clue of 1 would need a mine.
    pub const fn is_bits(self) -> bool {
        !self.any(Self(!const { Self::all(b"01 ,;\t\"").0 }))
    }

    /// What parts the cells, if the text is a spreadsheet's export.
    pub fn delimiter(self) -> Option<u8> {
        b",;\t".iter().copied().find(|&byte| self.any(Self::of_byte(byte)))
    }

    /// What a message calls one kind. None is what stands between squares that touch.
    pub fn name(self) -> &'static str {
        KINDS.get(self.0.trailing_zeros() as usize).map_or("squares that touch", |kind| kind.1)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Marks {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Marks {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
