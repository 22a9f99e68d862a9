//! Which kinds of character a text holds.

use core::ops::BitOr;

/// A set of kinds of character.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks(u16);

impl Marks {
    pub const STAR: Self = Self(1);
    /// `#` or `x`, which are common in titles too.
    pub const OTHER_MINE: Self = Self(1 << 1);
    pub const MINUS: Self = Self(1 << 2);
    /// `.` or `_`.
    pub const DOT: Self = Self(1 << 3);
    pub const ZERO: Self = Self(1 << 4);
    pub const ONE: Self = Self(1 << 5);
    pub const TWO_TO_EIGHT: Self = Self(1 << 6);
    pub const SPACE: Self = Self(1 << 7);
    pub const COMMA: Self = Self(1 << 8);
    pub const SEMICOLON: Self = Self(1 << 9);
    pub const TAB: Self = Self(1 << 10);
    const QUOTE: Self = Self(1 << 11);
    /// Anything that no row of a drawing holds.
    pub const PROSE: Self = Self(1 << 12);

    pub const DIGIT: Self = Self(Self::ZERO.0 | Self::ONE.0 | Self::TWO_TO_EIGHT.0);
    /// The marks of a writer who leaves no safe square blank.
    pub const WRITTEN_SAFE: Self = Self(Self::DOT.0 | Self::ZERO.0);
    pub const SEPARATOR: Self =
        Self(Self::SPACE.0 | Self::COMMA.0 | Self::SEMICOLON.0 | Self::TAB.0 | Self::QUOTE.0);

    pub fn of(text: &str) -> Self {
        static TABLE: [u16; 256] = {
            let (mut table, mut byte) = ([0; 256], 0);
            while byte < table.len() {
                table[byte] = Marks::of_byte(byte as u8).0;
                byte += 1;
            }
            table
        };
        let ((fours, rest), mut marks, mut at) = (text.as_bytes().as_chunks(), 0, 0);
        while at < fours.len() {
            let [a, b, c, d]: [u8; 4] = fours[at];
            marks |= TABLE[a as usize] | TABLE[b as usize] | TABLE[c as usize] | TABLE[d as usize];
            at += 1;
        }
        for &byte in rest {
            marks |= TABLE[byte as usize];
        }
        Self(marks)
    }

    #[inline]
    pub const fn of_byte(byte: u8) -> Self {
        match byte {
            b'*' => Self::STAR,
            b'#' | b'x' | b'X' => Self::OTHER_MINE,
            b'-' => Self::MINUS,
            b'.' | b'_' => Self::DOT,
            b'0' => Self::ZERO,
            b'1' => Self::ONE,
            b'2'..=b'8' => Self::TWO_TO_EIGHT,
            // The two bytes of a no-break space make up no other character.
            b' ' | 0xC2 | 0xA0 => Self::SPACE,
            b',' => Self::COMMA,
            b';' => Self::SEMICOLON,
            b'\t' => Self::TAB,
            b'"' => Self::QUOTE,
            _ => Self::PROSE,
        }
    }

    pub const fn any(self, of: Self) -> bool {
        self.0 & of.0 != 0
    }

    pub const fn only(self, of: Self) -> bool {
        self.0 & !of.0 == 0
    }

    /// Ones and zeros alone are bits, since a clue of 1 would need a mine.
    pub const fn is_bits(self) -> bool {
        self.only(Self(Self::ZERO.0 | Self::ONE.0 | Self::SEPARATOR.0))
    }

    /// What stands between the cells, if the text is a spreadsheet's export.
    pub fn delimiter(self) -> Option<u8> {
        let delimiters = [(Self::COMMA, b','), (Self::SEMICOLON, b';'), (Self::TAB, b'\t')];
        delimiters.into_iter().find(|&(kind, _)| self.any(kind)).map(|(_, delimiter)| delimiter)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
