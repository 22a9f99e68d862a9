//! Reading and writing board files.
//!
//! [`FromStr`](core::str::FromStr) on a board reads drawings, and needs no allocator. `read` needs
//! `alloc`, and `read_from` and `write` need `std`. Reading `json` needs `json`, and reading a
//! masked Tatham ID needs `tatham`.

#[cfg(feature = "defmt")]
mod defmt;
pub(crate) mod error;
pub(crate) mod found;
pub(crate) mod names;
pub(crate) mod read;
#[cfg(feature = "alloc")]
mod record;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "std")]
mod write;

pub use error::{Place, ReadError, ReadErrorKind};
pub use names::Format;
#[cfg(feature = "std")]
pub use read::stream::read_from;
#[cfg(feature = "alloc")]
pub use read::whole::{read, read_papers, read_positions};
#[cfg(feature = "alloc")]
pub use record::Record;
#[cfg(feature = "std")]
pub use write::{
    code::Side,
    error::WriteError,
    svg::write_stalls,
    writer::{Writer, write},
};
