//! The formats, and what each can hold.

use core::fmt;
use core::str::FromStr;

use crate::error::Error;

/// A way to store boards in a file.
///
/// ```
/// # use const_minefield::{format::Format};
/// assert_eq!(Format::detect("", b"4x3:u801"), Format::Tatham);
/// assert_eq!("csv".parse(), Ok(Format::Csv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Format {
    /// What `Display` prints. In reading, a space only ever separates squares.
    Text,
    /// Rows of `*` and `.`. In reading, any drawing that can be only one board.
    Grid,
    /// One object per line.
    Json,
    /// The format of Minesweeper Arbiter: width and height in a byte each, the mine count in two big-endian
    /// bytes, and then `x, y` for each mine. It holds at most 255x255 squares. The same bytes are read
    /// as spaced hexadecimal text, which `LlamaSweeper` copies.
    Mbf,
    /// The text format of `JSMinesweeper`.
    Mine,
    /// A game ID of Simon Tatham's Mines, one per line: `WxH:[x,y,][m|u]HEX`, where `x,y` is the start. The
    /// plain form (`u`) is written, such as `4x3:u801`. The game accepts it for a board of 10 squares or more.
    /// The masked form (`m`) that the game shows is read too, as are one number for a square board
    /// (`4:0,0,u0021`) and an ID after the `#` of a URL. An ID that holds only a random seed is an error.
    Tatham,
    /// Rows in which a space is a safe square, as on Exercism.
    Spaces,
    /// Rows in which 1 is a mine and 0 is safe.
    Bits,
    /// A spreadsheet's export, with `*` and `.`. In reading, an empty cell is a safe square too.
    Csv,
    /// The share link of `LlamaSweeper` and the `PTTACGfans` `ZiNi` calculator, one per line. It is read bare or
    /// inside any URL, and written bare. `b` is `1`, `2` or `3` for 9x9, 16x16 and 16x30. Otherwise it is the
    /// width and then the height, which has as many digits or one more: `916` is 9 wide. It is written
    /// with zeros to one length. `m` is the mines row by row, five to a
    /// character, high bit first, in `0-9a-v`.
    Link,
    /// The address of a paper puzzle on puzz.link, `mines/COLS/ROWS/BODY`. The body goes row by row: `0` to `8`
    /// is a clue, and `g` to `z` are runs of 1 to 20 squares without one. It is read as puzz.link reads it, so `.`
    /// is a safe square whose clue is not shown. Variant rules are refused.
    Puzzlink,

    /// A Rust table. It cannot be read.
    Rust,
    /// A C header. It cannot be read.
    C,
    /// A picture. It cannot be read.
    Svg,
    /// A book of paper puzzles to print, with their answers at the back. It cannot be read.
    Html,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Grid,
        Self::Json,
        Self::Mbf,
        Self::Mine,
        Self::Tatham,
        Self::Spaces,
        Self::Bits,
        Self::Csv,
        Self::Link,
        Self::Puzzlink,
        Self::Rust,
        Self::C,
        Self::Svg,
        Self::Html,
    ];

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Grid => "grid",
            Self::Json => "json",
            Self::Mbf => "mbf",
            Self::Mine => "mine",
            Self::Tatham => "tatham",
            Self::Spaces => "spaces",
            Self::Bits => "bits",
            Self::Csv => "csv",
            Self::Link => "link",
            Self::Puzzlink => "puzzlink",
            Self::Rust => "rust",
            Self::C => "c",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    /// The format that a file's extension names, if it leaves no doubt.
    #[inline]
    pub fn of_file_name(file_name: &str) -> Option<Self> {
        const EXTENSIONS: [(&str, Format); 8] = [
            ("mbf", Format::Mbf),
            ("mine", Format::Mine),
            ("json", Format::Json),
            ("jsonl", Format::Json),
            ("rs", Format::Rust),
            ("c", Format::C),
            ("h", Format::C),
            ("svg", Format::Svg),
        ];
        let (_, extension) = file_name.rsplit_once('.')?;
        let known = EXTENSIONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(extension));
        known.map(|&(_, format)| format)
    }

    /// Whether boards can be read from it.
    pub const fn is_readable(self) -> bool {
        !matches!(self, Self::Puzzlink | Self::Rust | Self::C | Self::Svg | Self::Html)
    }

    /// Whether it keeps or marks a start square.
    pub const fn holds_start(self) -> bool {
        matches!(self, Self::Json | Self::Tatham | Self::Rust | Self::C | Self::Svg)
    }

    /// Whether one file can hold several boards.
    pub const fn holds_several(self) -> bool {
        !matches!(self, Self::Mbf | Self::Mine | Self::Svg)
    }
}

/// Reads a [name](Format::name), in any letter case.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or(Error::UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The sizes that a share link names by one digit, as rows and columns.
pub(super) const LINK_PRESETS: [(&str, (usize, usize)); 3] =
    [("1", (9, 9)), ("2", (16, 16)), ("3", (16, 30))];
