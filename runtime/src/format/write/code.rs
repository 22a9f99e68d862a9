//! Tables for Rust and C programs that want no dependency.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use std::io::{self, Write};

use super::rows::{RowStyle, Word};
use crate::board::squares::BoardBuf;
use crate::format::names::Format;
use crate::size::{Position, Size};

/// Which side of a paper puzzle or a problem to write.
///
/// ```
/// # use const_minefield::{Options, format::{Format, Record, Side, Writer}};
/// let (options, mut file) = (Options::new(6, 6).mines(9).paper(), Vec::new());
/// let writer = Writer::for_paper(Format::Grid, "", 1, options.check()?, Side::Solution)?;
/// writer.all(&mut file, &[Record::generate(&options, 1)?])?;
/// assert_eq!(String::from_utf8(file)?.matches('*').count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// What the player is given. A table's name ends in `_clues`.
    Clues,
    /// The whole board. A table's name ends in `_solution`.
    Solution,
    /// A problem's key, in a table or a picture. A table's name ends in `_answer`.
    Answer,
}

/// What a file is to hold.
#[derive(Clone, Debug)]
pub(super) struct Contents<'a> {
    pub format: Format,
    pub name: Cow<'a, str>,
    pub count: u64,
    pub size: Size,
    /// Empty for none, one for all the boards, or one each.
    pub starts: Vec<Position>,
    pub is_packed: bool,
    /// For paper puzzles and problems.
    pub side: Option<Side>,
    pub holds_problems: bool,
}

impl Contents<'_> {
    pub fn legend(&self) -> &'static str {
        match self.side {
            Some(Side::Clues) => {
                "-1 is a square without a clue, and 0 to 8 counts the mines around a square."
            }
            Some(Side::Answer) => {
                "Of the hidden squares, 0 is certainly safe and 1 is certainly a mine. Any other square is -1."
            }
            _ => {
                "-1 is a mine, and 0 to 8 counts the mines around a square. Positions count from 0."
            }
        }
    }
}

/// The keywords of C23 and C++23, and the names that compilers take for themselves.
const RESERVED_IN_C: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char char8_t char16_t char32_t class co_await co_return co_yield compl concept const const_cast \
    consteval constexpr constinit continue decltype default defined delete do double dynamic_cast else \
    enum explicit export extern false float for friend goto if inline int linux long main mutable \
    namespace new noexcept not not_eq nullptr operator or or_eq private protected public register \
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast \
    std struct switch template this thread_local throw true try typedef typeid typename typeof \
    typeof_unqual union unix unsigned using virtual void volatile wchar_t while xor xor_eq";

/// Rust's name is written in capitals, which no keyword is.
pub(super) fn is_name(name: &str, format: Format) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name
            .split('_')
            .all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        && (format == Format::Rust || RESERVED_IN_C.split(' ').all(|word| word != name))
}

pub(super) fn rust_head(out: &mut dyn Write, contents: &Contents<'_>) -> io::Result<()> {
    let Contents { count, size, .. } = contents;
    let name = contents.name.to_ascii_uppercase();
    match &contents.starts[..] {
        [] => {}
        [start] => writeln!(
            out,
            "/// The square to open first.\npub const {name}_START: (usize, usize) = {start:?};\n"
        )?,
        starts => {
            writeln!(out, "/// The square to open first on each board.\n#[rustfmt::skip]")?;
            writeln!(out, "pub static {name}_STARTS: [(usize, usize); {count}] = {starts:?};\n")?;
        }
    }
    write!(out, "/// {}\n#[rustfmt::skip]\npub static {name}: ", contents.legend())?;
    match count {
        1 => writeln!(out, "[[i8; {}]; {}] = [", size.cols, size.rows),
        _ => writeln!(out, "[[[i8; {}]; {}]; {count}] = [", size.cols, size.rows),
    }
}

pub(super) fn board(
    out: &mut dyn Write,
    contents: &Contents<'_>,
    board: &BoardBuf,
) -> io::Result<()> {
    const fn style(open: &str, close: &str) -> RowStyle {
        let squares = Word::all(" 0,  1,  2,  3,  4,  5,  6,  7,  8, -1, ");
        RowStyle {
            squares,
            separator: 2,
            open: Word::new(open),
            close: Word::new(close),
            close_last: Word::new(close),
        }
    }
    let (rows, open, close) = match contents.format {
        Format::Rust => (&const { style("    [", "],\n") }, "  [\n", "  ],\n"),
        _ => (&const { style("    {", "},\n") }, "  {\n", "  },\n"),
    };
    if contents.count == 1 {
        return rows.write(out, board);
    }
    out.write_all(open.as_bytes())?;
    rows.write(out, board)?;
    out.write_all(close.as_bytes())
}
