//! Reading and writing board files.
//!
//! [`FromStr`](core::str::FromStr) on a board reads `text` and `grid`, and needs no feature. `read`
//! needs `alloc`, and `write` needs `std`. Reading `json` needs `json`, and reading a masked
//! Tatham ID needs `tatham`.

#[cfg(feature = "alloc")]
mod detect;
mod error;
mod grid;
#[cfg(feature = "json")]
mod json;
mod lines;
#[cfg(feature = "alloc")]
mod mbf;
#[cfg(feature = "alloc")]
mod mine;
#[cfg(feature = "alloc")]
mod read;
mod rows;
#[cfg(feature = "serde")]
mod serde;
mod spacing;
#[cfg(feature = "alloc")]
mod tatham;
#[cfg(feature = "std")]
mod write;

use core::fmt;

pub use error::{Place, ReadError};
#[cfg(feature = "alloc")]
pub use read::{Record, read, read_positions};
#[cfg(feature = "std")]
pub use write::{WriteError, Writer, write};

/// A way to store boards in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// What `Display` prints.
    Text,
    /// Rows of `*` and `.`.
    Grid,
    /// One object per line.
    Json,
    /// The binary format of Minesweeper Arbiter.
    Mbf,
    /// The text format of `JSMinesweeper`.
    Mine,
    /// A game ID of Simon Tatham's Mines.
    Tatham,
    /// A Rust table. It cannot be read.
    Rust,
    /// A C header. It cannot be read.
    C,
    /// A picture. It cannot be read.
    Svg,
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
        Self::Rust,
        Self::C,
        Self::Svg,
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
            Self::Rust => "rust",
            Self::C => "c",
            Self::Svg => "svg",
        }
    }

    /// Whether boards can be read from it.
    pub const fn is_readable(self) -> bool {
        !matches!(self, Self::Rust | Self::C | Self::Svg)
    }

    /// Whether it keeps or marks a start square.
    pub const fn holds_start(self) -> bool {
        !matches!(self, Self::Text | Self::Grid | Self::Mbf | Self::Mine)
    }

    /// Whether one file can hold several boards.
    pub const fn holds_several(self) -> bool {
        !matches!(self, Self::Mbf | Self::Mine | Self::Svg)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
