//! Writing rows of squares, for every format that spells them out.

use std::io::{self, Write};

use crate::board::squares::BoardBuf;

/// A short text, padded so that copying it is one move.
#[derive(Clone, Copy)]
pub(super) struct Word {
    bytes: [u8; 8],
    len: usize,
}

impl Word {
    pub const fn new(text: &str) -> Self {
        let mut bytes = [0; 8];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self { bytes, len: text.len() }
    }

    /// Splits a text into words of one length for the clues, and a last one, for -1, that may be longer.
    pub const fn all(mut texts: &str) -> [Self; 10] {
        let (mut words, mut index, len) = ([Self::new(""); 10], 0, texts.len() / 10);
        while index < 9 {
            let (word, rest) = texts.split_at(len);
            (words[index], texts) = (Self::new(word), rest);
            index += 1;
        }
        words[9] = Self::new(texts);
        words
    }
}

/// How a format writes its rows.
pub(super) struct RowStyle {
    pub squares: [Word; 10],
    /// The length of the separator that ends each square's word, and is dropped after the last.
    pub separator: usize,
    pub open: Word,
    pub close: Word,
    pub close_last: Word,
}

impl RowStyle {
    pub const fn lines(squares: &str) -> Self {
        let newline = Word::new("\n");
        Self {
            squares: Word::all(squares),
            separator: 0,
            open: Word::new(""),
            close: newline,
            close_last: newline,
        }
    }

    /// Gathers the words in a buffer, since a call to the stream costs more than many of them.
    pub fn write(&self, out: &mut dyn Write, board: &BoardBuf) -> io::Result<()> {
        /// The squares between two looks at how full the buffer is.
        const RUN: usize = 64;
        /// Room for three runs of the longest words.
        const BUFFER: usize = 2048;
        let (mut buffer, mut len) = ([0; BUFFER], 0);
        let push = |buffer: &mut [u8; BUFFER], len: usize, word: Word| {
            buffer[len..len + 8].copy_from_slice(&word.bytes);
            len + word.len
        };
        let mut rows = board.rows();
        while let Some(row) = rows.next() {
            len = push(&mut buffer, len, self.open);
            for run in row.chunks(RUN) {
                if len + 8 * (RUN + 2) > buffer.len() {
                    out.write_all(&buffer[..len])?;
                    len = 0;
                }
                len = run.iter().fold(len, |len, &square| {
                    push(&mut buffer, len, self.squares[usize::from((square as u8).min(9))])
                });
            }
            len = push(
                &mut buffer,
                len - self.separator,
                if rows.len() > 0 { self.close } else { self.close_last },
            );
        }
        out.write_all(&buffer[..len])
    }
}
